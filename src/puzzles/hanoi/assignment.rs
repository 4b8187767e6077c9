//! A student's program, judged by its calls of `move`, or by the moves that it returns or prints.

use super::{Hanoi, Move, Peg};
use crate::engine::dice::Dice;
use crate::engine::{InputError, Options, Puzzle};
use crate::i18n::{Phrase, Say};
use crate::teaching::judge::{
    Assignment, Channel, Entry, Fit, Judged, Kind, Outcome, Outline, Step, Takes, Way, When, printed, sizes, words_of,
};

const MOST_DISCS: u32 = 10;
/// With three, the largest disc sometimes moves twice.
const MOST_DISCS_IN_EVERY_PAIR: usize = 3;
/// The readings: the pegs that a tower goes between.
const JOURNEYS: [[&str; 2]; 4] = [["A", "C"], ["A", "B"], ["C", "A"], ["B", "C"]];

pub struct Towers;

fn input(start: &str, goal: &str) -> Options {
    Options::from([("start", start), ("goal", goal)])
}

fn tower(discs: u32, reading: usize) -> Options {
    let [start, goal] = JOURNEYS[reading].map(|peg| peg.repeat(discs as usize));
    input(&start, &goal)
}

fn discs(input: &Options) -> u32 {
    input.get("start").unwrap_or_default().len() as u32
}

impl Assignment for Towers {
    fn outline(&self) -> Outline {
        Outline { name: Hanoi::NAME, signature: "def solve(n):", takes: Takes::Size, largest_size: 17 }
    }

    fn check(&self, setup: &Options) -> Result<(), InputError> {
        printed::check::<Hanoi>(setup)
    }

    fn ways(&self, entry: &Entry) -> Vec<Way> {
        let readings = if entry.takes == Takes::Size { JOURNEYS.len() } else { 1 };
        let mut ways = entry.ways(&[Channel::InPlace, Channel::Returned, Channel::Printed], 0..readings);
        ways[0].is_documented = entry.kind == Kind::Solve;
        ways
    }

    fn probes(&self, way: Way) -> Vec<Options> {
        match way.takes {
            Takes::Pair => vec![input("A", "B"), input("AA", "CC"), input("BCA", "CAB")],
            _ => (1..=3).map(|discs| tower(discs, way.reading)).collect(),
        }
    }

    fn tests(&self, way: Way, most: Option<u32>) -> Vec<Options> {
        if way.takes != Takes::Pair {
            return sizes(1..=most.unwrap_or(MOST_DISCS), &[], None)
                .into_iter()
                .map(|discs| tower(discs, way.reading))
                .collect();
        }
        let mut tests = Vec::new();
        for discs in 1..=MOST_DISCS_IN_EVERY_PAIR {
            let positions = words_of("ABC", discs);
            tests.extend(positions.iter().flat_map(|start| positions.iter().map(|goal| input(start, goal))));
        }
        let mut dice = Dice::new("hanoi");
        tests.extend(
            [4, 4, 4, 5, 5, 5, 6, 6, 7, 7].map(|discs| input(&dice.word("ABC", discs), &dice.word("ABC", discs))),
        );
        tests
    }

    fn smaller(&self, input: &Options, way: Way) -> Option<Vec<Options>> {
        (way.takes != Takes::Pair || discs(input) as usize <= MOST_DISCS_IN_EVERY_PAIR).then(Vec::new)
    }

    fn nearest(&self, setup: &Options, way: Way) -> Options {
        let Ok(hanoi) = Hanoi::from_options(setup) else { return tower(3, way.reading) };
        let discs = hanoi.discs().min(MOST_DISCS as u8);
        if way.takes != Takes::Pair || hanoi.pegs() > 3 {
            return tower(discs.into(), way.reading);
        }
        input(&hanoi.stacks().letters(discs), &hanoi.goal().letters(discs))
    }

    fn guesses(&self, setup: &Options, printed: &str) -> Vec<Options> {
        let lines = printed.lines().filter(|line| !line.trim().is_empty()).count();
        let likeliest = ((lines + 1) * 4 / 3).ilog2().clamp(1, self.outline().largest_size);
        let towers = (0..2).map(|reading| tower(likeliest, reading));
        let others = (0..2).filter_map(|reading| printed::other_task::<Hanoi>(&tower(likeliest, reading), printed));
        towers.chain(Hanoi::from_options(setup).map(|hanoi| hanoi.to_options())).chain(others).collect()
    }

