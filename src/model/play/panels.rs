//! The panels' contents: the puzzle's own blocks, with what every puzzle has around them.

use super::any_game::{Facts, MethodChoice, MethodMoves, Sentence};
use super::{Play, words};
use crate::i18n::grouped;
use crate::model::blocks::{Span, buttons, note};
use crate::model::{self, Action, Block, Control, Env, Panel, Style};

impl Play {
    pub(super) fn panel_blocks(&self, panel: Panel, facts: &Facts, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let own = self.game.panel(panel, self.stage(env), env);
        match panel {
            Panel::Arrange if facts.can_start_here => {
                let start_here = Control::new(words::start_here(lang), Action::StartHere).style(Style::Small);
                // Last, so that nothing moves when an edit takes it away.
                [own, vec![buttons(vec![start_here])]].concat()
            }
            Panel::Arrange => own,
            Panel::Code => [self.method_choice(env), own].concat(),
            Panel::Why => [self.method_choice(env), own, self.comparison(facts, env)].concat(),
            Panel::Review => self.review_blocks(facts, env),
            Panel::Program => self.checker_blocks(facts, env),
        }
    }

    /// The methods side by side, each with the moves that it takes from the set-up.
    fn method_choice(&self, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let methods = self.game.methods();
        if self.is_exercise() || methods.len() < 2 {
            return Vec::new();
        }
        let control = |MethodChoice { index, is_active, moves }| {
            let name = self.game.method_name(index, lang);
            let moves = match moves {
                _ if env.conceal => Span::Strong("?".into()),
                MethodMoves::Count(count) => Span::number(count),
                MethodMoves::GetsStuck => Span::Strong(words::gets_stuck(lang).into()),
                MethodMoves::Unknown => Span::Strong("–".into()),
            };
            Control::new(name, Action::ChooseMethod(index))
                .face(vec![Span::Text(format!("{name} ")), moves])
                .on(is_active)
        };
        vec![Block::Segments(model::words::method(lang), methods.into_iter().map(control).collect())]
    }

    fn comparison(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let mut blocks = Vec::new();
        if !self.is_exercise() {
            blocks.push(note(words::yours_so_far(env.lang, grouped(facts.own_moves))));
        }
        if !self.is_exercise() && self.say(Sentence::StillSolvable, env).is_none() {
            let coach = Control::new(words::coaching(env.lang), Action::Coach(!self.coaching));
            blocks.push(Block::Checkbox(coach.on(self.coaching)));
        }
        blocks
    }
}
