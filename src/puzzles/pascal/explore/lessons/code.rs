//! The three methods as code: twins of the files in listings/pascal/.

use crate::engine::Count;
use crate::model::lines::{Execution, Value};
use crate::puzzles::pascal::Cell;
use crate::puzzles::pascal::explore::run::{self, Method, Run};
use crate::puzzles::pascal::explore::words;
use crate::teaching::code::{Flow, Listing, Tracer, sources, traced};
use std::rc::Rc;

const MOST_DIGITS: u64 = 20;

pub fn listing(Run { method, target }: Run) -> Listing {
    let sources = match method {
        Method::Additive => sources!("pascal/additive"),
        Method::Recursive => sources!("pascal/recursive"),
        Method::Multiplicative => sources!("pascal/multiplicative"),
    };
    Listing::new(sources).with("run", &[&target.row, &target.col])
}

pub fn execution(Run { method, target }: Run) -> Rc<dyn Execution> {
    traced(move |tracer| match method {
        Method::Additive => add(tracer, target),
        Method::Recursive => recurse(tracer, target),
        Method::Multiplicative => multiply(tracer, target),
    })
}

fn call(tracer: &mut Tracer, cell: Cell) -> Flow {
    let arguments = [("n", Value::number(cell.row)), ("k", Value::number(cell.col))];
    tracer.call("choose", &arguments, &|lang| words::called(lang, cell.formula()))
}

fn brief(cell: Cell) -> String {
    cell.formula().brief(MOST_DIGITS)
}

fn test_for_edge(tracer: &mut Tracer, cell: Cell) -> Flow {
    tracer.line("test", &|lang| match run::callees(cell) {
        Some(_) => words::is_inside(lang, cell.formula()),
        None => words::is_on_edge(lang, cell.formula()),
    })
}

fn add(tracer: &mut Tracer, target: Cell) -> Flow {
    call(tracer, target)?;
    tracer.line("table", &|lang| words::table_is_empty(lang).into())?;
    for row in 0..=target.row {
        // Three lines a cell, and one each to begin and to end the row.
        if tracer.skips(3 * Count::from(row + 1) + 2, Count::from(row + 1)) {
            continue;
        }
        tracer.set("r", Value::number(row));
        tracer.line("rows", &|lang| words::row_begins(lang, row))?;
        for col in 0..=row {
            if tracer.skips(3, 1) {
                continue;
            }
            let cell = Cell { row, col };
            tracer.set("c", Value::number(col));
            tracer.line("cells", &|lang| words::place(lang, row, col))?;
            test_for_edge(tracer, cell)?;
            tracer.step();
            match run::callees(cell) {
                Some([left, right]) => {
                    tracer.line("sum", &|lang| words::sum_of_parents(lang, brief(left), brief(right), brief(cell)))?;
                }
                None => tracer.line("edge", &|lang| words::on_the_edge(lang).into())?,
            }
        }
        tracer.line("cells", &|lang| words::row_is_done(lang, row))?;
    }
    tracer.line("rows", &|lang| words::loop_ends(lang).into())?;
    tracer.last_line("result", &|lang| words::returns(lang, target.formula(), brief(target)))
}

fn recurse(tracer: &mut Tracer, cell: Cell) -> Flow {
    // Three lines for each call on an edge, and five for each other.
    if tracer.skips(4 * run::calls(cell) - 1, run::calls(cell)) {
        return Ok(());
    }
    tracer.step();
    call(tracer, cell)?;
    test_for_edge(tracer, cell)?;
    let returns = |lang| words::returns(lang, cell.formula(), run::value(cell));
    let Some(callees) = run::callees(cell) else { return tracer.last_line("edge", &returns) };
    for (name, callee) in ["left", "right"].into_iter().zip(callees) {
        tracer.line(name, &|lang| words::asks_for(lang, callee.formula()))?;
        recurse(tracer, callee)?;
        tracer.set(name, Value::number(run::value(callee)));
    }
    tracer.last_line("sum", &returns)
}

fn multiply(tracer: &mut Tracer, target: Cell) -> Flow {
    let value = |col| run::value(Cell { col, ..target });
    call(tracer, target)?;
    tracer.set("c", Value::number(1));
    tracer.step();
    tracer.line("begin", &|lang| words::on_the_edge(lang).into())?;
    for i in 1..=target.col {
        tracer.set("i", Value::number(i));
        tracer.line("loop", &|lang| words::place(lang, target.row, i))?;
        tracer.set("c", Value::number(value(i)));
        tracer.step();
        tracer.line("next", &|lang| words::from_the_left(lang, value(i - 1), target.row - i + 1, i, value(i)))?;
    }
    tracer.line("loop", &|lang| words::loop_ends(lang).into())?;
    tracer.last_line("result", &|lang| words::returns(lang, target.formula(), value(target.col)))
}
