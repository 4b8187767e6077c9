//! The methods side by side, and the chosen one explained.

use crate::engine::{Choice, Count, Puzzle};
use crate::i18n::Lang;
use crate::ui::parts::{checkbox, number, segments};
use crate::ui::play::{Board, MethodOf, Play, words};
use crate::ui::{self, Ui};
use yew::prelude::*;

impl<B: Board> Play<B> {
    pub(super) fn why_view(&self, ui: &Ui<Self>) -> Html {
        let (game, lang) = (&self.scene.game, ui.lang);
        let setup = game.timeline().setup();
        let methods: Vec<_> = MethodOf::<B>::NAMED
            .iter()
            .map(|&(_, method)| method)
            .filter(|&method| setup.check_method(method).is_ok())
            .collect();
        let name = |&method: &MethodOf<B>| {
            html! {
                <>{ B::method_name(method, lang) }{ " " }<b>{ self.count_of(method, lang) }</b></>
            }
        };
        let (names, chosen) =
            (methods.iter().map(name).collect(), methods.iter().position(|&method| method == game.method()));
        let choose = ui.on(move |play, index: usize| {
            play.calm();
            play.scene.game.choose_method(methods[index]);
        });
        let can_coach = game.exercise.is_none() && B::still_possible(setup, lang).is_none();
        html! {
            <>
                <div class="methods">
                    { segments(ui::words::method(lang), names, chosen, choose) }
                    <p class="note">
                        { words::counts_from_start(lang) }
                        { " " }
                        <b>{ number(game.timeline().moves_made()) }</b>
                    </p>
                    if can_coach {
                        { checkbox(words::coaching(lang), self.coaching, ui.on(|play, on| play.coaching = on)) }
                    }
                </div>
                { B::lesson(&self.scene, lang).view() }
                { self.board.why_view(&self.scene, ui) }
            </>
        }
    }

    /// The moves that `method` takes from the set-up.
    fn count_of(&self, method: MethodOf<B>, lang: Lang) -> Html {
        let game = &self.scene.game;
        let setup = game.timeline().setup();
        // A set-up too large to mark is too large to run a method on at every redraw.
        let can_run = setup.check_markable().is_ok() && setup.placed().is_none();
        let count = match can_run.then(|| setup.run_method(method)).flatten() {
            Some(run) if !run.position_at(Count::MAX).is_solved() => return words::gets_stuck(lang).into(),
            Some(run) => Some(run.moves_before(Count::MAX)),
            None => game.fewest().filter(|_| method == MethodOf::<B>::DEFAULT),
        };
        count.map_or("–".into(), number)
    }
}
