//! Spreads the ends of edges along one side of a node.
//!
//! Needs: the ends in the order in which their edges leave, from left to right.
//! Ensures: they keep that order, so edges of one node do not cross there. They keep off the corners,
//! and arrowheads get more room than tails.

use super::isotonic::Row;

/// Between the tips of two arrowheads that arrive upright.
const HEAD_GAP: f64 = 7.5;
const TAIL_GAP: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct EdgeEnd {
    /// Where it would be best, measured from the middle of the side.
    pub wish: f64,
    pub is_head: bool,
}

/// How many arrowheads a side of this length can take before they merge.
pub fn capacity(length: f64) -> f64 {
    length / 6.0
}

/// The length of a side on which this many arrowheads and tails keep their distances.
pub fn length_for(heads: usize, tails: usize) -> f64 {
    heads as f64 * HEAD_GAP + tails as f64 * TAIL_GAP
}

/// Tells `set` each end's index and its distance from the middle of a side that is `length` long.
pub fn spread(row: &mut Row, length: f64, ends: impl Iterator<Item = EdgeEnd>, set: impl FnMut(usize, f64)) {
    let mut before = 0.0;
    let mut needed = 0.0;
    for (index, end) in ends.enumerate() {
        let half = if end.is_head { HEAD_GAP } else { TAIL_GAP } / 2.0;
        row.push(end.wish, 1.0, before + half);
        needed += if index == 0 { 0.0 } else { before + half };
        before = half;
    }
    // Only a crowd may come close to the corners.
    let (comfortable, utmost) =
        ((length / 2.0 - 8.0).max(length / 4.0), (length / 2.0 - 2.5).max(length / 4.0));
    let reach = (needed / 2.0).max(comfortable).min(utmost);
    row.settle(-reach, reach, set);
}
