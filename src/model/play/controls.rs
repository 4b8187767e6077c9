//! The counts, buttons and tabs around a board.

use super::any_game::{Facts, Sentence};
use super::{Feedback, Mode, Play, hint_button, words};
use crate::engine::Count;
use crate::i18n::Lang;
use crate::model::blocks::{Span, note};
use crate::model::playbar::Playbar;
use crate::model::screen::{OpenPanel, Stat, method_buttons, panel_button};
use crate::model::share::ShareAction;
use crate::model::{self, Action, Block, Content, Control, Env, Icon, Panel, Screen, Style};

impl Play {
    pub(super) fn describe(&self, env: &Env) -> Screen {
        let lang = env.lang;
        let facts = self.game.facts();
        let is_exercise = self.is_exercise();
        let (cursor, length) = self.playbar_range();
        let has_more = self.debugger.lines().is_none() && self.obstacle_to_solving().is_none();
        let redo = Control::bare(Icon::Redo, words::redo(lang), Action::Redo).keys(&["ctrl+y", "ctrl+shift+z"]);
        let restart = Control::bare(Icon::Restart, words::restart(lang), Action::Restart);
        let has_steps = (facts.recorded > 0 || facts.method != 0) && self.mode != Mode::Arranging;
        let has_just_moved = matches!(self.feedback, Feedback::Moved { .. });
        Screen {
            title: String::new(),
            activity: if is_exercise { self.game.activity() } else { String::new() },
            task: if is_exercise { self.say(Sentence::Task, env).unwrap_or_default() } else { String::new() },
            stats: self.stats(&facts, env),
            tools: vec![redo.enabled(facts.can_redo), restart.enabled(facts.can_restart)],
            size: self.size_buttons(&facts, lang),
            scene: Some(self.game.scene(self.stage(env))),
            spoken: self.spoken(env).unwrap_or_default(),
            celebrating: has_just_moved && facts.is_solved && facts.is_own(),
            is_finished: facts.is_solved
                && facts.moves_made > 0
                && !facts.is_mid_method
                && self.mode != Mode::Arranging
                && !self.playback.is_playing(),
            status: self.status(&facts, env),
            readout: None,
            actions: self.actions(&facts, lang),
            record: is_exercise.then(|| env.record.label(lang)),
            playbar: Some(Playbar {
                is_shown: has_steps,
                ..Playbar::new(env, &self.playback, cursor, length, has_more)
            }),
            prelude: if self.mode == Mode::Arranging { Vec::new() } else { self.daily_prelude(env) },
            games: self.game_buttons(&facts, lang),
            tabs: self.tabs(&facts, env),
            panel: self.panel().map(|panel| OpenPanel {
                footer: if panel == Panel::Arrange { self.end_of_arrange(&facts, env) } else { Vec::new() },
                ..OpenPanel::new(panel, self.panel_blocks(panel, &facts, env), lang)
            }),
            about: vec![Block::Section(
                model::words::how_to_play(lang),
                self.say(Sentence::Rules, env).map(note).into_iter().collect(),
            )],
        }
    }

    pub fn spoken(&self, env: &Env) -> Option<String> {
        let cursor = self.hand.cursor.filter(|_| self.hand.by_keys && !self.playback.is_playing())?;
        // The board may have shrunk since the cursor was put there.
        let spot = self.game.neighbour(self.stage(env), Some(cursor), [0, 0]);
        let holding = if self.hand.held.is_some() { words::holding(env.lang) } else { "" };
        Some(env.lang.paragraph(&[&self.say(Sentence::Spot(spot), env)?, holding]))
    }

    fn stats(&self, facts: &Facts, env: &Env) -> Vec<Stat> {
        let lang = env.lang;
        let stat = |label, value| Stat { label, value: vec![value] };
        let answer = |count| self.count(count, facts, env);
        let is_tour = self.say(Sentence::StillSolvable, env).is_some();
        let made = stat(words::moves(lang), Span::number(facts.moves_made));
        match facts.exercise {
            Some(standing) if !standing.has_solved && !standing.is_final => vec![made],
            Some(_) if env.is_practice => vec![made],
            Some(_) => {
                let score = self.game.score().map_or("…".into(), words::percent);
                vec![made, stat(words::score(lang), Span::Text(score))]
            }
            None if self.mode == Mode::Arranging => {
                vec![stat(words::edits_are_not_moves(lang), Span::text(words::arranging(lang)))]
            }
            None if is_tour => match facts.retreats {
                Some(retreats) => vec![
                    stat(words::jumps(lang), Span::number(facts.moves_made + retreats)),
                    stat(words::retreats(lang), Span::number(retreats)),
                ],
                None => vec![made, stat(words::left(lang), answer(facts.remaining))],
            },
            None if facts.is_solved => vec![made, stat(words::fewest(lang), answer(facts.fewest))],
            None if facts.best_known.is_some() => {
                vec![made, stat(words::best_known_left(lang), answer(facts.best_known))]
            }
            None => vec![made, stat(words::fewest_left(lang), answer(facts.remaining))],
        }
    }

