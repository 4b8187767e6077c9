//! A method that loops, as one line for each round. The bar shows how far k has come towards n.

use super::{picture, words};
use crate::engine::Count;
use crate::i18n::{Lang, grouped};
use crate::numbers::Formula;
use crate::puzzles::fibonacci::Run;
use crate::ui::svg::{self, Point};
use yew::prelude::*;

pub fn view(run: Run, step: Count, room: Point, lang: Lang) -> Html {
    let (width, line) = (room[0].min(760.0), (room[1] / (run.steps() + 2) as f64).clamp(28.0, 48.0));
    let lines = ((room[1] / line + 0.01) as Count - 1).min(run.steps() + 1);
    let first = (step + 2).saturating_sub(lines).min(run.steps() + 1 - lines);
    let size = (0.46 * line).min(width / 26.0);
    let columns = [0.24, 0.61, 0.98].map(|share| share * width);
    let most_digits = (0.35 * width / (0.62 * size)) as u64;
    let cells = |class, y: f64, texts: [String; 3]| -> Html {
        columns.into_iter().zip(texts).map(|(x, text)| svg::text(class, [x, y], size, text)).collect()
    };
    let round = |round: Count| {
        let (k, top) = (run.index_after(round), line * (round - first + 1) as f64);
        let value = |n| if round <= step { Formula::Fibonacci(n).brief(most_digits) } else { "·".into() };
        html! {
            <g class={classes!("round", (round == step).then_some("current"))}>
                { svg::rect("lane", [1.0, top + 2.0], [width - 2.0, line - 4.0], 6.0) }
                if round <= step {
                    { svg::rect("bar", [1.0, top + 2.0], [(width - 2.0) * k as f64 / run.n.max(1) as f64, line - 4.0], 6.0) }
                }
                { cells("end", top + line / 2.0, [grouped(k), value(k), value(k + 1)]) }
            </g>
        }
    };
    let heading = cells("caption end", line / 2.0, ["k", "a = F(k)", "b = F(k + 1)"].map(String::from));
    picture(
        [width, line * (lines + 1) as f64],
        words::rounds_picture(lang),
        html! { <>{ heading }{ for (first..first + lines).map(round) }</> },
    )
}
