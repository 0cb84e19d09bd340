//! From what is shown to coordinates, pages and bytes.

pub mod draw;
pub mod export;
pub mod layout;
pub mod sheets;
