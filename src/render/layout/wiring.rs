//! Shapes the edges: where they meet nodes, where they cross the bands, and how they bend between.
//!
//! Needs: ordered layers, an x for each vertex, and the heights of bands and gaps.
//! Ensures: no edge touches a foreign node, and edges keep the order of the layers on every border
//! of a band. An edge crosses a band within a lane that is free of nodes, and bends as little as
//! that allows. Its pieces join smoothly, as a monotone spline (Fritsch and Butland, 1984).

use super::across::{self, CLEARANCE, LANE_GAP};
use super::along;
use super::canvas::{Canvas, NODE_GAP};
use super::isotonic::Row;
use super::layers::{Layers, Lists};
use super::ports::{self, EdgeEnd};
use super::strand::{BOTTOM, Strand, TOP};

/// The flattest that an edge may meet a node, as x over y, with its arrowhead still clear of it.
const ARRIVAL_SLOPE: f64 = 1.5;
/// Above 1, long edges are drawn a little tauter than a free spline, which would swing wide.
const TENSION: f64 = 1.1;
/// How far the two edges of a two-cycle bow apart.
const BOW: f64 = 7.0;

pub struct Wiring<'a> {
    canvas: &'a Canvas,
    layers: &'a Layers,
    xs: &'a [f64],
    pub bands: Vec<f64>,
    /// These may grow after `shape`, which stretches the strands in them.
    pub gaps: Vec<f64>,
    /// Each hop's way across its gap.
    pub strands: Vec<Strand>,
    /// The hops whose top, and whose bottom, is at each vertex.
    ending: [Lists; 2],
    /// For each hop, the x of its top and bottom on the borders of the gap.
    knots: Vec<[f64; 2]>,
    /// For each hop, the x of its top and bottom on the sides of nodes.
    ports: Vec<[f64; 2]>,
    /// For each node, the greatest slope of the tops and of the bottoms of hops there.
    flattest: Vec<[f64; 2]>,
}

impl<'a> Wiring<'a> {
    pub fn new(canvas: &'a Canvas, layers: &'a Layers, xs: &'a [f64]) -> Self {
        let hops = layers.hops.iter().enumerate();
        let knots: Vec<_> = layers.hops.iter().map(|hop| [xs[hop.upper], xs[hop.lower]]).collect();
        let mut wiring = Self {
            canvas,
            layers,
            xs,
            bands: along::bands(canvas, layers),
            gaps: along::gaps(canvas, layers, xs),
            strands: Vec::new(),
            ending: [
                Lists::new(xs.len(), hops.clone().map(|(index, hop)| (hop.upper, index))),
                Lists::new(xs.len(), hops.map(|(index, hop)| (hop.lower, index))),
            ],
            ports: knots.clone(),
            flattest: vec![[0.0; 2]; layers.nodes],
            knots,
        };
        wiring.shape();
        wiring
    }

    /// Makes the strands for the gaps as they are now.
    pub fn shape(&mut self) {
        let mut row = Row::default();
        let mut twins = self.spread_ports(&mut row);
        let points = self.layers.vertices() - self.layers.nodes;
        if let Some(passes) = 40_000_usize.checked_div(points) {
            let extents = across::extents(self.canvas, self.layers);
            for _ in 0..passes.clamp(1, 40) {
                self.ease_lanes(&mut row, &extents);
            }
            twins = self.spread_ports(&mut row);
        }
        self.strands = (0..self.knots.len()).map(|hop| self.strand(hop)).collect();
        for [left, right] in twins {
            let [top, bottom] = self.knots[left];
            let bow = BOW * (1.0 + (bottom - top).abs() / self.gap(left) / 2.0).min(2.0);
            self.strands[left].bow(-bow);
            self.strands[right].bow(bow);
        }
    }

    fn vertex(&self, hop: usize, end: usize) -> usize {
        let hop = self.layers.hops[hop];
        if end == TOP { hop.upper } else { hop.lower }
    }

    pub fn gap(&self, hop: usize) -> f64 {
        self.gaps[self.layers.ranks[self.vertex(hop, TOP)]]
    }

    pub fn is_head(&self, hop: usize, end: usize) -> bool {
        self.canvas.links[self.layers.hops[hop].link].to == self.vertex(hop, end)
    }

    /// How far a node's side lies inside its band.
    fn inset(&self, vertex: usize) -> f64 {
        let band = self.bands[self.layers.ranks[vertex]];
        self.canvas.sizes.get(vertex).map_or(0.0, |size| (band - size.height) / 2.0)
    }

    /// Where the edge of `hop` goes on to from `end`, a port or the far border of the band, as its x
    /// and its distance along the flow.
    pub fn beyond(&self, hop: usize, end: usize) -> (f64, f64) {
        let vertex = self.vertex(hop, end);
        if self.layers.is_node(vertex) {
            (self.ports[hop][end], self.inset(vertex))
        } else {
            (self.knots[self.ending[1 - end][vertex][0]][1 - end], self.bands[self.layers.ranks[vertex]])
        }
    }

