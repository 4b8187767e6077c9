//! The whole element as plain values: the content's screen, cut down to the controls that were asked for.

use super::keeping::Notice;
use super::layout::Layout;
use super::screen::Status;
use super::share::{ShareAction, ShareDialog};
use super::{Action, Block, Control, Env, Icon, Model, Panel, Screen, Tone, words};
use crate::engine::{Controls, InputError, Options, Theme};
use crate::i18n::{Lang, Say};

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
        let (lang, controls) = (self.context.env.lang, self.appearance.look.controls);
        screen.scene.take_if(|_| !self.is_measured);
        screen.title.clone_from(&self.appearance.title);
        if let Some(playbar) = &mut screen.playbar {
            let is_learning =
                screen.panel.as_ref().is_some_and(|open| !matches!(open.panel, Panel::Arrange | Panel::Program));
            playbar.is_shown |=
                is_learning || self.appearance.present || self.names_method || controls == Controls::Basic;
        }
        if controls == Controls::Full {
            let present = if self.is_presenting() { words::stop_presenting(lang) } else { words::present(lang) };
            screen.tools.push(Control::bare(Icon::Present, present, Action::Present));
            screen.tools.push(Control::bare(Icon::Share, words::share(lang), Action::Share(ShareAction::Open)));
        } else {
            screen.about.clear();
            // A learner always needs a way to undo, to start again and to finish.
            if screen.task.is_empty() {
                (screen.tools, screen.tabs) = Default::default();
                (screen.actions, screen.size, screen.games) = Default::default();
                if let Some(panel) = &mut screen.panel {
                    panel.close = None;
                }
            }
        }
        self.show_refused_field(&mut screen);
        self.next_step.offer(&mut screen, self.grade(), lang);
        if controls == Controls::None {
            screen.playbar = None;
            if screen.task.is_empty() {
                screen.status.offers.clear();
                screen.panel = None;
            }
        }
        if screen.playbar.as_ref().is_none_or(|playbar| playbar.is_shown) {
            screen.prelude.clear();
        }
        self.fold(&mut screen);
        screen
    }

    /// The field may be half out of sight, and Arrange must not end on a position other than the one that was typed.
    fn show_refused_field(&self, screen: &mut Screen) -> Option<()> {
        let field = screen.field(self.refused_field?)?;
        let message = words::in_field(self.lang(), field.label, field.complaint.as_ref()?);
        for block in &mut screen.panel.as_mut().filter(|open| open.panel == Panel::Arrange)?.footer {
            if let Block::Button(control) = block {
                control.enabled = control.action != Action::PlaySetup;
            }
        }
        screen.status = Status::new(message, Tone::Bad);
        Some(())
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
