//! Judges moves that a program printed or returned, by the reader that the paste box uses.

use super::{Channel, Judged, Pair, Step, Way, When, words};
use crate::engine::transcript::{Examined, Printed, Unreadable, examine};
use crate::engine::work::finish;
use crate::engine::{Budget, Count, InputError, LINK_MOVES, Options};
use crate::i18n::{Phrase, Say, grouped};

/// Right once it is legal and solves the puzzle. With it comes what the reader made of the text.
pub fn judge<P: Printed>(
    input: &Options,
    way: Way,
    text: &str,
    pair: fn(P::Move) -> Pair,
) -> (Judged, Option<Examined<P>>) {
    // Where a text has two readings, the better supported one stands.
    let examined = match finish(examine::<P>(&input.clone().with("reading", 0), text)) {
        Ok(examined) => examined,
        Err(error) => return (Judged::unreadable(error.into_cause()), None),
    };
    let Examined { replay, unreadable, diagnosis, .. } = &examined;
    let step = |(&made, &line): (&P::Move, &u32)| {
        let when = if way.channel == Channel::Printed { When::Line(line as usize) } else { When::End };
        Step { when, made: Some(pair(made)) }
    };
    let listed: Vec<String> = replay.moves.iter().take(LINK_MOVES as usize).map(|&made| P::move_text(made)).collect();
    let judged = Judged {
        steps: replay.moves.iter().zip(&replay.move_lines).map(step).collect(),
        shown: replay.start.to_options().with("moves", listed.join(",")),
        ..Judged::default()
    };
    let judged = match (unreadable, &replay.illegal) {
        (Some((Unreadable::OtherTask(_), why)), _) => Judged::default().wrong(why.clone()),
        (Some((_, why)), _) => Judged::unreadable(why.clone()),
        (None, Some(fault)) => judged.wrong(Phrase::new(|lang| {
            words::illegal_in_output(lang, grouped(fault.move_number), grouped(fault.line), fault.message.say(lang))
        })),
        (None, None) if replay.solved => judged.right(),
        (None, None) => judged.wrong(Phrase::new(|lang| {
            let diagnosis = diagnosis.as_ref().map(|diagnosis| diagnosis.say(lang)).unwrap_or_default();
            lang.paragraph(&[&words::stops_short(lang, grouped(replay.moves.len())), &diagnosis])
        })),
    };
    (judged, Some(examined))
}

/// A solution is wrong if a shorter one is proved.
pub fn held_to_fewest<P: Printed>(judged: Judged, start: &P) -> Judged {
    let made = judged.steps.len() as Count;
    match finish(start.solve(Budget::STANDARD)).remaining().moves() {
        Some(fewest) if fewest < made => {
            judged.wrong(Phrase::new(|lang| words::too_many(lang, grouped(made), grouped(fewest))))
        }
        _ => judged,
    }
}

/// The set-up that the reader took the text to be for, where that is another.
pub fn other_task<P: Printed>(input: &Options, text: &str) -> Option<Options> {
    match finish(examine::<P>(input, text)).ok()?.unreadable? {
        (Unreadable::OtherTask(options), _) => Some(options),
        _ => None,
    }
}

pub fn check<P: Printed>(setup: &Options) -> Result<(), InputError> {
    setup.allow_only(&[P::OPTIONS])?;
    P::from_options(setup)?.check_markable()
}
