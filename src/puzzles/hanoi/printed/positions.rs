//! The discs on every peg, as a program prints them: `[3, 2] [] [1]`, or a line for each peg, like `A: 3 2`.

use super::{labels, words};
use crate::engine::transcript::candidate::{Candidate, Change, Steps};
use crate::engine::transcript::lexer::MOST_LINES;
use crate::engine::transcript::ranking::Ranking;
use crate::engine::transcript::selection::Confidence;
use crate::engine::{sort, text};
use crate::i18n::Phrase;
use crate::puzzles::hanoi::rules::{Hanoi, MOST_DISCS, Move, Peg, Stacks};
use std::ops::Range;

/// No position of 64 discs takes more, however it is spaced.
const LONGEST_LINE: usize = 2000;

/// One peg's discs.
#[derive(Clone)]
struct List {
    line: u32,
    /// The text on either side, as far as the next list. One of them may hold its label.
    before: String,
    after: String,
    discs: Vec<u8>,
    span: Range<usize>,
    is_bracketed: bool,
}

pub struct Positions {
    start: Hanoi,
    /// Each with its line. Its pegs are in the order of `labels`, since what those mean is settled at the end.
    printed: Vec<(u32, Stacks)>,
    /// From the first position that had any.
    labels: Vec<String>,
    /// The lists of the lines just above, where each peg has a line.
    above: Vec<List>,
    /// The number of discs in a position that is not this task's.
    pub other_size: Option<u8>,
}

impl Positions {
    pub fn new(start: &Hanoi) -> Self {
        Positions { start: *start, printed: Vec::new(), labels: Vec::new(), above: Vec::new(), other_size: None }
    }

    /// Gives the line where a position began, and the part of this line that ends it.
    pub fn take(&mut self, number: u32, line: &str) -> Option<(u32, Range<usize>)> {
        let pegs = usize::from(self.start.pegs());
        let mut lists = if line.len() <= LONGEST_LINE { lists_in(number, line) } else { Vec::new() };
        if lists.len() >= pegs {
            let lists = lists.split_off(lists.len() - pegs);
            // A peg's label would otherwise be left behind as a slot.
            let mut before = line[..lists[0].span.start].trim_end_matches([' ', ':', '=', '\'', '"', '[', '(', '{']);
            if lists[1].before.contains(char::is_alphanumeric) {
                before = before.trim_end_matches(char::is_alphanumeric);
            }
            return self.take_lists(number, &lists).then(|| (number, before.len()..lists[pegs - 1].span.end));
        }
        if lists.len() == 1 {
            self.above.append(&mut lists);
        } else if !line.trim().is_empty() {
            self.above.clear();
        }
        if self.above.len() < pegs {
            return None;
        }
        let lists = std::mem::take(&mut self.above);
        if self.are_pegs(&lists) && self.take_lists(number, &lists) {
            return Some((lists[0].line, 0..line.len()));
        }
        self.above = lists[1..].to_vec();
        None
    }

    /// Whether these lines are a peg each. "Step 1:" is not an empty peg, and "A to B (2)" is a move.
    fn are_pegs(&self, lists: &[List]) -> bool {
        let labels = labels_of(lists);
        // Two lines differ only in their labels if each, with the other's label, has the same letters.
        let letters = |own: usize, other: usize| {
            let more = labels.as_ref().map_or(&lists[own].after, |labels| &labels[other]);
            let all: Vec<char> =
                lists[own].before.chars().chain(more.chars()).filter(|c| c.is_alphanumeric()).collect();
            sort::by_key(&all, |&letter| letter.into())
        };
        let is_alike = |index: usize| letters(index, 1) == letters(1, index);
        let is_shown = |list: &List| list.is_bracketed || !list.discs.is_empty();
        let is_known = |labels: &Vec<String>| match &self.labels[..] {
            [] => labels::are_clear(&self.start, labels) || lists.last().is_some_and(is_shown),
            known => labels.iter().all(|label| known.contains(label)),
        };
        if lists.iter().all(|list| list.before.trim() == "(") {
            return true;
        }
        let is_bracketed = lists.iter().all(|list| list.is_bracketed);
        let is_all_of_line = |list: &List| !list.is_bracketed && !list.after.contains(char::is_alphanumeric);
        // A prompt may stand before the first bracket.
        (usize::from(is_bracketed)..lists.len()).all(is_alike)
            && (is_bracketed || lists.iter().all(is_all_of_line))
            && (is_shown(&lists[0]) || labels.as_ref().is_some_and(is_known))
    }

