//! What is said about a game: its moves, a hint's reason, and the Why panel.

use super::{Side, Spot, side_shown, stacks_shown, words};
use crate::engine::{Count, Game, Plan, Puzzle, Trace};
use crate::i18n::{Lang, Say};
use crate::model::blocks::{ListStyle, PseudoCode, Span, Table, note};
use crate::model::play::{Narration, Scene, Stage};
use crate::model::{Block, Erased};
use crate::puzzles::hanoi::{Frame, Hanoi, Method, Move, Peg, Rule, Stacks, Transfer, solver};
use std::ops::Range;

const MOST_DISCS_IN_GRAPH: u8 = 6;
/// The longest shortest path in the graph has 728 moves.
const LONGEST_PATH: Count = 800;

// The lines of the pseudo-code for more than three pegs.
const PARK: u8 = 0;
const MOVE_THE_REST: u8 = 1;
const BRING_BACK: u8 = 2;
const FOLLOW_THE_PATH: u8 = 2;

/// The figure of every position, with two paths through it.
#[derive(PartialEq)]
pub struct Graph {
    pub hanoi: Hanoi,
    pub shortest: Vec<Stacks>,
    pub taken: Vec<Stacks>,
    pub can_arrange: bool,
}

fn describe_peg(stacks: &Stacks, peg: Peg, lang: Lang) -> String {
    match stacks.top(peg) {
        Some(_) => words::peg_holds(lang, peg, lang.list(stacks.discs_on(peg))),
        None => words::peg_is_empty(lang, peg),
    }
}

pub fn describe_pegs(stacks: &Stacks, pegs: u8, lang: Lang) -> String {
    (0..pegs).map(|peg| describe_peg(stacks, Peg(peg), lang)).collect::<Vec<_>>().join(" ")
}

impl Narration for Hanoi {
    fn task(&self, lang: Lang) -> String {
        let task = match self.goal().tower_peg(self.discs()) {
            Some(peg) => words::task_tower(lang, peg),
            None => words::task(lang).into(),
        };
        lang.paragraph(&[&task, words::rule_reminder(self.rule(), lang)])
    }

    fn rules(&self, lang: Lang) -> String {
        lang.paragraph(&[words::rules(lang), words::rule_reminder(self.rule(), lang)])
    }

    fn invitation(scene: &Scene<Hanoi>, lang: Lang) -> String {
        let hanoi = &scene.position;
        let invitation = match (side_shown(scene), hanoi.goal().tower_peg(hanoi.discs())) {
            (Side::Goal, _) => return words::arrange_goal(lang).into(),
            _ if scene.stage.arranging => return words::arrange_start(lang).into(),
            (_, Some(peg)) => words::invitation_tower(lang, peg),
            (_, None) => words::invitation(lang).into(),
        };
        lang.paragraph(&[&invitation, words::rule_reminder(hanoi.rule(), lang)])
    }

    fn describe(scene: &Scene<Hanoi>, spot: Spot, lang: Lang) -> String {
        match spot.disc.filter(|_| scene.stage.arranging) {
            Some(disc) => words::disc_on(lang, disc, spot.peg),
            None => describe_peg(&stacks_shown(scene)[0], spot.peg, lang),
        }
    }

    fn narrate(&self, Move { from, to }: Move, _: &Stage, lang: Lang) -> String {
        words::moved(lang, self.stacks().top(from).unwrap_or_default(), from, to)
    }

    fn justify(run: &Plan<Hanoi>, step: Count, stage: &Stage, lang: Lang) -> Option<String> {
        let (position, made) = (run.position_at(step), run.move_at(step)?);
        let calls = run.frame_at(step)?.calls;
        let reason = match calls.iter().rfind(|call| call.largest > call.above + 1) {
            Some(tower) => words::is_part_of(lang, tower.largest, tower.from, tower.to),
            None => String::new(),
        };
        Some(lang.paragraph(&[&position.narrate(made, stage, lang), &reason]))
    }

    fn method_rule(method: Method, lang: Lang) -> &'static str {
        if method == Method::TowerFirst { words::tower_first_rule(lang) } else { words::recursive_rule(lang) }
    }

    fn hint(game: &Game<Hanoi>, Move { from, to }: Move, _: &Stage, lang: Lang) -> String {
        let advice = words::advice(lang, game.position().stacks().top(from).unwrap_or_default(), from, to);
        lang.paragraph(&[&advice, &reason(game, lang).unwrap_or_default()])
    }

    fn method_name(method: Method, lang: Lang) -> &'static str {
        match method {
            Method::Optimal => words::optimal(lang),
            Method::TowerFirst => words::tower_first(lang),
            Method::Recursive => words::recursive(lang),
        }
    }

    fn why(game: &Game<Hanoi>, scene: &Scene<Hanoi>, lang: Lang) -> Vec<Block> {
        let hanoi = &scene.position;
        let mut blocks = Vec::new();
        if hanoi.pegs() == 3 && hanoi.discs() <= MOST_DISCS_IN_GRAPH {
            let invitation = if scene.stage.is_exercise { "" } else { words::graph_invitation(lang) };
            blocks.push(Block::Figure(Erased::new(graph(game, scene))));
            let band = if scene.stage.reveals() { words::graph_band(lang) } else { "" };
            blocks.push(note(lang.paragraph(&[words::graph_legend(lang), band, invitation])));
        }
        // Once it is solved, the plan to explain is the one from the set-up.
        if game.best_known(hanoi.is_solved()).is_some() {
            return vec![
                Block::Paragraph(hanoi.past_limit().cause.say(lang)),
                Block::Paragraph(words::best_known_idea(lang).into()),
            ];
        }
        let idea = match (scene.method, hanoi.pegs(), &scene.frame) {
            (Method::TowerFirst, ..) => words::tower_first_idea(lang),
            (Method::Recursive, ..) => words::recursive_idea(lang),
            (_, 3, _) if hanoi.rule() == Rule::Classic => words::optimal_idea(lang),
            (_, 3, _) => words::restricted_idea(lang),
            (_, _, Some(_)) => words::four_pegs_idea(lang),
            _ => words::search_idea(lang),
        };
        blocks.push(Block::Paragraph(idea.into()));
        if scene.method == Method::Optimal && scene.stage.reveals() {
            blocks.extend(once_or_twice(hanoi, lang));
            blocks.push(Block::More(outline(game, scene, lang)));
        }
        blocks
    }
}

