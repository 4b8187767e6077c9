//! A game in progress: the timeline, its history, and what is known about the way on.

use super::history::History;
use super::knowledge::{Knowledge, rest_of};
use super::{Answer, Author, Choice, Count, Exercise, Plan, Puzzle, Timeline, Trace, Verdict, score};

pub struct Game<P: Puzzle> {
    history: History<P>,
    knowledge: Knowledge<P>,
    /// For the current position; `None` until a search has answered.
    answer: Option<Answer<P>>,
    /// Goes up whenever the timeline's steps change, so that work on them can be kept until then.
    revision: u32,
    /// Where the attempt under review ends. Until the steps change, links keep it whole, wherever the cursor goes.
    pub(super) reviewed_end: Count,
    pub(super) method: P::Method,
    pub exercise: Option<Exercise<P>>,
    /// The name under which a host saves it.
    pub activity: Option<String>,
}

/// What an element tells its host page.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Progress {
    pub position: String,
    pub moves: String,
    pub remaining: Option<String>,
    pub solved: bool,
    pub assisted: bool,
}

impl<P: Puzzle> Game<P> {
    pub fn new(setup: P) -> Self {
        let knowledge = Knowledge::new(setup.clone());
        Game {
            answer: knowledge.of_setup().cloned(),
            knowledge,
            history: History::new(Timeline::new(setup)),
            revision: 0,
            reviewed_end: 0,
            method: P::Method::DEFAULT,
            exercise: None,
            activity: None,
        }
    }

    pub fn timeline(&self) -> &Timeline<P> {
        &self.history.now
    }

