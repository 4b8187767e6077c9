//! Where the parts of a screen stand in the room that the element has.

use super::{Action, Block, Control, Icon, Model, NextStep, Panel, Screen, Style, Surroundings, words};
use crate::i18n::Lang;

/// Below this width, an element is laid out for a phone.
const NARROW: f64 = 520.0;
/// From this width there is room for a rail beside the board, and from the next even in an upright window.
const WIDE: f64 = 640.0;
const VERY_WIDE: f64 = 860.0;
/// Below this height, the rows around the board are kept low.
const SHORT: f64 = 500.0;
/// The most that a rail takes where room is scarce.
const RAIL: f64 = 360.0;
/// From this width, half of the element holds the playbar in one line.
const WIDE_HALVES: f64 = 1020.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// The counts, status, buttons and panel stand beside the board, and not below it.
    pub has_rail: bool,
    /// The rail is half the element and holds little but a listing, so the rest stands around the board.
    pub is_split: bool,
    pub fills_window: bool,
    pub is_narrow: bool,
    pub is_short: bool,
    pub is_presented: bool,
    /// Presented, with no task to do: controls show only when they are reached for, and arrow keys step.
    pub is_lecture: bool,
    /// The timeline has a line of its own.
    pub folds_playbar: bool,
}

impl Layout {
    pub(super) fn is_compact(self) -> bool {
        self.is_narrow || self.is_short
    }
}

impl Model {
    pub(super) fn has_room_below(&self) -> bool {
        self.is_wide() && !self.layout(None).is_short
    }

    fn is_wide(&self) -> bool {
        let Surroundings { width, height, .. } = self.surroundings;
        // Below the board, code would make an element taller than a laptop's window.
        let shows_code = self.content.as_ref().is_some_and(|content| content.panel() == Some(Panel::Code));
        width >= VERY_WIDE || (width >= WIDE && height.map_or(shows_code, |height| width > 1.2 * height))
    }

    pub(super) fn layout(&self, screen: Option<&Screen>) -> Layout {
        let Surroundings { width, height, .. } = self.surroundings;
        let is_presented = self.appearance.present;
        let has_rail =
            self.is_wide() && screen.is_some_and(|screen| !screen.actions.is_empty() || screen.panel.is_some());
        let is_short = height.is_some_and(|height| height < SHORT);
        let open = screen.and_then(|screen| screen.panel.as_ref()).map(|open| open.panel);
        let is_split =
            has_rail && (open == Some(Panel::Code) || (!is_short && (is_presented || open == Some(Panel::Program))));
        let rail = if has_rail { RAIL } else { 0.0 };
        Layout {
            has_rail,
            is_split,
            fills_window: height.is_some(),
            is_narrow: width < NARROW,
            is_short,
            is_presented,
            is_lecture: is_presented && screen.is_some_and(|screen| screen.task.is_empty()),
            folds_playbar: if is_split { width < WIDE_HALVES } else { width - rail < WIDE },
        }
    }

    /// A phone has one row for other games, for the panels' tabs and for the end of Arrange, as each is needed.
    pub(super) fn fold(&self, screen: &mut Screen) {
        let layout = self.layout(None);
        if !layout.is_compact() {
            return screen.games.append(&mut screen.size);
        }
        self.move_page_tools(screen);
        match screen.panel.as_mut().filter(|_| !screen.tabs.is_empty()) {
            Some(open) if open.panel != Panel::Arrange => {
                screen.games.clear();
                screen.tabs.extend(open.close.take());
            }
            Some(open) if layout.fills_window && !open.footer.is_empty() => {
                screen.games = std::mem::take(&mut open.footer);
                screen.tabs.clear();
            }
            _ => screen.games.extend(door(std::mem::take(&mut screen.tabs), self.lang())),
        }
    }

    /// Present and Share are in the site's own menu. Elsewhere they make way for the size.
    fn move_page_tools(&self, screen: &mut Screen) {
        let has_menu = self.next_step == NextStep::Challenge && !self.appearance.present && screen.task.is_empty();
        if has_menu || !screen.size.is_empty() {
            let tools = screen.tools.split_off(screen.tools.len().saturating_sub(2));
            screen.actions.extend(tools.into_iter().filter(|_| !has_menu).map(Block::Button));
        }
    }
}

/// It leads to a panel that changes nothing by being opened, or after an exercise to the review.
fn door(tabs: Vec<Control>, lang: Lang) -> Option<Block> {
    let leads =
        |tab: &Control| matches!(tab.action, Action::ShowPanel(Some(Panel::Why)) | Action::Finish(Panel::Review));
    let tab = tabs.into_iter().find(leads)?;
    Some(Block::Button(tab.label(words::learn(lang)).icon(Icon::Learn).style(Style::Plain)))
}
