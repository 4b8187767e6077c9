//! The playback controls.

use super::button::buttons;
use super::field::TextField;
use super::inputs::Dropdown;
use super::text::{division, number};
use crate::engine::text;
use crate::model::{playbar, words};
use crate::ui::use_ui;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Totals of more digits than this get a line of their own.
const SHORT_TOTAL: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub playbar: playbar::Playbar,
}

#[component]
pub fn Playbar(Props { playbar }: &Props) -> Html {
    let ui = use_ui();
    let (lang, slider) = (ui.lang, playbar.slider);
    let node = use_node_ref();
    // Set once `max` is in place, or the browser would clamp it to the old one.
    use_effect_with((node.clone(), slider), |(node, slider)| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            input.set_value(&slider.notch().to_string());
        }
    });
    let oninput = ui.on(move |event: InputEvent| {
        Some(slider.seek(text::digits(&event.target_unchecked_into::<HtmlInputElement>().value())?))
    });
    html! {
        <div class="playbar" part="playbar" role="group" aria-label={words::playback(lang)}>
            { division("transport", buttons(&ui, &playbar.transport)) }
            <input
                ref={node}
                type="range"
                min="0"
                max={slider.notches().to_string()}
                {oninput}
                aria-label={words::scrubber(lang)}
                aria-valuetext={words::step_of(lang, slider.cursor, &playbar.total)}
            />
            <div class={if playbar.total.len() > SHORT_TOTAL { "step long" } else { "step" }}>
                <TextField field={playbar.step.clone()} />
                <span class="total">{ "/ " }{ number(&playbar.total) }</span>
            </div>
            <Dropdown label={words::speed(lang)} choices={playbar.speeds.clone()} />
        </div>
    }
}
