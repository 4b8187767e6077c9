//! Everything around the canvas.

use super::picture::{Picture, residue_colour};
use super::{Building, Explorer, Panel, words};
use crate::engine::{Choice, Controls, Options};
use crate::i18n::{Lang, grouped};
use crate::numbers::Residues;
use crate::puzzles::pascal::{Cell, Pattern};
use crate::ui::canvas::{css, legible_on};
use crate::ui::exact::Exact;
use crate::ui::parts::{
    Button, Frame, Icon, Lesson, Status, dropdown, field, note, number, playbar, section, stat, tab,
};
use crate::ui::{self, Ui, play, svg};
use yew::prelude::*;

type Preset = (fn(Lang) -> &'static str, &'static [(&'static str, &'static str)]);

const PRESETS: [Preset; 4] = [
    (words::sierpinski, &[("mod", "2"), ("rows", "128")]),
    (words::hockey_stick, &[("row", "8"), ("col", "3"), ("pattern", "hockey-stick")]),
    (words::five_thousand, &[("mod", "6"), ("rows", "5000")]),
    (words::a_trillion, &[("row", "1000000000000"), ("col", "40"), ("mod", "5"), ("rows", "100")]),
];
/// With more residues than this, the legend shows a sample.
const MOST_SWATCHES: u64 = 12;

impl Explorer {
    pub(super) fn frame(&self, ui: &Ui<Self>) -> Frame {
        let (lang, picture, Building { built, cells }) = (ui.lang, Picture::of(self, ui), self.progress());
        let toggle =
            |panel| ui.act(move |explorer| explorer.panel = Some(panel).filter(|_| explorer.panel != Some(panel)));
        let (rows, host) = (picture.rows_in_view(), ui.host.clone());
        let panel = self.panel.map(|panel| match panel {
            Panel::Arrange => (play::words::set_up(lang), self.arrange_view(ui)),
            Panel::Why => (ui::words::why_and_how(lang), self.lesson(lang).view()),
        });
        let arrange = Button::new(play::words::arrange(lang), toggle(Panel::Arrange))
            .icon(Icon::ARRANGE)
            .expanded(self.panel == Some(Panel::Arrange))
            .view();
        Frame {
            stats: stat(words::rows(lang), html! { <>{ number(rows.start()) }{ " – " }{ number(rows.end()) }</> }),
            tools: html! {
                <>
                    { Button::bare(Icon::SAVE, ui::words::save_picture(lang), Callback::from(move |()| host.save_board())).view() }
                    { Button::bare(Icon::SHARE, ui::words::share(lang), ui.open_share.clone()).view() }
                </>
            },
            board: self.viewport.view(ui, words::board(lang).into(), ui.on(Self::gesture), ui.on(Self::move_cursor)),
            status: Status { text: self.status(lang), ..Status::default() },
            readout: self.readout(&picture, ui),
            actions: html! {
                <>
                    { Button::new(words::build(lang), ui.act(Self::build)).icon(Icon::PLAY).class("primary").view() }
                    { arrange }
                </>
            },
            playback: html! {
                if self.building.is_some() || ui.controls == Controls::Basic {
                    { playbar(lang, &self.playback, built, cells, false, ui.on(Self::obey)) }
                }
            },
            tabs: tab(ui::words::why_and_how(lang), self.panel == Some(Panel::Why), toggle(Panel::Why)),
            panel: panel.map(|(title, contents)| (title, contents, ui.act(|explorer| explorer.panel = None))),
            ..Frame::default()
        }
    }

    fn status(&self, lang: Lang) -> String {
        let Some(cell) = self.focus().filter(|_| !self.playback.is_playing()) else {
            return if self.building.is_some() { words::building(lang) } else { words::invitation(lang) }.into();
        };
        let brief = |cell: Cell| cell.formula().brief(20);
        let origin = match cell.parents().collect::<Vec<_>>()[..] {
            [left, right] => words::sum_of_parents(lang, brief(left), brief(right), brief(cell)),
            _ => words::on_the_edge(lang).into(),
        };
        // Of a value too long to compute, the last three digits are still known.
        let modulus = self.triangle.modulus.or((cell.formula().digits() > crate::numbers::MOST_DIGITS).then_some(1000));
        let residue = modulus.and_then(|modulus| {
            Some(words::remainder(lang, modulus, Residues::new(modulus).ok()?.binomial(cell.row, cell.col)))
        });
        lang.paragraph(&[
            &words::place(lang, grouped(cell.row), grouped(cell.col)),
            &origin,
            &residue.unwrap_or_default(),
        ])
    }

