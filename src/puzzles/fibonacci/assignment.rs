//! A student's program, judged by the value or the series that it gives. An input is the last term that is asked for.

use crate::engine::{InputError, Options};
use crate::i18n::{Lang, Phrase};
use crate::numbers::Formula;
use crate::teaching::judge::{
    Assignment, Channel, Ending, Entry, Fit, Judged, Kind, Outcome, Outline, Takes, Way, numbers, sizes, values,
};

const LAST_OF_EVERY_N: u32 = 20;
/// The last two are too long for a `float`. Only `solve` is asked for the last, which is too long for a `long`.
const LARGER: [u32; 4] = [30, 50, 90, 200];
const LARGEST_READ: u64 = 10_000;

#[derive(Clone, Copy)]
enum Reading {
    /// The number that stands so many from the end.
    Value(usize),
    /// From this term on. The input is the number of terms.
    Terms(u64),
    /// From F(0) to F(n).
    Through,
    /// From this term on. The input is a bound on the values.
    Below(u64),
}

const READINGS: [Reading; 8] = [
    Reading::Value(0),
    Reading::Terms(0),
    Reading::Terms(1),
    Reading::Through,
    Reading::Below(0),
    Reading::Below(1),
    Reading::Value(1),
    Reading::Value(2),
];

pub struct Terms;

fn input(n: impl ToString) -> Options {
    Options::default().with("n", n)
}

pub fn n_of(input: &Options) -> u64 {
    input.number("n", 0..=LARGEST_READ).ok().flatten().unwrap_or(6)
}

/// Many a program prints its first two terms whatever it is asked, or counts from F(1).
fn least(way: Way) -> u32 {
    match READINGS[way.reading] {
        Reading::Value(_) if way.is_documented => 0,
        Reading::Terms(1) => 2,
        Reading::Below(_) => 4,
        _ => 1,
    }
}

impl Assignment for Terms {
    fn outline(&self) -> Outline {
        Outline { name: "fibonacci", signature: "def solve(n):", takes: Takes::Size, largest_size: 1_000 }
    }

    fn check(&self, setup: &Options) -> Result<(), InputError> {
        setup.allow_only(&[&["n"]])?;
        setup.number("n", 0..=LARGEST_READ).map(drop)
    }

    fn ways(&self, entry: &Entry) -> Vec<Way> {
        let readings = if entry.takes == Takes::Size { READINGS.len() } else { 1 };
        let mut ways = entry.ways(&[Channel::Returned, Channel::Printed], 0..readings);
        ways[0].is_documented = entry.kind == Kind::Solve;
        ways
    }

    fn probes(&self, _: Way) -> Vec<Options> {
        [6, 7, 10].map(input).into()
    }

    fn tests(&self, way: Way, most: Option<u32>) -> Vec<Options> {
        let larger = &LARGER[..LARGER.len() - usize::from(!way.is_documented)];
        sizes(least(way)..=LAST_OF_EVERY_N, larger, most.map(|most| most.max(least(way))))
            .into_iter()
            .map(input)
            .collect()
    }

    fn smaller(&self, failed: &Options, way: Way) -> Option<Vec<Options>> {
        Some((least(way).into()..n_of(failed)).map(input).collect())
    }

    fn nearest(&self, setup: &Options, way: Way) -> Options {
        let n = setup.number("n", 0..=u64::MAX).ok().flatten().unwrap_or(6);
        input(n.clamp(least(way).into(), values::LARGEST_WATCHED))
    }

    fn guesses(&self, setup: &Options, printed: &str) -> Vec<Options> {
        let printed = &numbers::without_measurements(printed);
        // A value alone does not say which term it is.
        let value = numbers::values(printed).pop().filter(|_| numbers::series(printed).len() < 3);
        let is_value = |&n: &u64| Some(Formula::Fibonacci(n).brief(u64::MAX)) == value;
        let shown = shown_by(setup, printed);
        let term = (0..=values::LARGEST_WATCHED).find(is_value).filter(|_| shown == setup.only(&["n"]));
        [shown].into_iter().chain(term.map(input)).collect()
    }

    fn arguments(&self, input: &Options, way: Way) -> String {
        let n = n_of(input);
        match READINGS[way.reading] {
            Reading::Value(_) | Reading::Through => n.to_string(),
            Reading::Terms(first) => (n + 1 - first).to_string(),
            Reading::Below(_) => {
                Formula::Fibonacci(n).value().map(|value| (value + 1u8).to_string()).unwrap_or_default()
            }
        }
    }

