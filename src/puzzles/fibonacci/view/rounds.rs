//! A method that loops, as one line for each round. The bar shows how far k has come towards n.

use crate::engine::Count;
use crate::i18n::grouped;
use crate::model::Point;
use crate::model::geometry::Within;
use crate::numbers::Formula;
use crate::puzzles::fibonacci::explore::Scene;
use crate::ui::svg;
use yew::Html;

pub fn draw(&Scene { run, step, conceal, room, .. }: &Scene) -> (Point, Html) {
    let width = room[0].min(820.0);
    let line = (room[1] / (run.steps() + 2) as f64).within(28.0, 56.0);
    let lines = ((room[1] / line + 0.01) as Count - 1).min(run.steps() + 1);
    let first = (step + 2).saturating_sub(lines).min(run.steps() + 1 - lines);
    let size = (0.46 * line).min(width / 26.0);
    let most_digits = (0.35 * width / (0.62 * size)) as u64;
    let cells = |class, y: f64, texts: [String; 3]| {
        svg::all(
            [0.24, 0.61, 0.98].into_iter().zip(texts).map(|(x, text)| svg::text(class, [x * width, y], size, text)),
        )
    };
    let round = |round: Count| {
        let (k, top) = (run.index_after(round), line * (round - first + 1) as f64);
        let is_reached = round <= step;
        let value = |n| if is_reached { Formula::Fibonacci(n).brief(most_digits) } else { "·".into() };
        let share = if is_reached { k as f64 / run.n.max(1) as f64 } else { 0.0 };
        let shapes = [
            svg::rect("bar", [1.0, top + 2.0], [(width - 2.0) * share, line - 4.0], 6.0),
            svg::rect("lane", [1.0, top + 2.0], [width - 2.0, line - 4.0], 6.0),
            cells("end", top + line / 2.0, [grouped(k), value(k), value(k + 1)]),
        ];
        svg::group(if round == step { "round current" } else { "round" }, shapes)
    };
    let heading = cells("caption end", line / 2.0, ["k", "a = F(k)", "b = F(k + 1)"].map(String::from));
    let rounds = (first..first + lines).filter(|&round| round <= step || !conceal).map(round);
    ([width, line * (lines + 1) as f64], svg::all([heading, svg::group("", rounds)]))
}
