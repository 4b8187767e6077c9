//! A set of tasks, as both wasm programs hand it to js/sets.

use super::{object_from, options_from, with};
use crate::engine::{InputError, Options};
use crate::i18n::{Lang, Say};
use crate::sets::{self, Attempt, Marked, Marker, Objection};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Room for 10,000 moves, however they are spaced.
pub const LONGEST_OPTION: u32 = 200_000;

#[wasm_bindgen]
pub struct TaskSet {
    set: sets::TaskSet,
    marker: Marker,
}

fn lang_of(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap_or_default()
}

#[wasm_bindgen]
impl TaskSet {
    /// A refusal is thrown in the language `lang`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue, lang: &str) -> Result<TaskSet, JsValue> {
        let read = options_from(options, LONGEST_OPTION).and_then(|options| sets::TaskSet::from_options(&options));
        let set = read.map_err(|error| with(error.clone().into(), "message", error.say(lang_of(lang))))?;
        Ok(TaskSet { set, marker: Marker::default() })
    }

    /// The name as it is compared.
    pub fn learner(name: &str, lang: &str) -> Result<String, JsError> {
        sets::TaskSet::learner(name).map_err(|error| JsError::new(&error.cause.say(lang_of(lang))))
    }

    pub fn mean(scores: &[f64]) -> f64 {
        sets::mean(scores)
    }

    pub fn options(&self) -> JsValue {
        object_from(&self.set.to_options())
    }

    pub fn length(&self) -> usize {
        self.set.length()
    }

    pub fn id(&self) -> String {
        self.set.id()
    }

    #[wasm_bindgen(js_name = taskId)]
    pub fn task_id(&self, index: usize) -> String {
        self.set.task_id(index)
    }

    pub fn draw(&self, index: usize, learner: &str) -> JsValue {
        object_from(&self.set.draw(index, learner))
    }

    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, name: &str, works: Vec<JsValue>) -> Result<JsValue, InputError> {
        let works: Result<Vec<Options>, _> = works.iter().map(|work| options_from(work, LONGEST_OPTION)).collect();
        Ok(object_from(&self.set.hand_in(name, &works?)))
    }

    /// One hand-in, whatever others there are.
    pub fn read(&self, hand_in: &JsValue, lang: &str) -> JsValue {
        row(self.set.mark(&options_from(hand_in, LONGEST_OPTION).unwrap_or_default()), lang)
    }

    /// The next of a class's hand-ins.
    pub fn mark(&mut self, hand_in: &JsValue, lang: &str) -> JsValue {
        row(self.marker.mark(&self.set, &options_from(hand_in, LONGEST_OPTION).unwrap_or_default()), lang)
    }
}

/// `Row` in js/sets/types.d.ts.
fn row(Marked { name, learner, objection, attempts }: Marked, lang: &str) -> JsValue {
    let attempt = |Attempt { score, options, replay }| {
        let object = with(object_from(&Options::default()), "score", score.map_or(JsValue::NULL, JsValue::from));
        with(with(object, "options", object_from(&options)), "replay", object_from(&replay))
    };
    let object = object_from(&Options::from([("name", name.as_str()), ("learner", learner.as_str())]));
    let object = with(object, "isDuplicate", matches!(objection, Some(Objection::Duplicate(_))));
    let object = with(object, "problem", objection.map_or(JsValue::NULL, |why| why.say(lang_of(lang)).into()));
    with(object, "attempts", attempts.into_iter().map(attempt).collect::<Array>())
}
