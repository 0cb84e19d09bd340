//! Places the vertices across the flow.
//!
//! Needs: ordered layers.
//! Ensures: each rank keeps its order and at least the tight gaps, and takes roomy ones as far as the
//! given width allows. Hops pull like springs, and rank after rank is moved to its exact balance.
//! Long edges pull harder, which keeps them straight (as in Gansner and others, 1993).

use super::canvas::{Canvas, NODE_GAP};
use super::isotonic::Row;
use super::layers::Layers;
use super::loops;

/// Between two edges that pass through a rank side by side.
pub const LANE_GAP: f64 = 6.0;
/// Between a node and an edge that passes it.
pub const CLEARANCE: f64 = 8.0;

/// How many hops all sweeps together may visit.
const WORK: usize = 16_000;

/// How far each vertex reaches to the left and to the right of its centre.
pub fn extents(canvas: &Canvas, layers: &Layers) -> Vec<(f64, f64)> {
    let halves = canvas.sizes.iter().map(|size| size.width / 2.0);
    let mut extents: Vec<_> =
        halves.zip(loops::room(canvas)).map(|(half, room)| (half, half + room.width)).collect();
    extents.resize(layers.vertices(), (0.0, 0.0));
    extents
}

/// The least and the greatest x that any vertex covers.
pub fn span(xs: &[f64], extents: &[(f64, f64)]) -> (f64, f64) {
    let sides = xs.iter().zip(extents).map(|(x, (left, right))| (x - left, x + right));
    sides.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

/// What the vertices of each rank ask of one another.
pub struct Spacing<'a> {
    layers: &'a Layers,
    extents: Vec<(f64, f64)>,
    /// How far each vertex must be from the one to its left, and how much more it would like.
    distances: Vec<(f64, f64)>,
}

impl<'a> Spacing<'a> {
    pub fn new(canvas: &Canvas, layers: &'a Layers) -> Self {
        let extents = extents(canvas, layers);
        // The width that the labels above and below each vertex would take in one row.
        let mut labelled = vec![[0.0; 2]; layers.vertices()];
        for (link, chain) in canvas.links.iter().zip(&layers.chains).filter(|(_, chain)| !chain.is_empty()) {
            let hop = layers.hops[layers.middle(chain)];
            let width = link.label.map_or(0.0, |label| label.width + 6.0);
            labelled[hop.upper][1] += width;
            labelled[hop.lower][0] += width;
        }
        let half_labels = |vertex: usize| f64::max(labelled[vertex][0], labelled[vertex][1]) / 2.0;

        let mut distances = vec![(0.0, 0.0); layers.vertices()];
        for pair in layers.rows.iter().flat_map(|row| row.windows(2)) {
            let (left, right) = (pair[0], pair[1]);
            let (gap, extra) = match (layers.is_node(left), layers.is_node(right)) {
                (true, true) => (NODE_GAP, 22.0),
                (false, false) => (LANE_GAP, 7.0),
                _ => (CLEARANCE, 12.0),
            };
            let tight = extents[left].1 + gap + extents[right].0;
            distances[right] = (tight, (half_labels(left) + half_labels(right) - tight).max(extra));
        }
        Self { layers, extents, distances }
    }

    /// A row's width with tight gaps, and what roomy ones would add.
    fn measure(&self, row: &[usize]) -> (f64, f64) {
        let ends = row
            .first()
            .zip(row.last())
            .map_or(0.0, |(&first, &last)| self.extents[first].0 + self.extents[last].1);
        row.iter()
            .map(|&vertex| self.distances[vertex])
            .fold((ends, 0.0), |sum, own| (sum.0 + own.0, sum.1 + own.1))
    }

    pub fn least_width(&self) -> f64 {
        self.layers.rows.iter().map(|row| self.measure(row).0).fold(0.0, f64::max)
    }

    /// The x of each vertex in a drawing at most `width` wide, which must be at least `least_width`.
    pub fn place(&self, width: f64) -> Vec<f64> {
        let Self { layers, extents, .. } = self;
        let mut distances = vec![0.0; layers.vertices()];
        let mut xs = vec![0.0; layers.vertices()];
        for row in &layers.rows {
            let (tight, extra) = self.measure(row);
            let share = if extra > 0.0 { ((width - tight) / extra).min(1.0) } else { 0.0 };
            let mut x = -(tight + share * extra) / 2.0 + row.first().map_or(0.0, |&first| extents[first].0);
            for &vertex in row {
                distances[vertex] = self.distances[vertex].0 + share * self.distances[vertex].1;
                x += distances[vertex];
                xs[vertex] = x;
            }
        }

        let mut settling = Row::default();
        let sweeps = (WORK / (layers.hops.len() + 1)).clamp(3, 60);
        for row in (0..sweeps).flat_map(|_| layers.rows.iter().chain(layers.rows.iter().rev())) {
            let (Some(&first), Some(&last)) = (row.first(), row.last()) else { continue };
            for &vertex in row {
                // A trace of pull to the middle gives a vertex without edges a wish too.
                let mut weight = 1e-6;
                let mut moment = 0.0;
                for &other in layers.above[vertex].iter().chain(&layers.below[vertex]) {
                    let pull = if layers.is_node(vertex) || layers.is_node(other) { 1.0 } else { 3.0 };
                    weight += pull;
                    moment += pull * xs[other];
                }
                settling.push(moment / weight, weight, distances[vertex]);
            }
            let (low, high) = (extents[first].0 - width / 2.0, width / 2.0 - extents[last].1);
            settling.settle(low, high, |index, x| xs[row[index]] = x);
        }
        xs
    }
}
