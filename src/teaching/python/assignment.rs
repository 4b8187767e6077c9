//! What a puzzle supplies so that a student's `solve` can be called, and what it did can be judged.

use super::outcome::CallResult;
use crate::engine::Options;
use crate::i18n::{Lang, Phrase};
use crate::model::Board;

/// A move as two numbers whose meaning only its puzzle knows. For a number that is worked out, a call's arguments.
pub type Pair = [u16; 2];

/// An input is a set-up of the puzzle, as options.
pub trait Assignment: Sync {
    fn starter(&self) -> &'static str;

    /// What `solve` is to do.
    fn task(&self, lang: Lang) -> &'static str;

    /// How many parameters `solve` may have, in order of choice.
    fn parameters(&self) -> &'static [usize];

    /// Smallest first.
    fn tests(&self, parameters: usize) -> Vec<Options>;

    /// Whether the starter passes this input, or a program that does nothing.
    fn is_free(&self, _input: &Options) -> bool {
        false
    }

    /// The input that is most like `setup`.
    fn nearest(&self, setup: &Options, parameters: usize) -> Options;

    fn call(&self, input: &Options, parameters: usize) -> Call;

    /// An exception or an endless loop is not its concern, but an illegal move before one is.
    fn judge(&self, input: &Options, outcome: &CallResult) -> Judged;

    /// Shows on the puzzle's board what a program did.
    fn show(&self, board: &mut dyn Board, command: BoardCommand) -> Option<()>;

    /// Whether its steps are the program's own calls, and not its moves or writes.
    fn counts_calls(&self) -> bool {
        false
    }

    /// Why a program that has been right so far may have run out of steps, where that is no fault in its logic.
    fn slowness(&self) -> Option<Phrase> {
        None
    }
}

/// What a board is told, so that it shows what a program did.
#[derive(Clone, Copy)]
pub enum BoardCommand<'a> {
    Begin(&'a Options),
    /// The first `made` of these moves have been made. Unless they are `new`, they are those of the last command.
    Show {
        moves: &'a [Pair],
        made: usize,
        are_new: bool,
    },
    End,
}

pub struct Call {
    /// In Python, as they stand between the brackets.
    pub arguments: String,
    /// The calls and rounds of loops that it may take.
    pub budget: u32,
}

#[derive(Default)]
pub struct Judged {
    pub steps: Vec<Step>,
    pub fault: Option<ProgramFault>,
    /// The work that it did, beside what others need.
    pub tally: Option<Phrase>,
}

#[derive(Clone, Copy)]
pub struct Step {
    /// The index of the act that completed it.
    pub act: usize,
    /// `None` takes the last move back.
    pub made: Option<Pair>,
}

pub enum ProgramFault {
    /// The act with this index breaks a rule.
    Illegal(usize, Phrase),
    /// What it left or returned is wrong.
    Wrong(Phrase),
}

/// Every word of `length` of the ASCII `letters`, in their order.
pub fn words_of(letters: &str, length: usize) -> Vec<String> {
    let mut words = vec![String::new()];
    for _ in 0..length {
        words = words.iter().flat_map(|word| letters.chars().map(move |letter| format!("{word}{letter}"))).collect();
    }
    words
}
