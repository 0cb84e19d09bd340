//! Game trees.

mod error;
mod game;
mod games;
mod geometry;
mod graph;
mod text_file;

pub use error::{Error, ErrorKind, Result};
pub use game::{Ending, Game, Moves, Picture, Player};
pub use games::Rules;
pub use graph::Search;
