//! The timelines that Restart, Arrange and a change of method replaced, so that those can be undone too.

use super::{Count, Puzzle, Timeline, Trace};

/// A tour of the largest board holds 12 MB.
const KEPT: usize = 30;

/// A timeline, with the places where Undo and Redo cross to its neighbours.
pub(crate) struct Branch<P: Puzzle> {
    pub timeline: Timeline<P>,
    /// The method that the user chose. Without one, a run keeps its own method in use to its end.
    pub method: Option<P::Method>,
    /// Its steps before this one are a copy of the earlier branch's.
    pub forked_at: Count,
    /// Where its cursor was when the later branch replaced it.
    pub left_at: Count,
    /// The furthest step that Undo has gone back from. It takes back a whole run, so Redo stops there.
    pub undone_from: Count,
}

impl<P: Puzzle> Branch<P> {
    pub fn new(timeline: Timeline<P>, method: Option<P::Method>) -> Self {
        Branch { timeline, method, forked_at: 0, left_at: 0, undone_from: 0 }
    }
}

pub(crate) struct History<P: Puzzle> {
    /// Oldest first, and never empty.
    branches: Vec<Branch<P>>,
    current: usize,
}

impl<P: Puzzle> History<P> {
    pub fn new(branch: Branch<P>) -> Self {
        History { branches: vec![branch], current: 0 }
    }

    pub fn of(branches: Vec<Branch<P>>, current: usize) -> Option<Self> {
        (current < branches.len()).then_some(History { branches, current })
    }

    pub fn branches(&self) -> &[Branch<P>] {
        &self.branches
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn now(&self) -> &Branch<P> {
        &self.branches[self.current]
    }

    pub fn now_mut(&mut self) -> &mut Branch<P> {
        &mut self.branches[self.current]
    }

    pub fn set_method_throughout(&mut self, method: P::Method) {
        for branch in &mut self.branches {
            branch.method = Some(method);
        }
    }

    pub fn replace(&mut self, next: Branch<P>) {
        let now = self.now_mut();
        now.left_at = now.timeline.cursor();
        self.branches.truncate(self.current + 1);
        self.branches.push(next);
        if self.branches.len() > KEPT + 1 {
            // Every tap in Arrange makes a branch, and those should not push out a game that was played.
            let older = &self.branches[..KEPT / 2];
            self.branches.remove(older.iter().position(|branch| branch.timeline.length() == 0).unwrap_or(0));
        }
        self.current = self.branches.len() - 1;
    }

    /// To be called before the steps after the cursor change.
    pub fn forget_future(&mut self) {
        self.branches.truncate(self.current + 1);
        let now = self.now_mut();
        now.forked_at = now.forked_at.min(now.timeline.cursor());
        now.undone_from = 0;
    }

    pub fn can_undo(&self) -> bool {
        self.now().timeline.undo_target().is_some() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now().timeline.redo_target().is_some() || self.has_later()
    }

    pub fn undo(&mut self) {
        let Branch { timeline, forked_at, .. } = self.now();
        if self.current > 0 && [0, *forked_at].contains(&timeline.cursor()) {
            self.current -= 1;
        } else if let Some(step) = timeline.undo_target() {
            let now = self.now_mut();
            now.undone_from = now.undone_from.max(now.timeline.cursor());
            now.timeline.seek(step);
        }
    }

    pub fn redo(&mut self) {
        let Branch { timeline, left_at, undone_from, .. } = self.now();
        let exit = if self.has_later() { *left_at } else { Count::MAX };
        let stop = if timeline.cursor() < *undone_from { *undone_from } else { Count::MAX };
        match timeline.redo_target().map(|step| step.min(stop)) {
            Some(step) if timeline.cursor() < exit => self.now_mut().timeline.seek(step.min(exit)),
            _ if self.has_later() => self.current += 1,
            _ => {}
        }
    }

    fn has_later(&self) -> bool {
        self.current + 1 < self.branches.len()
    }
}
