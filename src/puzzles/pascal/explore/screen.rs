//! Everything around the canvas.

use super::run::{self, LAST_STEPPED_ROW, Method, Run};
use super::scene::Numbers;
use super::{Building, EXAMPLES, Explorer, Legend, Scene, words};
use crate::engine::Choice;
use crate::i18n::{Lang, grouped};
use crate::model::blocks::{Span, examples, field, note};
use crate::model::screen::{OpenPanel, Stat, Status, method_buttons, panel_button};
use crate::model::{self, Action, Block, Control, Env, Erased, Icon, Panel, Screen, Tone};
use crate::numbers::{MOST_DIGITS, Residues};
use crate::puzzles::pascal::{Cell, Pattern};

const LAST_ROW_TOLD_WHOLE: u64 = 60;

impl Explorer {
    pub(super) fn describe(&self, env: &Env) -> Screen {
        let lang = env.lang;
        let run = self.run();
        let counts_touches = self.building == Some(Building::Cell);
        let is_concealed = env.conceal && counts_touches && self.stepper.step < run.steps();
        let scene = Scene {
            camera: self.viewport.camera,
            built: if is_concealed { self.built().min(run.target.index()) } else { self.built() },
            touches: if counts_touches { run.touches(self.stepper.step) } else { self.program_touches() },
            shows_parents: match self.method {
                Method::Additive => true,
                Method::Recursive => self.focus().and_then(run::callees).is_some(),
                Method::Multiplicative => false,
            },
            modulus: self.triangle.modulus,
            focus: self.focus(),
            pattern: if self.building.is_some() { Pattern::None } else { self.triangle.pattern },
            buttons: self.viewport.buttons(env),
            is_pressed: self.viewport.is_pressed(),
        };
        let (first, last) = scene.rows_in_view().into_inner();
        let rows = vec![Span::number(first), Span::text(" – "), Span::number(last)];
        let mut stats = vec![Stat { label: words::rows(lang), value: rows }];
        if counts_touches {
            stats = vec![Stat { label: words::cells_worked_out(lang), value: vec![Span::number(self.stepper.step)] }];
        }
        if let Some(calls) = &self.calls {
            stats = vec![calls.stat(lang)];
        }
        Screen {
            stats,
            is_finished: self.building.is_some() && self.stepper.step == run.steps(),
            tools: vec![Control::bare(Icon::Save, model::words::save_picture(lang), Action::SavePicture)],
            status: Status::new(self.status(lang), Tone::Plain),
            readout: Some(self.readout(&scene, env)),
            actions: vec![self.run_buttons(lang), Block::Button(panel_button(Panel::Arrange, self.panel, lang))],
            playbar: Some(self.stepper.playbar(self.steps(), env)),
            tabs: env.tabs().map(|panel| panel_button(panel, self.panel, lang)).collect(),
            panel: self.panel.map(|panel| OpenPanel::new(panel, self.panel_blocks(panel, env), lang)),
            about: vec![Block::Section(model::words::how_to_play(lang), vec![note(words::rules(lang))])],
            scene: Some(Erased::new(scene)),
            ..Screen::default()
        }
    }

    fn run_buttons(&self, lang: Lang) -> Block {
        let run = |label| Control::new(label, Action::Solve).icon(Icon::Solve).enabled(self.steps() > 0);
        if self.method == Method::Additive {
            return Block::Row(vec![Block::Button(run(words::build(lang)))]);
        }
        let name = words::method_name(self.method, lang);
        method_buttons(run(name), name, Action::edit(Method::Additive), lang)
    }

