//! What a touch or a key on the pegs means.

use super::layout::Layout;
use super::{Edit, side_shown, stacks_shown, words};
use crate::i18n::Phrase;
use crate::model::Point;
use crate::model::play::{self, Gestures, Intent, Scene};
use crate::puzzles::hanoi::{Hanoi, Illegal, Move, Peg};

/// A peg, and the disc that would be lifted from it.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub(crate) peg: Peg,
    pub(crate) disc: Option<u8>,
    /// It is below the peg, in the small picture of the other side.
    pub(crate) is_in_strip: bool,
}

const STRIP: u16 = u16::MAX;

impl From<Spot> for play::Spot {
    fn from(spot: Spot) -> Self {
        play::Spot(spot.peg.0.into(), if spot.is_in_strip { STRIP } else { spot.disc.unwrap_or(0).into() })
    }
}

impl From<play::Spot> for Spot {
    fn from(play::Spot(peg, disc): play::Spot) -> Self {
        Spot { peg: Peg(peg as u8), disc: u8::try_from(disc).ok().filter(|&disc| disc > 0), is_in_strip: disc == STRIP }
    }
}

/// The discs that can be lifted from `peg`, from the top down.
fn liftable(scene: &Scene<Hanoi>, peg: Peg) -> Vec<u8> {
    let [stacks, _] = stacks_shown(scene);
    stacks.discs_on(peg).take(if scene.stage.arranging { usize::MAX } else { 1 }).collect()
}

impl Gestures for Hanoi {
    type Spot = Spot;

    fn spot_at(scene: &Scene<Hanoi>, point: Point) -> Option<Spot> {
        let layout = Layout::of(scene);
        let peg = layout.peg_at(point)?;
        if layout.strip.is_some_and(|strip| point[1] > strip.top) {
            return Some(Spot { peg, disc: None, is_in_strip: true });
        }
        let [stacks, _] = stacks_shown(scene);
        let distance = |&disc: &u8| (layout.rest(&stacks, disc, peg)[1] - point[1]).abs() as u32;
        Some(Spot { peg, disc: liftable(scene, peg).into_iter().min_by_key(distance), is_in_strip: false })
    }

    fn neighbour(scene: &Scene<Hanoi>, spot: Option<Spot>, [right, down]: [i32; 2]) -> Spot {
        let from = spot.map_or(0, |spot| spot.peg.0);
        let peg = Peg(from.saturating_add_signed(right as i8).min(scene.position.pegs() - 1));
        let discs = liftable(scene, peg);
        let depth = discs.iter().position(|&disc| spot.is_some_and(|spot| spot.disc == Some(disc)));
        let depth = depth.map_or(0, |depth| depth.saturating_add_signed(down as isize));
        Spot { peg, disc: discs.get(depth).or(discs.last()).copied(), is_in_strip: false }
    }

    fn can_lift(_: &Scene<Hanoi>, spot: Spot) -> bool {
        spot.disc.is_some()
    }

    fn tap(scene: &Scene<Hanoi>, spot: Spot) -> Intent<Hanoi> {
        match spot.disc {
            Some(_) => Intent::Lift,
            None if spot.is_in_strip && scene.stage.arranging => Intent::Edit(Edit::Show(side_shown(scene).other())),
            None if spot.is_in_strip => Intent::Refuse(Phrase::new(words::strip_is_goal)),
            None => Intent::Refuse(Phrase::of(&Illegal::EmptyPeg(spot.peg))),
        }
    }

    fn put(scene: &Scene<Hanoi>, from: Spot, to: Spot) -> Intent<Hanoi> {
        match from.disc.filter(|_| from.peg != to.peg) {
            None => Intent::Nothing,
            Some(disc) if scene.stage.arranging => Intent::Edit(Edit::Put(disc, to.peg)),
            Some(_) => Intent::Move(Move { from: from.peg, to: to.peg }),
        }
    }

    fn ends(&self, step: Move) -> [Spot; 2] {
        [step.from, step.to].map(|peg| Spot { peg, disc: self.stacks().top(step.from), is_in_strip: false })
    }
}
