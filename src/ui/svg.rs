//! SVG shapes from numbers. Boards keep to these four, which is what lets js/elements/picture.js save them.

use super::colour::{Rgb, css};
use crate::model::geometry::{Point, distance};
use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::VList;

/// To a tenth. A board writes thousands a frame, and whole numbers are written several times as fast as fractions.
pub fn px(length: f64) -> String {
    let tenths = (length * 10.0).round() as i32;
    format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10)
}

pub fn view_box([width, height]: Point) -> String {
    format!("0 0 {} {}", px(width), px(height))
}

/// Side by side, with no element around them.
pub fn all(shapes: impl IntoIterator<Item = Html>) -> Html {
    list(&mut shapes.into_iter())
}

/// Behind `dyn`, so that the download holds one copy for all the kinds of list.
fn list(shapes: &mut dyn Iterator<Item = Html>) -> Html {
    VList::with_children(shapes.collect(), None).into()
}

pub fn group(class: &'static str, shapes: impl IntoIterator<Item = Html>) -> Html {
    grouped(class, all(shapes))
}

fn grouped(class: &'static str, shapes: Html) -> Html {
    html! { <g {class}>{ shapes }</g> }
}

pub fn filled(colour: Rgb, shapes: Html) -> Html {
    html! { <g fill={css(colour)}>{ shapes }</g> }
}

pub fn rect(class: &'static str, [x, y]: Point, [width, height]: Point, radius: f64) -> Html {
    let [width, height] = [width, height].map(|side| px(side.max(0.0)));
    html! { <rect {class} x={px(x)} y={px(y)} {width} {height} rx={px(radius.max(0.0))} /> }
}

/// A rectangle by its centre.
pub fn tile(class: &'static str, [x, y]: Point, [width, height]: Point, radius: f64) -> Html {
    rect(class, [x - width / 2.0, y - height / 2.0], [width, height], radius)
}

pub fn circle(class: &'static str, [x, y]: Point, radius: f64) -> Html {
    html! { <circle {class} cx={px(x)} cy={px(y)} r={px(radius.max(0.0))} /> }
}

pub fn path(class: &'static str, outline: impl Into<AttrValue>) -> Html {
    outlined(class.into(), outline.into())
}

fn outlined(class: Classes, outline: AttrValue) -> Html {
    html! { <path {class} d={outline} /> }
}

/// Text whose middle is at the point, unless its class anchors it otherwise.
pub fn text(class: &'static str, centre: Point, size: f64, content: impl Into<AttrValue>) -> Html {
    lettered(class, centre, size, content.into())
}

fn lettered(class: &'static str, [x, y]: Point, size: f64, content: AttrValue) -> Html {
    html! { <text {class} x={px(x)} y={px(y + 0.35 * size)} font-size={px(size)}>{ content }</text> }
}

/// An outline through `points`.
pub fn through(points: impl IntoIterator<Item = Point>) -> String {
    joined(&mut points.into_iter())
}

fn joined(points: &mut dyn Iterator<Item = Point>) -> String {
    let mut outline = String::new();
    for [x, y] in points {
        outline += &format!("{}{} {}", if outline.is_empty() { 'M' } else { 'L' }, px(x), px(y));
    }
    outline
}

/// An arrow that bows towards `via`.
pub fn arrow(class: &'static str, from: Point, via: Point, to: Point) -> Html {
    let shaft = format!("{}Q{} {} {} {}", through([from]), px(via[0]), px(via[1]), px(to[0]), px(to[1]));
    all([path(class, shaft), arrowhead(class, via, to)])
}

pub fn arrowhead(class: &'static str, from: Point, tip: Point) -> Html {
    let [x, y] = [0, 1].map(|axis| (tip[axis] - from[axis]) / distance(from, tip).max(f64::EPSILON));
    let barb = |aside: f64| [tip[0] - 8.8 * x + aside * y, tip[1] - 8.8 * y - aside * x];
    outlined(classes!(class, "barbs"), through([barb(4.8), tip, barb(-4.8)]).into())
}

/// A figure that scales to the room it is given, and says what it shows.
pub fn figure(class: &'static str, size: Point, label: impl Into<AttrValue>, contents: Html) -> Html {
    labelled(class, size, label.into(), contents)
}

fn labelled(class: &'static str, size: Point, label: AttrValue, contents: Html) -> Html {
    html! {
        <svg class={classes!("figure", class)} viewBox={view_box(size)} role="img" aria-label={label}>
            { contents }
        </svg>
    }
}

/// Where a pointer is on the drawing that it came from, whose own coordinates span `size`.
/// Slides scale their contents, so it is measured.
pub fn locate(event: &MouseEvent, size: Point) -> Option<Point> {
    let bounds = event.target_dyn_into::<Element>()?.closest("svg, canvas").ok()??.get_bounding_client_rect();
    let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width().max(1.0);
    let y = (f64::from(event.client_y()) - bounds.top()) / bounds.height().max(1.0);
    Some([x * size[0], y * size[1]])
}
