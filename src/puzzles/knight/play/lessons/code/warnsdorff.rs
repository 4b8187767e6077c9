//! listings/knight/warnsdorff.py, line by line.

use super::{arguments, words};
use crate::engine::{Count, Plan, Puzzle};
use crate::model::lines::Value;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::play::words as steps;
use crate::teaching::code::{Flow, Tracer};

const LINES_A_JUMP: Count = 4;

pub fn tour(tracer: &mut Tracer, run: &Plan<Knight>) -> Flow {
    let start = run.position_at(0);
    let first = start.here().unwrap_or_default();
    let stand = |tracer: &mut Tracer, knight: &Knight| {
        for (name, value) in arguments(knight.here().unwrap_or_default(), knight.path().len()) {
            tracer.set(name, value);
        }
    };
    tracer.call("tour", &arguments(first, start.path().len()), &|lang| words::called(lang, first, first.x, first.y))?;
    tracer.line("begin", &|lang| words::numbers(lang, first, start.path().len()))?;
    for step in 0..run.length() {
        if tracer.skips(LINES_A_JUMP, 1) {
            continue;
        }
        let (knight, next) = (run.position_at(step), run.position_at(step + 1));
        let (here, to) = (knight.here().unwrap_or_default(), next.here().unwrap_or_default());
        stand(tracer, &knight);
        tracer.line("loop", &|lang| words::has_exits(lang, here, lang.list(knight.exits(here))))?;
        tracer.set("u", Value::number(to.x));
        tracer.set("v", Value::number(to.y));
        tracer.line("choose", &|lang| words::is_tightest(lang, to, knight.exits(to).count()))?;
        stand(tracer, &next);
        tracer.midway("jump", &|lang| steps::advances(lang, here, to))?;
        tracer.line("put", &|lang| words::numbers(lang, to, next.path().len()))?;
    }
    let end = run.position_at(Count::MAX);
    stand(tracer, &end);
    tracer.line("loop", &|lang| words::no_exit_left(lang, end.here().unwrap_or_default()))?;
    tracer
        .last_line("result", &|lang| if end.is_solved() { words::is_done(lang) } else { words::is_stuck(lang) }.into())
}
