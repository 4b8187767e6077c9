//! One attempt: a start, the steps that followed, and a cursor. Undo, scrubbing and playback are all seeks.

use super::{Count, Plan, Puzzle, Trace};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Who made the steps of a segment. The page credits the user only with moves that are known to be theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source<Method> {
    User,
    /// A student's program printed them.
    Program,
    /// They came in a link whose game had help, which does not say whose each move was.
    Unknown,
    Solver(Method),
}

impl<Method> Source<Method> {
    pub fn map<Other>(self, change: fn(Method) -> Other) -> Source<Other> {
        match self {
            Source::User => Source::User,
            Source::Program => Source::Program,
            Source::Unknown => Source::Unknown,
            Source::Solver(method) => Source::Solver(change(method)),
        }
    }
}

/// The first `length` steps of a trace.
#[derive(Clone)]
pub(crate) struct Segment<P: Puzzle> {
    pub trace: Plan<P>,
    pub source: Source<P::Method>,
    pub length: Count,
    pub steps_before: Count,
    moves_before: Count,
}

impl<P: Puzzle> Segment<P> {
    /// The method whose run this is.
    pub fn method(&self) -> Option<P::Method> {
        match self.source {
            Source::Solver(method) => Some(method),
            Source::User | Source::Program | Source::Unknown => None,
        }
    }

    pub fn end(&self) -> Count {
        self.steps_before + self.length
    }
}

#[derive(Clone)]
pub struct Timeline<P: Puzzle> {
    /// The set-up as it was given.
    setup: P,
    /// The set-up before its piece was placed, where that was left to the user.
    pub(crate) unplaced: Option<P>,
    /// Where the record begins: the set-up, unless a link or a host had no room for the first `forgotten` moves.
    start: P,
    forgotten: Count,
    segments: Vec<Segment<P>>,
    cursor: Count,
    position: P,
    /// Whether a hint or the solver was used.
    pub assisted: bool,
}

impl<P: Puzzle> Timeline<P> {
    pub fn new(setup: P) -> Self {
        Self::resumed(setup.clone(), setup, 0)
    }

    /// An attempt at `setup` that reached `start` by moves of which only the number is known.
    pub fn resumed(setup: P, start: P, forgotten: Count) -> Self {
        Timeline {
            setup,
            unplaced: None,
            position: start.clone(),
            start,
            forgotten,
            segments: Vec::new(),
            cursor: 0,
            assisted: false,
        }
    }

    pub fn setup(&self) -> &P {
        &self.setup
    }

    /// The set-up without whatever the user was left to choose.
    pub(crate) fn task(&self) -> &P {
        self.unplaced.as_ref().unwrap_or(&self.setup)
    }

    pub fn forgotten(&self) -> Count {
        self.forgotten
    }

