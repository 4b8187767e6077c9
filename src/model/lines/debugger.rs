//! Which line a run stands on. The timeline's step stays with its owner.

use super::{Execution, Moment};
use crate::engine::{Count, Options, Playback, Transport, text};
use crate::i18n::{Lang, Say};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Debugger {
    /// Whether the playbar goes by whole steps, even while code is shown.
    pub by_step: bool,
    /// Whether the listing shows its imports and its `main`.
    #[serde(skip)]
    pub shows_whole: bool,
    /// A step, and the lines run since it was taken. At any other step, it stands where that one rests.
    place: Option<(Count, Count)>,
    /// The moment that it last went to, from which the next is looked for.
    #[serde(skip)]
    near: Count,
    #[serde(skip)]
    shown: Option<Shown>,
}

#[derive(Clone)]
struct Shown {
    execution: Rc<dyn Execution>,
    moment: Rc<Moment>,
    length: Count,
}

impl Debugger {
    /// Takes the part of the option `step` that follows its point.
    pub fn from_options(options: &Options) -> Self {
        let (step, lines) = text::step_and_lines(options.get("step").unwrap_or_default());
        Debugger { place: text::digits(step).zip(lines), ..Debugger::default() }
    }

    /// `options`, with the lines run since their step.
    pub fn write(&self, options: Options) -> Options {
        match self.place {
            Some((step, lines)) if options.get("step").unwrap_or("0") == step.to_string() => {
                options.with("step", format!("{step}.{lines}"))
            }
            _ => options,
        }
    }

    /// Must follow every change. Without an execution, no line is current.
    pub fn follow(&mut self, running: Option<(Rc<dyn Execution>, Count)>) {
        self.shown = running.map(|(execution, step)| {
            let placed = self.place.filter(|&(placed, _)| placed == step);
            let index = placed.map(|(_, lines)| execution.first_of_step(step, self.near).saturating_add(lines));
            let placed = index.map(|index| execution.moment(index));
            let moment = placed.filter(|moment| moment.steps == step).unwrap_or_else(|| {
                self.place = None;
                execution.moment(execution.rest_of_step(step, self.near))
            });
            Shown { length: execution.length(), execution, moment: Rc::new(moment) }
        });
    }

    pub fn forget_line(&mut self) {
        self.place = None;
    }

    pub fn moment(&self) -> Option<&Rc<Moment>> {
        Some(&self.shown.as_ref()?.moment)
    }

    /// What the current line did. At the end, the puzzle has more to say than the program.
    pub fn remark(&self, lang: Lang) -> Option<String> {
        let shown = self.shown.as_ref().filter(|shown| shown.moment.index < shown.length)?;
        Some(shown.moment.remark.say(lang))
    }

    /// The cursor and the length in lines, while the playbar goes by them.
    pub fn lines(&self) -> Option<(Count, Count)> {
        self.shown.as_ref().filter(|_| !self.by_step).map(|shown| (shown.moment.index, shown.length))
    }

    /// Each of these three gives the step to go to, or `None` if it is not going by lines.
    pub fn transport(&mut self, control: Transport, playback: &mut Playback) -> Option<Count> {
        let (cursor, length) = self.lines()?;
        self.go_to(playback.apply(control, cursor, length))
    }

    pub fn advance(&mut self, seconds: f64, playback: &mut Playback) -> Option<Count> {
        let (cursor, length) = self.lines()?;
        self.go_to(playback.advance(seconds, cursor, length))
    }

    pub fn step_over(&mut self) -> Option<Count> {
        let shown = self.shown.as_ref()?;
        self.go_to(shown.execution.over(shown.moment.index))
    }

    fn go_to(&mut self, index: Count) -> Option<Count> {
        let Shown { execution, moment, .. } = self.shown.as_ref()?;
        if index == moment.index {
            return Some(moment.steps);
        }
        let step = execution.outline(index).steps;
        let is_at_rest = index == execution.rest_of_step(step, index);
        self.place = (!is_at_rest).then(|| (step, index - execution.first_of_step(step, index)));
        self.near = index;
        Some(step)
    }

    /// Whether any line is still to run.
    pub fn has_more(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.moment.index < shown.length)
    }
}