    /// One that the solver gives.
    fn count(&self, count: Option<Count>, facts: &Facts, env: &Env) -> Span {
        match count {
            _ if env.conceal && !facts.is_solved => Span::text("?"),
            Some(count) => Span::number(count),
            None if self.search.is_some() && !facts.is_unplaced => Span::text("…"),
            None => Span::text("–"),
        }
    }

    /// The moves that the set-up takes, and the way to play it.
    fn end_of_arrange(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let (label, count) = match facts.best_known_of_setup {
            _ if self.say(Sentence::StillSolvable, env).is_some() => (words::left(lang), facts.fewest),
            Some(moves) => (words::best_known(lang), Some(moves)),
            None => (words::fewest(lang), facts.fewest),
        };
        let play = Control::new(words::play_setup(lang), Action::PlaySetup).icon(Icon::Play).style(Style::Primary);
        let mut blocks =
            vec![Block::Equation(vec![Span::Quiet(label.into()), self.count(count, facts, env)]), Block::Button(play)];
        // Elsewhere the Arrange button is still there to close it.
        if self.hides_moves() && env.is_compact {
            blocks.push(Block::Button(Control::bare(Icon::Close, words::back_to_game(lang), Action::ShowPanel(None))));
        }
        blocks
    }

    fn actions(&self, facts: &Facts, lang: Lang) -> Vec<Block> {
        let undo = Control::new(words::undo(lang), Action::Undo).icon(Icon::Undo).keys(&["ctrl+z"]);
        let undo = Block::Button(undo.enabled(facts.can_undo));
        let hint = hint_button(self.hint_given(), lang);
        let Some(standing) = facts.exercise else {
            return vec![
                undo,
                Block::Button(hint.unless(self.obstacle_to_hint().map(|obstacle| obstacle(lang)))),
                self.solve_buttons(facts, lang),
            ];
        };
        let finish = match self.mode {
            _ if self.is_practice => hint,
            Mode::GivingUp => Control::new(words::keep_trying(lang), Action::KeepTrying).icon(Icon::Close),
            _ if standing.has_solved || standing.is_final => {
                let hand_in = Control::new(words::hand_in(lang), Action::Share(ShareAction::Open));
                hand_in.icon(Icon::Share).style(Style::Primary)
            }
            _ => Control::new(words::give_up(lang), Action::GiveUp).icon(Icon::Flag),
        };
        vec![undo, Block::Button(finish)]
    }

    /// The button names the textbook method that it would run.
    fn solve_buttons(&self, facts: &Facts, lang: Lang) -> Block {
        let is_running = self.playback.is_playing() && facts.is_in_run;
        let obstacle = if is_running { Some(words::playing as _) } else { self.obstacle_to_solving() };
        let solve = Control::new(words::solve(lang), Action::Solve).keys(&["s"]);
        let solve = solve.unless(obstacle.map(|obstacle: fn(Lang) -> &'static str| obstacle(lang)));
        if facts.method == 0 {
            return Block::Row(vec![Block::Button(solve.icon(Icon::Solve))]);
        }
        let name = self.game.method_name(facts.method, lang);
        let face = vec![Span::text(words::solve(lang)), Span::Strong(name.into())];
        let solve = solve.face(face).label(words::solve_by(lang, name));
        method_buttons(solve, name, Action::ChooseMethod(0), lang)
    }

    fn tabs(&self, facts: &Facts, env: &Env) -> Vec<Control> {
        let lang = env.lang;
        let tab = |panel| {
            let mut button = panel_button(panel, self.panel(), lang);
            if self.shows_answers() {
                return button;
            }
            let has_solved = facts.exercise.is_some_and(|standing| standing.has_solved);
            button.action = Action::Finish(panel);
            button.unless((!has_solved).then(|| words::solve_it_first(lang)))
        };
        env.tabs().filter(|&panel| panel != Panel::Program || !self.awaits_output()).map(tab).collect()
    }
}
