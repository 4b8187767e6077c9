//! What a session has to ask the solver, and what it makes of the answers.

use super::Session;
use crate::engine::knowledge::rest_of;
use crate::engine::{Budget, Plan, Verdict};
use crate::i18n::{Lang, Phrase};
use crate::model::jobs::{decode, encode};
use crate::model::play::any_game::{Outlook, Question};
use crate::model::play::requests::{Request, decode_plan};
use crate::model::play::{Idea, Playable, Stage, words};

impl<P: Playable> Session<P> {
    /// The best way on, or the rest of the method that is being followed.
    pub fn way_on(&self, stage: &Stage) -> Option<Plan<P>> {
        if !stage.is_followed {
            return self.game.answer()?.clone().solution();
        }
        let (_, run, begun) = self.run_here()?;
        Some(rest_of(run, self.game.timeline().cursor() - begun))
    }

    /// A plan that is only the best known has no reason to give.
    pub(super) fn idea(&self, stage: &Stage, lang: Lang) -> Option<Idea<P>> {
        P::idea(&self.way_on(stage).filter(|plan| plan.is_proved() && plan.length() > 0)?, stage, lang)
    }

    pub(super) fn known_outlook(&self, of_setup: bool) -> Outlook {
        if let Some((_, start)) = &self.start {
            return match start {
                None => Outlook::Searching,
                Some(Verdict::Solved(_)) => Outlook::Solvable,
                Some(Verdict::Impossible(())) => Outlook::Impossible(Phrase::new(words::no_start_works)),
                Some(Verdict::Undecided | Verdict::PastLimit) => Outlook::Undecided,
            };
        }
        match if of_setup { self.game.setup_answer() } else { self.game.answer().filter(|_| !self.game.is_open()) } {
            None => Outlook::Searching,
            Some(Verdict::Solved(_)) => Outlook::Solvable,
            Some(Verdict::Impossible(reason)) => Outlook::Impossible(Phrase::of(reason)),
            Some(Verdict::Undecided | Verdict::PastLimit) => Outlook::Undecided,
        }
    }

    pub(super) fn refresh_start(&mut self) {
        let position = self.game.position();
        if self.start.as_ref().is_none_or(|(setup, _)| setup != position) {
            self.start = position.placed().map(|placed| {
                let has_solution = matches!(placed.solve_at_once(), Some(Verdict::Solved(_)));
                (position.clone(), has_solution.then_some(Verdict::Solved(placed)))
            });
        }
    }

    pub(super) fn good_start(&self) -> Option<&P> {
        if let Some((_, Some(Verdict::Solved(placed)))) = &self.start { Some(placed) } else { None }
    }

    pub(super) fn next_question(&mut self, only_of_setup: bool, budget: Budget) -> Question {
        let open = match &self.start {
            Some((setup, None)) if self.game.exercise.is_none() || !only_of_setup => Some((setup, 0)),
            _ => self.game.question().filter(|&(_, moves_made)| moves_made == 0 || !only_of_setup),
        };
        let Some((position, moves_made)) = open else {
            self.asked = None;
            return Question::None;
        };
        if self.asked.as_ref().is_some_and(|(asked, _)| asked == position) {
            return Question::Same;
        }
        let request = match self.start {
            Some(_) => Request::FindStart(position.clone(), budget),
            None => {
                Request::Search { position: position.clone(), budget, has_planned: self.game.has_planned(position) }
            }
        };
        self.asked = Some((position.clone(), moves_made));
        Question::New(encode(&request))
    }

    pub(super) fn take_answer(&mut self, reply: Option<&[u8]>) {
        let Some((position, moves_made)) = self.asked.take() else { return };
        match &mut self.start {
            Some((setup, start)) if *setup == position => {
                *start = Some(reply.and_then(decode).unwrap_or(Verdict::Undecided));
            }
            _ => {
                let answer = reply.and_then(|reply| decode_plan(&position, reply)).unwrap_or(Verdict::Undecided);
                self.game.learn(position, moves_made, answer);
            }
        }
    }
}
