//! A simple way to read output a line at a time, for puzzles outside this crate. Ours read the whole text by its shapes.

mod pairs;
mod tokens;

pub use pairs::number_pairs;
pub use tokens::{Line, Token};

use super::{Fault, MOST_MOVES, Reader, Replay, lines, too_many_moves};
use crate::engine::work::pause;
use crate::engine::{InputError, Options, Puzzle, text, words};
use crate::i18n::Phrase;

pub struct Reading<P: Puzzle> {
    pub start: P,
    /// Each move with its line; or what was meant as a move, with the reason that it cannot be one.
    pub entries: Vec<(usize, Result<P::Move, Phrase>)>,
    /// Lines that were understood though they hold no move, such as the knight's first square.
    pub also_read: Vec<usize>,
    /// Whatever was assumed, to be told to the user.
    pub assumptions: Vec<Phrase>,
}

impl<P: Puzzle> Reading<P> {
    pub fn new(start: P) -> Self {
        Reading { start, entries: Vec::new(), also_read: Vec::new(), assumptions: Vec::new() }
    }

    /// What `numbers` count from: `given`, else 0 if a 0 is among them, else 1.
    pub fn choose_base(&mut self, given: Option<u64>, mut numbers: impl Iterator<Item = u64>) -> u64 {
        let base = given.unwrap_or_else(|| u64::from(!numbers.any(|number| number == 0)));
        self.assumptions.push(Phrase::new(|lang| words::counted_from(lang, base)));
        base
    }
}

pub(super) async fn replay<P: Puzzle>(
    options: &Options,
    printed: &str,
    base: Option<u64>,
) -> Result<Replay<P>, InputError> {
    let alone = lines(printed).filter(|line| !line.trim().is_empty()).nth(1).is_none();
    let (mut reader, mut with_text, mut done) = (P::Reader::default(), Vec::new(), 0);
    for (index, line) in lines(printed).enumerate() {
        done += line.len();
        let tidied = text::tidy(line);
        if !tidied.trim().is_empty() {
            with_text.push(index + 1);
            reader.take(&Line::new(index + 1, &tidied, alone));
        }
        if index % 1000 == 999 {
            pause(done as f32 / printed.len() as f32).await;
        }
    }
    let reading = reader.finish(options, base)?;
    if reading.entries.len() > MOST_MOVES {
        return Err(too_many_moves());
    }
    Ok(play_through(reading, with_text))
}

fn play_through<P: Puzzle>(reading: Reading<P>, with_text: Vec<usize>) -> Replay<P> {
    let Reading { start, entries, also_read, assumptions } = reading;
    let mut understood = vec![false; with_text.last().map_or(0, |last| last + 1)];
    for line in entries.iter().map(|(line, _)| *line).chain(also_read) {
        understood[line] = true;
    }
    let (mut position, mut moves, mut illegal) = (start.clone(), Vec::new(), None);
    for (line, entry) in entries {
        match entry.and_then(|step| position.play(step).map(|()| step).map_err(|why| Phrase::of(&why))) {
            Ok(step) => moves.push(step),
            Err(message) => {
                illegal = Some(Fault { move_number: moves.len() + 1, line, message });
                break;
            }
        }
    }
    let last_line = illegal.as_ref().map_or(usize::MAX, |fault| fault.line);
    let lines_read = understood.iter().filter(|&&read| read).count();
    let skipped = with_text.into_iter().filter(|&line| !understood[line] && line < last_line).collect();
    Replay { start, moves, solved: position.is_solved(), illegal, lines_read, skipped, assumptions }
}
