//! Running a method: on the chosen cell, or to build all the rows in view.

use super::Explorer;
use super::run::{LAST_STEPPED_ROW, Method, Run};
use crate::engine::{Count, Options, Transport};
use crate::model::{Action, Panel};
use crate::puzzles::pascal::{Cell, MOST_ROWS_IN_VIEW};
use serde::{Deserialize, Serialize};

/// What the methods for one cell work out, until another is chosen.
pub(super) const DEFAULT_TARGET: Cell = Cell { row: 4, col: 2 };

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Building {
    /// So many rows by addition. Any cell that is built may be chosen meanwhile.
    Rows(u64),
    /// The chosen cell, by the chosen method.
    Cell,
}

impl Explorer {
    pub(super) fn run(&self) -> Run {
        let target = match self.building.unwrap_or_else(|| self.building_to_begin()) {
            Building::Rows(rows) => Cell { row: rows - 1, col: (rows - 1) / 2 },
            Building::Cell => self.triangle.selected.unwrap_or(DEFAULT_TARGET),
        };
        Run { method: self.method, target }
    }

    /// None, for a cell that is too far down to be worked out step by step.
    pub(super) fn steps(&self) -> Count {
        let is_about_cell = self.building.unwrap_or_else(|| self.building_to_begin()) == Building::Cell;
        if is_about_cell && self.run().target.row > self.last_stepped_row() { 0 } else { self.run().steps() }
    }

    pub(super) fn last_stepped_row(&self) -> u64 {
        if self.method == Method::Additive { MOST_ROWS_IN_VIEW - 1 } else { LAST_STEPPED_ROW }
    }

    /// What the option `step` is about.
    pub(super) fn building_for_cell(&self) -> Building {
        let is_in_reach = self.triangle.selected.is_some_and(|cell| cell.row < MOST_ROWS_IN_VIEW);
        if self.method != Method::Additive || is_in_reach { Building::Cell } else { Building::Rows(self.triangle.rows) }
    }

    /// Addition builds the whole triangle, unless its code is there to be compared with the others'.
    fn building_to_begin(&self) -> Building {
        let is_code_for_cell = self.panel == Some(Panel::Code) && self.triangle.selected.is_some();
        if self.method != Method::Additive || is_code_for_cell {
            Building::Cell
        } else {
            Building::Rows(self.triangle.rows)
        }
    }

    /// The cells from this index on are not drawn.
    pub(super) fn built(&self) -> Count {
        let is_adding = self.building.is_some() && self.method == Method::Additive;
        if is_adding && self.stepper.step < self.steps() { self.stepper.step } else { Count::MAX }
    }

    /// The cell that is being explained.
    pub(super) fn focus(&self) -> Option<Cell> {
        let (run, step) = (self.run(), self.stepper.step);
        let frame = self.stepper.debugger.moment().and_then(|moment| moment.frames.last());
        let called = frame.and_then(|frame| Some(Cell::nearest(frame.number("n")?, frame.number("k")?)));
        match self.building {
            None if self.calls.is_some() => self.called_cells().last().or(self.triangle.selected),
            None => self.triangle.focus().or((self.method != Method::Additive).then_some(run.target)),
            Some(Building::Rows(_)) => self.triangle.selected.or(run.cell_at(step)),
            Some(Building::Cell) if step == run.steps() && called.is_none() => Some(run.target),
            Some(Building::Cell) => {
                called.filter(|_| self.method == Method::Recursive).or(run.cell_at(step)).or(Some(run.target))
            }
        }
    }

    /// Building rows goes on, so a cell that it has not reached cannot be chosen.
    pub(super) fn select(&mut self, cell: Option<Cell>) {
        if self.building == Some(Building::Cell) || self.built() == Count::MAX {
            self.stop_building();
        }
        self.triangle.selected = cell.filter(|cell| cell.index() < self.built());
    }

    pub(super) fn choose(&mut self, method: Method) {
        if method != self.method {
            self.method = method;
            self.stop_building();
        }
    }

    pub(super) fn stop_building(&mut self) {
        self.building = None;
        self.calls = None;
        self.stepper.stand_at(self.resting_step());
    }

    /// The triangle stands whole, as if it had been built. Code, and a method for one cell, wait at their beginning.
    fn resting_step(&self) -> Count {
        if self.method == Method::Additive && self.panel != Some(Panel::Code) { self.steps() } else { 0 }
    }

    pub(super) fn step(&mut self, action: &Action) {
        if matches!(action, Action::StepOver | Action::Transport(_))
            && !matches!(action, Action::Transport(Transport::Speed(_)))
            && self.steps() > 0
        {
            self.begin_building();
        }
        self.stepper.update(action, self.steps());
    }

    fn begin_building(&mut self) {
        let building = self.building.unwrap_or_else(|| self.building_to_begin());
        if self.building.replace(building).is_none() {
            self.at = None;
            self.needs_fitting = true;
            if building == Building::Cell && self.steps() > 0 {
                self.triangle.rows = self.triangle.rows.max(self.run().target.row + 1);
            }
        }
        if building != Building::Cell {
            self.triangle.selected = None;
        }
    }

    /// Leaves the chosen cell still to be built, or with none, the whole triangle.
    pub(super) fn stop_short(&mut self) {
        if self.method == Method::Additive && (self.panel != Some(Panel::Code) || self.steps() == 0) {
            let chosen = self.triangle.focus();
            self.building = Some(Building::Rows(self.triangle.rows.max(chosen.map_or(0, |cell| cell.row + 1))));
            self.stepper.stand_at(chosen.map_or(0, Cell::index));
        } else {
            self.begin_building();
            self.stepper.stand_at(0);
        }
    }

    pub(super) fn follow_run(&mut self) {
        if self.building.is_none() {
            self.stepper.step = self.resting_step();
        }
        let run = self.run();
        let has_lines = self.panel == Some(Panel::Code) && self.steps() > 0 && run.target.row < MOST_ROWS_IN_VIEW;
        self.stepper.follow(self.execution.filter(|_| has_lines).map(|execution| execution(run)));
        // The first steps come slowly enough to follow, and the pace grows with what is done.
        let done = if self.building.is_some() { self.stepper.range(self.steps()).0 as f64 } else { 0.0 };
        self.stepper.playback.suggest_pace((done / if done < 100.0 { 6.0 } else { 2.0 }).max(2.0));
    }

    /// A link takes `step` to be about its chosen cell, so rows that are built beside a chosen cell cannot say theirs.
    pub(super) fn with_step(&self, options: Options) -> Options {
        match self.building {
            Some(building) if building == self.building_for_cell() => {
                self.stepper.write(options.with("step", self.stepper.step))
            }
            _ => options,
        }
    }
}
