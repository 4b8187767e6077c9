//! A button, or one of a set of choices, as a plain value.

use super::Action;
use super::blocks::Span;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Arrange,
    Present,
    Share,
    Save,
    Copy,
    Shuffle,
    Flag,
    Play,
    Pause,
    Back,
    Forward,
    Over,
    First,
    Last,
    Plus,
    Minus,
    Fit,
    Close,
    Learn,
    Calendar,
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    Small,
    SmallPrimary,
    Tab,
    /// These show only their icon.
    Bare,
    BareFramed,
    BarePrimary,
}

/// Boxed, since each is handed on many times, and every copy of a large value adds to the download.
#[derive(Clone, Debug, PartialEq)]
pub struct Control(Box<Parts>);

impl Deref for Control {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl DerefMut for Control {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    pub label: String,
    pub action: Action,
    /// What is shown, where that is more than the label.
    pub face: Vec<Span>,
    pub icon: Option<Icon>,
    pub style: Style,
    pub enabled: bool,
    /// Why it is disabled, where that is not plain to see.
    pub reason: &'static str,
    /// Whether its panel is open, or it is the one chosen.
    pub is_on: Option<bool>,
    /// Keys that press it, as src/ui/keys.rs names them.
    pub keys: &'static [&'static str],
}

impl Control {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Control::labelled(label.into(), action)
    }

    fn labelled(label: String, action: Action) -> Self {
        Control(Box::new(Parts {
            label,
            action,
            face: Vec::new(),
            icon: None,
            style: Style::Plain,
            enabled: true,
            reason: "",
            is_on: None,
            keys: &[],
        }))
    }

    pub fn bare(icon: Icon, label: impl Into<String>, action: Action) -> Self {
        Control::new(label, action).icon(icon).style(Style::Bare)
    }

    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = label.into();
        self
    }

    pub fn face(mut self, face: Vec<Span>) -> Self {
        self.face = face;
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    /// Disabled, if there is an `obstacle` to give as the reason.
    pub fn unless(mut self, obstacle: Option<&'static str>) -> Self {
        self.enabled = obstacle.is_none();
        self.reason = obstacle.unwrap_or_default();
        self
    }

    pub fn on(mut self, is_on: bool) -> Self {
        self.is_on = Some(is_on);
        self
    }

    pub fn keys(mut self, keys: &'static [&'static str]) -> Self {
        self.keys = keys;
        self
    }
}
