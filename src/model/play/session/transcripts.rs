//! A game's moves as a whole, sent to be reviewed or saved.

use super::Session;
use crate::engine::transcript::{Format, MOST_MOVES};
use crate::engine::{Count, Trace, Verdict};
use crate::i18n::{Phrase, grouped};
use crate::model::jobs::encode;
use crate::model::play::requests::Request;
use crate::model::play::{Playable, words};

impl<P: Playable> Session<P> {
    pub(super) fn request_review(&self, steps: Count) -> Result<Vec<u8>, Phrase> {
        let timeline = self.game.timeline();
        let start = timeline.position_at(0);
        if timeline.retreats() {
            return Err(Phrase::new(words::search_has_no_review));
        }
        if steps > 0 {
            start.check_markable().map_err(|error| error.into_cause())?;
        }
        if timeline.moves_before(steps) > MOST_MOVES as Count {
            return Err(Phrase::new(|lang| words::too_many_to_review(lang, grouped(MOST_MOVES))));
        }
        Ok(encode(&Request::Review(start, timeline.list(0..steps))))
    }

    /// What Text and CSV save: the moves that are listed or, while there are none, the best solution.
    pub(super) fn exported(&self) -> Option<&dyn Trace<P>> {
        match self.game.answer() {
            _ if self.game.timeline().length() > 0 => Some(self.game.timeline()),
            Some(Verdict::Solved(plan)) => Some(&**plan),
            _ => None,
        }
    }

    pub(super) fn request_export(&self, format: Format) -> Option<(String, Vec<u8>)> {
        let trace = self.exported().filter(|trace| trace.moves_before(Count::MAX) <= MOST_MOVES as Count)?;
        let file_name = format!("{}.{}", P::NAME, if format == Format::Csv { "csv" } else { "txt" });
        Some((file_name, encode(&Request::Export(trace.position_at(0), trace.list(0..Count::MAX), format))))
    }
}
