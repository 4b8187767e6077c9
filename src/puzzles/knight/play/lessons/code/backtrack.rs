//! listings/knight/backtrack.py, line by line. It follows a search that has been made, from any step of it.

use super::{arguments, words};
use crate::engine::{Count, Plan, Puzzle};
use crate::i18n::grouped;
use crate::model::lines::Value;
use crate::puzzles::knight::backtrack::MOST_STEPS;
use crate::puzzles::knight::play::words as steps;
use crate::puzzles::knight::{Knight, Square};
use crate::teaching::code::{Flow, Tracer};

/// The first call takes two lines, a jump five, and a retreat three.
fn lines_until(run: &Plan<Knight>, step: Count) -> Count {
    2 + 4 * step + run.moves_before(step)
}

pub fn tour(tracer: &mut Tracer, run: &Plan<Knight>) -> Flow {
    let start = run.position_at(0);
    // The last step that is done before the wanted line. Steps average four lines, give or take the path's length.
    let mut high = (tracer.wanted() / 4).min(run.length());
    let mut step = high.saturating_sub(start.squares_left() as Count / 4 + 2);
    while step < high {
        let middle = high - (high - step) / 2;
        if lines_until(run, middle) < tracer.wanted() { step = middle } else { high = middle - 1 }
    }
    // Until the line after a retreat has run, the call that retreated is still on the stack.
    let mut knight = run.position_at(step);
    let mut lifted =
        step.checked_sub(1).map(|before| run.position_at(before)).filter(|before| is_longer(before, &knight));
    if tracer.skips(lines_until(run, step), step) {
        let path = lifted.as_ref().unwrap_or(&knight).path();
        for n in start.path().len()..=path.len() {
            push(tracer, &path[..n]);
            path.get(n).inspect(|&&next| set_exit(tracer, next));
        }
    } else {
        enter(tracer, start.path(), false)?;
    }
    loop {
        let here = knight.here().unwrap_or_default();
        match lifted.take().and_then(|lifted| lifted.here()) {
            Some(square) => tracer.last_line("failure", &|lang| words::fails(lang, square, here))?,
            None if knight.is_solved() => return succeed(tracer, knight.path().len() - start.path().len()),
            None => tracer.line("full", &|lang| words::not_done(lang, knight.squares_left()))?,
        }
        if step == MOST_STEPS.into() {
            return tracer.stop("each", &|lang| steps::given_up(lang, grouped(MOST_STEPS)));
        }
        step += 1;
        let next = run.position_at(step);
        if is_longer(&next, &knight) {
            let to = next.here().unwrap_or_default();
            set_exit(tracer, to);
            tracer.line("each", &|lang| words::next_exit(lang, here, to))?;
            tracer.line("try", &|lang| words::tries(lang, to))?;
            enter(tracer, next.path(), true)?;
        } else {
            tracer.line("each", &|lang| words::no_exit_left(lang, here))?;
            if step > run.length() {
                tracer.line("lift", &|lang| words::erases(lang, here))?;
                return tracer.last_line("failure", &|lang| steps::exhausted(lang).into());
            }
            tracer.step();
            tracer.line("lift", &|lang| words::erases(lang, here))?;
            lifted = Some(knight);
        }
        knight = next;
    }
}

fn is_longer(one: &Knight, other: &Knight) -> bool {
    one.path().len() > other.path().len()
}

/// The call for the last square of `path`.
fn push(tracer: &mut Tracer, path: &[Square]) {
    let square = path[path.len() - 1];
    tracer.push(Count::from(square.x) << 16 | Count::from(square.y), "tour", &arguments(square, path.len()));
}

fn set_exit(tracer: &mut Tracer, exit: Square) {
    tracer.set("u", Value::number(exit.x));
    tracer.set("v", Value::number(exit.y));
}

fn enter(tracer: &mut Tracer, path: &[Square], is_a_jump: bool) -> Flow {
    let square = path[path.len() - 1];
    push(tracer, path);
    tracer.enter("tour", &|lang| words::called(lang, square, square.x, square.y))?;
    if is_a_jump {
        tracer.step();
    }
    tracer.line("put", &|lang| words::numbers(lang, square, path.len()))
}

fn succeed(tracer: &mut Tracer, callers: usize) -> Flow {
    tracer.line("full", &|lang| words::is_done(lang).into())?;
    tracer.last_line("found", &|lang| words::passes_it_up(lang).into())?;
    (0..callers).try_for_each(|_| tracer.last_line("success", &|lang| words::passes_it_up(lang).into()))
}
