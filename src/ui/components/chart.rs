//! Moves remaining against moves made.

use crate::engine::Remaining;
use crate::i18n::grouped;
use crate::model::Point;
use crate::model::blocks::Chart;
use crate::model::play::words;
use crate::ui::{svg, use_ui};
use yew::prelude::*;

const SIZE: Point = [340.0, 130.0];
const LEFT: f64 = 10.0;
const RIGHT: f64 = 330.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = 108.0;
/// More points than this would fall on each other.
const MOST_POINTS: usize = 160;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chart: Chart,
}

#[component]
pub fn ReviewChart(Props { chart: Chart { review, now, marks } }: &Props) -> Html {
    let ui = use_ui();
    let moves = review.remaining.len() - 1;
    let known = || review.remaining.iter().filter_map(|remaining| remaining.moves());
    let (least, most) = (known().min().unwrap_or(0), known().max().unwrap_or(0));
    // A few moves of a very long way would look flat against zero.
    let floor = if least > 4 * (most - least) { least } else { 0 };
    let x = |made: usize| LEFT + (RIGHT - LEFT) * made as f64 / moves.max(1) as f64;
    let point = |made: usize| {
        let height = (review.remaining[made].moves()? - floor) as f64 / (most - floor).max(1) as f64;
        Some([x(made), BOTTOM - (BOTTOM - TOP) * height])
    };
    let mut shapes = Vec::new();
    if let Some(lost) = review.remaining.iter().position(|&remaining| remaining == Remaining::Impossible) {
        let left = x(lost.saturating_sub(1));
        shapes.push(svg::rect("lost", [left, TOP], [RIGHT - left, BOTTOM - TOP], 0.0));
    }
    let scale = match known().next() {
        None => words::chart_level(ui.lang, "–"),
        Some(_) if floor == most => words::chart_level(ui.lang, grouped(most)),
        Some(_) => words::chart_remaining(ui.lang, grouped(floor), grouped(most)),
    };
    let line = (0..moves).step_by(moves / MOST_POINTS + 1).chain([moves]).filter_map(point);
    shapes.extend([
        svg::path("axis", svg::through([[LEFT, TOP], [LEFT, BOTTOM], [RIGHT, BOTTOM]])),
        svg::path("now", svg::through([TOP, BOTTOM].map(|y| [x(moves.min(*now)), y]))),
        svg::path("line", svg::through(line)),
        svg::text("start", [2.0, 10.0], 12.0, scale),
        svg::text("end", [RIGHT, BOTTOM + 13.0], 12.0, words::chart_made(ui.lang, grouped(moves))),
    ]);
    for (number, show) in marks {
        let centre = point(*number).or(point(number - 1)).unwrap_or_default();
        let mark = svg::all([svg::circle("halo", centre, 12.0), svg::circle("mistake", centre, 4.5)]);
        shapes.push(html! { <g class="choosable" onclick={ui.on_click(show)}>{ mark }</g> });
    }
    svg::figure("chart", SIZE, words::chart_label(ui.lang), svg::all(shapes))
}
