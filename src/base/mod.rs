//! What every other folder builds on: messages, numbers, geometry, languages and users' text.

pub mod choice;
pub mod dice;
pub mod digits;
pub mod error;
pub mod files;
pub mod fraction;
pub mod geometry;
pub mod language;
pub mod math;
pub mod message;
pub mod monitor;
pub mod option;
pub mod sentence;
pub mod source;
pub mod text;
pub mod text_file;
