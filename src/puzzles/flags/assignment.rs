//! A student's program. A function's writes to the list must pair up into swaps, and a script prints the sorted rope.

use super::{Method, Rope, Swap};
use crate::engine::dice::Dice;
use crate::engine::{InputError, Options, Puzzle, text};
use crate::i18n::{Lang, Phrase};
use crate::teaching::judge::{
    Assignment, Channel, Entry, Fit, Judged, Kind, Outcome, Outline, Pair, Step, Takes, Way, When, numbers, printed,
    sizes, words_of,
};

/// The colours that 0, 1 and 2 stand for.
const LETTERS: &str = "bwr";
const LONGER: [u32; 10] = [6, 7, 8, 10, 12, 16, 20, 30, 40, 60];

pub struct Ropes;

fn input(flags: &str) -> Options {
    Options::from([("flags", flags)])
}

fn ranks(input: &Options) -> Vec<i32> {
    Rope::from_options(input).map(|rope| rope.ranks().into_iter().map(i32::from).collect()).unwrap_or_default()
}

fn listed(ranks: &[impl ToString]) -> String {
    format!("[{}]", Lang::En.list(ranks.iter().map(ToString::to_string)))
}

/// Every rope up to this length is tried. A command is started anew for each.
fn longest_of_every_rope(way: Way) -> u32 {
    if way.kind == Kind::Command { 3 } else { 5 }
}

impl Assignment for Ropes {
    fn outline(&self) -> Outline {
        Outline { name: Rope::NAME, signature: "def solve(flags):", takes: Takes::List, largest_size: 200 }
    }

    fn check(&self, setup: &Options) -> Result<(), InputError> {
        printed::check::<Rope>(setup)
    }

    fn ways(&self, entry: &Entry) -> Vec<Way> {
        let mut ways = entry.ways(&[Channel::InPlace], 0..1);
        ways[0].is_documented = entry.kind == Kind::Solve;
        ways
    }

    fn probes(&self, _: Way) -> Vec<Options> {
        ["rwb", "wrbw", "rbwrbwb"].map(input).into()
    }

    fn tests(&self, way: Way, most: Option<u32>) -> Vec<Options> {
        let (mut dice, every) = (Dice::new("flags"), longest_of_every_rope(way));
        let sampled: Vec<u32> = (every + 1..LONGER[0]).flat_map(|length| [length; 4]).chain(LONGER).collect();
        let ropes = |length| {
            if length <= every { words_of(LETTERS, length as usize) } else { vec![dice.word(LETTERS, length as usize)] }
        };
        sizes(1..=every, &sampled, most).into_iter().flat_map(ropes).map(|flags| input(&flags)).collect()
    }

    fn smaller(&self, input: &Options, way: Way) -> Option<Vec<Options>> {
        let length = ranks(input).len();
        let shorter = (1..length).flat_map(|length| words_of(LETTERS, length)).map(|flags| self::input(&flags));
        (length as u32 <= longest_of_every_rope(way) + 2).then(|| shorter.collect())
    }

    fn nearest(&self, setup: &Options, _: Way) -> Options {
        input(
            &ranks(setup).into_iter().filter_map(|rank| LETTERS.chars().nth(rank.min(2) as usize)).collect::<String>(),
        )
    }

    /// A program of one rope prints it before it sorts it, or else it is the one on the board.
    fn guesses(&self, setup: &Options, printed: &str) -> Vec<Options> {
        let ropes: Vec<Vec<String>> = numbers::lists(printed).into_iter().filter(|list| list.len() > 2).collect();
        let letters = |rope: &Vec<String>| {
            rope.iter().map(|rank| LETTERS.chars().nth(rank.parse().ok()?)).collect::<Option<String>>()
        };
        let first = ropes.first().filter(|_| ropes.len() > 1).and_then(letters).map(|flags| input(&flags));
        first.into_iter().chain(Some(setup.only(Rope::OPTIONS)).filter(|setup| setup.get("flags").is_some())).collect()
    }

    fn arguments(&self, input: &Options, _: Way) -> String {
        listed(&ranks(input))
    }

    fn budget(&self, input: &Options, _: Way) -> u32 {
        500 + 10 * (ranks(input).len() as u32).pow(2)
    }

    fn judge(&self, input: &Options, way: Way, outcome: &Outcome) -> Judged {
        let mut sorted = ranks(input);
        sorted.sort_unstable();
        let sorted: Vec<String> = sorted.iter().map(i32::to_string).collect();
        match way.channel {
            Channel::Printed => judge_printed(input, way, &sorted, &outcome.printed),
            Channel::InPlace | Channel::Returned => judge_swaps(input, &sorted, outcome),
        }
    }

    fn is_free(&self, input: &Options) -> bool {
        let mut ranks = ranks(input);
        let was_sorted = ranks.is_sorted();
        if let [first, .., last] = &mut ranks[..] {
            std::mem::swap(first, last);
        }
        was_sorted || ranks.is_sorted()
    }

    fn excuses(&self, input: &Options, way: Way, outcome: &Outcome) -> bool {
        way.channel == Channel::Printed && ranks(input).len() == 1 && !outcome.was_stopped()
    }
}

fn not_sorted_as(sorted: &[String], left: &[String]) -> Phrase {
    let [expected, left] = [sorted, left].map(|list| text::abridged(&listed(list), 72));
    Phrase::new(|lang| not_sorted(lang, &expected, &left))
}

