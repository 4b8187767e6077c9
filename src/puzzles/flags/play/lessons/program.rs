//! A student's `solve(flags)`, judged by its writes to the list, which must pair up into swaps.

use crate::engine::dice::Dice;
use crate::engine::{Options, Puzzle, text};
use crate::i18n::{Lang, Phrase};
use crate::model::Board;
use crate::puzzles::flags::{Method, Rope, Swap};
use crate::teaching::python::{
    Assignment, BoardCommand, Call, CallResult, Judged, Pair, ProgramFault, Step, game, words_of,
};

/// The colours that 0, 1 and 2 stand for.
const LETTERS: &str = "bwr";
const LONGEST_OF_EVERY_ROPE: usize = 5;

pub struct Program;

fn input(flags: &str) -> Options {
    Options::from([("flags", flags)])
}

fn ranks(input: &Options) -> Vec<i32> {
    input.get("flags").unwrap_or_default().chars().filter_map(|flag| Some(LETTERS.find(flag)? as i32)).collect()
}

fn listed(ranks: &[i32]) -> String {
    format!("[{}]", Lang::En.list(ranks))
}

impl Assignment for Program {
    fn starter(&self) -> &'static str {
        "def solve(flags):\n    flags[0], flags[-1] = flags[-1], flags[0]\n"
    }

    fn task(&self, lang: Lang) -> &'static str {
        task(lang)
    }

    fn parameters(&self) -> &'static [usize] {
        &[1]
    }

    fn tests(&self, _: usize) -> Vec<Options> {
        let mut dice = Dice::new("flags");
        let small = (1..=LONGEST_OF_EVERY_ROPE).flat_map(|length| words_of(LETTERS, length));
        let larger = [6, 7, 8, 10, 12, 16, 20, 30, 40, 60].map(|length| dice.word(LETTERS, length));
        small.chain(larger).map(|flags| input(&flags)).collect()
    }

    fn is_free(&self, input: &Options) -> bool {
        let mut ranks = ranks(input);
        let was_sorted = ranks.is_sorted();
        if let [first, .., last] = &mut ranks[..] {
            std::mem::swap(first, last);
        }
        was_sorted || ranks.is_sorted()
    }

    fn nearest(&self, setup: &Options, _: usize) -> Options {
        let ranks = Rope::from_options(setup).map(|rope| rope.ranks()).unwrap_or_default();
        input(&ranks.into_iter().filter_map(|rank| LETTERS.chars().nth(rank.min(2).into())).collect::<String>())
    }

    fn call(&self, input: &Options, _: usize) -> Call {
        let ranks = ranks(input);
        Call { arguments: listed(&ranks), budget: 500 + 10 * (ranks.len() as u32).pow(2) }
    }

    fn show(&self, board: &mut dyn Board, command: BoardCommand) -> Option<()> {
        game::show::<Rope>(board, command, |[one, other]| Swap::new(one.into(), other.into()))
    }

    fn judge(&self, input: &Options, outcome: &CallResult) -> Judged {
        let mut list = Swapping::new(ranks(input));
        let mut judged = Judged::default();
        for (index, act) in outcome.acts.iter().enumerate() {
            match list.write(act.values[0], act.values[1]) {
                Ok(made) => judged.steps.extend(made.map(|made| Step { act: index, made: Some(made) })),
                Err(why) => return Judged { fault: Some(ProgramFault::Illegal(index, why)), ..judged },
            }
        }
        let sorted: Vec<i32> =
            (0..3).flat_map(|rank| list.settled.iter().copied().filter(move |&flag| flag == rank)).collect();
        let [expected, left] = [&listed(&sorted), &outcome.left].map(|list| text::abridged(list, 72));
        let wrong = if outcome.left != listed(&sorted) && outcome.text == listed(&sorted) {
            Some(Phrase::new(not_in_place))
        } else if outcome.left != listed(&sorted) {
            Some(Phrase::new(|lang| not_sorted(lang, &expected, &left)))
        } else {
            (list.settled != sorted).then(|| Phrase::new(not_a_swap))
        };
        let swaps =
            |method| Rope::from_options(input).and_then(|rope| rope.swaps(method)).map_or(0, |swaps| swaps.len());
        let counts = [judged.steps.len(), swaps(Method::Dijkstra), swaps(Method::Optimal)];
        let tally = Phrase::new(|lang| swaps_made(lang, counts[0], counts[1], counts[2]));
        Judged { fault: wrong.map(ProgramFault::Wrong), tally: Some(tally), ..judged }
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

    /// Gives the swap that this write completes.
    fn write(&mut self, place: i32, value: i32) -> Result<Option<Pair>, Phrase> {
        let place = usize::try_from(place).ok().filter(|&place| place < self.now.len());
        let place = place.ok_or_else(|| Phrase::new(not_a_swap))?;
        self.now[place] = value;
        if self.touched == [place] && value == self.settled[place] {
            self.touched.clear();
            return Ok(None);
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
                Ok(Some([one as u16, other as u16]))
            }
            [_, _, _] => Err(Phrase::new(not_a_swap)),
            _ => Ok(None),
        }
    }
}

crate::i18n::sentences! {
    task:
        "solve(flags) is given a list of 0, 1 and 2, for blue, white and red. It sorts that list in place, by swaps alone.",
        "solve(flags) 得到一个由 0、1、2（蓝、白、红）组成的列表，只用交换把这个列表就地排好。",
        "solve(flags) 得到一個由 0、1、2（藍、白、紅）組成的串列，只用交換把這個串列就地排好。";
    not_a_swap:
        "The list was written to by something other than a swap of two places, as sort() and the like do.",
        "对列表的写入不是两个位置的交换，例如 sort() 就是这样。",
        "對串列的寫入不是兩個位置的交換，例如 sort() 就是這樣。";
    not_in_place:
        "It returns a new list. Sort the list that it is given, by swaps.",
        "程序返回了一个新列表。请用交换把传入的列表排好。",
        "程式傳回了一個新串列。請用交換把傳入的串列排好。";
    not_sorted(expected, left): "The list should end as {expected}, but it ends as {left}.", "列表最后应是 {expected}，实际却是 {left}。", "串列最後應是 {expected}，實際卻是 {left}。";
    swaps_made(made, textbook, fewest):
        "Swaps: yours {made}, Dijkstra’s {textbook}, the fewest {fewest}.",
        "交换次数：你的 {made}，Dijkstra 的 {textbook}，最少 {fewest}。",
        "交換次數：你的 {made}，Dijkstra 的 {textbook}，最少 {fewest}。";
}
