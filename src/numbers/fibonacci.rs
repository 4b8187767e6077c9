//! F(n) by doubling: one step for each binary digit of n.

use super::{UBig, at_most};
use crate::engine::InputError;

pub const LARGEST_FIBONACCI: u64 = 10_000_000;

/// Two squarings a step and one product in the last, where the textbook's doubling takes three products a step.
pub fn fibonacci(n: u64) -> Result<UBig, InputError> {
    at_most("n", n, LARGEST_FIBONACCI)?;
    if n < 2 {
        return Ok(n.into());
    }
    let two_with_sign = |value: UBig, k: u64| if k.is_multiple_of(2) { value + 2u8 } else { value - 2u8 };
    // F(k) and F(k − 1), where k is the leading digits of n.
    let (mut current, mut previous) = (UBig::ONE, UBig::ZERO);
    for shift in (1..n.ilog2()).rev() {
        let (square, previous_square) = (current.sqr(), previous.sqr());
        let above = two_with_sign((&square << 2) - &previous_square, n >> (shift + 1));
        let below = square + previous_square;
        let even = &above - &below;
        (current, previous) = if n >> shift & 1 == 1 { (above, even) } else { (even, below) };
    }
    Ok(if n.is_multiple_of(2) {
        (&current + (previous << 1)) * current
    } else {
        let twice = current << 1;
        two_with_sign((&twice + &previous) * (twice - previous), n / 2)
    })
}

/// The number of decimal digits of F(n), from Binet's formula. Exact up to [`LARGEST_FIBONACCI`].
pub fn fibonacci_digits(n: u64) -> u64 {
    const LOG_PHI: f64 = 0.208_987_640_249_978_73;
    const LOG_ROOT_FIVE: f64 = 0.349_485_002_168_009_4;
    (n as f64 * LOG_PHI - LOG_ROOT_FIVE) as u64 + 1
}
