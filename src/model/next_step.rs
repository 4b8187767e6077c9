//! The way on to another task, where the page around the element has one.

use super::share::ShareAction;
use super::{Action, Block, Control, Icon, Screen, Style};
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
    /// It is on the site, which has challenges to go on to, a daily puzzle and a menu.
    Challenge,
}

impl Choice for NextStep {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("", NextStep::Nowhere),
        ("task", NextStep::Task),
        ("rung", NextStep::Rung),
        ("challenge", NextStep::Challenge),
    ];
}

impl NextStep {
    pub(super) fn offer(self, screen: &mut Screen, lang: Lang) {
        if self != NextStep::Challenge {
            screen.prelude.retain(|block| block.controls().iter().all(|control| control.action != Action::Daily));
        }
        let hands_in = |control: &Control| control.action == Action::Share(ShareAction::Open);
        match self {
            NextStep::Task | NextStep::Rung => {
                screen.tools.retain(|tool| !hands_in(tool));
                for block in &mut screen.actions {
                    if let Block::Button(control) = block
                        && hands_in(control)
                    {
                        *control = Control::new(next(lang), Action::Next).icon(Icon::Forward).style(control.style);
                    }
                }
            }
            NextStep::Challenge if screen.is_finished && screen.status.offers.is_empty() => {
                let next = Control::new(next_challenge(lang), Action::Next);
                screen.status.offers.push(Block::Button(next.style(Style::Small)));
            }
            NextStep::Challenge | NextStep::Nowhere => {}
        }
    }
}

crate::i18n::sentences! {
    next: "Next", "下一题", "下一題";
    next_challenge: "Next challenge", "下一个挑战", "下一個挑戰";
}
