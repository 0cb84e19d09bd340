//! Finds the period with which a sequence ends.

/// The least period with which `values` end that `accept` takes, and how many values come before
/// it sets in. `accept` is told the period and how many values repeat the one a period earlier.
pub fn repetition<T: PartialEq>(
    values: &[T],
    accept: impl Fn(usize, usize) -> bool,
) -> Option<(usize, usize)> {
    // The Z-algorithm on the values read backwards, which keeps a sweep of a million linear.
    let from_end = |index: usize| &values[values.len() - 1 - index];
    let mut repeated = vec![0; values.len()];
    let (mut left, mut right) = (0, 0);
    for period in 1..values.len() {
        let mut length = if period < right { repeated[period - left].min(right - period) } else { 0 };
        while period + length < values.len() && from_end(length) == from_end(period + length) {
            length += 1;
        }
        if accept(period, length) {
            return Some((period, values.len() - period - length));
        }
        repeated[period] = length;
        if period + length > right {
            (left, right) = (period, period + length);
        }
    }
    None
}
