//! The download holds a copy of the standard sort for each type that it sorts, so everything is sorted through one.

/// Equal keys keep their order.
pub fn by_key<T: Copy>(items: &[T], key: fn(&T) -> u64) -> Vec<T> {
    let mut keyed: Vec<(u64, usize)> = items.iter().map(key).zip(0..).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| items[index]).collect()
}
