//! Hanoi in a program's output: moves between pegs with any names, or the pegs' discs after each move.

mod discs;
mod forms;
mod labels;
mod names;
mod positions;
mod words;

use super::rules::{Hanoi, Move, Peg, Stacks};
use crate::engine::transcript::Printed;
use crate::engine::transcript::candidate::Candidate;
use crate::engine::transcript::lexer::{Dialect, Kind, Text, Token};
use crate::engine::transcript::ranking::{CONVINCING, OtherTask, Ranking};
use crate::engine::transcript::selection::{self, ABSENT, Confidence, Selection};
use crate::engine::transcript::shapes::Shape;
use crate::engine::{self, InputError, Options, Puzzle};
use crate::i18n::{Lang, Phrase};
use discs::{NAMED, Numbering};
use names::{Names, Naming};
use positions::Positions;
use std::ops::Range;

struct Lexicon {
    /// Without them, pegs are single letters.
    names: Option<Names>,
    positions: Positions,
}

impl Dialect for Lexicon {
    fn position_in(&mut self, number: u32, line: &str) -> Option<(u32, Range<usize>)> {
        self.positions.take(number, line)
    }

    fn push(&mut self, tokens: &mut Vec<Token>, token: Token) {
        match &self.names {
            Some(names) => tokens.extend(names.mark(token)),
            None => names::push_letters(tokens, token),
        }
    }
}

impl Printed for Hanoi {
    const EXAMPLE: &'static str = "Move disk 1 from A to B\nMove disk 2 from A to C";

    async fn propose(&self, _: &Options, printed: &str, base: Option<u64>) -> Result<Ranking<Hanoi>, InputError> {
        let mut ranking = Ranking::new();
        let mut names = None;
        // Once with letters for pegs, and again if three words seem to be their names.
        for is_first in [true, false] {
            let mut lexicon = Lexicon { names: names.take(), positions: Positions::new(self) };
            let text = Text::read(printed, &mut lexicon).await?;
            self.try_pegs(&text, Kind::Name, &mut ranking, base, &|pegs| match &lexicon.names {
                Some(names) => names.namings(self),
                None => names::letter_namings(
                    self,
                    &mut pegs.records.iter().flat_map(|record| &record.values[..2]).copied(),
                ),
            });
            if !is_first {
                break;
            }
            self.try_pegs(&text, Kind::Number, &mut ranking, base, &|pegs| names::number_namings(pegs, base));
            lexicon.positions.propose(&mut ranking);
            let sizes = [lexicon.positions.other_size, tower_size(&ranking)];
            ranking.other_tasks = sizes.into_iter().flatten().filter_map(|discs| self.with_discs(discs)).collect();
            names = Names::find(self, &text);
            if names.is_none() {
                return Ok(ranking);
            }
        }
        ranking.other_tasks.extend(tower_size(&ranking).and_then(|discs| self.with_discs(discs)));
        Ok(ranking)
    }

    fn task_name(&self, lang: Lang) -> String {
        words::so_many_discs(lang, self.discs())
    }

    fn as_input(&self, lang: Lang) -> String {
        let stacks = |stacks: &Stacks| {
            let peg = |peg| format!("{}: [{}]", Peg(peg), Lang::En.list(stacks.discs_on(Peg(peg)).rev()));
            (0..self.pegs()).map(peg).collect::<Vec<_>>().join("  ")
        };
        words::from_and_to(lang, stacks(self.stacks()), stacks(self.goal()))
    }

    fn diagnose(&self, moves: &[Move], end: &Hanoi, lang: Lang) -> String {
        let (mut position, mut moved) = (*self, 0u64);
        for &step in moves {
            moved |= position.stacks().top(step.from).map_or(0, |disc| 1 << (disc - 1));
            // They were legal when they were read.
            let _ = position.play(step);
        }
        let is_astray = |&disc: &u8| end.stacks().peg_of(disc) != end.goal().peg_of(disc);
        let idle = (1..=self.discs()).filter(is_astray).find(|disc| moved >> (disc - 1) & 1 == 0);
        let largest = (1..=self.discs()).rfind(is_astray).unwrap_or(1);
        match (end.stacks().tower_peg(self.discs()), end.goal().tower_peg(self.discs()), idle) {
            (Some(peg), Some(goal), _) => words::ended_on(lang, peg, goal),
            (.., Some(disc)) => words::never_moves(lang, disc),
            _ => words::left_on(lang, largest, end.stacks().peg_of(largest), end.goal().peg_of(largest)),
        }
    }
}

