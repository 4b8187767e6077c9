//! `review`.

use crate::LONGEST_OPTION;
use algoplay::api::{options_from, to_js};
use algoplay::engine::transcript::{Examined, Printed, Unreadable, examine};
use algoplay::engine::work::finish;
use algoplay::engine::{Choice, Count, GAME_OPTIONS, InputError, Look, Marks, Options, Puzzle, Review};
use algoplay::i18n::Say;
use algoplay::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    moves: usize,
    verdict: &'static str,
    fewest: Option<Count>,
    solved: bool,
    score: f64,
    illegal: Option<IllegalMove>,
    first_mistake: Option<usize>,
    skipped: Vec<usize>,
    assumptions: Vec<String>,
    unreadable: Option<Refusal>,
    follows: Vec<&'static str>,
    diagnosis: Option<String>,
}

#[derive(Serialize)]
struct Refusal {
    reason: &'static str,
    message: String,
}

#[derive(Serialize)]
struct IllegalMove {
    r#move: usize,
    line: usize,
    message: String,
}

#[wasm_bindgen]
pub fn review(object: &JsValue) -> Result<JsValue, InputError> {
    let options = options_from(object, LONGEST_OPTION)?;
    options.given("puzzle").ok_or_else(|| InputError::missing("puzzle"))?;
    let reporters = [report::<Hanoi>, report::<Rope>, report::<Knight>];
    let chosen = options.index_among("puzzle", &[Hanoi::NAME, Rope::NAME, Knight::NAME])?;
    Ok(to_js(&reporters[chosen](&options)?))
}

fn report<P: Printed>(options: &Options) -> Result<Report, InputError> {
    // Everything in an answer link is allowed, so that one can be passed in as it is.
    options.allow_only(&[&["puzzle", "base"], P::OPTIONS, GAME_OPTIONS, Look::OPTIONS, &["title", "code"]])?;
    let lang = Look::from_options(options)?.lang.unwrap_or_default();
    let printed = options.get("moves").ok_or_else(|| InputError::missing("moves"))?;
    let Examined { replay, unreadable, diagnosis, follows } = finish(examine::<P>(options, printed))?;
    let marks = Marks { review: finish(Review::of(&replay.start, &replay.moves)), replay };
    let (score, replay, review) = (marks.score(), marks.replay, marks.review);
    let unproved = if review.is_impossible() { "impossible" } else { "undecided" };
    Ok(Report {
        moves: replay.moves.len(),
        verdict: if review.is_proved() { "proved" } else { unproved },
        fewest: review.fewest(),
        solved: replay.solved,
        score,
        illegal: replay.illegal.map(|fault| IllegalMove {
            r#move: fault.move_number,
            line: fault.line,
            message: fault.message.say(lang),
        }),
        first_mistake: review.first_mistake(),
        skipped: replay.skipped,
        assumptions: replay.assumptions.iter().map(|assumption| assumption.say(lang)).collect(),
        unreadable: unreadable.map(|(why, message)| Refusal { reason: reason(&why), message: message.say(lang) }),
        follows: follows.into_iter().map(Choice::name).collect(),
        diagnosis: diagnosis.map(|diagnosis| diagnosis.say(lang)),
    })
}

fn reason(why: &Unreadable) -> &'static str {
    match why {
        Unreadable::NoMoves => "no-moves",
        Unreadable::SourceCode => "source-code",
        Unreadable::Ambiguous(_) => "ambiguous",
        Unreadable::OtherTask(_) => "other-task",
    }
}
