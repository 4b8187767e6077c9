//! What is said about a game: its jumps, a hint's reason, and the Why panel.

use super::editing::{Brush, Edit};
use super::words;
use crate::engine::{Count, Game, Plan, Puzzle};
use crate::i18n::{Lang, grouped};
use crate::model::blocks::PseudoCode;
use crate::model::play::{Narration, Scene, Stage};
use crate::model::{Action, Block, Control};
use crate::puzzles::knight::{Goal, Knight, LONGEST_SIDE_BY_HAND, Method, Square};

// The lines of the exact solver's pseudo-code.
const FINISHED: u8 = 0;
const NO_WAY_ON: u8 = 1;
const JUMP: u8 = 2;

pub fn describe_board(knight: &Knight, lang: Lang) -> String {
    let board = knight.board();
    let whereabouts = match knight.here() {
        None => words::unplaced(lang).into(),
        Some(here) => {
            let jumps: Vec<Square> = board.jumps(here).filter(|&to| knight.check(to).is_ok()).collect();
            words::stands_on(lang, here, if jumps.is_empty() { "–".into() } else { lang.list(jumps) })
        }
    };
    lang.paragraph(&[&words::board(lang, board.width, board.height), &whereabouts])
}

fn is_route(knight: &Knight) -> bool {
    matches!(knight.board().goal, Goal::Reach(_))
}

impl Narration for Knight {
    fn task(&self, lang: Lang) -> String {
        match self.board().goal {
            Goal::OpenTour => words::task_open(lang).into(),
            Goal::ClosedTour => words::task_closed(lang).into(),
            Goal::Reach(target) => words::task_route(lang, target),
        }
    }

    fn rules(&self, lang: Lang) -> String {
        lang.paragraph(&[words::rules(lang), &self.task(lang)])
    }

    fn invitation(scene: &Scene<Knight>, lang: Lang) -> String {
        let knight = &scene.position;
        let task = if scene.stage.is_exercise { String::new() } else { knight.task(lang) };
        match (scene.stage.arranging, scene.editor.brush) {
            (true, Brush::Start) => words::tap_start(lang).into(),
            (true, Brush::Block) => words::tap_block(lang).into(),
            (true, Brush::Target) => words::tap_target(lang).into(),
            _ if knight.here().is_none() && knight.board().goal == Goal::OpenTour => words::begin_tour(lang).into(),
            _ if knight.here().is_none() => lang.paragraph(&[words::place_knight(lang), &task]),
            _ if knight.is_for_hand() => lang.paragraph(&[words::invitation(lang), &task]),
            _ => words::watch_only(lang, LONGEST_SIDE_BY_HAND),
        }
    }

    fn describe(scene: &Scene<Knight>, square: Square, lang: Lang) -> String {
        let knight = &scene.position;
        let state = match knight.place_of(square) {
            _ if knight.here() == Some(square) => words::is_knight(lang).into(),
            _ if knight.is_blocked(square) => words::is_blocked(lang).into(),
            _ if knight.check(square).is_ok() => words::is_a_jump(lang, knight.exits(square).count()),
            Some(place) => words::is_visited(lang, place + 1),
            None => words::is_free(lang).into(),
        };
        let target = if knight.board().goal == Goal::Reach(square) { words::is_target(lang) } else { "" };
        lang.paragraph(&[&words::square(lang, square, state), target])
    }

    fn narrate(&self, to: Square, _: &Stage, lang: Lang) -> String {
        words::jumped(lang, self.here().unwrap_or(to), to)
    }

    fn explain(run: &Plan<Knight>, step: Count, lang: Lang) -> Option<String> {
        run.retreats().then(|| explain_search(run, step, lang))?
    }

