//! Input that was refused, and why.

use super::words;
use crate::i18n::{Lang, Phrase, Say};
use std::fmt;
use std::ops::Deref;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    /// The input cannot be read, or breaks a rule.
    Invalid,
    /// The input makes sense but is past a stated limit.
    Limit,
}

/// A refusal that names the option at fault. It is boxed, since every `?` would copy it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Refusal>);

impl Deref for InputError {
    type Target = Refusal;

    fn deref(&self) -> &Refusal {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub code: ErrorCode,
    pub option: String,
    /// The cause alone, to show beside a field that already has a label.
    pub cause: Phrase,
}

impl InputError {
    pub fn invalid<S: Into<String>>(option: &str, cause: impl Fn(Lang) -> S) -> Self {
        Self::new(ErrorCode::Invalid, option, Phrase::new(cause))
    }

    pub fn limit<S: Into<String>>(option: &str, cause: impl Fn(Lang) -> S) -> Self {
        Self::new(ErrorCode::Limit, option, Phrase::new(cause))
    }

    /// For an option that must be given and was not.
    pub fn missing(option: &str) -> Self {
        Self::invalid(option, words::missing)
    }

    /// The same refusal, of another option.
    pub fn about(self, option: &str) -> Self {
        Self::new(self.code, option, self.into_cause())
    }

    pub fn into_cause(self) -> Phrase {
        self.0.cause
    }

    pub(super) fn new(code: ErrorCode, option: &str, cause: Phrase) -> Self {
        InputError(Box::new(Refusal { code, option: super::text::excerpt(option), cause }))
    }
}

impl Say for InputError {
    fn say(&self, lang: Lang) -> String {
        words::in_option(lang, &self.option, self.cause.say(lang))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.say(Lang::En))
    }
}

impl std::error::Error for InputError {}
