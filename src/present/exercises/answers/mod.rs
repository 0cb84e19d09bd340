//! The typed answers of each kind of exercise, with the reason to give for each mistake.

mod grundy;
mod moves;
mod nodes;
mod positions;
mod trees;

pub use grundy::grundy;
pub use moves::{result, starts, strategy, sum};
pub use nodes::{marks, table, values};
pub use positions::of_diagram;
pub use trees::{cuts, gaps, repeats};
