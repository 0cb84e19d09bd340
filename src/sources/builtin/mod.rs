//! The built-in games, a file for each.

mod piles;
mod registry;

mod choices;
mod chomp;
mod coin_split;
mod coin_table;
mod grundy;
mod nim;
mod queen;
mod race;
mod split_all;
mod stones;
mod subtract;
mod take_half;
mod tic_tac_toe;

pub use registry::{BUILT_IN, Entry};
