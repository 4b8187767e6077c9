//! What is said about a game: its moves, a hint's reason, and the Why panel.

use super::{CALM_RATE, Side, Spot, Subgoals, side_shown, stacks_shown, words};
use crate::engine::{Count, Game, Plan, Puzzle, Trace};
use crate::i18n::{Lang, Say};
use crate::model::blocks::{Span, Table, note};
use crate::model::play::{Idea, Narration, Scene, Stage};
use crate::model::{Block, Erased};
use crate::puzzles::hanoi::{Hanoi, Method, Move, Peg, Rule, Stacks, solver};
use std::ops::Range;

const MOST_DISCS_IN_GRAPH: u8 = 6;
/// The longest shortest path in the graph has 728 moves.
const LONGEST_PATH: Count = 800;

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
        let calls = run.frame_at(step)?;
        let reason = match calls.iter().rfind(|call| call.largest > call.above + 1) {
            Some(tower) => words::is_part_of(lang, tower.largest, tower.from, tower.to),
            None => String::new(),
        };
        Some(lang.paragraph(&[&position.narrate(made, stage, lang), &reason]))
    }

    fn method_rule(method: Method, lang: Lang) -> &'static str {
        if method == Method::TowerFirst { words::tower_first_rule(lang) } else { words::recursive_rule(lang) }
    }

    fn idea(plan: &Plan<Hanoi>, _: &Stage, lang: Lang) -> Option<Idea<Hanoi>> {
        Some(Subgoals::of(plan)?.idea(lang))
    }

    fn advice(&self, Move { from, to }: Move, _: &Stage, lang: Lang) -> String {
        words::advice(lang, self.stacks().top(from).unwrap_or_default(), from, to)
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
        // Once it is solved, the plan to explain is the one from the set-up.
        if game.best_known(hanoi.is_solved()).is_some() {
            return vec![
                Block::Paragraph(hanoi.past_limit().cause.say(lang)),
                Block::Paragraph(words::best_known_idea(lang).into()),
            ];
        }
        let mut blocks = Vec::new();
        let plan = game.answer().filter(|_| scene.stage.reveals()).and_then(|answer| answer.clone().solution());
        if let Some(subgoals) = plan.filter(|_| scene.stage.rate <= CALM_RATE).as_ref().and_then(Subgoals::of) {
            let reason = Block::Paragraph(subgoals.idea(lang).text);
            blocks.extend([Block::Figure(Erased::new(subgoals)), reason]);
        }
        if hanoi.pegs() == 3 && hanoi.discs() <= MOST_DISCS_IN_GRAPH {
            let invitation = if scene.stage.is_exercise { "" } else { words::graph_invitation(lang) };
            blocks.push(Block::Figure(Erased::new(graph(game, scene))));
            let band = if scene.stage.reveals() { words::graph_band(lang) } else { "" };
            blocks.push(note(lang.paragraph(&[words::graph_legend(lang), band, invitation])));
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
        }
        blocks
    }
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
