//! The jobs that a game hands to the worker, and the worker's side of them.

use super::Playable;
use super::checker::Report;
use super::session::method_index;
use crate::engine::knowledge::unproved;
use crate::engine::transcript::{Examined, Format, examine, export, methods_followed};
use crate::engine::work::Task;
use crate::engine::{Answer, Budget, Options, Puzzle, Review, Verdict};
use crate::i18n::Phrase;
use crate::model::jobs::{decode, encode};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<P: Puzzle> {
    /// Past the limit of a proof it gives the best plan that is known, unless the game `has_planned` already.
    Search {
        position: P,
        budget: Budget,
        has_planned: bool,
    },
    FindStart(P, Budget),
    Review(P, Vec<P::Move>),
    Check(Options, String),
    Export(P, Vec<P::Move>, Format),
}

/// The report on a program's output, with the start that it was played from and its legal moves.
pub type Checked<P> = Result<(Report, P, Vec<<P as Puzzle>::Move>), Phrase>;

/// A review, with the textbook methods whose moves these are.
pub type Reviewed = (Review, Vec<usize>);

pub fn work<P: Playable>(request: &[u8]) -> Option<Task<Vec<u8>>> {
    let request: Request<P> = decode(request)?;
    Some(Task::new(async move {
        match request {
            Request::Search { position, budget, has_planned } => search(&position, budget, has_planned).await,
            Request::FindStart(setup, budget) => encode(&setup.find_start(budget).await),
            Request::Review(start, moves) => encode(&review(&start, &moves).await),
            Request::Check(options, printed) => encode(&check::<P>(&options, &printed).await),
            Request::Export(start, moves, format) => encode(&export(&start, &moves, format)),
        }
    }))
}

async fn search<P: Playable>(position: &P, budget: Budget, has_planned: bool) -> Vec<u8> {
    let verdict = match position.search(budget).await {
        Verdict::PastLimit if has_planned => Verdict::Undecided,
        Verdict::PastLimit => {
            position.without_proof().await.map_or(Verdict::Undecided, |moves| Verdict::Solved((moves, false)))
        }
        verdict => verdict.map(|moves| (moves, true)),
    };
    encode(&verdict.map(|(moves, is_proved)| (ByteBuf::from(position.pack(moves)), is_proved)))
}

pub fn decode_plan<P: Playable>(position: &P, reply: &[u8]) -> Option<Answer<P>> {
    let verdict: Verdict<(ByteBuf, bool), P::Reason> = decode(reply)?;
    Some(verdict.map(|(packed, is_proved)| {
        let plan = position.record(position.unpack(&packed).unwrap_or_default());
        if is_proved { plan } else { unproved(plan) }
    }))
}

async fn check<P: Playable>(options: &Options, printed: &str) -> Checked<P> {
    let examined = examine::<P>(options, printed).await.map_err(|error| error.cause)?;
    let Examined { replay, unreadable, diagnosis, follows } = examined;
    let fault_line = replay.illegal.as_ref().map(|fault| fault.line);
    let around_fault: Vec<usize> = fault_line.map_or(0..0, |line| line.saturating_sub(2)..line + 2).collect();
    let report = Report {
        unreadable,
        moves: replay.moves.len(),
        solved: replay.solved,
        illegal: replay.illegal.map(|fault| (fault.line, fault.move_number, fault.message)),
        around_fault: Report::quote(printed, &around_fault),
        diagnosis,
        follows: follows.into_iter().map(method_index::<P>).collect(),
        lines_read: replay.lines_read,
        lines_skipped: replay.skipped.len(),
        first_skipped: Report::quote(printed, &replay.skipped),
        assumptions: replay.assumptions,
    };
    Ok((report, replay.start, replay.moves))
}

async fn review<P: Playable>(start: &P, moves: &[P::Move]) -> Reviewed {
    let follows = methods_followed(start, moves).into_iter().map(method_index::<P>).collect();
    (Review::of(start, moves).await, follows)
}
