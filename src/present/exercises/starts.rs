//! The starts that are worth asking about.

use foldhash::HashSet;

use super::exercise::length;
use crate::analysis::Analysis;
use crate::solve::Reach;

/// A longer sweep is thinned out to this many starts, with the smallest kept.
const MOST_STARTS: usize = 60;
const MOST_MEASURED: usize = 1000;
/// A start with more positions is too large for any figure.
pub const MOST_POSITIONS: usize = 2000;

#[derive(Clone, Copy)]
pub struct Start {
    /// Its number in the sweep.
    pub index: usize,
    pub positions: usize,
    /// It is not among those that the teacher gave.
    pub is_added: bool,
}

/// Whether one move settles the game.
pub fn is_trivial(analysis: &Analysis, index: usize) -> bool {
    length(analysis.start(index)).is_some_and(|moves| moves < 2)
}

/// The unfinished starts, those with the smallest graphs first. Trivial ones are there only if all are.
pub fn worth_asking(analysis: &Analysis, wanted_count: usize) -> Vec<Start> {
    let open = || (0..analysis.len()).filter(|&index| !analysis.start(index).is_finished());
    let has_better = open().any(|index| !is_trivial(analysis, index));
    let measured = |index: usize| Start {
        index,
        positions: Reach::up_to(analysis.start(index), None, MOST_POSITIONS).order.len(),
        is_added: false,
    };
    // Piles in another order are the same start.
    let mut seen = HashSet::default();
    let is_new = |&index: &usize| {
        let start = analysis.start(index);
        seen.insert((std::ptr::from_ref(start.solution), start.position()))
    };
    let wanted = open().filter(|&index| !(has_better && is_trivial(analysis, index))).filter(is_new);
    let mut starts: Vec<Start> = wanted.take(MOST_MEASURED).map(measured).collect();
    starts.sort_by_key(|start| start.positions);
    starts.truncate(MOST_STARTS.max(wanted_count));
    starts
}
