//! What is said about a game: its jumps, a hint's reason, and the Why panel.

use super::editing::{Brush, Edit};
use super::words;
use crate::engine::{Count, Game, Plan, Puzzle};
use crate::i18n::{Lang, grouped};
use crate::model::play::{Idea, Narration, Scene, Stage};
use crate::model::{Action, Block, Control};
use crate::puzzles::knight::{Goal, Knight, LONGEST_SIDE_BY_HAND, Method, Square};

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

    fn idea(plan: &Plan<Knight>, _: &Stage, lang: Lang) -> Option<Idea<Knight>> {
        let (knight, idea) = (plan.position_at(0), |text, spots| Some(Idea { text, spots }));
        let (here, board) = (knight.here()?, knight.board());
        let Some(to) = plan.move_at(0) else { return idea(words::must_retreat(lang).into(), Vec::new()) };
        let exits = |square| knight.exits(square).count();
        let tightest: Vec<Square> = knight.exits(here).filter(|&other| exits(other) <= exits(to)).collect();
        match board.goal {
            _ if plan.retreats() => idea(words::try_in_turn(lang).into(), Vec::new()),
            _ if plan.length() == 1 => idea(words::finishes(lang).into(), Vec::new()),
            Goal::Reach(target) => {
                let last_but_one = board.jumps(target).filter(|&square| !knight.is_blocked(square));
                idea(words::work_back(lang, grouped(plan.length())), last_but_one.collect())
            }
            _ if knight.exits(here).count() == 1 => idea(words::only_jump(lang).into(), tightest),
            _ if tightest.len() == knight.exits(here).count()
                || tightest.iter().any(|&other| exits(other) < exits(to)) =>
            {
                idea(words::look_ahead(lang).into(), vec![to])
            }
            Goal::OpenTour if exits(to) == 1 && tightest.len() == 1 => {
                idea(words::nearly_cut_off(lang).into(), tightest)
            }
            _ => idea(words::tightest(lang, exits(to)), tightest),
        }
    }

    fn advice(&self, to: Square, _: &Stage, lang: Lang) -> String {
        words::advice(lang, to)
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
        blocks
    }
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
