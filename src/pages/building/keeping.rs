//! How a draft outlasts a reload, Back and a closed tab.

use super::{Contents, Draft, Editing};
use crate::engine::Options;
use crate::i18n::Phrase;
use crate::pages::storage::{Area, Storage};
use std::rc::Rc;

/// The device keeps the newest draft, so that closing the tab loses nothing, and the last few that it took the place of.
const NEWEST: &str = "set draft";
const SHELF: &str = "earlier set drafts";
const MOST_SHELVED: usize = 10;
/// The tab keeps each draft under a key, which every visit that shows it holds. This is the latest one's.
const LATEST_KEY: &str = "latest set draft";

pub fn newest_draft(storage: &Rc<dyn Storage>) -> Options {
    storage.load(Area::Device, NEWEST)
}

/// The newest first.
pub fn earlier_drafts(storage: &Rc<dyn Storage>) -> Vec<Options> {
    storage.load(Area::Device, SHELF)
}

impl Draft {
    /// The draft that this `visit` showed before, as it is now. Or else the link's set, or else the newest draft.
    pub fn open(link: &Options, visit: &str, storage: &Rc<dyn Storage>) -> Result<Self, Phrase> {
        let newest = Contents::read(&newest_draft(storage)).unwrap_or_default();
        let asked = if link.iter().next().is_none() { Ok(newest.clone()) } else { Contents::read(link) };
        let held = |pointer: &str| {
            let key: String = storage.load(Area::Tab, pointer);
            let (options, editing) = storage.load::<Option<(Options, Editing)>>(Area::Tab, &key)?;
            Some((key, Contents::read(&options).ok()?, editing))
        };
        let latest = || held(LATEST_KEY).filter(|(_, contents, _)| asked.as_ref().is_ok_and(|asked| asked == contents));
        let (key, contents, editing) = match held(visit).or_else(latest) {
            Some(held) => held,
            None => (Draft::for_visit(visit).key, asked?, Editing::default()),
        };
        let displaced = Some(newest).filter(|newest| *newest != contents && !newest.tasks.is_empty());
        let earlier = displaced.into_iter().collect();
        let draft = Draft { key, kept: contents.to_options(), contents, editing, earlier, typing: None };
        draft.keep_in_tab(visit, storage);
        Ok(draft)
    }

    pub fn for_visit(visit: &str) -> Self {
        Draft { key: format!("{visit} draft"), ..Draft::default() }
    }

    fn keep_in_tab(&self, visit: &str, storage: &Rc<dyn Storage>) {
        storage.save(Area::Tab, &self.key, &(self.to_options(), self.editing));
        storage.save(Area::Tab, visit, &self.key);
        storage.save(Area::Tab, LATEST_KEY, &self.key);
    }

    pub fn keep(&mut self, visit: &str, storage: &Rc<dyn Storage>) {
        let (newest, ours) = (newest_draft(storage), self.to_options());
        let mut shelf = earlier_drafts(storage);
        if newest != self.kept && newest.get("1.puzzle").is_some() && !shelf.contains(&newest) {
            shelf.insert(0, newest);
        }
        shelf.retain(|draft| *draft != ours);
        shelf.truncate(MOST_SHELVED);
        storage.save(Area::Device, SHELF, &shelf);
        storage.save(Area::Device, NEWEST, &ours);
        self.keep_in_tab(visit, storage);
        self.kept = ours;
    }
}
