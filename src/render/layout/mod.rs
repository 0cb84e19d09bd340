//! Boxes and edges in, coordinates out. Nothing here knows about games.
//!
//! A layered drawing (Sugiyama, Tagawa and Toda, 1981) passes through `cycles`, `ranks`, `layers`,
//! `order`, `across`, `along`, `wiring` and `routes`. A tree takes `tree` in place of `order` and
//! `across`. `number_line` and `sequence` stand alone. All draw downwards; `canvas` turns the result.

mod across;
mod along;
mod arcs;
mod buckets;
mod canvas;
mod cycles;
mod detour;
mod isotonic;
mod labels;
mod layers;
mod loops;
mod method;
mod number_line;
mod order;
mod ports;
mod ranks;
mod ribbon;
mod routes;
mod sequence;
mod sift;
mod sketch;
mod spine;
mod strand;
#[cfg(test)]
mod tests;
mod tree;
mod wiring;

pub use detour::redirect;
pub use method::Method;
pub use order::Finish;
pub use sketch::{Arrangement, Flow, Goal, Layout, Link, NodeBox, RankGaps, Room, Route, Sketch};
