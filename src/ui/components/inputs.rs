//! Ways to choose among a few things.

use super::button::{Role, pressable};
use super::text::division;
use crate::model::Control;
use crate::ui::svg::all;
use crate::ui::{Ui, use_ui};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Buttons side by side, of which one is pressed.
pub fn segments(ui: &Ui, label: &'static str, choices: &[Control]) -> Html {
    let segment = |choice| pressable(choice, Role::Chooses, ui.on_click(&choice.action));
    html! {
        <div class="field choice" role="group" aria-label={label}>
            <span class="label" aria-hidden="true">{ label }</span>
            { division("segments", all(choices.iter().map(segment))) }
        </div>
    }
}

pub fn checkbox(ui: &Ui, control: &Control) -> Html {
    let action = control.action.clone();
    html! {
        <label class="checkbox">
            <input type="checkbox" checked={control.is_on == Some(true)} onchange={ui.on(move |_| Some(action.clone()))} />
            { &control.label }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct DropdownProps {
    pub label: &'static str,
    pub choices: Vec<Control>,
}

#[component]
pub fn Dropdown(DropdownProps { label, choices }: &DropdownProps) -> Html {
    let ui = use_ui();
    let select = use_node_ref();
    let chosen = choices.iter().position(|choice| choice.is_on == Some(true)).unwrap_or(0);
    // Once the user has chosen, a browser ignores the `selected` attribute.
    use_effect_with((select.clone(), chosen, choices.len()), |(select, chosen, _)| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_selected_index(*chosen as i32);
        }
    });
    let listed = choices.clone();
    let onchange = ui.on(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Some(listed.get(usize::try_from(index).ok()?)?.action.clone())
    });
    let option = |choice: &Control| html! { <option disabled={!choice.enabled}>{ &choice.label }</option> };
    html! {
        <label class="field menu">
            <span class="label">{ *label }</span>
            <select ref={select} aria-label={*label} {onchange}>{ all(choices.iter().map(option)) }</select>
        </label>
    }
}
