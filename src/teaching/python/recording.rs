//! A student's call, as it was recorded, in the form that the debugger steps through.

use super::words;
use crate::engine::Count;
use crate::i18n::Phrase;
use crate::model::lines::{Event, Execution, Frame, Line, Moment, Value};
use crate::teaching::judge::{Happening, RecordedRun};
use std::rc::Rc;

pub struct Recording {
    pub run: Rc<RecordedRun>,
    /// For each event, the last one in the frame of its caller.
    callers: Vec<Option<usize>>,
    /// For each event, the one that began its call.
    beginnings: Vec<usize>,
    /// The steps that an event makes. Each of the rest has a moment of its own, after the events.
    early_steps: usize,
}

/// As in js/python/observer.py.
const MOST_EVENTS: usize = 10_000;

impl Recording {
    pub fn new(run: Rc<RecordedRun>) -> Self {
        let (mut callers, mut beginnings, mut running) = (Vec::new(), Vec::new(), Vec::new());
        for (index, event) in run.events.iter().enumerate() {
            let earlier: Option<usize> = if event.kind == Happening::Call { None } else { running.pop() };
            beginnings.push(earlier.map_or(index, |earlier| beginnings[earlier]));
            callers.push(running.last().copied());
            if event.kind != Happening::Return {
                running.push(index);
            }
        }
        let early_steps = run.steps.partition_point(|&(event, _)| event < run.events.len());
        Recording { run, callers, beginnings, early_steps }
    }

    /// What has been printed after the moment with this index.
    pub fn printed(&self, index: Count) -> String {
        let next = usize::try_from(index).ok().and_then(|index| self.run.events.get(index));
        self.run.printed.chars().take(next.map_or(usize::MAX, |event| event.printed)).collect()
    }

    /// A frame's text is its function, its number of arguments, and then each variable and its value, between tabs.
    fn frame(&self, event: usize) -> Frame {
        let text = self.run.frames.get(self.run.events[event].frame).map_or("", String::as_str);
        let mut fields = text.split('\t').map(String::from);
        let function = fields.next().unwrap_or_default().into();
        let arguments = fields.next().and_then(|count| count.parse().ok()).unwrap_or(0);
        let variables = std::iter::from_fn(|| Some((fields.next()?.into(), Value::Text(fields.next()?)))).collect();
        Frame { id: self.beginnings[event] as Count, function, arguments, variables }
    }

    /// The outermost first. A line's effect on its variables is known from the event that follows it.
    fn frames(&self, event: usize) -> Vec<Frame> {
        let goes_on = self.run.events[event].kind == Happening::Line
            && self.run.events.get(event + 1).is_some_and(|next| next.kind != Happening::Call);
        let innermost = event + usize::from(goes_on);
        let mut frames: Vec<Frame> = std::iter::successors(Some(innermost), |&event| self.callers[event])
            .map(|event| self.frame(event))
            .collect();
        frames.reverse();
        frames
    }

    /// After the events: `late` of the remaining steps are made, and then it has ended.
    fn after_events(&self, late: usize) -> Moment {
        let RecordedRun { events, steps, line, .. } = &*self.run;
        let late = late.min(steps.len() - self.early_steps + 1);
        let has_ended = self.early_steps + late > steps.len();
        let last = events.len().checked_sub(1).filter(|_| has_ended && *line > 0 && events.len() < MOST_EVENTS);
        Moment {
            index: (events.len() + late) as Count,
            steps: (self.early_steps + late).min(steps.len()) as Count,
            line: Line::Numbered(if has_ended { *line } else { 0 }),
            frames: last.map(|last| self.frames(last)).unwrap_or_default(),
            remark: Phrase::new(words::plays_its_answer),
            ..Moment::default()
        }
    }
}

impl Execution for Recording {
    fn moment(&self, index: Count) -> Moment {
        let Some(at) = index.checked_sub(1) else {
            return Moment { line: Line::Numbered(0), remark: Phrase::new(words::about_to_run), ..Moment::default() };
        };
        let at = at.min(u32::MAX.into()) as usize;
        let Some(recorded) = self.run.events.get(at) else {
            return self.after_events((at - self.run.events.len()).saturating_add(1));
        };
        let frames = self.frames(at);
        let call = frames.last().map(Frame::to_string).unwrap_or_default();
        let (event, remark) = match recorded.kind {
            _ if at + 1 == MOST_EVENTS => (Event::Line, Phrase::new(words::recording_ends)),
            Happening::Call => (Event::Call, Phrase::new(|lang| words::call_begins(lang, &call))),
            Happening::Line => (Event::Line, Phrase::new(|lang| words::line_has_run(lang, recorded.line))),
            Happening::Return => (Event::Return, Phrase::new(|lang| words::call_ends(lang, &call))),
        };
        let steps = self.run.steps.partition_point(|&(event, _)| event <= at) as Count;
        Moment { index, steps, is_midway: false, line: Line::Numbered(recorded.line), event, frames, remark }
    }
}
