//! Places the vertices across the flow.
//!
//! Needs: ordered layers.
//! Ensures: each rank keeps its order and its gaps, and the drawing is no wider than its widest
//! rank unless the page has width to spare. Hops pull like springs, and rank after rank is moved to
//! its exact balance. Long edges pull harder, with the weights of Gansner and others (1993).

use super::frame::Frame;
use super::isotonic::Row;
use super::layers::Layers;
use super::loops;
use super::routes::RANK_GAP;

/// Between two edges that pass through a rank side by side.
pub const LANE_GAP: f64 = 7.0;
/// Between a node and an edge that passes it.
pub const CLEARANCE: f64 = 9.0;

/// How many hops all sweeps together may visit.
const WORK: usize = 400_000;

/// How far each vertex reaches to the left and to the right of its centre.
pub fn extents(frame: &Frame, layers: &Layers) -> Vec<(f64, f64)> {
    let halves = frame.sizes.iter().map(|size| size.width / 2.0);
    let mut extents: Vec<_> =
        halves.zip(loops::room(frame)).map(|(half, room)| (half, half + room.width)).collect();
    extents.resize(layers.vertices(), (0.0, 0.0));
    extents
}

pub fn place(frame: &Frame, layers: &Layers, node_gap: f64) -> Vec<f64> {
    let extents = extents(frame, layers);
    // How far each vertex must be from the one to its left.
    let mut distances = vec![0.0; layers.vertices()];
    let mut xs = vec![0.0; layers.vertices()];
    let mut widest: f64 = 0.0;
    for row in layers.rows.iter().filter(|row| !row.is_empty()) {
        xs[row[0]] = extents[row[0]].0;
        for pair in row.windows(2) {
            let (left, right) = (pair[0], pair[1]);
            let gap = match (layers.is_node(left), layers.is_node(right)) {
                (true, true) => node_gap,
                (false, false) => LANE_GAP,
                _ => CLEARANCE,
            };
            distances[right] = extents[left].1 + gap + extents[right].0;
            xs[right] = xs[left] + distances[right];
        }
        let last = row[row.len() - 1];
        let width = xs[last] + extents[last].1;
        row.iter().for_each(|&vertex| xs[vertex] -= width / 2.0);
        widest = widest.max(width);
    }
    let height = layers.rows.len() as f64 * (frame.largest_node().height + RANK_GAP);
    let half = widest.max(height * frame.room.width / frame.room.height) / 2.0;

    let mut settling = Row::default();
    let sweeps = (WORK / (layers.hops.len() + 1)).clamp(3, 60);
    for row in (0..sweeps).flat_map(|_| layers.rows.iter().chain(layers.rows.iter().rev())) {
        let (Some(&first), Some(&last)) = (row.first(), row.last()) else { continue };
        for &vertex in row {
            // A trace of inertia gives a vertex without edges a wish too.
            let mut weight = 1e-6;
            let mut moment = weight * xs[vertex];
            for &other in layers.above[vertex].iter().chain(&layers.below[vertex]) {
                let pull = match (layers.is_node(vertex), layers.is_node(other)) {
                    (true, true) => 1.0,
                    (false, false) => 4.0,
                    _ => 1.0,
                };
                weight += pull;
                moment += pull * xs[other];
            }
            settling.push(moment / weight, weight, distances[vertex]);
        }
        settling.settle(extents[first].0 - half, half - extents[last].1, |index, x| xs[row[index]] = x);
    }
    xs
}
