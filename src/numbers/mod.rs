//! Exact Fibonacci numbers and binomials. Both explorers need both, so they live outside either.
//!
//! ```
//! use algoplay::numbers::{Residues, binomial, fibonacci};
//!
//! assert_eq!(fibonacci(100)?.to_string(), "354224848179261915075");
//! assert_eq!(binomial(52, 5)?.to_string(), "2598960");
//! assert_eq!(Residues::new(1000)?.binomial(52, 5), 960);
//! # Ok::<(), algoplay::engine::InputError>(())
//! ```

mod binomial;
mod fibonacci;
mod machine;
mod residues;

pub use binomial::{LAST_WHOLE_ROW, binomial, binomial_digits, huge_binomial, pascal_row};
pub use dashu_int::UBig;
pub use fibonacci::{LARGEST_FIBONACCI, fibonacci, fibonacci_digits};
pub use machine::MachineType;
pub use residues::{LARGEST_MODULUS, Residues};

use crate::engine::InputError;
use crate::i18n::grouped;
use serde::{Deserialize, Serialize};

/// The longest value that is computed. F(10^7) just fits.
pub const MOST_DIGITS: u64 = 2_100_000;

/// A number by its formula, whose size is known long before its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Formula {
    Fibonacci(u64),
    Binomial(u64, u64),
}

impl Formula {
    /// Exact for a Fibonacci number, and an estimate for a binomial.
    pub fn digits(self) -> u64 {
        match self {
            Formula::Fibonacci(n) => fibonacci_digits(n),
            Formula::Binomial(n, k) => binomial_digits(n, k),
        }
    }

    pub fn value(self) -> Result<UBig, InputError> {
        match self {
            Formula::Fibonacci(n) => fibonacci(n),
            Formula::Binomial(n, k) => binomial(n, k),
        }
    }

    /// The value in decimal if it has about `digits` digits or fewer, and otherwise the formula.
    pub fn brief(self, digits: u64) -> String {
        let value = (self.digits() <= digits).then(|| self.value().ok()).flatten();
        value.map_or_else(|| self.to_string(), |value| value.to_string())
    }
}

impl std::fmt::Display for Formula {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Formula::Fibonacci(n) => write!(formatter, "F({n})"),
            Formula::Binomial(n, k) => write!(formatter, "C({n}, {k})"),
        }
    }
}

fn at_most(name: &str, value: u64, most: u64) -> Result<(), InputError> {
    if value > most { Err(InputError::limit(name, |lang| too_large(lang, grouped(most)))) } else { Ok(()) }
}

crate::i18n::sentences! {
    too_large(most): "It may be {most} at most.", "最大为 {most}。", "最大為 {most}。";
    too_many_digits(most):
        "The value would have more than {most} digits, which is the limit.",
        "结果将超过 {most} 位数字的上限。",
        "結果將超過 {most} 位數字的上限。";
    no_modulus: "A modulus is 1 or more.", "模数至少为 1。", "模數至少為 1。";
}
