//! The paste box, and what is said of its text.

use super::reading::CheckedOutput;
use super::{Check, CheckAction, Checker, words};
use crate::engine::Count;
use crate::engine::transcript::Unreadable;
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::model::blocks::{ListStyle, Span, buttons, note, waiting};
use crate::model::play::{self, Play};
use crate::model::{Action, Block, Control, Env, Panel, Style, Tone};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct Pasteboard {
    pub text: Rc<str>,
    pub example: &'static str,
}

impl Checker {
    pub(super) fn blocks(&self, play: &Play, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let base = |label: &str, base| Control::new(label, CheckAction::CountFrom(base).into()).on(base == self.base);
        let bases = vec![base(words::detect(lang), None), base("0", Some(0)), base("1", Some(1))];
        let input = (self.as_input)(play, lang).unwrap_or_default();
        let mut input = input.lines().map(|line| vec![Span::text(line)]).collect();
        // An exercise leads with its position. In free play the box comes first.
        let task = if play.awaits_output() { std::mem::take(&mut input) } else { Vec::new() };
        let outcome = match self.check.as_ref().map(|(_, check)| check) {
            None => vec![
                Block::Verdict(String::new(), Tone::Plain),
                note(if play.awaits_output() { words::run_it_on(lang) } else { words::check_invitation(lang) }),
                Block::List(ListStyle::Output, input),
            ],
            Some(Check::Reading(job)) => {
                vec![Block::Verdict(String::new(), Tone::Plain), Block::Row(waiting(Some(job.progress()), lang))]
            }
            Some(Check::Refused(why)) => vec![Block::Alert(why.say(lang))],
            Some(Check::Done(report)) => report_blocks(report, play, lang),
        };
        vec![
            Block::List(ListStyle::Output, task),
            Block::widget(Pasteboard { text: self.printed.clone(), example: self.example }),
            Block::Findings(outcome),
            Block::More(vec![Block::Segments(words::numbers_count_from(lang), bases)]),
        ]
    }
}

fn report_blocks(report: &CheckedOutput, play: &Play, lang: Lang) -> Vec<Block> {
    if let Some((why, message)) = &report.unreadable {
        return unreadable_blocks(why, message, play, lang);
    }
    // In an exercise, the fewest is told only to someone who has solved it.
    let fewest = play.game.facts().fewest.filter(|_| report.solved || play.shows_answers());
    let (verdict, tone) = verdict(report, fewest, lang);
    let mut blocks = vec![Block::Verdict(verdict, tone)];
    if let Some((line, ..)) = report.illegal {
        blocks.push(quoted(&report.around_fault, Some(line)));
    }
    blocks.extend(report.diagnosis.as_ref().map(|diagnosis| Block::Paragraph(diagnosis.say(lang))));
    blocks.extend(play.followed(&report.follows, lang).map(Block::Paragraph));
    blocks.push(note(words::lines_read(lang, grouped(report.lines_read), grouped(report.lines_skipped))));
    blocks.extend(report.assumptions.iter().map(|assumption| note(assumption.say(lang))));
    if report.moves > 0 && play.shows_answers() {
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

fn unreadable_blocks(why: &Unreadable, message: &Phrase, play: &Play, lang: Lang) -> Vec<Block> {
    let small = |label: String, action| buttons(vec![Control::new(label, action).style(Style::Small)]);
    let mut blocks = vec![Block::Verdict(message.say(lang), Tone::Plain)];
    match why {
        Unreadable::Ambiguous(readings) => {
            blocks = vec![Block::Verdict(words::which_reading(lang).into(), Tone::Plain)];
            for (reading, index) in readings.iter().zip(0..) {
                blocks.push(Block::Paragraph(format!("{}. {}", index + 1, reading.say(lang))));
                blocks.push(small(words::use_reading(lang, index + 1), CheckAction::ChooseReading(index).into()));
            }
        }
        Unreadable::OtherTask(options) if !play.is_exercise() => {
            blocks.push(small(words::switch_task(lang).into(), CheckAction::SwitchTask(options.clone()).into()));
        }
        Unreadable::OtherTask(_) | Unreadable::NoMoves | Unreadable::SourceCode => {}
    }
    blocks
}

fn verdict(report: &CheckedOutput, fewest: Option<Count>, lang: Lang) -> (String, Tone) {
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
        (_, None) => (play::words::solved_unproved(lang, grouped(moves)), Tone::Plain),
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
