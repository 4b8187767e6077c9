//! What is said about a game: its swaps, a hint's reason, and the Why panel.

use super::editing::Brush;
use super::steps;
use super::{Place, number, swatch, wanted, words};
use crate::engine::{Count, Game, Plan};
use crate::i18n::Lang;
use crate::model::Block;
use crate::model::blocks::{Span, Table, note};
use crate::model::play::{Idea, Narration, Scene, Stage};
use crate::puzzles::flags::solver::Tally;
use crate::puzzles::flags::{self, Method, Rope, Rule, Swap};

fn rule_reminder(rope: &Rope, lang: Lang) -> &'static str {
    if rope.rule() == Rule::Adjacent { flags::words::not_neighbours(lang) } else { "" }
}

impl Narration for Rope {
    fn task(&self, lang: Lang) -> String {
        lang.paragraph(&[&words::task(lang, words::colours(self.order(), lang)), rule_reminder(self, lang)])
    }

    fn rules(&self, lang: Lang) -> String {
        lang.paragraph(&[words::rules(lang), rule_reminder(self, lang)])
    }

    fn invitation(scene: &Scene<Rope>, lang: Lang) -> String {
        let rope = &scene.position;
        match scene.editor {
            _ if !scene.stage.arranging => lang
                .paragraph(&[&words::invitation(lang, words::colours(rope.order(), lang)), rule_reminder(rope, lang)]),
            Brush::Paint(colour) => words::tap_to_paint(lang, words::colour(colour, lang)),
            Brush::Remove => words::tap_to_remove(lang).into(),
        }
    }

    fn describe(scene: &Scene<Rope>, Place(place): Place, lang: Lang) -> String {
        let (has, wants) = (scene.position.flags()[place], wanted(&scene.position)[place]);
        words::flag(lang, number(place, &scene.stage), words::colour(has, lang), words::colour(wants, lang))
    }

    fn narrate(&self, swap: Swap, stage: &Stage, lang: Lang) -> String {
        words::swapped(lang, number(swap.left, stage), number(swap.right, stage))
    }

    fn explain(run: &Plan<Rope>, step: Count, lang: Lang) -> Option<String> {
        let (before, after, rope) = (run.frame_at(step)?, run.frame_at(step + 1)?, run.position_at(step));
        let (name, is_there) = (words::colour(rope.flags()[before.i], lang), run.move_at(step).is_none());
        Some(if after.left > before.left {
            lang.paragraph(&[&steps::goes_left(is_there, name, lang), &steps::both_advance(lang, name)])
        } else if after.i > before.i {
            steps::stays(lang, name)
        } else if is_there && after.end > after.i {
            steps::skips(lang, name)
        } else {
            steps::goes_right(is_there, name, lang)
        })
    }

    fn justify(run: &Plan<Rope>, step: Count, stage: &Stage, lang: Lang) -> Option<String> {
        let (before, rope, swap) = (run.frame_at(step)?, run.position_at(step), run.move_at(step)?);
        let (place, name) = (number(before.i, stage), words::colour(rope.flags()[before.i], lang));
        Some(match swap.left < before.i {
            true => steps::goes_to(lang, place, name, "lo", number(swap.left, stage)),
            false => steps::goes_to(lang, place, name, "hi", number(swap.right, stage)),
        })
    }

