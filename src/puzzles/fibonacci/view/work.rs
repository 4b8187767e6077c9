//! The work that each method does as n grows, and where machine numbers give out.

use super::words;
use crate::engine::Choice;
use crate::i18n::Lang;
use crate::numbers::{MachineType, fibonacci};
use crate::puzzles::fibonacci::{LARGEST_STEPPED, Method, Run};
use crate::ui::parts::{note, number, section};
use crate::ui::svg::{self, Point};
use yew::prelude::*;

const SIZE: Point = [340.0, 200.0];
const LEFT: f64 = 34.0;
const RIGHT: f64 = 262.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 178.0;

fn methods() -> impl Iterator<Item = Method> {
    Method::NAMED.iter().map(|&(_, method)| method)
}

pub fn view(run: Run, lang: Lang) -> Html {
    // None of it changes from step to step.
    html! { <Work n={run.n.min(LARGEST_STEPPED)} {lang} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    n: u64,
    lang: Lang,
}

#[component]
fn Work(&Props { n, lang }: &Props) -> Html {
    let mut sizes = vec![n, 10, 20, 40, LARGEST_STEPPED];
    sizes.sort_unstable();
    sizes.dedup();
    let row = |size: u64| {
        html! {
            <tr class={(size == n).then_some("chosen")}>
                <th scope="row">{ size }</th>
                { for methods().map(|method| html! { <td>{number(Run { n: size, method }.work())}</td> }) }
            </tr>
        }
    };
    let overflow = |machine: MachineType| {
        let (first, value) =
            (0..).map_while(|n| Some((n, fibonacci(n).ok()?))).find(|(_, value)| !machine.holds(value))?;
        Some(html! {
            <tr><th scope="row">{ machine.name() }</th><td>{ format!("F({first}) = ") }{ number(value) }</td></tr>
        })
    };
    let overflows = section(
        words::first_overflow(lang),
        html! { <table><tbody>{for MachineType::ALL.into_iter().filter_map(overflow)}</tbody></table> },
    );
    html! {
        <>
            { chart(n, lang) }
            <table class="dense">
                <thead>
                    <tr>
                        <th scope="col">{ "n" }</th>
                        { for methods().map(|method| html! { <th scope="col">{words::method_name(method, lang)}</th> }) }
                    </tr>
                </thead>
                <tbody>{ for sizes.into_iter().map(row) }</tbody>
            </table>
            { note(words::about_work(lang)) }
            { overflows }
        </>
    }
}

fn chart(n: u64, lang: Lang) -> Html {
    let last = n.max(20);
    let height = |n: u64, method: Method| (Run { n, method }.work().max(1) as f64).log10();
    let decades = height(last, Method::Recursive).ceil();
    let x = |n: u64| LEFT + (RIGHT - LEFT) * n as f64 / last as f64;
    let y = |decade: f64| BOTTOM - (BOTTOM - TOP) * decade / decades;
    // From the lowest line up, each name keeps clear of the one below.
    let mut free = BOTTOM;
    let line = |method: Method| {
        let name_at = y(height(last, method)).min(free);
        free = name_at - 13.0;
        html! {
            <g class={method.name()}>
                { svg::path("line", svg::through((0..=last).map(|n| [x(n), y(height(n, method))]))) }
                { svg::text("start", [RIGHT + 5.0, name_at], 12.0, words::method_name(method, lang)) }
            </g>
        }
    };
    let scale_marks = [0.0, (decades / 2.0).floor(), decades]
        .map(|decade| svg::text("end", [LEFT - 4.0, y(decade)], 12.0, crate::i18n::power_of_ten(decade as u32)));
    let contents = html! {
        <>
            { svg::path("axis", svg::through([[LEFT, TOP], [LEFT, BOTTOM], [RIGHT, BOTTOM]])) }
            { svg::path("now", svg::through([[x(n), TOP], [x(n), BOTTOM]])) }
            { for Method::NAMED.iter().rev().map(|&(_, method)| method).map(line) }
            { for scale_marks }
            { for [0, last / 2, last].map(|n| svg::text("", [x(n), BOTTOM + 12.0], 12.0, format!("n = {n}"))) }
        </>
    };
    svg::figure("chart", SIZE, words::work_chart(lang), contents)
}
