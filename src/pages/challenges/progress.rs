//! The stars that each challenge has earned, and the try that is under way. Both stay on the device.

use super::{Challenge, Ladder, Win};
use crate::pages::storage::{Area, Storage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

pub const MOST_STARS: u8 = 3;
/// Each challenge's best score from 0 to 1, and its try, under its link.
const SCORES: &str = "challenges";
const TRIES: &str = "challenge tries";
const WORK: &str = "work challenge ";
/// Counts the times that this tab has cleared the progress, so that the games that it holds are left behind too.
const CLEARINGS: &str = "challenges cleared";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Try {
    /// From 0.
    pub round: u32,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    #[default]
    None,
    Hint,
    Shown,
}

impl Try {
    /// A hint costs one, though never the last.
    pub fn stars(self, score: f64) -> u8 {
        match (self.help, stars_for(score)) {
            (Help::Shown, _) | (_, 0) => 0,
            (Help::Hint, stars) => (stars - 1).max(1),
            (Help::None, stars) => stars,
        }
    }
}

fn stars_for(score: f64) -> u8 {
    let thirds = (score * f64::from(MOST_STARS) + 1e-9) as u8;
    thirds.clamp(u8::from(score > 0.0), MOST_STARS)
}

pub struct Progress(pub Rc<dyn Storage>);

/// The keys and values that have been cleared, which can be put back.
#[derive(Clone, PartialEq)]
pub struct Cleared(Vec<(String, Option<String>)>);

impl Progress {
    fn scores(&self) -> BTreeMap<String, f64> {
        self.0.load(Area::Device, SCORES)
    }

    fn tries(&self) -> BTreeMap<String, Try> {
        self.0.load(Area::Device, TRIES)
    }

    pub fn stars(&self, challenge: Challenge) -> u8 {
        self.scores().get(&challenge.link()).map_or(0, |&score| stars_for(score))
    }

    pub fn current_try(&self, challenge: Challenge) -> Try {
        self.tries().remove(&challenge.link()).unwrap_or_default()
    }

    /// The first that is not done and would teach something, or else the first that could be done better.
    pub fn next(&self, ladder: &'static Ladder, win: Option<Win>) -> Option<Challenge> {
        let mut open = ladder.challenges().filter(|&challenge| self.stars(challenge) == 0);
        let teaching = open.clone().find(|challenge| win.is_none_or(|win| !challenge.rung().is_known_after(win)));
        teaching
            .or_else(|| open.next())
            .or_else(|| ladder.challenges().find(|&challenge| self.stars(challenge) < MOST_STARS))
    }

    /// The best try counts.
    pub fn earn(&self, challenge: Challenge, stars: u8) {
        if stars > self.stars(challenge) {
            let mut scores = self.scores();
            scores.insert(challenge.link(), f64::from(stars) / f64::from(MOST_STARS));
            self.0.save(Area::Device, SCORES, &scores);
        }
    }

    pub fn help(&self, challenge: Challenge, current: Try, help: Help) -> Try {
        self.keep_try(challenge, Try { help: help.max(current.help), ..current })
    }

    pub fn try_again(&self, challenge: Challenge, current: Try) -> Try {
        self.0.write(Area::Device, &format!("work {}", challenge.work(current.round)), None);
        self.keep_try(challenge, Try { round: current.round.wrapping_add(1), help: Help::None })
    }

    fn keep_try(&self, challenge: Challenge, current: Try) -> Try {
        let mut tries = self.tries();
        tries.insert(challenge.link(), current);
        self.0.save(Area::Device, TRIES, &tries);
        current
    }

    /// What the tab keeps the game of a try under.
    pub fn game(&self, challenge: Challenge, round: u32) -> String {
        format!("{} {}", challenge.work(round), self.0.load::<u64>(Area::Tab, CLEARINGS))
    }

    fn keys(&self) -> Vec<String> {
        let is_ours = |key: &String| key == SCORES || key == TRIES || key.starts_with(WORK);
        self.0.keys(Area::Device).into_iter().filter(is_ours).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.keys().is_empty()
    }

    pub fn clear(&self) -> Cleared {
        let held = Cleared(self.keys().into_iter().map(|key| (key.clone(), self.0.read(Area::Device, &key))).collect());
        self.put_back(&Cleared(held.0.iter().map(|(key, _)| (key.clone(), None)).collect()));
        held
    }

    pub fn put_back(&self, cleared: &Cleared) {
        for (key, value) in &cleared.0 {
            self.0.write(Area::Device, key, value.as_deref());
        }
        self.0.save(Area::Tab, CLEARINGS, &self.0.load::<u64>(Area::Tab, CLEARINGS).wrapping_add(1));
    }
}
