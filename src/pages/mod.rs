//! The site's further pages. Each has a model with no browser in it, and its components in `view`.
//! They show a puzzle as any page does, through its element, so this program holds no board.

pub mod building;
pub mod challenges;
pub mod marking;
mod storage;
pub mod teachers;
#[cfg(feature = "pages")]
pub mod view;

use crate::engine::{Options, TaskMode};
use crate::i18n::{Lang, Phrase};
use crate::model::Kind;
use crate::puzzles::{SUBJECTS, fibonacci, flags, hanoi, knight, pascal};
use crate::teaching::sets::TaskSet;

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

const TOPICS: [Topic; 5] = [HANOI, FLAGS, KNIGHT, PASCAL, FIBONACCI];

fn topic_of(task: &Options) -> Topic {
    TOPICS.into_iter().find(|topic| task.get("puzzle") == Some(topic.name)).unwrap_or(HANOI)
}

fn mode_of(task: &Options) -> TaskMode {
    task.choice("mode").unwrap_or(TaskMode::Exercise)
}

/// The set in a link's options, without the language and theme that the link's reader had.
fn set_in(options: &Options) -> Result<TaskSet, Phrase> {
    if options.iter().all(|(name, _)| !name.ends_with(".puzzle")) {
        return Err(Phrase::new(not_a_set));
    }
    TaskSet::from_options(&options.clone().without("lang").without("theme"), SUBJECTS)
        .map_err(|error| Phrase::of(&error))
}

/// A set's options: its `own`, and each task's under its number.
fn set_of(own: Options, tasks: impl IntoIterator<Item = Options>) -> Options {
    (1..).zip(tasks).fold(own, |set, (number, task)| set.merged(&task.nested(&number.to_string())))
}

/// Options that are written in the source as in a link, with nothing to unescape.
fn options_of(query: &str) -> Options {
    query.split('&').filter_map(|pair| pair.split_once('=')).collect()
}

crate::i18n::sentences! {
    not_a_set: "That is not a set’s link, which has #set? in it.", "这不是题组的链接，题组链接里有 #set?。", "這不是題組的連結，題組連結裡有 #set?。";
}
