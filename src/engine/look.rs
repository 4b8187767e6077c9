//! The options that change how a puzzle is shown, and nothing about the puzzle.

use super::{Choice, InputError, Options, text, words};
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Choice for Theme {
    const NAMED: &'static [(&'static str, Self)] =
        &[("auto", Theme::Auto), ("light", Theme::Light), ("dark", Theme::Dark)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    #[default]
    Full,
    Basic,
    None,
}

impl Choice for Controls {
    const NAMED: &'static [(&'static str, Self)] =
        &[("full", Controls::Full), ("basic", Controls::Basic), ("none", Controls::None)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// `None` follows the page around it.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub controls: Controls,
}

impl Look {
    pub const OPTIONS: &[&str] = &["lang", "theme", "controls"];

    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        let lang = options.given("lang").map(|written| {
            let known = |lang: Lang| lang.list(Lang::ALL.map(Lang::tag));
            Lang::from_tag(text::tidy(written).trim_matches(text::is_separator)).ok_or_else(|| {
                InputError::invalid("lang", |lang| words::not_one_of(lang, text::excerpt(written), known(lang)))
            })
        });
        Ok(Look { lang: lang.transpose()?, theme: options.choice("theme")?, controls: options.choice("controls")? })
    }

    pub fn to_options(self) -> Options {
        let options: Options = self.lang.map(|lang| ("lang", lang.tag())).into_iter().collect();
        options.with_choice("theme", self.theme).with_choice("controls", self.controls)
    }
}
