//! The jobs that a game hands to the worker, and the worker's side of them.

use super::Playable;
use super::checker::Report;
use crate::engine::work::Task;
use crate::engine::{Budget, InputError, Options, Puzzle, Review, transcript};
use crate::i18n::Phrase;
use crate::model::jobs::{decode, encode};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<P: Puzzle> {
    Search(P, Budget),
    FindStart(P, Budget),
    Review(P, Vec<P::Move>),
    Check(Options, String),
}

/// The report on a program's output, with the start that it was played from and its legal moves.
pub type Checked<P> = Result<(Report, P, Vec<<P as Puzzle>::Move>), Phrase>;

pub fn work<P: Playable>(request: &[u8]) -> Option<Task<Vec<u8>>> {
    let request: Request<P> = decode(request)?;
    Some(Task::new(async move {
        match request {
            Request::Search(position, budget) => encode(&position.search(budget).await),
            Request::FindStart(setup, budget) => encode(&setup.find_start(budget).await),
            Request::Review(start, moves) => encode(&Review::of(&start, &moves).await),
            Request::Check(options, printed) => encode(&check::<P>(&options, &printed).await),
        }
    }))
}

async fn check<P: Puzzle>(options: &Options, printed: &str) -> Checked<P> {
    let cause = |error: InputError| error.cause;
    let replay = transcript::replay::<P>(options, printed).await.map_err(cause)?;
    replay.start.check_playable().map_err(cause)?;
    let report = Report {
        moves: replay.moves.len(),
        solved: replay.solved,
        illegal: replay.illegal.map(|fault| (fault.line, fault.move_number, fault.message)),
        lines_read: replay.lines_read,
        lines_skipped: replay.skipped.len(),
        first_skipped: Report::quote(printed, &replay.skipped),
        assumptions: replay.assumptions,
    };
    Ok((report, replay.start, replay.moves))
}
