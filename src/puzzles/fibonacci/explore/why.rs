//! The Why panel: the work that each method does, the spiral, and where machine numbers give out.

use super::words;
use crate::engine::{Choice, Options};
use crate::i18n::Lang;
use crate::model::blocks::{Span, Table, note};
use crate::model::exact::NUMBER_TYPES;
use crate::model::{Block, Env, Erased};
use crate::numbers::{Formula, fibonacci};
use crate::puzzles::fibonacci::{LARGEST_STEPPED, Method, Run};

const SIZES_COMPARED: [u64; 4] = [10, 20, 40, LARGEST_STEPPED];

#[derive(PartialEq)]
pub struct WorkChart {
    pub n: u64,
}

#[derive(PartialEq)]
pub struct Spiral {
    pub n: u64,
}

pub fn blocks(run: Run, conceal: bool, env: &Env) -> Vec<Block> {
    let lang = env.lang;
    let idea = Block::Paragraph(idea(run.stepped(), lang).into());
    if conceal {
        return vec![idea];
    }
    let n = run.n.min(LARGEST_STEPPED);
    let mut spiral = vec![Block::Figure(Erased::new(Spiral { n: run.n.max(1) })), note(words::about_spiral(lang))];
    if run.n > 0 {
        let options = Options::from([("pattern", "fibonacci")]).with("row", run.n - 1).merged(&env.look);
        spiral.push(Block::Link {
            label: words::in_pascal(lang, Formula::Fibonacci(run.n)),
            puzzle: "pascal",
            options,
        });
    }
    vec![
        Block::Figure(Erased::new(WorkChart { n })),
        idea,
        Block::Table(work_table(n, lang)),
        note(words::about_work(lang)),
        Block::Section(words::spiral(lang), spiral),
        Block::More(vec![Block::Section(words::first_overflow(lang), vec![Block::Table(overflows())])]),
    ]
}

fn idea(method: Method, lang: Lang) -> &'static str {
    match method {
        Method::Recursive => words::recursive_idea(lang),
        Method::Memo => words::memo_idea(lang),
        Method::Iterative => words::iterative_idea(lang),
        Method::Doubling => words::doubling_idea(lang),
    }
}

fn work_table(n: u64, lang: Lang) -> Table {
    let mut table = Table { headings: vec![vec![Span::text("n")]], ..Table::default() };
    table.headings.extend(Method::NAMED.iter().map(|&(_, method)| vec![Span::text(words::method_name(method, lang))]));
    for size in (0..=LARGEST_STEPPED).filter(|size| *size == n || SIZES_COMPARED.contains(size)) {
        if size == n {
            table.chosen = Some(table.rows.len());
        }
        let mut row = vec![vec![Span::number(size)]];
        row.extend(Method::NAMED.iter().map(|&(_, method)| vec![Span::number(Run { n: size, method }.work())]));
        table.rows.push(row);
    }
    table
}

fn overflows() -> Table {
    let mut table = Table::default();
    for (name, holds) in NUMBER_TYPES {
        let mut values = (0..).map_while(|n| Some((n, fibonacci(n).ok()?)));
        if let Some((n, value)) = values.find(|(_, value)| !holds(value)) {
            table.rows.push(vec![vec![Span::text(name)], vec![Span::Text(format!("F({n}) = ")), Span::number(value)]]);
        }
    }
    table
}
