//! The call tree, or the part of it around the current call.

use crate::engine::Count;
use crate::i18n::power_of_ten;
use crate::model::Point;
use crate::model::geometry::Within;
use crate::puzzles::fibonacci::explore::Scene;
use crate::puzzles::fibonacci::{Call, Phase};
use crate::ui::colour::{Rgb, rgb};
use crate::ui::svg;
use yew::Html;

/// Calls with the same argument share one. Neighbouring arguments look unlike.
const CALL_COLOURS: [u32; 7] = [0xd9dde6, 0xf8d377, 0x8fd6c0, 0xf5a58f, 0xa9bcff, 0xc9e08a, 0xe0aef0];
/// The least room for a leaf, and for a level.
const PITCH: Point = [27.0, 44.0];
const LARGEST_PITCH: Point = [120.0, 96.0];
/// A character's width, as a share of the font's size.
const CHARACTER: f64 = 0.6;
const SMALLEST_FONT: f64 = 12.0;
/// Above and below a tree that is cut short, for the marks that say so.
const STUB: f64 = 14.0;

pub(super) fn colour(n: u8) -> Rgb {
    rgb(CALL_COLOURS[usize::from(n) % CALL_COLOURS.len()])
}

/// A returned value, rounded where it is too long for a box.
fn value_text(value: Count) -> String {
    match value.checked_ilog10() {
        Some(power @ 8..) => {
            let leading = (value / 10u128.pow(power - 2) + 5).min(999) / 10;
            format!("{}.{}×{}", leading / 10, leading % 10, power_of_ten(power))
        }
        _ => value.to_string(),
    }
}

/// The characters that a box must hold: its argument above its value.
fn characters(call: Call) -> f64 {
    value_text(call.value()).chars().count().max(if call.n > 9 { 3 } else { 2 }) as f64
}

/// The leaves and the levels of the plain recursion's tree below `fib(n)`, cut off at `depth`. Memo shares that tree.
fn extent(n: u8, depth: usize) -> (usize, usize) {
    if n < 2 || depth == 0 {
        return (1, 1);
    }
    let [left, right] = [n - 1, n - 2].map(|child| extent(child, depth - 1));
    (left.0 + right.0, 1 + left.1.max(right.1))
}

/// The call at the top of the picture, and how deep it is drawn. It moves a page at a time, so it is seldom in motion.
fn window(root: Call, stack: &[Call], room: Point) -> (Call, usize) {
    let most_levels = ((room[1] - STUB) / PITCH[1]) as usize;
    let mut level = 0;
    loop {
        let top = stack.get(level).copied().unwrap_or(root);
        let leaf = PITCH[0].max(characters(top) * CHARACTER * SMALLEST_FONT + 9.0);
        let fits = |&depth: &usize| extent(top.n, depth).0 as f64 * leaf <= room[0];
        let depth = (2..most_levels).take_while(fits).last().unwrap_or(2);
        if stack.len() <= level + depth + 1 {
            return (top, depth);
        }
        level += depth - 1;
    }
}

pub fn draw(root: Call, scene: &Scene) -> (Point, Html) {
    let room = scene.room;
    let stack = root.stack(scene.step);
    let (top, depth) = window(root, if scene.is_racing { &[] } else { &stack }, room);
    let (leaves, levels) = extent(top.n, depth);
    let is_whole = top == root && usize::from(root.n) <= depth + 1;
    let margin = if is_whole { 0.0 } else { STUB };
    let pitch = [
        (room[0] / leaves as f64).min(LARGEST_PITCH[0]),
        ((room[1] - 2.0 * margin) / levels as f64).min(LARGEST_PITCH[1]),
    ];
    let font =
        ((pitch[0] - 9.0) / (CHARACTER * characters(top) + 0.4)).min(0.26 * pitch[1]).within(SMALLEST_FONT, 22.0);
    let next_leaf = (room[0] - pitch[0] * (leaves - 1) as f64) / 2.0;
    let mut drawing = Drawing {
        scene,
        current: scene.asked.or(stack.last().copied()),
        pitch,
        font,
        next_leaf,
        edges: Vec::new(),
        nodes: Vec::new(),
    };
    let [x, y] = drawing.add(top, margin + pitch[1] / 2.0, depth);
    if top != root {
        drawing.edges.push(svg::path("edge running cut", svg::through([[x, y], [x, 0.0]])));
    }
    let size = [room[0], pitch[1] * levels as f64 + 2.0 * margin];
    (size, svg::all([svg::group("", drawing.edges), svg::group("", drawing.nodes)]))
}

