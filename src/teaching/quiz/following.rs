//! `mode=follow`: the moves that a textbook method makes, as questions.

use super::{MOST_QUESTIONS, Worksheet};
use crate::engine::{Choice, Count, InputError, Options, Puzzle, TaskMode};

pub struct Following<P: Puzzle> {
    pub setup: P,
    pub method: P::Method,
    /// Each move, with the step of the method's run that makes it. A retreat is a move to the place that it goes back to.
    pub moves: Vec<(Count, String)>,
}

impl<P: Puzzle> Following<P> {
    pub fn from_options(options: &Options) -> Result<Self, InputError> {
        Following::new(P::from_options(options)?, options.choice("method")?)
    }

    pub fn new(setup: P, method: P::Method) -> Result<Self, InputError> {
        setup.check_playable()?;
        setup.check_method(method)?;
        setup.check_markable()?;
        if method == P::Method::DEFAULT {
            return Err(InputError::invalid("method", needs_textbook));
        }
        if setup.placed().is_some() {
            return Err(InputError::invalid("mode", needs_start));
        }
        let run = setup.walk_through_within(method, MOST_QUESTIONS as Count);
        let run =
            run.ok_or_else(|| InputError::limit("mode", |lang| super::too_many_questions(lang, MOST_QUESTIONS)))?;
        let move_at = |step: Count| match run.move_at(step) {
            Some(made) => Some((step, P::move_text(made))),
            None => run.retreats().then(|| (step, run.position_at(step + 1).position_text())),
        };
        let moves: Vec<_> = (0..run.length()).filter_map(move_at).collect();
        if moves.is_empty() {
            return Err(InputError::invalid("mode", makes_no_move));
        }
        Ok(Following { setup, method, moves })
    }

    /// For following the same method from `setup`.
    pub fn options_of(&self, setup: &P) -> Options {
        setup.to_options().with_choice("method", self.method).with_choice("mode", TaskMode::Follow)
    }
}

impl<P: Puzzle> Worksheet for Following<P> {
    fn options(&self) -> Options {
        self.options_of(&self.setup)
    }

    fn expected(&self) -> Vec<String> {
        self.moves.iter().map(|(_, text)| text.clone()).collect()
    }

    fn answers_option(&self) -> &'static str {
        "moves"
    }

    fn read(&self, written: &str) -> Result<Vec<String>, InputError> {
        Ok(P::parse_moves(written)?.into_iter().map(P::move_text).collect())
    }
}

crate::i18n::sentences! {
    needs_textbook: "Choose a textbook method to follow.", "请选择一种要跟着走的教科书算法。", "請選擇一種要跟著走的教科書演算法。";
    needs_start: "A method can be followed only from a given start.", "要先给定起点，才能跟着算法走。", "要先給定起點，才能跟著演算法走。";
    makes_no_move:
        "The method makes no move here, so there is nothing to follow.",
        "算法在这里一步也不走，所以没有可跟的步骤。",
        "演算法在這裡一步也不走，所以沒有可跟的步驟。";
}
