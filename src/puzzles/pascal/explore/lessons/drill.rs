//! Filling in hidden cells.

use crate::engine::{InputError, Options};
use crate::i18n::Lang;
use crate::model::play::Hint;
use crate::model::share::Offer;
use crate::model::{Env, Erased, Point, Screen, TaskMode};
use crate::puzzles::pascal::Cell;
use crate::puzzles::pascal::blanks::{Blanks, cells_down_to};
use crate::puzzles::pascal::explore::words;
use crate::teaching::quiz::drill::Sheet;
use crate::teaching::quiz::{Quiz, Worksheet};

#[derive(PartialEq)]
pub struct BlanksScene {
    pub rows: u64,
    /// A hidden cell has no number.
    pub cells: Vec<(Cell, Option<u64>, CellState)>,
    pub room: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CellState {
    Given,
    Hidden,
    Asked,
    Right,
    Missed,
}

struct Filling {
    blanks: Blanks,
    cursor: usize,
}

pub fn open(options: &Options) -> Result<Box<dyn Sheet>, InputError> {
    Ok(Box::new(Filling { blanks: Blanks::from_options(options)?, cursor: 0 }))
}

pub fn offer(setup: &Options) -> Offer {
    let task = Blanks::from_options(setup).map(|blanks| blanks.options()).map_err(InputError::into_cause);
    Offer::new(TaskMode::Exercise, fill_in, task)
}

impl Sheet for Filling {
    fn worksheet(&self) -> &dyn Worksheet {
        &self.blanks
    }

    fn task(&self, lang: Lang) -> String {
        self.blanks.modulus.map_or(task(lang).into(), |modulus| task_with_modulus(lang, modulus))
    }

    fn rule(&self, lang: Lang) -> String {
        rule(lang).into()
    }

    fn show(&mut self, cursor: usize, _: Option<Hint>) {
        self.cursor = cursor;
    }

    fn idea(&self, lang: Lang) -> String {
        let (cell, hidden) = (self.blanks.cells[self.cursor], &self.blanks.cells[self.cursor..]);
        let mirror = if hidden.contains(&Cell { col: cell.row - cell.col, ..cell }) { "" } else { has_mirror(lang) };
        match cell.parents().map(|parent| self.blanks.value(parent)).collect::<Vec<_>>()[..] {
            [left, right] => lang.paragraph(&[&look_above(lang, left, right), mirror]),
            _ => rule(lang).into(),
        }
    }

    fn reason(&self, question: usize, env: &Env) -> String {
        let cell = self.blanks.cells[question];
        let parents: Vec<u64> = cell.parents().map(|parent| self.blanks.value(parent)).collect();
        match (&parents[..], self.blanks.modulus) {
            (&[left, right], Some(modulus)) if left + right >= modulus => {
                wraps(env.lang, left, right, self.blanks.value(cell), modulus)
            }
            (&[left, right], _) => words::sum_of_parents(env.lang, left, right, left + right),
            _ => words::on_the_edge(env.lang).into(),
        }
    }

    fn question(&self, lang: Lang) -> Option<String> {
        Some(self.blanks.cells.get(self.cursor).map(|cell| place(lang, cell.row, cell.col)).unwrap_or_default())
    }

    fn screen(&self, quiz: &Quiz, env: &Env) -> Screen {
        let describe = |cell: Cell| {
            let standing = match self.blanks.cells.iter().position(|&blank| blank == cell) {
                None => CellState::Given,
                Some(question) if question > self.cursor => CellState::Hidden,
                Some(question) if question == self.cursor => CellState::Asked,
                Some(question) if quiz.is_right(question) => CellState::Right,
                Some(_) => CellState::Missed,
            };
            let is_shown = !matches!(standing, CellState::Hidden | CellState::Asked);
            (cell, is_shown.then(|| self.blanks.value(cell)), standing)
        };
        let last_row = self.blanks.last_row();
        let scene =
            BlanksScene { rows: last_row + 1, cells: cells_down_to(last_row).map(describe).collect(), room: env.room };
        Screen { scene: Some(Erased::new(scene)), ..Screen::default() }
    }
}

crate::i18n::sentences! {
    fill_in: "Fill in cells", "填空", "填空";
    task: "Fill in the hidden cells.", "请填出隐藏的格子。", "請填出隱藏的格子。";
    task_with_modulus(modulus):
        "Fill in the hidden cells. Each holds its remainder on division by {modulus}.",
        "请填出隐藏的格子。每格写的是除以 {modulus} 的余数。",
        "請填出隱藏的格子。每格寫的是除以 {modulus} 的餘數。";
    rule: "The edges are 1, and every other cell is the sum of the two above it.", "两边都是 1，其余每一格等于它上方两格之和。", "兩邊都是 1，其餘每一格等於它上方兩格之和。";
    look_above(left, right): "It comes from the two cells above it: {left} and {right}.", "它由上方的两格得出：{left} 和 {right}。", "它由上方的兩格得出：{left} 和 {right}。";
    has_mirror: "It also equals its mirror image in the row.", "它也等于同一行里对称的那一格。", "它也等於同一列裡對稱的那一格。";
    place(row, col): "Row {row}, column {col}", "第 {row} 行，k = {col}", "第 {row} 列，k = {col}";
    wraps(left, right, remainder, modulus):
        "{left} + {right} leaves {remainder} on division by {modulus}.",
        "{left} + {right} 除以 {modulus} 余 {remainder}。",
        "{left} + {right} 除以 {modulus} 餘 {remainder}。";
}
