//! What the canvas shows: the colours of the residues and, over them, the joints, the marks and the numbers.

use super::Explorer;
use crate::engine::{Camera, Count};
use crate::numbers::Residues;
use crate::puzzles::pascal::{Band, Cell, Palette, Pattern};
use crate::ui::Env;
use crate::ui::canvas::{Inks, Pen, Rgb, legible_on, mix, ramp};
use crate::ui::svg::{self, Point};
use std::ops::RangeInclusive;

/// From residue 1 up. They grow lighter, so they differ by more than hue.
const RESIDUE_COLOURS: [u32; 5] = [0x3f5fd0, 0x9a5cc6, 0xe5708a, 0xf39c5b, 0xf2cf4e];
/// Pixels to a cell, from which cells have joints and numbers.
const LEGIBLE_SCALE: f64 = 17.0;
/// More numbers than this take longer than a frame to draw.
const MOST_NUMBERS: f64 = 1000.0;
const SMALLEST_FONT: f64 = 9.0;
/// A digit's width, as a share of the font's size.
const DIGIT_WIDTH: f64 = 0.62;

/// Everything that decides the pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Picture {
    pub camera: Camera,
    pub ratio: f64,
    pub built: Count,
    dark: bool,
    chosen_modulus: Option<u64>,
    focus: Option<Cell>,
    pattern: Pattern,
}

pub fn residue_colour(residue: u64, modulus: u64, dark: bool) -> Rgb {
    if residue == 0 {
        Inks::of(dark).quiet
    } else {
        ramp(&RESIDUE_COLOURS, (residue - 1) as f64 / (modulus.max(3) - 2) as f64)
    }
}

impl Picture {
    pub fn of(explorer: &Explorer, env: &Env) -> Self {
        let building = explorer.building.filter(|building| building.built < building.cells);
        Picture {
            camera: explorer.viewport.camera,
            ratio: env.around.pixel_ratio,
            built: building.map_or(Count::MAX, |building| building.built),
            dark: env.dark,
            chosen_modulus: explorer.triangle.modulus,
            focus: explorer.focus(),
            pattern: if explorer.building.is_some() { Pattern::None } else { explorer.triangle.pattern },
        }
    }

    /// With none chosen, odd numbers are tinted.
    pub fn modulus(&self) -> u64 {
        self.chosen_modulus.unwrap_or(2)
    }

    pub fn fine_camera(&self) -> Camera {
        self.camera.magnified(self.ratio)
    }

    pub fn palette(&self) -> Palette {
        let inks = Inks::of(self.dark);
        // The tint deepens as the numbers fade.
        let tint = (7.0 / self.camera.scale).clamp(0.16, 1.0);
        let colours = |modulus| (0..modulus).map(|residue| residue_colour(residue, modulus, self.dark)).collect();
        let residues =
            self.chosen_modulus.map_or_else(|| vec![inks.quiet, mix(inks.quiet, inks.accent, tint)], colours);
        Palette { background: inks.paper, residues }
    }

    pub fn rows_in_view(&self) -> RangeInclusive<u64> {
        let row_at = |y| Cell::nearest(Cell::coordinates(self.camera.place_at([0.0, y])).0, 0).row;
        row_at(0.25 * self.camera.scale)..=row_at(self.camera.size[1] - 0.5 * self.camera.scale)
    }

    fn shows_numbers(&self) -> bool {
        let Camera { scale, size: [width, height], .. } = self.camera;
        let (filling_the_view, from_the_top) =
            (width * height / (scale * scale), Cell { row: *self.rows_in_view().end(), col: 0 }.index());
        scale >= LEGIBLE_SCALE && filling_the_view.min(from_the_top as f64) <= MOST_NUMBERS
    }

    fn most_digits(&self) -> u64 {
        ((self.camera.scale - 3.0) / (DIGIT_WIDTH * SMALLEST_FONT)) as u64
    }

    /// Where the largest value in view is too long for its cell, every cell shows its residue instead.
    pub fn shows_residues(&self) -> bool {
        let (row, corners) = (*self.rows_in_view().end(), [0.0, self.camera.size[0]]);
        let [left, right] = corners.map(|x| Cell::coordinates(self.camera.place_at([x, self.camera.size[1]])).1);
        let largest = Cell::nearest(row.into(), i128::from(row / 2).clamp(left, right.max(left)));
        self.chosen_modulus.is_some() && self.shows_numbers() && largest.formula().digits() > self.most_digits()
    }

    fn corner(&self, cell: Cell) -> Point {
        svg::shifted(self.camera.pixel_of(cell.centre()), [-self.camera.scale / 2.0; 2])
    }

