//! SVG shapes from numbers. Boards keep to these four, which is what lets js/elements/picture.js save them.

use web_sys::Element;
use yew::prelude::*;

pub type Point = [f64; 2];

/// To a tenth. A board writes thousands a frame, and whole numbers are written several times as fast as fractions.
pub fn px(length: f64) -> String {
    let tenths = (length * 10.0).round() as i32;
    format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10)
}

pub fn view_box([width, height]: Point) -> String {
    format!("0 0 {} {}", px(width), px(height))
}

pub fn translate([x, y]: Point) -> String {
    format!("translate({} {})", px(x), px(y))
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
    html! { <path {class} d={outline.into()} /> }
}

/// Text whose middle is at the point, unless its class anchors it otherwise.
pub fn text(class: &'static str, [x, y]: Point, size: f64, content: impl Into<AttrValue>) -> Html {
    html! { <text {class} x={px(x)} y={px(y + 0.35 * size)} font-size={px(size)}>{ content.into() }</text> }
}

/// An outline through `points`.
pub fn through(points: impl IntoIterator<Item = Point>) -> String {
    let mut outline = String::new();
    for [x, y] in points {
        outline += &format!("{}{} {}", if outline.is_empty() { 'M' } else { 'L' }, px(x), px(y));
    }
    outline
}

/// An arrow that bows towards `via`.
pub fn arrow(class: &'static str, from: Point, via: Point, to: Point) -> Html {
    let shaft = format!("{}Q{} {} {} {}", through([from]), px(via[0]), px(via[1]), px(to[0]), px(to[1]));
    html! { <>{ path(class, shaft) }{ arrowhead(class, via, to) }</> }
}

pub fn arrowhead(class: &'static str, from: Point, tip: Point) -> Html {
    let heading = (tip[1] - from[1]).atan2(tip[0] - from[0]);
    let barb = |turn: f64| [tip[0] - 10.0 * (heading + turn).cos(), tip[1] - 10.0 * (heading + turn).sin()];
    html! { <path class={classes!(class, "barbs")} d={through([barb(0.5), tip, barb(-0.5)])} /> }
}

/// A figure that scales to the room it is given, and says what it shows.
pub fn figure(class: &'static str, size: Point, label: impl Into<AttrValue>, contents: Html) -> Html {
    html! {
        <svg class={classes!("figure", class)} viewBox={view_box(size)} role="img" aria-label={label.into()}>
            { contents }
        </svg>
    }
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub fn shifted(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

pub fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// Where a pointer is on `element`, whose own coordinates span `size`. Slides scale their contents, so it is measured.
pub fn locate(event: &MouseEvent, element: &NodeRef, size: Point) -> Option<Point> {
    Some(locate_in(event, &element.cast()?, size))
}

/// As [`locate`], on the `<svg>` that the event came from.
pub fn locate_on_target(event: &MouseEvent, size: Point) -> Option<Point> {
    Some(locate_in(event, &event.target_dyn_into::<Element>()?.closest("svg").ok()??, size))
}

fn locate_in(event: &MouseEvent, element: &Element, size: Point) -> Point {
    let bounds = element.get_bounding_client_rect();
    let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width().max(1.0);
    let y = (f64::from(event.client_y()) - bounds.top()) / bounds.height().max(1.0);
    [x * size[0], y * size[1]]
}
