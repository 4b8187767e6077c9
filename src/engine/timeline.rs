//! One attempt: a start, the steps that followed, and a cursor. Undo, scrubbing and playback are all seeks.

use super::{Count, Plan, Puzzle, Trace};

/// Who made the steps of a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author<Method> {
    Hand,
    Solver(Method),
}

/// The first `length` steps of a trace.
struct Segment<P: Puzzle> {
    trace: Plan<P>,
    author: Author<P::Method>,
    length: Count,
    steps_before: Count,
    moves_before: Count,
}

pub struct Timeline<P: Puzzle> {
    /// The set-up as it was given.
    setup: P,
    /// Where the record begins: the set-up, unless a host had no room to save the first `forgotten` moves.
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
        Timeline { setup, position: start.clone(), start, forgotten, segments: Vec::new(), cursor: 0, assisted: false }
    }

    pub fn setup(&self) -> &P {
        &self.setup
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

    /// The moves from the set-up to the cursor.
    pub fn moves_made(&self) -> Count {
        self.forgotten + self.moves_before(self.cursor)
    }

    /// Whether there is more to play back than moves made here one at a time.
    pub fn has_run(&self) -> bool {
        self.segments.iter().any(|segment| segment.author != Author::Hand || segment.length > 1)
    }

    pub fn seek(&mut self, step: Count) {
        self.cursor = step.min(self.length());
        self.position = self.position_at(self.cursor);
    }

    /// Makes a move by hand, in place of whatever followed the cursor.
    pub fn play(&mut self, step: P::Move) -> Result<(), P::Illegal> {
        self.position.clone().play(step)?;
        self.lay(self.position.record(vec![step]), Author::Hand);
        self.seek(self.cursor + 1);
        Ok(())
    }

    /// Lays `trace`, which starts from the current position, ahead of the cursor.
    pub fn lay(&mut self, trace: Plan<P>, author: Author<P::Method>) {
        self.cut();
        let (length, steps_before, moves_before) = (trace.length(), self.cursor, self.moves_before(self.cursor));
        if length > 0 {
            self.assisted |= author != Author::Hand;
            self.segments.push(Segment { trace, author, length, steps_before, moves_before });
        }
    }

    /// Drops everything after the cursor.
    pub fn cut(&mut self) {
        self.segments.truncate(self.segments.partition_point(|segment| segment.steps_before < self.cursor));
        if let Some(last) = self.segments.last_mut() {
            last.length = self.cursor - last.steps_before;
        }
    }

    /// Where Undo goes: back one hand move, or to before the solver's whole run.
    pub fn undo_target(&self) -> Option<Count> {
        let (segment, _) = self.locate(self.cursor.checked_sub(1)?)?;
        Some(if segment.author == Author::Hand { self.cursor - 1 } else { segment.steps_before })
    }

    pub fn redo_target(&self) -> Option<Count> {
        let (segment, _) = self.locate(self.cursor).filter(|_| self.cursor < self.length())?;
        Some(if segment.author == Author::Hand { self.cursor + 1 } else { segment.steps_before + segment.length })
    }

    /// The solver's run that the cursor is in: its method, its whole trace, and the cursor's step in that.
    pub fn run(&self) -> Option<(P::Method, &Plan<P>, Count)> {
        let (segment, step) = self.locate(self.cursor)?;
        let Author::Solver(method) = segment.author else { return None };
        Some((method, &segment.trace, step))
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
        self.segments.last().map_or(0, |last| last.steps_before + last.length)
    }

    fn position_at(&self, step: Count) -> P {
        self.locate(step).map_or_else(|| self.start.clone(), |(segment, step)| segment.trace.position_at(step))
    }

    fn move_at(&self, step: Count) -> Option<P::Move> {
        let (segment, step) = self.locate(step).filter(|(segment, step)| *step < segment.length)?;
        segment.trace.move_at(step)
    }

    fn moves_before(&self, step: Count) -> Count {
        self.locate(step).map_or(0, |(segment, step)| segment.moves_before + segment.trace.moves_before(step))
    }
}
