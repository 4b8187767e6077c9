//! Saying what each call returns, or how many calls are made.

use crate::engine::{InputError, Options};
use crate::i18n::{Lang, grouped};
use crate::model::share::Offer;
use crate::model::{Env, Erased, Screen, TaskMode};
use crate::puzzles::fibonacci::Run;
use crate::puzzles::fibonacci::explore::{Scene, narration};
use crate::puzzles::fibonacci::questions::Questions;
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

    fn show(&mut self, cursor: usize) {
        self.cursor = cursor;
    }

    fn reason(&self, env: &Env) -> String {
        let Some(&call) = self.questions.calls[..self.cursor].last() else { return String::new() };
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
        Screen { scene: Some(Erased::new(scene)), ..Screen::default() }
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
    returns(n): "F({n}) returns", "F({n}) 返回", "F({n}) 傳回";
    calls_for(n): "Calls for F({n})", "F({n}) 的调用次数", "F({n}) 的呼叫次數";
    makes_calls(n, left, right, all):
        "F({n}) takes itself and its two branches: 1 + {left} + {right} = {all}.",
        "F({n}) 是它自己加上两个分支：1 + {left} + {right} = {all}。",
        "F({n}) 是它自己加上兩個分支：1 + {left} + {right} = {all}。";
}
