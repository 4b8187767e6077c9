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
        let is_asked = |draft: &Draft| asked.as_ref().is_ok_and(|asked| *asked == draft.contents);
        let known = Draft::in_tab(visit, storage).or_else(|| Draft::in_tab(LATEST_KEY, storage).filter(is_asked));
        let mut draft = match known {
            Some(draft) => draft,
            None => Draft { contents: asked?, ..Draft::for_visit(visit) },
        };
        draft.kept = draft.to_options();
        if newest != draft.contents && !newest.tasks.is_empty() {
            draft.earlier.push(newest);
        }
        draft.keep_in_tab(visit, storage);
        Ok(draft)
    }

    pub fn for_visit(visit: &str) -> Self {
        Draft { key: format!("{visit} draft"), ..Draft::default() }
    }

    /// The draft whose key the tab holds under `pointer`.
    fn in_tab(pointer: &str, storage: &Rc<dyn Storage>) -> Option<Self> {
        let key: String = storage.load(Area::Tab, pointer);
        let (options, editing) = storage.load::<Option<(Options, Editing)>>(Area::Tab, &key)?;
        Some(Draft { key, contents: Contents::read(&options).ok()?, editing, ..Draft::default() })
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
