//! The ways in which a sketch can be drawn. What does not depend on sizes is worked out once, so that
//! many shapes of node, directions and rooms can be tried.

use super::canvas::{Canvas, Draft};
use super::labels::Care;
use super::layers::Layers;
use super::order::Finish;
use super::sketch::{Arrangement, Flow, Goal, Layout, Sketch};
use super::{across, along, number_line, order, ranks, routes, sequence, spine, tree};
use crate::base::error::Result;
use crate::base::geometry::Size;

/// Readers expect play to run down a tree or a graph, and across the page in a line.
const SIDEWAYS_RANKS: f64 = 0.91;
const SIDEWAYS_SPINE: f64 = 0.6;
const UPRIGHT_LINE: f64 = 0.7;
/// A line keeps numbers in order and its crossings form a pattern. Layers of the same numbers have to
/// be nearly free of crossings, or much larger, to make up for that.
const PLAIN_LAYERS: f64 = 1.25;
const TANGLED_LAYERS: f64 = 0.7;
/// A drawing of no more than these tries every width, as one step may not yet take a label off a crossing.
const FEW_HOPS: usize = 40;

pub struct Method {
    kind: MethodKind,
    /// How it compares with the sketch's other methods, at the same scale.
    appeal: f64,
}

enum MethodKind {
    Tree(Layers),
    Spine(Layers, Vec<usize>),
    Layered(Layers),
    Line(Vec<i64>),
    Sequence,
}

impl Method {
    /// At least one. They serve for any sketch with the same edges.
    ///
    /// Fails only if edges that skip ranks need too many layout points.
    pub fn all_for(sketch: &Sketch, finish: Finish) -> Result<Vec<Self>> {
        let kind = match &sketch.arrangement {
            _ if sketch.nodes.is_empty() => MethodKind::Sequence,
            Arrangement::Tree if sketch.links.len() + 1 == sketch.nodes.len() => {
                MethodKind::Tree(Layers::new(sketch, &ranks::assign(sketch))?)
            }
            Arrangement::Tree | Arrangement::Layered => {
                let mut layers = Layers::new(sketch, &ranks::assign(sketch))?;
                order::untangle(&mut layers, finish);
                MethodKind::Layered(layers)
            }
            Arrangement::InOrder => {
                let mut layers = Layers::new(sketch, &ranks::assign(sketch))?;
                order::untangle_gently(&mut layers, finish);
                MethodKind::Layered(layers)
            }
            Arrangement::Spine(path) => {
                MethodKind::Spine(Layers::new(sketch, &ranks::assign(sketch))?, path.clone())
            }
            Arrangement::Sequence => MethodKind::Sequence,
            Arrangement::Numbered(numbers) => MethodKind::Line(numbers.clone()),
        };
        let in_layers = matches!(kind, MethodKind::Line(_)).then(|| Self::numbers_in_layers(sketch));
        Ok(std::iter::once(Self { kind, appeal: 1.0 }).chain(in_layers.flatten()).collect())
    }

    fn numbers_in_layers(sketch: &Sketch) -> Option<Self> {
        let ranks = ranks::assign(sketch);
        // With a rank for nearly every number, layers would be the same line, less tidily.
        if 5 * (ranks.iter().max()? + 1) > 4 * ranks.len() {
            return None;
        }
        // The line needs no layout points, so it is left if there are too many.
        let mut layers = Layers::new(sketch, &ranks).ok()?;
        let is_plain = 3 * order::untangle(&mut layers, Finish::Polished) <= sketch.links.len() as u64;
        let appeal = if is_plain { PLAIN_LAYERS } else { TANGLED_LAYERS };
        Some(Self { kind: MethodKind::Layered(layers), appeal })
    }

    /// The factor by which a drawing in this direction reads better or worse than its scale says.
    pub fn appeal(&self, flow: Flow) -> f64 {
        match (&self.kind, flow) {
            (MethodKind::Tree(_) | MethodKind::Layered(_), Flow::Right) => self.appeal * SIDEWAYS_RANKS,
            (MethodKind::Spine(..), Flow::Right) => self.appeal * SIDEWAYS_SPINE,
            (MethodKind::Line(_) | MethodKind::Sequence, Flow::Down) => self.appeal * UPRIGHT_LINE,
            _ => self.appeal,
        }
    }

    /// The size with the tightest gaps, which is much quicker to find than a layout.
    pub fn least_size(&self, sketch: &Sketch, flow: Flow, goal: &Goal) -> Size {
        let canvas = Canvas::new(sketch, flow, goal);
        let size = match &self.kind {
            MethodKind::Tree(layers) => {
                Size::new(tree::least_width(&canvas, layers), along::least_height(&canvas, layers))
            }
            MethodKind::Spine(layers, path) => {
                Size::new(spine::least_width(&canvas, layers, path), along::least_height(&canvas, layers))
            }
            MethodKind::Layered(layers) => Size::new(
                across::Spacing::new(&canvas, layers).least_width(),
                along::least_height(&canvas, layers),
            ),
            MethodKind::Line(numbers) => number_line::least_size(&canvas, numbers),
            MethodKind::Sequence => sequence::draw(&canvas).size(),
        };
        flow.turn(size)
    }

    pub fn lay_out(&self, sketch: &Sketch, flow: Flow, goal: &Goal) -> Layout {
        let canvas = Canvas::new(sketch, flow, goal);
        let draft = match &self.kind {
            MethodKind::Tree(layers) => routes::draw(&canvas, layers, &tree::place(&canvas, layers)),
            MethodKind::Spine(layers, path) => {
                routes::draw(&canvas, layers, &spine::place(&canvas, layers, path))
            }
            MethodKind::Layered(layers) => spread(&canvas, layers),
            MethodKind::Line(numbers) => number_line::draw(&canvas, numbers),
            MethodKind::Sequence => sequence::draw(&canvas),
        };
        draft.finish(sketch)
    }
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
            if wider.merit() > best.merit() {
                best = wider;
            } else if layers.hops.len() > FEW_HOPS {
                break;
            }
        }
    }
    best
}
