//! The library against independent truth: a naive solver, theorems, and the contract of `Game`.

mod contract;
mod imports;
mod own_games;
mod random_graphs;
mod released;
mod theorems;
