//! listings/hanoi/tower-first.py, line by line.

use super::recursive::moves;
use super::words;
use crate::model::lines::Value;
use crate::puzzles::hanoi::{Hanoi, Peg, Stacks};
use crate::teaching::code::{Flow, Tracer};

struct Program<'t> {
    tracer: &'t mut Tracer,
    pegs: Stacks,
}

pub fn solve(tracer: &mut Tracer, start: &Hanoi) -> Flow {
    let n = start.unsettled();
    let mut program = Program { tracer, pegs: *start.stacks() };
    program.tracer.call("solve", &[("n", Value::number(n))], &|lang| words::largest_misplaced(lang, n))?;
    program.tracer.line("gather", &|lang| words::stack_them(lang, words::tower(n.saturating_sub(1), lang)))?;
    program.stack(i16::from(n) - 1)?;
    for disc in (1..=n).rev() {
        let (from, to) = (program.pegs.peg_of(disc), start.goal().peg_of(disc));
        program.tracer.set("d", Value::number(disc));
        program.tracer.line("each", &|lang| words::next_disc(lang, disc))?;
        if from == to {
            program.tracer.line("misplaced", &|lang| words::is_in_place(lang, disc))?;
            continue;
        }
        let spare = from.third(to);
        program.tracer.line("misplaced", &|lang| words::is_misplaced(lang, disc, from, to))?;
        program.tracer.line("aside", &|lang| words::clear_the_way(lang, words::tower(disc - 1, lang), spare, disc))?;
        program.carry(disc - 1, spare)?;
        program.move_disc("deal", disc, to)?;
    }
    program.tracer.last_line("each", &|lang| words::all_in_place(lang).into())
}

impl Program<'_> {
    /// On a position that is solved already, `count` is −1.
    fn stack(&mut self, count: i16) -> Flow {
        let n = count.max(0) as u8;
        self.tracer
            .call("stack", &[("n", Value::number(count))], &|lang| words::stack_them(lang, words::tower(n, lang)))?;
        if n < 2 {
            self.tracer.line("small", &|lang| words::is_base_case(lang).into())?;
            return self.tracer.last_line("stacked", &|lang| words::nothing_to_do(lang).into());
        }
        self.tracer.line("small", &|lang| words::is_not_base_case(lang, n))?;
        let (base, next) = (self.pegs.peg_of(n), self.pegs.peg_of(n - 1));
        let are_apart = n > 2 && base != next && self.pegs.peg_of(n - 2) == base.third(next);
        self.tracer
            .line("apart", &|lang| if are_apart { words::are_apart(lang, n) } else { words::not_apart(lang, n) })?;
        let (smaller, first, last) = if are_apart { (n - 2, "lower", "top") } else { (n - 1, "upper", "join") };
        self.tracer.line(first, &|lang| words::stack_them(lang, words::tower(smaller, lang)))?;
        self.stack(smaller.into())?;
        if are_apart {
            self.move_disc("onto", n - 1, base)?;
        }
        self.tracer.line(last, &|lang| words::cover_it(lang, words::tower(smaller, lang), base, smaller + 1))?;
        self.carry(smaller, base)?;
        self.tracer.leave(last, &|lang| words::is_a_tower(lang, words::tower(n, lang), base))
    }

    fn carry(&mut self, n: u8, to: Peg) -> Flow {
        let from = self.pegs.peg_of(n.max(1));
        let must_move = n > 0 && from != to;
        // Six lines for each move, and two for each empty tower.
        if must_move && self.tracer.skips(8 * moves(n) + 2, moves(n)) {
            self.pegs.put_run(0, n, to);
            return Ok(());
        }
        let arguments = [("n", Value::number(n)), ("to", Value::text(to))];
        self.tracer.call("carry", &arguments, &|lang| words::asked_to_bring(lang, words::tower(n, lang), to))?;
        if !must_move {
            return self.tracer.last_line("test", &|lang| words::nothing_to_do(lang).into());
        }
        let spare = from.third(to);
        self.tracer.line("test", &|lang| words::is_misplaced(lang, n, from, to))?;
        self.tracer.line("clear", &|lang| words::clear_the_way(lang, words::tower(n - 1, lang), spare, n))?;
        self.carry(n - 1, spare)?;
        self.move_disc("move", n, to)?;
        self.tracer.line("cover", &|lang| words::cover_it(lang, words::tower(n - 1, lang), to, n))?;
        self.carry(n - 1, to)?;
        self.tracer.leave("cover", &|lang| words::is_a_tower(lang, words::tower(n, lang), to))
    }

    fn move_disc(&mut self, line: &'static str, disc: u8, to: Peg) -> Flow {
        let from = self.pegs.peg_of(disc);
        self.pegs.put(disc, to);
        self.tracer.step();
        self.tracer.line(line, &|lang| words::way_is_clear(lang, disc, from, to))
    }
}
