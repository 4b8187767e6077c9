//! The calls of a student's program, counted.

use crate::model::calls::Calls;

/// How often a program has been called with each argument.
#[derive(PartialEq)]
pub struct Tally {
    pub calls: Vec<usize>,
    /// The most that any will have by the end, so that the scale holds still.
    pub most: usize,
    pub current: Option<usize>,
}

impl Tally {
    pub fn new(n: u64, calls: &Calls) -> Self {
        let counted = |calls: &[[u16; 2]]| {
            let mut counts = vec![0; n as usize + 1];
            for &[argument, _] in calls {
                if let Some(count) = counts.get_mut(usize::from(argument)) {
                    *count += 1;
                }
            }
            counts
        };
        let current = calls.so_far().last().map(|&[argument, _]| argument.into());
        Tally { calls: counted(calls.so_far()), most: counted(&calls.all).into_iter().max().unwrap_or(0), current }
    }
}
