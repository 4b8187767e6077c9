//! Keeps the canvas up to date. A view of millions of cells is painted over several frames.

use super::picture::Picture;
use crate::numbers::Residues;
use crate::puzzles::pascal::Raster;
use crate::ui::Host;
use crate::ui::canvas::Pen;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::closure::Closure;
use yew::NodeRef;

/// Milliseconds of painting in each frame.
const SLICE: f64 = 14.0;
const LINES_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 8;

#[derive(Default)]
pub struct Painter {
    picture: Option<Picture>,
    /// The rest of its work, while it is unfinished.
    raster: Option<Raster>,
    residues: Option<Residues>,
    pixels: Vec<[u8; 4]>,
    awaits_frame: bool,
}

impl Painter {
    pub fn show(shared: &Rc<RefCell<Painter>>, picture: Picture, canvas: NodeRef, host: Host) {
        let mut painter = shared.borrow_mut();
        painter.begin(picture, &canvas);
        // However many pictures come in one frame, a dense one takes one slice of it.
        let can_wait = painter.awaits_frame && painter.picture.as_ref().is_some_and(Picture::is_dense);
        drop(painter);
        if !can_wait {
            Painter::go_on(shared.clone(), canvas, host);
        }
    }

    fn go_on(shared: Rc<RefCell<Painter>>, canvas: NodeRef, host: Host) {
        let mut painter = shared.borrow_mut();
        if painter.paint(&canvas).is_none() {
            painter.raster = None;
        }
        if painter.raster.is_none() {
            host.painted();
        } else if !std::mem::replace(&mut painter.awaits_frame, true) {
            drop(painter);
            host.clone().next_frame(&Closure::once_into_js(move || {
                shared.borrow_mut().awaits_frame = false;
                Painter::go_on(shared, canvas, host);
            }));
        }
    }

    fn begin(&mut self, picture: Picture, canvas: &NodeRef) -> Option<()> {
        let camera = picture.scene.camera;
        let pen = Pen::on(canvas, camera.size, picture.ratio)?;
        // Until the new lines reach it, the old picture stands in, moved to where it now belongs.
        if let Some(old) = self.picture.as_ref().filter(|_| picture.is_dense()).map(|old| old.scene.camera) {
            pen.redraw_at(
                camera.pixel_of(old.place_at([0.0; 2])),
                old.size.map(|side| side * camera.scale / old.scale),
            );
        }
        self.residues.take_if(|residues| residues.modulus() != picture.modulus());
        self.residues = self.residues.take().or_else(|| Residues::new(picture.modulus()).ok());
        let raster =
            Raster::new(picture.fine_camera(), self.residues.as_ref()?, &picture.palette(), picture.scene.built);
        self.raster = Some(raster);
        self.picture = Some(picture);
        Some(())
    }

    fn paint(&mut self, canvas: &NodeRef) -> Option<()> {
        let (picture, raster) = (self.picture.as_ref()?, self.raster.as_mut()?);
        let pen = Pen::on(canvas, picture.scene.camera.size, picture.ratio)?;
        let until = js_sys::Date::now() + SLICE;
        let lines = if picture.is_dense() { LINES_BETWEEN_LOOKS_AT_THE_CLOCK } else { usize::MAX / 2 };
        while !raster.is_done() && (!picture.is_dense() || js_sys::Date::now() < until) {
            let first = raster.paint(lines, &mut self.pixels);
            pen.pixels(first, picture.fine_camera().size[0] as usize, &self.pixels);
        }
        if raster.is_done() {
            picture.decorate(&pen, self.residues.as_ref()?);
            self.raster = None;
        }
        Some(())
    }
}
