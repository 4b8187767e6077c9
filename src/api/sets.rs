//! A set of tasks, as both wasm programs hand it to js/sets.

use algoplay::api::{LONGEST_OPTION, hand_in_from, object_from, options_from, with};
use algoplay::engine::{InputError, Options};
use algoplay::i18n::{Lang, Say};
use algoplay::puzzles::SUBJECTS;
use algoplay::teaching::sets::{self, Attempt, Marked};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct TaskSet {
    set: sets::TaskSet,
}

fn lang_of(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap_or_default()
}

#[wasm_bindgen]
impl TaskSet {
    /// A refusal is thrown in the language `lang`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue, lang: &str) -> Result<TaskSet, JsValue> {
        let read =
            options_from(options, LONGEST_OPTION).and_then(|options| sets::TaskSet::from_options(&options, SUBJECTS));
        let set = read.map_err(|error| with(error.clone().into(), "message", error.say(lang_of(lang))))?;
        Ok(TaskSet { set })
    }

    /// The name as it is compared.
    pub fn learner(name: &str, lang: &str) -> Result<String, JsError> {
        sets::TaskSet::learner(name).map_err(|error| JsError::new(&error.cause.say(lang_of(lang))))
    }

    pub fn mean(&self, scores: &[f64]) -> f64 {
        self.set.mean(&scores.iter().copied().map(Some).collect::<Vec<_>>())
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
        row(self.set.mark(&hand_in_from(hand_in)), lang_of(lang))
    }
}

fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

/// `Row` in js/sets/types.d.ts.
fn row(marked: Marked, lang: Lang) -> JsValue {
    let attempt = |Attempt { score, options, work, .. }: &Attempt| {
        let object = with(object_from(&Options::default()), "score", or_null(*score));
        let object = with(object, "work", work.as_ref().map(object_from).unwrap_or_default());
        with(object, "options", object_from(options))
    };
    let object = object_from(&Options::from([("name", marked.name.as_str()), ("learner", marked.learner.as_str())]));
    let object = with(object, "score", or_null(marked.score));
    let object = with(object, "caveat", or_null(marked.caveat(lang)));
    let object = with(object, "problem", or_null(marked.objection.map(|why| why.say(lang))));
    with(object, "attempts", marked.attempts.iter().map(|each| or_null(each.as_ref().map(attempt))).collect::<Array>())
}
