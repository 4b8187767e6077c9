//! The four methods as code: twins of the files in listings/fibonacci/.

use crate::engine::Count;
use crate::i18n::{Lang, grouped};
use crate::model::lines::{Execution, Value};
use crate::numbers::Formula;
use crate::puzzles::fibonacci::explore::words;
use crate::puzzles::fibonacci::{Call, Method, Run};
use crate::teaching::code::{Flow, Listing, Tracer, sources, traced};
use std::rc::Rc;

const MOST_DIGITS: u64 = 20;

pub fn listing(run: Run) -> Listing {
    let sources = match run.stepped() {
        Method::Recursive => sources!("fibonacci/recursive"),
        Method::Memo => sources!("fibonacci/memo"),
        Method::Iterative => sources!("fibonacci/iterative"),
        Method::Doubling => sources!("fibonacci/doubling"),
    };
    Listing::new(sources).with("run", &[&run.n])
}

pub fn execution(run: Run) -> Rc<dyn Execution> {
    traced(move |tracer| match run.root() {
        Some(root) => recurse(tracer, root, run.stepped() == Method::Memo),
        None => iterate(tracer, run),
    })
}

fn recurse(tracer: &mut Tracer, call: Call, has_memo: bool) -> Flow {
    // Half the calls, rounded down, make two more and take four lines. The others take three.
    if !has_memo && tracer.skips(3 * call.calls() + call.calls() / 2, 2 * call.calls()) {
        return Ok(());
    }
    let n = call.n;
    tracer.step();
    tracer.call("fib", &[("n", Value::number(n))], &|lang| words::called(lang, n))?;
    if n < 2 {
        tracer.line("test", &|lang| words::is_base_case(lang, n))?;
        tracer.step();
        return tracer.last_line("base", &|lang| words::returns_itself(lang, n));
    }
    tracer.line("test", &|lang| words::is_not_base_case(lang, n))?;
    let Some([left, right]) = call.children() else {
        tracer.line("look", &|lang| words::is_stored(lang, n))?;
        tracer.step();
        return tracer.last_line("result", &|lang| words::looked_up(lang, n, call.value()));
    };
    if has_memo {
        tracer.line("look", &|lang| words::is_not_stored(lang, n))?;
    }
    tracer.line("sum", &|lang| words::needs_two(lang, n, n - 1, n - 2))?;
    recurse(tracer, left, has_memo)?;
    recurse(tracer, right, has_memo)?;
    tracer.step();
    let returns = |lang| words::returns_sum(lang, n, left.value(), right.value(), call.value());
    if has_memo { tracer.last_line("result", &returns) } else { tracer.leave("sum", &returns) }
}

fn iterate(tracer: &mut Tracer, run: Run) -> Flow {
    let hold = |tracer: &mut Tracer, k: u64| {
        tracer.set("a", Value::Text(Formula::Fibonacci(k).brief(MOST_DIGITS)));
        tracer.set("b", Value::Text(Formula::Fibonacci(k + 1).brief(MOST_DIGITS)));
    };
    let holds = |k: u64| move |lang: Lang| words::holds(lang, grouped(k), grouped(k + 1));
    tracer.call("fib", &[("n", Value::number(run.n))], &|lang| words::called(lang, run.n))?;
    hold(tracer, 0);
    tracer.line("begin", &holds(0))?;
    for round in 1..=run.steps() {
        let k = run.index_after(round);
        if run.stepped() == Method::Iterative {
            if tracer.skips(2, 1) {
                continue;
            }
            hold(tracer, k - 1);
            tracer.set("k", Value::number(k));
            tracer.line("loop", &|lang| words::round(lang, round))?;
        } else {
            tracer.set("i", Value::number(run.steps() - round));
            tracer.line("loop", &|lang| words::round(lang, round))?;
            hold(tracer, k - k % 2);
            tracer.line("double", &holds(k - k % 2))?;
            if k.is_multiple_of(2) {
                tracer.step();
                tracer.line("bit", &|lang| words::doubled(lang, grouped(k)))?;
                continue;
            }
            tracer.line("bit", &|lang| words::doubled_and_added(lang, grouped(k)))?;
        }
        hold(tracer, k);
        tracer.step();
        tracer.line("add", &holds(k))?;
    }
    hold(tracer, run.index_after(Count::MAX));
    tracer.line("loop", &|lang| words::no_round_left(lang).into())?;
    tracer.last_line("result", &|lang| words::returns_a(lang, grouped(run.n)))
}