/// The last rope that it printed, or else its swaps.
fn judge_printed(input: &Options, way: Way, sorted: &[String], output: &str) -> Judged {
    let mut lists = numbers::lists(output);
    let series = Some(numbers::series(output)).filter(|series| series.len() >= sorted.len());
    let series = series.unwrap_or_else(|| numbers::values(output));
    // It may print a flag to a line, or all as one number.
    lists.insert(0, series[series.len().saturating_sub(sorted.len())..].into());
    let spelt = |list: Vec<String>| match &list[..] {
        [digits] if digits.len() == sorted.len() => digits.chars().map(String::from).collect(),
        _ => list,
    };
    let is_rope = |list: &Vec<String>| {
        list.len() == sorted.len() && list.iter().all(|flag| ["0", "1", "2", "3"].contains(&&**flag))
    };
    let last = lists.into_iter().map(spelt).rfind(is_rope);
    let (swaps, _) = printed::judge::<Rope>(input, way, output, |Swap { left, right }| [left as u16, right as u16]);
    match last {
        _ if swaps.fit == Fit::Right && !swaps.steps.is_empty() => swaps,
        Some(last) if last == sorted => Judged::default().right(),
        Some(last) => Judged::default().wrong(not_sorted_as(sorted, &last)),
        None if swaps.steps.is_empty() => {
            Judged::unreadable(Phrase::new(|lang| no_rope(lang, text::abridged(&listed(sorted), 72))))
        }
        None => swaps,
    }
}

fn judge_swaps(input: &Options, sorted: &[String], outcome: &Outcome) -> Judged {
    let [left, returned] =
        [&outcome.left, &outcome.returned].map(|list| list.split_whitespace().map(String::from).collect::<Vec<_>>());
    let no_swap = Phrase::new(if left == sorted { sorted_without_swaps } else { not_a_swap });
    let (mut list, mut judged) = (Swapping::new(ranks(input)), Judged::default());
    for (index, act) in outcome.acts.iter().enumerate() {
        match list.write(act.values[0], act.values[1]) {
            Some(made) => judged.steps.extend(made.map(|made| Step { when: When::Act(index), made: Some(made) })),
            None => return judged.illegal(index, no_swap),
        }
    }
    let swaps = |method| Rope::from_options(input).and_then(|rope| rope.swaps(method)).map_or(0, |swaps| swaps.len());
    let counts = [judged.steps.len(), swaps(Method::Dijkstra), swaps(Method::Optimal)];
    judged.tally = Some(Phrase::new(|lang| swaps_made(lang, counts[0], counts[1], counts[2])));
    match left == sorted {
        true if list.settled.is_sorted() => judged.right(),
        true => judged.wrong(no_swap),
        false if returned == sorted => judged.wrong(Phrase::new(not_in_place)),
        false if outcome.acts.is_empty() => Judged::unreadable(not_sorted_as(sorted, &left)),
        false => judged.wrong(not_sorted_as(sorted, &left)),
    }
}

/// A list between swaps, and in the middle of one. However a swap is written, it ends with two places exchanged.
struct Swapping {
    settled: Vec<i32>,
    now: Vec<i32>,
    /// The places written since the last swap.
    touched: Vec<usize>,
}

impl Swapping {
    fn new(flags: Vec<i32>) -> Self {
        Swapping { now: flags.clone(), settled: flags, touched: Vec::new() }
    }

    /// Gives the swap that this write completes, if any. `None` if it can be part of no swap.
    fn write(&mut self, place: i32, value: i32) -> Option<Option<Pair>> {
        let place = usize::try_from(place).ok().filter(|&place| place < self.now.len())?;
        self.now[place] = value;
        if self.touched == [place] && value == self.settled[place] {
            self.touched.clear();
            return Some(None);
        }
        if !self.touched.contains(&place) {
            if self.touched.len() == 2 || value != self.settled[place] {
                self.touched.retain(|&earlier| self.now[earlier] != self.settled[earlier]);
            }
            self.touched.push(place);
        }
        match self.touched[..] {
            [one, other] if self.now[one] == self.settled[other] && self.now[other] == self.settled[one] => {
                self.settled.swap(one, other);
                self.touched.clear();
                Some(Some([one as u16, other as u16]))
            }
            [_, _, _] => None,
            _ => Some(None),
        }
    }
}

crate::i18n::sentences! {
    not_a_swap:
        "The list was written to by something other than a swap of two places, as sort() and the like do.",
        "对列表的写入不是两个位置的交换，例如 sort() 就是这样。",
        "對串列的寫入不是兩個位置的交換，例如 sort() 就是這樣。";
    not_sorted(expected, left): "The list should end as {expected}, but it ends as {left}.", "列表最后应是 {expected}，实际却是 {left}。", "串列最後應是 {expected}，實際卻是 {left}。";
    swaps_made(made, textbook, fewest):
        "Swaps: yours {made}, Dijkstra’s {textbook}, the fewest {fewest}.",
        "交换次数：你的 {made}，Dijkstra 的 {textbook}，最少 {fewest}。",
        "交換次數：你的 {made}，Dijkstra 的 {textbook}，最少 {fewest}。";
    sorted_without_swaps:
        "The list ends sorted, but not by swaps: it is written over, as counting and sort() do. Exchange two flags at a time.",
        "列表最后是有序的，但不是靠交换排好的，而是被直接改写，例如计数或 sort()。请每次交换两面旗。",
        "串列最後是有序的，但不是靠交換排好的，而是被直接改寫，例如計數或 sort()。請每次交換兩面旗。";
    not_in_place:
        "It returns a new list that is sorted, but makes no swaps in the one that it is given. Sort that one, by swaps.",
        "程序返回了一个排好的新列表，但没有在传入的列表里交换。请用交换把传入的列表排好。",
        "程式傳回了一個排好的新串列，但沒有在傳入的串列裡交換。請用交換把傳入的串列排好。";
    no_rope(expected): "It should print the sorted rope, {expected}.", "程序应该打印排好的结果 {expected}。", "程式應該印出排好的結果 {expected}。";
}
