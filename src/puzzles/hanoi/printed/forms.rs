//! Which slots of a shape are the two pegs and the disc.

use super::discs::{NAMED, UNLABELLED};
use crate::engine::transcript::lexer::{Gap, Kind};
use crate::engine::transcript::selection::{Form, Standing};
use crate::engine::transcript::shapes::{Column, Shape};
use crate::engine::transcript::vocabulary::Sense;
use crate::puzzles::hanoi::Hanoi;

/// More slots than this are a trace or a table of something else.
const MOST_SLOTS: usize = 5;

/// The likeliest first. Pegs are slots of `kind`.
pub fn forms(hanoi: &Hanoi, shape: &Shape, kind: Kind) -> Vec<Form> {
    let all = shape.columns(kind);
    let labelled = |senses: [Sense; 2]| all.iter().find(|column| senses.contains(&column.label));
    let could_be_peg = |column: &&Column| match kind {
        Kind::Name => !column.is_constant && !is_article(shape, column),
        _ => !column.is_counter && shape.mostly(column, &|peg| peg <= hanoi.pegs().into()),
    };
    let pegs: Vec<&Column> =
        if all.len() == 2 { all.iter().collect() } else { all.iter().filter(could_be_peg).collect() };
    let form = |from: &Column, to: &Column, standing: Standing| {
        let mut form = Form::new(&[from.at, to.at], standing);
        if let Some((slot, at)) = disc_slot(hanoi, shape, [from.at, to.at]) {
            form.slots[slot] = Some(at);
        }
        if shape.says(Sense::Discs) || (kind == Kind::Number && !looks_like_pegs(shape, from, to)) {
            form.standing = standing.min(Standing::Likely);
        }
        form
    };
    match (labelled([Sense::From, Sense::Source]), labelled([Sense::To, Sense::Goal]), &pegs[..]) {
        (Some(from), Some(to), _) if from.label == Sense::From || shape.rows.len() > 1 => {
            vec![form(from, to, Standing::Plain)]
        }
        (.., [to, from]) if shape.gap_between(to.at, from.at) == Gap::BackArrow => {
            vec![form(from, to, Standing::Plain)]
        }
        (.., [from, to]) => {
            let is_joined = to.label == Sense::To || shape.gap_between(from.at, to.at) == Gap::Arrow;
            let is_evident = is_joined || shape.is_bare() || shape.rows.len() > 1;
            let mut forms = vec![form(from, to, if is_evident { Standing::Plain } else { Standing::Likely })];
            // Some languages name the target first.
            forms.extend((!is_joined && !shape.is_bare()).then(|| form(to, from, Standing::Possible)));
            forms
        }
        _ if pegs.len() > MOST_SLOTS => Vec::new(),
        _ => {
            // Three names are the arguments of a recursive call. Of three numbers, one is the disc.
            let standing = if kind == Kind::Name && shape.rows.len() > 2 { Standing::Likely } else { Standing::Plain };
            let pairs = (0..pegs.len()).rev().flat_map(|to| (0..to).rev().map(move |from| (from, to)));
            let weighed = |((from, to), rank): ((usize, usize), u8)| Form {
                weight: 1.0 - 0.05 * f32::from(rank),
                ..form(pegs[from], pegs[to], standing)
            };
            pairs.zip(0..).map(weighed).collect()
        }
    }
}

/// The "a" of "move a disk".
fn is_article(shape: &Shape, column: &Column) -> bool {
    shape.pattern.get(column.at + 1).is_some_and(|next| next.sense == Sense::Disc && next.gap == Gap::Space)
        && shape.values(column.at).all(|letter| letter == 1)
}

/// Two small numbers that are mostly different, and on a lone line, stand together.
fn looks_like_pegs(shape: &Shape, from: &Column, to: &Column) -> bool {
    let is_move = |(from, to): &(u32, u32)| from != to && *from.max(to) <= 9;
    let moves = shape.values(from.at).zip(shape.values(to.at)).filter(is_move).count();
    let is_joined = to.label == Sense::To || from.at + 1 == to.at;
    let is_tally = shape.rows.len() > 3 && (from.is_counter || to.is_counter || from.is_constant && to.is_constant);
    moves * 2 >= shape.rows.len() && !is_tally && (is_joined || shape.rows.len() > 1)
}

/// The record's slot for the disc, and its place in the pattern.
fn disc_slot(hanoi: &Hanoi, shape: &Shape, pegs: [usize; 2]) -> Option<(usize, usize)> {
    let mut numbers = shape.columns(Kind::Number);
    numbers.retain(|column| !pegs.contains(&column.at));
    // "1号盘" puts its word after the number. "1 disk" on every line is how many move.
    let is_named_after = |column: &Column| {
        let words = shape.pattern[column.at + 1..].iter().take(2).take_while(|token| token.kind == Kind::Word);
        words.clone().any(|word| word.sense == Sense::Disc && word.gap == Gap::None)
            && shape.values(column.at).any(|disc| disc != 1)
    };
    let could_be = |column: &&Column| {
        !column.is_counter && !column.is_constant && shape.mostly(column, &|disc| disc <= hanoi.discs().into())
    };
    let named =
        numbers.iter().find(|column| column.label == Sense::Disc || (could_be(column) && is_named_after(column)));
    let unlabelled = numbers.iter().find(could_be).map(|column| (UNLABELLED, column.at));
    named.map(|column| (NAMED, column.at)).or(unlabelled)
}
