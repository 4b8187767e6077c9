//! Exact binomials, with no long division.

use super::{MOST_DIGITS, UBig, at_most, too_many_digits};
use crate::engine::InputError;
use crate::i18n::grouped;
use dashu_int::ops::BitTest;
use std::f64::consts::{LN_2, LN_10, TAU};

/// The last row that [`pascal_row`] lists.
pub const LAST_WHOLE_ROW: u64 = 10_000;

/// C(n, k), which is 0 when k > n.
pub fn binomial(n: u64, k: u64) -> Result<UBig, InputError> {
    let Some(rest) = n.checked_sub(k) else { return Ok(UBig::ZERO) };
    check_digits(binomial_digits(n, k))?;
    let k = k.min(rest) as usize;
    // n (n − 1) … (n − k + 1) ÷ k!. Any k numbers in a row hold as many multiples of a prime power as 1 to k do.
    let mut factors: Vec<u64> = (0..k as u64).map(|below| n - below).collect();
    let mut is_composite = vec![false; k + 1];
    for prime in 2..=k {
        if is_composite[prime] {
            continue;
        }
        is_composite.iter_mut().step_by(prime).for_each(|composite| *composite = true);
        for power in std::iter::successors(Some(prime), |power| power.checked_mul(prime).filter(|&next| next <= k)) {
            let multiples = factors[(n % power as u64) as usize..].iter_mut().step_by(power);
            multiples.take(k / power).for_each(|factor| *factor /= prime as u64);
        }
    }
    factors.retain(|&factor| factor > 1);
    Ok(product(0, factors.len(), &|index| factors[index].into()))
}

/// As [`binomial`], for an n of any size.
pub fn huge_binomial(n: &UBig, k: &UBig) -> Result<UBig, InputError> {
    if k > n {
        return Ok(UBig::ZERO);
    }
    let k = u64::try_from((n - k).min(k.clone())).unwrap_or(u64::MAX);
    if let Ok(n) = u64::try_from(n) {
        return binomial(n, k);
    }
    let dropped = n.bit_len() - 64;
    let ln_n = (u64::try_from(n >> dropped).unwrap_or(u64::MAX) as f64).ln() + dropped as f64 * LN_2;
    let ln_value = k as f64 * (ln_n - (k.max(1) as f64).ln() + 1.0);
    check_digits(if k > MOST_DIGITS { k } else { (ln_value / LN_10) as u64 })?;
    Ok(product(0, k as usize, &|below| n - below) / product(0, k as usize, &|index| (index + 1).into()))
}

/// Row `n` of Pascal's triangle.
pub fn pascal_row(n: u64) -> Result<Vec<UBig>, InputError> {
    at_most("n", n, LAST_WHOLE_ROW)?;
    let mut row = vec![UBig::ONE];
    for k in 1..=n as usize {
        let mirror = n as usize - k;
        row.push(if mirror < k { row[mirror].clone() } else { &row[k - 1] * (mirror + 1) / k });
    }
    Ok(row)
}

/// About how many decimal digits C(n, k) has, by Stirling's formula.
pub fn binomial_digits(n: u64, k: u64) -> u64 {
    let k = k.min(n.saturating_sub(k));
    if k == 0 {
        return 1;
    }
    let (n, k, rest) = (n as f64, k as f64, (n - k) as f64);
    let ln_value = k * (n / k).ln() - rest * (-k / n).ln_1p() + (n / (TAU * k * rest)).ln() / 2.0
        - (1.0 / k + 1.0 / rest - 1.0 / n) / 12.0;
    (ln_value / LN_10) as u64 + 1
}

fn check_digits(digits: u64) -> Result<(), InputError> {
    if digits > MOST_DIGITS {
        return Err(InputError::limit("n", |lang| too_many_digits(lang, grouped(MOST_DIGITS))));
    }
    Ok(())
}

/// Halves of about equal size are what fast multiplication needs.
fn product(first: usize, end: usize, factor: &dyn Fn(usize) -> UBig) -> UBig {
    match end - first {
        0 => UBig::ONE,
        1 => factor(first),
        count => product(first, first + count / 2, factor) * product(first + count / 2, end, factor),
    }
}
