//! The tree of calls, which is never built: each call works out when it begins and ends from the size of its subtree.

use crate::engine::Count;

/// A call of `fib(n)` at its place in the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub n: u8,
    /// The steps before it begins.
    begins: Count,
    memo: bool,
    /// It finds its answer in the table, so it calls nothing.
    pub looked_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Running,
    Returned,
}

fn small_fibonacci(n: u8) -> Count {
    (0..n).fold((0, 1), |(current, next), _| (next, current + next)).0
}

impl Call {
    pub(super) fn root(n: u8, memo: bool) -> Self {
        Call { n, begins: 0, memo, looked_up: false }
    }

    pub fn value(self) -> Count {
        small_fibonacci(self.n)
    }

    /// This call and all that it leads to.
    pub fn calls(self) -> Count {
        match self {
            Call { n: 0 | 1, .. } | Call { looked_up: true, .. } => 1,
            Call { n, memo: true, .. } => 2 * Count::from(n) - 1,
            Call { n, .. } => 2 * small_fibonacci(n + 1) - 1,
        }
    }

    /// `fib(n − 1)` and `fib(n − 2)`. With a table, the first has left the second's answer there.
    pub fn children(self) -> Option<[Call; 2]> {
        (self.calls() > 1).then(|| {
            let first = Call { n: self.n - 1, begins: self.begins + 1, ..self };
            let looked_up = self.memo && self.n >= 4;
            [first, Call { n: self.n - 2, begins: first.ends(), looked_up, ..self }]
        })
    }

    /// The steps up to and including its return.
    pub(crate) fn ends(self) -> Count {
        self.begins + 2 * self.calls()
    }

    pub fn phase(self, step: Count) -> Phase {
        match step {
            _ if step <= self.begins => Phase::Waiting,
            _ if step < self.ends() => Phase::Running,
            _ => Phase::Returned,
        }
    }

    /// The calls from this one down to the one that step number `step` began or ended. Empty before the first step.
    pub fn stack(self, step: Count) -> Vec<Call> {
        let concerned = |call: &Call| (call.begins + 1..=call.ends()).contains(&step);
        std::iter::successors(Some(self).filter(concerned), |call| call.children()?.into_iter().find(concerned))
            .collect()
    }

    /// How many calls have begun after `step` steps.
    pub fn begun(self, step: Count) -> Count {
        let running = self.stack(step).iter().filter(|call| call.phase(step) == Phase::Running).count();
        (step + running as Count) / 2
    }
}
