//! Buttons and their icons.

use super::text::spans;
use crate::model::{Action, Control, Icon, Style};
use crate::ui::{Ui, svg};
use yew::prelude::*;

/// On a 24 by 24 grid.
fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Over => "M4 13a8 8 0 0 1 15.5-2M20 5.5V11h-5.5M12 17.5v.1m-1 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
        Icon::Undo => "M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
        Icon::Redo => "m16 5 4.5 4.5L16 14m4-4.5H9.5a5 5 0 0 0 0 10H13",
        Icon::Restart => "M4.5 13a7.6 7.6 0 1 0 2-6L4 9.5m0-5v5h5",
        Icon::Hint => "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zm.5 3.5h4",
        Icon::Solve => "m4 20 11-11m2-6v3m4 1h-3m2.5 6.5-2-2M10.5 3.5l2 2",
        Icon::Arrange => "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
        Icon::Present => "M3 4h18M5 4v11h14V4m-7 11v2m-4 4 4-4 4 4",
        Icon::Share => "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
        Icon::Save => "M12 4v11m-4-3.5 4 4 4-4M5 20h14",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Shuffle => "M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1",
        Icon::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
        Icon::Play => "M7.5 5v14L19 12z",
        Icon::Pause => "M8.5 5v14m7-14v14",
        Icon::Back => "m14.5 6-6 6 6 6",
        Icon::Forward => "m9.5 6 6 6-6 6",
        Icon::First => "m17 6-6 6 6 6M7 6v12",
        Icon::Last => "m7 6 6 6-6 6M17 6v12",
        Icon::Plus => "M5 12h14m-7-7v14",
        Icon::Minus => "M5 12h14",
        Icon::Fit => "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
        Icon::Learn => "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
        Icon::Calendar => "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
        Icon::Star => "m12 3.5 2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.2 6-.8z",
        Icon::Close => "m6 6 12 12M18 6 6 18",
    }
}

/// What `is_on` means for a button.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Opens,
    Chooses,
    /// One of a list of steps.
    Steps,
}

pub fn button(ui: &Ui, control: &Control) -> Html {
    pressable(control, Role::Opens, ui.on_click(&control.action))
}

pub fn buttons(ui: &Ui, controls: &[Control]) -> Html {
    svg::all(controls.iter().map(|control| button(ui, control)))
}

pub fn pressable(control: &Control, role: Role, onclick: Callback<MouseEvent>) -> Html {
    let class = match control.style {
        _ if role != Role::Opens => "option",
        Style::Plain => "button",
        Style::Primary => "button primary",
        Style::Small => "button small",
        Style::SmallPrimary => "button small primary",
        Style::Tab => "button tab",
        Style::Bare => "button bare",
        Style::BareFramed => "button bare framed",
        Style::BarePrimary => "button bare primary",
    };
    let is_bare = matches!(control.style, Style::Bare | Style::BareFramed | Style::BarePrimary);
    let is_named_apart = is_bare || (role == Role::Opens && !control.face.is_empty());
    let face = if control.face.is_empty() { control.label.as_str().into() } else { spans(&control.face) };
    let state = |wanted| control.is_on.filter(|_| role == wanted).map(|is_on| if is_on { "true" } else { "false" });
    let title = Some(control.reason).filter(|reason| !reason.is_empty()).or(is_bare.then_some(control.label.as_str()));
    // A button that is really disabled would drop the focus.
    html! {
        <button
            type="button"
            {class}
            onclick={control.enabled.then_some(onclick)}
            aria-disabled={(!control.enabled).then_some("true")}
            aria-expanded={state(Role::Opens)}
            aria-pressed={state(Role::Chooses)}
            aria-current={state(Role::Steps).filter(|&is_on| is_on == "true").map(|_| "step")}
            aria-label={is_named_apart.then(|| control.label.clone())}
            title={title.map(String::from)}
        >
            if let Some(icon) = control.icon {
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{ svg::path("", outline(icon)) }</svg>
            }
            if !is_bare { <span class="face">{ face }</span> }
        </button>
    }
}

/// For a part of a page that has no store.
pub fn plain_button(label: &str, style: Style, press: Callback<()>) -> Html {
    pressable(&Control::new(label, Action::Nothing).style(style), Role::Opens, press.reform(drop))
}
