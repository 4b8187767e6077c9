//! The verdict on a program's output: its moves, or why it cannot be judged.

use super::candidate::Candidate;
use super::ranking::{Decision, OtherTask, Ranking};
use super::vocabulary::looks_like_code;
use super::{Format, LONGEST_TEXT, MOST_MOVES, Replay, export, lexer, lines, too_many_moves, words};
use crate::engine::{self, Choice, Count, ErrorCode, InputError, Options, Puzzle};
use crate::i18n::{Lang, Phrase, Say};
use serde::{Deserialize, Serialize};
use std::pin::Pin;
use std::rc::Rc;

/// Source code shows itself within its first lines.
const LINES_SAMPLED: usize = 200;

/// A puzzle whose programs' output is read by its shapes.
pub trait Printed: Puzzle {
    /// Lines that are always understood.
    const EXAMPLE: &'static str;

    /// Plays every reading of `printed` on this set-up, which is what `given` describes.
    fn propose(
        &self,
        given: &Options,
        printed: &str,
        base: Option<u64>,
    ) -> impl Future<Output = Result<Ranking<Self>, InputError>>;

    /// The set-up in a few words.
    fn task_name(&self, lang: Lang) -> String;

    /// The set-up whole, for someone who is to give it to their own program. One part to a line.
    fn as_input(&self, lang: Lang) -> String;

    /// What a tutor would point out in legal `moves` from here that stop at `end`, short of the goal.
    fn diagnose(&self, moves: &[Self::Move], end: &Self, lang: Lang) -> String;
}

