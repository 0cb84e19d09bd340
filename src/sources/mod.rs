//! Where games come from.

mod builtin;
mod rules;
#[cfg(feature = "rule-files")]
mod starlark;

pub use rules::{Identity, Rules};
