//! The option `step`: a textbook method in mid-run, as a link holds it.

use super::timeline::Segment;
use super::{Choice, Count, Game, InputError, Options, Puzzle, Trace, text, words};
use crate::i18n::grouped;

impl<P: Puzzle> Game<P> {
    /// The run of the chosen textbook method that has led to the cursor.
    pub(super) fn textbook_run(&self) -> Option<&Segment<P>> {
        let (timeline, method) = (self.timeline(), self.method());
        let run = timeline.segment_before(timeline.cursor()).filter(|run| run.method() == Some(method));
        run.filter(|_| method != P::Method::DEFAULT && timeline.forgotten() == 0)
    }

    /// `step`, and `ran`: how many of the moves up to step `listed` are the method's own.
    pub(super) fn step_options(&self, listed: Count) -> Options {
        let timeline = self.timeline();
        let Some(run) = self.textbook_run().filter(|run| run.steps_before <= listed) else { return Options::default() };
        let ran = timeline.moves_before(listed) - timeline.moves_before(run.steps_before);
        Options::default().with("step", timeline.cursor() - run.steps_before).with("ran", ran)
    }

    /// Runs the method as far as `step`, once the moves have been played.
    pub(super) fn restore_step(&mut self, options: &Options) -> Result<(), InputError> {
        let Some(written) = options.given("step") else { return Ok(()) };
        let (written, _) = text::step_and_lines(written);
        match options.given("ran").and_then(text::digits) {
            // A program may have changed the moves or the method of a state that we wrote. Then those stand.
            Some(ran) => self.run_to(written, ran).or(Ok(())),
            None => self.run_to(written, 0),
        }
    }

    fn run_to(&mut self, written: &str, ran: Count) -> Result<(), InputError> {
        let timeline = self.timeline();
        let begun = timeline.cursor().saturating_sub(ran);
        let plan = timeline.position_at(begun).walk_through(self.method()).filter(|_| self.exercise.is_none());
        let plan = plan.ok_or_else(|| InputError::invalid("step", needs_textbook))?;
        let is_listed = |&step: &Count| ran == 0 || plan.position_at(step) == *timeline.position();
        let step = text::whole_number(&text::tidy(written)).filter(|&step| step <= plan.length()).filter(is_listed);
        let step = step.ok_or_else(|| {
            InputError::invalid("step", |lang| {
                words::not_in_range(lang, text::excerpt(written), 0, grouped(plan.length()))
            })
        })?;
        if step > 0 {
            self.seek(begun);
            self.lay_run(self.method(), plan);
            self.seek(begun + step);
        }
        Ok(())
    }
}

crate::i18n::sentences! {
    needs_textbook:
        "It needs a textbook method, in free play. Choose one with “method”.",
        "它只适用于自由探索中的教科书算法。请用“method”选择一种。",
        "它只適用於自由探索中的教科書演算法。請用「method」選擇一種。";
}