    fn justify(run: &Plan<Knight>, step: Count, _: &Stage, lang: Lang) -> Option<String> {
        let knight = run.position_at(step);
        let (here, Some(to)) = (knight.here()?, run.move_at(step)) else { return Knight::explain(run, step, lang) };
        if run.retreats() {
            return Some(words::next_untried(lang, here, to));
        }
        let exits = knight.exits(to).count();
        let is_tied = knight.exits(here).any(|other| other != to && knight.exits(other).count() == exits);
        Some(if is_tied { words::first_of_tightest(lang, to, exits) } else { words::only_tightest(lang, to, exits) })
    }

    fn method_rule(method: Method, lang: Lang) -> &'static str {
        if method == Method::Backtrack { words::backtrack_rule(lang) } else { words::warnsdorff_rule(lang) }
    }

    fn hint(game: &Game<Knight>, to: Square, _: &Stage, lang: Lang) -> String {
        let knight = game.position();
        let left = game.remaining().unwrap_or(1).saturating_sub(1);
        let exits = |square| knight.exits(square).count();
        let is_tightest = knight.here().is_some_and(|here| knight.exits(here).all(|other| exits(other) >= exits(to)));
        let reason = match left {
            0 => words::finishes(lang).into(),
            _ if is_route(knight) => words::nearer(lang, grouped(left)),
            _ if is_tightest => words::tightest(lang, exits(to)),
            _ => words::tour_goes_on(lang).into(),
        };
        lang.paragraph(&[&words::advice(lang, to), &reason])
    }

    fn still_solvable(&self, lang: Lang) -> Option<&'static str> {
        (!is_route(self)).then(|| words::still_possible(lang))
    }

    fn method_name(method: Method, lang: Lang) -> &'static str {
        match method {
            Method::Complete => words::complete(lang),
            Method::Warnsdorff => "Warnsdorff",
            Method::Backtrack => words::backtrack(lang),
        }
    }

    fn why(_: &Game<Knight>, scene: &Scene<Knight>, lang: Lang) -> Vec<Block> {
        let idea = match scene.method {
            _ if is_route(&scene.position) => words::route_idea(lang),
            Method::Warnsdorff => words::warnsdorff_idea(lang),
            Method::Backtrack => words::backtrack_idea(lang),
            Method::Complete => words::complete_idea(lang),
        };
        let mut blocks = vec![Block::Paragraph(idea.into())];
        // Under Warnsdorff's rule they are always shown.
        if scene.position.is_for_hand() && !is_route(&scene.position) && scene.method == Method::Complete {
            let is_on = scene.editor.shows_exits;
            let toggle = Control::new(words::show_exits(lang), Action::edit(Edit::ShowExits(!is_on)));
            blocks.push(Block::Checkbox(toggle.on(is_on)));
        }
        if scene.method == Method::Complete {
            blocks.push(Block::More(vec![outline(scene, lang)]));
        }
        blocks
    }
}

/// The exact solver in pseudo-code.
fn outline(scene: &Scene<Knight>, lang: Lang) -> Block {
    let knight = &scene.position;
    let code = if is_route(knight) { words::route_code(lang) } else { words::complete_code(lang) };
    let line = knight.here().map(|_| match scene.reason {
        _ if knight.is_solved() => FINISHED,
        Some(_) => NO_WAY_ON,
        None => JUMP,
    });
    Block::PseudoCode(PseudoCode { code, line })
}

/// A step of the search, and after its last, why it ended without a tour.
fn explain_search(run: &Plan<Knight>, step: Count, lang: Lang) -> Option<String> {
    let (before, after) = (run.position_at(step), run.position_at(step + 1));
    let (from, to) = (before.here()?, after.here()?);
    let event = if after.path().len() > before.path().len() {
        words::advances(lang, from, to)
    } else {
        words::retreats(lang, from, to)
    };
    Some(match step + 1 {
        next if next < run.length() || after.is_solved() => event,
        next if run.is_cut_short() => words::given_up(lang, grouped(next)),
        _ => lang.paragraph(&[&event, words::exhausted(lang)]),
    })
}
