//! Options that come from the page: all at once, or one that keeps the game.

use super::keeping::{Keeping, Origin};
use super::{Action, Appearance, Content, Model, Panel, appearance};
use crate::engine::{Controls, InputError, Options};

impl Model {
    pub(super) fn open(&mut self, options: Options) {
        self.appearance = Appearance::salvaged(&options);
        match self.read(&options) {
            Ok((content, panel)) => {
                self.opened = content.options();
                (self.keeping, self.origin) = (Keeping::new(&*content), Origin::Opened);
                self.content = Some(content);
                self.refused = None;
                self.share = None;
                self.names_method = options.given("method").is_some();
                self.context.env.complaints.clear();
                if panel.is_some() {
                    self.pass_on(Action::ShowPanel(panel));
                }
            }
            Err(error) => self.refused = Some((options, error)),
        }
    }

    fn read(&self, options: &Options) -> Result<(Box<dyn Content>, Option<Panel>), InputError> {
        options.allow_only(&[&self.kind.option_names()])?;
        Appearance::from_options(options)?;
        let panel = appearance::panel_among(options, &self.context.env.panels)?;
        let today = self.context.env.days.first().filter(|_| options.get("daily").is_some());
        let content = match today {
            Some(today) if options.switch("daily")? => {
                self.kind.content(&today.setup.clone().merged(&options.only(&["mode", "activity"])))
            }
            _ => self.kind.content(options),
        };
        Ok((content?, panel))
    }

    /// A value of `false` or an empty one brings back the option's default.
    pub(super) fn set_option(&mut self, name: &str, value: &str) {
        if self.content.is_none() {
            return self.open(self.options().with(name, value));
        }
        match self.change_option(name, value) {
            Ok(()) => drop(self.refused.take_if(|(_, error)| error.option == name)),
            Err(error) => self.refused = Some((self.appearance.to_options(), error)),
        }
    }

    fn change_option(&mut self, name: &str, value: &str) -> Result<(), InputError> {
        let options = self.appearance.to_options().with(name, value);
        match (name, &mut self.content) {
            ("method", Some(content)) => {
                content.submit("method", value, &mut self.context)?;
                self.names_method = !value.is_empty();
            }
            ("panel", _) => {
                self.pass_on(Action::ShowPanel(appearance::panel_among(&options, &self.context.env.panels)?))
            }
            _ => {
                let appearance = Appearance::from_options(&options)?;
                let loses_tabs = self.appearance.look.controls == Controls::Full && name == "controls";
                if loses_tabs && appearance.look.controls != Controls::Full {
                    self.pass_on(Action::ShowPanel(None));
                }
                self.appearance = appearance;
            }
        }
        Ok(())
    }

    pub(super) fn leave_out(&mut self) {
        if let Some((options, error)) = self.refused.take() {
            self.open(options.without(&error.option));
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.refused = None;
        if self.content.is_none() {
            self.open(self.appearance.to_options());
        }
    }
}
