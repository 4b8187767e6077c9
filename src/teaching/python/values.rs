//! Judging a program that works out a number. Its steps are its calls.

use super::{Call, CallResult, Judged, ProgramFault, Step, words};
use crate::engine::text;
use crate::i18n::{Phrase, grouped};
use crate::numbers::Formula;

/// Plain recursion spends this on F(24), and a table of Pascal's first 100 rows on a twentieth of it.
const BUDGET: u32 = 100_000;
/// The largest argument that a program is watched on.
pub const LARGEST_WATCHED: u64 = 300;

pub fn call(arguments: String) -> Call {
    Call { arguments, budget: BUDGET }
}

pub fn judge(formula: Formula, outcome: &CallResult) -> Judged {
    let expected = formula.brief(u64::MAX);
    let fault = (outcome.text != expected).then(|| {
        let [expected, returned] = [&expected, &outcome.text].map(|value| text::abridged(value, 48));
        ProgramFault::Wrong(Phrase::new(|lang| {
            let advice = if outcome.text == "None" { words::may_lack_return(lang) } else { "" };
            lang.paragraph(&[&words::wrong_value(lang, formula, &expected, &returned), advice])
        }))
    });
    // `solve` may only hand over to a helper, whose calls are the ones to show.
    let busiest = outcome.acts.last().map(|act| act.values[2]);
    let calls = outcome.acts.iter().enumerate().filter(|(_, act)| Some(act.values[2]) == busiest);
    let steps = calls.filter_map(|(index, act)| {
        Some(Step { act: index, made: Some([act.values[0].try_into().ok()?, act.values[1].try_into().ok()?]) })
    });
    Judged {
        steps: steps.collect(),
        fault,
        tally: Some(Phrase::new(|lang| words::calls_made(lang, grouped(outcome.calls)))),
    }
}

pub fn slowness() -> Option<Phrase> {
    Some(Phrase::new(|lang| words::is_slow(lang, grouped(BUDGET))))
}
