//! Everything around the canvas.

use super::scene::Numbers;
use super::{Building, EXAMPLES, Explorer, Legend, Scene, words};
use crate::engine::{Choice, Count};
use crate::i18n::{Lang, grouped};
use crate::model::blocks::{Listing, Span, examples, field, note, variables};
use crate::model::playbar::Playbar;
use crate::model::screen::{OpenPanel, Stat, Status, panel_button};
use crate::model::{self, Action, Block, Control, Env, Erased, Icon, Panel, Screen, Tone};
use crate::numbers::{MOST_DIGITS, Residues};
use crate::puzzles::pascal::{Cell, Pattern};

// The lines of the pseudo-code.
const ON_AN_EDGE: u8 = 2;
const ADD_THE_TWO: u8 = 3;

impl Explorer {
    pub(super) fn describe(&self, env: &Env) -> Screen {
        let lang = env.lang;
        let Building { built, cells } = self.progress();
        let scene = Scene {
            camera: self.viewport.camera,
            built: if built < cells { built } else { Count::MAX },
            modulus: self.triangle.modulus,
            focus: self.focus(),
            pattern: if self.building.is_some() { Pattern::None } else { self.triangle.pattern },
            buttons: self.viewport.buttons(env),
            is_pressed: self.viewport.is_pressed(),
        };
        let (first, last) = scene.rows_in_view().into_inner();
        let rows = vec![Span::number(first), Span::text(" – "), Span::number(last)];
        let build = Control::new(words::build(lang), Action::Solve).icon(Icon::Solve);
        Screen {
            stats: vec![Stat { label: words::rows(lang), value: rows }],
            tools: vec![Control::bare(Icon::Save, model::words::save_picture(lang), Action::SavePicture)],
            status: Status::new(self.status(lang), Tone::Plain),
            readout: Some(self.readout(&scene, lang)),
            actions: vec![Block::Button(build), Block::Button(panel_button(Panel::Arrange, self.panel, lang))],
            playbar: Some(Playbar::new(env, &self.playback, built, cells, false)),
            tabs: vec![panel_button(Panel::Code, self.panel, lang), panel_button(Panel::Why, self.panel, lang)],
            panel: self.panel.map(|panel| OpenPanel::new(panel, self.panel_blocks(panel, env), lang)),
            about: vec![Block::Section(model::words::how_to_play(lang), vec![note(words::rules(lang))])],
            scene: Some(Erased::new(scene)),
            ..Screen::default()
        }
    }

    fn status(&self, lang: Lang) -> String {
        // While it plays, the sentence changes only for a cell that was tapped.
        let is_calm = !self.playback.is_playing() || self.triangle.selected.is_some();
        let Some(cell) = self.focus().filter(|_| is_calm) else {
            return if self.building.is_some() { words::building(lang) } else { words::invitation(lang) }.into();
        };
        let place = words::place(lang, grouped(cell.row), grouped(cell.col));
        if self.building.is_some_and(|building| cell.index() >= building.built) {
            return lang.paragraph(&[&place, words::what_goes_here(lang)]);
        }
        if self.triangle.pattern != Pattern::None && self.building.is_none() {
            return lang.paragraph(&[&place, words::about_pattern(self.triangle.pattern, lang)]);
        }
        let brief = |cell: Cell| cell.formula().brief(20);
        let origin = match cell.parents().collect::<Vec<_>>()[..] {
            [left, right] => words::sum_of_parents(lang, brief(left), brief(right), brief(cell)),
            _ => words::on_the_edge(lang).into(),
        };
        // Of a value too long to compute, the last three digits are still known.
        let modulus = self.triangle.modulus.or((cell.formula().digits() > MOST_DIGITS).then_some(1000));
        let residue = modulus.and_then(|modulus| {
            Some(words::remainder(lang, modulus, Residues::new(modulus).ok()?.binomial(cell.row, cell.col)))
        });
        lang.paragraph(&[&place, &origin, &residue.unwrap_or_default()])
    }

    fn readout(&self, scene: &Scene, lang: Lang) -> Vec<Block> {
        let mut values = Vec::new();
        if let Some(cell) = scene.focus.filter(|_| scene.pattern != Pattern::None) {
            values.push(Block::Equation(vec![Span::Text(scene.pattern.equation(cell))]));
        }
        values.extend(self.exact.as_ref().map(|exact| exact.block(lang)));
        let mut key = match scene.modulus {
            Some(modulus) => vec![Block::Figure(Erased::new(Legend { modulus }))],
            None => vec![note(words::odd_is_tinted(lang))],
        };
        match scene.numbers() {
            Numbers::Values => {}
            Numbers::ShortValues => key.push(note(words::numbers_too_long(lang))),
            Numbers::Remainders => key.push(note(words::numbers_are_remainders(lang))),
            Numbers::TooSmall => key.push(note(words::too_small_for_numbers(lang))),
            Numbers::TooMany => key.push(note(words::too_many_numbers(lang))),
        }
        vec![Block::Row(values), Block::Row(key)]
    }

    fn panel_blocks(&self, panel: Panel, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        match panel {
            Panel::Arrange => self.form(env),
            Panel::Code => {
                let line = self.focus().map(|cell| if cell.parents().count() == 2 { ADD_THE_TWO } else { ON_AN_EDGE });
                let shown = self.focus().map(|cell| vec![("n", grouped(cell.row)), ("k", grouped(cell.col))]);
                vec![Block::Listing(Listing { code: words::code(lang), line }), variables(shown.unwrap_or_default())]
            }
            _ => vec![self.patterns(lang), Block::Paragraph(words::idea(lang).into())],
        }
    }

    fn patterns(&self, lang: Lang) -> Block {
        let choice = |&(_, pattern): &(&str, Pattern)| {
            Control::new(words::pattern_name(pattern, lang), Action::edit(pattern)).on(pattern == self.triangle.pattern)
        };
        Block::Dropdown(words::pattern(lang), Pattern::NAMED.iter().map(choice).collect())
    }

    fn form(&self, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let options = self.triangle.to_options().with("rows", self.triangle.rows);
        let text = |name, label| field(env, name, label, options.get(name).unwrap_or_default().to_owned());
        vec![
            Block::Row(vec![text("row", words::row(lang)), text("col", words::column(lang))]),
            note(words::about_going(lang)),
            Block::Row(vec![text("rows", words::rows_in_view(lang)), text("mod", words::modulus(lang))]),
            self.patterns(lang),
            examples(EXAMPLES, lang),
        ]
    }
}
