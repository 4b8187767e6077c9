//! The whole element as plain values: the content's screen, cut down to the controls that were asked for.

use super::keeping::Notice;
use super::share::{ShareAction, ShareDialog};
use super::{Action, Control, Env, Icon, Model, Screen, Surroundings, words};
use crate::engine::{Controls, InputError, Options, Theme};
use crate::i18n::{Lang, Say};

/// Below this width, an element is laid out for a phone.
const NARROW: f64 = 520.0;
const VERY_NARROW: f64 = 385.0;
/// From this width there is room for a rail beside the board, and from the next even in an upright window.
const WIDE: f64 = 640.0;
const VERY_WIDE: f64 = 860.0;
/// Below this height, the rows around the board are kept low.
const SHORT: f64 = 500.0;

#[derive(Clone, PartialEq)]
pub struct Page {
    pub lang: Lang,
    pub dark: bool,
    pub pixel_ratio: f64,
    pub layout: Layout,
    pub refusal: Option<RefusalNotice>,
    pub notice: Option<Notice>,
    pub screen: Option<Screen>,
    pub share: Option<ShareDialog>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// The counts, status, buttons and panel stand beside the board, and not below it.
    pub has_rail: bool,
    pub fills_window: bool,
    pub is_narrow: bool,
    pub is_short: bool,
    pub is_presented: bool,
}

#[derive(Clone, PartialEq)]
pub struct RefusalNotice {
    pub message: String,
    pub ways_on: Vec<Control>,
}

impl Model {
    pub fn page(&self) -> Page {
        let env = &Env { record: self.record(), ..self.context.env.clone() };
        let screen = self.content.as_ref().map(|content| self.framed(content.screen(env)));
        let share = self.share.as_ref().filter(|form| form.is_open).zip(self.content.as_ref());
        Page {
            lang: env.lang,
            dark: match self.appearance.look.theme {
                Theme::Auto => self.surroundings.prefers_dark,
                Theme::Light => false,
                Theme::Dark => true,
            },
            pixel_ratio: self.surroundings.pixel_ratio,
            layout: self.layout(screen.as_ref()),
            refusal: self.refused.as_ref().map(|(options, error)| self.refusal_notice(options, error)),
            notice: self.notice(),
            share: share.map(|(form, content)| form.dialog(&content.sharing(), &env.panels, env)),
            screen,
        }
    }

    fn framed(&self, mut screen: Screen) -> Screen {
        let lang = self.context.env.lang;
        let present = if self.is_presenting() { words::stop_presenting(lang) } else { words::present(lang) };
        screen.scene.take_if(|_| !self.is_measured);
        screen.title.clone_from(&self.appearance.title);
        let controls = self.appearance.look.controls;
        if controls == Controls::Full {
            screen.tools.push(Control::bare(Icon::Present, present, Action::Present));
            screen.tools.push(Control::bare(Icon::Share, words::share(lang), Action::Share(ShareAction::Open)));
        } else {
            screen.about.clear();
            // A learner always needs a way to undo, to start again and to finish.
            if screen.task.is_empty() {
                screen.tools.clear();
                screen.actions.clear();
                screen.tabs.clear();
            }
            if let Some(panel) = screen.panel.as_mut().filter(|_| screen.task.is_empty()) {
                panel.close = None;
            }
        }
        self.next_step.offer(&mut screen, lang);
        if controls == Controls::None {
            screen.playbar = None;
            if screen.task.is_empty() {
                screen.status.offers.clear();
                screen.panel = None;
            }
        }
        screen
    }

    pub(super) fn is_cramped(&self) -> bool {
        self.surroundings.width < VERY_NARROW || self.layout(None).is_short
    }

    pub(super) fn has_room_below(&self) -> bool {
        self.is_wide() && !self.layout(None).is_short
    }

    fn is_wide(&self) -> bool {
        let Surroundings { width, height, .. } = self.surroundings;
        width >= VERY_WIDE || (width >= WIDE && height.is_some_and(|height| width > 1.2 * height))
    }

    fn layout(&self, screen: Option<&Screen>) -> Layout {
        let width = self.surroundings.width;
        let height = self.surroundings.height;
        let fills_rail = screen.is_some_and(|screen| !screen.actions.is_empty() || screen.panel.is_some());
        Layout {
            has_rail: self.is_wide() && fills_rail,
            fills_window: height.is_some(),
            is_narrow: width < NARROW,
            is_short: height.is_some_and(|height| height < SHORT),
            is_presented: self.appearance.present,
        }
    }

    fn refusal_notice(&self, options: &Options, error: &InputError) -> RefusalNotice {
        let lang = self.context.env.lang;
        let mut ways_on = Vec::new();
        if options.get(&error.option).is_some() {
            ways_on.push(Control::new(words::leave_out(lang, &error.option), Action::LeaveOut));
        }
        let dismiss = if self.content.is_some() { words::keep_game(lang) } else { words::open_standard(lang) };
        ways_on.push(Control::new(dismiss, Action::Dismiss));
        RefusalNotice { message: error.say(lang), ways_on }
    }
}