    fn status(&self, lang: Lang) -> String {
        if let Some(status) = self.method_status(lang) {
            return status;
        }
        // While it plays, the sentence changes only for a cell that was tapped.
        let is_calm = !self.stepper.playback.is_playing()
            || (self.triangle.selected.is_some() && self.building != Some(Building::Cell));
        let Some(cell) = self.focus().filter(|_| is_calm) else {
            return if self.building.is_some() { words::building(lang) } else { words::invitation(lang) }.into();
        };
        let place = words::place(lang, grouped(cell.row), grouped(cell.col));
        if cell.index() >= self.built() {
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
        let remainder = self.remainder(cell).map(|(modulus, residue)| words::remainder(lang, modulus, residue));
        // Far down, the two numbers above would crowd the remainder out of sight.
        let origin = if remainder.is_some() && cell.row > LAST_ROW_TOLD_WHOLE { "" } else { &origin };
        lang.paragraph(&[&place, origin, &remainder.unwrap_or_default()])
    }

    /// With its modulus. Of a value too long to compute, the last three digits are still known.
    fn remainder(&self, cell: Cell) -> Option<(u64, u64)> {
        let modulus = self.triangle.modulus.or((cell.formula().digits() > MOST_DIGITS).then_some(1000))?;
        Some((modulus, Residues::new(modulus).ok()?.binomial(cell.row, cell.col)))
    }

    /// What a line of code did, or a step of a method for one cell.
    fn method_status(&self, lang: Lang) -> Option<String> {
        let (run, step) = (self.run(), self.stepper.step);
        let is_playing = self.stepper.playback.is_playing();
        if let Some(remark) = self.stepper.debugger.remark(lang).filter(|_| !is_playing && self.building.is_some()) {
            return Some(remark);
        }
        Some(match (run.method, run.cell_at(step)) {
            (Method::Additive, _) => return None,
            _ if run.steps() == 0 => words::too_far_to_step(lang, LAST_STEPPED_ROW),
            _ if is_playing => words::about_touches(lang).into(),
            (_, None) => words::will_work_out(lang, run.target.formula()),
            _ if step == run.steps() => words::returns(lang, run.target.formula(), run::value(run.target)),
            (Method::Multiplicative, Some(cell @ Cell { row, col: col @ 1.. })) => {
                let left = run::value(Cell { row, col: col - 1 });
                words::from_the_left(lang, left, row - col + 1, col, run::value(cell))
            }
            (Method::Multiplicative, _) => words::on_the_edge(lang).into(),
            (Method::Recursive, Some(cell)) => words::called(lang, cell.formula()),
        })
    }

    pub(super) fn method_choices(&self, lang: Lang) -> Vec<Control> {
        let choice = |&(_, method): &(&str, Method)| {
            Control::new(words::method_name(method, lang), Action::edit(method)).on(method == self.method)
        };
        Method::NAMED.iter().map(choice).collect()
    }

    /// The methods side by side, on the chosen cell.
    fn comparison(&self, env: &Env) -> Vec<Block> {
        let mut choices = self.method_choices(env.lang);
        let target = self.triangle.selected.unwrap_or(self.run().target);
        let is_counted = target.row <= LAST_STEPPED_ROW && !env.conceal;
        for (choice, &(_, method)) in choices.iter_mut().zip(Method::NAMED).filter(|_| is_counted) {
            choice.face = vec![Span::Text(format!("{} ", choice.label)), Span::number(Run { method, target }.steps())];
        }
        let caption = match is_counted {
            true => Some(note(words::work_for(env.lang, target.formula()))),
            false => (!env.conceal).then(|| note(words::too_far_to_count(env.lang, LAST_STEPPED_ROW))),
        };
        [Block::Segments(model::words::method(env.lang), choices)].into_iter().chain(caption).collect()
    }

    fn readout(&self, scene: &Scene, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let mut values = Vec::new();
        if let Some(cell) = scene.focus.filter(|_| scene.pattern != Pattern::None) {
            values.push(Block::Equation(vec![Span::Text(scene.pattern.equation(cell))]));
        }
        values.extend(self.exact.as_ref().map(|exact| exact.block(lang)));
        let mut key = match scene.modulus {
            Some(modulus) => vec![Block::Figure(Erased::new(Legend { modulus }))],
            None if !scene.touches.is_empty() => vec![note(words::about_touches(lang))],
            None => vec![note(words::odd_is_tinted(lang))],
        };
        match scene.numbers() {
            Numbers::Values => {}
            Numbers::ShortValues => key.push(note(words::numbers_too_long(lang))),
            Numbers::Remainders => key.push(note(words::numbers_are_remainders(lang))),
            Numbers::TooSmall => key.push(note(words::too_small_for_numbers(lang))),
            Numbers::TooMany => key.push(note(words::too_many_numbers(lang))),
        }
        // On a phone a long value needs the room more.
        if env.is_compact && scene.focus.is_some_and(|cell| cell.formula().digits() > 9) {
            key.truncate(usize::from(scene.modulus.is_some()));
        }
        vec![Block::Row(values), Block::Row(key)]
    }

    fn panel_blocks(&self, panel: Panel, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        match panel {
            Panel::Arrange => self.form(env),
            Panel::Code | Panel::Program => Vec::new(),
            _ => [vec![self.patterns(lang), Block::Paragraph(words::idea(lang).into())], self.comparison(env)].concat(),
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
