//! Which slots of a shape are the two pegs and the disc.

use super::discs::{NAMED, UNLABELLED};
use crate::engine::transcript::lexer::{Gap, Kind};
use crate::engine::transcript::ranking::CONVINCING;
use crate::engine::transcript::selection::{Confidence, Form};
use crate::engine::transcript::shapes::{Column, Shape, drop_constants};
use crate::engine::transcript::vocabulary::Sense;
use crate::puzzles::hanoi::Hanoi;

/// More slots than this are a trace or a table of something else.
const MOST_SLOTS: usize = 5;

/// The likeliest first. Pegs are slots of `kind`.
pub fn forms(hanoi: &Hanoi, shape: &Shape, kind: Kind) -> Vec<Form> {
    if kind == Kind::Number && has_lettered_move(shape) {
        return Vec::new();
    }
    let all = shape.columns(kind);
    let mut pegs = all.clone();
    if all.len() > 2 && kind == Kind::Name {
        pegs.retain(|column| !is_article(shape, column));
        drop_constants(&mut pegs, 2);
    } else if all.len() > 2 {
        pegs.retain(|column| !column.is_counter && shape.mostly(column, &|peg| peg <= hanoi.pegs().into()));
    }
    let labelled = |senses: [Sense; 2]| all.iter().find(|column| senses.contains(&column.label));
    let is_ragged = shape.is_ragged();
    let form = |from: &Column, to: &Column, confidence: Confidence| {
        let mut form = Form::new(&[from.at, to.at], confidence);
        if let Some((slot, at)) = disc_slot(hanoi, shape, [from.at, to.at]) {
            form.slots[slot] = Some(at);
        }
        let is_sure = kind == Kind::Name && (to.label == Sense::To || all.len() == 2 && is_joined(shape, from, to));
        if speaks_of_a_tower(shape) || !is_sure && !looks_like_pegs(shape, from, to) {
            form.confidence = confidence.min(Confidence::Likely);
        }
        form.trial = match is_ragged || is_array(shape, &all, from, to) {
            _ if to.label == Sense::To => 0,
            true if !is_sure => CONVINCING,
            is_doubted => usize::from(is_doubted || pegs.len() > 2 && shape.is_bare()),
        };
        if form.trial == CONVINCING {
            // A drawing has several rows for each move, and must not outvote the moves beside it.
            form.weight = 0.25;
        }
        let is_stated = is_joined(shape, from, to) || shape.is_bare();
        if from.is_constant && to.is_constant && !is_stated { form.repeated() } else { form }
    };
    match (labelled([Sense::From, Sense::Source]), labelled([Sense::To, Sense::Goal]), &pegs[..]) {
        (Some(from), Some(to), _) if from.label == Sense::From || shape.rows.len() > 1 => {
            vec![form(from, to, Confidence::Plain)]
        }
        (.., [to]) if kind == Kind::Name => disc_form(hanoi, shape, to).into_iter().collect(),
        (.., [to, from]) if shape.gap_between(to.at, from.at) == Gap::BackArrow => {
            vec![form(from, to, Confidence::Plain)]
        }
        (.., [from, to]) => {
            let is_joined = is_joined(shape, from, to);
            let is_evident = is_joined || shape.is_bare() || shape.rows.len() > 1;
            let mut forms = vec![form(from, to, if is_evident { Confidence::Plain } else { Confidence::Likely })];
            // Some languages name the target first.
            forms.extend((!is_joined && !shape.is_bare()).then(|| form(to, from, Confidence::Possible)));
            // The first may be no peg, but the disc, or the word in "disco 1 a C".
            if kind == Kind::Name {
                let is_word = !shape.is_bare() && !is_joined && shape.values(from.at).all(|letter| letter == 1);
                forms.extend(disc_form(hanoi, shape, to).filter(|_| is_word).map(|form| Form {
                    weight: 1.0,
                    trial: 2,
                    ..form
                }));
            } else if from.label != Sense::From && !is_ragged && !shape.is_flat {
                let is_last = is_named(shape, to) && !is_named(shape, from);
                add_disc_form(&mut forms, hanoi, shape, if is_last { [to, from] } else { [from, to] });
            }
            forms
        }
        _ if pegs.len() > MOST_SLOTS || is_heading(shape, &pegs) => Vec::new(),
        _ => {
            // Three names are the arguments of a recursive call. Of three numbers, one is the disc.
            let is_call = kind == Kind::Name && shape.rows.len() > 2 && !pegs.iter().any(|peg| peg.is_constant);
            let confidence = if is_call { Confidence::Likely } else { Confidence::Plain };
            let pairs = (0..pegs.len()).rev().flat_map(|to| (0..to).rev().map(move |from| (from, to)));
            let weighed = |((from, to), rank): ((usize, usize), u8)| {
                let form = form(&pegs[from], &pegs[to], confidence);
                Form { weight: form.weight * (1.0 - 0.05 * f32::from(rank)), ..form }
            };
            pairs.zip(0..).map(weighed).collect()
        }
    }
}

