//! The triangle's residues as pixels. The cost follows the cells in view, however far down they are.

use super::{Cell, LAST_ROW};
use crate::engine::{Camera, Count, Place};
use crate::numbers::Residues;
use algoplay_kernels::triangle;
use std::ops::Range;

/// The residues of one row after another, over the columns that a camera can see.
///
/// The top row is seeded by formula, and the rest follow by addition. A row needs one more column of the row above
/// it, so the seed is wider than the view by the view's height.
pub struct Band {
    modulus: u16,
    pub row: u64,
    last_row: u64,
    /// The column of `cells[0]`.
    first_col: i128,
    cells: Vec<u16>,
    /// The cells before this one have lost their left parent, and are out of view.
    valid_from: usize,
}

impl Band {
    /// `None` when no row is in view.
    pub fn new(camera: &Camera, residues: &Residues) -> Option<Self> {
        let (top, left) = Cell::coordinates(camera.place_at([0.0, 0.0]));
        let (bottom, right) = Cell::coordinates(camera.place_at(camera.size));
        let (row, last_row) = (top.max(0), bottom.min(LAST_ROW.into()));
        if row > last_row {
            return None;
        }
        let first_col = (left - (last_row - row) / 2 - 2).max(-1);
        let seed = |col: i128| u64::try_from(col).map_or(0, |col| residues.binomial(row as u64, col) as u16);
        let cells = (first_col..=(right + 1).min(last_row)).map(seed).collect();
        Some(Band {
            modulus: residues.modulus() as u16,
            row: row as u64,
            last_row: last_row as u64,
            first_col,
            cells,
            valid_from: 0,
        })
    }

    /// The current row's residues in `cols`, as far as they are in the triangle, with the first one's column.
    pub fn residues(&self, cols: Range<i128>) -> (u64, &[u16]) {
        let index =
            |col: i128| (col.clamp(0, i128::from(self.row) + 1) - self.first_col).clamp(0, self.cells.len() as i128);
        let (start, end) = (index(cols.start), index(cols.end));
        ((self.first_col + start).max(0) as u64, &self.cells[start as usize..end.max(start) as usize])
    }

    /// Goes down a row. False once the view has no more.
    pub fn descend(&mut self) -> bool {
        self.row += 1;
        let end = (i128::from(self.row) + 1 - self.first_col).clamp(0, self.cells.len() as i128) as usize;
        triangle::add_neighbours(&mut self.cells[self.valid_from.min(end)..end], self.modulus);
        self.valid_from += usize::from(self.first_col >= 0);
        self.row <= self.last_row
    }
}

/// Opaque colours, as red, green and blue.
pub struct Palette {
    pub background: [u8; 3],
    /// One for each residue.
    pub residues: Vec<[u8; 3]>,
}

/// An image that is painted from the top, a slice at a time.
///
/// A pixel that covers several cells takes the colour of one whose residue is not 0. Most residues are 0 far down, so
/// an average would fade to grey.
pub struct Raster {
    camera: Camera,
    band: Option<Band>,
    /// Cells from this index on are not drawn.
    built: Count,
    background: [u8; 4],
    colours: Vec<[u8; 4]>,
    painted: usize,
}

impl Raster {
    pub fn new(camera: Camera, residues: &Residues, palette: &Palette, built: Count) -> Self {
        let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
        Raster {
            band: Band::new(&camera, residues),
            camera,
            built,
            background: opaque(&palette.background),
            colours: palette.residues.iter().map(opaque).collect(),
            painted: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.painted >= self.camera.size[1] as usize
    }

    /// Paints the next `lines` lines of pixels into `pixels`, and gives the first one's number.
    pub fn paint(&mut self, lines: usize, pixels: &mut Vec<[u8; 4]>) -> usize {
        let (width, first) = (self.camera.size[0] as usize, self.painted);
        self.painted = (first + lines).min(self.camera.size[1] as usize);
        pixels.clear();
        let row_at = |camera: &Camera, y: f64| Cell::coordinates(camera.place_at([0.0, y])).0;
        for y in first..self.painted {
            let (start, row) = (pixels.len(), row_at(&self.camera, y as f64 + 0.5));
            if y > first && row == row_at(&self.camera, y as f64 - 0.5) {
                pixels.extend_from_within(start - width..);
                continue;
            }
            triangle::add_line(pixels, width, self.background);
            if self.camera.scale >= 1.0 {
                self.sample(row, &mut pixels[start..]);
            } else {
                let mut found = vec![0; width];
                for row in row_at(&self.camera, y as f64)..row_at(&self.camera, y as f64 + 1.0) {
                    self.gather(row, &mut found);
                }
                triangle::colour(&found, &self.colours, &mut pixels[start..]);
            }
        }
        first
    }

    /// The residues in view in `row`, with the pixel at which the first begins.
    fn visible<'a>(band: &'a mut Option<Band>, camera: &Camera, built: Count, row: i128) -> Option<(f64, &'a [u16])> {
        let band = band.as_mut().filter(|band| (band.row.into()..=band.last_row.into()).contains(&row))?;
        while i128::from(band.row) < row {
            band.descend();
        }
        let col_at = |x: f64| (camera.place_at([x, 0.0]).halves()[0] + row + 1).div_euclid(2);
        let cells_built = built.saturating_sub(Cell { row: band.row, col: 0 }.index()).min(u64::MAX.into());
        let (col, residues) = band.residues(col_at(0.0)..(col_at(camera.size[0]) + 1).min(cells_built as i128));
        Some((camera.pixel_of(Place::from_halves(2 * i128::from(col) - row - 1, 0))[0], residues))
    }

    fn sample(&mut self, row: i128, line: &mut [[u8; 4]]) {
        if let Some((left, residues)) = Self::visible(&mut self.band, &self.camera, self.built, row) {
            triangle::sample(residues, left, self.camera.scale, &self.colours, line);
        }
    }

    fn gather(&mut self, row: i128, found: &mut [u16]) {
        if let Some((left, residues)) = Self::visible(&mut self.band, &self.camera, self.built, row) {
            triangle::gather(residues, left, self.camera.scale, found);
        }
    }
}
