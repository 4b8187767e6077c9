//! The one line that says what matters most just now.

use super::any_game::{Facts, Outlook, Sentence};
use super::{Feedback, Mode, Play, words};
use crate::i18n::{Say, grouped};
use crate::model::blocks::waiting;
use crate::model::screen::Status;
use crate::model::{Action, Block, Control, Env, Panel, Style, Tone};

fn offer(label: &'static str, action: Action) -> Block {
    Block::Button(Control::new(label, action).style(Style::Small))
}

impl Play {
    pub fn say(&self, sentence: Sentence, env: &Env) -> Option<String> {
        self.game.say(sentence, self.stage(env), env.lang)
    }

    pub(super) fn status(&self, facts: &Facts, env: &Env) -> Status {
        let lang = env.lang;
        if self.playback.is_playing() {
            let reason = self.playback.is_slow().then(|| self.reason_in_passing(facts, env)).flatten();
            let text = reason.unwrap_or_else(|| lang.paragraph(&[words::playing(lang), self.caveat(lang)]));
            return Status::new(text, Tone::Plain);
        }
        let is_quiet = matches!(self.feedback, Feedback::None) && self.pending.is_none();
        if let Some(remark) = self.debugger.remark(lang).filter(|_| is_quiet) {
            return Status::new(remark, Tone::Plain);
        }
        // A search finds its own dead ends, and is not told of them.
        if facts.is_searching && is_quiet && self.mode != Mode::Arranging {
            return Status::new(
                self.say(Sentence::LastMove, env).unwrap_or_else(|| self.invitation(env).text),
                Tone::Plain,
            );
        }
        match (&self.feedback, self.mode) {
            (_, Mode::GivingUp) => Status {
                offers: vec![offer(words::really_give_up(lang), Action::Finish(Panel::Review))],
                ..Status::new(words::giving_up(lang), Tone::Plain)
            },
            (Feedback::Notice(notice, tone), _) => Status::new(notice.say(lang), *tone),
            (&Feedback::Hint(hint), _) => self.hint_status(hint, env),
            (_, Mode::Arranging) if facts.can_start_here => {
                Status { offers: vec![offer(words::start_here(lang), Action::StartHere)], ..self.invitation(env) }
            }
            (_, Mode::Arranging) => self.setback(facts, env).unwrap_or_else(|| self.invitation(env)),
            _ if facts.is_solved && !facts.is_mid_method => self.result(facts, env),
            _ => self.setback(facts, env).unwrap_or_else(|| self.commentary(facts, env)),
        }
    }

    /// For playback that is slow enough to read.
    fn reason_in_passing(&self, facts: &Facts, env: &Env) -> Option<String> {
        match facts.method {
            0 => self.say(Sentence::Idea, env).filter(|_| !self.is_exercise()),
            _ => self.debugger.remark(env.lang).or_else(|| self.say(Sentence::LastMove, env)),
        }
    }

    fn invitation(&self, env: &Env) -> Status {
        if self.awaits_output() {
            return Status::new(words::awaits_output(env.lang), Tone::Plain);
        }
        Status::new(self.say(Sentence::Invitation, env).unwrap_or_default(), Tone::Plain)
    }

    fn commentary(&self, facts: &Facts, env: &Env) -> Status {
        let event = self.say(Sentence::LastMove, env).unwrap_or_else(|| self.invitation(env).text);
        let (judgement, tone) = self.judgement(facts, env).unwrap_or_default();
        Status::new(env.lang.paragraph(&[&event, &judgement]), tone)
    }

    fn judgement(&self, facts: &Facts, env: &Env) -> Option<(String, Tone)> {
        let lang = env.lang;
        if facts.is_solved {
            return Some((words::method_goes_on(lang).into(), Tone::Plain));
        }
        if facts.exercise.is_some_and(|standing| standing.is_final && !standing.has_solved) {
            return Some((words::answer_is_unsolved(lang).into(), Tone::Plain));
        }
        if facts.best_known.is_some() {
            return Some((words::not_proved(lang).into(), Tone::Plain));
        }
        let remaining = facts.remaining.filter(|_| !self.is_exercise() && !env.conceal)?;
        if let Some(sentence) = self.say(Sentence::StillSolvable, env) {
            return Some((sentence, Tone::Plain));
        }
        let Feedback::Moved { remaining_before: Some(before) } = self.feedback else { return None };
        self.coaching.then(|| match (remaining + 1).saturating_sub(before) {
            0 => (words::on_shortest_path(lang).into(), Tone::Good),
            lost => (words::off_shortest_path(lang, grouped(lost)), Tone::Plain),
        })
    }

