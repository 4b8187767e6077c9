//! What the canvas shows: the colours of the residues and, over them, the joints, the marks and the numbers.

use super::labels;
use crate::engine::{Camera, Count};
use crate::model::geometry::{Point, Within, shifted};
use crate::numbers::Residues;
use crate::puzzles::pascal::explore::Scene;
use crate::puzzles::pascal::{Band, Cell, Palette};
use crate::ui::canvas::Pen;
use crate::ui::colour::{Inks, Rgb, legible_on, mix, ramp};
use std::rc::Rc;

/// From residue 1 up. They grow lighter, so they differ by more than hue.
const RESIDUE_COLOURS: [u32; 5] = [0x3f5fd0, 0x9a5cc6, 0xe5708a, 0xf39c5b, 0xf2cf4e];

/// Everything that decides the pixels.
#[derive(Clone)]
pub struct Picture {
    pub scene: Rc<Scene>,
    pub ratio: f64,
    pub dark: bool,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        let pixels = |Picture { scene, ratio, dark }: &Picture| {
            (scene.camera, scene.built, scene.modulus, scene.focus, scene.pattern, scene.shows_parents, *ratio, *dark)
        };
        pixels(self) == pixels(other) && self.scene.touches == other.scene.touches
    }
}

pub fn residue_colour(residue: u64, modulus: u64, dark: bool) -> Rgb {
    if residue == 0 {
        Inks::of(dark).quiet
    } else {
        ramp(&RESIDUE_COLOURS, (residue - 1) as f64 / (modulus.max(3) - 2) as f64)
    }
}

impl Picture {
    /// Whether there are more cells than pixels.
    pub fn is_dense(&self) -> bool {
        self.fine_camera().scale < 1.0
    }

    /// With none chosen, odd numbers are tinted.
    pub fn modulus(&self) -> u64 {
        self.scene.modulus.unwrap_or(2)
    }

    pub fn fine_camera(&self) -> Camera {
        self.scene.camera.magnified(self.ratio)
    }

    pub fn palette(&self) -> Palette {
        let inks = Inks::of(self.dark);
        // The tint deepens as the numbers fade.
        let tint = if self.scene.touches.is_empty() { (7.0 / self.scene.camera.scale).within(0.16, 1.0) } else { 0.0 };
        let colours = |modulus| (0..modulus).map(|residue| residue_colour(residue, modulus, self.dark)).collect();
        let residues = self.scene.modulus.map_or_else(|| vec![inks.quiet, mix(inks.quiet, inks.accent, tint)], colours);
        Palette { background: inks.paper, residues }
    }

    fn corner(&self, cell: Cell) -> Point {
        shifted(self.scene.camera.pixel_of(cell.centre()), [-self.scene.camera.scale / 2.0; 2])
    }

    pub fn decorate(&self, pen: &Pen, residues: &Residues) {
        let (inks, scale) = (Inks::of(self.dark), self.scene.camera.scale);
        let cells = if scale >= Scene::LEGIBLE_SCALE { self.cells_in_view(residues) } else { Vec::new() };
        // As rectangles, which are drawn several times as fast as one long path.
        let width = (scale / 16.0).min(3.0);
        let corner = |cell: Cell| shifted(self.corner(cell), [-width / 2.0; 2]);
        let above = |row: &[(Cell, u16)]| (corner(row[0].0), [row.len() as f64 * scale, width]);
        let beside = cells.iter().map(|&(cell, _)| (corner(cell), [width, scale]));
        pen.fill_all(inks.paper, &mut cells.chunk_by(|one, next| one.0.row == next.0.row).map(above).chain(beside));
        self.heat(pen, &inks);
        self.marks(pen, &inks);
        self.touch_counts(pen, &inks);
        if self.scene.shows_numbers() {
            self.numbers(pen, &cells);
        }
        labels::draw(&self.scene, pen, &inks);
    }

    fn cells_in_view(&self, residues: &Residues) -> Vec<(Cell, u16)> {
        let (mut cells, mut band) = (Vec::new(), Band::new(&self.scene.camera, residues));
        let [left, right] = [0.0, self.scene.camera.size[0]].map(|x| self.scene.camera.place_at([x, 0.0]).halves()[0]);
        while let Some(rows) = &mut band {
            let row = rows.row;
            let col_at = |halves: i128| (halves + i128::from(row) + 1).div_euclid(2);
            let (first, found) = rows.residues(col_at(left)..col_at(right) + 1);
            cells.extend(
                (first..)
                    .map(|col| Cell { row, col })
                    .zip(found.iter().copied())
                    .take_while(|(cell, _)| cell.index() < self.scene.built),
            );
            band.take_if(|rows| !rows.descend());
        }
        cells
    }

