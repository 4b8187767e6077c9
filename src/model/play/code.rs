//! The Code panel of a game, and stepping through a method's run by its lines.

use super::any_game::Travel;
use super::{Play, words};
use crate::engine::{Count, Options, Playback};
use crate::i18n::Lang;
use crate::model::blocks::{buttons, note};
use crate::model::code::{self, Debugger};
use crate::model::{Action, Block, Content, Control, Env, Panel, Style};

impl Play {
    pub(super) fn shows_code(&self) -> bool {
        self.panel() == Some(Panel::Code)
    }

    /// For when the exact solver is asked for. It has no listing, and open code would run its own method instead.
    pub(super) fn close_code(&mut self) {
        if self.shows_code() {
            self.show_panel(None);
            self.game.show_code(false);
        }
    }

    pub(super) fn follow_code(&mut self) {
        let cursor = self.game.facts().cursor;
        let execution = self.shows_code().then(|| self.game.execution()).flatten();
        self.debugger.follow(execution.map(|(execution, begun)| (execution, cursor - begun)));
    }

    /// A link can hold a line only of a textbook method's run.
    pub(super) fn with_line(&self, options: Options) -> Options {
        if options.get("method").is_some() && !self.is_exercise() { self.debugger.write(options) } else { options }
    }

    /// The playbar's cursor and length.
    pub(super) fn playbar_range(&self) -> (Count, Count) {
        let facts = self.game.facts();
        self.debugger.lines().unwrap_or((facts.cursor, facts.length))
    }

    /// Lets `go` move the debugger, and gives the step of the timeline that it has come to.
    pub(super) fn move_debugger(
        &mut self,
        go: &dyn Fn(&mut Debugger, &mut Playback) -> Option<Count>,
    ) -> Option<Count> {
        let step = go(&mut self.debugger, &mut self.playback)?;
        let (_, begun) = self.game.execution()?;
        let facts = self.game.facts();
        // The first line may move nothing, but from it on the method is in use.
        if facts.recorded == begun {
            self.game.lay_solution();
        }
        Some(begun + step)
    }

    /// As [`Play::travel`], for the step that the debugger or the playback has just come to.
    pub(super) fn arrive_at(&mut self, step: Count) {
        let (debugger, playback) = (self.debugger.clone(), self.playback.clone());
        self.travel(Travel::Seek(step));
        self.debugger = debugger;
        self.playback = playback;
    }

    pub(super) fn step_over(&mut self) {
        self.playback.pause();
        if let Some(step) = self.move_debugger(&|debugger, _| debugger.step_over()) {
            self.arrive_at(step);
        }
    }

    pub(super) fn code_blocks(&self, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let Some((shown, listing)) = self.game.listing() else { return self.code_to_run(lang) };
        let choice = |index| Control::new(self.game.method_name(index, lang), Action::ChooseMethod(index));
        let methods = self.game.textbook_methods().into_iter().filter(|_| !self.is_exercise());
        let methods = methods.map(|index| choice(index).on(index == shown)).collect();
        let mut view = self.debugger.view(methods, listing.source(env.code), code::words::by_move(lang), env);
        let facts = self.game.facts();
        if self.debugger.moment().is_none() {
            view.state = match (facts.is_unplaced, facts.watched_grid) {
                _ if self.is_exercise() => vec![note(words::code_is_not_run(lang, self.game.method_name(shown, lang)))],
                (true, _) => vec![note(words::place_to_run(lang))],
                (_, Some(_)) => vec![note(words::too_large_for_lines(lang))],
                _ => self.code_to_run(lang),
            };
        }
        let figures = if env.has_room_below { Vec::new() } else { self.figures(env) };
        [vec![Block::Code(view)], figures].concat()
    }

    /// In place of a listing, while the moves on the board are not a textbook method's.
    fn code_to_run(&self, lang: Lang) -> Vec<Block> {
        let run = |index| {
            let label = words::run_from_start(lang, self.game.method_name(index, lang));
            Control::new(label, Action::RunFromStart(index)).style(Style::Small)
        };
        let methods: Vec<Control> = self.game.textbook_methods().into_iter().map(run).collect();
        if methods.is_empty() {
            return vec![note(words::no_listing(lang))];
        }
        vec![Block::Section(words::no_code_runs_here(lang), vec![buttons(methods)])]
    }

    pub(super) fn figures(&self, env: &Env) -> Vec<Block> {
        if self.shows_code() { self.game.panel(Panel::Code, self.stage(env), env) } else { Vec::new() }
    }

    pub(super) fn run_from_start(&mut self, method: usize) {
        self.travel(Travel::Restart);
        self.game.switch_method(method);
    }
}