    /// Sets the ports and the knots next to them. Returns the pairs of hops that join the same nodes.
    fn spread_ports(&mut self, row: &mut Row) -> Vec<[usize; 2]> {
        let (mut hops, mut placed, mut twins) = (Vec::new(), Vec::new(), Vec::new());
        for end in [TOP, BOTTOM] {
            for (node, size) in self.canvas.sizes.iter().enumerate() {
                let x = self.xs[node];
                let far = |hop: usize| self.vertex(hop, 1 - end);
                hops.clear();
                hops.extend_from_slice(&self.ending[end][node]);
                hops.sort_by(|&a, &b| self.xs[far(a)].total_cmp(&self.xs[far(b)]));
                twins.extend(hops.array_windows().filter(|&&[a, b]| end == TOP && far(a) == far(b)));
                // Each edge aims at a spot just inside the node.
                let depth = (size.height.min(size.width) / 2.0).min(12.0);
                let ends = hops.iter().map(|&hop| EdgeEnd {
                    wish: (self.knots[hop][1 - end] - x) * depth / (depth + self.inset(node) + self.gap(hop)),
                    is_head: self.is_head(hop, end),
                });
                placed.clear();
                ports::spread(row, size.width, ends, |_, offset| placed.push(x + offset));
                hops.iter().zip(&placed).for_each(|(&hop, &port)| self.ports[hop][end] = port);
                // An end near a corner may sink onto a round outline, and must still clear the next
                // node. The limit is the same for the whole side, or inner edges would overtake outer ones.
                let outermost = placed.iter().map(|port| (port - x).abs()).fold(0.0, f64::max);
                self.flattest[node][end] = ((size.width / 2.0 - outermost) / 3.0).max(1.0);
            }
        }
        for end in [TOP, BOTTOM] {
            (0..self.layers.nodes).for_each(|node| self.fan_out(node, end));
        }
        twins
    }

    /// Leads edges from a node to the border of its band, as straight as the nodes beside it allow.
    fn fan_out(&mut self, node: usize, end: usize) {
        let (x, inset) = (self.xs[node], self.inset(node));
        let reach = self.canvas.sizes[node].width / 2.0 + NODE_GAP / 4.0;
        let mut share: f64 = 1.0;
        for &hop in &self.ending[end][node] {
            let other = self.vertex(hop, 1 - end);
            let far = if self.layers.is_node(other) { &self.ports } else { &self.knots }[hop][1 - end];
            let port = self.ports[hop][end];
            let run = (far - port) * inset / (inset + self.gap(hop) + self.inset(other));
            share = share.min((reach - (port - x) * run.signum()) / run.abs());
            self.knots[hop][end] = port + run;
        }
        // All give way alike, or they would cross.
        for &hop in &self.ending[end][node] {
            let port = self.ports[hop][end];
            self.knots[hop][end] = port + share * (self.knots[hop][end] - port);
        }
    }

    /// Lets long edges slant through the bands, as far as the nodes beside them allow.
    fn ease_lanes(&mut self, row: &mut Row, extents: &[(f64, f64)]) {
        let (layers, xs) = (self.layers, self.xs);
        let (left, right) = across::span(xs, extents);
        for vertices in &layers.rows {
            let mut start: usize = 0;
            for lanes in vertices.split(|&vertex| layers.is_node(vertex)) {
                let before = start.checked_sub(1).map(|index| vertices[index]);
                let after = vertices.get(start + lanes.len());
                start += lanes.len() + 1;
                let low = before.map_or(left, |node| xs[node] + extents[node].1 + CLEARANCE);
                let high = after.map_or(right, |&node| xs[node] - extents[node].0 - CLEARANCE);
                for end in [BOTTOM, TOP] {
                    for &point in lanes {
                        row.push(self.least_bent(self.ending[end][point][0], end), 1.0, LANE_GAP);
                    }
                    row.settle(low, high, |index, x| self.knots[self.ending[end][lanes[index]][0]][end] = x);
                }
            }
        }
    }

    /// The x for a knot on a long edge at which the edge bends least, there and at the knots beside it.
    fn least_bent(&self, hop: usize, end: usize) -> f64 {
        let next = self.ending[1 - end][self.vertex(hop, end)][0];
        let (before, gap) = (self.knots[hop][1 - end], self.gap(hop));
        let (after, band) = self.beyond(hop, end);
        // Each bend vanishes at one x, and grows at some rate as the knot moves away from that.
        let mut bends = [
            (before + (after - before) * gap / (gap + band), TENSION / gap + TENSION / band),
            (after + (after - self.knots[next][end]) * band / self.gap(next), 1.0 / band),
            (0.0, 0.0),
        ];
        if !self.layers.is_node(self.vertex(hop, 1 - end)) {
            let (x, length) = self.beyond(hop, 1 - end);
            bends[2] = (before + (before - x) * gap / length, 1.0 / gap);
        }
        let moment: f64 = bends.iter().map(|(x, rate)| x * rate * rate).sum();
        moment / bends.iter().map(|(_, rate)| rate * rate).sum::<f64>()
    }

    fn strand(&self, hop: usize) -> Strand {
        let [top, bottom] = self.knots[hop];
        let own = (bottom - top) / self.gap(hop);
        let slopes = [TOP, BOTTOM].map(|end| {
            let (x, length) = self.beyond(hop, end);
            let next = if end == TOP { top - x } else { x - bottom } / length;
            // The harmonic mean is flat enough for both pieces to stay monotone.
            let slope = match length {
                ..1.0 => own,
                _ if own * next > 0.0 => 2.0 * own * next / (own + next),
                _ => 0.0,
            };
            let flattest = self.flattest.get(self.vertex(hop, end)).map_or(f64::INFINITY, |sides| sides[end]);
            let limit = if self.is_head(hop, end) { flattest.min(ARRIVAL_SLOPE) } else { flattest };
            slope.clamp(-limit, limit)
        });
        Strand::with_slopes(top, bottom, slopes, self.gap(hop))
    }
}
