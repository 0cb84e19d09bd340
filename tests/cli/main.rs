//! The command line, as a user runs it. These tests need only Rust.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod answers;
mod arguments;
mod bad_input;
mod blank;
mod cases;
mod class_sets;
mod directing;
mod docs;
mod equilibria;
mod exports;
mod fair_variants;
mod figures;
mod files;
mod formats;
mod handouts;
mod lessons;
mod limits;
mod merging;
mod own_figures;
mod page;
mod partial;
mod platforms;
mod released;
mod requests;
mod sampling;
mod search;
mod strategies;
mod summary;
mod tables;
mod truthful;
mod worksheets;
