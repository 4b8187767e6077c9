//! The playback controls, for anything that has a cursor and a length.

use super::blocks::Field;
use super::{Action, Control, Env, Icon, Style, words};
use crate::engine::{self, Count, InputError, Playback, SPEEDS, Transport, text};
use crate::i18n::{grouped, power_of_ten};

/// A slider cannot count to 2^64, so on a long run each notch is a share of it.
const NOTCHES: Count = 1000;

#[derive(Clone, PartialEq)]
pub struct Playbar {
    /// Until there is something to play back, only its room is kept, and its keys work.
    pub is_shown: bool,
    pub is_playing: bool,
    pub transport: Vec<Control>,
    pub slider: Slider,
    pub step: Field,
    /// The number of steps, or a question mark while it is concealed.
    pub total: String,
    pub speeds: Vec<Control>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Slider {
    pub cursor: Count,
    length: Count,
}

impl Slider {
    pub fn notches(self) -> Count {
        self.length.min(NOTCHES)
    }

    pub fn notch(self) -> Count {
        self.cursor * self.notches() / self.length.max(1)
    }

    /// Rounded up, so that the step falls on the same notch again.
    pub fn seek(self, notch: Count) -> Action {
        let step = (self.length * notch.min(self.notches())).div_ceil(self.notches().max(1));
        Action::Transport(Transport::Seek(step))
    }
}

impl Playbar {
    /// `has_more` says that going forward from the end will find more steps.
    pub fn new(env: &Env, playback: &Playback, cursor: Count, length: Count, has_more: bool) -> Self {
        let lang = env.lang;
        let is_behind = cursor > 0;
        let is_ahead = cursor < length || has_more;
        let button = |icon, label: &'static str, control| Control::bare(icon, label, Action::Transport(control));
        let toggle = if playback.is_playing() {
            button(Icon::Pause, words::pause(lang), Transport::Toggle)
        } else {
            button(Icon::Play, words::play(lang), Transport::Toggle)
        };
        let transport = vec![
            button(Icon::First, words::first_step(lang), Transport::Seek(0)).enabled(is_behind),
            button(Icon::Back, words::step_back(lang), Transport::Back).enabled(is_behind).keys(&[
                ",",
                "pageup",
                "arrowleft",
            ]),
            toggle.style(Style::BareFramed).enabled(is_behind || is_ahead).keys(&["p"]),
            button(Icon::Forward, words::step_forward(lang), Transport::Forward).enabled(is_ahead).keys(&[
                ".",
                "pagedown",
                "arrowright",
            ]),
            button(Icon::Last, words::last_step(lang), Transport::Seek(Count::MAX)).enabled(is_ahead),
        ];
        let speed = |index: usize| {
            let label = words::per_second(lang, speed_name(SPEEDS[index]));
            let is_on = index == playback.speed() && !playback.has_own_pace();
            Control::new(label, Action::Transport(Transport::Speed(index))).on(is_on)
        };
        let is_concealed = env.conceal && is_ahead;
        // The thumb's place and the speeds would give the total away.
        let known_length = if is_concealed { cursor } else { length };
        let mut speeds: Vec<Control> = playback.speeds(known_length).into_iter().map(speed).collect();
        if playback.has_own_pace() {
            speeds.insert(0, speed(0).on(true).enabled(false).label(words::own_pace(lang)));
        }
        let total = if is_concealed { "?".into() } else { length.to_string() };
        let step = Field { digits: total.len(), ..Field::new(env, "step", words::step(lang), cursor.to_string()) };
        Playbar {
            is_shown: true,
            is_playing: playback.is_playing(),
            transport,
            slider: Slider { cursor, length: known_length },
            step,
            total,
            speeds,
        }
    }

    /// For an explorer, where Play is the thing to do.
    pub fn leading(mut self) -> Self {
        for control in &mut self.transport {
            if control.style == Style::BareFramed {
                control.style = Style::BarePrimary;
            }
        }
        self
    }
}

fn speed_name(speed: f64) -> String {
    match speed as Count {
        0 => "½".into(),
        whole @ ..10_000 => whole.to_string(),
        whole => power_of_ten((whole + whole / 2).ilog10()),
    }
}

/// The text of the field `step`.
pub fn typed_step(written: &str, length: Count) -> Result<Transport, InputError> {
    match text::whole_number(&text::tidy(written)) {
        Some(step) if step <= length => Ok(Transport::Seek(step)),
        _ if written.trim().is_empty() => Err(InputError::missing("step")),
        _ => Err(InputError::invalid("step", |lang| {
            engine::words::not_in_range(lang, text::excerpt(written), 0, grouped(length))
        })),
    }
}
