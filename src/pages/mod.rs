//! The site's further pages. Each has a model with no browser in it, and its components in `view`.
//! They show a puzzle as any page does, through its element, so this program holds no board.

pub mod challenges;
mod storage;
#[cfg(feature = "pages")]
pub mod view;

use crate::engine::Options;
use crate::i18n::Lang;
use crate::model::Kind;
use crate::puzzles::{fibonacci, flags, hanoi, knight, pascal};

pub type Words = fn(Lang) -> &'static str;

/// A puzzle's name in links, and its titles.
#[derive(Clone, Copy)]
pub struct Topic {
    pub name: &'static str,
    pub title: Words,
    pub short_title: Words,
}

const fn topic(kind: Kind) -> Topic {
    Topic { name: kind.name, title: kind.titles[0], short_title: kind.titles[1] }
}

pub const HANOI: Topic = topic(hanoi::play::KIND);
pub const FLAGS: Topic = topic(flags::play::KIND);
pub const KNIGHT: Topic = topic(knight::play::KIND);
pub const PASCAL: Topic = topic(pascal::explore::KIND);
pub const FIBONACCI: Topic = topic(fibonacci::explore::KIND);

/// Options that are written in the source as in a link, with nothing to unescape.
fn options_of(query: &str) -> Options {
    query.split('&').filter_map(|pair| pair.split_once('=')).collect()
}
