//! The order in which a search takes a position's moves.

use std::cmp::Reverse;

use super::solved::Solved;
use crate::base::choice::Choice;
use crate::graph::Owner;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// As the rules list them.
    #[default]
    Given,
    Reverse,
    /// The mover's best first, which lets a search cut the most.
    Best,
    Worst,
}

impl Choice for Order {
    const WHAT: &'static str = "order";
    const NAMES: &'static [(&'static str, Self)] =
        &[("given", Self::Given), ("reverse", Self::Reverse), ("best", Self::Best), ("worst", Self::Worst)];
}

impl Order {
    /// Sorts the moves of `from`. Equally good ones keep their order, and chance has no best move.
    pub fn arrange<'a, T>(self, from: Solved<'a>, moves: &mut [T], target: impl Fn(&T) -> Solved<'a>) {
        let (seat, wants_best) = match (self, from.owner()) {
            (Self::Reverse, _) => return moves.reverse(),
            (Self::Given, _) | (_, Owner::Chance) => return,
            (_, Owner::Player(seat)) => (seat, self == Self::Best),
        };
        let sort_key = |choice: &T| {
            let after = target(choice);
            (after.valuation().payoffs().map(|payoffs| payoffs[seat].clone()), after.rating())
        };
        let wants_most = seat == 0 || from.valuation().payoffs().is_some();
        if wants_best == wants_most {
            moves.sort_by_cached_key(|choice| Reverse(sort_key(choice)));
        } else {
            moves.sort_by_cached_key(sort_key);
        }
    }
}
