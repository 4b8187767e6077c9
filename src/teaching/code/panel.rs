//! A listing with its current line, its controls, and its variables and stack.

use super::{Source, words};
use crate::engine::Choice;
use crate::i18n::Lang;
use crate::model::blocks::{ListStyle, Span};
use crate::model::lines::{Debugger, Frame};
use crate::model::{Action, Block, Control, Env, Erased, Icon, Language, Style};
use std::rc::Rc;

/// Room for 64 discs, and for a tour of a chessboard.
const DEEPEST_STACK_SHOWN: usize = 100;
const CALLS_AT_EACH_END: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct CodeView {
    pub controls: Vec<Block>,
    pub source: Rc<Source>,
    /// From 0.
    pub current: Option<usize>,
    /// For each line, whether it is out of sight unless it is current; and the button that changes that.
    pub folded: Vec<bool>,
    pub unfold: Option<Control>,
    /// The call stack.
    pub state: Vec<Block>,
    /// The last lines that a student's program has printed.
    pub printed: Vec<String>,
}

impl CodeView {
    /// The panel for a listing. `methods` may be empty, and `unit` is what this puzzle calls a step.
    pub fn new(debugger: &Debugger, methods: Vec<Control>, source: Source, unit: &'static str, env: &Env) -> CodeView {
        let lang = env.lang;
        let language = |&(name, language): &(&str, Language)| {
            let choose = Action::SetOption { name: "code".into(), value: name.into() };
            Control::new(title_of(language), choose).on(language == env.code)
        };
        let mut controls = Vec::new();
        if methods.len() > 1 {
            controls.push(Block::Dropdown(crate::model::words::method(lang), methods));
        }
        controls.push(Block::Dropdown(words::language(lang), Language::NAMED.iter().map(language).collect()));
        let mut view = CodeView::with(debugger, controls, source, unit, lang);
        if env.code != Language::Python {
            let unfold = Control::new(words::scaffolding(lang), Action::WholeListing(!debugger.shows_whole));
            view.unfold = Some(unfold.face(vec![Span::text("main")]).style(Style::Small).on(debugger.shows_whole));
            view.folded = if debugger.shows_whole { Vec::new() } else { view.source.scaffolding() };
        }
        view
    }

    pub fn with(
        debugger: &Debugger,
        mut controls: Vec<Block>,
        source: Source,
        unit: &'static str,
        lang: Lang,
    ) -> CodeView {
        let stride =
            |label: &str, by_step| Control::new(label, Action::ByStep(by_step)).on(by_step == debugger.by_step);
        controls
            .push(Block::Dropdown(words::stride(lang), vec![stride(words::by_line(lang), false), stride(unit, true)]));
        let is_ahead = debugger.has_more();
        let over = Control::bare(Icon::Over, words::step_over(lang), Action::StepOver).style(Style::BareFramed);
        controls.push(Block::Button(over.keys(&["o"]).enabled(is_ahead)));
        let frames = debugger.moment().map_or(&[][..], |moment| &moment.frames);
        CodeView {
            controls,
            current: debugger.moment().and_then(|moment| source.find(moment.line)),
            source: Rc::new(source),
            folded: Vec::new(),
            unfold: None,
            state: vec![stack(frames)],
            printed: Vec::new(),
        }
    }

    pub fn block(self) -> Block {
        let mut parts = [&self.controls[..], &self.state].concat();
        parts.extend(self.unfold.clone().map(Block::Button));
        Block::Widget(Erased::new(self), parts)
    }
}

fn title_of(language: Language) -> &'static str {
    match language {
        Language::Python => "Python",
        Language::Java => "Java",
        Language::C => "C",
    }
}

/// The call with its arguments, and then its other variables.
fn item(frame: &Frame) -> Vec<Span> {
    let named: Vec<String> = frame.variables.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let (arguments, others) = named.split_at(frame.arguments.min(named.len()));
    vec![
        Span::Strong(frame.function.to_string()),
        Span::Text(format!("({}) {}", arguments.join(", "), others.join(" "))),
    ]
}

/// Of a recursion that has run away, only the two ends.
fn stack(frames: &[Frame]) -> Block {
    if frames.len() <= DEEPEST_STACK_SHOWN {
        return Block::List(ListStyle::Stack, frames.iter().map(item).collect());
    }
    let [outermost, innermost] = [&frames[..CALLS_AT_EACH_END], &frames[frames.len() - CALLS_AT_EACH_END..]];
    let gap = vec![Span::Quiet(format!("… ×{}", frames.len() - 2 * CALLS_AT_EACH_END))];
    Block::List(ListStyle::Stack, outermost.iter().map(item).chain([gap]).chain(innermost.iter().map(item)).collect())
}
