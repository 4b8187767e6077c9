//! The judge, for js/python/trial.js and for the command.

use crate::LONGEST_OPTION;
use algoplay::api::{object_from, options_from, to_js, with};
use algoplay::engine::{InputError, Look, Options};
use algoplay::i18n::{Lang, Say};
use algoplay::puzzles::ASSIGNMENTS;
use algoplay::teaching::judge::{self, Candidate, Ending, Judgement, Outcome, Stage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Trial {
    trial: judge::Trial,
    outcomes: Vec<Outcome>,
    judgement: Box<Judgement>,
    lang: Lang,
    /// From 0 to 1.
    pub progress: f32,
}

#[wasm_bindgen]
impl Trial {
    /// `options` has the `puzzle`, and Python's `source` or the `kind` of what else is judged, with `max` and `lang`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue, setup: &JsValue) -> Result<Trial, InputError> {
        let (options, setup) = (options_from(options, LONGEST_OPTION)?, options_from(setup, LONGEST_OPTION)?);
        let names: Vec<&str> = ASSIGNMENTS.iter().map(|assignment| assignment.outline().name).collect();
        let assignment = ASSIGNMENTS[options.index_among("puzzle", &names)?];
        let most = options.number("max", 1..=assignment.outline().largest_size.into())?.map(|most| most as u32);
        let lang = Look::from_options(&options)?.lang.unwrap_or_default();
        let candidate = match (options.get("source"), options.get("kind")) {
            (Some(source), _) => Candidate::Python { source: source.into() },
            (None, Some("command")) => Candidate::Command { most },
            (None, _) => Candidate::Output { is_for_setup: setup.iter().next().is_some() },
        };
        if options.get("source").is_none() {
            assignment.check(&setup)?;
        }
        let trial = judge::Trial::new(assignment, candidate, setup);
        Ok(Trial { trial, outcomes: Vec::new(), judgement: Box::default(), lang, progress: 0.0 })
    }

    /// The next calls, as `Call` in js/python/messages.d.ts. There are none once it has ended.
    pub fn next(&mut self) -> Vec<JsValue> {
        match self.trial.step(std::mem::take(&mut self.outcomes)) {
            Stage::Asking(calls, progress) => {
                self.progress = progress;
                calls.iter().map(to_js).collect()
            }
            Stage::Done(judgement) => {
                self.judgement = judgement;
                Vec::new()
            }
        }
    }

    #[wasm_bindgen(js_name = hearPython)]
    pub fn hear_python(&mut self, reports: &[u8]) {
        self.outcomes = Outcome::read_all(reports);
    }

    /// `ending` is `Ending` in js/cli/run.js, and `complaint` is the standard error or the limit that was met.
    #[wasm_bindgen(js_name = hearCommand)]
    pub fn hear_command(&mut self, ending: &str, printed: String, complaint: String) {
        let ending = match ending {
            "ended" => Ending::Returned,
            "crashed" => Ending::Raised,
            "flooded" => Ending::PrintedTooMuch,
            _ => Ending::Killed,
        };
        self.outcomes.push(Outcome::of_command(ending, printed, complaint));
    }

    /// For an element.
    pub fn judgement(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.judgement).unwrap_or_default()
    }

    /// `Report` in js/cli/report.js.
    pub fn report(&self) -> JsValue {
        let (report, lang) = (&self.judgement.report, self.lang);
        let (headline, detail) = (report.headline.say(lang), report.detail.say(lang));
        let texts = [
            ("status", report.status.name()),
            ("headline", &headline),
            ("detail", &detail),
            ("printed", &report.printed),
        ];
        let assumptions: Vec<String> = report.assumptions.iter().map(|assumption| assumption.say(lang)).collect();
        let object = with(object_from(&Options::from(texts)), "assumptions", to_js(&assumptions));
        let object = with(with(object, "passed", report.passed), "tests", report.total);
        let object = with(object, "earned", report.earned());
        with(
            with(object, "input", report.input.as_ref().map_or(JsValue::NULL, object_from)),
            "shown",
            object_from(&report.shown),
        )
    }
}