pub struct Examined<P: Puzzle> {
    pub replay: Replay<P>,
    /// With its message. When it is set, nothing was judged.
    pub unreadable: Option<(Unreadable, Phrase)>,
    pub diagnosis: Option<Phrase>,
    /// The textbook methods whose moves these are, exactly.
    pub follows: Vec<P::Method>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unreadable {
    NoMoves,
    SourceCode,
    /// The option `reading` chooses one of these, by its index.
    Ambiguous([Phrase; 2]),
    OtherTask(Options),
}

pub(crate) fn methods_followed<P: Puzzle>(start: &P, moves: &[P::Move]) -> Vec<P::Method> {
    let is_followed = |&method: &P::Method| {
        let run = start.run_method(method).filter(|run| run.moves_before(Count::MAX) == moves.len() as Count);
        run.is_some_and(|run| run.list(0..Count::MAX) == moves)
    };
    P::Method::NAMED.iter().map(|&(_, method)| method).filter(|_| !moves.is_empty()).filter(is_followed).collect()
}

pub async fn examine<P: Printed>(options: &Options, printed: &str) -> Result<Examined<P>, InputError> {
    if printed.len() > LONGEST_TEXT {
        return Err(InputError::limit("moves", |lang| engine::words::text_too_large(lang, LONGEST_TEXT / 1_000_000)));
    }
    let base = options
        .number("base", 0..=1)
        .map_err(|error| InputError::new(ErrorCode::Invalid, "base", error.into_cause()))?;
    let (chosen, unreadable) = choose::<P>(options, printed, base).await?;
    let is_legal = chosen.fault.is_none() && unreadable.is_none();
    let diagnosis = (is_legal && !chosen.solves())
        .then(|| Phrase::new(|lang| chosen.start.diagnose(&chosen.moves, &chosen.position, lang)));
    let is_exact = is_legal && !chosen.may_hide_moves;
    let follows = if is_exact { methods_followed(&chosen.start, &chosen.moves) } else { Vec::new() };
    let mut replay = chosen.into_replay(printed);
    replay.solved &= unreadable.is_none();
    Ok(Examined { replay, unreadable, diagnosis, follows })
}

type Chosen<P> = (Candidate<P>, Option<(Unreadable, Phrase)>);

async fn choose<P: Printed>(given: &Options, printed: &str, base: Option<u64>) -> Result<Chosen<P>, InputError> {
    let setup = P::from_options(given)?;
    let refuse = |why, message| Ok((Candidate::new(&setup, 0), Some((why, message))));
    let mut ranking = propose(&setup, given, printed, base).await?;
    let other_tasks = std::mem::take(&mut ranking.other_tasks);
    let is_ours = ranking.best().is_some_and(|best| is_our_own_form(best, printed));
    let choice = if is_ours { Some(0) } else { given.number("reading", 0..=1)? };
    let (chosen, rival) = match (ranking.decide(), choice) {
        (Decision::Nothing, _) => (Rc::new(Candidate::new(&setup, 0)), None),
        (Decision::One(chosen), _) => (chosen, None),
        (Decision::Ask([first, second]), None) => (first, Some(second)),
        (Decision::Ask([first, second]), Some(choice)) => (if choice == 0 { first } else { second }, None),
    };
    if chosen.rows.max(chosen.moves.len()) > MOST_MOVES {
        return Err(too_many_moves());
    }
    if let Some(rival) = rival {
        let readings = [&chosen, &rival].map(|reading| Phrase::new(|lang| reading.describe(lang)));
        let message = Phrase::new(|lang| words::ambiguous(lang, readings[0].say(lang), readings[1].say(lang)));
        return refuse(Unreadable::Ambiguous(readings), message);
    }
    if !chosen.solves() && !is_ours {
        if lines_of_code(printed) > chosen.rows.max(1) {
            return refuse(Unreadable::SourceCode, Phrase::new(words::source_code));
        }
        for other in other_tasks {
            if let Some(other) = fits::<P>(other, given, printed, base).await.filter(|other| *other != setup) {
                let message = Phrase::new(|lang| words::other_task(lang, other.task_name(lang), setup.task_name(lang)));
                return refuse(Unreadable::OtherTask(other.to_options()), message);
            }
        }
    }
    if chosen.rows == 0 && !chosen.solves() {
        let example = P::EXAMPLE.lines().next().unwrap_or_default();
        return refuse(Unreadable::NoMoves, Phrase::new(|lang| words::no_moves(lang, example)));
    }
    Ok((Rc::into_inner(chosen).unwrap_or_else(|| Candidate::new(&setup, 0)), None))
}

/// Boxed, so that it is compiled once for its two callers.
fn propose<'a, P: Printed>(
    setup: &'a P,
    given: &'a Options,
    printed: &'a str,
    base: Option<u64>,
) -> Pin<Box<dyn Future<Output = Result<Ranking<P>, InputError>> + 'a>> {
    Box::pin(setup.propose(given, printed, base))
}

/// The other set-up, if the text solves it.
async fn fits<P: Printed>(other: OtherTask, given: &Options, printed: &str, base: Option<u64>) -> Option<P> {
    let own = given.iter().filter(|(name, _)| P::OPTIONS.contains(name)).collect::<Options>().merged(&other.changes);
    let options: Options = own.iter().filter(|(_, value)| !value.is_empty()).collect();
    let setup = P::from_options(&options).ok()?;
    if other.is_certain {
        return Some(setup);
    }
    match propose(&setup, &options, printed, base).await.ok()?.decide() {
        Decision::One(reading) if reading.solves() && reading.moves.len() > 1 => Some(reading.start.clone()),
        _ => None,
    }
}

/// A link's moves, or an export, mean just what they say.
fn is_our_own_form<P: Printed>(reading: &Candidate<P>, printed: &str) -> bool {
    let link = || reading.moves.iter().map(|&step| P::move_text(step)).collect::<Vec<_>>().join(",");
    let is_export = |format| lines(&export(&reading.start, &reading.moves, format)).eq(lines(printed));
    !reading.moves.is_empty() && (link() == printed || is_export(Format::Text) || is_export(Format::Csv))
}

fn lines_of_code(printed: &str) -> usize {
    let short = lines(printed).take(LINES_SAMPLED).filter(|line| line.len() < 1000);
    short.filter(|line| looks_like_code(&lexer::tidied(line))).count()
}
