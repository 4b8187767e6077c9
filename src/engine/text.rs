//! Text as people type it.

use super::{InputError, words};

/// Lower case, with full-width characters made plain and invisible ones removed. Line breaks are kept.
pub fn tidy(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let invisible = |c: &char| matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}');
    nfkc(text).chars().filter(|c| !invisible(c)).map(|c| c.to_ascii_lowercase()).collect()
}

/// The browser has the Unicode tables already, so the download need not carry them.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

#[cfg(not(all(target_arch = "wasm32", feature = "js")))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

#[cfg(all(target_arch = "wasm32", feature = "js"))]
fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

#[cfg(not(all(target_arch = "wasm32", feature = "js")))]
fn lower_case(text: &str) -> String {
    text.to_lowercase()
}

/// Whether `c` is something that people put between the items of a list.
pub fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (c.is_whitespace() || ",;、。()[]{}【】「」'\"`‘’“”".contains(c))
}

/// Whether `c` is part of a dash or an arrow that does not point left.
pub fn is_arrow(c: char) -> bool {
    matches!(c, '-' | '>' | '=' | '~' | '‐'..='―' | '−' | '→' | '↔' | '⇄' | '⇒' | '⟶' | '➔'..='➾')
}

/// The items of a list that [`tidy`] has cleaned.
pub fn items(tidied: &str) -> impl Iterator<Item = &str> {
    tidied.split(is_separator).filter(|item| !item.is_empty())
}

/// A whole number in tidied text, perhaps with its thousands set apart (`1,000`, `1 000`) or as a power (`10^15`, `1e6`).
/// A number too large for `u128` comes back as `u128::MAX`, so that it meets the caller's limit.
pub fn whole_number(tidied: &str) -> Option<u128> {
    let text = tidied.trim_matches(is_separator);
    let power = |base: u128, exponent: &str| Some(base.saturating_pow(digits(exponent.trim())?.min(200) as u32));
    if let Some((base, exponent)) = text.split_once('^') {
        return power(digits(base.trim())?, exponent);
    }
    if let Some((factor, exponent)) = text.split_once('e') {
        return Some(digits(factor)?.saturating_mul(power(10, exponent.trim_start_matches('+'))?));
    }
    let mut groups = text.split([',', ' ', '_', '\'']);
    let first = digits(groups.next()?)?;
    groups.try_fold(first, |number, group| {
        let thousands = digits(group).filter(|_| group.len() == 3)?;
        Some(number.saturating_mul(1000).saturating_add(thousands))
    })
}

/// A run of ASCII digits and nothing else, saturating at `u128::MAX`.
pub fn digits(text: &str) -> Option<u128> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u128::MAX))
}

/// The beginning of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    abridged(text, 24)
}

/// The first `longest` characters of `text`, with an ellipsis if there were more.
pub fn abridged(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The option `step` may go on after a point, with the lines of code that have run since that step.
pub(crate) fn step_and_lines(written: &str) -> (&str, Option<u128>) {
    match written.trim().split_once('.') {
        Some((step, lines)) if digits(lines).is_some() => (step, digits(lines)),
        _ => (written, None),
    }
}

/// A user's own words, trimmed.
pub(crate) fn limited(option: &str, written: &str, longest: usize) -> Result<String, InputError> {
    if abridged(written, longest) != written {
        return Err(InputError::limit(option, |lang| words::too_long(lang, longest)));
    }
    Ok(written.trim().to_owned())
}

/// A learner's name as it is compared: without regard to case, width or spacing.
pub(crate) fn folded_name(name: &str) -> String {
    lower_case(&tidy(name)).split_whitespace().collect()
}
