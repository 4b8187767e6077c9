//! Finding a sender in the class list. A match that is in any doubt is left to the teacher.

use super::roster::Person;
use super::sender::{Sender, SiteId};
use crate::engine::text::{folded_name, tidy};
use std::collections::{BTreeSet, HashMap};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MOST_CANDIDATES: usize = 5;

/// Places in the class list.
type People = BTreeSet<usize>;

#[derive(Debug, PartialEq)]
pub enum Match {
    Sure(usize),
    /// Who it may be, if anyone.
    Doubtful(Vec<usize>),
}

#[derive(Default)]
pub struct Directory {
    by_site_id: HashMap<SiteId, usize>,
    /// By each way to write a whole name or key.
    exact: HashMap<String, People>,
    /// By each word of those, without its accents and leading zeros.
    near: HashMap<String, People>,
}

impl Directory {
    pub fn add(&mut self, index: usize, person: &Person) {
        self.by_site_id.extend(person.site_id.clone().map(|id| (id, index)));
        for spelling in name_spellings(&person.name).into_iter().chain(person.keys.iter().map(|key| folded_name(key))) {
            self.exact.entry(spelling).or_default().insert(index);
        }
        for word in [&person.name].into_iter().chain(&person.keys).flat_map(|text| loose_words(text)) {
            self.near.entry(word).or_default().insert(index);
        }
    }

    /// `typed` is the name in the hand-in.
    pub fn find(&self, sender: &Sender, typed: &str) -> Match {
        if let Some(&person) = sender.site_id.as_ref().and_then(|id| self.by_site_id.get(id)) {
            return Match::Sure(person);
        }
        let clues: Vec<&str> = sender.clues.iter().map(String::as_str).chain([typed]).collect();
        let (mut exact, mut near) = (Vec::new(), Vec::new());
        for clue in clues.into_iter().flat_map(|clue| self.parts(clue)) {
            match self.exactly(&clue) {
                Some(people) => exact.push(people),
                None => near.extend(self.nearly(&clue)),
            }
        }
        let all: Vec<People> = exact.iter().chain(&near).cloned().collect();
        let agreed = common(&all);
        // The site's own list lacks this id, so a namesake may be someone else.
        let is_unlisted =
            sender.site_id.as_ref().is_some_and(|id| self.by_site_id.keys().take(1).any(|known| known.site == id.site));
        match common(&exact).into_iter().collect::<Vec<_>>()[..] {
            [person] if agreed.contains(&person) && !is_unlisted => Match::Sure(person),
            _ if agreed.is_empty() => Match::Doubtful(
                all.into_iter().flatten().collect::<People>().into_iter().take(MOST_CANDIDATES).collect(),
            ),
            _ => Match::Doubtful(agreed.into_iter().take(MOST_CANDIDATES).collect()),
        }
    }

    /// A clue such as "2021001 王小明" is two.
    fn parts(&self, clue: &str) -> Vec<String> {
        if self.exactly(clue).is_some() || clue.contains('@') {
            return vec![clue.into()];
        }
        let tidied = tidy(clue);
        let (numbers, names): (Vec<String>, _) =
            words(&tidied).into_iter().partition(|word| word.contains(char::is_numeric));
        numbers.into_iter().chain([names.join(" ")]).collect()
    }

    fn exactly(&self, clue: &str) -> Option<People> {
        let spellings = [folded_name(clue)].into_iter().chain(name_spellings(clue).into_iter().take(2));
        spellings.filter(|spelling| !spelling.is_empty()).find_map(|spelling| self.exact.get(&spelling).cloned())
    }

    /// Those who have every word of it that anyone has.
    fn nearly(&self, clue: &str) -> Option<People> {
        let known: Vec<People> = loose_words(clue).iter().filter_map(|word| self.near.get(word).cloned()).collect();
        Some(common(&known)).filter(|people| !people.is_empty())
    }
}

fn common(groups: &[People]) -> People {
    groups.iter().cloned().reduce(|all, group| &all & &group).unwrap_or_default()
}

/// In lower case. Chinese stands apart from digits and Latin letters even with no space.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = tidy(text).to_lowercase().chars().collect();
    let script = |letter: &char| letter.is_alphanumeric().then_some(*letter >= '\u{2e80}');
    let runs = letters.chunk_by(|one, other| script(one) == script(other));
    runs.filter(|run| script(&run[0]).is_some()).map(|run| run.iter().collect()).collect()
}

/// Its words as they stand, in alphabetical order, and with the family name moved from one end to the other.
fn name_spellings(name: &str) -> Vec<String> {
    let mut sorted = words(name);
    sorted.sort();
    let turned = name.split_once(',').or(name.rsplit_once(' ')).map(|(first, last)| format!("{last} {first}"));
    [words(name).concat(), sorted.join(" ")].into_iter().chain(turned.map(|name| words(&name).concat())).collect()
}

fn loose_words(text: &str) -> Vec<String> {
    let before_host = text.split('@').next().unwrap_or_default();
    let plain: String = before_host.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    let loose = |word: String| match word.find(|letter: char| letter.is_ascii_digit()) {
        // A letter before a number is often left out too.
        Some(start) => word[start..].trim_start_matches('0').to_owned(),
        None => word,
    };
    words(&plain).into_iter().map(loose).filter(|word| !word.is_empty()).collect()
}
