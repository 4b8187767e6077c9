//! Drawing on a `<canvas>`, in CSS pixels, sharp at any pixel ratio.

use super::colour::{Rgb, css};
use crate::model::Point;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Path2d};
use yew::NodeRef;

pub struct Pen(CanvasRenderingContext2d);

impl Pen {
    /// Gives the canvas `ratio` pixels for each of `size`. That clears it only if its size changes.
    pub fn on(node: &NodeRef, size: Point, ratio: f64) -> Option<Pen> {
        let canvas = node.cast::<HtmlCanvasElement>()?;
        let [width, height] = size.map(|side| (side * ratio).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok()?;
        context.set_text_align("center");
        context.set_line_join("round");
        Some(Pen(context))
    }

    /// Whole lines of the canvas's own pixels, from line `first` down.
    pub fn pixels(&self, first: usize, width: usize, pixels: &[[u8; 4]]) {
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32) {
            let _ = self.0.put_image_data(&image, 0.0, first as f64);
        }
    }

    /// Moves and scales what is on the canvas.
    pub fn redraw_at(&self, [x, y]: Point, [width, height]: Point) {
        if let Some(canvas) = self.0.canvas() {
            let _ = self.0.draw_image_with_html_canvas_element_and_dw_and_dh(&canvas, x, y, width, height);
        }
    }

    pub fn fill(&self, colour: Rgb, corner: Point, size: Point) {
        self.fill_all(colour, &mut std::iter::once((corner, size)));
    }

    /// Rectangles, each by its corner and size.
    pub fn fill_all(&self, colour: Rgb, rectangles: &mut dyn Iterator<Item = (Point, Point)>) {
        self.0.set_fill_style_str(&css(colour));
        rectangles.for_each(|([x, y], [width, height])| self.0.fill_rect(x, y, width, height));
    }

    pub fn outline(&self, colour: Rgb, thickness: f64, [x, y]: Point, [width, height]: Point) {
        self.0.set_stroke_style_str(&css(colour));
        self.0.set_line_width(thickness);
        self.0.stroke_rect(x, y, width, height);
    }

    pub fn lines(&self, colour: Rgb, thickness: f64, lines: &mut dyn Iterator<Item = [Point; 2]>) {
        self.0.begin_path();
        for [from, to] in lines {
            self.0.move_to(from[0], from[1]);
            self.0.line_to(to[0], to[1]);
        }
        self.0.set_stroke_style_str(&css(colour));
        self.0.set_line_width(thickness);
        self.0.stroke();
    }

    /// An SVG outline that was drawn in a square of side 100.
    pub fn shape(&self, colour: Rgb, outline: &str, [x, y]: Point, side: f64) {
        self.0.save();
        if let (Ok(path), Ok(())) =
            (Path2d::new_with_path_string(outline), self.0.transform(side / 100.0, 0.0, 0.0, side / 100.0, x, y))
        {
            self.0.set_fill_style_str(&css(colour));
            self.0.fill_with_path_2d(&path);
        }
        self.0.restore();
    }

    /// Centred texts of one size, each with its colour.
    pub fn texts(&self, size: f64, texts: &mut dyn Iterator<Item = (Point, Rgb, String)>) {
        self.0.set_font(&format!("500 {}px system-ui, sans-serif", size.round() as u32));
        let mut current = None;
        for ([x, y], colour, text) in texts {
            if current.replace(colour) != Some(colour) {
                self.0.set_fill_style_str(&css(colour));
            }
            let _ = self.0.fill_text(&text, x, y + 0.35 * size);
        }
    }
}