    fn method_rule(method: Method, lang: Lang) -> &'static str {
        if method == Method::OnePass { steps::one_pass_rule(lang) } else { steps::dijkstra_rule(lang) }
    }

    fn idea(plan: &Plan<Rope>, stage: &Stage, lang: Lang) -> Option<Idea<Rope>> {
        let rope = plan.position_at(0);
        let colour = |place: usize| words::colour(rope.flags()[place], lang);
        let (text, places) = match plan.frame_at(0) {
            Some(frame) => (steps::where_does_it_belong(lang, colour(frame.i)), vec![frame.i]),
            None if rope.rule() == Rule::Adjacent => {
                let swap = plan.move_at(0)?;
                (words::wrong_way_round(lang, plan.length()), vec![swap.left, swap.right])
            }
            None => {
                let places = next_cycle(plan)?;
                let text = match places[..] {
                    [one, other] => words::form_a_pair(lang, colour(one), colour(other)),
                    _ => words::form_a_cycle(
                        lang,
                        lang.list(places.iter().map(|&at| number(at, stage))),
                        places.len() - 1,
                    ),
                };
                (text, places)
            }
        };
        Some(Idea { text, spots: places.into_iter().map(Place).collect() })
    }

    fn advice(&self, swap: Swap, stage: &Stage, lang: Lang) -> String {
        words::advice(lang, number(swap.left, stage), number(swap.right, stage))
    }

    fn method_name(method: Method, lang: Lang) -> &'static str {
        match method {
            Method::Optimal => words::optimal(lang),
            Method::OnePass => words::one_pass(lang),
            Method::Dijkstra => "Dijkstra",
        }
    }

    fn why(_: &Game<Rope>, scene: &Scene<Rope>, lang: Lang) -> Vec<Block> {
        let rope = &scene.position;
        let idea = |idea: &str| Block::Paragraph(idea.into());
        match (scene.method, rope.rule()) {
            (Method::Dijkstra, _) => vec![idea(words::dijkstra_idea(lang))],
            (Method::OnePass, _) => vec![idea(words::one_pass_idea(lang))],
            (Method::Optimal, Rule::Adjacent) => vec![idea(words::insertion_idea(lang))],
            (Method::Optimal, Rule::Any) if !scene.stage.reveals() => vec![idea(words::cycles_idea(lang))],
            (Method::Optimal, Rule::Any) => {
                vec![cycles(rope, lang), idea(words::cycles_idea(lang)), Block::More(vec![hanging(rope, lang)])]
            }
        }
    }
}

/// The places of the cycle that the best plan mends next, each where the next one's flag belongs. Its last swap mends two flags.
fn next_cycle(plan: &Plan<Rope>) -> Option<Vec<usize>> {
    let swaps = plan.list(0..3);
    let mut tally = Tally::new(&plan.position_at(0));
    let ranks = tally.ranks.clone();
    let last = swaps.iter().position(|&swap| {
        let before = tally.misplaced();
        tally.swap(swap);
        tally.misplaced() + 2 == before
    })?;
    let places: Vec<usize> = swaps[..=last].iter().flat_map(|swap| [swap.left, swap.right]).collect();
    let next = |&place: &usize| places.iter().copied().find(|&other| ranks[other] == tally.wanted[place]);
    Some(std::iter::successors(places.iter().min().copied(), next).take(last + 2).collect())
}

fn cycles(rope: &Rope, lang: Lang) -> Block {
    let tally = Tally::new(rope);
    let mut rows = Vec::new();
    for (ranks, count) in tally.cycles() {
        let mut round = Vec::new();
        for &rank in ranks {
            round.push(swatch(rope.order()[rank], lang));
            round.push(Span::text(" → "));
        }
        round.push(swatch(rope.order()[ranks[0]], lang));
        let swaps = ranks.len() as u64 - 1;
        rows.push(vec![round, vec![Span::Text(format!("{count} × {swaps} = {}", count * swaps))]]);
    }
    rows.push(vec![vec![Span::text(words::fewest_from_here(lang))], vec![Span::number(tally.fewest())]]);
    let table = Table { headings: Vec::new(), chosen: Some(rows.len() - 1), rows };
    Block::Section(words::cycles(lang), vec![Block::Table(table), note(words::about_cycles(lang))])
}

/// How many flags of each colour hang where each other colour belongs.
fn hanging(rope: &Rope, lang: Lang) -> Block {
    let tally = Tally::new(rope);
    let mut table = Table { headings: vec![vec![Span::text(words::has_and_wants(lang))]], ..Table::default() };
    for (has, &colour) in rope.order().iter().enumerate() {
        let mut row = vec![vec![swatch(colour, lang)]];
        for wants in 0..rope.order().len() {
            row.push(vec![if has == wants { Span::text("·") } else { Span::number(tally.hanging[has][wants]) }]);
        }
        table.headings.push(vec![swatch(colour, lang)]);
        table.rows.push(row);
    }
    Block::Section(words::misplaced_flags(lang), vec![Block::Table(table)])
}
