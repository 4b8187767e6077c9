//! The recursion's calls around the current one, and the moves that a call of each size takes.

use super::recursive;
use crate::engine::{Count, Puzzle};
use crate::i18n::grouped;
use crate::model::lines::{Frame, Moment};
use crate::model::play::Scene;
use crate::puzzles::hanoi::{Hanoi, Method};

/// Longer counts are written as powers.
const LARGEST_WRITTEN_OUT: u8 = 13;
/// From this width of the board, a fourth level can still be read.
const ROOM_FOR_FOUR: f64 = 580.0;

#[derive(PartialEq)]
pub struct CallTree {
    /// From the top down.
    pub levels: Vec<Level>,
}

#[derive(PartialEq)]
pub struct Level {
    pub discs: u8,
    /// `T(3) = 2·3 + 1 = 7`, once a call of this size has returned. Empty for a learner who makes the moves.
    pub recurrence: String,
    /// From left to right.
    pub calls: Vec<Call>,
}

#[derive(PartialEq)]
pub struct Call {
    pub from: String,
    via: String,
    pub to: String,
    /// The moment at which it is entered.
    begins: Count,
    pub phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Concealed,
    /// The learner has yet to work out its pegs.
    Unknown,
    Waiting,
    Running,
    Current,
    Returned,
}

impl CallTree {
    /// The calls that have yet to begin are in the phase `ahead`.
    pub fn of(scene: &Scene<Hanoi>, moment: &Moment, ahead: Phase) -> Option<CallTree> {
        if scene.method == Method::TowerFirst {
            return None;
        }
        let depth = if scene.stage.room[0] >= ROOM_FOR_FOUR { 4 } else { 3 };
        let (top, mut calls) = top_call(scene, moment, depth).map(|(discs, call)| (discs, vec![call]))?;
        let is_followed = ahead == Phase::Unknown;
        // The base case hangs below the single discs.
        let lowest = if top > depth { top - depth + 1 } else { u8::from(is_followed) };
        let mut levels = Vec::new();
        for discs in (lowest..=top).rev() {
            for call in &mut calls {
                call.phase = phase(call.begins, discs, moment).unwrap_or(ahead);
            }
            let below = calls.iter().filter(|_| discs > 0).flat_map(|call| call.children(discs)).collect();
            let is_known = moment.steps >= recursive::moves(discs);
            let recurrence = if is_followed { String::new() } else { recurrence(discs, is_known) };
            levels.push(Level { discs, recurrence, calls });
            calls = below;
        }
        (top > 0).then_some(CallTree { levels })
    }
}

/// A deep tree is shown `depth` levels at a time. In fast playback it stays at the top, where it does not flash.
fn top_call(scene: &Scene<Hanoi>, moment: &Moment, depth: u8) -> Option<(u8, Call)> {
    let discs = |frame: &Frame| frame.number("n").unwrap_or(0) as u8;
    let is_top = |frame: &&Frame| discs(frame) > 0 && discs(frame).is_multiple_of(depth) && scene.stage.rate < 30.0;
    let Some(frame) = moment.frames.iter().rfind(is_top).or(moment.frames.first()) else {
        return whole_call(scene, moment);
    };
    let [from, via, to] =
        ["source", "spare", "target"].map(|name| frame.value(name).map(ToString::to_string).unwrap_or_default());
    Some((discs(frame), Call { from, via, to, begins: frame.id, phase: Phase::Waiting }))
}

/// Before the first call and after it, when there is no frame to read it from.
fn whole_call(scene: &Scene<Hanoi>, moment: &Moment) -> Option<(u8, Call)> {
    let start = scene.run_start.filter(|start| !start.is_solved() || moment.steps > 0)?;
    let [from, via, to] = super::roles(&start).map(|peg| peg.to_string());
    Some((start.unsettled(), Call { from, via, to, begins: 1, phase: Phase::Waiting }))
}

impl Call {
    /// The first begins three lines into its caller, and the second two lines after the first has returned.
    fn children(&self, discs: u8) -> [Call; 2] {
        let call = |[from, via, to]: [&String; 3], begins| Call {
            from: from.clone(),
            via: via.clone(),
            to: to.clone(),
            begins,
            phase: Phase::Waiting,
        };
        let first = self.begins + 3;
        let second = first + recursive::lines(discs - 1) + 2;
        [call([&self.from, &self.to, &self.via], first), call([&self.via, &self.from, &self.to], second)]
    }
}

/// `None` until the call has begun.
fn phase(begins: Count, discs: u8, moment: &Moment) -> Option<Phase> {
    Some(match moment.index.checked_sub(begins)? {
        lines if lines >= recursive::lines(discs) => Phase::Returned,
        _ if moment.frames.last().is_some_and(|frame| frame.id == begins) => Phase::Current,
        _ => Phase::Running,
    })
}

fn recurrence(discs: u8, is_known: bool) -> String {
    let Some(smaller) = discs.checked_sub(1) else { return "T(0) = 0".into() };
    let (half, whole) = (grouped(recursive::moves(smaller)), grouped(recursive::moves(discs)));
    match discs {
        _ if !is_known => format!("T({discs}) = 2T({smaller}) + 1"),
        ..=LARGEST_WRITTEN_OUT => format!("T({discs}) = 2·{half} + 1 = {whole}"),
        _ => format!("T({discs}) = 2^{discs} − 1"),
    }
}
