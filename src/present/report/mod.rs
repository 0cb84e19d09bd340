//! Answers in words, rows and JSON: what `games`, `solve` and `count` print, and figures as text.

mod answer;
mod catalogue;
mod equilibria;
mod groups;
mod json;
mod playouts;
mod sizes;
mod summary;
mod transcript;

pub use answer::{Listed, answer};
pub use catalogue::{catalogue, description};
pub use json::{answer_json, catalogue_json, sizes_json};
pub use sizes::sizes;
pub use transcript::transcript;

pub use super::figure::Audience;
