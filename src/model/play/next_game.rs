//! The ways to another game: New puzzle, the size, the daily puzzle, and what a win offers.

use super::any_game::Facts;
use super::{Feedback, Mode, Play, words};
use crate::engine::Controls;
use crate::i18n::{Lang, grouped};
use crate::model::blocks::{Span, note};
use crate::model::screen::panel_button;
use crate::model::{self, Action, Block, Content, Context, Control, Day, Effect, Env, Icon, Panel, Style};

impl Play {
    /// Undo brings the old game back.
    pub(super) fn deal(&mut self, action: &Action, context: &mut Context) {
        let outcome = match (action, context.env.days.first()) {
            _ if self.is_exercise() => return,
            (&Action::Deal(by), _) => Ok(self.game.deal(by, &mut context.rng)),
            (_, Some(today)) => self.game.open_setup(&today.setup),
            (_, None) => return,
        };
        if self.mode == Mode::Arranging {
            self.show_panel(None);
        }
        if let Ok(outcome) = outcome {
            self.report(outcome);
        }
    }

    pub(super) fn game_buttons(&self, facts: &Facts, lang: Lang) -> Vec<Block> {
        let new = facts.size.map(|_| Control::new(words::new_puzzle(lang), Action::Deal(0)).icon(Icon::Shuffle));
        let buttons = new.into_iter().chain([panel_button(Panel::Arrange, self.panel(), lang)]);
        buttons.filter(|_| !self.is_exercise()).map(Block::Button).collect()
    }

    pub(super) fn size_buttons(&self, facts: &Facts, lang: Lang) -> Vec<Block> {
        let Some(size) = facts.size.filter(|_| !self.is_exercise()) else { return Vec::new() };
        let label = (size.label)(lang);
        let step = |icon, label: String, by: i8| {
            let is_in_range = size.changed(by).cmp(&size.value) == by.cmp(&0);
            Block::Button(Control::bare(icon, label, Action::Deal(by)).style(Style::BareFramed).enabled(is_in_range))
        };
        vec![Block::Row(vec![
            step(Icon::Minus, model::words::decrease(lang, label), -1),
            Block::Equation(vec![Span::Quiet(label.into()), Span::number(size.value)]),
            step(Icon::Plus, model::words::increase(lang, label), 1),
        ])]
    }

    /// Its place among the days, if the game is a day's puzzle.
    fn day_index(&self, env: &Env) -> Option<usize> {
        let setup = self.game.setup_options();
        env.days.iter().position(|day| day.setup == setup).filter(|_| !self.is_exercise())
    }

    fn day<'a>(&self, env: &'a Env) -> Option<&'a Day> {
        env.days.get(self.day_index(env)?)
    }

    /// The way to today's puzzle, or which day's this is.
    pub(super) fn daily_prelude(&self, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let Some(day) = self.day(env).or(env.days.first()).filter(|_| !self.is_exercise()) else { return Vec::new() };
        let name = match self.day(env) {
            Some(_) => Block::Paragraph(words::puzzle_of(lang, &day.date)),
            None => Block::Button(Control::new(words::daily(lang), Action::Daily).icon(Icon::Calendar)),
        };
        [name].into_iter().chain(day.best.map(|best| note(words::your_best(lang, best)))).collect()
    }

    /// Only the user's own moves count, without help.
    pub(super) fn keep_best(&mut self, context: &mut Context) {
        let facts = self.game.facts();
        let has_won = facts.is_solved && matches!(self.feedback, Feedback::Moved { .. }) && facts.is_own();
        if has_won
            && !facts.was_helped
            && let Some(index) = self.day_index(&context.env)
            && let day = &mut context.env.days[index]
            && day.best.is_none_or(|best| facts.moves_made < best)
        {
            day.best = Some(facts.moves_made);
            context.effects.push(Effect::KeepBest { date: day.date.clone(), moves: facts.moves_made });
        }
    }

    /// For the user to pass on. It gives no move away.
    pub(super) fn daily_result(&self, env: &Env) -> Option<String> {
        let (day, facts, lang) = (self.day(env)?, self.game.facts(), env.lang);
        let result = words::daily_result(lang, grouped(facts.moves_made), grouped(facts.fewest?));
        let help = if facts.was_helped { words::with_help(lang) } else { "" };
        let text = format!(
            "Algoplay · {} · {}\n{}\n{}",
            (day.title)(lang),
            day.date,
            lang.paragraph(&[&result, help]),
            day.link
        );
        facts.is_own().then(|| text.trim_end().into())
    }

    /// What is naturally next after a finished game.
    pub(super) fn next_games(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        if self.is_exercise() || facts.moves_made == 0 || env.controls != Controls::Full {
            return Vec::new();
        }
        let lang = env.lang;
        let offer = |label: &'static str, action| Some(Control::new(label, action).style(Style::Small));
        let another = facts.size.and_then(|_| offer(words::another(lang), Action::Deal(0)));
        let larger = facts.size.filter(|size| size.changed(1) > size.value);
        let larger = larger.and_then(|_| offer(words::one_size_up(lang), Action::Deal(1)));
        let is_longer = facts.fewest.is_some_and(|fewest| fewest < facts.moves_made);
        let [first, second] = match facts.own_moves {
            _ if facts.watched_grid.is_some() => [another, None],
            0 => [offer(words::try_it_yourself(lang), Action::Restart), larger],
            _ if is_longer => {
                [offer(words::show_best(lang), Action::ShowBest), offer(words::try_again(lang), Action::Restart)]
            }
            _ if !facts.is_own() => [offer(words::try_again(lang), Action::Restart), larger],
            _ if self.day(env).is_some() => [another, None],
            _ => [larger, another],
        };
        match self.daily_result(env) {
            Some(result) => [Block::Copy(words::copy_result(lang), result.into())]
                .into_iter()
                .chain(first.map(Block::Button))
                .collect(),
            None => first
                .map(|first| first.style(Style::SmallPrimary))
                .into_iter()
                .chain(second)
                .map(Block::Button)
                .collect(),
        }
    }
}
