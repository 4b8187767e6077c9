//! Each puzzle's challenges, easiest first.

/// A rung's fields, and then its `name`, `ask` and `found` as [`crate::i18n::sentences`] takes them.
macro_rules! rung {
    ({ $($field:ident: $value:expr),+ $(,)? } $($sentences:tt)+) => {{
        crate::i18n::sentences! { $($sentences)+ }
        super::Rung { $($field: $value,)+ name, ask, found }
    }};
}

mod fibonacci;
mod flags;
mod hanoi;
mod knight;
mod pascal;

use super::{Ladder, Rung, Win};
use crate::engine::{Count, Game, Options, Puzzle};
use crate::pages::{FIBONACCI, FLAGS, HANOI, KNIGHT, PASCAL};
use crate::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};

pub static LADDERS: [Ladder; 5] = [
    Ladder { topic: HANOI, win: win::<Hanoi>, rungs: hanoi::RUNGS },
    Ladder { topic: FLAGS, win: win::<Rope>, rungs: flags::RUNGS },
    Ladder { topic: KNIGHT, win: win::<Knight>, rungs: knight::RUNGS },
    Ladder { topic: PASCAL, win: |_| None, rungs: pascal::RUNGS },
    Ladder { topic: FIBONACCI, win: |_| None, rungs: fibonacci::RUNGS },
];

fn win<P: Puzzle>(options: &Options) -> Option<Win> {
    let game = Game::<P>::from_options(options).ok()?;
    let (progress, moves) = (game.progress(), game.timeline().moves_made());
    (progress.solved && !progress.assisted).then(|| Win { moves, is_fewest: game.fewest() == Some(moves) })
}

const fn any_win(moves: Count) -> Option<Win> {
    Some(Win { moves, is_fewest: false })
}

const fn best_win(moves: Count) -> Option<Win> {
    Some(Win { moves, is_fewest: true })
}