    pub fn cursor(&self) -> Count {
        self.cursor
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub(crate) fn segments(&self) -> &[Segment<P>] {
        &self.segments
    }

    /// The moves from the set-up to the cursor.
    pub fn moves_made(&self) -> Count {
        self.forgotten + self.moves_before(self.cursor)
    }

    /// The moves before the cursor that came from a source that is `wanted`.
    pub(crate) fn moves_from(&self, wanted: fn(Source<P::Method>) -> bool) -> Count {
        let behind = self.segments.iter().take_while(|segment| segment.steps_before < self.cursor);
        behind
            .filter(|segment| wanted(segment.source))
            .map(|segment| segment.trace.moves_before(segment.length.min(self.cursor - segment.steps_before)))
            .sum()
    }

    pub fn seek(&mut self, step: Count) {
        self.cursor = step.min(self.length());
        self.position = self.position_at(self.cursor);
    }

    pub(crate) fn lay_from(&mut self, trace: Plan<P>, source: Source<P::Method>) {
        self.cut();
        let length = trace.length();
        if length > 0 {
            let moves_before = self.moves_before(self.cursor);
            self.assisted |= matches!(source, Source::Solver(_));
            self.segments.push(Segment { trace, source, length, steps_before: self.cursor, moves_before });
        }
    }

    /// Adds legal `moves` in place of whatever followed the cursor, and goes to their end.
    pub(crate) fn append(&mut self, moves: Vec<P::Move>, source: Source<P::Method>) {
        self.lay_from(self.position.record(moves), source);
        self.seek(Count::MAX);
    }

    /// Drops everything after the cursor.
    pub fn cut(&mut self) {
        self.segments.truncate(self.segments.partition_point(|segment| segment.steps_before < self.cursor));
        if let Some(last) = self.segments.last_mut() {
            last.length = self.cursor - last.steps_before;
        }
    }

    /// Lets the run that began at step `begun` go on to its own end, in place of whatever followed it.
    pub(crate) fn continue_run(&mut self, begun: Count) {
        self.segments.truncate(self.segments.partition_point(|segment| segment.steps_before <= begun));
        if let Some(run) = self.segments.last_mut() {
            run.length = run.trace.length();
        }
    }

    /// Where Undo goes: back one hand move, or to before the solver's whole run.
    pub fn undo_target(&self) -> Option<Count> {
        let segment = self.segment_before(self.cursor)?;
        Some(if segment.method().is_some() { segment.steps_before } else { self.cursor - 1 })
    }

    pub fn redo_target(&self) -> Option<Count> {
        let (segment, _) = self.locate(self.cursor).filter(|_| self.cursor < self.length())?;
        Some(if segment.method().is_some() { segment.end() } else { self.cursor + 1 })
    }

    /// The solver's run that the cursor is in: its method, its whole trace, and the cursor's step in that.
    pub fn run(&self) -> Option<(P::Method, &Plan<P>, Count)> {
        let (segment, step) = self.locate(self.cursor)?;
        Some((segment.method()?, &segment.trace, step))
    }

    /// The last step, up to the cursor, that no solver led to.
    pub(crate) fn last_step_by_hand(&self) -> Count {
        let mut step = self.cursor;
        while let Some(run) = self.segment_before(step).filter(|segment| segment.method().is_some()) {
            step = run.steps_before;
        }
        step
    }

    /// The segment that leads to `step`.
    pub(crate) fn segment_before(&self, step: Count) -> Option<&Segment<P>> {
        self.segment_after(step.checked_sub(1)?)
    }

    /// The segment that leads on from `step`.
    pub(crate) fn segment_after(&self, step: Count) -> Option<&Segment<P>> {
        self.locate(step).map(|(segment, _)| segment).filter(|segment| step < segment.end())
    }

    /// The segment that holds `step` (the later one where two meet), and the step within it.
    fn locate(&self, step: Count) -> Option<(&Segment<P>, Count)> {
        let index = self.segments.partition_point(|segment| segment.steps_before <= step).checked_sub(1)?;
        let segment = &self.segments[index];
        Some((segment, (step - segment.steps_before).min(segment.length)))
    }
}

impl<P: Puzzle> Trace<P> for Timeline<P> {
    fn length(&self) -> Count {
        self.segments.last().map_or(0, Segment::end)
    }

    fn position_at(&self, step: Count) -> P {
        self.locate(step).map_or_else(|| self.start.clone(), |(segment, step)| segment.trace.position_at(step))
    }

    fn move_at(&self, step: Count) -> Option<P::Move> {
        let segment = self.segment_after(step)?;
        segment.trace.move_at(step - segment.steps_before)
    }

    fn moves_before(&self, step: Count) -> Count {
        self.locate(step).map_or(0, |(segment, step)| segment.moves_before + segment.trace.moves_before(step))
    }

    fn retreats(&self) -> bool {
        self.segments.iter().any(|segment| segment.trace.retreats())
    }

    fn list(&self, steps: Range<Count>) -> Vec<P::Move> {
        let mut moves = Vec::new();
        for segment in &self.segments {
            let within = |step: Count| step.saturating_sub(segment.steps_before).min(segment.length);
            moves.extend(segment.trace.list(within(steps.start)..within(steps.end)));
        }
        moves
    }
}