/// A disc and where it goes, as in "disc 2 to C".
fn disc_form(hanoi: &Hanoi, shape: &Shape, to: &Column) -> Option<Form> {
    let (slot, at) = disc_slot(hanoi, shape, [to.at; 2]).filter(|_| to.label != Sense::From)?;
    let is_stated = slot == NAMED && to.label == Sense::To
        || at < to.at && shape.gap_between(at, to.at) == Gap::Arrow && !shape.is_ragged();
    // A lone line with a letter and a number, such as "n? Total: 0", needs words that make it a move.
    if !is_stated && shape.rows.len() == 1 && !shape.is_bare() {
        return None;
    }
    let confidence = if speaks_of_a_tower(shape) { Confidence::Likely } else { Confidence::Plain };
    let trial = if is_stated && shape.rows.len() > 1 { 0 } else { CONVINCING };
    // It gives way to lines that name both pegs.
    Some(Form { slots: [None, Some(to.at), Some(at), None], confidence, weight: 0.5, trial })
}

/// For two numbers, as in "disc 2 to peg 3". Only the words or the values can say that one is not a peg.
fn add_disc_form(forms: &mut Vec<Form>, hanoi: &Hanoi, shape: &Shape, [disc, to]: [&Column; 2]) {
    let form = Form { slots: [None, Some(to.at), Some(disc.at), None], ..Form::new(&[], Confidence::Plain) };
    let is_named = is_named(shape, disc);
    let has_own_words =
        to.at < disc.at || shape.pattern[disc.at + 1..to.at].iter().any(|word| word.sense == Sense::None);
    let is_evident = (shape.rows.len() > 1 || is_joined(shape, disc, to)) && !speaks_of_a_tower(shape);
    if !is_evident || !shape.mostly(to, &|peg| peg <= hanoi.pegs().into()) {
        return;
    }
    if is_named && has_own_words {
        *forms = vec![Form { trial: if to.label == Sense::To { 0 } else { 1 }, ..form }];
    } else if is_named || stays(shape, disc, to) {
        forms.push(Form { trial: if shape.is_bare() && !is_named { CONVINCING } else { 2 }, ..form });
    } else if !shape.is_bare() {
        forms.push(Form { confidence: Confidence::Possible, ..form });
    }
}

fn is_joined(shape: &Shape, from: &Column, to: &Column) -> bool {
    to.label == Sense::To || from.at < to.at && shape.gap_between(from.at, to.at) == Gap::Arrow
}

/// As in "from A to C". The numbers on such a line are its step and its disc.
fn has_lettered_move(shape: &Shape) -> bool {
    shape.columns(Kind::Name).windows(2).any(|pair| {
        let [from, to] = [pair[0], pair[1]];
        let has_only_words_between = shape.pattern[from.at + 1..to.at].iter().all(|token| token.kind == Kind::Word);
        has_only_words_between && is_joined(shape, &from, &to) && !stays(shape, &from, &to)
    })
}

