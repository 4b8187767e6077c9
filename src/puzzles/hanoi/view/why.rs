//! Why a move is the best: a hint's reason, the lessons, and the figures below them.

use super::{Pegs, graph, words};
use crate::engine::Count;
use crate::i18n::Lang;
use crate::puzzles::hanoi::{Frame, Hanoi, Method, Rule, Transfer, solver};
use crate::ui::Ui;
use crate::ui::parts::{Lesson, note, number, section};
use crate::ui::play::{Play, Scene};
use yew::prelude::*;

/// What the best plan is working towards: the next move of the largest misplaced disc.
pub fn reason(scene: &Scene<Pegs>, lang: Lang) -> Option<String> {
    let (hanoi, plan) = (scene.position(), scene.game.answer()?.clone().solution()?);
    let disc = Some(hanoi.unsettled()).filter(|&disc| disc > 0)?;
    // In a shortest plan that disc never comes back to a peg, so bisection finds its next move.
    let (mut before, mut after): (Count, Count) = (0, plan.length());
    while after - before > 1 {
        let middle = before + (after - before) / 2;
        *if plan.position_at(middle).stacks.peg_of(disc) == hanoi.stacks.peg_of(disc) {
            &mut before
        } else {
            &mut after
        } = middle;
    }
    let (then, goal) = (plan.position_at(after).stacks, hanoi.goal.peg_of(disc));
    let next = then.peg_of(disc);
    let detour = if next == goal { String::new() } else { words::by_way_of(lang, disc, goal, next) };
    let clearing = match (before, then.tower_peg(disc - 1), disc) {
        (0, ..) if next == goal => words::reaches_goal(lang).into(),
        (0, ..) => String::new(),
        (_, Some(peg), 2) => words::so_one_goes(lang, next, peg),
        (_, Some(peg), 3) => words::so_two_go(lang, next, peg),
        (_, Some(peg), _) => words::so_tower_goes(lang, disc, next, disc - 1, peg),
        _ => words::so_clear_the_way(lang, disc, next),
    };
    Some(lang.paragraph(&[&detour, &clearing]))
}

pub fn lesson(scene: &Scene<Pegs>, lang: Lang) -> Lesson {
    let (hanoi, frame) = (scene.position(), scene.frame());
    let line = frame.as_ref().map(|frame| frame.line);
    let (code, line, idea) = match (scene.game.method(), hanoi.pegs, &frame) {
        (Method::TowerFirst, ..) => (words::tower_first_code(lang), line, words::tower_first_idea(lang)),
        (_, 3, _) if hanoi.rule == Rule::Classic => (words::optimal_code(lang), line, words::optimal_idea(lang)),
        (_, 3, _) => (words::optimal_code(lang), line, words::restricted_idea(lang)),
        (_, _, Some(frame)) => (words::four_pegs_code(lang), Some(four_pegs_line(frame)), words::four_pegs_idea(lang)),
        _ => (words::search_code(lang), scene.game.best_move().map(|_| 2), words::search_idea(lang)),
    };
    let variables = frame.as_ref().and_then(|frame| frame.calls.last()).map(|step| {
        vec![
            (words::disc(lang), step.largest.to_string()),
            (words::from(lang), step.from.to_string()),
            (words::to(lang), step.to.to_string()),
        ]
    });
    Lesson { code, line, variables: variables.unwrap_or_default(), idea }
}

fn four_pegs_line(frame: &Frame) -> u8 {
    match frame.calls[..] {
        [whole, part, ..] if part.largest < whole.largest => 2 * u8::from(part.to == whole.to),
        _ => 1,
    }
}

pub fn figures(scene: &Scene<Pegs>, ui: &Ui<Play<Pegs>>) -> Html {
    let (hanoi, lang) = (scene.position(), ui.lang);
    html! {
        <>
            if hanoi.pegs == 3 && hanoi.unsettled() > 0 { { section(words::once_or_twice(lang), costs(hanoi, lang)) } }
            if hanoi.pegs == 3 && hanoi.discs <= graph::MOST_DISCS {
                { section(words::all_positions(lang), graph::figure(scene, ui)) }
            }
            { scene.frame().map(|frame| section(words::recursion_stack(lang), stack(&frame, lang))).unwrap_or_default() }
        </>
    }
}

fn costs(hanoi: &Hanoi, lang: Lang) -> Html {
    let costs = solver::once_and_twice(hanoi).map(|plan| plan.map(|plan| plan.moves()));
    let least = costs.iter().flatten().min().copied();
    let row = |(name, cost): (String, Option<Count>)| {
        html! {
            <tr class={(cost == least).then_some("chosen")}>
                <th scope="row">{ name }</th>
                <td>{ cost.map_or(words::not_allowed(lang).into(), number) }</td>
            </tr>
        }
    };
    let names = [words::disc_moves_once(lang, hanoi.unsettled()), words::disc_moves_twice(lang, hanoi.unsettled())];
    html! {
        <>
            <table><tbody>{ for names.into_iter().zip(costs).map(row) }</tbody></table>
            { note(words::never_thrice(lang)) }
        </>
    }
}

fn stack(frame: &Frame, lang: Lang) -> Html {
    let call = |&Transfer { above, largest, from, to, .. }: &Transfer| {
        let text = if above + 1 == largest {
            words::call_disc(lang, largest, from, to)
        } else {
            words::call_tower(lang, above + 1, largest, from, to)
        };
        html! { <li>{ text }</li> }
    };
    // A tower of one disc and that disc's move read the same.
    let mut calls = frame.calls.clone();
    calls.dedup_by_key(|call| (call.above, call.largest, call.from, call.to));
    html! { <ol class="stack">{ for calls.iter().map(call) }</ol> }
}
