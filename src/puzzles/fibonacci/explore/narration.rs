//! What a step did, in words and as a line of pseudo-code.

use super::words;
use crate::engine::Count;
use crate::i18n::{Lang, grouped};
use crate::model::blocks::{ListStyle, Listing, Span, variables};
use crate::model::{Block, Env};
use crate::numbers::Formula;
use crate::puzzles::fibonacci::{Call, Method, Phase, Run};

const MOST_DIGITS: u64 = 20;

// The lines of the pseudo-code that recurses.
const ENTER: u8 = 0;
const BASE_CASE: u8 = 1;
const RETURN_THE_SUM: u8 = 2;
const LOOK_UP: u8 = 2;
const STORE_THE_SUM: u8 = 3;
// The lines of the pseudo-code that loops.
const SET_UP: u8 = 0;
const ROUND: u8 = 2;
const ADD_ONE: u8 = 3;

fn current_call(run: Run, step: Count) -> Option<Call> {
    run.root()?.stack(step).pop()
}

pub fn status(run: Run, step: Count, lang: Lang) -> String {
    let (k, is_done) = (run.index_after(step), step == run.steps());
    let event = match (current_call(run, step), run.stepped()) {
        (Some(call), _) if call.phase(step) == Phase::Running => words::called(lang, call.n),
        (Some(call), _) if call.looked_up => words::looked_up(lang, call.n, call.value()),
        (Some(call), _) => match call.children() {
            Some([left, right]) => words::returns_sum(lang, call.n, left.value(), right.value(), call.value()),
            None => words::returns_itself(lang, call.n),
        },
        _ if is_done && step == 0 => String::new(),
        (_, Method::Recursive) => words::recursive_invitation(lang).into(),
        (_, Method::Memo) => words::memo_invitation(lang).into(),
        _ if step == 0 => words::loop_invitation(lang).into(),
        (_, Method::Iterative) => words::added(lang, k),
        _ if k.is_multiple_of(2) => words::doubled(lang, grouped(k)),
        _ => words::doubled_and_added(lang, grouped(k)),
    };
    let notice = if run.stepped() != run.method && step == 0 { words::only_doubling(lang) } else { "" };
    lang.paragraph(&[notice, &event, if is_done { words::done(lang) } else { "" }])
}

pub fn code(run: Run, step: Count, lang: Lang) -> Vec<Block> {
    let method = run.stepped();
    let code = match method {
        Method::Recursive => words::recursive_code(lang),
        Method::Memo => words::memo_code(lang),
        Method::Iterative => words::iterative_code(lang),
        Method::Doubling => words::doubling_code(lang),
    };
    let Some(root) = run.root() else {
        let k = run.index_after(step);
        let line = match method {
            _ if step == 0 => SET_UP,
            Method::Doubling if k % 2 == 1 => ADD_ONE,
            _ => ROUND,
        };
        let [a, b] = [k, k + 1].map(|n| Formula::Fibonacci(n).brief(MOST_DIGITS));
        let shown = variables(vec![("k", grouped(k)), ("a", a), ("b", b)]);
        return vec![Block::Listing(Listing { code, line: Some(line) }), shown];
    };
    let line = current_call(run, step).map(|call| match call.children() {
        _ if call.phase(step) == Phase::Running => ENTER,
        None if call.looked_up => LOOK_UP,
        None => BASE_CASE,
        Some(_) if method == Method::Memo => STORE_THE_SUM,
        Some(_) => RETURN_THE_SUM,
    });
    let running = root.stack(step).into_iter().filter(|call| call.phase(step) == Phase::Running);
    let stack = running.map(|call| vec![Span::Text(format!("F({})", call.n))]).collect();
    vec![
        Block::Listing(Listing { code, line }),
        Block::Section(words::stack(lang), vec![Block::List(ListStyle::Stack, stack)]),
    ]
}

/// The latest answers that Memo has stored. Only the calls down the left side ever work one out.
pub fn table(run: Run, step: Count, env: &Env) -> Option<Block> {
    let root = run.root().filter(|_| run.stepped() == Method::Memo)?;
    let spine = std::iter::successors(Some(root), |call| Some(call.children()?[0]));
    let stored: Vec<Call> = spine.filter(|call| call.n > 1 && call.phase(step) == Phase::Returned).collect();
    let widest = stored.first().map_or(0, |call| call.value().ilog10() + 1);
    let most = ((env.room[0] - 90.0) / (72.0 + 9.0 * f64::from(widest))).max(1.0) as usize;
    let more = if stored.len() > most { " …" } else { "" };
    let mut items = vec![vec![Span::Quiet(format!("{} ({}){more}", words::table(env.lang), stored.len()))]];
    let entry = |call: &Call| vec![Span::Text(format!("F({}) = ", call.n)), Span::number(call.value())];
    items.extend(stored.iter().take(most).rev().map(entry));
    Some(Block::List(ListStyle::Variables, items))
}
