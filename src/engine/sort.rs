//! The download holds a copy of a sort for each type that it sorts, so everything goes through one, and the smallest.

use std::collections::BinaryHeap;

/// Equal keys keep their order.
pub fn by_key<T: Copy>(items: &[T], key: fn(&T) -> u64) -> Vec<T> {
    let keyed: BinaryHeap<(u64, usize)> = items.iter().map(key).zip(0..).collect();
    keyed.into_sorted_vec().into_iter().map(|(_, index)| items[index]).collect()
}
