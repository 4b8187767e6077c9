//! An exact value of any size: computed away from the page when it is long, abridged on screen, whole by copy or download.

use super::parts::{Button, CopyButton, Icon, note, number, waiting};
use super::{Env, Job, News, serve, words};
use crate::engine::work::Task;
use crate::i18n::grouped;
use crate::numbers::{Formula, MOST_DIGITS, MachineType};
use yew::prelude::*;

/// So many digits take well under a millisecond.
const DIGITS_AT_ONCE: u64 = 3_000;
/// Big-number arithmetic cannot pause, so more digits than this need a worker.
const DIGITS_WITHOUT_WORKER: u64 = 50_000;
const DIGITS_SHOWN: usize = 100;
const DIGITS_AT_EACH_END: usize = 20;

pub struct Exact {
    formula: Formula,
    state: State,
}

enum State {
    Wanted,
    Working(Job),
    /// The digits, and which machine types hold the value.
    Known(AttrValue, [bool; 3]),
    Cancelled,
    NoWorker,
    TooLarge,
}

impl Exact {
    pub fn new(formula: Formula) -> Self {
        Exact { formula, state: State::Wanted }
    }

    /// Starts on `formula` if it is new, and takes the answer once it has come.
    pub fn follow(&mut self, formula: Formula, env: &Env) {
        if formula != self.formula {
            *self = Exact::new(formula);
        }
        self.state = match (&self.state, formula.digits()) {
            (State::Wanted, ..=DIGITS_AT_ONCE) => formula.value().map_or(State::TooLarge, |value| {
                State::Known(value.to_string().into(), MachineType::ALL.map(|machine| machine.holds(&value)))
            }),
            (State::Wanted, digits @ ..=MOST_DIGITS) => {
                State::Working(Job::start(env, &formula, digits > DIGITS_WITHOUT_WORKER))
            }
            (State::Wanted, _) => State::TooLarge,
            (State::Working(job), _) => match job.news::<Option<String>>() {
                News::Running => return,
                News::Done(digits) => digits.map_or(State::TooLarge, |digits| State::Known(digits.into(), [false; 3])),
                News::Failed => State::NoWorker,
            },
            _ => return,
        };
    }

    pub fn work(request: &[u8]) -> Option<Task<Vec<u8>>> {
        serve(request, async |formula: Formula| formula.value().ok().map(|value| value.to_string()))
    }

    /// Cancels the work, or takes it up again.
    pub fn toggle(&mut self) {
        self.state = if matches!(self.state, State::Working(_)) { State::Cancelled } else { State::Wanted };
    }

    pub fn view(&self, env: &Env, toggle: Callback<()>) -> Html {
        let (lang, size) = (env.lang, grouped(self.formula.digits()));
        let (value, details) = match &self.state {
            State::Known(digits, fits) if digits.len() <= DIGITS_SHOWN => {
                (number(digits), self.details(digits, *fits, env))
            }
            State::Known(digits, fits) => (abridged(digits).into(), self.details(digits, *fits, env)),
            State::Wanted | State::Working(_) => ("…".into(), waiting(lang, None, toggle)),
            State::Cancelled => ("?".into(), Button::new(words::compute(lang), toggle).view()),
            State::NoWorker => ("?".into(), note(words::needs_worker(lang, size, grouped(DIGITS_WITHOUT_WORKER)))),
            State::TooLarge => ("?".into(), note(words::past_digit_limit(lang, size, grouped(MOST_DIGITS)))),
        };
        html! {
            <div class="exact">
                <p class="value"><span>{ self.formula.to_string() }{ " = " }</span><b>{ value }</b></p>
                <div class="row">{ details }</div>
            </div>
        }
    }

    fn details(&self, digits: &AttrValue, fits: [bool; 3], env: &Env) -> Html {
        let lang = env.lang;
        let badge = |(machine, fits): (MachineType, bool)| {
            let text = if fits { words::fits(lang, machine.name()) } else { words::overflows(lang, machine.name()) };
            html! { <span class={classes!("badge", if fits { "good" } else { "bad" })}>{ text }</span> }
        };
        let (host, name, whole) = (env.host.clone(), format!("{}.txt", self.formula), digits.clone());
        let save = Callback::from(move |()| host.save_text(&name, &whole));
        let fallback = {
            let save = save.clone();
            Callback::from(move |()| {
                save.emit(());
                words::saved_instead(lang)
            })
        };
        html! {
            <>
                if digits.len() > 9 { <span class="badge">{ words::digits(lang, grouped(digits.len())) }</span> }
                { for MachineType::ALL.into_iter().zip(fits).map(badge) }
                if digits.len() > 9 {
                    <CopyButton
                        host={env.host.clone()}
                        {lang}
                        label={words::copy(lang)}
                        text={digits.clone()}
                        {fallback}
                    />
                }
                if digits.len() > DIGITS_SHOWN {
                    { Button::new(words::download(lang), save).icon(Icon::SAVE).view() }
                }
            </>
        }
    }
}

fn abridged(digits: &str) -> String {
    format!("{}…{}", &digits[..DIGITS_AT_EACH_END], &digits[digits.len() - DIGITS_AT_EACH_END..])
}
