//! A game in progress: the timeline, its history, and what is known about the way on.

use super::exercise::Attempt;
use super::history::{Branch, History};
use super::knowledge::{Knowledge, better};
use super::link::is_placed_from;
use super::timeline::Source;
use super::{Answer, Choice, Count, Exercise, Puzzle, Timeline, Trace, Verdict, score};

pub struct Game<P: Puzzle> {
    pub(crate) history: History<P>,
    knowledge: Knowledge<P>,
    /// The best that is known for the current position.
    answer: Option<Answer<P>>,
    /// Whether a search may give an answer, or a better one.
    is_open: bool,
    /// Goes up whenever the timeline's steps change, so that work on them can be kept until then.
    revision: u32,
    /// Where the attempt under review ends. Until the steps change, links keep it whole, wherever the cursor goes.
    pub(crate) reviewed_end: Count,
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
        Game::with_history(History::new(Branch::new(Timeline::new(setup), None)))
    }

    pub(crate) fn with_history(history: History<P>) -> Self {
        let mut game = Game {
            knowledge: Knowledge::new(history.now().timeline.setup().clone()),
            history,
            answer: None,
            is_open: true,
            revision: 0,
            reviewed_end: 0,
            exercise: None,
            activity: None,
        };
        game.refresh();
        game
    }

    pub fn timeline(&self) -> &Timeline<P> {
        &self.history.now().timeline
    }

    /// For a change to the steps after the cursor, which [`Game::revise`] must follow.
    pub(super) fn edit_timeline(&mut self) -> &mut Timeline<P> {
        self.history.forget_future();
        &mut self.history.now_mut().timeline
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

    /// The moves of the best plan that is known from here, or from the set-up, where it is not proved to be a shortest.
    pub(crate) fn best_known(&self, of_setup: bool) -> Option<Count> {
        let plan = if of_setup { self.setup_answer() } else { self.answer() }?.clone().solution()?;
        (!plan.is_proved()).then(|| plan.length())
    }

    /// The score of the attempt on the board.
    pub fn score(&self) -> Option<f64> {
        if self.position().is_solved() { Some(score(self.fewest()?, self.timeline().moves_made())) } else { Some(0.0) }
    }

    /// An exercise's score: that of the best attempt that counts. `None` while the fewest is not known.
    pub fn best_score(&self) -> Option<f64> {
        match self.exercise.as_ref()?.best_count() {
            None => Some(0.0),
            // A learner chooses the start only where every solution is equally long.
            Some(_) if self.timeline().task().placed().is_some() => Some(1.0),
            Some(moves) => Some(score(self.fewest()?, moves)),
        }
    }

    /// Fixes an exercise's score. If no attempt solved it, the last one that has any moves is what is handed in.
    pub(crate) fn end_attempts(&mut self) {
        let Some(exercise) = self.exercise.as_mut().filter(|exercise| !exercise.reviewed) else { return };
        exercise.reviewed = true;
        let mut tries = self.history.branches()[..=self.history.current()].iter().map(|branch| &branch.timeline);
        let last = tries.rfind(|timeline| timeline.moves_made() > 0).unwrap_or(&self.history.now().timeline);
        exercise.counted.get_or_insert_with(|| Attempt::on(last));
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
        match self.setup_answer() {
            None => Some((self.timeline().setup(), 0)),
            Some(_) => self.is_open.then(|| (self.position(), self.timeline().moves_made())),
        }
    }

    /// Whether the answer for the current position waits for a search.
    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether `position` has a plan that a search gave, so that only a proof is left to look for.
    pub(crate) fn has_planned(&self, position: &P) -> bool {
        matches!(&self.answer, Some(Verdict::Solved(plan))
            if position == self.position() && self.knowledge.has_planned(self.timeline(), plan))
    }

    /// Whether a shorter way on is known than the rest of the exact solver's run that the cursor is in.
    pub(super) fn has_outdone_run(&self) -> bool {
        let (Some((method, run, step)), Some(Verdict::Solved(plan))) = (self.timeline().run(), &self.answer) else {
            return false;
        };
        method == P::Method::DEFAULT && plan.length() < run.length() - step
    }

    /// An answer never takes the place of a better one.
    pub fn learn(&mut self, position: P, moves_made: Count, answer: Answer<P>) {
        let known =
            self.answer.clone().filter(|known| position == *self.position() && matches!(known, Verdict::Solved(_)));
        if let Some(best) = better(known, Some(answer)) {
            self.knowledge.learn(position, moves_made, best);
        }
        self.refresh();
    }

    /// Asks again what was left undecided.
    pub fn reopen_questions(&mut self) {
        self.knowledge.forget_undecided();
        self.refresh();
    }

    pub fn play(&mut self, step: P::Move) -> Result<(), P::Illegal> {
        self.position().clone().play(step)?;
        // A solver's run is about to be cut, and its plan should outlive that.
        let is_in_run = !self.is_open && self.timeline().run().is_some();
        if let Some(answer @ Verdict::Solved(_)) = self.answer.clone().filter(|_| is_in_run) {
            self.knowledge.learn(self.position().clone(), self.timeline().moves_made(), answer);
        }
        self.edit_timeline().append(vec![step], Source::User);
        self.revise();
        Ok(())
    }

    pub fn seek(&mut self, step: Count) {
        self.history.now_mut().timeline.seek(step);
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
        self.has_moves() || self.timeline().unplaced.is_some()
    }

    /// Takes back every move, and lifts a piece that the user placed: in free play, only once there are no moves.
    pub fn restart(&mut self) {
        if self.has_moves() && self.exercise.is_none() {
            self.replay(self.timeline().setup().clone(), Vec::new());
        } else if self.can_restart() {
            self.replay(self.timeline().task().clone(), Vec::new());
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.timeline().length() > 0 || self.timeline().forgotten() > 0
    }

    /// Starts again from `setup`. Undo brings the old game back.
    pub fn arrange(&mut self, setup: P) {
        self.replace(Timeline::new(setup));
    }

    /// As [`Game::arrange`], with legal `moves` already played.
    pub fn replay(&mut self, setup: P, moves: Vec<P::Move>) {
        let task = self.timeline().task();
        let unplaced = is_placed_from(task, &setup).then(|| task.clone());
        let mut timeline = Timeline::new(setup);
        timeline.unplaced = unplaced;
        timeline.append(moves, Source::Program);
        self.replace(timeline);
    }

    /// Puts a program's legal `moves` in place of the whole timeline. The cursor stays, as far as they reach.
    pub(crate) fn rewrite(&mut self, moves: Vec<P::Move>) {
        let cursor = self.timeline().cursor();
        self.history.now_mut().timeline.seek(0);
        let timeline = self.edit_timeline();
        timeline.append(moves, Source::Program);
        timeline.seek(cursor);
        self.revise();
    }

    fn replace(&mut self, timeline: Timeline<P>) {
        let method = self.history.now().method.filter(|&chosen| timeline.setup().check_method(chosen).is_ok());
        self.history.replace(Branch::new(timeline, method));
        self.revise();
    }

    /// Takes `timeline` as the game so far, with nothing before it to undo.
    pub(super) fn resume(&mut self, timeline: Timeline<P>) {
        self.history = History::new(Branch::new(timeline, self.history.now().method));
        self.revise();
        if self.can_redo() {
            self.reviewed_end = self.timeline().length();
        }
    }

    /// The first move of a best way on.
    pub fn best_move(&self) -> Option<P::Move> {
        self.answer.clone()?.solution()?.move_at(0)
    }

    pub fn note_assistance(&mut self) {
        self.history.now_mut().timeline.assisted = true;
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.reviewed_end = 0;
        self.refresh();
    }

    fn refresh(&mut self) {
        let timeline = &self.history.now().timeline;
        if self.knowledge.setup != *timeline.setup() {
            self.knowledge = Knowledge::new(timeline.setup().clone());
        }
        // An exercise shows no count, and asks for no search that would settle an amended one.
        self.answer = self.knowledge.answer(timeline, self.exercise.is_none());
        self.is_open = match &self.answer {
            Some(Verdict::Solved(plan)) => !plan.is_proved() && self.knowledge.doubts(timeline, plan),
            answer => answer.is_none(),
        };
        if let Some(exercise) = &mut self.exercise {
            exercise.observe(timeline);
        }
    }
}
