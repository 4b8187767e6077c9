//! Playing steps against a clock. It knows only a cursor and a length, so puzzles and explorers share it.

use super::Count;

/// Steps a second. The fastest get through 64 discs in seconds, under any rule.
pub const SPEEDS: [f64; 19] =
    [0.5, 1.0, 2.0, 4.0, 8.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e7, 1e9, 1e12, 1e15, 1e19, 1e23, 1e27, 1e30];
/// Until the user picks a speed, a run takes the slowest one from here up that ends within `PATIENCE` seconds.
const EASY_SPEED: usize = 2;
const PATIENCE: f64 = 10.0;
/// The fastest at which each move can still be seen.
const BRISK_SPEED: usize = 4;

/// A press of one of the playback controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Toggle,
    Back,
    Forward,
    Seek(Count),
    Speed(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    playing: bool,
    speed: usize,
    speed_chosen: bool,
    /// Steps a second that the owner set, in place of one of [`SPEEDS`], until the user picks one.
    pace: Option<f64>,
    /// The fraction of a step that has built up.
    owed: f64,
}

fn speed_for(steps: Count) -> usize {
    let is_fast_enough = |&speed: &usize| steps as f64 <= SPEEDS[speed] * PATIENCE;
    (EASY_SPEED..SPEEDS.len()).find(is_fast_enough).unwrap_or(SPEEDS.len() - 1)
}

impl Default for Playback {
    fn default() -> Self {
        Playback { playing: false, speed: EASY_SPEED, speed_chosen: false, pace: None, owed: 0.0 }
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Playing, with time to read a sentence at each step.
    pub fn is_slow(&self) -> bool {
        self.playing && self.steps_per_second() <= SPEEDS[EASY_SPEED]
    }

    /// An index into [`SPEEDS`].
    pub fn speed(&self) -> usize {
        self.speed
    }

    /// The few that are offered for a run of `length` steps: to follow each step, to watch it whole, and the one in use.
    pub(crate) fn speeds(&self, length: Count) -> Vec<usize> {
        let whole = speed_for(length);
        let neighbour = if whole <= EASY_SPEED + 2 { whole + 1 } else { whole - 1 };
        let slowest = usize::from(whole > EASY_SPEED);
        let offered =
            [slowest, 1, EASY_SPEED, whole.min(BRISK_SPEED), (EASY_SPEED + whole) / 2, whole, neighbour, self.speed];
        (0..SPEEDS.len()).filter(|speed| offered.contains(speed)).collect()
    }

    pub fn steps_per_second(&self) -> f64 {
        self.pace.unwrap_or(SPEEDS[self.speed])
    }

    pub(crate) fn suggest_pace(&mut self, steps_per_second: f64) {
        self.pace = Some(steps_per_second).filter(|_| !self.speed_chosen);
    }

    pub(crate) fn has_own_pace(&self) -> bool {
        self.pace.is_some()
    }

    pub fn start(&mut self, steps_left: Count) {
        if !self.speed_chosen {
            self.speed = speed_for(steps_left);
        }
        self.playing = steps_left > 0;
        // The first step comes at once.
        self.owed = 1.0;
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// The speed, if the user picked it.
    pub(crate) fn chosen_speed(&self) -> Option<usize> {
        self.speed_chosen.then_some(self.speed)
    }

    pub(crate) fn choose_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.speed_chosen = true;
        self.pace = None;
    }

    /// Applies a control, and returns the new cursor. Play at the end starts over.
    pub fn apply(&mut self, control: Transport, cursor: Count, length: Count) -> Count {
        let was_playing = std::mem::take(&mut self.playing);
        match control {
            Transport::Toggle if was_playing => cursor,
            Transport::Toggle => {
                let from = if cursor < length { cursor } else { 0 };
                self.start(length - from);
                from
            }
            Transport::Back => cursor.saturating_sub(1),
            Transport::Forward => (cursor + 1).min(length),
            Transport::Seek(step) => step.min(length),
            Transport::Speed(speed) => {
                self.choose_speed(speed);
                self.playing = was_playing;
                cursor
            }
        }
    }

    /// The cursor `seconds` later. It pauses at the end.
    pub fn advance(&mut self, seconds: f64, cursor: Count, length: Count) -> Count {
        if !self.playing {
            return cursor;
        }
        self.owed += seconds * self.steps_per_second();
        let next = cursor.saturating_add(self.owed as Count).min(length);
        self.owed = self.owed.fract();
        self.playing = next < length;
        next
    }
}
