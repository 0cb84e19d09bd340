//! The library's front: from an analysis to documents, and from documents to bytes.

mod advice;
mod document;
mod documents;
mod style;

pub use document::Document;
pub use style::Style;
