//! Swaps that printed ropes do not show. Dijkstra's method differs from One pass only by swapping flags of one colour,
//! so all that tells the two apart is where the rope is printed again unchanged.

use crate::engine::transcript::candidate::Change;
use crate::puzzles::flags::Method;
use crate::puzzles::flags::partition::{self, Round};
use crate::puzzles::flags::rules::{Rope, Swap};

/// A rope that a method prints: the swap just made, and how it looks.
type Print = (Option<Swap>, Change<Swap>);

/// Puts the unseen swaps into `steps` if they are Dijkstra's, and counts them. `None` if there is no telling.
pub fn restore_swaps(start: &Rope, steps: &mut [(u32, Change<Swap>)]) -> Option<usize> {
    if start.swaps(Method::OnePass).ok() == start.swaps(Method::Dijkstra).ok() {
        return Some(0);
    }
    let (first, prints) = match [Method::OnePass, Method::Dijkstra].map(|method| fit(start, method, steps)) {
        [Some(fit), None] | [None, Some(fit)] => fit,
        _ => return None,
    };
    let mut restored = 0;
    for ((_, change), (swap, _)) in steps[first..].iter_mut().zip(prints) {
        if let (Change::None, Some(swap)) = (*change, swap) {
            *change = Change::Move(swap);
            restored += 1;
        }
    }
    Some(restored)
}

/// The step at which `method` begins, and what it prints, if that is `steps`. The start and the result may be printed too.
fn fit(start: &Rope, method: Method, steps: &[(u32, Change<Swap>)]) -> Option<(usize, Vec<Print>)> {
    // A program prints after each swap, or after those of a place with itself too, or on every turn of its loop.
    let mut styles: [Vec<Print>; 3] = Default::default();
    let mut flags = start.flags().to_vec();
    partition::run(start, method, |frame, round| {
        let swap = round.swap(frame);
        let shown = swap.filter(|swap| flags[swap.left] != flags[swap.right]);
        let (calls_swap, is_turn) = (matches!(round, Round::SwapWith(_)), round != Round::Skip);
        for (prints, is_printed) in styles.iter_mut().zip([swap.is_some(), calls_swap, is_turn]) {
            prints.extend(is_printed.then_some((swap, shown.map_or(Change::None, Change::Move))));
        }
        shown.inspect(|swap| flags.swap(swap.left, swap.right));
    });
    let begins_at = |first: usize, prints: &[Print]| {
        let expected = |index: usize| prints.get(index.wrapping_sub(first)).map_or(Change::None, |print| print.1);
        matches!(steps.len().checked_sub(first + prints.len()), Some(0 | 1))
            && steps.iter().enumerate().all(|(index, step)| step.1 == expected(index))
    };
    styles.into_iter().find_map(|prints| Some(((0..2).rfind(|&first| begins_at(first, &prints))?, prints)))
}
