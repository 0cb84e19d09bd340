//! The limit on counting.

use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::option::option;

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
            return Err(Error::limit(format!(
                "counting passes the limit of {} steps",
                thousands(self.limit)
            ))
            .hint(format!(
                "count fewer starts, or one with {}, or use a smaller {}; {} raises the limit",
                option("from"),
                option("horizon"),
                option("max-moves")
            )));
        }
        Ok(())
    }
}
