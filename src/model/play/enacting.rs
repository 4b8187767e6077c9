//! Showing the moves of a student's program. They go on the timeline, so they can be reviewed afterwards.

use super::Play;
use super::any_game::Travel;
use crate::engine::{Count, Options};
use crate::model::Board;
use crate::model::program::Cue;

impl Board for Play {
    fn setup(&self) -> Options {
        self.game.setup_options()
    }

    fn enact(&mut self, cue: Cue) {
        match cue {
            Cue::Begin(input) => {
                self.interrupt();
                self.game.begin_program(input);
            }
            Cue::Show { moves, made, are_new } => {
                if are_new {
                    self.game.lay_program(moves);
                }
                self.travel(Travel::Seek(made as Count));
            }
            Cue::End => {}
        }
        self.is_enacting = !matches!(cue, Cue::End);
    }

    fn is_enacting(&self) -> bool {
        self.is_enacting
    }
}
