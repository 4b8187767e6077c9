//! The calls that js/elements makes.

use algoplay::api::{LONGEST_OPTION, object_from, options_from, with};
use algoplay::engine::work::{Step, Task};
use algoplay::engine::{Choice, Options, Progress, Transport};
#[cfg(feature = "teaching")]
use algoplay::teaching::python::{self, ProgramAction};
use algoplay::ui::{self, Action, Element, Host, KeepAction, NextStep, SaveStatus, ShareAction, Surroundings};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Node;

fn element(name: &str) -> Option<&'static Element> {
    crate::ELEMENTS.iter().find(|element| element.name() == name)
}

/// One element's contents.
#[wasm_bindgen]
pub struct App(ui::App);

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, parent: &Node, host: Host) -> Result<App, JsValue> {
        Ok(App(ui::App::new(element(name).ok_or(name)?, parent, host)?))
    }

    pub fn open(&self, options: &JsValue) {
        self.0.dispatch(Action::Open(options_from(options, LONGEST_OPTION)));
    }

    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: String, value: String) {
        self.0.dispatch(Action::SetOption { name, value });
    }

    pub fn options(&self) -> JsValue {
        object_from(&self.0.model().options())
    }

    /// One character a byte, since that is what a tab's storage holds.
    pub fn snapshot(&self, room: usize) -> Option<String> {
        Some(self.0.model().snapshot(room)?.into_iter().map(char::from).collect())
    }

    pub fn resume(&self, snapshot: &str) {
        self.0.dispatch(Action::Resume(snapshot.chars().map(|byte| byte as u8).collect()));
    }

    pub fn surround(&self, around: &JsValue) {
        let field = |name: &str| Reflect::get(around, &name.into()).unwrap_or_default();
        self.0.dispatch(Action::Surround(Surroundings {
            width: field("width").as_f64().unwrap_or_default(),
            height: field("height").as_f64(),
            pixel_ratio: field("pixelRatio").as_f64().unwrap_or(1.0),
            prefers_dark: field("prefersDark").is_truthy(),
            reduced_motion: field("reducedMotion").is_truthy(),
            is_full_screen: field("isFullScreen").is_truthy(),
            can_go_full_screen: field("canGoFullScreen").is_truthy(),
            languages: Array::from(&field("languages")).iter().filter_map(|tag| tag.as_string()).collect(),
            days: options_from(&field("days"), LONGEST_OPTION).unwrap_or_default(),
            daily_link: field("dailyLink").as_string().unwrap_or_default(),
        }));
    }

    pub fn resize(&self, width: f64, height: f64) {
        self.0.dispatch(Action::Resize([width, height]));
    }

    pub fn tick(&self, seconds: f64) {
        self.0.dispatch(Action::Tick(seconds));
    }

    pub fn hear(&self, job: u32, progress: Option<f64>, reply: Option<Vec<u8>>) {
        self.0.hear(job, progress, reply);
    }

    /// `Command` in js/elements/bridge.js.
    pub fn command(&self, name: &str) {
        self.0.dispatch(match name {
            "hint" => Action::ShowMove,
            "solve" => Action::Solve,
            "reset" => Action::Restart,
            "slowly" => Action::Transport(Transport::Speed(1)),
            "daily" => Action::Daily,
            "present" => Action::Present,
            _ => Action::Share(ShareAction::Open),
        });
    }

    /// A key that was pressed outside the element. False if it does nothing here.
    pub fn press(&self, key: &str) -> bool {
        let action = self.0.model().page().screen.and_then(|screen| screen.shortcut(key));
        action.map(|action| self.0.dispatch(action)).is_some()
    }

    pub fn progress(&self) -> JsValue {
        let Some(Progress { position, moves, remaining, solved, assisted }) = self.0.model().progress() else {
            return JsValue::NULL;
        };
        let object = object_from(&Options::from([("position", position.as_str()), ("moves", moves.as_str())]));
        let remaining = remaining.map_or(JsValue::NULL, JsValue::from);
        with(with(with(object, "remaining", remaining), "solved", solved), "assisted", assisted)
    }

    pub fn score(&self) -> Option<f64> {
        self.0.model().grade()?.score
    }

    /// Undefined outside an exercise.
    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> Option<bool> {
        Some(self.0.model().grade()?.is_finished)
    }

    #[wasm_bindgen(js_name = isUnrun)]
    pub fn is_unrun(&self) -> bool {
        self.0.model().grade().is_some_and(|grade| grade.is_unrun)
    }

    pub fn save(&self, room: usize) -> JsValue {
        self.0.model().save(room).map_or(JsValue::NULL, |saved| object_from(&saved))
    }

    pub fn record(&self, name: &str) {
        if let Some(record) = SaveStatus::named(name) {
            self.0.dispatch(Action::SaveStatus(record));
        }
    }

    #[wasm_bindgen(js_name = taskKey)]
    pub fn task_key(&self) -> Option<String> {
        self.0.model().task_key()
    }

    /// Undefined if the device holds what it should.
    pub fn sync(&self, stored: &JsValue, now: f64, when: &str) -> JsValue {
        let stored = options_from(stored, LONGEST_OPTION).unwrap_or_default();
        self.0.sync(&stored, now as u64, when).map_or(JsValue::UNDEFINED, |wanted| object_from(&wanted))
    }

    /// `Keep` in js/elements/bridge.js.
    pub fn keep(&self, order: &str) {
        self.0.dispatch(Action::Keep(match order {
            "afresh" => KeepAction::StartAfresh,
            "displaced" => KeepAction::Open(1),
            "better" => KeepAction::OpenBetter,
            "aside" => KeepAction::SetAside,
            "claim" => KeepAction::Claim,
            "apart" => KeepAction::StandApart,
            "sent" => KeepAction::MarkSent,
            _ => KeepAction::Remove,
        }));
    }

    pub fn earlier(&self) -> Option<String> {
        self.0.model().earlier()
    }

    #[wasm_bindgen(js_name = hasBetter)]
    pub fn has_better(&self) -> bool {
        self.0.model().better_version().is_some()
    }

    #[wasm_bindgen(js_name = isInherited)]
    pub fn is_inherited(&self) -> bool {
        self.0.model().is_inherited()
    }

    #[wasm_bindgen(js_name = isAtRisk)]
    pub fn is_at_risk(&self) -> bool {
        self.0.model().is_at_risk()
    }

    #[wasm_bindgen(js_name = nextStep)]
    pub fn next_step(&self, name: &str) {
        self.0.dispatch(Action::NextStep(NextStep::named(name).unwrap_or_default()));
    }

    pub fn work(&self) -> JsValue {
        object_from(&self.0.model().work())
    }

    /// `Offer` in js/elements/bridge.js.
    pub fn offers(&self) -> Array {
        let offer = |(title, task): (String, Result<Options, String>)| {
            let object = object_from(&Options::from([("title", title.as_str())]));
            match task {
                Ok(options) => with(object, "options", object_from(&options)),
                Err(objection) => with(object, "objection", objection),
            }
        };
        self.0.offers().into_iter().map(offer).collect()
    }

    pub fn restore(&self, saved: &JsValue, trusted: bool) {
        if let Ok(saved) = options_from(saved, LONGEST_OPTION) {
            self.0.dispatch(Action::Restore { saved, trusted });
        }
    }
}

