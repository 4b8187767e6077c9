//! A student's call, as it was recorded, in the form that the debugger steps through.

use super::assignment::Step;
use super::outcome::{CallResult, Happening, Recorded};
use super::words;
use crate::engine::Count;
use crate::i18n::Phrase;
use crate::model::lines::{Event, Execution, Frame, Line, Moment, Value};

pub struct Recording {
    /// Up to the fault, if there is one.
    events: Vec<Recorded>,
    /// For each event, the last one in the frame of its caller.
    callers: Vec<Option<usize>>,
    /// For each event, the one that began its call.
    beginnings: Vec<usize>,
    texts: Vec<String>,
    printed: String,
    pub steps: Vec<Step>,
    /// The line on which it went wrong.
    fault: Option<usize>,
    /// Whether the events reach as far as the fault.
    is_whole: bool,
}

/// As in js/python/harness.py.
const MOST_EVENTS: usize = 10_000;

impl Recording {
    /// It ends before the act with index `illegal` has its effect.
    pub fn new(outcome: CallResult, steps: Vec<Step>, illegal: Option<usize>, fault: Option<usize>) -> Self {
        let CallResult { mut events, texts, mut printed, .. } = outcome;
        if let Some(end) = illegal.and_then(|act| events.iter().position(|event| event.acts > act)) {
            printed = printed.chars().take(events[end].printed).collect();
            events.truncate(end);
        }
        events.truncate(MOST_EVENTS);
        let (mut callers, mut beginnings, mut running) = (Vec::new(), Vec::new(), Vec::new());
        for (index, event) in events.iter().enumerate() {
            let earlier: Option<usize> = if event.kind == Happening::Call { None } else { running.pop() };
            beginnings.push(earlier.map_or(index, |earlier| beginnings[earlier]));
            callers.push(running.last().copied());
            if event.kind != Happening::Return {
                running.push(index);
            }
        }
        Recording { is_whole: events.len() < MOST_EVENTS, events, callers, beginnings, texts, printed, steps, fault }
    }

    /// What has been printed after the moment with this index.
    pub fn printed(&self, index: Count) -> String {
        let next = usize::try_from(index).ok().and_then(|index| self.events.get(index));
        self.printed.chars().take(next.map_or(usize::MAX, |event| event.printed)).collect()
    }

    /// A frame's text is its function, its number of arguments, and then each variable and its value, between tabs.
    fn frame(&self, event: usize) -> Frame {
        let text = self.texts.get(self.events[event].frame).map_or("", String::as_str);
        let mut fields = text.split('\t').map(String::from);
        let function = fields.next().unwrap_or_default().into();
        let arguments = fields.next().and_then(|count| count.parse().ok()).unwrap_or(0);
        let variables = std::iter::from_fn(|| Some((fields.next()?.into(), Value::Text(fields.next()?)))).collect();
        Frame { id: self.beginnings[event] as Count, function, arguments, variables }
    }

    /// The outermost first. A line's effect on its variables is known from the event that follows it.
    fn frames(&self, event: usize) -> Vec<Frame> {
        let goes_on = self.events[event].kind == Happening::Line
            && self.events.get(event + 1).is_some_and(|next| next.kind != Happening::Call);
        let innermost = event + usize::from(goes_on);
        let mut frames: Vec<Frame> = std::iter::successors(Some(innermost), |&event| self.callers[event])
            .map(|event| self.frame(event))
            .collect();
        frames.reverse();
        frames
    }

    fn end(&self) -> Moment {
        let last = self.events.len().checked_sub(1).filter(|_| self.fault.is_some() && self.is_whole);
        Moment {
            index: self.events.len() as Count + 1,
            steps: self.steps.len() as Count,
            line: Line::Numbered(self.fault.unwrap_or(0)),
            frames: last.map(|last| self.frames(last)).unwrap_or_default(),
            ..Moment::default()
        }
    }
}

impl Execution for Recording {
    fn moment(&self, index: Count) -> Moment {
        let Some(at) = index.checked_sub(1) else {
            return Moment { line: Line::Numbered(0), remark: Phrase::new(words::about_to_run), ..Moment::default() };
        };
        let Some(at) = usize::try_from(at).ok().filter(|&at| at < self.events.len()) else { return self.end() };
        let recorded = self.events[at];
        let acts = self.events.get(at + 1).unwrap_or(&recorded).acts;
        let frames = self.frames(at);
        let call = frames.last().map(Frame::to_string).unwrap_or_default();
        let (event, remark) = match recorded.kind {
            _ if at + 1 == MOST_EVENTS => (Event::Line, Phrase::new(words::recording_ends)),
            Happening::Call => (Event::Call, Phrase::new(|lang| words::call_begins(lang, &call))),
            Happening::Line => (Event::Line, Phrase::new(|lang| words::line_has_run(lang, recorded.line))),
            Happening::Return => (Event::Return, Phrase::new(|lang| words::call_ends(lang, &call))),
        };
        let steps = self.steps.partition_point(|step| step.act < acts) as Count;
        Moment { index, steps, is_midway: false, line: Line::Numbered(recorded.line), event, frames, remark }
    }
}
