//! The layout that all five elements share.

use super::{Button, Icon};
use crate::engine::Controls;
use crate::i18n::Lang;
use crate::ui::svg::Point;
use crate::ui::{Env, words};
use yew::prelude::*;

/// Below this width, an element is laid out for a phone.
pub const NARROW: f64 = 520.0;
/// From this width, a panel opens beside the board.
const WIDE: f64 = 860.0;
// As in styles/frame.css.
const PANEL_WIDTH: f64 = 380.0;
const PADDING: [f64; 2] = [9.0, 17.0];

/// The most room that a board has.
pub fn board_room(env: &Env, has_panel: bool) -> Point {
    // Hosts connect elements at no width at all.
    let width = env.around.width.max(240.0);
    let beside = if has_panel && width >= WIDE { PANEL_WIDTH } else { 0.0 };
    [width - beside - 2.0 * PADDING[usize::from(width >= NARROW)], env.around.board_height.max(200.0)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn class(self) -> &'static str {
        ["plain", "good", "bad"][self as usize]
    }
}

#[derive(Default)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
    /// Buttons that answer it.
    pub offers: Vec<Html>,
}

/// From top to bottom. The `controls` option decides which parts show.
#[derive(Default)]
pub struct Frame {
    pub task: Option<String>,
    pub stats: Html,
    pub tools: Html,
    pub board: Html,
    pub celebrating: bool,
    pub status: Status,
    /// Results that stay whatever `controls` says.
    pub readout: Html,
    pub actions: Html,
    pub playback: Html,
    pub tabs: Html,
    /// The open panel's title, its contents, and how to close it.
    pub panel: Option<(&'static str, Html, Callback<()>)>,
}

impl Frame {
    pub fn view(self, env: &Env) -> Html {
        let (full, any) = (env.controls == Controls::Full, env.controls != Controls::None);
        let panel = self.panel.filter(|_| full);
        let beside = panel.is_some() && env.around.width >= WIDE;
        let Status { text, tone, offers } = self.status;
        html! {
            <div class={classes!("frame", beside.then_some("beside"))}>
                <div class="main">
                    if let Some(task) = self.task { <p class="task">{ task }</p> }
                    <div class="head">
                        <div class="stats">{ self.stats }</div>
                        if full { <div class="tools">{ self.tools }</div> }
                    </div>
                    <div class="stage">
                        { self.board }
                        if self.celebrating { <div class="confetti">{ for (0..18).map(|_| html! { <i></i> }) }</div> }
                    </div>
                    <div class={classes!("status", tone.class())}>
                        <p role="status">{ text }</p>
                        if any && !offers.is_empty() { <div class="row">{ for offers }</div> }
                    </div>
                    { self.readout }
                    if full { <div class="actions">{ self.actions }</div> }
                    if any { { self.playback } }
                    if full { <div class="tabs">{ self.tabs }</div> }
                </div>
                if let Some((title, contents, close)) = panel {
                    <div key={title} class="panel" role="group" aria-label={title}>
                        <div class="head">
                            <p class="title">{ title }</p>
                            { Button::bare(Icon::CLOSE, words::close_panel(env.lang), close).view() }
                        </div>
                        { contents }
                    </div>
                }
            </div>
        }
    }
}

/// A button that opens and closes a panel.
pub fn tab(title: &'static str, open: bool, toggle: Callback<()>) -> Html {
    Button::new(title, toggle).class("tab").expanded(open).view()
}

pub fn stat(label: impl Into<AttrValue>, value: Html) -> Html {
    html! { <p class="stat"><span class="label">{ label.into() }</span>{ " " }<b>{ value }</b></p> }
}

/// Digits in threes. Only the style sets them apart, so they copy as one number.
pub fn number(value: impl ToString) -> Html {
    let digits = value.to_string();
    if digits.len() <= 4 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return digits.into();
    }
    let group = |group: &[u8]| html! { <><span>{ String::from_utf8_lossy(group).into_owned() }</span><wbr /></> };
    html! { <span class="number">{ for digits.as_bytes().rchunks(3).rev().map(group) }</span> }
}

/// Progress from 0 to 1, where it is known, with a way to stop.
pub fn waiting(lang: Lang, progress: Option<f64>, cancel: Callback<()>) -> Html {
    html! {
        <>
            <progress
                max="100"
                value={progress.map(|share| ((share * 100.0) as u8).to_string())}
                aria-label={words::progress(lang)}
            />
            { Button::new(words::cancel(lang), cancel).view() }
        </>
    }
}
