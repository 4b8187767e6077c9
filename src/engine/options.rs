//! A puzzle's options as text: the same in an attribute, a link and `state`.

use super::{InputError, text, words};
use crate::i18n::grouped;
use std::ops::RangeInclusive;

/// Names and values, in the order they were set.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Options(Vec<(String, String)>);

/// An option with a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value with its name, the default first.
    const NAMED: &'static [(&'static str, Self)];
    /// Further names that are read, and never written.
    const ALIASES: &'static [(&'static str, Self)] = &[];
    const DEFAULT: Self = Self::NAMED[0].1;

    fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }
}

impl Choice for bool {
    const NAMED: &'static [(&'static str, bool)] = &[("false", false), ("true", true)];
}

impl Options {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some(entry) => entry.1 = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value.to_string());
        self
    }

    /// Sets a choice, or leaves it out when it is the default.
    pub fn with_choice<C: Choice>(self, name: &str, value: C) -> Self {
        if value == C::DEFAULT { self.without(name) } else { self.with(name, value.name()) }
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(known, _)| known != name);
        self
    }

    /// The value, unless it is absent or blank.
    pub fn given(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|written| !written.trim().is_empty())
    }

    /// These options, overridden by `others`.
    pub fn merged(self, others: &Options) -> Self {
        others.iter().fold(self, |options, (name, value)| options.with(name, value))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Each under the name `prefix.name`.
    pub(crate) fn nested(&self, prefix: &str) -> Options {
        self.iter().map(|(name, value)| (format!("{prefix}.{name}"), value)).collect()
    }

    /// Those that [`Options::nested`] put under `prefix`.
    pub(crate) fn within(&self, prefix: &str) -> Options {
        self.iter().filter_map(|(name, value)| Some((name.strip_prefix(prefix)?.strip_prefix('.')?, value))).collect()
    }

    /// Those that have one of these names.
    pub(crate) fn only(&self, names: &[&str]) -> Options {
        self.iter().filter(|(name, _)| names.contains(name)).collect()
    }

    /// The most characters that they take as a JSON object.
    pub(crate) fn json_length(&self) -> usize {
        let escaped = |letter: char| match letter {
            '"' | '\\' | '\n' | '\t' => 2,
            ..' ' => 6,
            // A course site may count bytes.
            _ => letter.len_utf8(),
        };
        let length = |text: &str| text.chars().map(escaped).sum::<usize>();
        1 + self.iter().map(|(name, value)| length(name) + length(value) + r#""":"","#.len()).sum::<usize>()
    }

    /// Refuses the first option that is in none of the `known` lists.
    pub fn allow_only(&self, known: &[&[&str]]) -> Result<(), InputError> {
        let known: Vec<&str> = known.concat();
        match self.iter().find(|(name, _)| !known.contains(name)) {
            Some((name, _)) => Err(InputError::invalid(name, |lang| words::unknown_option(lang, lang.list(&known)))),
            None => Ok(()),
        }
    }

    /// The chosen value, or the default when the option is absent or blank.
    pub fn choice<C: Choice>(&self, name: &str) -> Result<C, InputError> {
        if self.get(name).is_none() {
            return Ok(C::DEFAULT);
        }
        let known = [C::NAMED, C::ALIASES].concat();
        let names: Vec<&str> = known.iter().map(|(name, _)| *name).collect();
        Ok(known[self.index_among(name, &names)?].1)
    }

    /// Which of `names` the option is set to; the first when it is absent or blank.
    pub fn index_among(&self, name: &str, names: &[&str]) -> Result<usize, InputError> {
        let written = self.get(name).unwrap_or_default();
        let wanted = text::tidy(written).trim_matches(text::is_separator).replace([' ', '_'], "-");
        names.iter().position(|known| wanted.is_empty() || *known == wanted).ok_or_else(|| {
            InputError::invalid(name, |lang| words::not_one_of(lang, text::excerpt(written), lang.list(names)))
        })
    }

    /// A yes-or-no option. Bare, or set to its own name as HTML allows, it means yes.
    pub fn switch(&self, name: &str) -> Result<bool, InputError> {
        match self.get(name) {
            Some(value) if value.trim().is_empty() || value.eq_ignore_ascii_case(name) => Ok(true),
            _ => self.choice(name),
        }
    }

    /// A whole number, if the option is given. Below the range is invalid; above it is past a limit.
    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, InputError> {
        let Some(written) = self.given(name) else { return Ok(None) };
        let (least, most) = (*range.start(), *range.end());
        let cause = |lang| words::not_in_range(lang, text::excerpt(written), grouped(least), grouped(most));
        match text::whole_number(&text::tidy(written)) {
            Some(number) if number > most.into() => Err(InputError::limit(name, cause)),
            Some(number) if number >= least.into() => Ok(Some(number as u64)),
            _ => Err(InputError::invalid(name, cause)),
        }
    }
}

impl<N: AsRef<str>, V: ToString> FromIterator<(N, V)> for Options {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(entries: I) -> Self {
        entries.into_iter().fold(Options::default(), |options, (name, value)| options.with(name.as_ref(), value))
    }
}

impl<const N: usize> From<[(&str, &str); N]> for Options {
    fn from(entries: [(&str, &str); N]) -> Self {
        entries.into_iter().collect()
    }
}
