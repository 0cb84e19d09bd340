//! Boxes and edges in, coordinates out. Nothing here knows about games.
//!
//! A layered drawing (Sugiyama, Tagawa and Toda, 1981) passes through `cycles`, `ranks`, `layers`,
//! `order`, `across` and `routes`. A tree takes `tree` in place of `order` and `across`.
//! `number_line` and `sequence` stand alone. All of them draw downwards, and `frame` turns the result.

mod across;
mod cycles;
mod frame;
mod isotonic;
mod labels;
mod layers;
mod loops;
mod number_line;
mod order;
mod ports;
mod ranks;
mod routes;
mod sequence;
mod sift;
mod sketch;
mod strand;
#[cfg(test)]
mod tests;
mod tree;

pub use sketch::{Arrangement, Flow, Layout, Link, NodeBox, Route, Sketch};

use crate::error::Result;
use crate::geometry::Size;
use frame::{Draft, Frame};
use layers::Layers;

/// The least distance between two nodes.
const NODE_GAP: f64 = 12.0;

/// Readers expect play to run downwards, so sideways has to be this much larger to be chosen.
const DOWNWARD_BIAS: f64 = 1.1;

/// Lays out a sketch. `flow: None` picks what reads larger in `room`.
///
/// Fails only if edges that skip ranks need too many layout points.
pub fn layout(sketch: &Sketch, flow: Option<Flow>, room: Size) -> Result<Layout> {
    let frame = |flow| Frame::new(sketch, flow, room);
    let sideways = flow.unwrap_or(Flow::Right);
    let draft = match &sketch.arrangement {
        _ if sketch.nodes.is_empty() => Draft::new(&frame(sideways), vec![], vec![]),
        Arrangement::Tree | Arrangement::Layered => layered(sketch, &ranks::assign(sketch), flow, room)?,
        Arrangement::Sequence => sequence::draw(&frame(sideways)),
        Arrangement::Numbered(numbers) => {
            let line = number_line::draw(&frame(sideways), numbers);
            let ranks = ranks::assign(sketch);
            let depth = ranks.iter().max().map_or(0, |last| last + 1);
            // With a rank for nearly every number, layers would be the same line, less tidily.
            let is_chain = 4 * depth > 3 * ranks.len();
            let layers = if is_chain { None } else { layered(sketch, &ranks, flow, room).ok() };
            layers
                .filter(|layers| layers.merit(room).min(1.0) > 0.8 * line.merit(room).min(1.0))
                .unwrap_or(line)
        }
    };
    Ok(draft.finish(sketch))
}

fn layered(sketch: &Sketch, ranks: &[usize], flow: Option<Flow>, room: Size) -> Result<Draft> {
    let mut layers = Layers::new(sketch, ranks)?;
    let is_tree = sketch.arrangement == Arrangement::Tree && sketch.links.len() + 1 == sketch.nodes.len();
    if !is_tree {
        order::untangle(&mut layers);
    }
    let draw = |flow| {
        let frame = Frame::new(sketch, flow, room);
        if is_tree {
            routes::draw(&frame, &layers, &tree::place(&frame, &layers))
        } else {
            spread(&frame, &layers, room)
        }
    };
    Ok(flow.map(draw).unwrap_or_else(|| {
        let (down, right) = (draw(Flow::Down), draw(Flow::Right));
        if right.merit(room) > DOWNWARD_BIAS * down.merit(room) { right } else { down }
    }))
}

/// Draws ordered layers as wide as the page allows, or wider if their labels gain more from it.
fn spread(frame: &Frame, layers: &Layers, room: Size) -> Draft {
    let spacing = across::Spacing::new(frame, layers);
    let height = routes::least_height(frame, layers);
    let width = spacing.least_width().max(height * frame.room.width / frame.room.height);
    let draw = |factor: f64| routes::draw(frame, layers, &spacing.place(width * factor));
    let mut best = draw(1.0);
    if frame.largest_label().is_some() && layers.hops.len() <= 1_000 {
        for draft in [1.25, 1.55, 1.9].map(draw) {
            if draft.merit(room) > best.merit(room) {
                best = draft;
            }
        }
    }
    best
}
