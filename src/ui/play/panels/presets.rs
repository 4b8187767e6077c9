//! Set-ups worth a lecture.

use crate::engine::{Options, Puzzle};
use crate::i18n::Lang;
use crate::ui::Ui;
use crate::ui::parts::{Button, section};
use crate::ui::play::{Board, Play, words};
use yew::prelude::*;

/// A name, and options that may include `method`.
pub struct Preset(pub fn(Lang) -> &'static str, pub &'static [(&'static str, &'static str)]);

pub fn presets<B: Board>(ui: &Ui<Play<B>>, presets: &'static [Preset]) -> Html {
    let button = |Preset(name, options): &'static Preset| {
        let load = ui.act(move |play| {
            let options: Options = options.iter().copied().collect();
            if let (Ok(setup), Ok(method)) = (B::Puzzle::from_options(&options), options.choice("method")) {
                let _ = play.arrange(setup);
                play.scene.game.choose_method(method);
            }
        });
        Button::new(name(ui.lang), load).class("preset").view()
    };
    section(words::examples(ui.lang), html! { <div class="row">{ for presets.iter().map(button) }</div> })
}
