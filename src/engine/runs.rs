//! The methods, and their runs on the timeline. A run belongs to the method that made it.

use super::history::Branch;
use super::timeline::{Segment, Source};
use super::{Choice, Count, Game, Plan, Puzzle, Trace};

impl<P: Puzzle> Game<P> {
    /// The method in use: the one whose steps lead on from the cursor. Every button, panel and link names this one.
    pub fn method(&self) -> P::Method {
        self.method_at(self.timeline().cursor())
    }

    pub(crate) fn method_at(&self, step: Count) -> P::Method {
        let timeline = self.timeline();
        let chosen = self.history.now().method.filter(|&chosen| timeline.setup().check_method(chosen).is_ok());
        let ahead = timeline.segment_after(step).and_then(Segment::method);
        let behind = timeline.segment_before(step).and_then(Segment::method);
        ahead.or(chosen).or(behind).unwrap_or(P::Method::DEFAULT)
    }

    /// Keeps the position. The steps that another method's run had yet to take are dropped.
    pub fn choose_method(&mut self, method: P::Method) {
        self.history.set_method_throughout(method);
        if self.timeline().run().is_some_and(|(running, ..)| running != method) {
            self.edit_timeline().cut();
            self.revise();
        }
    }

    /// Goes back to the last position reached by hand, for `method` to start from. Undo brings back what followed.
    pub(crate) fn switch_method(&mut self, method: P::Method) {
        let forked_at = self.timeline().last_step_by_hand();
        if forked_at < self.timeline().length() {
            let mut timeline = self.timeline().clone();
            timeline.seek(forked_at);
            timeline.cut();
            self.history.replace(Branch { forked_at, ..Branch::new(timeline, None) });
        }
        self.history.now_mut().method = Some(method);
        self.revise();
    }

    /// Drops a run that nobody chose, if it has yet to take its first step.
    pub(crate) fn drop_unbegun_run(&mut self) {
        let cursor = self.timeline().cursor();
        let is_unbegun = self.current_run().is_some_and(|run| run.steps_before == cursor);
        if is_unbegun && self.history.now().method.is_none() && self.method() != P::Method::DEFAULT {
            self.edit_timeline().cut();
            self.revise();
        }
    }

    /// The run of the method in use that the cursor is in, or at the end of.
    pub(crate) fn current_run(&self) -> Option<&Segment<P>> {
        let (timeline, cursor) = (self.timeline(), self.timeline().cursor());
        let beside = [timeline.segment_after(cursor), timeline.segment_before(cursor)];
        beside.into_iter().flatten().find(|segment| segment.method() == Some(self.method()))
    }

    /// The steps from here of the method in use.
    pub fn method_plan(&self) -> Option<Plan<P>> {
        if self.method() == P::Method::DEFAULT {
            self.answer()?.clone().solution()
        } else {
            self.position().walk_through(self.method())
        }
    }

    /// Lays the method's steps ahead of the cursor, unless they lie there already. False if there are none.
    pub fn queue_solution(&mut self) -> bool {
        if self.timeline().run().is_some() { self.continue_solution() } else { self.begin_solution() }
    }

    /// As [`Game::queue_solution`], but a run that a move by hand cut short goes on from where it was.
    pub(crate) fn continue_solution(&mut self) -> bool {
        let Some(run) = self.current_run().filter(|_| !self.has_outdone_run()) else { return self.begin_solution() };
        if run.length < run.trace.length() || run.end() < self.timeline().length() {
            let begun = run.steps_before;
            self.edit_timeline().continue_run(begun);
            self.revise();
        }
        self.timeline().cursor() < self.timeline().length()
    }

    fn begin_solution(&mut self) -> bool {
        let Some(plan) = self.method_plan().filter(|plan| plan.length() > 0) else { return false };
        self.lay_run(self.method(), plan);
        true
    }

    /// `plan` is `method`'s from here. A method that was not chosen is in use for this run only.
    pub(crate) fn lay_run(&mut self, method: P::Method, plan: Plan<P>) {
        if method != self.method() {
            self.history.now_mut().method = None;
        }
        self.edit_timeline().lay_from(plan, Source::Solver(method));
        self.revise();
    }
}
