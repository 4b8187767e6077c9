//! Why a swap is the best: a hint's reason, the lessons, and the table of cycles.

use super::arrange::swatch;
use super::{Bunting, words};
use crate::i18n::Lang;
use crate::puzzles::flags::solver::Tally;
use crate::puzzles::flags::{Method, Rope, Rule};
use crate::ui::parts::{Lesson, note, section};
use crate::ui::play::Scene;
use yew::prelude::*;

fn misplaced(tally: &Tally) -> usize {
    tally.ranks.iter().zip(&tally.wanted).filter(|(has, wants)| has != wants).count()
}

/// The places of the cycle that the best plan mends next. Its last swap mends two flags.
fn next_cycle(scene: &Scene<Bunting>) -> Option<Vec<usize>> {
    let (plan, mut tally, mut places) =
        (scene.game.answer()?.clone().solution()?, Tally::new(scene.position()), Vec::new());
    for swap in plan.list(0..3) {
        let before = misplaced(&tally);
        tally.swap(swap);
        places.extend([swap.left + 1, swap.right + 1]);
        if misplaced(&tally) + 2 == before {
            places.sort_unstable();
            places.dedup();
            return Some(places);
        }
    }
    None
}

pub fn reason(scene: &Scene<Bunting>, lang: Lang) -> Option<String> {
    if scene.position().rule == Rule::Adjacent {
        return Some(words::wrong_way_round(lang).into());
    }
    let places = next_cycle(scene)?;
    Some(if places.len() == 2 {
        words::mends_two(lang).into()
    } else {
        words::form_a_cycle(lang, lang.list(&places), places.len() - 1)
    })
}

pub fn lesson(scene: &Scene<Bunting>, lang: Lang) -> Lesson {
    let (rope, frame) = (scene.position(), scene.frame());
    let tally = Tally::new(rope);
    let pointers = frame.iter().flat_map(|frame| [("L", frame.left + 1), ("i", frame.i + 1), ("R", frame.end)]);
    let (line, variables) =
        (frame.map(|frame| frame.line), pointers.map(|(name, place)| (name, place.to_string())).collect());
    match (scene.game.method(), rope.rule) {
        (Method::Dijkstra, _) => {
            Lesson { code: words::dijkstra_code(lang), line, variables, idea: words::dijkstra_idea(lang) }
        }
        (Method::OnePass, _) => {
            Lesson { code: words::one_pass_code(lang), line, variables, idea: words::one_pass_idea(lang) }
        }
        (Method::Optimal, Rule::Adjacent) => Lesson {
            code: words::insertion_code(lang),
            line: (tally.fewest() > 0).then_some(2),
            variables: vec![(words::inversions(lang), tally.fewest().to_string())],
            idea: words::insertion_idea(lang),
        },
        (Method::Optimal, Rule::Any) => Lesson {
            code: words::cycles_code(lang),
            line: next_cycle(scene).map(|places| places.len() as u8 - 1),
            variables: vec![(words::misplaced(lang), misplaced(&tally).to_string())],
            idea: words::cycles_idea(lang),
        },
    }
}

pub fn figures(rope: &Rope, lang: Lang) -> Html {
    let (tally, colour) = (Tally::new(rope), |rank: usize| swatch(rope.order[rank], lang));
    let ranks = || 0..rope.order.len();
    let cell =
        |has: usize, wants: usize| if has == wants { "·".into() } else { tally.hanging[has][wants].to_string() };
    let table_rows = ranks().map(|has| html! { <tr><th scope="row">{colour(has)}</th>{for ranks().map(|wants| html! { <td>{cell(has, wants)}</td> })}</tr> });
    let table = html! {
        <table class="tally">
            <thead>
                <tr>
                    <th scope="col">{ words::has_and_wants(lang) }</th>
                    { for ranks().map(|rank| html! { <th scope="col">{colour(rank)}</th> }) }
                </tr>
            </thead>
            <tbody>
                { for table_rows }
            </tbody>
        </table>
    };
    let cycle = |(ranks, count): (&[usize], u64)| {
        let swaps = ranks.len() as u64 - 1;
        let round = ranks.iter().map(|&rank| html! { <>{ colour(rank) }{ " → " }</> });
        html! {
            <tr>
                <th scope="row">{ for round }{ colour(ranks[0]) }</th>
                <td>{ format!("{count} × {swaps} = {}", count * swaps) }</td>
            </tr>
        }
    };
    let cycles = html! {
        <>
            <table>
                <tbody>
                    { for tally.cycles().map(cycle) }
                    <tr class="chosen">
                        <th scope="row">{ words::fewest_from_here(lang) }</th>
                        <td>{ tally.fewest() }</td>
                    </tr>
                </tbody>
            </table>
            { note(words::about_cycles(lang)) }
        </>
    };
    html! {
        if rope.rule == Rule::Any {
            { section(words::misplaced_flags(lang), table) }
            { section(words::cycles(lang), cycles) }
        }
    }
}