    /// False unless they hold each of some number of discs once.
    fn take_lists(&mut self, number: u32, lists: &[List]) -> bool {
        let all = || lists.iter().flat_map(|list| list.discs.iter().copied());
        // A single 0 is the smallest disc. Several are the empty places of an array.
        let smallest = u8::from(all().filter(|&disc| disc == 0).count() != 1);
        let count = all().filter(|&disc| disc >= smallest).count();
        let mut pegs = vec![None; count];
        let labels = labels_of(lists).unwrap_or_default();
        let known = |label| self.labels.iter().position(|known| known == label);
        let places: Vec<usize> = labels.iter().map(known).collect::<Option<_>>().unwrap_or_default();
        for (index, list) in lists.iter().enumerate() {
            for disc in list.discs.iter().filter_map(|disc| disc.checked_sub(smallest)) {
                if let Some(peg) = pegs.get_mut(usize::from(disc)) {
                    *peg = Some(Peg(*places.get(index).unwrap_or(&index) as u8));
                }
            }
        }
        let Some(pegs) = pegs.into_iter().collect::<Option<Vec<Peg>>>().filter(|pegs| !pegs.is_empty()) else {
            return false;
        };
        if self.labels.is_empty() {
            self.labels = labels;
        }
        if count == usize::from(self.start.discs()) {
            self.printed.extend((self.printed.len() < MOST_LINES).then(|| (number, Stacks::from_pegs(pegs))));
        } else if count <= MOST_DISCS.into() {
            self.other_size = Some(count as u8);
        }
        true
    }

    /// Where the labels leave a choice, the first order that follows the whole run is judged. Another may be asked about.
    pub fn propose(&self, ranking: &mut Ranking<Hanoi>) {
        let mut judged: Option<Candidate<Hanoi>> = None;
        for (order, assumption) in labels::orders(&self.start, &self.labels) {
            let Some(mut candidate) = self.play(&order) else { continue };
            candidate.assumptions.splice(..0, assumption);
            if judged.as_ref().is_none_or(|judged| candidate.rows > judged.rows) {
                judged = Some(candidate);
            } else {
                ranking.add(Candidate { confidence: Confidence::Possible, ..candidate });
            }
        }
        ranking.add_positions(judged);
    }

    fn play(&self, order: &[Peg]) -> Option<Candidate<Hanoi>> {
        let (mut steps, mut last, discs) = (Steps::new(), *self.start.stacks(), 1..=self.start.discs());
        for (line, printed) in &self.printed {
            let stacks = Stacks::from_pegs(discs.clone().map(|disc| order[usize::from(printed.peg_of(disc).0)]));
            let mut moved = discs.clone().filter(|&disc| stacks.peg_of(disc) != last.peg_of(disc));
            let change = match (moved.next(), moved.next()) {
                (None, _) => Change::None,
                (Some(disc), None) => Change::Move((Move { from: last.peg_of(disc), to: stacks.peg_of(disc) }, disc)),
                _ => Change::Leap,
            };
            if steps.push(*line, change) {
                last = stacks;
            }
        }
        steps.play(&self.start, &|position, (step, disc)| match position.stacks().top(step.from) {
            Some(top) if top != disc => Err(Phrase::new(|lang| words::not_on_top(lang, disc, step.from, top))),
            _ => Ok(step),
        })
    }
}

/// They stand before their lists, or after them as in `([3, 2], 'A')`.
fn labels_of(lists: &[List]) -> Option<Vec<String>> {
    let is_paired = lists.iter().all(|list| list.before.ends_with('('));
    labels::labels(lists.iter().map(|list| if is_paired { &list.after[..] } else { &list.before }).collect())
}

/// The lists of numbers in brackets or, in a line that has none, after colons.
fn lists_in(number: u32, line: &str) -> Vec<List> {
    let is_bracketed = line.contains(['[', '(']);
    let opens: &[char] = if is_bracketed { &['[', '('] } else { &[':'] };
    let mut lists = Vec::new();
    // In "disc: 1 from: A to: C", the colons bring values, and not a peg's discs.
    let ends_with_word = line
        .rsplit_once(':')
        .is_some_and(|(_, end)| end.trim_start_matches([' ', '"', '\'']).starts_with(char::is_alphabetic));
    if ends_with_word && !is_bracketed && line.matches(':').count() > 2 {
        return lists;
    }
    for (open, _) in line.match_indices(opens) {
        let rest = &line[open + 1..];
        let inside = rest.find(|c: char| !c.is_ascii_digit() && !" ,\t".contains(c)).map_or(rest, |end| &rest[..end]);
        let is_closed = rest[inside.len()..].starts_with([']', ')']);
        let discs: Option<Vec<u8>> = text::items(inside).map(|disc| disc.parse().ok()).collect();
        if let Some(discs) = discs.filter(|_| is_closed || !is_bracketed) {
            let before = line[lists.last().map_or(0, |list: &List| list.span.end)..open].to_owned();
            let span = open..open + 1 + inside.len() + usize::from(is_closed);
            let after = line[span.end..].split(['[', '(', ')']).next().unwrap_or_default().to_owned();
            lists.push(List { line: number, before, after, discs, span, is_bracketed });
        }
    }
    lists
}
