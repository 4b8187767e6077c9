//! The elements' wasm: the list of elements, and the calls that js/elements makes.

use algoplay::api::{object_from, options_from, to_js};
use algoplay::engine::Look;
use algoplay::engine::work::{Step, Task};
use algoplay::puzzles::{fibonacci, flags, hanoi, knight, pascal};
use algoplay::ui::play::Play;
use algoplay::ui::{Command, Host, Hosted, Instance, Kind, Mounted};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Node;

const KINDS: [Kind; 5] = [
    Kind::of::<Play<hanoi::view::Pegs>>(),
    Kind::of::<Play<flags::view::Bunting>>(),
    Kind::of::<Play<knight::view::Chessboard>>(),
    Kind::of::<pascal::view::Explorer>(),
    Kind::of::<fibonacci::view::Explorer>(),
];

/// Room for 10,000 moves, however they are spaced.
const LONGEST_OPTION: u32 = 200_000;

fn kind(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// Each element's name, with its options between commas. The build asks, since a page must know before wasm loads.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    object_from(
        &KINDS.iter().map(|kind| (kind.name, [&kind.options.concat(), Look::OPTIONS].concat().join(","))).collect(),
    )
}

/// One element's contents.
#[wasm_bindgen]
pub struct App {
    instance: Rc<dyn Instance>,
    _mounted: Mounted,
}

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, parent: &Node, host: Host) -> Result<App, JsValue> {
        let instance = (kind(name).ok_or(name)?.create)(host)?;
        Ok(App { _mounted: Mounted::new(parent, instance.clone())?, instance })
    }

    pub fn open(&self, options: &JsValue) {
        self.instance.open(options_from(options, LONGEST_OPTION));
    }

    pub fn restyle(&self, name: &str, value: &str) {
        self.instance.restyle(name, value);
    }

    pub fn options(&self) -> JsValue {
        object_from(&self.instance.options())
    }

    pub fn surround(&self, around: JsValue) {
        self.instance.surround(serde_wasm_bindgen::from_value(around).unwrap_or_default());
    }

    pub fn tick(&self, seconds: f64) {
        self.instance.tick(seconds);
    }

    pub fn hint(&self) {
        self.instance.command(Command::Hint);
    }

    pub fn solve(&self) {
        self.instance.command(Command::Solve);
    }

    pub fn reset(&self) {
        self.instance.command(Command::Reset);
    }

    pub fn progress(&self) -> JsValue {
        self.ask(|hosted| to_js(&hosted.progress()))
    }

    pub fn score(&self) -> JsValue {
        self.ask(|hosted| to_js(&hosted.score()))
    }

    pub fn save(&self, room: usize) -> JsValue {
        self.ask(|hosted| object_from(&hosted.save(room)))
    }

    pub fn restore(&self, saved: &JsValue, trusted: bool) -> bool {
        let Ok(saved) = options_from(saved, LONGEST_OPTION) else { return false };
        let restored = self.ask(|hosted| hosted.restore(&saved, trusted).into());
        self.instance.refresh();
        restored.is_truthy()
    }

    fn ask(&self, question: impl Fn(&mut dyn Hosted) -> JsValue) -> JsValue {
        let mut answer = JsValue::NULL;
        self.instance.hosted(&mut |hosted| answer = question(hosted));
        answer
    }
}

/// A job in progress.
#[wasm_bindgen]
pub struct Work(Option<Task<Vec<u8>>>);

#[wasm_bindgen]
impl Work {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, request: &[u8]) -> Work {
        Work(kind(name).and_then(|kind| (kind.work)(request)))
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

fn main() {}
