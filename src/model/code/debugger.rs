//! Where in its listing a run stands, and the Code panel that shows it. The timeline's step stays with its owner.

use super::{Execution, Frame, Language, Moment, Source, words};
use crate::engine::{Choice, Count, Options, Playback, Transport, text};
use crate::i18n::{Lang, Say};
use crate::model::blocks::{ListStyle, Span, variables};
use crate::model::{Action, Block, Control, Env, Icon, Style};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Room for 64 discs, and for a tour of a chessboard.
const DEEPEST_STACK_SHOWN: usize = 100;
const CALLS_AT_EACH_END: usize = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Debugger {
    /// Whether the playbar goes by whole steps, even while code is shown.
    pub by_step: bool,
    /// A step, and the lines run since it was taken. At any other step, it stands where that one rests.
    place: Option<(Count, Count)>,
    #[serde(skip)]
    shown: Option<Shown>,
}

#[derive(Clone)]
struct Shown {
    execution: Rc<dyn Execution>,
    moment: Rc<Moment>,
    length: Count,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeView {
    pub controls: Vec<Block>,
    pub source: Rc<Source>,
    /// From 0.
    pub current: Option<usize>,
    /// The variables and the stack.
    pub state: Vec<Block>,
    /// The last lines that a student's program has printed.
    pub printed: Vec<String>,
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
            let placed = placed.map(|(_, lines)| execution.moment(execution.first_of_step(step).saturating_add(lines)));
            let moment = placed.filter(|moment| moment.steps == step).unwrap_or_else(|| {
                self.place = None;
                execution.moment(execution.rest_of_step(step))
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
        self.place = (index != execution.rest_of_step(step)).then(|| (step, index - execution.first_of_step(step)));
        Some(step)
    }

    /// The panel for a listing. `methods` may be empty, and `unit` is what this puzzle calls a step.
    pub fn view(&self, methods: Vec<Control>, source: Source, unit: &'static str, env: &Env) -> CodeView {
        let lang = env.lang;
        let language = |&(name, language): &(&str, Language)| {
            let choose = Action::SetOption { name: "code".into(), value: name.into() };
            Control::new(language.title(), choose).on(language == env.code)
        };
        let mut controls = Vec::new();
        if methods.len() > 1 {
            controls.push(Block::Dropdown(crate::model::words::method(lang), methods));
        }
        controls.push(Block::Dropdown(words::language(lang), Language::NAMED.iter().map(language).collect()));
        self.view_with(controls, source, unit, lang)
    }

    pub fn view_with(&self, mut controls: Vec<Block>, source: Source, unit: &'static str, lang: Lang) -> CodeView {
        let stride = |label: &str, by_step| Control::new(label, Action::ByStep(by_step)).on(by_step == self.by_step);
        controls
            .push(Block::Dropdown(words::stride(lang), vec![stride(words::by_line(lang), false), stride(unit, true)]));
        let is_ahead = self.shown.as_ref().is_some_and(|shown| shown.moment.index < shown.length);
        let over = Control::bare(Icon::Over, words::step_over(lang), Action::StepOver).style(Style::BareFramed);
        controls.push(Block::Button(over.keys(&["o"]).enabled(is_ahead)));
        let frames = self.moment().map_or(&[][..], |moment| &moment.frames);
        let own = frames.last().map_or(&[][..], |frame| &frame.variables);
        CodeView {
            controls,
            current: self.moment().and_then(|moment| source.find(moment.line)),
            source: Rc::new(source),
            state: vec![
                variables(own.iter().map(|(name, value)| (&**name, value.to_string())).collect()),
                stack(frames),
            ],
            printed: Vec::new(),
        }
    }
}

/// Of a recursion that has run away, only the two ends.
fn stack(frames: &[Frame]) -> Block {
    let item = |frame: &Frame| vec![Span::Text(frame.to_string())];
    if frames.len() <= DEEPEST_STACK_SHOWN {
        return Block::List(ListStyle::Stack, frames.iter().map(item).collect());
    }
    let [outermost, innermost] = [&frames[..CALLS_AT_EACH_END], &frames[frames.len() - CALLS_AT_EACH_END..]];
    let gap = vec![Span::Quiet(format!("… ×{}", frames.len() - 2 * CALLS_AT_EACH_END))];
    Block::List(ListStyle::Stack, outermost.iter().map(item).chain([gap]).chain(innermost.iter().map(item)).collect())
}