/// The tower that takes just as many moves as were printed.
fn tower_size(ranking: &Ranking<Hanoi>) -> Option<u8> {
    let positions = ranking.best()?.rows + 1;
    positions.is_power_of_two().then(|| positions.ilog2() as u8)
}

impl Hanoi {
    fn try_pegs(
        &self,
        text: &Text,
        kind: Kind,
        ranking: &mut Ranking<Hanoi>,
        base: Option<u64>,
        namings: &dyn Fn(Selection) -> Vec<Naming>,
    ) {
        // Where pegs are numbered, `base` is about them. Pegs from 0 with discs from 1 is common.
        let disc_base = base.filter(|_| kind == Kind::Name);
        let forms = |shape: &Shape| forms::forms(self, shape, kind);
        let mut shapes = Shape::all(text, kind, 2);
        if kind == Kind::Name {
            // With a disc, one peg is enough.
            let has_one = |shape: &Shape| shape.pattern.iter().filter(|token| token.kind == kind).count() == 1;
            shapes.extend(Shape::all(text, kind, 1).into_iter().filter(has_one));
        }
        selection::try_all(&shapes, &forms, &mut |selection| {
            for naming in namings(selection) {
                let selection = selection.doubted(Confidence::Plain, naming.weight);
                if selection.records.iter().all(|record| record.values[0] == ABSENT) {
                    // The disc is all that says where a move begins, so an unusual numbering has to prove itself.
                    let has_zero = selection.records.iter().any(|record| record.values[NAMED] == 0);
                    let usual = usize::from(disc_base.map_or(has_zero, |base| base == 0));
                    for (index, trial) in [(usual, selection.trial), (usual + 2, CONVINCING)] {
                        let numbering = Some(Numbering::all(self)[index]);
                        ranking.add(self.play_records(Selection { trial, ..selection }, &naming, numbering));
                    }
                } else {
                    let step = |[from, to, ..]: [u32; 4]| Some(Move { from: naming.peg(from)?, to: naming.peg(to)? });
                    let steps = selection.records.iter().map(|record| (step(record.values), record.values));
                    ranking.add(self.play_records(selection, &naming, Numbering::find(self, steps, disc_base)));
                }
            }
        });
    }

    fn play_records(&self, selection: Selection, naming: &Naming, numbering: Option<Numbering>) -> Candidate<Hanoi> {
        let peg = |value| naming.peg(value).ok_or_else(|| Phrase::new(engine::words::below_base));
        let step = |position: &Hanoi, values: [u32; 4]| {
            let from = match numbering {
                Some(numbering) if values[0] == ABSENT => numbering.peg_of(position, values[NAMED]),
                _ => peg(values[0]),
            };
            let step = Move { from: from?, to: peg(values[1])? };
            numbering.map_or(Ok(step), |numbering| numbering.check(position, step, values))
        };
        let mut candidate = Candidate::of(self, selection);
        candidate.assumptions.extend(naming.assumption.clone());
        candidate.assumptions.extend(numbering.map(Numbering::assumption));
        for record in selection.records {
            if !candidate.play(record.line, step(&candidate.position, record.values)) {
                break;
            }
        }
        candidate
    }

    /// The same task with another number of discs, if it goes from tower to tower.
    fn with_discs(&self, discs: u8) -> Option<OtherTask> {
        // Those three moves are also how a correct program begins.
        let may_be_cut_short = discs == 2 && self.discs().is_multiple_of(2);
        let tower = |peg: Peg| peg.to_string().repeat(discs.into());
        let (start, goal) = (self.stacks().tower_peg(self.discs())?, self.goal().tower_peg(self.discs())?);
        let changes = Options::default().with("discs", "").with("start", tower(start)).with("goal", tower(goal));
        (discs > 1 && discs != self.discs() && !may_be_cut_short).then_some(OtherTask { changes, is_certain: false })
    }
}
