//! The recursion's calls, filling in as they run.

use crate::i18n::Lang;
use crate::model::Point;
use crate::puzzles::hanoi::play::lessons::code::{CallTree, Phase, words};
use crate::ui::svg;
use yew::Html;

const NODE: Point = [62.0, 25.0];
const PITCH: Point = [68.0, 32.0];
/// On the right, for each level's count of moves.
const MARGIN: f64 = 190.0;
const FONT: f64 = 16.0;

pub fn draw(tree: &CallTree, lang: Lang) -> Html {
    let width =
        PITCH[0] * tree.levels.iter().rfind(|level| level.discs > 0).map_or(1, |level| level.calls.len()) as f64;
    let centre = |depth: usize, place: usize| {
        [width * (place as f64 + 0.5) / f64::from(1 << depth), 2.0 + NODE[1] / 2.0 + PITCH[1] * depth as f64]
    };
    let (mut edges, mut nodes) = (Vec::new(), Vec::new());
    for (depth, level) in tree.levels.iter().enumerate() {
        nodes.push(svg::text("recurrence start", [width + 12.0, centre(depth, 0)[1]], FONT, level.recurrence.clone()));
        for (place, call) in level.calls.iter().enumerate() {
            let class = match call.phase {
                Phase::Concealed => continue,
                Phase::Unknown | Phase::Waiting => "call waiting",
                Phase::Running => "call running",
                Phase::Current => "call running current",
                Phase::Returned => "call returned",
            };
            let at = centre(depth, place);
            if depth > 0 {
                edges.push(svg::group(class, [svg::path("", svg::through([centre(depth - 1, place / 2), at]))]));
            }
            let (label, size) = match (level.discs, call.phase) {
                (0, _) => ("0".into(), [NODE[1]; 2]),
                (discs, Phase::Unknown) => (format!("{discs} ?"), NODE),
                (discs, _) => (format!("{discs} {}→{}", call.from, call.to), NODE),
            };
            nodes.push(svg::group(class, [svg::tile("", at, size, 7.0), svg::text("", at, FONT - 1.0, label)]));
        }
    }
    let margin = if tree.levels[0].recurrence.is_empty() { 0.0 } else { MARGIN };
    let size = [width + margin, 4.0 + NODE[1] + PITCH[1] * (tree.levels.len() - 1) as f64];
    svg::figure("call-tree", size, words::call_tree(lang), svg::all([svg::group("", edges), svg::group("", nodes)]))
}
