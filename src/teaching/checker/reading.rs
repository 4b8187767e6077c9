//! The worker's reading of printed output, and laying its moves on the board.

use super::words;
use crate::engine::transcript::{self, Examined, Printed, Unreadable, examine};
use crate::engine::work::Task;
use crate::engine::{Count, Options, Puzzle, TooLong, text};
use crate::i18n::Phrase;
use crate::model::jobs::{decode, encode};
use crate::model::play::{Play, Playable, method_index};
use serde::{Deserialize, Serialize};

const MOST_SKIPPED_SHOWN: usize = 100;

/// The report, with the start that the output was played from and its legal moves.
type Checked<P> = Result<(CheckedOutput, P, Vec<<P as Puzzle>::Move>), Phrase>;

#[derive(Serialize, Deserialize)]
pub struct CheckedOutput {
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

impl CheckedOutput {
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

pub fn work<P: Playable + Printed>(request: &[u8]) -> Option<Task<Vec<u8>>> {
    let (options, printed): (Options, String) = decode(request)?;
    Some(Task::new(async move { encode(&check::<P>(&options, &printed).await) }))
}

async fn check<P: Playable + Printed>(options: &Options, printed: &str) -> Checked<P> {
    let examined = examine::<P>(options, printed).await.map_err(|error| error.into_cause())?;
    let Examined { replay, unreadable, diagnosis, follows } = examined;
    let fault_line = replay.illegal.as_ref().map(|fault| fault.line);
    let around_fault: Vec<usize> = fault_line.map_or(0..0, |line| line.saturating_sub(2)..line + 2).collect();
    let report = CheckedOutput {
        unreadable,
        moves: replay.moves.len(),
        solved: replay.solved,
        illegal: replay.illegal.map(|fault| (fault.line, fault.move_number, fault.message)),
        around_fault: CheckedOutput::quote(printed, &around_fault),
        diagnosis,
        follows: follows.into_iter().map(method_index::<P>).collect(),
        lines_read: replay.lines_read,
        lines_skipped: replay.skipped.len(),
        first_skipped: CheckedOutput::quote(printed, &replay.skipped),
        assumptions: replay.assumptions,
    };
    Ok((report, replay.start, replay.moves))
}

/// Puts the program's legal moves on the board, in place of those that were there.
pub fn replay<P: Playable>(play: &mut Play, reply: Option<&[u8]>) -> Result<CheckedOutput, Phrase> {
    let stopped = || Phrase::new(words::could_not_check);
    let game = &mut play.session_mut::<P>().ok_or_else(stopped)?.game;
    let checked: Checked<P> = reply.and_then(decode).unwrap_or_else(|| Err(stopped()));
    let (outcome, start, moves) = match checked {
        Ok((.., moves)) if !game.has_room_for(moves.len() as Count) => return Err(Phrase::of(&TooLong)),
        Ok((report, start, moves)) => (Ok(report), Some(start).filter(|_| !moves.is_empty()), moves),
        Err(why) => (Err(why), None, Vec::new()),
    };
    if start.is_some() || game.has_moves() {
        game.replay(start.unwrap_or_else(|| game.timeline().setup().clone()), moves);
    }
    outcome
}
