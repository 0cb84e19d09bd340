//! The library's front. A [`Request`] says all that a command says, and [`run`] runs it. A Rust
//! program gets the same [`Document`]s from an analysis and a [`Style`].

mod advice;
pub mod arguments;
mod chapters;
mod command;
mod controls;
mod declaration;
mod document;
mod documents;
mod options;
mod outputs;
mod page;
mod parts;
mod run;
mod style;
pub mod typos;
mod unused;

pub use command::{Command, Request};
pub use declaration::{Declaration, Section, Takes};
pub use document::Document;
pub use outputs::Output;
pub use run::{Host, OwnGames, Response, run};
pub use style::Style;
