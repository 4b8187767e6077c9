//! Moves remaining against moves made.

use crate::engine::{Remaining, Review};
use crate::i18n::{Lang, grouped};
use crate::ui::play::words;
use crate::ui::svg::{self, Point};
use yew::prelude::*;

const SIZE: Point = [340.0, 170.0];
const LEFT: f64 = 10.0;
const RIGHT: f64 = 330.0;
const TOP: f64 = 28.0;
const BOTTOM: f64 = 146.0;
/// More points or marks than this would fall on each other.
const MOST_POINTS: usize = 160;

/// `now` is the number of moves made at the cursor. `choose` is given the number of a mistake.
pub fn chart(review: &Review, now: usize, lang: Lang, choose: &Callback<usize>) -> Html {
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
    let stride = moves / MOST_POINTS + 1;
    let line = svg::through((0..moves).step_by(stride).chain([moves]).filter_map(point));
    let mut marked: Vec<usize> = review.mistakes().collect();
    marked.dedup_by_key(|number| *number / stride);
    let mark = |number: usize| {
        let centre = point(number).or(point(number - 1)).unwrap_or_default();
        html! {
            <g class="choosable" onclick={choose.reform(move |_| number)}>
                { svg::circle("halo", centre, 12.0) }
                { svg::circle("mistake", centre, 4.5) }
            </g>
        }
    };
    let lost = review
        .remaining
        .iter()
        .position(|&remaining| remaining == Remaining::Impossible)
        .map(|made| x(made.saturating_sub(1)));
    let contents = html! {
        <>
            { lost.map(|left| svg::rect("lost", [left, TOP], [RIGHT - left, BOTTOM - TOP], 0.0)).unwrap_or_default() }
            { svg::path("axis", svg::through([[LEFT, TOP], [LEFT, BOTTOM], [RIGHT, BOTTOM]])) }
            { svg::path("now", svg::through([TOP, BOTTOM].map(|y| [x(now.min(moves)), y]))) }
            { svg::path("line", line) }
            { for marked.into_iter().map(mark) }
            { svg::text("start", [2.0, 10.0], 12.0, words::chart_remaining(lang, grouped(floor), grouped(most))) }
            { svg::text("end", [RIGHT, 160.0], 12.0, words::chart_made(lang, grouped(moves))) }
        </>
    };
    svg::figure("chart", SIZE, words::chart_label(lang), contents)
}
