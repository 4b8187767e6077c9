//! The recursion's calls around the current one, and the moves that a call of each size takes.

use super::{recursive, words};
use crate::engine::{Count, Puzzle};
use crate::i18n::grouped;
use crate::model::Env;
use crate::model::lines::{Frame, Moment};
use crate::model::play::Scene;
use crate::puzzles::hanoi::{Hanoi, Method};

/// Longer counts are written as powers.
const LARGEST_WRITTEN_OUT: u8 = 13;

#[derive(PartialEq)]
pub struct CallTree {
    pub label: &'static str,
    /// From the top down.
    pub levels: Vec<Level>,
}

#[derive(PartialEq)]
pub struct Level {
    pub discs: u8,
    /// `T(3) = 2·3 + 1 = 7`, once a call of this size has returned.
    pub recurrence: String,
    /// From left to right. Calls that carry no disc are left out of the tree.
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
    Waiting,
    Running,
    Current,
    Returned,
}

impl CallTree {
    pub fn of(scene: &Scene<Hanoi>, moment: &Moment, env: &Env) -> Option<CallTree> {
        if scene.method == Method::TowerFirst {
            return None;
        }
        let depth = if env.has_room_below { 4 } else { 3 };
        let (top, mut calls) = top_call(scene, moment, depth).map(|(discs, call)| (discs, vec![call]))?;
        let mut levels = Vec::new();
        for discs in (top.saturating_sub(depth) + 1..=top).rev() {
            for call in &mut calls {
                call.phase = phase(call.begins, discs, moment, env.conceal);
            }
            let below = calls.iter().flat_map(|call| call.children(discs)).collect();
            let is_known = moment.steps >= recursive::moves(discs);
            levels.push(Level { discs, recurrence: recurrence(discs, is_known), calls });
            calls = below;
        }
        (!levels.is_empty()).then_some(CallTree { label: words::call_tree(env.lang), levels })
    }
}

/// A deep tree is shown `depth` levels at a time. In fast playback it stays at the top, where it does not flash.
fn top_call(scene: &Scene<Hanoi>, moment: &Moment, depth: u8) -> Option<(u8, Call)> {
    let discs = |frame: &Frame| frame.number("n").unwrap_or(0) as u8;
    let is_top = |frame: &&Frame| discs(frame) > 0 && discs(frame).is_multiple_of(depth) && scene.stage.rate < 30.0;
    let Some(frame) = moment.frames.iter().rfind(is_top).or(moment.frames.first()) else {
        return whole_call(scene, moment);
    };
    let [from, via, to] = ["a", "b", "c"].map(|name| frame.value(name).map(ToString::to_string).unwrap_or_default());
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

fn phase(begins: Count, discs: u8, moment: &Moment, conceal: bool) -> Phase {
    let current = moment.frames.iter().rfind(|frame| frame.number("n") != Some(0));
    match moment.index {
        index if index < begins && conceal => Phase::Concealed,
        index if index < begins => Phase::Waiting,
        index if index >= begins + recursive::lines(discs) => Phase::Returned,
        _ if current.is_some_and(|frame| frame.id == begins) => Phase::Current,
        _ => Phase::Running,
    }
}

fn recurrence(discs: u8, is_known: bool) -> String {
    let (half, whole) = (grouped(recursive::moves(discs - 1)), grouped(recursive::moves(discs)));
    match discs {
        _ if !is_known => format!("T({discs}) = 2T({}) + 1", discs - 1),
        ..=LARGEST_WRITTEN_OUT => format!("T({discs}) = 2·{half} + 1 = {whole}"),
        _ => format!("T({discs}) = 2^{discs} − 1"),
    }
}