/// The exact solver in pseudo-code, with the calls that lead to its next move.
fn outline(game: &Game<Hanoi>, scene: &Scene<Hanoi>, lang: Lang) -> Vec<Block> {
    let (code, line) = match (scene.position.pegs(), &scene.frame) {
        (3, frame) => (words::optimal_code(lang), frame.as_ref().map(|frame| frame.line)),
        (_, Some(frame)) => (words::four_pegs_code(lang), Some(four_pegs_line(frame))),
        _ => (words::search_code(lang), game.best_move().map(|_| FOLLOW_THE_PATH)),
    };
    let calls =
        scene.frame.as_ref().map(|frame| Block::Section(words::recursion_stack(lang), vec![stack(frame, lang)]));
    [Block::PseudoCode(PseudoCode { code, line })].into_iter().chain(calls).collect()
}

/// What the best plan is working towards: the next move of the largest misplaced disc.
fn reason(game: &Game<Hanoi>, lang: Lang) -> Option<String> {
    let hanoi = game.position();
    let plan = game.answer()?.clone().solution().filter(|plan| plan.is_proved())?;
    let disc = Some(hanoi.unsettled()).filter(|&disc| disc > 0)?;
    // In a shortest plan that disc never comes back to a peg, so bisection finds its next move.
    let (mut before, mut after): (Count, Count) = (0, plan.length());
    while after - before > 1 {
        let middle = before + (after - before) / 2;
        if plan.position_at(middle).stacks().peg_of(disc) == hanoi.stacks().peg_of(disc) {
            before = middle;
        } else {
            after = middle;
        }
    }
    let then = *plan.position_at(after).stacks();
    let (next, goal) = (then.peg_of(disc), hanoi.goal().peg_of(disc));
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

fn four_pegs_line(frame: &Frame) -> u8 {
    match frame.calls[..] {
        [whole, part, ..] if part.largest < whole.largest && part.to == whole.to => BRING_BACK,
        [whole, part, ..] if part.largest < whole.largest => PARK,
        _ => MOVE_THE_REST,
    }
}

fn stack(frame: &Frame, lang: Lang) -> Block {
    let call = |&Transfer { above, largest, from, to, .. }: &Transfer| {
        let text = if above + 1 == largest {
            words::call_disc(lang, largest, from, to)
        } else {
            words::call_tower(lang, above + 1, largest, from, to)
        };
        vec![Span::Text(text)]
    };
    let mut calls: Vec<_> = frame.calls.iter().map(call).collect();
    // A tower of one disc and that disc's move read the same.
    calls.dedup();
    Block::List(ListStyle::Stack, calls)
}

fn graph(game: &Game<Hanoi>, scene: &Scene<Hanoi>) -> Graph {
    let path = |trace: &dyn Trace<Hanoi>, steps: Range<Count>| -> Vec<Stacks> {
        steps.map(|step| *trace.position_at(step).stacks()).collect()
    };
    let best = game.setup_answer().filter(|_| scene.stage.reveals()).and_then(|answer| answer.clone().solution());
    let cursor = game.timeline().cursor();
    Graph {
        hanoi: scene.position,
        shortest: best.map(|plan| path(&*plan, 0..plan.length() + 1)).unwrap_or_default(),
        taken: path(game.timeline(), cursor.saturating_sub(LONGEST_PATH)..cursor + 1),
        can_arrange: !scene.stage.is_exercise,
    }
}

/// From a tower or to one, moving the largest disc twice never pays; under the other rules there is no choice.
fn once_or_twice(hanoi: &Hanoi, lang: Lang) -> Option<Block> {
    let disc = hanoi.unsettled();
    let [Some(once), Some(twice)] = solver::once_and_twice(hanoi) else { return None };
    if hanoi.stacks().tower_peg(disc).is_some() || hanoi.goal().tower_peg(disc).is_some() {
        return None;
    }
    let rows = vec![
        vec![vec![Span::Text(words::disc_moves_once(lang, disc))], vec![Span::number(once.moves())]],
        vec![vec![Span::Text(words::disc_moves_twice(lang, disc))], vec![Span::number(twice.moves())]],
    ];
    let table = Table { headings: Vec::new(), rows, chosen: Some(usize::from(twice.moves() < once.moves())) };
    Some(Block::Section(words::once_or_twice(lang), vec![Block::Table(table), note(words::never_thrice(lang))]))
}
