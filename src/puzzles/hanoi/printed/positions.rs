//! The discs on every peg, as a program prints them: `[3, 2] [] [1]`, or a line for each peg, like `A: 3 2`.

use super::words;
use crate::engine::text;
use crate::engine::transcript::candidate::{Candidate, Change, Steps};
use crate::engine::transcript::lexer::mix;
use crate::i18n::Phrase;
use crate::puzzles::hanoi::rules::{Hanoi, MOST_DISCS, Move, Peg, Stacks};
use std::ops::Range;

/// No position of 64 discs takes more, however it is spaced.
const LONGEST_LINE: usize = 2000;

/// One peg's discs.
#[derive(Clone)]
struct List {
    /// A hash of the word before it, which tells the pegs apart in whatever order they come.
    label: u32,
    discs: Vec<u8>,
    span: Range<usize>,
    is_bracketed: bool,
}

pub struct Positions {
    start: Hanoi,
    last: Stacks,
    steps: Steps<(Move, u8)>,
    /// From the first position whose lists all had different ones.
    labels: Vec<u32>,
    /// The lists of the lines just above, where each peg has a line.
    above: Vec<List>,
    /// The number of discs in a position that is not this task's.
    pub other_size: Option<u8>,
}

impl Positions {
    pub fn new(start: &Hanoi) -> Self {
        let (steps, last) = (Steps::new(), *start.stacks());
        Positions { start: *start, last, steps, labels: Vec::new(), above: Vec::new(), other_size: None }
    }

    /// Gives the part of the line that was a position.
    pub fn take(&mut self, number: u32, line: &str) -> Option<Range<usize>> {
        let pegs = usize::from(self.start.pegs());
        let mut lists = if line.len() <= LONGEST_LINE { lists_in(line) } else { Vec::new() };
        if lists.len() >= pegs {
            let lists = lists.split_off(lists.len() - pegs);
            // A peg's label would otherwise be left behind as a slot.
            let start = line[..lists[0].span.start].trim_end_matches([' ', ':', '=', '\'', '[', '(', '{']).len();
            let start =
                if lists[1].label == 0 { start } else { line[..start].trim_end_matches(char::is_alphanumeric).len() };
            return self.take_lists(number, &lists).then(|| start..lists[pegs - 1].span.end);
        }
        let Some(list) = lists.pop().filter(|_| lists.is_empty()) else {
            self.above.clear();
            return None;
        };
        // "Step 1:" is not an empty peg.
        let is_peg = self.labels.contains(&list.label) || list.is_bracketed || !list.discs.is_empty();
        if is_peg || (self.labels.is_empty() && !self.above.is_empty()) {
            self.above.push(list);
        }
        if self.above.len() == pegs {
            let lists = std::mem::take(&mut self.above);
            if !self.take_lists(number, &lists) {
                self.above = lists[1..].to_vec();
            }
        }
        None
    }

    /// False unless they hold each of some number of discs once.
    fn take_lists(&mut self, number: u32, lists: &[List]) -> bool {
        let all = || lists.iter().flat_map(|list| list.discs.iter().copied());
        // A single 0 is the smallest disc. Several are the empty places of an array.
        let smallest = u8::from(all().filter(|&disc| disc == 0).count() != 1);
        let count = all().filter(|&disc| disc >= smallest).count();
        let mut pegs = vec![None; count];
        let is_labelled = lists.iter().all(|list| self.labels.contains(&list.label));
        for (index, list) in lists.iter().enumerate() {
            let labelled = self.labels.iter().position(|&label| is_labelled && label == list.label);
            for disc in list.discs.iter().filter_map(|disc| disc.checked_sub(smallest)) {
                if let Some(peg) = pegs.get_mut(usize::from(disc)) {
                    *peg = Some(Peg(labelled.unwrap_or(index) as u8));
                }
            }
        }
        let Some(pegs) = pegs.into_iter().collect::<Option<Vec<Peg>>>().filter(|pegs| !pegs.is_empty()) else {
            return false;
        };
        let differ = (1..lists.len()).all(|index| lists[index].label != lists[index - 1].label);
        if self.labels.is_empty() && differ {
            self.labels = lists.iter().map(|list| list.label).collect();
        }
        if count == usize::from(self.start.discs()) {
            self.reach(number, Stacks::from_pegs(pegs));
        } else if count <= MOST_DISCS.into() {
            self.other_size = Some(count as u8);
        }
        true
    }

    fn reach(&mut self, number: u32, stacks: Stacks) {
        let mut moved = (1..=self.start.discs()).filter(|&disc| stacks.peg_of(disc) != self.last.peg_of(disc));
        let change = match (moved.next(), moved.next()) {
            (None, _) => Change::None,
            (Some(disc), None) => Change::Move((Move { from: self.last.peg_of(disc), to: stacks.peg_of(disc) }, disc)),
            _ => Change::Leap,
        };
        if self.steps.push(number, change) {
            self.last = stacks;
        }
    }

    pub fn play(&self) -> Option<Candidate<Hanoi>> {
        self.steps.play(&self.start, &|position, (step, disc)| match position.stacks().top(step.from) {
            Some(top) if top != disc => Err(Phrase::new(|lang| words::not_on_top(lang, disc, step.from, top))),
            _ => Ok(step),
        })
    }
}

/// The lists of numbers in brackets or, in a line that has none, after colons.
fn lists_in(line: &str) -> Vec<List> {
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
            let before = &line[lists.last().map_or(0, |list: &List| list.span.end)..open];
            let word = before.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
            let span = open..open + 1 + inside.len() + usize::from(is_closed);
            lists.push(List { label: word.bytes().map(u32::from).fold(0, mix), discs, span, is_bracketed });
        }
    }
    lists
}
