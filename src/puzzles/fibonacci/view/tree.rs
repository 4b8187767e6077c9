//! The call tree, or the part of it around the current call; the stack; and the table of answers.

use super::{picture, words};
use crate::engine::Count;
use crate::i18n::Lang;
use crate::puzzles::fibonacci::{Call, Phase};
use crate::ui::canvas::{css, rgb};
use crate::ui::parts::number;
use crate::ui::svg::{self, Point};
use yew::prelude::*;

/// Calls with the same argument share one. Neighbouring arguments look unlike.
const CALL_COLOURS: [u32; 7] = [0xd9dde6, 0xf8d377, 0x8fd6c0, 0xf5a58f, 0xa9bcff, 0xc9e08a, 0xe0aef0];
/// The least room for a leaf, and for a level.
const PITCH: Point = [23.0, 38.0];
const MOST_CHIPS: usize = 6;

fn colour(call: Call) -> String {
    css(rgb(CALL_COLOURS[usize::from(call.n) % CALL_COLOURS.len()]))
}

/// The leaves and the levels of the tree below `call`, cut off at `depth`.
fn extent(call: Call, depth: usize) -> (usize, usize) {
    let Some(children) = call.children().filter(|_| depth > 0) else { return (1, 1) };
    let [left, right] = children.map(|child| extent(child, depth - 1));
    (left.0 + right.0, 1 + left.1.max(right.1))
}

/// The call at the top of the picture, and how deep it is drawn. It moves a page at a time, so it is seldom in motion.
fn window(root: Call, stack: &[Call], room: Point) -> (Call, usize) {
    let [most_leaves, most_levels] = [0, 1].map(|axis| (room[axis] / PITCH[axis]) as usize);
    let mut level = 0;
    loop {
        let top = stack.get(level).copied().unwrap_or(root);
        let depth = (2..most_levels).take_while(|&depth| extent(top, depth).0 <= most_leaves).last().unwrap_or(2);
        if stack.len() <= level + depth + 1 {
            return (top, depth);
        }
        level += depth - 1;
    }
}

pub fn view(root: Call, has_table: bool, step: Count, is_racing: bool, room: Point, lang: Lang) -> Html {
    let stack = root.stack(step);
    // At speed the picture stays at the top of the tree, where it changes too slowly to flash.
    let (top, depth) = window(root, if is_racing { &[] } else { &stack }, room);
    let (leaves, levels) = extent(top, depth);
    let height = room[1].min(76.0 * f64::from(root.n.max(2)));
    let pitch = [(room[0] / leaves as f64).min(110.0), ((height - 8.0) / levels as f64).min(76.0)];
    let radius = (0.46 * pitch[0]).min(0.32 * pitch[1]).min(24.0);
    let (next_leaf, current) = ((room[0] - pitch[0] * (leaves - 1) as f64) / 2.0, stack.last().copied());
    let mut drawing = Drawing { step, current, pitch, radius, next_leaf, edges: Vec::new(), nodes: Vec::new() };
    let centre = drawing.add(top, radius + 8.0, depth);
    let contents = html! {
        <>
            if top != root { { svg::path("edge running", svg::through([centre, [centre[0], 0.0]])) } }
            <g>{ for drawing.edges }</g>
            <g>{ for drawing.nodes }</g>
        </>
    };
    let running: Vec<Html> = stack
        .iter()
        .filter(|call| call.phase(step) == Phase::Running)
        .map(|call| format!("F({})", call.n).into())
        .collect();
    html! {
        <>
            { picture([room[0], height], words::tree(lang), contents) }
            { chips(words::stack(lang), running) }
            if has_table { { chips(words::table(lang), table(root, step)) } }
        </>
    }
}

/// The answers that have been stored, in order. Only the calls down the left side ever work one out.
fn table(root: Call, step: Count) -> Vec<Html> {
    let spine: Vec<Call> = std::iter::successors(Some(root), |call| Some(call.children()?[0])).collect();
    let stored = spine.into_iter().rev().filter(|call| call.n > 1 && call.phase(step) == Phase::Returned);
    stored.map(|call| html! { <>{ format!("F({}) = ", call.n) }<b>{ number(call.value()) }</b></> }).collect()
}

/// The last few of `items`.
fn chips(label: &'static str, items: Vec<Html>) -> Html {
    let hidden = items.len().saturating_sub(MOST_CHIPS);
    html! {
        <ul class="variables chips">
            <li class="label">{ format!("{label} ({})", items.len()) }{ if hidden > 0 { " …" } else { "" } }</li>
            { for items.into_iter().skip(hidden).map(|item| html! { <li>{item}</li> }) }
        </ul>
    }
}

struct Drawing {
    step: Count,
    current: Option<Call>,
    pitch: Point,
    radius: f64,
    next_leaf: f64,
    edges: Vec<Html>,
    nodes: Vec<Html>,
}

impl Drawing {
    /// Draws `call` and what lies below it, and gives its centre.
    fn add(&mut self, call: Call, y: f64, depth: usize) -> Point {
        let children = call
            .children()
            .filter(|_| depth > 0)
            .map(|children| children.map(|child| (child, self.add(child, y + self.pitch[1], depth - 1))));
        let x = children.map_or(self.next_leaf, |[(_, left), (_, right)]| (left[0] + right[0]) / 2.0);
        self.next_leaf += if children.is_none() { self.pitch[0] } else { 0.0 };
        for (child, centre) in children.into_iter().flatten() {
            let class = ["edge waiting", "edge running", "edge"][child.phase(self.step) as usize];
            self.edges.push(svg::path(class, svg::through([[x, y], centre])));
        }
        self.nodes.push(self.node(call, [x, y], children.is_none() && call.children().is_some()));
        [x, y]
    }

    fn node(&self, call: Call, [x, y]: Point, is_folded: bool) -> Html {
        let (radius, phase) = (self.radius, call.phase(self.step));
        let class = classes!(
            "call",
            ["waiting", "running", "returned"][phase as usize],
            (self.current == Some(call)).then_some("current")
        );
        let value = Some(call.value().to_string())
            .filter(|value| phase == Phase::Returned && value.len() as f64 * 7.0 < self.pitch[0]);
        let shape = |class| {
            if call.looked_up {
                svg::tile(class, [x, y], [1.8 * radius; 2], 2.0)
            } else {
                svg::circle(class, [x, y], radius)
            }
        };
        let below = [x, y + radius + 8.0];
        let answer_text = value
            .or(is_folded.then(|| "…".into()))
            .map(|text| svg::text("answer", below, (0.65 * radius).max(11.0), text))
            .unwrap_or_default();
        html! {
            <g {class} fill={colour(call)}>
                { for ["blank", "node"].map(shape) }
                { svg::text("argument", [x, y], (0.85 * radius).max(11.0), call.n.to_string()) }
                { answer_text }
            </g>
        }
    }
}
