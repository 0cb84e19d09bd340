//! Algorithms on a graph of positions. Nothing here knows a game or a figure.

pub mod alpha_beta;
mod backwards;
mod blunders;
mod count;
mod effort;
mod estimates;
mod finite;
mod grundy;
mod heaps;
mod nimbers;
mod order;
mod outcome;
mod part_graph;
mod payoffs;
pub mod pruning;
mod reach_sizes;
mod repetition;
mod scores;
mod sizes;
mod solution;
mod solved;
mod value;

pub use count::Count;
pub use effort::Effort;
pub use heaps::{HeapMoves, HeapValues, Take};
pub use order::Order;
pub use outcome::Outcome;
pub use part_graph::PartGraph;
pub use repetition::repetition;
pub use sizes::{Counts, Level, Reach, counts, first_levels, levels};
pub use solution::Solution;
pub use solved::{Move, Solved};
pub use value::{Rating, Stakes, Value};
