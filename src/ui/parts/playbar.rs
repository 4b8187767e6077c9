//! The playback controls.

use super::{Button, Icon, dropdown, field, number};
use crate::engine::{self, Count, Playback, SPEEDS, Transport, text};
use crate::i18n::{Lang, Phrase, grouped, power_of_ten};
use crate::ui::words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A slider cannot count to 2^64, so on a long run each notch is a share of it.
const NOTCHES: Count = 1000;

/// `has_more` says that going forward from the end will find more steps.
pub fn playbar(
    lang: Lang,
    playback: &Playback,
    cursor: Count,
    length: Count,
    has_more: bool,
    obey: Callback<Transport>,
) -> Html {
    let button =
        |icon, label, control, enabled| Button::bare(icon, label, obey.reform(move |()| control)).enabled(enabled);
    let (behind, ahead) = (cursor > 0, cursor < length || has_more);
    let (icon, label) =
        if playback.is_playing() { (Icon::PAUSE, words::pause(lang)) } else { (Icon::PLAY, words::play(lang)) };
    let notches = length.min(NOTCHES);
    let scrub = obey.reform(move |event: InputEvent| {
        let notch = text::digits(&event.target_unchecked_into::<HtmlInputElement>().value()).unwrap_or(0);
        // Rounded up, so that the step falls on the same notch again.
        Transport::Seek((length * notch.min(notches)).div_ceil(notches.max(1)))
    });
    let speeds = (0..SPEEDS.len()).map(|speed| words::per_second(lang, speed_name(SPEEDS[speed])).into()).collect();
    html! {
        <div class="playbar" role="group" aria-label={words::playback(lang)}>
            <div class="transport">
                { button(Icon::FIRST, words::first_step(lang), Transport::Seek(0), behind).view() }
                { button(Icon::BACK, words::step_back(lang), Transport::Back, behind).view() }
                { button(icon, label, Transport::Toggle, behind || ahead).class("bare primary").view() }
                { button(Icon::FORWARD, words::step_forward(lang), Transport::Forward, ahead).view() }
                { button(Icon::LAST, words::last_step(lang), Transport::Seek(Count::MAX), ahead).view() }
            </div>
            { dropdown(words::speed(lang), speeds, playback.speed(), obey.reform(Transport::Speed)) }
            <Scrubber
                {notches}
                notch={cursor * notches / length.max(1)}
                {scrub}
                label={words::scrubber(lang)}
                spoken={words::step_of(lang, cursor, length)}
            />
            <div class={classes!("step", (length > 999_999).then_some("long"))}>
                { field(lang, words::step(lang), cursor.to_string(), exact_step(length, obey)) }
                <span class="note">{ "/ " }{ number(length) }</span>
            </div>
        </div>
    }
}

fn speed_name(speed: f64) -> String {
    match speed as Count {
        0 => "½".into(),
        whole @ ..10_000 => whole.to_string(),
        whole => power_of_ten((whole + whole / 2).ilog10()),
    }
}

fn exact_step(length: Count, obey: Callback<Transport>) -> Callback<String, super::Refusal> {
    Callback::from(move |written: String| match text::whole_number(&text::tidy(&written)) {
        Some(step) if step <= length => {
            obey.emit(Transport::Seek(step));
            None
        }
        _ => Some(Phrase::new(|lang| engine::words::not_in_range(lang, text::excerpt(&written), 0, grouped(length)))),
    })
}

#[derive(PartialEq, Properties)]
struct ScrubberProps {
    notches: Count,
    notch: Count,
    scrub: Callback<InputEvent>,
    label: &'static str,
    spoken: AttrValue,
}

#[component]
fn Scrubber(props: &ScrubberProps) -> Html {
    let slider = use_node_ref();
    // Set once `max` is in place, or the browser would clamp it to the old one.
    use_effect_with((slider.clone(), props.notch, props.notches), |(slider, notch, _)| {
        slider.cast::<HtmlInputElement>().inspect(|slider| slider.set_value(&notch.to_string()));
    });
    html! {
        <input
            ref={slider}
            type="range"
            min="0"
            max={props.notches.to_string()}
            oninput={&props.scrub}
            aria-label={props.label}
            aria-valuetext={&props.spoken}
        />
    }
}
