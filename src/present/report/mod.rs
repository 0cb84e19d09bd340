//! Answers in words, rows and JSON: what `games`, `solve` and `count` print, and figures as text.

mod answer;
mod catalogue;
mod groups;
mod json;
mod sizes;
mod summary;
mod transcript;

pub use answer::answer;
pub use catalogue::{catalogue, description};
pub use json::{answer_json, catalogue_json, sizes_json};
pub use sizes::sizes;
pub use transcript::transcript;

/// Who a report is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Sentences, translated headings and grouped digits.
    Reader,
    /// One plain table, with the column names of the JSON.
    Spreadsheet,
}
