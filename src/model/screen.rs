//! What content shows, as plain values. The components draw this, and know nothing else of the model.

use super::blocks::{Field, Span};
use super::playbar::Playbar;
use super::{Action, Block, Control, Erased, Icon, Panel, Style, words};
use crate::i18n::Lang;

#[derive(Clone, Default, PartialEq)]
pub struct Screen {
    /// The teacher's words.
    pub title: String,
    /// An exercise's name, and what it asks for.
    pub activity: String,
    pub task: String,
    pub stats: Vec<Stat>,
    pub tools: Vec<Control>,
    /// The game's size, between its minus and its plus.
    pub size: Vec<Block>,
    /// What the puzzle's own board draws.
    pub scene: Option<Erased>,
    /// The cursor and the hand, for a screen reader.
    pub spoken: String,
    pub celebrating: bool,
    /// The game or the run has come to its end.
    pub is_finished: bool,
    pub status: Status,
    /// An explorer's results, which stay whatever `controls` says.
    pub readout: Option<Vec<Block>>,
    pub actions: Vec<Block>,
    /// Where an exercise is saved.
    pub record: Option<Status>,
    pub playbar: Option<Playbar>,
    /// Shown in the playbar's room, until that is needed.
    pub prelude: Vec<Block>,
    /// The ways to another game.
    pub games: Vec<Block>,
    pub tabs: Vec<Control>,
    pub panel: Option<OpenPanel>,
    /// Shown in the panel's room, where that would stand empty.
    pub about: Vec<Block>,
}

#[derive(Clone, PartialEq)]
pub struct Stat {
    pub label: &'static str,
    pub value: Vec<Span>,
}

impl Stat {
    pub fn digits(&self) -> usize {
        self.value.iter().map(|span| if let Span::Number(digits) = span { digits.len() } else { 0 }).sum()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Default, PartialEq)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
    /// Buttons that answer it.
    pub offers: Vec<Block>,
}

impl Status {
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Status { text: text.into(), tone, offers: Vec::new() }
    }
}

#[derive(Clone, PartialEq)]
pub struct OpenPanel {
    pub panel: Panel,
    pub blocks: Vec<Block>,
    /// What it ends with, which stays in view.
    pub footer: Vec<Block>,
    /// `None` where no tab could open it again.
    pub close: Option<Control>,
}

impl OpenPanel {
    pub fn new(panel: Panel, blocks: Vec<Block>, lang: Lang) -> Self {
        let close = Control::bare(Icon::Close, words::close_panel(lang), Action::ShowPanel(None));
        OpenPanel { panel, blocks, footer: Vec::new(), close: Some(close) }
    }
}

/// The button that opens and closes `panel`, while `open` is open.
pub fn panel_button(panel: Panel, open: Option<Panel>, lang: Lang) -> Control {
    let is_open = open == Some(panel);
    let button = Control::new(panel.title(lang), Action::ShowPanel(Some(panel).filter(|_| !is_open))).on(is_open);
    if panel == Panel::Arrange { button.icon(Icon::Arrange) } else { button.style(Style::Tab) }
}

/// The button that runs a method, and beside it the one that turns the method off.
pub fn method_buttons(run: Control, name: &str, turn_off: Action, lang: Lang) -> Block {
    let off = Control::bare(Icon::Close, words::method_off(lang, name), turn_off);
    Block::Row(vec![Block::Button(run), Block::Button(off.style(Style::BareFramed))])
}

impl Screen {
    /// For a lesson to fill, while that panel is open.
    pub fn blocks_of(&mut self, panel: Panel) -> Option<&mut Vec<Block>> {
        self.panel.as_mut().filter(|open| open.panel == panel).map(|open| &mut open.blocks)
    }

    fn leaves<'a>(&'a self) -> Vec<&'a Block> {
        let mut found = Vec::new();
        let mut collect = |blocks: &'a [Block]| blocks.iter().for_each(|block| block.collect_leaves(&mut found));
        collect(&self.actions);
        collect(self.readout.as_deref().unwrap_or_default());
        collect(&self.status.offers);
        if let Some(panel) = &self.panel {
            collect(&panel.blocks);
            collect(&panel.footer);
        }
        collect(&self.size);
        collect(&self.games);
        collect(&self.prelude);
        found
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.leaves().into_iter().find_map(|block| match block {
            Block::Field(field) if field.name == name => Some(field),
            _ => None,
        })
    }

    pub fn controls(&self) -> Vec<&Control> {
        let mut found: Vec<&Control> = self.tools.iter().chain(&self.tabs).collect();
        for block in self.leaves() {
            found.extend(block.controls());
        }
        if let Some(playbar) = &self.playbar {
            found.extend(&playbar.transport);
        }
        found
    }

    /// A key does only what a button that is shown does.
    pub fn shortcut(&self, key: &str) -> Option<Action> {
        let control = self.controls().into_iter().find(|control| control.keys.contains(&key))?;
        // The key is still ours at the end of a run, or a clicker would turn the slide around us.
        Some(if control.enabled { control.action.clone() } else { Action::Nothing })
    }
}
