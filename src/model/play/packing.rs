//! What a reload keeps of the play around a game. The game itself is in snapshot.rs.

use super::snapshot::SavedGame;
use super::{Mode, Play};
use crate::model::jobs::{decode, encode};
use crate::model::lines::Debugger;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    game: SavedGame,
    mode: Mode,
    coaching: bool,
    speed: Option<usize>,
    debugger: Debugger,
}

impl Play {
    pub(super) fn pack(&self, room: usize) -> Vec<u8> {
        let Some(game) = self.game.snapshot() else { return Vec::new() };
        let mut saved = SavedPlay {
            game,
            mode: self.mode,
            coaching: self.coaching,
            speed: self.playback.chosen_speed(),
            debugger: self.debugger.clone(),
        };
        loop {
            let snapshot = encode(&saved);
            if snapshot.len() < room || !saved.game.drop_a_branch() {
                return snapshot;
            }
        }
    }

    pub(super) fn unpack(&mut self, snapshot: &[u8]) -> Option<()> {
        let saved: SavedPlay = decode(snapshot)?;
        self.game.resume(&saved.game)?;
        self.mode = saved.mode;
        self.coaching = saved.coaching;
        self.debugger = saved.debugger;
        if let Some(speed) = saved.speed {
            self.playback.choose_speed(speed);
        }
        Some(())
    }
}
