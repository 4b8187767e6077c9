//! The Arrange panel.

use super::{Pegs, words};
use crate::engine::{InputError, Options, Puzzle};
use crate::puzzles::hanoi::{Hanoi, MOST_DISCS, Peg, Rule, Stacks};
use crate::ui::parts::{Button, Icon, choice, field, note, refusal_of, segments, stepper};
use crate::ui::play::{self, Play, Preset, presets};
use crate::ui::{Ui, dice};
use yew::prelude::*;

const PRESETS: &[Preset] = &[
    Preset(words::classic_tower, &[("discs", "4")]),
    Preset(|_| "CCCBB → CACBC", &[("start", "CCCBB"), ("goal", "CACBC")]),
    Preset(words::moves_twice, &[("start", "BBBA"), ("goal", "AAAB")]),
    Preset(words::legend, &[("discs", "64")]),
];

pub fn panel(board: &Pegs, &hanoi: &Hanoi, ui: &Ui<Play<Pegs>>) -> Html {
    let lang = ui.lang;
    let sides = [words::start(lang), words::goal(lang)].map(Html::from).into();
    let set_discs = ui.on(move |play, text: String| {
        let count = Options::from([("discs", text.as_str())]).number("discs", 1..=MOST_DISCS.into());
        refusal_of(
            "discs",
            count.and_then(|count| play.arrange(with_discs(hanoi, count.map_or(hanoi.discs, |count| count as u8)))),
        )
    });
    // The other of the two positions grows or shrinks to match, so they can be typed in either order.
    let set_typed = |name: &'static str, merge: fn(Hanoi, Hanoi) -> Hanoi| {
        ui.on(move |play, text: String| {
            let typed = Hanoi::from_options(&hanoi.to_options().without("start").without("goal").with(name, &text));
            let typed =
                typed.and_then(|typed| if text.trim().is_empty() { Err(InputError::missing(name)) } else { Ok(typed) });
            refusal_of(name, typed.and_then(|typed| play.arrange(merge(typed, with_discs(hanoi, typed.discs)))))
        })
    };
    let set_start = set_typed("start", |typed, resized| Hanoi { stacks: typed.stacks, ..resized });
    let set_goal = set_typed("goal", |typed, resized| Hanoi { goal: typed.goal, ..resized });
    let set_pegs = ui.on(move |play, index: usize| drop(play.arrange(with_pegs(hanoi, index as u8 + 3))));
    let set_rule = ui.on(move |play, rule| {
        let pegs = if rule == Rule::Classic { hanoi.pegs } else { 3 };
        drop(play.arrange(Hanoi { rule, ..with_pegs(hanoi, pegs) }));
    });
    let shuffle = ui.act(move |play| {
        let mut dice = dice();
        let stacks = Stacks::from_pegs((0..hanoi.discs).map(|_| Peg(dice.u8(..hanoi.pegs))));
        drop(play.arrange(if play.board.editing_goal {
            Hanoi { goal: stacks, ..hanoi }
        } else {
            Hanoi { stacks, ..hanoi }
        }));
    });
    let rule_name = |rule: Rule| [words::classic, words::cyclic, words::adjacent][rule as usize](lang);
    let side_choice = segments(
        words::on_the_pegs(lang),
        sides,
        Some(board.editing_goal.into()),
        ui.on(|play, index| play.set_board(Pegs { editing_goal: index == 1 })),
    );
    html! {
        <>
            <div class="row">
                { side_choice }
                { Button::new(play::words::shuffle(lang), shuffle).icon(Icon::SHUFFLE).view() }
            </div>
            <div class="row">
                { stepper(lang, words::discs(lang), hanoi.discs.into(), 1..=MOST_DISCS.into(), set_discs) }
                { segments(words::pegs(lang), ["3", "4", "5"].map(Html::from).into(), Some(usize::from(hanoi.pegs) - 3), set_pegs) }
            </div>
            { choice(play::words::rule(lang), rule_name, hanoi.rule, set_rule) }
            <div class="row">
                { field(lang, words::start(lang), hanoi.stacks.letters(hanoi.discs), set_start) }
                { field(lang, words::goal(lang), hanoi.goal.letters(hanoi.discs), set_goal) }
            </div>
            { note(words::notation(lang)) }
            { presets(ui, PRESETS) }
        </>
    }
}

/// New discs go under the largest, so a tower stays a tower.
fn with_discs(hanoi: Hanoi, discs: u8) -> Hanoi {
    let resize = |stacks: Stacks| Stacks::from_pegs((1..=discs).map(|disc| stacks.peg_of(disc.min(hanoi.discs))));
    Hanoi { stacks: resize(hanoi.stacks), goal: resize(hanoi.goal), discs, ..hanoi }
}

/// The last peg stays the last, and takes the discs of any that go.
fn with_pegs(hanoi: Hanoi, pegs: u8) -> Hanoi {
    let moved = |peg: Peg| Peg(if peg.0 == hanoi.pegs - 1 { pegs - 1 } else { peg.0.min(pegs - 1) });
    let fit = |stacks: Stacks| Stacks::from_pegs((1..=hanoi.discs).map(|disc| moved(stacks.peg_of(disc))));
    let rule = if pegs == 3 { hanoi.rule } else { Rule::Classic };
    Hanoi { stacks: fit(hanoi.stacks), goal: fit(hanoi.goal), pegs, rule, ..hanoi }
}
