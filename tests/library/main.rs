//! The library against independent truth: a naive solver, theorems, and the contract of `Game`.

mod contract;
mod declarations;
mod imports;
mod messages;
mod own_games;
mod random_graphs;
mod released;
mod released_2;
mod theorems;
