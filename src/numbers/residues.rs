//! A binomial modulo any number: factorials without the prime for each prime power (Granville), then the Chinese
//! remainder theorem.

use super::{at_most, no_modulus};
use crate::engine::InputError;

pub const LARGEST_MODULUS: u64 = 1_000_000;

/// The tables for one modulus. Making them takes time in proportion to it; a residue then takes time in log n.
pub struct Residues {
    modulus: u64,
    parts: Vec<PrimePower>,
}

impl Residues {
    pub fn new(modulus: u64) -> Result<Self, InputError> {
        at_most("mod", modulus, LARGEST_MODULUS)?;
        if modulus == 0 {
            return Err(InputError::invalid("mod", no_modulus));
        }
        let (mut parts, mut rest) = (Vec::new(), modulus);
        while let Some(prime) = (2..=rest).find(|&divisor| rest.is_multiple_of(divisor)) {
            let mut power = 1;
            while rest.is_multiple_of(prime) {
                (power, rest) = (power * prime, rest / prime);
            }
            parts.push(PrimePower::new(prime, power, modulus));
        }
        Ok(Residues { modulus, parts })
    }

    pub fn modulus(&self) -> u64 {
        self.modulus
    }

    /// C(n, k) modulo the modulus.
    pub fn binomial(&self, n: u64, k: u64) -> u64 {
        if k > n {
            return 0;
        }
        self.parts.iter().map(|part| part.binomial(n, k.min(n - k)) * part.weight).sum::<u64>() % self.modulus
    }
}

struct PrimePower {
    prime: u64,
    power: u64,
    /// 1 modulo this power, and 0 modulo the others.
    weight: u64,
    /// For each i below the power, the product of the numbers up to i that the prime does not divide.
    units: Vec<u32>,
}

impl PrimePower {
    fn new(prime: u64, power: u64, modulus: u64) -> Self {
        let multiply = |product: &mut u64, number: u64| {
            *product = if number.is_multiple_of(prime) { *product } else { *product * number % power };
            Some(*product as u32)
        };
        let others = modulus / power;
        PrimePower {
            prime,
            power,
            weight: others * inverse(others, power),
            units: (0..power).scan(1, multiply).collect(),
        }
    }

    fn binomial(&self, mut n: u64, mut k: u64) -> u64 {
        let (mut rest, mut above, mut below) = (n - k, 1, 1);
        // From there on, the factors of n! and of (n − k)! are the same.
        while (k > 0 || n != rest) && above != 0 {
            above = above * self.unit_factorial(n) % self.power;
            below = below * self.unit_factorial(k) * self.unit_factorial(rest) % self.power;
            (n, k, rest) = (n / self.prime, k / self.prime, rest / self.prime);
            // Each carry in adding k and n − k is one factor of the prime (Kummer).
            if n != k + rest {
                above = above * self.prime % self.power;
            }
        }
        above * inverse(below, self.power) % self.power
    }

    /// The product of the numbers up to n that the prime does not divide. A whole period multiplies to 1 or −1.
    fn unit_factorial(&self, n: u64) -> u64 {
        let (periods, part) = (n / self.power, u64::from(self.units[(n % self.power) as usize]));
        if periods % 2 == 1 && self.units[self.units.len() - 1] != 1 { self.power - part } else { part }
    }
}

/// By Euclid's algorithm, for a `value` coprime to `modulus`.
fn inverse(value: u64, modulus: u64) -> u64 {
    let (mut remainders, mut factors) = ([modulus as i32, (value % modulus) as i32], [0, 1]);
    while remainders[1] != 0 {
        let quotient = remainders[0] / remainders[1];
        remainders = [remainders[1], remainders[0] - quotient * remainders[1]];
        factors = [factors[1], factors[0] - quotient * factors[1]];
    }
    factors[0].rem_euclid(modulus as i32) as u64
}
