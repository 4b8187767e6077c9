//! The methods, and their runs on the timeline. A run belongs to the method that made it.

use super::history::Branch;
use super::timeline::{Segment, Source};
use super::{Choice, Game, Plan, Puzzle, Trace};

impl<P: Puzzle> Game<P> {
    /// The chosen method, or the exact solver while the set-up does not suit it.
    pub fn method(&self) -> P::Method {
        let chosen = self.history.now().method;
        if self.timeline().setup().check_method(chosen).is_ok() { chosen } else { P::Method::DEFAULT }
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
            self.history.replace(Branch { forked_at, ..Branch::new(timeline, method) });
        }
        self.history.now_mut().method = method;
        self.revise();
    }

    /// The run that the cursor is in. The chosen method's run holds its end too, and would go on from there.
    pub(crate) fn current_run(&self) -> Option<&Segment<P>> {
        let (timeline, cursor) = (self.timeline(), self.timeline().cursor());
        let ahead = timeline.segment_after(cursor).filter(|segment| segment.method().is_some());
        ahead.or_else(|| timeline.segment_before(cursor).filter(|segment| segment.method() == Some(self.method())))
    }

    /// The method whose steps lead on from here.
    pub(crate) fn active_method(&self) -> P::Method {
        self.current_run().and_then(Segment::method).unwrap_or_else(|| self.method())
    }

    /// The chosen method's steps from here.
    pub fn method_plan(&self) -> Option<Plan<P>> {
        if self.method() == P::Method::DEFAULT {
            self.answer()?.clone().solution()
        } else {
            self.position().walk_through(self.method())
        }
    }

    /// Lays the chosen method's steps ahead of the cursor, unless they lie there already. False if there are none.
    pub fn lay_solution(&mut self) -> bool {
        if self.timeline().run().is_some() { self.continue_solution() } else { self.begin_solution() }
    }

    /// As [`Game::lay_solution`], but a run that a move by hand cut short goes on from where it was.
    pub(crate) fn continue_solution(&mut self) -> bool {
        let Some(run) = self.current_run().filter(|run| run.method() == Some(self.method())) else {
            return self.begin_solution();
        };
        if run.length < run.trace.length() || run.end() < self.timeline().length() {
            let begun = run.steps_before;
            self.edit_timeline().continue_run(begun);
            self.revise();
        }
        self.timeline().cursor() < self.timeline().length()
    }

    fn begin_solution(&mut self) -> bool {
        let Some(plan) = self.method_plan().filter(|plan| plan.length() > 0) else { return false };
        self.lay_run(plan);
        true
    }

    /// `plan` is the chosen method's from here.
    pub(crate) fn lay_run(&mut self, plan: Plan<P>) {
        let source = Source::Solver(self.method());
        self.edit_timeline().lay_from(plan, source);
        self.revise();
    }
}
