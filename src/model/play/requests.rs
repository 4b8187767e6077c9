//! The jobs that a game hands to the worker, and the worker's side of them.

use super::Playable;
use super::session::method_index;
use crate::engine::knowledge::unproved;
use crate::engine::transcript::{Format, export, methods_followed};
use crate::engine::work::Task;
use crate::engine::{Answer, Budget, Puzzle, Review, Verdict};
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
    Export(P, Vec<P::Move>, Format),
}

/// A review, with the textbook methods whose moves these are.
pub type Reviewed = (Review, Vec<usize>);

pub fn work<P: Playable>(request: &[u8]) -> Option<Task<Vec<u8>>> {
    let request: Request<P> = decode(request)?;
    Some(Task::new(async move {
        match request {
            Request::Search { position, budget, has_planned } => search(&position, budget, has_planned).await,
            Request::FindStart(setup, budget) => encode(&setup.find_start(budget).await),
            Request::Review(start, moves) => encode(&review(&start, &moves).await),
            Request::Export(start, moves, format) => export(&start, &moves, format).into_bytes(),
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

async fn review<P: Playable>(start: &P, moves: &[P::Move]) -> Reviewed {
    let follows = methods_followed(start, moves).into_iter().map(method_index::<P>).collect();
    (Review::of(start, moves).await, follows)
}
