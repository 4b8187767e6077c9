//! `binomial`, `binomialMod`, `pascalRow` and `fibonacci`. The wrapper has checked that the arguments are whole.

use algoplay::engine::InputError;
use algoplay::numbers::{self, Residues, UBig};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// A large modulus takes milliseconds to prepare, and callers tend to keep to one.
    static LAST_RESIDUES: RefCell<Option<Residues>> = const { RefCell::new(None) };
}

fn hex(value: &UBig) -> String {
    format!("{value:#x}")
}

#[wasm_bindgen]
pub fn binomial(n_hex: &str, k_hex: &str) -> Result<String, InputError> {
    let [n, k] = [n_hex, k_hex].map(|digits| UBig::from_str_radix(digits, 16).unwrap_or_default());
    Ok(hex(&numbers::huge_binomial(&n, &k)?))
}

#[wasm_bindgen]
pub fn binomial_mod(n: u64, k: u64, modulus: u64) -> Result<u32, InputError> {
    let last = LAST_RESIDUES.take().filter(|residues| residues.modulus() == modulus);
    let residues = last.map_or_else(|| Residues::new(modulus), Ok)?;
    let residue = residues.binomial(n, k) as u32;
    LAST_RESIDUES.set(Some(residues));
    Ok(residue)
}

#[wasm_bindgen]
pub fn pascal_row(n: u64) -> Result<Vec<String>, InputError> {
    Ok(numbers::pascal_row(n)?.iter().map(hex).collect())
}

#[wasm_bindgen]
pub fn fibonacci(n: u64) -> Result<String, InputError> {
    Ok(hex(&numbers::fibonacci(n)?))
}
