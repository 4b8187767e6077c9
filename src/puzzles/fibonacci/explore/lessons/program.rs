//! A student's `solve(n)`, judged by the value that it returns.

use crate::engine::Options;
use crate::i18n::{Lang, Phrase};
use crate::model::Board;
use crate::model::calls::Calls;
use crate::numbers::Formula;
use crate::puzzles::fibonacci::Run;
use crate::puzzles::fibonacci::explore::Explorer;
use crate::teaching::python::values;
use crate::teaching::python::{Assignment, BoardCommand, Call, CallResult, Judged};

const LAST_OF_EVERY_N: u64 = 20;
/// The last two are too long for a `float`.
const LARGER: [u64; 4] = [30, 50, 90, 200];

pub struct Program;

fn input(n: u64) -> Options {
    Options::default().with("n", n)
}

fn n_of(input: &Options) -> u64 {
    Run::from_options(input).map_or(0, |run| run.n.min(values::LARGEST_WATCHED))
}

impl Assignment for Program {
    fn starter(&self) -> &'static str {
        "def solve(n):\n    return n\n"
    }

    fn task(&self, lang: Lang) -> &'static str {
        task(lang)
    }

    fn parameters(&self) -> &'static [usize] {
        &[1]
    }

    fn tests(&self, _: usize) -> Vec<Options> {
        (0..=LAST_OF_EVERY_N).chain(LARGER).map(input).collect()
    }

    fn is_free(&self, input: &Options) -> bool {
        // F(n) is n.
        matches!(n_of(input), 0 | 1 | 5)
    }

    fn nearest(&self, setup: &Options, _: usize) -> Options {
        input(n_of(setup))
    }

    fn call(&self, input: &Options, _: usize) -> Call {
        values::call(n_of(input).to_string())
    }

    fn judge(&self, input: &Options, outcome: &CallResult) -> Judged {
        values::judge(Formula::Fibonacci(n_of(input)), outcome)
    }

    fn show(&self, board: &mut dyn Board, command: BoardCommand) -> Option<()> {
        let explorer = board.as_mut::<Explorer>()?;
        match command {
            BoardCommand::Begin(input) => {
                explorer.stepper.playback.pause();
                explorer.start(Run { n: n_of(input), ..explorer.run });
            }
            BoardCommand::Show { moves, made, .. } => explorer.calls = Some(Calls { all: moves.to_vec(), made }),
            BoardCommand::End => explorer.calls = None,
        }
        Some(())
    }

    fn counts_calls(&self) -> bool {
        true
    }

    fn slowness(&self) -> Option<Phrase> {
        values::slowness()
    }
}

crate::i18n::sentences! {
    task:
        "solve(n) returns F(n), where F(0) is 0, F(1) is 1, and each later one is the sum of the two before it.",
        "solve(n) 返回 F(n)。F(0) 是 0，F(1) 是 1，之后每一项都是前两项之和。",
        "solve(n) 傳回 F(n)。F(0) 是 0，F(1) 是 1，之後每一項都是前兩項之和。";
}
