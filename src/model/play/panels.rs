//! The panels' contents: the puzzle's own blocks, with what every puzzle has around them.

use super::any_game::{Ending, Facts, MethodChoice, Sentence, Work};
use super::{Play, words};
use crate::i18n::{Lang, grouped};
use crate::model::blocks::{Span, Table, note};
use crate::model::{self, Action, Block, Control, Env, Panel};

impl Play {
    pub(super) fn panel_blocks(&self, panel: Panel, facts: &Facts, env: &Env) -> Vec<Block> {
        let own = self.game.panel(panel, self.stage(env), env);
        match panel {
            Panel::Arrange => own,
            Panel::Why => [self.method_choice(facts, env), own, self.comparison(facts, env)].concat(),
            Panel::Review => self.review_blocks(facts, env),
            // A lesson fills these.
            Panel::Code | Panel::Program => Vec::new(),
        }
    }

    /// The methods side by side, each with the moves that it takes from the set-up.
    fn method_choice(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let methods = self.game.methods();
        if self.is_exercise() || methods.len() < 2 {
            return Vec::new();
        }
        let is_tour = self.say(Sentence::StillSolvable, env).is_some();
        let is_concealed = env.conceal && !facts.is_solved;
        let control = |&MethodChoice { index, is_active, work }: &MethodChoice| {
            let name = self.game.method_name(index, lang);
            let control = Control::new(name, Action::ChooseMethod(index)).on(is_active);
            let moves = match work {
                _ if is_tour => return control,
                _ if is_concealed => Span::Strong("?".into()),
                Some(work) => Span::number(work.moves),
                None => Span::Strong("–".into()),
            };
            control.face(vec![Span::Text(format!("{name} ")), moves])
        };
        let mut blocks = vec![Block::Segments(model::words::method(lang), methods.iter().map(control).collect())];
        if is_tour && !is_concealed {
            blocks.extend(self.work_table(&methods[1..], lang));
        }
        blocks
    }

    /// Every tour is equally long, so its methods are compared by the work that they do.
    fn work_table(&self, methods: &[MethodChoice], lang: Lang) -> Option<Block> {
        let headings = [model::words::method, words::jumps, words::retreats, words::outcome];
        let mut table =
            Table { headings: headings.map(|word| vec![Span::text(word(lang))]).into(), ..Table::default() };
        for choice in methods {
            let Work { moves, retreats, ending } = choice.work?;
            let outcome = match ending {
                Ending::Solved => words::finds_tour(lang),
                Ending::Stuck => words::gets_stuck(lang),
                Ending::GaveUp => words::gives_up(lang),
                Ending::Exhausted => words::proves_none(lang),
            };
            let name = Span::text(self.game.method_name(choice.index, lang));
            table.chosen = table.chosen.or(choice.is_active.then_some(table.rows.len()));
            table.rows.push(
                [name, Span::number(moves), Span::number(retreats), Span::text(outcome)].map(|span| vec![span]).into(),
            );
        }
        Some(Block::Table(table))
    }

    fn comparison(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let mut blocks = Vec::new();
        if self.is_exercise() || self.say(Sentence::StillSolvable, env).is_some() {
            return blocks;
        }
        if self.game.methods().len() > 1 {
            blocks.push(note(words::yours_so_far(env.lang, grouped(facts.own_moves))));
        }
        // Without a proof, no move can be judged.
        if facts.best_known.is_none() {
            let coach = Control::new(words::coaching(env.lang), Action::Coach(!self.coaching));
            blocks.push(Block::Checkbox(coach.on(self.coaching)));
        }
        blocks
    }
}
