//! Saying what each call returns, or how many calls are made.

use crate::engine::{InputError, Options};
use crate::i18n::{Lang, grouped};
use crate::model::play::Hint;
use crate::model::share::Offer;
use crate::model::{Env, Erased, Screen, TaskMode};
use crate::puzzles::fibonacci::explore::{Scene, narration};
use crate::puzzles::fibonacci::questions::Questions;
use crate::puzzles::fibonacci::{Call, Run};
use crate::teaching::quiz::drill::Sheet;
use crate::teaching::quiz::{Quiz, Worksheet};

struct Asking {
    questions: Questions,
    cursor: usize,
}

pub fn open_returns(options: &Options) -> Result<Box<dyn Sheet>, InputError> {
    Ok(Box::new(Asking { questions: Questions::from_options(options, TaskMode::Exercise)?, cursor: 0 }))
}

pub fn open_counts(options: &Options) -> Result<Box<dyn Sheet>, InputError> {
    Ok(Box::new(Asking { questions: Questions::from_options(options, TaskMode::Count)?, cursor: 0 }))
}

pub fn offers(run: Run) -> Vec<Offer> {
    let task = |purpose| {
        let questions = Questions::from_options(&run.to_options(), purpose);
        questions.map(|questions| questions.options()).map_err(InputError::into_cause)
    };
    vec![
        Offer::new(TaskMode::Exercise, fill_in, task(TaskMode::Exercise)),
        Offer::new(TaskMode::Count, count, task(TaskMode::Count)),
    ]
}

impl Sheet for Asking {
    fn worksheet(&self) -> &dyn Worksheet {
        &self.questions
    }

    fn task(&self, lang: Lang) -> String {
        let task = if self.questions.asks_counts { task_counts(lang) } else { task_returns(lang) };
        lang.paragraph(&[task, if self.questions.has_table() { with_table(lang) } else { "" }])
    }

    fn rule(&self, lang: Lang) -> String {
        lang.paragraph(&[rule(lang), if self.questions.has_table() { table_rule(lang) } else { "" }])
    }

    fn show(&mut self, cursor: usize, _: Option<Hint>) {
        self.cursor = cursor;
    }

    fn idea(&self, lang: Lang) -> String {
        match self.questions.calls[self.cursor] {
            Call { n, .. } if self.questions.asks_counts => count_branches(lang, n, n - 1, n - 2),
            Call { looked_up: true, n, .. } => look_it_up(lang, n),
            Call { n: 0 | 1, .. } => is_base_case(lang).into(),
            Call { n, .. } => add_the_two(lang, n - 1, n - 2),
        }
    }

    fn reason(&self, question: usize, env: &Env) -> String {
        let call = self.questions.calls[question];
        match call.children().filter(|_| self.questions.asks_counts) {
            Some([left, right]) => {
                let [left, right, all] = [left, right, call].map(|call| grouped(call.calls()));
                makes_calls(env.lang, call.n, left, right, all)
            }
            None => narration::returned(call, env.lang),
        }
    }

    fn question(&self, lang: Lang) -> Option<String> {
        Some(match self.questions.calls.get(self.cursor) {
            Some(call) if self.questions.asks_counts => calls_for(lang, call.n),
            Some(call) => returns(lang, call.n),
            None => String::new(),
        })
    }

    fn screen(&self, _: &Quiz, env: &Env) -> Screen {
        let Questions { run, asks_counts, ref calls } = self.questions;
        let asked = calls.get(self.cursor).copied();
        let (run, step) = match asked {
            Some(call) if asks_counts => {
                let run = Run { n: call.n.into(), ..run };
                (run, run.steps())
            }
            Some(call) => (run, call.ends() - 1),
            None => (run, run.steps()),
        };
        let scene = Scene { run, step, asked, is_racing: false, conceal: false, tally: None, room: env.room };
        let table = narration::table(run, step, env).filter(|_| !asks_counts);
        Screen { scene: Some(Erased::new(scene)), readout: table.map(|table| vec![table]), ..Screen::default() }
    }
}

crate::i18n::sentences! {
    fill_in: "Fill in returns", "填写返回值", "填寫傳回值";
    count: "Count the calls", "数调用次数", "數呼叫次數";
    task_returns: "Say what each call returns.", "请写出每次调用的返回值。", "請寫出每次呼叫的傳回值。";
    task_counts: "Count the calls for each n, the first included.", "请数出每个 n 的调用次数，第一次调用也算在内。", "請數出每個 n 的呼叫次數，第一次呼叫也算在內。";
    with_table: "Answers are kept in a table.", "算出的答案会记在表里。", "算出的答案會記在表裡。";
    rule:
        "F(0) returns 0 and F(1) returns 1. Any other F(n) calls F(n − 1), then F(n − 2), and returns their sum.",
        "F(0) 返回 0，F(1) 返回 1。其余的 F(n) 先调用 F(n − 1)，再调用 F(n − 2)，返回两者之和。",
        "F(0) 傳回 0，F(1) 傳回 1。其餘的 F(n) 先呼叫 F(n − 1)，再呼叫 F(n − 2)，傳回兩者之和。";
    table_rule:
        "A call whose answer is in the table returns it, and makes no others.",
        "如果答案已在表中，这次调用就直接返回，不再调用别的。",
        "如果答案已在表中，這次呼叫就直接傳回，不再呼叫別的。";
    is_base_case: "It makes no calls: it is a base case, which returns its own n.", "它不再调用别的：这是基本情形，直接返回自己的 n。", "它不再呼叫別的：這是基本情況，直接傳回自己的 n。";
    look_it_up(n): "F({n}) has been worked out before. Look in the table.", "F({n}) 已经算过了，查一查表。", "F({n}) 已經算過了，查一查表。";
    add_the_two(left, right): "Add what its two calls returned: F({left}) and F({right}).", "把它的两次调用 F({left}) 和 F({right}) 的返回值相加。", "把它的兩次呼叫 F({left}) 和 F({right}) 的傳回值相加。";
    count_branches(n, left, right):
        "Count one for F({n}) itself, and add the calls in its branches, F({left}) and F({right}).",
        "F({n}) 自己算一次，再加上 F({left}) 和 F({right}) 两个分支里的调用。",
        "F({n}) 自己算一次，再加上 F({left}) 和 F({right}) 兩個分支裡的呼叫。";
    returns(n): "F({n}) returns", "F({n}) 返回", "F({n}) 傳回";
    calls_for(n): "Calls for F({n})", "F({n}) 的调用次数", "F({n}) 的呼叫次數";
    makes_calls(n, left, right, all):
        "F({n}) takes itself and its two branches: 1 + {left} + {right} = {all}.",
        "F({n}) 是它自己加上两个分支：1 + {left} + {right} = {all}。",
        "F({n}) 是它自己加上兩個分支：1 + {left} + {right} = {all}。";
}
