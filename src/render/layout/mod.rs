//! Boxes and edges in, coordinates out. Nothing here knows about games.
//!
//! A layered drawing (Sugiyama, Tagawa and Toda, 1981) passes through `cycles`, `ranks`, `layers`,
//! `order`, `across`, `along`, `wiring` and `routes`. A tree takes `tree` in place of `order` and
//! `across`. `number_line` and `sequence` stand alone. All draw downwards; `canvas` turns the result.

mod across;
mod along;
mod canvas;
mod cycles;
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
mod wiring;

pub use sketch::{Arrangement, Flow, Layout, Link, NodeBox, Room, Sketch};

use crate::base::error::Result;
use canvas::{Canvas, Draft};
use labels::Care;
use layers::Layers;

/// Readers expect play to run downwards, so sideways has to be this much larger to be chosen.
const DOWNWARD_BIAS: f64 = 1.1;
/// Beyond this scale, larger reads no better.
const AMPLE: f64 = 1.2;

/// Lays out a sketch. `flow: None` picks what reads larger in `room`.
///
/// Fails only if edges that skip ranks need too many layout points.
pub fn layout(sketch: &Sketch, flow: Option<Flow>, room: Room) -> Result<Layout> {
    let sideways = || Canvas::new(sketch, flow.unwrap_or(Flow::Right), room);
    let draft = match &sketch.arrangement {
        _ if sketch.nodes.is_empty() => Draft::new(&sideways(), Vec::new(), Vec::new()),
        Arrangement::Tree if sketch.links.len() + 1 == sketch.nodes.len() => {
            let layers = Layers::new(sketch, &ranks::assign(sketch))?;
            better_way(sketch, flow, room, |canvas| {
                routes::draw(canvas, &layers, &tree::place(canvas, &layers))
            })
        }
        Arrangement::Tree | Arrangement::Layered => {
            let mut layers = Layers::new(sketch, &ranks::assign(sketch))?;
            order::untangle(&mut layers);
            better_way(sketch, flow, room, |canvas| spread(canvas, &layers))
        }
        Arrangement::Sequence => sequence::draw(&sideways()),
        Arrangement::Numbered(numbers) => {
            let line = number_line::draw(&sideways(), numbers);
            layers_to_beat(&line, sketch, flow, room).unwrap_or(line)
        }
    };
    Ok(draft.finish(sketch))
}

fn better_way(sketch: &Sketch, flow: Option<Flow>, room: Room, draw: impl Fn(&Canvas) -> Draft) -> Draft {
    let draw = |flow| draw(&Canvas::new(sketch, flow, room));
    flow.map(draw).unwrap_or_else(|| {
        let (down, right) = (draw(Flow::Down), draw(Flow::Right));
        if right.merit().min(AMPLE) > DOWNWARD_BIAS * down.merit() { right } else { down }
    })
}

/// Draws ordered layers as wide as the page allows, or wider if their labels gain more from it.
fn spread(canvas: &Canvas, layers: &Layers) -> Draft {
    let spacing = across::Spacing::new(canvas, layers);
    let mut width = spacing.least_width().max(canvas.width_for(along::least_height(canvas, layers)));
    let mut best = routes::draw(canvas, layers, &spacing.place(width));
    let care = Care::for_strands(layers.hops.len());
    if canvas.largest_label().is_some() && care != Care::Blind {
        for _ in 0..4 {
            // Labels have raised the gaps, which leaves width to spare; with more, they need less height.
            let spare = canvas.width_for(best.size().height) / width;
            if spare < 1.1 && care != Care::Thorough {
                break;
            }
            width *= spare.sqrt().max(1.2);
            let wider = routes::draw(canvas, layers, &spacing.place(width));
            if wider.merit() <= best.merit() {
                break;
            }
            best = wider;
        }
    }
    best
}

/// A layered drawing of numbered nodes, if it reads better than their `line`.
fn layers_to_beat(line: &Draft, sketch: &Sketch, flow: Option<Flow>, room: Room) -> Option<Draft> {
    let ranks = ranks::assign(sketch);
    // With a rank for nearly every number, layers would be the same line, less tidily.
    if 5 * (ranks.iter().max()? + 1) > 4 * ranks.len() {
        return None;
    }
    let mut layers = Layers::new(sketch, &ranks).ok()?;
    // A line keeps the numbers in order and its crossings form a pattern. Layers have to be
    // nearly free of crossings or much larger to make up for that.
    let is_plain = 3 * order::untangle(&mut layers) <= sketch.links.len() as u64;
    let bar = line.merit().min(1.0) * if is_plain { 0.8 } else { 1.3 };
    Some(better_way(sketch, flow, room, |canvas| spread(canvas, &layers)))
        .filter(|draft| draft.merit().min(1.0) > bar)
}
