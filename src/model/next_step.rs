//! The way on to another task, where the page around the element has one.

use super::play::{hint_button, words};
use super::share::ShareAction;
use super::{Action, Block, Control, Grade, Icon, Screen, Style, Tone};
use crate::engine::Choice;
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NextStep {
    #[default]
    Nowhere,
    /// The element is one task of a set, which is handed in as a whole.
    Task,
    /// It is one challenge of a ladder.
    Rung,
    /// It shows a teacher what a learner handed in.
    Replay,
    /// It is on the site, which has challenges to go on to, a daily puzzle and a menu.
    Challenge,
}

impl Choice for NextStep {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("", NextStep::Nowhere),
        ("task", NextStep::Task),
        ("rung", NextStep::Rung),
        ("replay", NextStep::Replay),
        ("challenge", NextStep::Challenge),
    ];
}

/// What the element tells the page around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Next,
    /// The hand-in of the set that this task is in.
    SaveSet,
    // In a challenge.
    Helped,
    ShowMe,
    TryAgain,
}

impl Choice for Signal {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("next", Signal::Next),
        ("save", Signal::SaveSet),
        ("helped", Signal::Helped),
        ("show", Signal::ShowMe),
        ("again", Signal::TryAgain),
    ];
}

fn hands_in(control: &Control) -> bool {
    control.action == Action::Share(ShareAction::Open)
}

fn next_button(lang: Lang) -> Control {
    Control::new(next(lang), Action::Signal(Signal::Next)).icon(Icon::Forward)
}

impl NextStep {
    pub(super) fn offer(self, screen: &mut Screen, grade: Option<Grade>, lang: Lang) {
        if self != NextStep::Challenge {
            screen.prelude.retain(|block| block.controls().iter().all(|control| control.action != Action::Daily));
        }
        match self {
            NextStep::Task => {
                screen.tools.retain(|tool| !hands_in(tool));
                for block in &mut screen.actions {
                    if let Block::Button(control) = block
                        && hands_in(control)
                    {
                        *control = next_button(lang).style(control.style);
                    }
                }
            }
            NextStep::Replay => {
                screen.tools.retain(|tool| !hands_in(tool));
                screen.actions.retain(|block| !block.controls().iter().any(hands_in));
                screen.record = None;
            }
            NextStep::Rung => practise(screen, grade, lang),
            NextStep::Challenge if screen.is_finished => {
                let is_alone = screen.status.offers.is_empty();
                let next = Control::new(next_challenge(lang), Action::Signal(Signal::Next)).icon(Icon::Star);
                screen.status.offers.push(Block::Button(next.style(if is_alone {
                    Style::Small
                } else {
                    Style::BareFramed
                })));
            }
            NextStep::Challenge | NextStep::Nowhere => {}
        }
    }
}

/// The page asks the question, and scores in stars. Without a grade, the element is showing the answer.
fn practise(screen: &mut Screen, grade: Option<Grade>, lang: Lang) {
    screen.task.clear();
    screen.tools.retain(|tool| matches!(tool.action, Action::Redo | Action::Restart));
    screen.record.take_if(|record| record.tone != Tone::Bad);
    (screen.size, screen.games, screen.status.offers) = Default::default();
    if grade.is_none_or(|grade| grade.is_finished) {
        let again = Control::new(words::try_again(lang), Action::Signal(Signal::TryAgain)).icon(Icon::Restart);
        let [first, second] = if grade.and_then(|grade| grade.score) > Some(0.0) {
            [Style::Plain, Style::Primary]
        } else {
            [Style::Primary, Style::Plain]
        };
        screen.tools.clear();
        screen.actions = vec![Block::Button(again.style(first)), Block::Button(next_button(lang).style(second))];
    } else {
        screen.tabs.clear();
        screen.actions.retain(|block| !block.controls().iter().any(hands_in));
        if screen.shortcut("h").is_none() {
            screen.actions.push(Block::Button(hint_button(None, lang)));
        }
        screen
            .actions
            .push(Block::Button(Control::new(show_me(lang), Action::Signal(Signal::ShowMe)).icon(Icon::Solve)));
    }
}

crate::i18n::sentences! {
    next: "Next", "下一题", "下一題";
    next_challenge: "Next challenge", "下一个挑战", "下一個挑戰";
    show_me: "Show me", "演示给我看", "示範給我看";
}
