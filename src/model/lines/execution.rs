//! A program's run, of which any moment can be read directly.

use crate::engine::Count;
use crate::i18n::Phrase;
use std::borrow::Cow;
use std::fmt;

/// The state just after one line has run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// The lines run so far. Entering a call counts as one, and so does coming back to leave it.
    pub index: Count,
    /// The steps of the timeline that are done.
    pub steps: Count,
    /// The step has been taken on the board, and the variables have yet to follow.
    pub is_midway: bool,
    pub line: Line,
    pub event: Event,
    /// The outermost first.
    pub frames: Vec<Frame>,
    /// What the line did, and why.
    pub remark: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// By its `@name`, which is the same in each language.
    Named(&'static str),
    /// From 1.
    Numbered(usize),
}

impl Default for Line {
    /// The line that starts the method.
    fn default() -> Self {
        Line::Named("run")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Event {
    /// Before the program, or after it.
    #[default]
    Idle,
    Call,
    Line,
    /// Back on a line whose calls have returned.
    Return,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Tells it from the other calls that its caller makes.
    pub id: Count,
    pub function: Cow<'static, str>,
    /// How many of the variables, from the first, are arguments.
    pub arguments: usize,
    pub variables: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i128),
    Text(String),
}

impl Value {
    pub fn number(number: impl TryInto<i128>) -> Self {
        Value::Number(number.try_into().unwrap_or(i128::MAX))
    }

    pub fn text(text: impl ToString) -> Self {
        Value::Text(text.to_string())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(formatter),
            Value::Text(text) => text.fmt(formatter),
        }
    }
}

impl Frame {
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.variables.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<i128> {
        if let Value::Number(number) = self.value(name)? { Some(*number) } else { None }
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<String> =
            self.variables.iter().take(self.arguments).map(|(_, value)| value.to_string()).collect();
        write!(formatter, "{}({})", self.function, arguments.join(", "))
    }
}

pub trait Execution {
    /// Past the end, the last moment.
    fn moment(&self, index: Count) -> Moment;

    /// The same, perhaps without its frames and its remark, for a search through many moments.
    fn outline(&self, index: Count) -> Moment {
        self.moment(index)
    }
}

impl dyn Execution {
    pub fn length(&self) -> Count {
        self.outline(Count::MAX).index
    }

    /// The first moment at which `step` steps are done. Here and below, it is found soonest if it is `near`.
    pub fn first_of_step(&self, step: Count, near: Count) -> Count {
        self.first(near, &|index| self.outline(index).steps >= step)
    }

    /// Where to stand after `step` whole steps. After the last, the program has ended.
    pub fn rest_of_step(&self, step: Count, near: Count) -> Count {
        let last = self.outline(Count::MAX);
        if step > 0 && step >= last.steps {
            return last.index;
        }
        self.first(near, &|index| {
            let Moment { steps, is_midway, .. } = self.outline(index);
            steps > step || (steps == step && !is_midway)
        })
    }

    /// The next moment that is not inside a call which has yet to begin.
    pub fn over(&self, index: Count) -> Count {
        let (depth, length) = (self.moment(index).frames.len(), self.length());
        let calls = |index| self.moment(index).frames.iter().take(depth + 1).map(|frame| frame.id).collect::<Vec<_>>();
        let mut next = (index + 1).min(length);
        loop {
            let entered = calls(next);
            if entered.len() <= depth || next == length {
                return next;
            }
            next = self.first(next, &|index| index > next && calls(index) != entered);
        }
    }

    /// Once `holds` is true, it must stay so. The search strides out from `near`, until bisecting is quicker.
    fn first(&self, near: Count, holds: &dyn Fn(Count) -> bool) -> Count {
        let (mut low, mut high) = (0, self.length());
        let (mut probe, mut stride) = (near.min(high.saturating_sub(1)), 1);
        while low < high {
            if holds(probe) {
                high = probe;
                probe = high - stride.min((high - low).div_ceil(2));
            } else {
                low = probe + 1;
                probe = low + stride.min((high - low) / 2);
            }
            stride = stride.saturating_mul(4);
        }
        low
    }
}
