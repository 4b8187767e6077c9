//! What a step did, and Memo's table.

use super::words;
use crate::engine::Count;
use crate::i18n::{Lang, grouped};
use crate::model::blocks::{ListStyle, Span};
use crate::model::{Block, Env};
use crate::puzzles::fibonacci::{Call, Method, Phase, Run};

fn current_call(run: Run, step: Count) -> Option<Call> {
    run.root()?.stack(step).pop()
}

pub fn status(run: Run, step: Count, lang: Lang) -> String {
    let (k, is_done) = (run.index_after(step), step == run.steps());
    let event = match (current_call(run, step), run.stepped()) {
        (Some(call), _) if call.phase(step) == Phase::Running => words::called(lang, call.n),
        (Some(call), _) => returned(call, lang),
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

pub fn returned(call: Call, lang: Lang) -> String {
    match call.children() {
        _ if call.looked_up => words::looked_up(lang, call.n, call.value()),
        Some([left, right]) => words::returns_sum(lang, call.n, left.value(), right.value(), call.value()),
        None => words::returns_itself(lang, call.n),
    }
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
