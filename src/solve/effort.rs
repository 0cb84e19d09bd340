//! The limit on counting.

use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

/// Bounds the moves that counting follows, as a sweep can make it walk one graph many times.
#[derive(Clone)]
pub struct Effort {
    spent: usize,
    limit: usize,
}

impl Effort {
    pub fn new(max_moves: usize) -> Self {
        Self { spent: 0, limit: max_moves.max(1_000_000).saturating_mul(20) }
    }

    pub fn spend(&mut self, moves: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(moves);
        if self.spent > self.limit {
            return Err(Error::limit(sentence!(
                "effort.counting-passes-limit",
                limit = thousands(self.limit)
            ))
            .advise(sentence!("effort.count-fewer-starts")));
        }
        Ok(())
    }
}
