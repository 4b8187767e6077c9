//! "Check my program": printed output, replayed on the board.

use super::any_game::Facts;
use super::{Play, words};
use crate::engine::{Count, Options, text, transcript};
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::model::blocks::{ListStyle, Pasteboard, Span, buttons, note, waiting};
use crate::model::jobs::Job;
use crate::model::{Action, Block, Context, Control, Env, Panel, Style, Tone};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const MOST_SKIPPED_SHOWN: usize = 100;

#[derive(Default)]
pub struct Checker {
    pub printed: Rc<str>,
    /// What numbers count from, if the user said.
    pub base: Option<u8>,
    /// With the set-up that it is about. It is dropped once the board shows another.
    check: Option<(Options, Check)>,
}

enum Check {
    Reading(Job),
    Done(Report),
    Refused(Phrase),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    /// The legal moves.
    pub moves: usize,
    pub solved: bool,
    /// The line, the move's number, and what is wrong with it.
    pub illegal: Option<(usize, usize, Phrase)>,
    pub lines_read: usize,
    pub lines_skipped: usize,
    pub first_skipped: Vec<(usize, String)>,
    pub assumptions: Vec<Phrase>,
}

impl Report {
    /// The first few of the lines with these numbers.
    pub fn quote(printed: &str, numbers: &[usize]) -> Vec<(usize, String)> {
        let shown = &numbers[..numbers.len().min(MOST_SKIPPED_SHOWN)];
        let lines = (1..=shown.last().copied().unwrap_or(0)).zip(transcript::lines(printed));
        lines
            .filter(|(number, _)| shown.binary_search(number).is_ok())
            .map(|(number, line)| (number, text::abridged(line, 80)))
            .collect()
    }
}

impl Checker {
    pub fn cancel(&mut self) {
        self.check.take_if(|(_, check)| matches!(check, Check::Reading(_)));
    }
}

impl Play {
    pub(super) fn check(&mut self, printed: Result<Rc<str>, Phrase>, context: &mut Context) {
        self.interrupt();
        let check = match printed {
            Ok(printed) => {
                self.checker.printed = printed;
                let request = self.game.check_request(&self.checker.printed, self.checker.base);
                Check::Reading(context.start_job(request, false))
            }
            Err(why) => Check::Refused(why),
        };
        self.checker.check = Some((self.game.setup_options(), check));
    }

    pub(super) fn count_from(&mut self, base: Option<u8>, context: &mut Context) {
        self.checker.base = base;
        if self.checker.check.is_some() {
            self.check(Ok(self.checker.printed.clone()), context);
        }
    }

    pub(super) fn take_check(&mut self) {
        self.checker.check.take_if(|(setup, _)| *setup != self.game.setup_options());
        let Some((_, Check::Reading(job))) = &self.checker.check else { return };
        if job.has_ended() {
            let outcome = self.game.take_check(job.reply().as_deref());
            self.checker.check = Some((self.game.setup_options(), outcome.map_or_else(Check::Refused, Check::Done)));
            self.interrupt();
        }
    }

    pub(super) fn checker_blocks(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let base = |label: &str, base| Control::new(label, Action::CountFrom(base)).on(base == self.checker.base);
        let bases = vec![base(words::detect(lang), None), base("0", Some(0)), base("1", Some(1))];
        let outcome = match self.checker.check.as_ref().map(|(_, check)| check) {
            None => vec![Block::Verdict(String::new(), Tone::Plain), note(words::check_invitation(lang))],
            Some(Check::Reading(job)) => {
                vec![Block::Verdict(String::new(), Tone::Plain), Block::Row(waiting(Some(job.progress()), lang))]
            }
            Some(Check::Refused(why)) => vec![Block::Alert(why.say(lang))],
            Some(Check::Done(report)) => self.report_blocks(report, facts, lang),
        };
        vec![
            Block::Pasteboard(Pasteboard { text: self.checker.printed.clone(), example: self.game.printed_example() }),
            Block::Findings(outcome),
            Block::More(vec![Block::Segments(words::numbers_count_from(lang), bases)]),
        ]
    }

    fn report_blocks(&self, report: &Report, facts: &Facts, lang: Lang) -> Vec<Block> {
        let (verdict, tone) = self.verdict(report, facts.fewest, lang);
        let mut blocks = vec![
            Block::Verdict(verdict, tone),
            note(words::lines_read(lang, grouped(report.lines_read), grouped(report.lines_skipped))),
        ];
        blocks.extend(report.assumptions.iter().map(|assumption| note(assumption.say(lang))));
        if report.moves > 0 {
            let review = Control::new(words::see_review(lang), Action::ShowPanel(Some(Panel::Review)));
            blocks.push(buttons(vec![review.style(Style::Small)]));
        }
        if report.lines_skipped > 0 {
            let line = |(number, line): &(usize, String)| vec![Span::Quiet(format!("{number} ")), Span::text(line)];
            let mut lines = vec![Block::List(ListStyle::Output, report.first_skipped.iter().map(line).collect())];
            let unshown = report.lines_skipped - report.first_skipped.len();
            if unshown > 0 {
                lines.push(note(words::and_more(lang, grouped(unshown))));
            }
            blocks.push(Block::Section(words::skipped_lines(lang), lines));
        }
        blocks
    }

    fn verdict(&self, report: &Report, fewest: Option<Count>, lang: Lang) -> (String, Tone) {
        let moves = report.moves as Count;
        match (&report.illegal, fewest) {
            (Some((line, number, why)), _) => {
                (words::illegal_line(lang, grouped(line), grouped(number), why.say(lang)), Tone::Bad)
            }
            _ if moves == 0 => {
                let example = self.game.printed_example().lines().next().unwrap_or_default();
                (words::no_moves_found(lang, example), Tone::Bad)
            }
            (_, Some(fewest)) if !report.solved => {
                (words::legal_unsolved_of(lang, grouped(moves), grouped(fewest)), Tone::Bad)
            }
            _ if !report.solved => (words::legal_unsolved(lang, grouped(moves)), Tone::Bad),
            (_, Some(fewest)) if fewest < moves => {
                (words::legal_but_longer(lang, grouped(moves), grouped(moves - fewest), grouped(fewest)), Tone::Plain)
            }
            (_, Some(_)) => (words::legal_and_fewest(lang, grouped(moves)), Tone::Good),
            (_, None) => (words::solved_unproved(lang, grouped(moves)), Tone::Plain),
        }
    }
}