#[cfg(feature = "teaching")]
#[wasm_bindgen]
impl App {
    #[wasm_bindgen(js_name = typeProgram)]
    pub fn type_program(&self, source: &str) {
        self.0.dispatch(ProgramAction::Type(source.into()).into());
    }

    #[wasm_bindgen(js_name = lackPython)]
    pub fn lack_python(&self) {
        self.0.dispatch(ProgramAction::OutOfReach.into());
    }

    pub fn run(&self, source: &str, ticket: u32) {
        self.0.dispatch(ProgramAction::Run { source: source.into(), ticket }.into());
    }

    #[wasm_bindgen(js_name = stopProgram)]
    pub fn stop_program(&self) {
        self.0.dispatch(ProgramAction::Stop.into());
    }

    /// Null until the run has ended.
    pub fn report(&self, ticket: u32) -> JsValue {
        let Some((outcome, input)) = python::report_as_options(&self.0.model(), ticket) else { return JsValue::NULL };
        with(object_from(&outcome), "input", input.map_or(JsValue::NULL, |input| object_from(&input)))
    }
}

/// A job in progress.
#[wasm_bindgen]
pub struct Work(Option<Task<Vec<u8>>>);

#[wasm_bindgen]
impl Work {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, request: &[u8]) -> Work {
        Work(element(name).and_then(|element| element.work(request)))
    }

    /// Runs to the next pause. Gives the progress as a fraction, or the answer's bytes, or null on failure.
    pub fn step(&mut self) -> JsValue {
        match self.0.as_mut().map(Task::step) {
            Some(Step::Paused { progress }) => progress.into(),
            Some(Step::Done(answer)) => {
                self.0 = None;
                js_sys::Uint8Array::from(&answer[..]).into()
            }
            None => JsValue::NULL,
        }
    }
}
