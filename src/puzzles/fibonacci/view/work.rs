//! The work that each method does as n grows.

use crate::engine::Choice;
use crate::i18n::power_of_ten;
use crate::model::Point;
use crate::puzzles::fibonacci::explore::words;
use crate::puzzles::fibonacci::{Method, Run};
use crate::ui::{svg, use_ui};
use yew::prelude::*;

const SIZE: Point = [340.0, 200.0];
const LEFT: f64 = 34.0;
const RIGHT: f64 = 262.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 178.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub n: u64,
}

#[component]
pub fn WorkFigure(&Props { n }: &Props) -> Html {
    let lang = use_ui().lang;
    let last = n.max(20);
    let height = |n: u64, method: Method| js_sys::Math::log10(Run { n, method }.work().max(1) as f64);
    let decades = height(last, Method::Recursive).ceil();
    let x = |n: u64| LEFT + (RIGHT - LEFT) * n as f64 / last as f64;
    let y = |decade: f64| BOTTOM - (BOTTOM - TOP) * decade / decades;
    let mut shapes = vec![
        svg::path("axis", svg::through([[LEFT, TOP], [LEFT, BOTTOM], [RIGHT, BOTTOM]])),
        svg::path("now", svg::through([[x(n), TOP], [x(n), BOTTOM]])),
    ];
    // From the lowest line up, each name keeps clear of the one below.
    let mut free = BOTTOM;
    for &(class, method) in Method::NAMED.iter().rev() {
        let name_at = y(height(last, method)).min(free);
        free = name_at - 13.0;
        let line = svg::path("line", svg::through((0..=last).map(|n| [x(n), y(height(n, method))])));
        let name = svg::text("start", [RIGHT + 5.0, name_at], 12.0, words::method_name(method, lang));
        shapes.push(svg::group(class, [line, name]));
    }
    for decade in [0.0, (decades / 2.0).floor(), decades] {
        shapes.push(svg::text("end", [LEFT - 4.0, y(decade)], 12.0, power_of_ten(decade as u32)));
    }
    for n in [0, last / 2, last] {
        shapes.push(svg::text("", [x(n), BOTTOM + 12.0], 12.0, format!("n = {n}")));
    }
    svg::figure("chart", SIZE, words::work_chart(lang), svg::all(shapes))
}
