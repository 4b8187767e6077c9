//! listings/hanoi/recursive.py, line by line.

use super::words;
use crate::engine::Count;
use crate::i18n::grouped;
use crate::model::lines::Value;
use crate::puzzles::hanoi::Peg;
use crate::teaching::code::{Flow, Tracer};

pub fn moves(discs: u8) -> Count {
    (1 << discs) - 1
}

/// There is a call of six lines for each move, and one of three lines for each empty tower.
pub fn lines(discs: u8) -> Count {
    6 * moves(discs) + 3 * (moves(discs) + 1)
}

pub fn hanoi(tracer: &mut Tracer, n: u8, [source, spare, target]: [Peg; 3]) -> Flow {
    if tracer.skips(lines(n), moves(n)) {
        return Ok(());
    }
    let arguments = [
        ("n", Value::number(n)),
        ("source", Value::text(source)),
        ("spare", Value::text(spare)),
        ("target", Value::text(target)),
    ];
    tracer.call("hanoi", &arguments, &|lang| words::asked_to_carry(lang, words::tower(n, lang), source, target))?;
    if n == 0 {
        tracer.line("test", &|lang| words::is_base_case(lang).into())?;
        return tracer.last_line("base", &|lang| words::nothing_to_do(lang).into());
    }
    tracer.line("test", &|lang| words::is_not_base_case(lang, n))?;
    tracer.line("clear", &|lang| words::clear_the_way(lang, words::tower(n - 1, lang), spare, n))?;
    hanoi(tracer, n - 1, [source, target, spare])?;
    tracer.step();
    tracer.line("move", &|lang| words::way_is_clear(lang, n, source, target))?;
    tracer.line("cover", &|lang| words::cover_it(lang, words::tower(n - 1, lang), target, n))?;
    hanoi(tracer, n - 1, [spare, source, target])?;
    tracer.leave("cover", &|lang| words::carried(lang, n, grouped(moves(n - 1)), grouped(moves(n))))
}
