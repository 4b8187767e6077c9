//! The flag rope: sort flags of two to four colours by swapping two at a time.
//!
//! ```
//! use algoplay::engine::{Options, Puzzle};
//! use algoplay::puzzles::flags::{Method, Rope};
//!
//! let rope = Rope::from_options(&Options::from([("flags", "rwbrbwwrbwbrbwrbrw")]))?;
//! assert_eq!(rope.swaps(Method::Optimal)?.len(), 6);
//! assert_eq!(rope.swaps(Method::OnePass)?.len(), 10);
//! # Ok::<(), algoplay::engine::InputError>(())
//! ```

#[cfg(any(feature = "teaching", test))]
pub(crate) mod assignment;
mod notation;
mod partition;
#[cfg(any(feature = "ui", test))]
pub(crate) mod play;
mod printed;
mod rules;
mod solver;
#[cfg(any(feature = "teaching", test))]
mod vary;
#[cfg(feature = "ui")]
pub(crate) mod view;
mod words;

pub use partition::Frame;
pub use rules::{Colour, Illegal, MOST_FLAGS, Rope, Rule, Swap};

use crate::engine::work::pause;
use crate::engine::{Answer, Choice, InputError, Options, Plan, Puzzle, Remaining, Verdict};
use crate::i18n::{Never, grouped};
use std::rc::Rc;

pub const MOST_FLAGS_ON_PAGE: usize = 200;
/// The most swaps of neighbours that are listed. A million flags could need 375 billion.
pub const MOST_LISTED_SWAPS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Optimal,
    OnePass,
    Dijkstra,
}

impl Choice for Method {
    const NAMED: &'static [(&'static str, Self)] =
        &[("optimal", Method::Optimal), ("one-pass", Method::OnePass), ("dijkstra", Method::Dijkstra)];
}

impl Rope {
    /// The swaps that `method` makes, in time linear in the flags and the swaps.
    pub fn swaps(&self, method: Method) -> Result<Vec<Swap>, InputError> {
        self.check_method(method)?;
        match (method, self.rule()) {
            (Method::Optimal, Rule::Any) => Ok(solver::mend_cycles(self)),
            (Method::Optimal, Rule::Adjacent) => match solver::inversions(self) {
                0..=MOST_LISTED_SWAPS => Ok(solver::insertion_sort(self)),
                needed => Err(InputError::limit("rule", |lang| {
                    words::too_many_swaps(lang, grouped(needed), grouped(MOST_LISTED_SWAPS))
                })),
            },
            _ => {
                let mut swaps = Vec::new();
                partition::run(self, method, |frame, round| swaps.extend(round.swap(frame)));
                Ok(swaps)
            }
        }
    }
}

impl Puzzle for Rope {
    const NAME: &'static str = "flags";
    const OPTIONS: &'static [&'static str] = &["flags", "order", "rule"];

    type Move = Swap;
    type Illegal = Illegal;
    type Reason = Never;
    type Method = Method;
    type Frame = Frame;

    fn from_options(options: &Options) -> Result<Self, InputError> {
        notation::read(options)
    }

    fn to_options(&self) -> Options {
        notation::write(self)
    }

    fn check_playable(&self) -> Result<(), InputError> {
        if self.flags().len() > MOST_FLAGS_ON_PAGE {
            return Err(InputError::limit("flags", |lang| words::too_many_flags(lang, MOST_FLAGS_ON_PAGE)));
        }
        Ok(())
    }

    fn position_text(&self) -> String {
        notation::letters(self.flags())
    }

    fn parse_moves(text: &str) -> Result<Vec<Swap>, InputError> {
        notation::swaps(text)
    }

    fn move_text(swap: Swap) -> String {
        format!("{}-{}", swap.left + 1, swap.right + 1)
    }

    fn move_columns(&self, swap: Swap) -> Vec<(&'static str, String)> {
        vec![("first", (swap.left + 1).to_string()), ("second", (swap.right + 1).to_string())]
    }

    fn play(&mut self, swap: Swap) -> Result<(), Illegal> {
        self.swap(swap)
    }

    fn is_solved(&self) -> bool {
        self.ranks().is_sorted()
    }

    fn solve_at_once(&self) -> Option<Answer<Self>> {
        Some(self.swaps(Method::Optimal).map_or(Verdict::PastLimit, |swaps| Verdict::Solved(self.record(swaps))))
    }

    fn check_method(&self, method: Method) -> Result<(), InputError> {
        if method != Method::Optimal && (self.order().len() != 3 || self.rule() != Rule::Any) {
            return Err(InputError::invalid("method", |lang| words::method_needs_three(lang, method.name())));
        }
        Ok(())
    }

    fn run_method(&self, method: Method) -> Option<Plan<Self>> {
        let applies = method != Method::Optimal && self.check_method(method).is_ok();
        applies.then(|| Rc::new(partition::Walkthrough::new(self, method)) as Plan<Self>)
    }

    async fn survey(&self, swaps: &[Swap]) -> Vec<Remaining> {
        let mut tally = solver::Tally::new(self);
        let mut remaining = vec![Remaining::Moves(tally.fewest().into())];
        for slice in swaps.chunks(2000) {
            for &swap in slice {
                tally.swap(swap);
                remaining.push(Remaining::Moves(tally.fewest().into()));
            }
            pause(remaining.len() as f32 / swaps.len() as f32).await;
        }
        remaining
    }
}
