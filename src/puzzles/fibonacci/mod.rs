//! Four ways to compute a Fibonacci number, step by step. Any step is computed on demand.
//!
//! ```
//! use algoplay::puzzles::fibonacci::{Method, Run};
//!
//! assert_eq!(Run { n: 30, method: Method::Recursive }.work(), 2_692_537);
//! assert_eq!(Run { n: 30, method: Method::Memo }.work(), 59);
//! ```

#[cfg(any(feature = "teaching", test))]
pub(crate) mod assignment;
mod calls;
#[cfg(any(feature = "ui", test))]
pub(crate) mod explore;
#[cfg(any(feature = "teaching", test))]
pub(crate) mod questions;
#[cfg(feature = "ui")]
pub(crate) mod view;

pub use calls::{Call, Phase};

use crate::engine::{Choice, Count, InputError, Options};
use crate::numbers::LARGEST_FIBONACCI;

/// Above this, only doubling is stepped through.
pub const LARGEST_STEPPED: u64 = 90;
const DEFAULT_N: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Recursive,
    Memo,
    Iterative,
    Doubling,
}

impl Choice for Method {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("recursive", Method::Recursive),
        ("memo", Method::Memo),
        ("iterative", Method::Iterative),
        ("doubling", Method::Doubling),
    ];
}

/// One method on its way to F(n).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub n: u64,
    pub method: Method,
}

impl Run {
    pub const OPTIONS: &[&str] = &["n", "method"];

    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        let n = options.number("n", 0..=LARGEST_FIBONACCI)?.unwrap_or(DEFAULT_N);
        Ok(Run { n, method: options.choice("method")? })
    }

    pub fn to_options(&self) -> Options {
        Options::default().with("n", self.n).with_choice("method", self.method)
    }

    /// The method that is stepped through.
    pub fn stepped(self) -> Method {
        if self.n > LARGEST_STEPPED { Method::Doubling } else { self.method }
    }

    /// The first call, for the two methods that recurse.
    pub fn root(self) -> Option<Call> {
        match self.stepped() {
            Method::Recursive => Some(Call::root(self.n as u8, false)),
            Method::Memo => Some(Call::root(self.n as u8, true)),
            _ => None,
        }
    }

    /// Calls for a method that recurses, and rounds for one that loops.
    pub fn work(self) -> Count {
        match (self.root(), self.stepped()) {
            (Some(root), _) => root.calls(),
            (_, Method::Iterative) => self.n.into(),
            _ => (u64::BITS - self.n.leading_zeros()).into(),
        }
    }

    /// A call takes two steps, in and out; a round takes one.
    pub fn steps(self) -> Count {
        self.work() * if self.root().is_some() { 2 } else { 1 }
    }

    /// For a method that loops: after `step` rounds it holds F(k) and F(k + 1) for this k.
    pub fn index_after(self, step: Count) -> u64 {
        let step = step.min(self.steps());
        if self.stepped() == Method::Doubling { self.n >> (self.steps() - step) } else { step as u64 }
    }
}
