//! Judging a program that works out numbers. Its steps are its calls.

use super::{Channel, Fit, Judged, Outcome, Step, Way, When, numbers, words};
use crate::engine::text;
use crate::i18n::{Lang, Phrase, grouped};
use crate::numbers::{Formula, MachineType};

/// Plain recursion spends this on F(24), and a table of Pascal's first 100 rows on a twentieth of it.
pub const BUDGET: u32 = 100_000;
/// The largest argument that a program is watched on.
pub const LARGEST_WATCHED: u64 = 300;
const LONGEST_QUOTED: usize = 48;

/// One number against its formula.
pub fn compare(formula: Formula, given: &str) -> Judged {
    let expected = formula.brief(u64::MAX);
    if expected == given {
        return Judged::default().right();
    }
    let [expected_part, given_part] = [&expected, given].map(|value| text::abridged(value, LONGEST_QUOTED));
    Judged::default().wrong(Phrase::new(|lang| {
        lang.paragraph(&[
            &words::wrong_value(lang, formula, &expected_part, &given_part),
            cause(formula, &expected, given, lang),
        ])
    }))
}

/// The first of the numbers that is wrong.
pub fn compare_all(formulas: &[Formula], given: &[String]) -> Option<(Formula, Judged)> {
    let mut compared = formulas.iter().zip(given).map(|(&formula, given)| (formula, compare(formula, given)));
    compared.find(|(_, judged)| judged.fit != Fit::Right)
}

fn cause(formula: Formula, expected: &str, given: &str, lang: Lang) -> &'static str {
    let digits: String = given.chars().take_while(|&c| c != 'e').filter(char::is_ascii_digit).collect();
    let is_near = expected.len() > 6 && digits.get(..5).is_some_and(|start| expected.starts_with(start));
    let Ok(value) = formula.value() else { return "" };
    // The first factorials, and the first products, that are too large for 32 and 64 bits.
    let has_large_parts = matches!(formula, Formula::Binomial(13 | 21 | 30.., _));
    if matches!(formula, Formula::Fibonacci(..=2)) {
        words::first_terms(lang)
    } else if is_near && (expected.len() == digits.len() || given.contains(['e', '.'])) {
        words::is_rounded(lang)
    } else if !MachineType::I32.holds(&value) && given.len() <= 20 {
        words::overflows(lang)
    } else if has_large_parts {
        words::part_overflows(lang)
    } else {
        ""
    }
}

/// The number that stands so many from the end of the answer. A documented `solve` has to return just that number.
pub fn judge_value(formula: Formula, way: Way, outcome: &Outcome, from_end: usize) -> Judged {
    let answer = outcome.answer(way.channel);
    match numbers::values(answer).into_iter().nth_back(from_end) {
        _ if way.channel == Channel::Returned && outcome.text == "None" => Judged::unreadable(Phrase::new(|lang| {
            lang.paragraph(&[
                &words::wrong_value(lang, formula, formula.brief(40), "None"),
                words::may_lack_return(lang),
            ])
        })),
        _ if way.is_documented && outcome.text.starts_with(['[', '(', '<']) => {
            Judged { fit: Fit::Unreadable, ..compare(formula, &outcome.text) }
        }
        _ if way.is_documented => compare(formula, &outcome.text),
        Some(value) if numbers::series(answer).len() < 3 || numbers::values(answer).len() < 3 => {
            compare(formula, &value)
        }
        _ => no_numbers(),
    }
}

pub fn no_numbers() -> Judged {
    Judged::unreadable(Phrase::new(words::no_numbers))
}

pub fn with_calls(judged: Judged, way: Way, outcome: &Outcome) -> Judged {
    // The entry may only hand over to a helper, whose calls are the ones to show.
    let busiest = outcome.acts.last().map(|act| act.values[2]);
    let calls = outcome.acts.iter().enumerate().filter(|(_, act)| Some(act.values[2]) == busiest);
    let steps = calls.filter_map(|(index, act)| {
        Some(Step {
            when: When::Act(index),
            made: Some([act.values[0].try_into().ok()?, act.values[1].try_into().ok()?]),
        })
    });
    let tally = (outcome.calls > u32::from(!way.is_documented))
        .then(|| Phrase::new(|lang| words::calls_made(lang, grouped(outcome.calls))));
    Judged { steps: steps.collect(), tally, ..judged }
}

pub fn slowness(is_growing: bool) -> Option<Phrase> {
    is_growing.then(|| Phrase::new(words::is_slow))
}
