//! What an explorer can show of someone else's program.

use super::blocks::Span;
use super::screen::Stat;
use super::words;
use crate::i18n::Lang;

/// The arguments of each call, of which the first `made` have begun.
#[derive(Default)]
pub struct Calls {
    pub all: Vec<[u16; 2]>,
    pub made: usize,
}

impl Calls {
    pub fn so_far(&self) -> &[[u16; 2]] {
        &self.all[..self.made]
    }

    pub fn stat(&self, lang: Lang) -> Stat {
        Stat { label: words::calls(lang), value: vec![Span::number(self.made)] }
    }
}
