//! The Arrange panel, and the edits that it and the board make.

use super::words;
use crate::engine::{InputError, Options};
use crate::i18n::Phrase;
use crate::model::blocks::{Example, field, note, stepper};
use crate::model::play::{self, Edited, Editing};
use crate::model::{Action, Block, Control, Env, Icon};
use crate::puzzles::hanoi::{Hanoi, MOST_DISCS, Peg, Rule, Stacks, notation};
use fastrand::Rng;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Side {
    #[default]
    Start,
    Goal,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Start { Side::Goal } else { Side::Start }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Editor {
    pub side: Side,
    /// A position typed with another number of discs, which waits for the other side to be typed to match.
    waiting: Option<(Side, Vec<Peg>)>,
}

#[derive(PartialEq)]
pub enum Edit {
    Show(Side),
    /// A disc of the side that is shown.
    Put(u8, Peg),
    Shuffle,
    Start(Stacks),
    Pegs(u8),
    Rule(Rule),
}

/// A set-up taken apart. Only [`Draft::checked`] makes a position of it again.
struct Draft {
    start: Vec<Peg>,
    goal: Vec<Peg>,
    pegs: u8,
    rule: Rule,
}

impl Draft {
    fn of(hanoi: &Hanoi) -> Self {
        let pegs_of = |stacks: &Stacks| (1..=hanoi.discs()).map(|disc| stacks.peg_of(disc)).collect();
        Draft { start: pegs_of(hanoi.stacks()), goal: pegs_of(hanoi.goal()), pegs: hanoi.pegs(), rule: hanoi.rule() }
    }

    fn checked(&self, remark: Option<Phrase>) -> Result<Edited<Hanoi>, InputError> {
        Ok(Edited { setup: Hanoi::new(&self.start, &self.goal, self.pegs, self.rule)?, remark })
    }

    fn side(&mut self, side: Side) -> &mut Vec<Peg> {
        if side == Side::Start { &mut self.start } else { &mut self.goal }
    }

    /// New discs go under the largest, so a tower stays a tower.
    fn resize(&mut self, side: Side, discs: usize) {
        let position = self.side(side);
        position.resize(discs, position.last().copied().unwrap_or_default());
    }

    /// New pegs are empty, and only empty ones go. A goal that has the last peg to itself stays on the last.
    fn set_pegs(&mut self, pegs: u8) -> Result<(), InputError> {
        let last = Peg(self.pegs - 1);
        if pegs > self.pegs && self.goal.iter().all(|&peg| peg == last) && !self.start.contains(&last) {
            self.goal.fill(Peg(pegs - 1));
        }
        while self.pegs > pegs {
            let is_empty = |peg: &Peg| !self.start.contains(peg) && !self.goal.contains(peg);
            let empty = (0..self.pegs).rev().map(Peg).find(is_empty);
            let empty = empty.ok_or_else(|| InputError::invalid("pegs", |lang| words::peg_in_use(lang, pegs)))?;
            self.renumber(|peg| if peg.0 > empty.0 { Peg(peg.0 - 1) } else { peg });
            self.pegs -= 1;
        }
        self.pegs = pegs;
        Ok(())
    }

    fn renumber(&mut self, change: impl Fn(Peg) -> Peg) {
        for peg in self.start.iter_mut().chain(&mut self.goal) {
            *peg = change(*peg);
        }
    }
}

impl Editing for Hanoi {
    type Editor = Editor;
    type Edit = Edit;

    const EXAMPLES: &'static [Example] = &[
        Example { name: words::classic_tower, options: &[("discs", "4")] },
        Example { name: |_| "CCCBB → CACBC", options: &[("start", "CCCBB"), ("goal", "CACBC")] },
        Example { name: words::moves_twice, options: &[("start", "BBBA"), ("goal", "AAAB")] },
        Example { name: words::legend, options: &[("discs", "64")] },
    ];

    fn form(&self, editor: &Editor, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let side = |label: &str, side| Control::new(label, Action::edit(Edit::Show(side))).on(side == editor.side);
        let pegs = |pegs: u8| Control::new(pegs.to_string(), Action::edit(Edit::Pegs(pegs))).on(pegs == self.pegs());
        let rule = |label: &str, rule| Control::new(label, Action::edit(Edit::Rule(rule))).on(rule == self.rule());
        let sides = vec![side(words::start(lang), Side::Start), side(words::goal(lang), Side::Goal)];
        let rules = vec![
            rule(words::classic(lang), Rule::Classic),
            rule(words::cyclic(lang), Rule::Cyclic),
            rule(words::adjacent(lang), Rule::Adjacent),
        ];
        let shuffle = Control::new(play::words::shuffle(lang), Action::edit(Edit::Shuffle)).icon(Icon::Shuffle);
        vec![
            Block::Row(vec![Block::Segments(words::on_the_pegs(lang), sides), Block::Button(shuffle)]),
            Block::Row(vec![
                stepper(env, "discs", words::discs(lang), self.discs().into(), 1..=MOST_DISCS.into()),
                Block::Segments(words::pegs(lang), vec![pegs(3), pegs(4), pegs(5)]),
            ]),
            Block::Segments(play::words::rule(lang), rules),
            Block::Row(vec![
                field(env, "start", words::start(lang), self.stacks().letters(self.discs())),
                field(env, "goal", words::goal(lang), self.goal().letters(self.discs())),
            ]),
            note(words::notation(lang)),
        ]
    }

    fn edit(&self, edit: &Edit, editor: &mut Editor, rng: &mut Rng) -> Result<Edited<Hanoi>, InputError> {
        let mut draft = Draft::of(self);
        let mut remark = None;
        match *edit {
            Edit::Show(side) => editor.side = side,
            Edit::Start(stacks) => return Ok(self.at(stacks).unwrap_or(*self).into()),
            Edit::Shuffle => draft.side(editor.side).fill_with(|| Peg(rng.u8(..self.pegs()))),
            Edit::Put(disc, peg) => {
                if let Some(place) = draft.side(editor.side).get_mut(usize::from(disc) - 1) {
                    *place = peg;
                }
            }
            Edit::Pegs(pegs) => {
                draft.set_pegs(pegs)?;
                if pegs > 3 && draft.rule != Rule::Classic {
                    draft.rule = Rule::Classic;
                    remark = Some(Phrase::new(words::now_classic));
                }
            }
            Edit::Rule(rule) => {
                draft.rule = rule;
                if rule != Rule::Classic && draft.pegs > 3 {
                    draft.set_pegs(3)?;
                    remark = Some(Phrase::new(words::now_three_pegs));
                }
            }
        }
        draft.checked(remark)
    }

    fn submit(&self, field: &str, text: &str, editor: &mut Editor, _: &mut Rng) -> Result<Edited<Hanoi>, InputError> {
        let mut draft = Draft::of(self);
        if field == "discs" {
            let discs = Options::from([(field, text)]).number(field, 1..=MOST_DISCS.into())?;
            let discs = discs.ok_or_else(|| InputError::missing(field))? as usize;
            draft.resize(Side::Start, discs);
            draft.resize(Side::Goal, discs);
            return draft.checked(None);
        }
        let side = if field == "goal" { Side::Goal } else { Side::Start };
        let typed = notation::position(field, text, self.pegs())?;
        let waiting = editor.waiting.take().filter(|(other, waiting)| *other != side && waiting.len() == typed.len());
        draft.side(side).clone_from(&typed);
        if let Some((other, waiting)) = waiting {
            *draft.side(other) = waiting;
        } else if side == Side::Start && self.goal().tower_peg(self.discs()).is_some() {
            // "All on C" means the same for any number of discs.
            draft.resize(Side::Goal, typed.len());
        } else if typed.len() != usize::from(self.discs()) {
            editor.waiting = Some((side, typed));
            let (start, goal) = (draft.start.len(), draft.goal.len());
            return Err(InputError::invalid(field, |lang| words::lengths_differ(lang, start, goal)));
        }
        draft.checked(None)
    }
}
