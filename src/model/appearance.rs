//! The options that every element has, which change how it is shown and nothing about the puzzle.

use super::Panel;
use crate::engine::text::limited;
use crate::engine::{Choice, InputError, Look, Options, TITLE_LENGTH};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appearance {
    pub look: Look,
    pub present: bool,
    pub conceal: bool,
    pub title: String,
    pub code: Language,
}

impl Appearance {
    pub const OPTIONS: &[&str] = &["lang", "theme", "controls", "present", "conceal", "title", "code"];

    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        Ok(Appearance {
            look: Look::from_options(options)?,
            present: options.switch("present")?,
            conceal: options.switch("conceal")?,
            title: limited("title", options.get("title").unwrap_or_default(), TITLE_LENGTH)?,
            code: options.choice("code")?,
        })
    }

    /// From those of the options that can be read, so that even a refusal is in the language that was asked for.
    pub fn salvaged(options: &Options) -> Self {
        let mut readable = options.clone();
        loop {
            match Appearance::from_options(&readable) {
                Ok(appearance) => return appearance,
                Err(error) => readable = readable.without(&error.option),
            }
        }
    }

    pub fn to_options(&self) -> Options {
        let options = self.look.to_options().with_choice("present", self.present).with_choice("conceal", self.conceal);
        let options = options.with_choice("code", self.code);
        if self.title.is_empty() { options } else { options.with("title", &self.title) }
    }
}

/// The option `code`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    Java,
    C,
}

impl Choice for Language {
    const NAMED: &'static [(&'static str, Self)] =
        &[("python", Language::Python), ("java", Language::Java), ("c", Language::C)];
}

impl Language {
    pub fn file_name(self) -> &'static str {
        match self {
            Language::Python => "main.py",
            Language::Java => "Main.java",
            Language::C => "main.c",
        }
    }
}

/// The option `panel`.
pub fn panel_among(options: &Options, panels: &[Panel]) -> Result<Option<Panel>, InputError> {
    let names: Vec<&str> = ["none"].into_iter().chain(panels.iter().map(|panel| panel.name())).collect();
    let index = options.index_among("panel", &names)?;
    Ok(index.checked_sub(1).map(|index| panels[index]))
}

/// What the element's place and the user's settings decide.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub width: f64,
    /// Where the element is to fill a window, and not to take its natural height.
    pub height: Option<f64>,
    pub pixel_ratio: f64,
    pub prefers_dark: bool,
    pub reduced_motion: bool,
    pub is_full_screen: bool,
    pub can_go_full_screen: bool,
    /// The nearest `lang` attribute, then the browser's languages.
    pub languages: Vec<String>,
    /// Today's date and yesterday's, for a game that runs past midnight. Each has the best result that the device keeps.
    pub days: Options,
    pub daily_link: String,
}