struct Drawing<'a> {
    scene: &'a Scene,
    current: Option<Call>,
    pitch: Point,
    font: f64,
    next_leaf: f64,
    edges: Vec<Html>,
    nodes: Vec<Html>,
}

impl Drawing<'_> {
    fn box_height(&self) -> f64 {
        2.3 * self.font + 3.0
    }

    fn is_shown(&self, call: Call) -> bool {
        !self.scene.conceal || call.phase(self.scene.step) != Phase::Waiting
    }

    /// Draws `call` and what lies below it, and gives its centre. Edges run from a box's foot to the next one's head.
    fn add(&mut self, call: Call, y: f64, depth: usize) -> Point {
        let half = self.box_height() / 2.0;
        let x = match call.children().filter(|_| depth > 0) {
            Some(children) => {
                let centres = children.map(|child| self.add(child, y + self.pitch[1], depth - 1));
                let x = (centres[0][0] + centres[1][0]) / 2.0;
                for (child, below) in children.into_iter().zip(centres) {
                    self.edge(child, [x, y + half], [below[0], below[1] - half]);
                }
                x
            }
            None if call.looked_up && depth > 0 => self.add_saved(call, call.n, y, depth),
            None => {
                let x = self.next_leaf;
                self.next_leaf += self.pitch[0];
                if call.children().is_some() && self.is_shown(call) {
                    let fork = [[x - 9.0, y + half + STUB + 4.0], [x, y + half], [x + 9.0, y + half + STUB + 4.0]];
                    self.edges.push(svg::path("edge cut", svg::through(fork)));
                }
                x
            }
        };
        if self.is_shown(call) || self.scene.run.root() == Some(call) {
            self.nodes.push(self.node(call, [x, y]));
        }
        [x, y]
    }

    /// The calls below `fib(n)` that looking `saver` up has made needless. They stand until it does so, and then fade.
    fn add_saved(&mut self, saver: Call, n: u8, y: f64, depth: usize) -> f64 {
        if n < 2 || depth == 0 {
            self.next_leaf += self.pitch[0];
            return self.next_leaf - self.pitch[0];
        }
        let (below, half, font) = (y + self.pitch[1], self.box_height() / 2.0, self.font);
        let children = [n - 1, n - 2].map(|child| (child, self.add_saved(saver, child, below, depth - 1)));
        let x = (children[0].1 + children[1].1) / 2.0;
        let is_saved = saver.phase(self.scene.step) == Phase::Returned;
        for (child, child_x) in children.into_iter().filter(|_| is_saved || !self.scene.conceal) {
            let shapes = [
                svg::path("edge waiting", svg::through([[x, y + half], [child_x, below - half]])),
                svg::tile("node", [child_x, below], [(2.0 * CHARACTER + 0.4) * font + 5.0, 2.0 * half], 0.6 * font),
                svg::text("argument", [child_x, below], 0.92 * font, format!("F{child}")),
            ];
            let class = if is_saved { "call waiting needless saved" } else { "call waiting needless" };
            self.nodes.push(svg::filled(colour(child), svg::group(class, shapes)));
        }
        x
    }

    fn edge(&mut self, to: Call, foot: Point, head: Point) {
        let class = match to.phase(self.scene.step) {
            Phase::Waiting => "edge waiting",
            Phase::Running => "edge running",
            Phase::Returned => "edge",
        };
        if self.is_shown(to) {
            self.edges.push(svg::path(class, svg::through([foot, head])));
        }
    }

    fn node(&self, call: Call, [x, y]: Point) -> Html {
        let (font, phase) = (self.font, call.phase(self.scene.step));
        let class = match phase {
            Phase::Running if self.current == Some(call) => "call running current",
            Phase::Returned if self.current == Some(call) => "call returned current",
            Phase::Waiting => "call waiting",
            Phase::Running => "call running",
            Phase::Returned => "call returned",
        };
        let size = [(CHARACTER * characters(call) + 0.4) * font + 5.0, self.box_height()];
        let radius = if call.looked_up { 0.0 } else { 0.6 * font };
        let value = if phase == Phase::Returned { value_text(call.value()) } else { "?".into() };
        let shapes = [
            svg::tile("blank", [x, y], size, radius),
            svg::tile("node", [x, y], size, radius),
            svg::text("argument", [x, y - 0.56 * font], 0.92 * font, format!("F{}", call.n)),
            svg::text("answer", [x, y + 0.56 * font], font, value),
        ];
        svg::filled(colour(call.n), svg::group(class, shapes))
    }
}
