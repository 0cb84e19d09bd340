//! Works out who wins each position, and everything that follows from that.

mod analysis;
mod backwards;
mod count;
mod grundy;
mod pattern;
mod scores;
mod sizes;
mod solution;
mod solved;

pub use analysis::Analysis;
pub use backwards::Outcome;
pub(crate) use count::Count;
pub(crate) use pattern::{Claim, Pattern, repetition};
pub use sizes::Counts;
pub(crate) use sizes::{Reach, first_levels, levels};
pub(crate) use solution::Solution;
pub use solved::{Move, Solved};
