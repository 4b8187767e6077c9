//! The puzzle of a day. It is drawn from the date alone, so it is the same for everyone.

use super::{Kind, Surroundings};
use crate::engine::{Count, Options};
use crate::i18n::Lang;

/// A game is a day's puzzle by its set-up, however it was opened.
#[derive(Clone)]
pub struct Day {
    pub date: String,
    pub setup: Options,
    /// The user's fewest moves without help.
    pub best: Option<Count>,
    pub title: fn(Lang) -> &'static str,
    /// What opens the reader's own day.
    pub link: String,
}

impl Kind {
    /// Today first. The `known` days save drawing their puzzles again.
    pub(super) fn days(&self, around: &Surroundings, known: &[Day]) -> Vec<Day> {
        let day = |(date, best): (&str, &str)| {
            let drawn = known.iter().find(|day| day.date == date).map(|day| day.setup.clone());
            let setup = drawn.or_else(|| (self.daily)(date))?;
            let best = crate::engine::text::digits(best);
            Some(Day { date: date.into(), setup, best, title: self.titles[0], link: around.daily_link.clone() })
        };
        around.days.iter().filter_map(day).collect()
    }
}