    /// Praise is for moves that are known to be the user's own.
    fn result(&self, facts: &Facts, env: &Env) -> Status {
        let lang = env.lang;
        let moves = grouped(facts.moves_made);
        let is_own = facts.is_own();
        let is_tour = self.say(Sentence::StillSolvable, env).is_some();
        let result = match facts.fewest {
            _ if facts.moves_made == 0 => words::already_solved(lang).into(),
            _ if facts.forgotten > 0 => words::solved_from_later(lang, grouped(facts.forgotten)),
            _ if is_tour && is_own => words::you_completed(lang, moves),
            _ if is_tour => words::completed(lang, moves),
            Some(fewest) if fewest < facts.moves_made => words::solved_in_more(lang, moves, grouped(fewest)),
            Some(_) if is_own => words::solved_in_fewest(lang, moves),
            Some(_) => words::was_solved_in_fewest(lang, moves),
            None => words::solved_unproved(lang, moves),
        };
        let credit = match facts.solver_moves {
            0 => String::new(),
            all if all == facts.moves_made => words::solver_made_all(lang).into(),
            some => words::solver_made(lang, grouped(some)),
        };
        let score = self.game.score().filter(|_| !env.omits_score);
        let can_improve = self.mode == Mode::Attempting && score.is_some_and(|score| score < 1.0);
        let is_too_late = score.is_some_and(|score| score < 1.0) && facts.fewest == Some(facts.moves_made);
        let advice = match (can_improve, is_too_late) {
            (true, _) => words::review_ends_tries(lang),
            (false, true) => words::score_is_final(lang),
            (false, false) => "",
        };
        let score = score.map(words::percent);
        if let Some(warning) = score.as_ref().and_then(|score| env.record.unrecorded(lang, score)) {
            return Status::new(lang.paragraph(&[&result, &warning]), Tone::Bad);
        }
        let score = score.map(|score| words::your_score(lang, score)).unwrap_or_default();
        let tone = if is_own { Tone::Good } else { Tone::Plain };
        Status {
            offers: self.next_games(facts, env),
            ..Status::new(lang.paragraph(&[&result, &credit, &score, advice]), tone)
        }
    }

    /// A search in progress, or a verdict other than a solution.
    fn setback(&self, facts: &Facts, env: &Env) -> Option<Status> {
        let lang = env.lang;
        let is_asked = self.pending.is_some();
        let outlook = self.game.outlook(self.mode == Mode::Arranging);
        // Until the piece is placed, the thing to say is how to place it.
        let is_premature = facts.is_unplaced && !is_asked && outlook == Outlook::Searching;
        if !self.shows_answers() || is_premature {
            return None;
        }
        if let Some(job) = self.review_job().filter(|_| is_asked).or(self.search.as_ref()) {
            let offers = waiting(Some(job.progress()), lang);
            return Some(Status { offers, ..Status::new(words::searching(lang), Tone::Plain) });
        }
        match outlook {
            Outlook::Searching | Outlook::Solvable => None,
            // While a method can still step, that it will fail is an answer not yet reached.
            Outlook::Impossible(_) if env.conceal && facts.method != 0 && facts.method_has_steps => None,
            Outlook::Impossible(reason) => {
                Some(Status { offers: self.ways_back(facts, env), ..Status::new(reason.say(lang), Tone::Bad) })
            }
            Outlook::Undecided => Some(Status {
                offers: vec![offer(words::search_longer(lang), Action::SearchLonger)],
                ..Status::new(words::undecided(lang), Tone::Plain)
            }),
        }
    }

    fn ways_back(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let mut offers = Vec::new();
        let had_a_chance = facts.fewest.is_some() && facts.cursor > 0 && self.mode != Mode::Arranging;
        if had_a_chance && facts.watched_grid.is_none() && facts.retreats.is_none() {
            offers.push(offer(words::go_back(env.lang), Action::GoBack));
        }
        if had_a_chance && facts.method != 0 && facts.retreats.is_none() {
            offers.push(offer(words::rescue(env.lang), Action::Rescue));
        }
        offers
    }
}
