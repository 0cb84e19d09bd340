//! The games that can be named on the command line, and their parameters.

mod assignment;
mod batch;
mod parameter;
mod piles;
mod registry;
#[cfg(feature = "rule-files")]
mod rule_file;
mod rules;
mod spelling;
mod sweep;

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

pub(crate) use batch::Batch;
pub(crate) use parameter::{Argument, Arguments, Kind, Parameter, Scope, Value};
pub(crate) use rules::Identity;
pub use rules::Rules;
pub(crate) use spelling::{board, commas, square_name};
pub(crate) use sweep::Sweep;
