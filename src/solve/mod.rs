//! Works out who wins each position, and everything that follows from that.

mod analysis;
mod backwards;
mod count;
mod finite;
mod grundy;
mod outcome;
mod pattern;
mod scores;
mod sizes;
mod solution;
mod solved;

pub use analysis::Analysis;
pub(crate) use count::Count;
pub use outcome::Outcome;
pub(crate) use pattern::{Claim, Pattern, repetition};
pub(crate) use scores::VICTORY;
pub use sizes::Counts;
pub(crate) use sizes::{Reach, first_levels, levels};
pub(crate) use solution::Solution;
pub use solved::{Move, Solved};