    fn arguments(&self, input: &Options, way: Way) -> String {
        let [start, goal] = ["start", "goal"].map(|name| input.get(name).unwrap_or_default());
        if way.takes == Takes::Pair { format!("\"{start}\", \"{goal}\"") } else { start.len().to_string() }
    }

    /// Room for a breadth-first search of every position.
    fn budget(&self, input: &Options, _: Way) -> u32 {
        5_000 + 100 * 3u32.pow(discs(input).min(8))
    }

    fn judge(&self, input: &Options, way: Way, outcome: &Outcome) -> Judged {
        let Ok(start) = Hanoi::from_options(input) else { return Judged::default() };
        let (judged, is_textbook) = if way.channel == Channel::InPlace {
            (judge_acts(start, outcome), false)
        } else {
            let pair = |Move { from, to }| [from.0.into(), to.0.into()];
            let (judged, examined) = printed::judge::<Hanoi>(input, way, outcome.answer(way.channel), pair);
            (judged, examined.is_some_and(|examined| !examined.follows.is_empty()))
        };
        // A listing of the Code panel is written for one position, and does what its method should.
        let is_excused = is_textbook && way.takes == Takes::Nothing;
        if judged.fit == Fit::Right && !is_excused { printed::held_to_fewest(judged, &start) } else { judged }
    }

    fn assumption(&self, way: Way) -> Option<Phrase> {
        let [start, goal] = JOURNEYS[way.reading];
        (way.reading > 0).then(|| Phrase::new(|lang| goes_between(lang, start, goal)))
    }

    fn is_free(&self, input: &Options) -> bool {
        input.get("start") == input.get("goal") || *input == tower(1, 0)
    }

    fn excuses(&self, input: &Options, way: Way, outcome: &Outcome) -> bool {
        let is_unread = || self.judge(input, way, outcome).fit == Fit::Unreadable;
        !way.is_documented && way.takes == Takes::Size && discs(input) == 1 && !outcome.was_stopped() && is_unread()
    }
}

fn judge_acts(mut hanoi: Hanoi, outcome: &Outcome) -> Judged {
    let mut judged = Judged::default();
    for (index, act) in outcome.acts.iter().enumerate() {
        let [from @ 0..26, to @ 0..26, _] = act.values else { return judged.illegal(index, Phrase::new(not_pegs)) };
        let step = Move { from: Peg(from as u8), to: Peg(to as u8) };
        if let Err(why) = hanoi.play(step) {
            return judged
                .illegal(index, Phrase::new(|lang| illegal(lang, index + 1, step.from, step.to, why.say(lang))));
        }
        judged.steps.push(Step { when: When::Act(index), made: Some([from as u16, to as u16]) });
    }
    let goal = hanoi.goal().letters(hanoi.discs());
    match hanoi.is_solved() {
        true => judged.right(),
        false if judged.steps.is_empty() => Judged::unreadable(Phrase::new(never_moved)),
        false => judged.wrong(Phrase::new(|lang| ends_elsewhere(lang, &goal, hanoi.position_text()))),
    }
}

crate::i18n::sentences! {
    not_pegs: "move takes the letters of two pegs, as in move(\"A\", \"C\").", "move 的参数是两根柱子的字母，例如 move(\"A\", \"C\")。", "move 的引數是兩根柱子的字母，例如 move(\"A\", \"C\")。";
    illegal(number, from, to, why):
        "Move {number}, from {from} to {to}, is not legal. {why}",
        "第 {number} 步（从 {from} 到 {to}）不合规则。{why}",
        "第 {number} 步（從 {from} 到 {to}）不合規則。{why}";
    ends_elsewhere(goal, reached):
        "The discs should end on the pegs {goal}, a letter for each from the smallest, but they end on {reached}.",
        "圆盘最后所在的柱子应是 {goal}（从最小的起，每个圆盘一个字母），实际却是 {reached}。",
        "圓盤最後所在的柱子應是 {goal}（從最小的起，每個圓盤一個字母），實際卻是 {reached}。";
    never_moved:
        "No disc moved. Call the move that is given, or print or return each move, as in “A -> C”.",
        "没有圆盘移动。请调用现成的 move，或者打印、返回每一步，例如“A -> C”。",
        "沒有圓盤移動。請呼叫現成的 move，或者印出、傳回每一步，例如「A -> C」。";
    goes_between(start, goal): "Its tower goes from {start} to {goal}.", "它把塔从 {start} 移到 {goal}。", "它把塔從 {start} 移到 {goal}。";
}
