//! A listing's twin in Rust tells a [`Tracer`] of each line that it runs, and is paused at the moment that is wanted.
//! It starts afresh for each moment, and skips whole calls whose length it knows. So no run is ever stored.

use super::words;
use crate::engine::Count;
use crate::i18n::{Lang, Phrase};
use crate::model::lines::{Event, Execution, Frame, Line, Moment, Value};
use std::rc::Rc;

/// The wanted moment has come.
pub struct Paused;
pub type Flow<T = ()> = Result<T, Paused>;
type Remark<'a> = &'a dyn Fn(Lang) -> String;

pub struct Tracer {
    wanted: Count,
    /// An outline has no frames and no remark, which are most of the work.
    is_outline: bool,
    moment: Moment,
}

struct Traced(Box<dyn Fn(&mut Tracer) -> Flow>);

pub fn traced(program: impl Fn(&mut Tracer) -> Flow + 'static) -> Rc<dyn Execution> {
    Rc::new(Traced(Box::new(program)))
}

impl Traced {
    fn run(&self, wanted: Count, is_outline: bool) -> Moment {
        let mut tracer = Tracer { wanted, is_outline, moment: Moment::default() };
        if wanted == 0 {
            tracer.moment.remark = Phrase::new(words::ready);
        } else if (self.0)(&mut tracer).is_ok() {
            let _ = tracer.stop("run", &|lang| words::ended(lang).into());
        }
        tracer.moment
    }
}

impl Execution for Traced {
    fn moment(&self, index: Count) -> Moment {
        self.run(index, false)
    }

    fn outline(&self, index: Count) -> Moment {
        self.run(index, true)
    }
}

impl Tracer {
    /// The index of the moment that is wanted.
    pub fn wanted(&self) -> Count {
        self.wanted
    }

    /// Passes over so many lines and steps, unless the wanted moment is among them.
    pub fn skips(&mut self, lines: Count, steps: Count) -> bool {
        let is_before = self.moment.index + lines < self.wanted;
        if is_before {
            self.moment.index += lines;
            self.moment.steps += steps;
        }
        is_before
    }

    /// The next line to be told takes a step of the timeline.
    pub fn step(&mut self) {
        self.moment.steps += 1;
    }

    /// Gives a variable of the current call its value.
    pub fn set(&mut self, name: &'static str, value: Value) {
        let Some(frame) = self.moment.frames.last_mut() else { return };
        match frame.variables.iter_mut().find(|(known, _)| known == name) {
            Some(variable) => variable.1 = value,
            None => frame.variables.push((name.into(), value)),
        }
    }

    /// Puts a call on the stack without running a line: one that began in a stretch that was skipped.
    pub fn push(&mut self, id: Count, function: &'static str, arguments: &[(&'static str, Value)]) {
        if self.is_outline {
            return;
        }
        let variables = arguments.iter().map(|(name, value)| ((*name).into(), value.clone())).collect();
        self.moment.frames.push(Frame { id, function: function.into(), arguments: arguments.len(), variables });
    }

    pub fn pop(&mut self) {
        self.moment.frames.pop();
    }

    /// Enters a function, whose first line has the function's name. Its id is the index of that moment.
    pub fn call(&mut self, function: &'static str, arguments: &[(&'static str, Value)], remark: Remark) -> Flow {
        self.push(self.moment.index + 1, function, arguments);
        self.enter(function, remark)
    }

    /// As [`Tracer::call`], for a call that has just been pushed.
    pub fn enter(&mut self, function: &'static str, remark: Remark) -> Flow {
        self.tell(Event::Call, function, remark)
    }

    pub fn line(&mut self, line: &'static str, remark: Remark) -> Flow {
        self.tell(Event::Line, line, remark)
    }

    /// A line that takes a step, with which the variables have yet to catch up.
    pub fn midway(&mut self, line: &'static str, remark: Remark) -> Flow {
        self.step();
        self.moment.is_midway = true;
        self.line(line, remark)?;
        self.moment.is_midway = false;
        Ok(())
    }

    /// A line that ends its call.
    pub fn last_line(&mut self, line: &'static str, remark: Remark) -> Flow {
        self.line(line, remark)?;
        self.pop();
        Ok(())
    }

    /// Comes back to a line whose calls have returned, and ends its own call.
    pub fn leave(&mut self, line: &'static str, remark: Remark) -> Flow {
        self.tell(Event::Return, line, remark)?;
        self.pop();
        Ok(())
    }

    /// The last moment.
    pub fn stop(&mut self, line: &'static str, remark: Remark) -> Flow {
        self.wanted = 0;
        self.tell(Event::Idle, line, remark)
    }

    fn tell(&mut self, event: Event, line: &'static str, remark: Remark) -> Flow {
        self.moment.index += 1;
        if self.moment.index < self.wanted {
            return Ok(());
        }
        self.moment.event = event;
        self.moment.line = Line::Named(line);
        if !self.is_outline {
            self.moment.remark = Phrase::new(remark);
        }
        Err(Paused)
    }
}
