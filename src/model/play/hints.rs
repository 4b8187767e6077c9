//! Hints. The first press gives the idea, and the second the move.

use super::any_game::{Outlook, Sentence};
use super::{Feedback, Play, words};
use crate::i18n::{Lang, Say};
use crate::model::screen::Status;
use crate::model::{Action, Control, Env, Icon, Tone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Idea,
    Move,
}

impl Hint {
    /// What the button gives while `shown` is.
    pub fn after(shown: Option<Hint>) -> Hint {
        if shown.is_some() { Hint::Move } else { Hint::Idea }
    }
}

pub fn hint_button(shown: Option<Hint>, lang: Lang) -> Control {
    let label = if shown == Some(Hint::Idea) { words::more_hint(lang) } else { words::hint(lang) };
    Control::new(label, Action::Hint).icon(Icon::Hint).keys(&["h"])
}

impl Play {
    pub(super) fn hint_given(&self) -> Option<Hint> {
        if let Feedback::Hint(hint) = self.feedback { Some(hint) } else { None }
    }

    /// While the exact solver plays slowly, each idea comes just before its move.
    pub(super) fn hint_shown(&self) -> Option<Hint> {
        let is_explained = self.playback.is_slow() && self.game.facts().method == 0 && !self.is_exercise();
        self.hint_given().or(is_explained.then_some(Hint::Idea))
    }

    /// Where there is no idea to give, the move comes at once.
    pub fn give_hint(&mut self, hint: Hint) {
        let has_idea = self.say(Sentence::Idea, &Env::default()).is_some();
        self.feedback = Feedback::Hint(if has_idea { hint } else { Hint::Move });
    }

    pub fn hint_status(&self, hint: Hint, env: &Env) -> Status {
        let lang = env.lang;
        // Only practice gives a hint where there is no way on.
        if let Outlook::Impossible(reason) = self.game.outlook(false)
            && self.is_practice
        {
            return Status::new(lang.paragraph(&[&reason.say(lang), words::undo_to_go_on(lang)]), Tone::Bad);
        }
        let advice = self.say(Sentence::Advice, env).filter(|_| hint == Hint::Move).unwrap_or_default();
        let idea = self.say(Sentence::Idea, env).unwrap_or_default();
        let method = Some(self.game.facts().method).filter(|&method| method != 0 && !self.is_exercise());
        let aside = method.map(|method| words::hint_is_for_best(lang, self.game.method_name(method, lang)));
        Status::new(lang.paragraph(&[&advice, &idea, &aside.unwrap_or_default(), self.caveat(lang)]), Tone::Plain)
    }

    pub(super) fn caveat(&self, lang: Lang) -> &'static str {
        if self.game.facts().best_known.is_some() { words::not_proved(lang) } else { "" }
    }
}
