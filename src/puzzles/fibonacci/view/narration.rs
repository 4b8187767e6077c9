//! What a step did, in words and as a line of pseudo-code.

use super::words;
use crate::engine::Count;
use crate::i18n::{Lang, grouped};
use crate::numbers::Formula;
use crate::puzzles::fibonacci::{Call, LARGEST_STEPPED, Method, Phase, Run};
use crate::ui::parts::Lesson;

const MOST_DIGITS: u64 = 20;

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
    let swapped = if run.stepped() != run.method && step == 0 {
        words::only_doubling(lang, LARGEST_STEPPED)
    } else {
        String::new()
    };
    lang.paragraph(&[&swapped, &event, if is_done { words::done(lang) } else { "" }])
}

pub fn lesson(run: Run, step: Count, lang: Lang) -> Lesson {
    let (method, call, k) = (run.stepped(), current_call(run, step), run.index_after(step));
    let code =
        [words::recursive_code, words::memo_code, words::iterative_code, words::doubling_code][method as usize](lang);
    let idea =
        [words::recursive_idea, words::memo_idea, words::iterative_idea, words::doubling_idea][method as usize](lang);
    if run.root().is_some() {
        let line = call.map(|call| match call.children() {
            _ if call.phase(step) == Phase::Running => 0,
            None => 1 + u8::from(call.looked_up),
            Some(_) => 2 + u8::from(method == Method::Memo),
        });
        return Lesson {
            code,
            line,
            variables: call.map(|call| ("n", call.n.to_string())).into_iter().collect(),
            idea,
        };
    }
    let line = if step == 0 { 0 } else { 2 + u8::from(method == Method::Doubling && k % 2 == 1) };
    let [a, b] = [k, k + 1].map(|n| Formula::Fibonacci(n).brief(MOST_DIGITS));
    Lesson { code, line: Some(line), variables: vec![("k", grouped(k)), ("a", a), ("b", b)], idea }
}
