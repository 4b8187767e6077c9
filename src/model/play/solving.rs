//! Questions for the solver, and the requests that wait for its answers.

use super::any_game::{Outlook, Question, Travel};
use super::{Feedback, Hint, Play, words};
use crate::engine::{Count, Transport};
use crate::i18n::{Lang, Phrase};
use crate::model::{Context, Tone};

#[derive(Clone, Copy, PartialEq)]
pub enum Pending {
    Hint(Hint),
    Solve,
    /// Lay the solution, and use this control on it.
    Step(Transport),
    /// Return to the last position that could be finished.
    GoBack,
    /// Go back, and have the exact solver finish.
    Rescue,
    /// Restart, and have the exact solver play.
    ShowBest,
}

/// Why a button would do nothing.
pub type Obstacle = fn(Lang) -> &'static str;

impl Play {
    pub(super) fn obstacle_to_hint(&self) -> Option<Obstacle> {
        let (facts, is_of_setup) = (self.game.facts(), self.hides_moves());
        let is_solved = if is_of_setup { facts.fewest == Some(0) } else { facts.is_solved };
        match self.game.outlook(is_of_setup) {
            _ if self.is_exercise() => Some(words::solve_it_first),
            _ if is_solved => Some(words::is_solved),
            Outlook::Searching | Outlook::Solvable => None,
            Outlook::Impossible(_) => Some(words::has_no_solution),
            Outlook::Undecided => Some(words::has_no_known_solution),
        }
    }

    /// A textbook method needs no answer from the solver, and cannot tell that it is done until it has looked.
    pub(super) fn obstacle_to_solving(&self) -> Option<Obstacle> {
        let facts = self.game.facts();
        if facts.method == 0 || facts.is_unplaced {
            self.obstacle_to_hint()
        } else if facts.method_has_steps || self.hides_moves() {
            None
        } else if facts.is_solved || facts.solver_moves > 0 {
            Some(words::method_has_ended)
        } else {
            Some(words::method_cannot_begin)
        }
    }

    pub(super) fn ask_for(&mut self, pending: Pending) {
        let is_allowed = match pending {
            Pending::Hint(_) => self.is_practice,
            Pending::GoBack => self.shows_answers(),
            _ => false,
        };
        if is_allowed || !self.is_exercise() {
            self.play_setup();
            // Solve goes on from the line that is shown.
            let debugger = self.debugger.clone();
            self.interrupt();
            self.debugger = debugger;
            self.reviewing.take_if(|reviewing| reviewing.was_cancelled());
            self.pending = Some(pending);
        }
    }

    pub(super) fn cancel(&mut self) {
        self.pending = None;
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.cancel();
        }
        if self.search.take().is_some() {
            self.game.learn(None);
        }
    }

    pub(super) fn search_longer(&mut self) {
        self.budget = self.budget.raised();
        self.game.reopen_questions();
    }

    /// Takes the replies that have come, does what can now be done, and asks what is still open.
    pub(super) fn follow_up(&mut self, context: &mut Context) {
        self.game.refresh();
        if let Some(search) = self.search.take_if(|search| search.has_ended()) {
            self.game.learn(search.reply().as_deref());
        }
        self.keep_reviewing(context);
        // One request may lead to another.
        while let Some(pending) = self.pending.filter(|&pending| !self.must_wait(pending)) {
            self.pending = None;
            self.fulfil(pending);
            self.game.refresh();
        }
        self.keep_reviewing(context);
        let is_unaided = !self.shows_answers() && self.pending.is_none();
        let only_of_setup = is_unaided || self.playback.is_playing() || self.shows_program;
        match self.game.question(only_of_setup, self.budget) {
            Question::None => self.search = None,
            Question::Same => {}
            Question::New(request) => self.search = Some(context.start_job(request, false)),
        }
    }

    fn must_wait(&self, pending: Pending) -> bool {
        let facts = self.game.facts();
        match pending {
            Pending::GoBack | Pending::Rescue => self.review_job().is_some(),
            Pending::ShowBest => false,
            Pending::Solve | Pending::Step(_) if facts.method != 0 && !facts.is_unplaced => false,
            Pending::Hint(_) | Pending::Solve | Pending::Step(_) => self.game.outlook(false) == Outlook::Searching,
        }
    }

    fn fulfil(&mut self, pending: Pending) {
        match pending {
            Pending::Hint(hint) if self.is_exercise() && !self.game.facts().is_solved => self.give_hint(hint),
            Pending::Hint(_) if self.obstacle_to_hint().is_some() => {}
            Pending::Hint(hint) => {
                self.game.note_assistance();
                self.give_hint(hint);
            }
            Pending::Solve | Pending::Step(_) => self.run_solver(pending),
            Pending::GoBack => {
                let moves = self.go_back();
                let facts = self.game.facts();
                // The method that took the wrong turn would take it again.
                let failed = (facts.is_in_run && facts.method != 0).then_some(facts.method);
                if failed.is_some() {
                    self.turn_method_off();
                }
                let notice = Phrase::new(|lang| {
                    let off = failed.map(|method| words::method_went_wrong(lang, self.game.method_name(method, lang)));
                    lang.paragraph(&[&words::went_back(lang, moves), &off.unwrap_or_default()])
                });
                self.feedback = Feedback::Notice(notice, Tone::Plain);
            }
            Pending::Rescue | Pending::ShowBest => {
                if pending == Pending::Rescue {
                    self.go_back();
                } else {
                    self.travel(Travel::Restart);
                }
                self.turn_method_off();
                self.pending = Some(Pending::Solve);
            }
        }
    }

    /// Keeps the position.
    fn turn_method_off(&mut self) {
        if self.game.set_method("").is_ok() {
            self.close_code();
        }
    }

    fn run_solver(&mut self, pending: Pending) {
        if self.obstacle_to_solving().is_some() {
            return;
        }
        let was_unplaced = self.game.facts().is_unplaced;
        let is_laid = self.game.queue_solution();
        let facts = self.game.facts();
        self.follow_code();
        match pending {
            // The piece is placed, and the search from there has yet to answer.
            _ if !is_laid && was_unplaced && !facts.is_unplaced => self.pending = Some(pending),
            _ if !is_laid => {}
            Pending::Step(control) => self.transport(control),
            _ => {
                let (cursor, length) = self.playbar_range();
                self.playback.start(length - cursor);
            }
        }
    }

    /// Gives the number of the move that it went back to.
    fn go_back(&mut self) -> Count {
        let remaining = self.review().map(|review| &review.remaining[..]).unwrap_or_default();
        let moves = remaining.iter().rposition(|remaining| remaining.moves().is_some()).unwrap_or(0) as Count;
        self.travel(Travel::Seek(self.game.step_of_move(moves)));
        moves
    }
}