/// As "move 2 discs" does. "Number of discs: " is a prompt, and the move after it is one disc's.
fn speaks_of_a_tower(shape: &Shape) -> bool {
    let is_number = |at: usize| shape.pattern.get(at).is_some_and(|token| token.kind == Kind::Number);
    let ends_a_prompt = |at: usize| {
        let has_colon = shape.pattern.get(at + 1).is_some_and(|next| next.gap == Gap::Colon);
        has_colon && !is_number(at.wrapping_sub(1)) && !is_number(at + 1)
    };
    shape.pattern.iter().enumerate().any(|(at, word)| word.sense == Sense::Discs && !ends_a_prompt(at))
}

/// Whether some row would be a move from a peg to itself.
fn stays(shape: &Shape, from: &Column, to: &Column) -> bool {
    shape.values(from.at).zip(shape.values(to.at)).any(|(from, to)| from == to)
}

/// Bare values that may be one tower, or a level of all the towers with a filler where there is no disc.
fn is_array(shape: &Shape, all: &[Column], from: &Column, to: &Column) -> bool {
    let zeros = all.iter().filter(|column| shape.pattern[column.at].value == 0).count();
    let is_name = shape.pattern[to.at].kind == Kind::Name;
    shape.is_flat && !is_name || all.len() > 2 && shape.is_bare() && (is_name || zeros > 1 || stays(shape, from, to))
}

/// The same different values every time, as the pegs' names under a drawing are, or a finished tower.
fn is_heading(shape: &Shape, pegs: &[Column]) -> bool {
    let first = |column: &Column| shape.pattern[column.at].value;
    let is_new = |index: usize| pegs[..index].iter().all(|earlier| first(earlier) != first(&pegs[index]));
    (0..pegs.len()).all(is_new) && pegs.iter().all(|peg| shape.values(peg.at).all(|value| value == first(peg)))
}

/// As in "disc 2", and not "disc from 2".
fn is_named(shape: &Shape, column: &Column) -> bool {
    shape.pattern[..column.at].last().is_some_and(|word| word.sense == Sense::Disc) || is_named_after(shape, column)
}

/// "1号盘" puts its word after the number. "1 disk" on every line is how many move.
fn is_named_after(shape: &Shape, column: &Column) -> bool {
    let mut words = shape.pattern[column.at + 1..].iter().take(2).take_while(|token| token.kind == Kind::Word);
    words.any(|word| word.sense == Sense::Disc && word.gap == Gap::None)
        && shape.values(column.at).any(|disc| disc != 1)
}

/// The "a" of "move a disk".
fn is_article(shape: &Shape, column: &Column) -> bool {
    shape.pattern.get(column.at + 1).is_some_and(|next| next.sense == Sense::Disc && next.gap == Gap::Space)
        && shape.values(column.at).all(|letter| letter == 1)
}

/// Two names or small numbers that are mostly different, and on a lone line, stand together.
fn looks_like_pegs(shape: &Shape, from: &Column, to: &Column) -> bool {
    let is_name = shape.pattern[to.at].kind == Kind::Name;
    let is_move = |(from, to): &(u32, u32)| from != to && (is_name || *from.max(to) <= 9);
    let moves = shape.values(from.at).zip(shape.values(to.at)).filter(is_move).count();
    let is_joined = to.label == Sense::To || from.at + 1 == to.at;
    let is_tally = shape.rows.len() > 3 && (from.is_counter || to.is_counter);
    moves * 2 >= shape.rows.len() && !is_tally && (is_name || is_joined || shape.rows.len() > 1)
}

/// The record's slot for the disc, and its place in the pattern.
fn disc_slot(hanoi: &Hanoi, shape: &Shape, pegs: [usize; 2]) -> Option<(usize, usize)> {
    let mut numbers = shape.columns(Kind::Number);
    numbers.retain(|column| !pegs.contains(&column.at));
    let could_be = |column: &&Column| {
        !column.is_counter && !column.is_constant && shape.mostly(column, &|disc| disc <= hanoi.discs().into())
    };
    let named = numbers
        .iter()
        .find(|column| column.label == Sense::Disc || (could_be(column) && is_named_after(shape, column)));
    let unlabelled = numbers.iter().find(could_be).map(|column| (UNLABELLED, column.at));
    named.map(|column| (NAMED, column.at)).or(unlabelled)
}