    fn budget(&self, _: &Options, _: Way) -> u32 {
        values::BUDGET
    }

    fn judge(&self, input: &Options, way: Way, outcome: &Outcome) -> Judged {
        let (n, answer) = (n_of(input), outcome.answer(way.channel));
        let judged = match READINGS[way.reading] {
            _ if way.takes == Takes::Nothing => judge_output(input, &numbers::without_measurements(answer)),
            Reading::Value(from_end) => values::judge_value(Formula::Fibonacci(n), way, outcome, from_end),
            Reading::Terms(first) | Reading::Below(first) => judge_series(first, n, answer),
            Reading::Through => judge_series(0, n, answer),
        };
        values::with_calls(judged, way, outcome)
    }

    fn assumption(&self, way: Way) -> Option<Phrase> {
        let sentence = |lang: Lang| match READINGS[way.reading] {
            Reading::Value(_) => String::new(),
            Reading::Terms(first) => is_number_of_terms(lang, first),
            Reading::Through => is_last_term(lang).into(),
            Reading::Below(first) => is_bound(lang, first),
        };
        Some(Phrase::new(sentence))
    }

    /// F(n) is n.
    fn is_free(&self, input: &Options) -> bool {
        matches!(n_of(input), 0 | 1 | 5)
    }

    fn excuses(&self, input: &Options, way: Way, outcome: &Outcome) -> bool {
        let is_refusal = outcome.ending == Ending::Raised
            || !outcome.was_stopped() && self.judge(input, way, outcome).fit == Fit::Unreadable;
        !way.is_documented && n_of(input) <= 1 && is_refusal
    }

    fn slowness(&self, _: &Options, is_growing: bool) -> Option<Phrase> {
        values::slowness(is_growing)
    }
}

/// The last term of a series, or the n that is printed beside a value, or else the set-up's.
pub fn shown_by(setup: &Options, printed: &str) -> Options {
    let (series, values) = (numbers::series(printed), numbers::values(printed));
    match (&series[..], &values[..]) {
        ([first, _, _, ..], _) => input(series.len() - usize::from(first == "0")),
        (_, [.., n, _]) if n.len() <= 3 => input(n),
        _ => setup.only(&["n"]),
    }
}

/// One output: the series as far as F(n), or that value alone.
pub fn judge_output(input: &Options, printed: &str) -> Judged {
    match (&numbers::series(printed)[..], numbers::values(printed).last()) {
        _ if input.get("n").is_none() => values::no_numbers(),
        ([first, _, _, ..], _) if first.len() == 1 => judge_series((first != "0").into(), n_of(input), printed),
        (_, Some(value)) => values::compare(Formula::Fibonacci(n_of(input)), value),
        (_, None) => values::no_numbers(),
    }
}

fn judge_series(first: u64, last: u64, answer: &str) -> Judged {
    let (given, formulas) = (numbers::series(answer), (first..=last).map(Formula::Fibonacci).collect::<Vec<_>>());
    let is_shaped = given.len() == formulas.len();
    match values::compare_all(&formulas, &given) {
        _ if given.len() < formulas.len().min(2) => values::no_numbers(),
        // Right in its first term too, which tells a series from 0 from one that begins at 1.
        Some((formula, wrong)) if is_shaped && formula != formulas[0] => Judged { fit: Fit::RightShape, ..wrong },
        Some((_, wrong)) => wrong,
        None if is_shaped => Judged::default().right(),
        None => Judged::default().wrong(Phrase::new(|lang| should_give(lang, formulas.len(), given.len()))),
    }
}

crate::i18n::sentences! {
    should_give(expected, given): "Terms expected: {expected}. Terms given: {given}.", "应有 {expected} 项，程序给出了 {given} 项。", "應有 {expected} 項，程式給出了 {given} 項。";
    is_number_of_terms(first): "The input is the number of terms, from F({first}).", "输入是项数，从 F({first}) 开始。", "輸入是項數，從 F({first}) 開始。";
    is_last_term: "It gives F(0) to F(n).", "程序给出 F(0) 到 F(n)。", "程式給出 F(0) 到 F(n)。";
    is_bound(first): "The input is a bound on the terms, from F({first}).", "输入是各项的上限，从 F({first}) 开始。", "輸入是各項的上限，從 F({first}) 開始。";
}