    pub fn position(&self) -> &P {
        self.timeline().position()
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Gives the number of steps to review: those up to the cursor, or up to the end of the attempt that it went back in.
    pub fn begin_review(&mut self) -> Count {
        self.reviewed_end = self.reviewed_end.max(self.timeline().cursor());
        self.reviewed_end
    }

    /// The chosen method, or the exact solver while the set-up does not suit it.
    pub fn method(&self) -> P::Method {
        if self.timeline().setup().check_method(self.method).is_ok() { self.method } else { P::Method::DEFAULT }
    }

    pub fn answer(&self) -> Option<&Answer<P>> {
        self.answer.as_ref()
    }

    pub fn setup_answer(&self) -> Option<&Answer<P>> {
        self.knowledge.of_setup()
    }

    /// The fewest moves from the set-up.
    pub fn fewest(&self) -> Option<Count> {
        self.setup_answer()?.remaining().moves()
    }

    /// The fewest moves from here.
    pub fn remaining(&self) -> Option<Count> {
        self.answer()?.remaining().moves()
    }

    /// The score of the attempt on the board.
    pub fn score(&self) -> Option<f64> {
        if self.position().is_solved() { Some(score(self.fewest()?, self.timeline().moves_made())) } else { Some(0.0) }
    }

    /// An exercise's score: that of the best attempt that counts. `None` while the fewest is not known.
    pub fn best_score(&self) -> Option<f64> {
        self.exercise.as_ref()?.best_count().map_or(Some(0.0), |moves| Some(score(self.fewest()?, moves)))
    }

    pub fn progress(&self) -> Progress {
        Progress {
            position: self.position().position_text(),
            moves: self.timeline().moves_made().to_string(),
            remaining: self.remaining().filter(|_| self.exercise.is_none()).map(|count| count.to_string()),
            solved: self.position().is_solved(),
            assisted: self.timeline().assisted,
        }
    }

    /// The position to search next, with the moves that led to it. The set-up comes first: its plan may answer both.
    pub fn question(&self) -> Option<(&P, Count)> {
        match (self.setup_answer(), self.answer()) {
            (None, _) => Some((self.timeline().setup(), 0)),
            (_, None) => Some((self.position(), self.timeline().moves_made())),
            _ => None,
        }
    }

    pub fn learn(&mut self, position: P, moves_made: Count, answer: Answer<P>) {
        self.knowledge.learn(position, moves_made, answer);
        self.refresh();
    }

    /// Asks again what was left undecided.
    pub fn reopen_questions(&mut self) {
        self.knowledge.forget_undecided();
        self.refresh();
    }

    pub fn play(&mut self, step: P::Move) -> Result<(), P::Illegal> {
        // A solver's run is about to be cut, and its plan should outlive that.
        if let Some(answer @ Verdict::Solved(_)) = self.answer.clone().filter(|_| self.timeline().run().is_some()) {
            self.knowledge.learn(self.position().clone(), self.timeline().moves_made(), answer);
        }
        self.history.now.play(step)?;
        self.history.forget_future();
        self.revise();
        Ok(())
    }

    pub fn seek(&mut self, step: Count) {
        self.history.now.seek(step);
        self.refresh();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.revise();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.revise();
    }

    pub fn can_restart(&self) -> bool {
        self.timeline().length() > 0 || self.timeline().forgotten() > 0
    }

    pub fn restart(&mut self) {
        if self.can_restart() {
            self.arrange(self.timeline().setup().clone());
        }
    }

    /// Starts again from `setup`. Undo brings the old game back.
    pub fn arrange(&mut self, setup: P) {
        self.replay(setup, Vec::new());
    }

    /// As [`Game::arrange`], with legal `moves` already played.
    pub fn replay(&mut self, setup: P, moves: Vec<P::Move>) {
        self.history.replace(by_hand(Timeline::new(setup), moves));
        self.revise();
    }

    /// Takes `timeline` as the game so far, with nothing before it to undo. The cursor stands before `ahead`.
    pub(super) fn resume(&mut self, timeline: Timeline<P>, moves: Vec<P::Move>, ahead: Vec<P::Move>) {
        let mut timeline = by_hand(timeline, moves);
        timeline.lay(timeline.position().record(ahead), Author::Hand);
        self.history = History::new(timeline);
        self.revise();
        if self.can_redo() {
            self.reviewed_end = self.timeline().length();
        }
    }

    pub fn choose_method(&mut self, method: P::Method) {
        self.method = method;
        if self.timeline().run().is_some_and(|(running, ..)| running != method) {
            self.history.now.cut();
            self.revise();
        }
    }

    /// The first move of a best way on.
    pub fn best_move(&self) -> Option<P::Move> {
        self.answer.clone()?.solution()?.move_at(0)
    }

    pub fn note_assistance(&mut self) {
        self.history.now.assisted = true;
    }

    /// The chosen method's steps from here.
    pub fn method_plan(&self) -> Option<Plan<P>> {
        match self.method() {
            exact if exact == P::Method::DEFAULT => self.answer.clone()?.solution(),
            textbook => self.position().run_method(textbook),
        }
    }

    /// Lays the chosen method's steps ahead of the cursor, unless they lie there already. False if there are none.
    pub fn lay_solution(&mut self) -> bool {
        let timeline = self.timeline();
        let already_laid = timeline.run().is_some_and(|(method, trace, step)| {
            method == self.method() && timeline.length() - timeline.cursor() == trace.length() - step
        });
        if !already_laid {
            let Some(plan) = self.method_plan().filter(|plan| plan.length() > 0) else { return false };
            let author = Author::Solver(self.method());
            self.history.now.lay(plan, author);
            self.history.forget_future();
            self.revise();
        }
        self.timeline().cursor() < self.timeline().length()
    }

    fn revise(&mut self) {
        (self.revision, self.reviewed_end) = (self.revision.wrapping_add(1), 0);
        self.refresh();
    }

    fn refresh(&mut self) {
        let timeline = &self.history.now;
        if self.knowledge.setup != *timeline.setup() {
            self.knowledge = Knowledge::new(timeline.setup().clone());
        }
        self.answer = match timeline.run() {
            Some((method, plan, step)) if method == P::Method::DEFAULT => Some(Verdict::Solved(rest_of(plan, step))),
            _ => self.knowledge.recall(timeline.position(), timeline.moves_made()),
        };
        if let Some(exercise) = &mut self.exercise {
            exercise.observe(timeline);
        }
    }
}

fn by_hand<P: Puzzle>(mut timeline: Timeline<P>, moves: Vec<P::Move>) -> Timeline<P> {
    timeline.lay(timeline.position().record(moves), Author::Hand);
    timeline.seek(Count::MAX);
    timeline
}
