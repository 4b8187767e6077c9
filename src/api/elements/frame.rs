//! The calls with which js/sets draws a set's frame.

use algoplay::api::{LONGEST_OPTION, options_from};
use algoplay::engine::Choice;
use algoplay::i18n::Lang;
use algoplay::teaching::sets::frame::{Frame, HandIn, TaskState};
use algoplay::teaching::view::set::{Orders, SetApp};
use algoplay::ui::{Grade, SaveStatus, has_work};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub struct SetFrame(SetApp);

fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn text(object: &JsValue, name: &str) -> String {
    get(object, name).as_string().unwrap_or_default()
}

fn count(object: &JsValue, name: &str) -> usize {
    get(object, name).as_f64().unwrap_or_default() as usize
}

fn is(object: &JsValue, name: &str) -> bool {
    get(object, name).is_truthy()
}

#[wasm_bindgen]
impl SetFrame {
    #[wasm_bindgen(constructor)]
    pub fn new(parent: Element) -> SetFrame {
        SetFrame(SetApp::new(parent))
    }

    /// Whether the learner has done anything in a saved state.
    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(saved: &JsValue) -> bool {
        options_from(saved, LONGEST_OPTION).is_ok_and(|saved| has_work(&saved))
    }

    /// `set` has the fields of a `Frame`.
    pub fn draw(&mut self, set: &JsValue, orders: Orders) {
        let task = |task: JsValue| TaskState {
            title: text(&task, "title"),
            grade: Grade {
                score: get(&task, "score").as_f64(),
                is_finished: is(&task, "isFinished"),
                is_unrun: is(&task, "isUnrun"),
            },
        };
        let hand_in = |dialog: JsValue| match get(&dialog, "line").as_string() {
            Some(line) => HandIn::Ready { line, caveat: text(&dialog, "caveat"), is_removed: is(&dialog, "isRemoved") },
            None => HandIn::Running([count(&dialog, "number"), count(&dialog, "count")]),
        };
        let frame = Frame {
            lang: Lang::from_tag(&text(set, "lang")).unwrap_or_default(),
            title: text(set, "title"),
            learner: text(set, "learner"),
            complaint: text(set, "complaint"),
            tasks: Array::from(&get(set, "tasks")).iter().map(task).collect(),
            at: count(set, "at"),
            score: get(set, "score").as_f64().unwrap_or_default(),
            record: SaveStatus::named(&text(set, "record")).unwrap_or_default(),
            is_kept: is(set, "isKept"),
            was_asked: is(set, "wasAsked"),
            earlier: get(set, "earlier").as_string(),
            has_better: is(set, "hasBetter"),
            is_notice_closed: is(set, "isNoticeClosed"),
            hand_in: Some(get(set, "handIn")).filter(JsValue::is_object).map(hand_in),
            turn: count(set, "turn") as u32,
        };
        self.0.draw(frame, orders);
    }
}