    fn readout(&self, picture: &Picture, ui: &Ui<Self>) -> Html {
        let (lang, pattern) = (ui.lang, self.triangle.pattern);
        let toggle = ui.act(|explorer| explorer.exact.iter_mut().for_each(Exact::toggle));
        let through = self.focus().filter(|_| pattern != Pattern::None && self.building.is_none());
        let explain = |cell| {
            html! {
                <div>
                    <p class="equation">{ pattern.equation(cell) }</p>
                    { note(words::about_pattern(pattern, lang)) }
                </div>
            }
        };
        let value = self
            .exact
            .as_ref()
            .filter(|_| self.building.is_none())
            .map(|exact| exact.view(ui, toggle.clone()))
            .unwrap_or_default();
        html! {
            <div class="readout">
                { through.map(explain).unwrap_or_default() }
                { value }
                { legend(self.triangle.modulus, picture, ui) }
            </div>
        }
    }

    fn arrange_view(&self, ui: &Ui<Self>) -> Html {
        let (lang, options) = (ui.lang, self.triangle.to_options().with("rows", self.triangle.rows));
        let text = |label, option: &'static str| {
            let commit = ui.on(move |explorer, text: String| {
                let edit = |explorer: &mut Self, dropped| {
                    explorer.edit(option, |options| options.with(option, &text).without(dropped))
                };
                // A row that is too short for the column starts at its own beginning.
                edit(explorer, "")
                    .and_then(|refusal| if option == "row" { edit(explorer, "col") } else { Some(refusal) })
            });
            field(lang, label, options.get(option).unwrap_or_default().to_owned(), commit)
        };
        let patterns = Pattern::NAMED.iter().map(|&(_, pattern)| words::pattern_name(pattern, lang).into()).collect();
        let set_pattern = ui.on(|explorer, index: usize| {
            drop(explorer.edit("", |options| options.with("pattern", Pattern::NAMED[index].0)))
        });
        let preset = |(name, options): Preset| {
            let load = ui.act(move |explorer| {
                explorer.edit("", |_| options.iter().copied().collect::<Options>());
                explorer.needs_fitting = true;
            });
            Button::new(name(lang), load).class("preset").view()
        };
        html! {
            <>
                <div class="row">{ text(words::row(lang), "row") }{ text(words::column(lang), "col") }</div>
                { note(words::about_going(lang)) }
                <div class="row">{ text(words::rows_in_view(lang), "rows") }{ text(words::modulus(lang), "mod") }</div>
                { dropdown(words::pattern(lang), patterns, self.triangle.pattern as usize, set_pattern) }
                { section(play::words::examples(lang), html! { <div class="row">{for PRESETS.map(preset)}</div> }) }
            </>
        }
    }

    fn lesson(&self, lang: Lang) -> Lesson {
        let variables =
            self.focus().iter().flat_map(|cell| [("n", grouped(cell.row)), ("k", grouped(cell.col))]).collect();
        let line = self.focus().map(|cell| if cell.parents().count() == 2 { 3 } else { 2 });
        Lesson { code: words::code(lang), line, variables, idea: words::idea(lang) }
    }
}

fn legend(modulus: Option<u64>, picture: &Picture, ui: &Ui<Explorer>) -> Html {
    let Some(modulus) = modulus else { return note(words::odd_is_tinted(ui.lang)) };
    let count = modulus.min(MOST_SWATCHES);
    let swatch = |index: u64| {
        let residue = if index == 0 { 0 } else { 1 + (index - 1) * (modulus - 2) / (count - 2).max(1) };
        let colour = residue_colour(residue, modulus, ui.dark);
        html! {
            <li>
                <svg width="30" height="22" role="img" aria-label={residue.to_string()}>
                    <g fill={css(colour)}>{ svg::rect("", [0.0; 2], [30.0, 22.0], 4.0) }</g>
                    <g fill={css(legible_on(colour))}>
                        { svg::text("digit", [15.0, 11.0], 12.0, residue.to_string()) }
                    </g>
                </svg>
            </li>
        }
    };
    let caption = if picture.shows_residues() {
        words::numbers_are_remainders(ui.lang, modulus)
    } else {
        words::colours_are_remainders(ui.lang, modulus)
    };
    html! { <ul class="legend tight"><li>{ caption }</li>{ for (0..count).map(swatch) }</ul> }
}