    /// The more often a cell has been worked out, the warmer it is.
    fn heat(&self, pen: &Pen, inks: &Inks) {
        let scale = self.scene.camera.scale;
        for &(cell, count) in self.scene.touches.iter().filter(|_| self.scene.modulus.is_none()) {
            let warmth = (0.16 + 0.06 * f64::from(count.ilog2())).min(0.5);
            pen.fill(mix(inks.paper, inks.warm, warmth), shifted(self.corner(cell), [1.0; 2]), [scale - 2.0; 2]);
        }
    }

    fn touch_counts(&self, pen: &Pen, inks: &Inks) {
        let scale = self.scene.camera.scale;
        let size = (scale / 4.0).max(Scene::SMALLEST_FONT).floor();
        let label = |&(cell, count): &(Cell, Count)| {
            let (centre, text) =
                (shifted(self.scene.camera.pixel_of(cell.centre()), [0.0, 0.33 * scale]), format!("×{count}"));
            let fits = scale >= 2.6 * size && text.chars().count() as f64 * Scene::DIGIT_WIDTH * size < scale;
            fits.then_some((centre, inks.text, text))
        };
        pen.texts(size, &mut self.scene.touches.iter().filter_map(label));
    }

    fn marks(&self, pen: &Pen, inks: &Inks) {
        let Some(focus) = self.scene.focus else { return };
        let scale = self.scene.camera.scale;
        let thickness = (scale / 12.0).within(2.0, 4.0);
        let mark = |colour: Rgb, first: Cell, last: Cell| {
            // A row of 10^15 cells is cut to the view, since a canvas cannot draw that far.
            let [left, top] = self.corner(first).map(|place| place.within(-2.0 * scale - 9.0, 1e5));
            let right =
                (self.corner(last)[0] + scale).within(left, self.scene.camera.size[0].max(left) + 2.0 * scale + 9.0);
            // Inside a large cell, and around a small one.
            let inset = (thickness / 2.0).min((scale - 7.0) / 2.0);
            let (corner, size) = ([left + inset, top + inset], [right - left - 2.0 * inset, scale - 2.0 * inset]);
            if self.scene.modulus.is_some() {
                pen.outline(inks.paper, thickness + 3.0, corner, size);
            } else if scale >= Scene::LEGIBLE_SCALE {
                pen.fill(mix(inks.paper, colour, 0.22), corner, size);
            }
            pen.outline(colour, thickness, corner, size);
        };
        let (first_row, last_row) = self.scene.rows_in_view().into_inner();
        // Among the residues' colours only black and white can be told apart, whatever the modulus.
        let (term, total) =
            if self.scene.modulus.is_some() { (inks.text, inks.text) } else { (inks.warm, inks.accent) };
        match self.scene.pattern.lit(focus) {
            None if !self.scene.shows_parents => {}
            None => focus.parents().for_each(|parent| mark(term, parent, parent)),
            Some(terms) => {
                for row in first_row.saturating_sub(1)..=last_row + 1 {
                    if let Some(cols) = terms.in_row(row) {
                        mark(term, Cell { row, col: *cols.start() }, Cell { row, col: *cols.end() });
                    }
                }
            }
        }
        for cell in self.scene.pattern.total_cell(focus).into_iter().chain([focus]) {
            mark(total, cell, cell);
        }
    }

    fn numbers(&self, pen: &Pen, cells: &[(Cell, u16)]) {
        let (scale, most, shows_residues, palette) =
            (self.scene.camera.scale, self.scene.most_digits(), self.scene.shows_remainders(), self.palette());
        let inks: Vec<Rgb> = palette.residues.iter().map(|&ground| legible_on(ground)).collect();
        let label = |&(cell, residue): &(Cell, u16)| {
            let text = match cell.formula() {
                _ if shows_residues => residue.to_string(),
                formula if formula.digits() <= most + 1 => formula.value().ok()?.to_string(),
                _ => return None,
            };
            let ink = if self.scene.modulus.is_some() { inks[usize::from(residue)] } else { Inks::of(self.dark).text };
            (text.len() as u64 <= most).then(|| (self.scene.camera.pixel_of(cell.centre()), ink, text))
        };
        let labels: Vec<_> = cells.iter().filter_map(label).collect();
        // A change of font or of ink is slow, so there is one font for each length and a pass for each ink.
        for digits in 1..=labels.iter().map(|(.., text)| text.len()).max().unwrap_or(0) {
            let fitting = 0.82 * scale / (Scene::DIGIT_WIDTH * digits as f64);
            let size = fitting.max(Scene::SMALLEST_FONT).min((0.5 * scale).max(12.0)).floor();
            let pass =
                |light| labels.iter().filter(move |(_, ink, text)| text.len() == digits && (ink[0] > 127) == light);
            pen.texts(size, &mut pass(true).chain(pass(false)).cloned());
        }
    }
}
