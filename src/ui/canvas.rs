//! Drawing on a `<canvas>`, in CSS pixels, sharp at any pixel ratio.

use super::svg::Point;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Path2d};
use yew::NodeRef;

pub type Rgb = [u8; 3];

/// A canvas cannot use the style sheet's colours, so these repeat those of styles/tokens.css.
pub struct Inks {
    pub paper: Rgb,
    pub quiet: Rgb,
    pub text: Rgb,
    pub accent: Rgb,
    pub warm: Rgb,
    pub bad: Rgb,
}

impl Inks {
    pub fn of(dark: bool) -> Inks {
        let light = [0xffffff, 0xeef0f5, 0x1c2230, 0x2f55d4, 0xa85a00, 0xb92c2c];
        let [paper, quiet, text, accent, warm, bad] =
            if dark { [0x181c25, 0x262c39, 0xe8ebf2, 0x93acff, 0xf5b95f, 0xff9a92] } else { light }.map(rgb);
        Inks { paper, quiet, text, accent, warm, bad }
    }
}

pub fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|part| (f64::from(from[part]) + (f64::from(to[part]) - f64::from(from[part])) * share).round() as u8)
}

pub fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Colours at even steps, blended; `share` runs from 0 to 1.
pub fn ramp(stops: &[u32], share: f64) -> Rgb {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
    let below = (place as usize).min(stops.len() - 2);
    mix(rgb(stops[below]), rgb(stops[below + 1]), place - below as f64)
}

/// Black or white, whichever reads better on `ground`. One of them always reaches 4.5 to 1.
pub fn legible_on(ground: Rgb) -> Rgb {
    let [red, green, blue] = ground.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { [0; 3] } else { [255; 3] }
}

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
        self.0
            .canvas()
            .map(|canvas| self.0.draw_image_with_html_canvas_element_and_dw_and_dh(&canvas, x, y, width, height));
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
        self.0.set_font(&format!("500 {size:.0}px system-ui, sans-serif"));
        let mut current = None;
        for ([x, y], colour, text) in texts {
            if current.replace(colour) != Some(colour) {
                self.0.set_fill_style_str(&css(colour));
            }
            let _ = self.0.fill_text(&text, x, y + 0.35 * size);
        }
    }
}
