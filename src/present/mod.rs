//! What is shown, without coordinates: figures, reports and exercises.

mod brackets;
mod counts;
pub mod exercises;
pub mod figure;
pub mod game_tree;
pub mod grundy_words;
pub mod marks;
mod move_words;
pub mod naming;
pub mod numbers;
mod octal_words;
pub mod options;
mod parts;
pub mod plan;
mod playouts;
pub mod report;
mod square_names;
mod statement;
pub mod strategies;
pub mod subject;
mod verdict;
pub mod views;
pub mod wording;
