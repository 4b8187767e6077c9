//! "Check my program": printed output, replayed on the board.

use super::any_game::{Facts, Outcome};
use super::{Play, words};
use crate::engine::transcript::{self, Unreadable};
use crate::engine::{Count, Options, text};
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
    /// With its message. When it is set, nothing was judged.
    pub unreadable: Option<(Unreadable, Phrase)>,
    /// The legal moves.
    pub moves: usize,
    pub solved: bool,
    /// The line, the move's number, and what is wrong with it.
    pub illegal: Option<(usize, usize, Phrase)>,
    pub around_fault: Vec<(usize, String)>,
    pub diagnosis: Option<Phrase>,
    /// The textbook methods whose moves these are.
    pub follows: Vec<usize>,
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
        match printed {
            Ok(printed) => {
                self.checker.printed = printed;
                self.read_again(None, context);
            }
            Err(why) => self.checker.check = Some((self.game.setup_options(), Check::Refused(why))),
        }
    }

    /// `reading` chooses between the two of an ambiguous text.
    pub(super) fn read_again(&mut self, reading: Option<u8>, context: &mut Context) {
        self.interrupt();
        let hints = [("base", self.checker.base), ("reading", reading)];
        let hints: Options = hints.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        let job = context.start_job(self.game.check_request(&self.checker.printed, &hints), false);
        self.checker.check = Some((self.game.setup_options(), Check::Reading(job)));
    }

    /// Arranges the set-up that the text was printed for, and checks it there.
    pub(super) fn switch_task(&mut self, options: &Options, context: &mut Context) {
        match self.game.open_setup(options) {
            Ok(_) => {
                self.report(Outcome::Arranged(None));
                self.read_again(None, context);
            }
            Err(error) => self.check(Err(error.cause), context),
        }
    }

    pub(super) fn count_from(&mut self, base: Option<u8>, context: &mut Context) {
        self.checker.base = base;
        if self.checker.check.is_some() {
            self.read_again(None, context);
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
        if let Some((why, message)) = &report.unreadable {
            return self.unreadable_blocks(why, message, lang);
        }
        let (verdict, tone) = self.verdict(report, facts.fewest, lang);
        let mut blocks = vec![Block::Verdict(verdict, tone)];
        if let Some((line, ..)) = report.illegal {
            blocks.push(quoted(&report.around_fault, Some(line)));
        }
        blocks.extend(report.diagnosis.as_ref().map(|diagnosis| Block::Paragraph(diagnosis.say(lang))));
        blocks.extend(self.followed(&report.follows, lang).map(Block::Paragraph));
        blocks.push(note(words::lines_read(lang, grouped(report.lines_read), grouped(report.lines_skipped))));
        blocks.extend(report.assumptions.iter().map(|assumption| note(assumption.say(lang))));
        if report.moves > 0 {
            let review = Control::new(words::see_review(lang), Action::ShowPanel(Some(Panel::Review)));
            blocks.push(buttons(vec![review.style(Style::Small)]));
        }
        if report.lines_skipped > 0 {
            let mut lines = vec![quoted(&report.first_skipped, None)];
            let unshown = report.lines_skipped - report.first_skipped.len();
            if unshown > 0 {
                lines.push(note(words::and_more(lang, grouped(unshown))));
            }
            blocks.push(Block::Section(words::skipped_lines(lang), lines));
        }
        blocks
    }

    fn unreadable_blocks(&self, why: &Unreadable, message: &Phrase, lang: Lang) -> Vec<Block> {
        let small = |label: String, action| buttons(vec![Control::new(label, action).style(Style::Small)]);
        let mut blocks = vec![Block::Verdict(message.say(lang), Tone::Plain)];
        match why {
            Unreadable::Ambiguous(readings) => {
                blocks = vec![Block::Verdict(words::which_reading(lang).into(), Tone::Plain)];
                for (reading, index) in readings.iter().zip(0..) {
                    blocks.push(Block::Paragraph(format!("{}. {}", index + 1, reading.say(lang))));
                    blocks.push(small(words::use_reading(lang, index + 1), Action::ChooseReading(index)));
                }
            }
            Unreadable::OtherTask(options) if !self.is_exercise() => {
                blocks.push(small(words::switch_task(lang).into(), Action::SwitchTask(options.clone())));
            }
            Unreadable::OtherTask(_) | Unreadable::NoMoves | Unreadable::SourceCode => {}
        }
        blocks
    }

    fn verdict(&self, report: &Report, fewest: Option<Count>, lang: Lang) -> (String, Tone) {
        let moves = report.moves as Count;
        match (&report.illegal, fewest) {
            (Some((line, number, why)), _) => {
                (words::illegal_line(lang, grouped(line), grouped(number), why.say(lang)), Tone::Bad)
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

/// Lines of the output with their numbers, one of them perhaps marked.
fn quoted(lines: &[(usize, String)], marked: Option<usize>) -> Block {
    let quote = |(number, line): &(usize, String)| {
        let text = if marked == Some(*number) { Span::Marked(line.clone()) } else { Span::text(line) };
        vec![Span::Quiet(format!("{number} ")), text]
    };
    Block::List(ListStyle::Output, lines.iter().map(quote).collect())
}
