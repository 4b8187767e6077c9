//! The move list, a page at a time so that its length costs nothing, and the ways to take it away.

use crate::engine::transcript::{Format, MOST_MOVES, export};
use crate::engine::{Count, Puzzle, Trace};
use crate::i18n::grouped;
use crate::ui::parts::{Button, Icon, note, number, section};
use crate::ui::play::{Board, Play, words};
use crate::ui::{self, Host, Ui};
use yew::prelude::*;

const PAGE: Count = 24;

impl<B: Board> Play<B> {
    pub(super) fn moves_view(&self, ui: &Ui<Self>) -> Html {
        let (timeline, lang) = (self.scene.game.timeline(), ui.lang);
        let (total, made) = (timeline.moves_before(Count::MAX), timeline.moves_before(timeline.cursor()));
        let last_page = total.saturating_sub(1) / PAGE;
        let page = self.list_page.unwrap_or(made.saturating_sub(1) / PAGE).min(last_page);
        let entry = |index: Count| {
            let step = timeline.step_of_move(index);
            html! {
                <li>
                    <button
                        type="button"
                        aria-current={(index + 1 == made).then_some("step")}
                        onclick={ui.on(move |play, _| play.seek(step + 1))}
                    >
                        <span class="note">{ number(timeline.forgotten() + index + 1) }</span>
                        { " " }
                        { timeline.move_at(step).map(B::Puzzle::move_text) }
                    </button>
                </li>
            }
        };
        let turn = |icon, label, to: Count| {
            Button::bare(icon, label, ui.act(move |play| play.list_page = Some(to)))
                .class("bare framed")
                .enabled(to <= last_page)
                .view()
        };
        html! {
            <>
                if total == 0 {
                    { note(words::no_moves_yet(lang)) }
                } else {
                    <ol class={classes!("moves", (total > 99_999).then_some("long"))}>
                        { for (page * PAGE..total.min((page + 1) * PAGE)).map(entry) }
                    </ol>
                }
                if last_page > 0 {
                    <div class="row">
                        { turn(Icon::BACK, words::earlier_moves(lang), page.wrapping_sub(1)) }
                        { turn(Icon::FORWARD, words::later_moves(lang), page + 1) }
                    </div>
                }
                { section(words::save(lang), self.export_view(ui)) }
            </>
        }
    }

    fn export_view(&self, ui: &Ui<Self>) -> Html {
        let lang = ui.lang;
        let count = self.with_exported(|trace| trace.moves_before(Count::MAX)).unwrap_or(0);
        let save = |label, format| {
            let host = ui.host.clone();
            let press = ui.act(move |play| play.save_moves(&host, format));
            Button::new(label, press).icon(Icon::SAVE).enabled((1..=MOST_MOVES as Count).contains(&count)).view()
        };
        let host = ui.host.clone();
        html! {
            <>
                <div class="row">
                    { save(words::as_text(lang), Format::Text) }
                    { save("CSV", Format::Csv) }
                    { Button::new(ui::words::picture(lang), Callback::from(move |()| host.save_board())).icon(Icon::SAVE).view() }
                </div>
                if count > MOST_MOVES as Count { { note(words::too_many_to_save(lang, grouped(MOST_MOVES))) } }
            </>
        }
    }

    /// Export takes the moves that are listed or, while there are none, the best solution.
    fn with_exported<T>(&self, visit: impl FnOnce(&dyn Trace<B::Puzzle>) -> T) -> Option<T> {
        let game = &self.scene.game;
        if game.timeline().length() > 0 {
            Some(visit(game.timeline()))
        } else {
            Some(visit(&*game.answer()?.clone().solution()?))
        }
    }

    fn save_moves(&self, host: &Host, format: Format) {
        let name = format!("{}.{}", B::Puzzle::NAME, if format == Format::Csv { "csv" } else { "txt" });
        self.with_exported(|trace| {
            host.save_text(&name, &export(&trace.position_at(0), &trace.list(0..Count::MAX), format))
        });
    }
}
