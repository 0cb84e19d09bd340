//! A position's Grundy value and those of its moves, whether the game was explored or solved by parts.

use std::collections::BTreeSet;

use super::solved::Solved;
use crate::base::error::Result;

impl Solved<'_> {
    /// The Grundy value, which in Nim by parts can be as large as a pile.
    pub(crate) fn nimber(&self) -> Option<u64> {
        match self.graph().split() {
            Some(split) => Some(split.value(self.id)),
            None => self.grundy().map(u64::from),
        }
    }

    /// The Grundy values that the moves lead to.
    pub(crate) fn option_values(&self) -> Result<BTreeSet<u64>> {
        match self.graph().split() {
            Some(split) => split.option_values(self.id),
            None => Ok(self.successors().filter_map(|after| after.nimber()).collect()),
        }
    }

    pub(crate) fn is_by_parts(&self) -> bool {
        self.graph().split().is_some()
    }
}
