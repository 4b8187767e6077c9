//! One way to read the text, played as far as it is legal.

use super::selection::{Confidence, Selection};
use super::{Fault, Replay, lines, words};
use crate::engine::Puzzle;
use crate::i18n::{Lang, Phrase, Say, grouped};

pub struct Candidate<P: Puzzle> {
    pub start: P,
    pub position: P,
    pub moves: Vec<P::Move>,
    pub move_lines: Vec<u32>,
    pub fault: Option<Fault>,
    /// The lines that were understood, as far as it was played.
    pub lines: Vec<u32>,
    /// How many moves it found, legal or not.
    pub rows: usize,
    pub confidence: Confidence,
    pub weight: f32,
    pub trial: usize,
    /// The program may have made other moves too, which changed nothing that it printed.
    pub may_hide_moves: bool,
    pub assumptions: Vec<Phrase>,
}

impl<P: Puzzle> Candidate<P> {
    pub fn new(start: &P, rows: usize) -> Self {
        Candidate {
            start: start.clone(),
            position: start.clone(),
            moves: Vec::new(),
            move_lines: Vec::new(),
            fault: None,
            lines: Vec::new(),
            rows,
            confidence: Confidence::Plain,
            weight: 1.0,
            trial: 0,
            may_hide_moves: false,
            assumptions: Vec::new(),
        }
    }

    pub fn of(start: &P, selection: Selection) -> Self {
        let Selection { records, confidence, weight, trial } = selection;
        Candidate { confidence, weight, trial, ..Candidate::new(start, records.len()) }
    }

    /// Notes a line that was understood.
    pub fn read(&mut self, line: u32) {
        if self.lines.last() != Some(&line) {
            self.lines.push(line);
        }
    }

    /// Makes the move on `line`, or notes why it is none. False once there is a fault.
    pub fn play(&mut self, line: u32, step: Result<P::Move, Phrase>) -> bool {
        self.read(line);
        match step.and_then(|step| self.position.play(step).map(|()| step).map_err(|why| Phrase::of(&why))) {
            Ok(step) => {
                self.moves.push(step);
                self.move_lines.push(line);
            }
            Err(message) => {
                self.fault = Some(Fault { move_number: self.moves.len() + 1, line: line as usize, message })
            }
        }
        self.fault.is_none()
    }

    pub fn solves(&self) -> bool {
        self.fault.is_none() && self.position.is_solved()
    }

    /// More for a shape that repeats, for a long legal beginning, and for reaching the goal.
    pub fn evidence(&self) -> f32 {
        let legal = if self.solves() { 3 * self.moves.len() } else { self.moves.len() };
        (self.rows + legal) as f32 * self.weight
    }

    /// For a person who has to choose between two readings.
    pub fn describe(&self, lang: Lang) -> String {
        let first: Vec<String> = self.moves.iter().take(3).map(|&step| P::move_text(step)).collect();
        let (from, count) = (self.lines.first().copied().unwrap_or(1), grouped(self.moves.len()));
        let moves = format!("{}{}", first.join(", "), if self.moves.len() > first.len() { "…" } else { "." });
        let outcome = match &self.fault {
            Some(fault) => words::reading_fails(lang, from, fault.line),
            None if self.solves() => words::reading_solves(lang, from, moves, count),
            None => words::reading_stops(lang, from, moves, count),
        };
        let assumed = self.assumptions.first().map(|assumption| assumption.say(lang));
        lang.paragraph(&[&outcome, &assumed.unwrap_or_default()])
    }

    pub fn into_replay(self, printed: &str) -> Replay<P> {
        let mut understood = vec![false; lines(printed).count() + 1];
        for &line in &self.lines {
            understood[line as usize] = true;
        }
        let end = self.fault.as_ref().map_or(usize::MAX, |fault| fault.line);
        let has_text = |line: &str| line.contains(|c: char| !c.is_whitespace() && c != '\u{feff}');
        let skipped = (1..end).zip(lines(printed)).filter(|&(number, line)| !understood[number] && has_text(line));
        Replay {
            skipped: skipped.map(|(number, _)| number).collect(),
            lines_read: understood.iter().filter(|&&is_read| is_read).count(),
            solved: self.position.is_solved(),
            start: self.start,
            moves: self.moves,
            move_lines: self.move_lines,
            illegal: self.fault,
            assumptions: self.assumptions,
        }
    }
}

/// The steps between the whole positions that a program printed.
pub struct Steps<Move> {
    /// Each position's line, with what led to it from the one before.
    pub steps: Vec<(u32, Change<Move>)>,
    passed_over: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change<Move> {
    None,
    Move(Move),
    /// No one move makes the difference.
    Leap,
}

/// Makes a move of the puzzle from one that was read, or says why it is none.
type Judge<'a, P, Move> = dyn Fn(&P, Move) -> Result<<P as Puzzle>::Move, Phrase> + 'a;

impl<Move: Copy + PartialEq> Steps<Move> {
    pub fn new() -> Self {
        Steps { steps: Vec::new(), passed_over: 0 }
    }

    /// Whatever is printed before the start or the position after it, such as the goal, is passed over.
    pub fn push(&mut self, line: u32, change: Change<Move>) -> bool {
        let is_taken =
            self.steps.len() <= super::lexer::MOST_LINES && !(self.steps.is_empty() && change == Change::Leap);
        self.steps.extend(is_taken.then_some((line, change)));
        self.passed_over += usize::from(!is_taken);
        is_taken
    }

    /// `None` unless neighbours mostly differ by one move. Otherwise they are not every step, and show no moves.
    pub fn play<P: Puzzle>(&self, start: &P, judge: &Judge<P, Move>) -> Option<Candidate<P>> {
        let leaps = self.steps.iter().filter(|(_, change)| *change == Change::Leap).count();
        let moves = self.steps.iter().filter(|(_, change)| matches!(change, Change::Move(_))).count();
        let mut candidate = Candidate::new(start, moves + leaps);
        candidate.assumptions.push(Phrase::new(words::read_as_positions));
        for &(line, change) in &self.steps {
            let step = match change {
                Change::None => {
                    candidate.read(line);
                    continue;
                }
                // A summary may show the start again.
                Change::Leap if candidate.solves() => break,
                Change::Leap => Err(Phrase::new(words::not_one_move)),
                Change::Move(step) => judge(&candidate.position, step),
            };
            if !candidate.play(line, step) {
                break;
            }
        }
        // A run from some other start is passed over until it happens to come near this one.
        (moves > leaps + self.passed_over / 2 || (moves > 0 && candidate.solves())).then_some(candidate)
    }
}