    pub fn decorate(&self, pen: &Pen, residues: &Residues) {
        let (inks, scale) = (Inks::of(self.dark), self.camera.scale);
        let cells = if scale >= LEGIBLE_SCALE { self.cells_in_view(residues) } else { Vec::new() };
        // As rectangles, which are drawn several times as fast as one long path.
        let width = (scale / 16.0).min(3.0);
        let corner = |cell: Cell| svg::shifted(self.corner(cell), [-width / 2.0; 2]);
        let above = |row: &[(Cell, u16)]| (corner(row[0].0), [row.len() as f64 * scale, width]);
        let beside = cells.iter().map(|&(cell, _)| (corner(cell), [width, scale]));
        pen.fill_all(inks.paper, &mut cells.chunk_by(|one, next| one.0.row == next.0.row).map(above).chain(beside));
        self.marks(pen, &inks);
        if self.shows_numbers() {
            self.numbers(pen, &cells);
        }
    }

    fn cells_in_view(&self, residues: &Residues) -> Vec<(Cell, u16)> {
        let (mut cells, mut band) = (Vec::new(), Band::new(&self.camera, residues));
        let [left, right] = [0.0, self.camera.size[0]].map(|x| self.camera.place_at([x, 0.0]).halves()[0]);
        while let Some(rows) = &mut band {
            let row = rows.row;
            let col_at = |halves: i128| (halves + i128::from(row) + 1).div_euclid(2);
            let (first, found) = rows.residues(col_at(left)..col_at(right) + 1);
            cells.extend(
                (first..)
                    .map(|col| Cell { row, col })
                    .zip(found.iter().copied())
                    .take_while(|(cell, _)| cell.index() < self.built),
            );
            band.take_if(|rows| !rows.descend());
        }
        cells
    }

    fn marks(&self, pen: &Pen, inks: &Inks) {
        let Some(focus) = self.focus else { return };
        let scale = self.camera.scale;
        let thickness = (scale / 12.0).clamp(2.0, 4.0);
        let mark = |colour: Rgb, first: Cell, last: Cell| {
            // A row of 10^15 cells is cut to the view, since a canvas cannot draw that far.
            let [left, top] = self.corner(first).map(|place| place.clamp(-2.0 * scale - 9.0, 1e5));
            let right = (self.corner(last)[0] + scale).clamp(left, self.camera.size[0].max(left) + 2.0 * scale + 9.0);
            // Inside a large cell, and around a small one.
            let inset = (thickness / 2.0).min((scale - 7.0) / 2.0);
            let (corner, size) = ([left + inset, top + inset], [right - left - 2.0 * inset, scale - 2.0 * inset]);
            if self.chosen_modulus.is_some() {
                pen.outline(inks.paper, thickness + 3.0, corner, size);
            } else if scale >= LEGIBLE_SCALE {
                pen.fill(mix(inks.paper, colour, 0.22), corner, size);
            }
            pen.outline(colour, thickness, corner, size);
        };
        let (first_row, last_row) = self.rows_in_view().into_inner();
        match self.pattern.terms(focus) {
            None => focus.parents().for_each(|parent| mark(inks.warm, parent, parent)),
            Some(terms) => (first_row.saturating_sub(1)..=last_row + 1).for_each(|row| {
                terms
                    .in_row(row)
                    .into_iter()
                    .for_each(|cols| mark(inks.warm, Cell { row, col: *cols.start() }, Cell { row, col: *cols.end() }));
            }),
        }
        for cell in self.pattern.total_cell(focus).into_iter().chain([focus]) {
            mark(inks.accent, cell, cell);
        }
    }

    fn numbers(&self, pen: &Pen, cells: &[(Cell, u16)]) {
        let (scale, most, shows_residues, palette) =
            (self.camera.scale, self.most_digits(), self.shows_residues(), self.palette());
        let inks: Vec<Rgb> = palette.residues.iter().map(|&ground| legible_on(ground)).collect();
        let label = |&(cell, residue): &(Cell, u16)| {
            let text = match cell.formula() {
                _ if shows_residues => residue.to_string(),
                formula if formula.digits() <= most + 1 => formula.value().ok()?.to_string(),
                _ => return None,
            };
            let ink = if self.chosen_modulus.is_some() { inks[usize::from(residue)] } else { Inks::of(self.dark).text };
            (text.len() as u64 <= most).then(|| (self.camera.pixel_of(cell.centre()), ink, text))
        };
        let labels: Vec<_> = cells.iter().filter_map(label).collect();
        // A change of font or of ink is slow, so there is one font for each length and a pass for each ink.
        for digits in 1..=labels.iter().map(|(.., text)| text.len()).max().unwrap_or(0) {
            let fitting = 0.82 * scale / (DIGIT_WIDTH * digits as f64);
            let size = fitting.max(SMALLEST_FONT).min((0.5 * scale).max(12.0)).floor();
            let pass =
                |light| labels.iter().filter(move |(_, ink, text)| text.len() == digits && (ink[0] > 127) == light);
            pen.texts(size, &mut pass(true).chain(pass(false)).cloned());
        }
    }
}
