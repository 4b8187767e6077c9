//! Keeps the canvas up to date. A view of millions of cells is painted over several frames.

use super::picture::Picture;
use crate::engine::Camera;
use crate::numbers::Residues;
use crate::puzzles::pascal::Raster;
use crate::ui::canvas::Pen;
use yew::NodeRef;

/// Milliseconds of painting in each frame.
const SLICE: f64 = 20.0;
const LINES_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 8;

#[derive(Default)]
pub struct Painter {
    wanted: Option<Picture>,
    /// The picture on the canvas, with the rest of its work if it is unfinished.
    shown: Option<(Picture, Option<Raster>)>,
    residues: Option<Residues>,
    pixels: Vec<[u8; 4]>,
}

impl Painter {
    pub fn show(&mut self, picture: Picture) {
        self.wanted = Some(picture);
    }

    pub fn needs_frames(&self) -> bool {
        let is_finished = matches!(&self.shown, Some((shown, None)) if Some(shown) == self.wanted.as_ref());
        !is_finished && self.wanted.is_some_and(|wanted| is_dense(&wanted.fine_camera()))
    }

    pub fn paint(&mut self, canvas: &NodeRef) -> Option<()> {
        let picture = self.wanted?;
        if matches!(&self.shown, Some((shown, None)) if *shown == picture) {
            return None;
        }
        let (pen, camera, until) =
            (Pen::on(canvas, picture.camera.size, picture.ratio)?, picture.fine_camera(), js_sys::Date::now() + SLICE);
        self.residues.take_if(|residues| residues.modulus() != picture.modulus());
        self.residues = self.residues.take().or_else(|| Residues::new(picture.modulus()).ok());
        let residues = self.residues.as_ref()?;
        let mut raster = match self.shown.take() {
            Some((shown, Some(raster))) if shown == picture => raster,
            before => {
                // Until the new lines reach it, the old picture stands in, moved to where it now belongs.
                if let Some((Picture { camera: old, .. }, _)) = before.filter(|_| is_dense(&camera)) {
                    let size = old.size.map(|side| side * picture.camera.scale / old.scale);
                    pen.redraw_at(picture.camera.pixel_of(old.place_at([0.0; 2])), size);
                }
                Raster::new(camera, residues, &picture.palette(), picture.built)
            }
        };
        while !raster.is_done() && (!is_dense(&camera) || js_sys::Date::now() < until) {
            let first = raster.paint(
                if is_dense(&camera) { LINES_BETWEEN_LOOKS_AT_THE_CLOCK } else { usize::MAX / 2 },
                &mut self.pixels,
            );
            pen.pixels(first, camera.size[0] as usize, &self.pixels);
        }
        if raster.is_done() {
            picture.decorate(&pen, residues);
        }
        self.shown = Some((picture, Some(raster).filter(|raster| !raster.is_done())));
        Some(())
    }
}

/// Whether there are more cells than pixels.
fn is_dense(camera: &Camera) -> bool {
    camera.scale < 1.0
}
