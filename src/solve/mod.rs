//! Works out who wins each position, and everything that follows from that.

mod backwards;
mod count;
mod finite;
mod grundy;
mod outcome;

mod scores;
mod sizes;
mod solution;
mod solved;

pub(crate) use count::Count;
pub use outcome::Outcome;

pub(crate) use scores::VICTORY;
pub use sizes::Counts;
pub(crate) use sizes::{Effort, Reach, counts, first_levels, levels};
pub(crate) use solution::Solution;
pub use solved::{Move, Solved};
