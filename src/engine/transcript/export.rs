//! Moves written out in forms that the readers take back.

use crate::engine::Puzzle;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Csv,
}

/// Legal `moves` from `start`, one to a line. Every value is a number, a peg or a square, so none needs quoting.
pub fn export<P: Puzzle>(start: &P, moves: &[P::Move], format: Format) -> String {
    let (mut position, mut text) = (start.clone(), String::new());
    for (index, &step) in moves.iter().enumerate() {
        let (names, values): (Vec<&str>, Vec<String>) = position.move_columns(step).into_iter().unzip();
        text += &match format {
            Format::Text => format!("{}. {}\n", index + 1, position.export_line(step)),
            Format::Csv if index == 0 => format!("move,{}\r\n1,{}\r\n", names.join(","), values.join(",")),
            Format::Csv => format!("{},{}\r\n", index + 1, values.join(",")),
        };
        if position.play(step).is_err() {
            break;
        }
    }
    text
}
