//! Which textbook method is on, the steps that it would take, and its code.

use super::Session;
use crate::engine::{Choice, Count, Plan, Trace};
use crate::i18n::Lang;
use crate::model::lines::Execution;
use crate::model::play::any_game::{Ending, MethodChoice, Work};
use crate::model::play::{Playable, Stage};
use std::rc::Rc;

impl<P: Playable> Session<P> {
    /// The game's method in use. With none on and no step ahead, open code runs the method that it shows.
    pub(super) fn method(&self) -> P::Method {
        let (game, timeline) = (&self.game, self.game.timeline());
        let is_open = timeline.cursor() == timeline.length() && game.current_run().is_none();
        match game.method() {
            _ if game.exercise.is_some() => P::Method::DEFAULT,
            method if method == P::Method::DEFAULT && self.shows_code && is_open && !game.position().is_solved() => {
                self.usual_method(game.position()).unwrap_or(method)
            }
            method => method,
        }
    }

    /// The method in use, unless that is the exact solver.
    pub(super) fn textbook(&self) -> Option<P::Method> {
        Some(self.method()).filter(|&method| method != P::Method::DEFAULT)
    }

    /// The one that would go on from the timeline's end.
    pub(super) fn textbook_at_end(&self) -> Option<P::Method> {
        let timeline = self.game.timeline();
        if timeline.cursor() == timeline.length() || self.game.exercise.is_some() {
            return self.textbook();
        }
        Some(self.game.method_at(timeline.length())).filter(|&method| method != P::Method::DEFAULT)
    }

    /// Whether the cursor is in a search, which speaks for itself about dead ends.
    pub(super) fn is_searching(&self) -> bool {
        self.game.current_run().is_some_and(|run| run.trace.retreats()) && !self.game.position().is_solved()
    }

    pub(super) fn refresh_preview(&mut self) {
        let method = self.textbook_at_end();
        let wanted = method.map(|method| (self.game.revision(), method));
        if wanted == self.previewed {
            return;
        }
        self.previewed = wanted;
        let timeline = self.game.timeline();
        let last = timeline.segments().last();
        let end = timeline.position_at(Count::MAX);
        // On a set-up that is solved, a method still has to look. After a finish it has nothing to add.
        let has_begun = |method| last.is_some_and(|last| last.method() == Some(method) || end.is_solved());
        self.preview = method.filter(|&method| !has_begun(method)).and_then(|method| end.walk_through(method));
    }

    /// The run that the cursor is in or would begin, with its method and the step at which it begins.
    pub fn run_here(&self) -> Option<(P::Method, &Plan<P>, Count)> {
        let timeline = self.game.timeline();
        match self.game.current_run() {
            Some(run) => Some((run.method()?, &run.trace, run.steps_before)),
            None if timeline.cursor() < timeline.length() => None,
            None => Some((self.textbook()?, self.preview.as_ref()?, timeline.cursor())),
        }
    }

    pub(super) fn shown_execution(&self) -> Option<(Rc<dyn Execution>, Count)> {
        let (method, run, begun) = self.run_here()?;
        Some(((self.code.as_ref()?.execution)(method, run)?, begun))
    }

    /// Code stands beside its own steps only. An exercise runs none, so its review shows the usual method's.
    /// It comes with the position that it runs from.
    pub fn method_beside_code(&self) -> Option<(P::Method, P)> {
        let setup = self.game.timeline().setup();
        match self.run_here() {
            Some((method, run, _)) => Some((method, run.position_at(0))),
            None if self.game.exercise.is_some() => Some((self.usual_method(setup)?, setup.clone())),
            None if self.game.timeline().length() == 0 => Some((self.method(), setup.clone())),
            None => None,
        }
    }

    fn usual_method(&self, position: &P) -> Option<P::Method> {
        (self.code.as_ref()?.usual_method)(position)
    }

    /// The step that led to the cursor.
    pub(super) fn last_move(&self, stage: &Stage, lang: Lang) -> Option<String> {
        let timeline = self.game.timeline();
        let step = timeline.cursor().checked_sub(1)?;
        let run = timeline.segment_after(step).filter(|run| run.method().is_some_and(|by| by != P::Method::DEFAULT));
        let explanation = run.and_then(|run| {
            let step = step - run.steps_before;
            P::explain(&run.trace, step, lang).or_else(|| P::justify(&run.trace, step, stage, lang))
        });
        explanation.or_else(|| Some(timeline.position_at(step).narrate(timeline.move_at(step)?, stage, lang)))
    }

    pub(super) fn method_choices(&self) -> Vec<MethodChoice> {
        let setup = self.game.timeline().setup();
        let mut compared = self.compared.borrow_mut();
        compared.take_if(|(known, _)| known != setup);
        let (_, work) = compared.get_or_insert_with(|| {
            (setup.clone(), P::Method::NAMED.iter().map(|&(_, method)| work_of(setup, method)).collect())
        });
        let fewest = self.game.fewest().map(|moves| Work { moves, retreats: 0, ending: Ending::Solved });
        let choice = |(index, &(_, method)): (usize, &(&str, P::Method))| {
            let work = if index == 0 { fewest } else { work[index] };
            setup.check_method(method).ok()?;
            Some(MethodChoice { index, is_active: method == self.method(), work })
        };
        P::Method::NAMED.iter().enumerate().filter_map(choice).collect()
    }
}

fn work_of<P: Playable>(setup: &P, method: P::Method) -> Option<Work> {
    // A set-up too large to mark is too large to run every method on.
    let can_run = setup.check_markable().is_ok() && setup.placed().is_none();
    let run = can_run.then(|| setup.walk_through(method))??;
    let standing = run.moves_before(Count::MAX);
    let retreats = if run.retreats() { (run.length() - standing) / 2 } else { 0 };
    let ending = match run.retreats() {
        _ if run.position_at(Count::MAX).is_solved() => Ending::Solved,
        false => Ending::Stuck,
        true if run.is_cut_short() => Ending::GaveUp,
        true => Ending::Exhausted,
    };
    Some(Work { moves: standing + retreats, retreats, ending })
}
