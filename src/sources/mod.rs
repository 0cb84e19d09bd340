//! Where games come from.

mod builtin;
mod by_parts;
mod data;
mod open;
mod rules;
pub mod scripted;
mod single;
#[cfg(feature = "rule-files")]
mod starlark;

pub use builtin::StonesMove;
mod sum;

pub use rules::{Identity, Rules};
pub use single::Single;
