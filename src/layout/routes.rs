//! Spaces the ranks and draws the edges between them.
//!
//! Needs: ordered layers and an x for each vertex.
//! Ensures: no edge touches a foreign node. Each rank is a band as high as its highest node, and the
//! gaps between bands hold only edges and labels. An edge crosses a band within a lane that is free
//! of nodes, and is one smooth curve (a monotone spline: Fritsch and Carlson, 1980).

use super::across::{self, CLEARANCE, LANE_GAP};
use super::frame::{Draft, Frame};
use super::isotonic::Row;
use super::layers::{Layers, Lists};
use super::ports::{self, End};
use super::strand::Strand;
use super::{NODE_GAP, Route, labels, loops};
use crate::geometry::{Curve, Point};

/// The least room between two ranks.
const RANK_GAP: f64 = 30.0;
/// The flattest that an edge may meet a node, as x over y, with its arrowhead still clear of it.
const ARRIVAL_SLOPE: f64 = 1.5;

/// Above 1, long edges are drawn a little tauter than a free spline, which would swing wide.
const TENSION: f64 = 1.1;

const TOP: usize = 0;
const BOTTOM: usize = 1;

pub fn draw(frame: &Frame, layers: &Layers, xs: &[f64]) -> Draft {
    let mut router = Router::new(frame, layers, xs);
    router.space_ranks();
    router.shape();
    let mut fractions = Vec::new();
    if frame.largest_label().is_some() {
        // Labels may widen the gaps, and edges are best shaped for the gaps that they end up in.
        router.place_labels();
        router.shape();
        fractions = router.place_labels();
    }
    router.draft(&fractions)
}

/// The height of the drawing if no gap needs more than the least.
pub fn least_height(frame: &Frame, layers: &Layers) -> f64 {
    bands(frame, layers).iter().map(|band| band + RANK_GAP).sum::<f64>() - RANK_GAP
}

fn bands(frame: &Frame, layers: &Layers) -> Vec<f64> {
    let mut bands = vec![0.0_f64; layers.rows.len()];
    for ((size, room), &rank) in frame.sizes.iter().zip(loops::room(frame)).zip(&layers.ranks) {
        bands[rank] = bands[rank].max(size.height).max(room.height);
    }
    bands
}

struct Router<'a> {
    frame: &'a Frame,
    layers: &'a Layers,
    xs: &'a [f64],
    extents: Vec<(f64, f64)>,
    /// The height of each rank, and of the gap below it.
    bands: Vec<f64>,
    gaps: Vec<f64>,
    /// The hops in each gap.
    crossing: Lists,
    /// The hops whose top, and whose bottom, is at each vertex.
    ending: [Lists; 2],
    /// For each hop, the x of its top and bottom on the borders of the gap.
    knots: Vec<[f64; 2]>,
    /// For each hop, the x of its top and bottom on the sides of nodes.
    ports: Vec<[f64; 2]>,
    strands: Vec<Strand>,
    doubtful_labels: f64,
}

impl<'a> Router<'a> {
    fn new(frame: &'a Frame, layers: &'a Layers, xs: &'a [f64]) -> Self {
        let bands = bands(frame, layers);
        let hops = layers.hops.iter().enumerate();
        let knots: Vec<_> = layers.hops.iter().map(|hop| [xs[hop.upper], xs[hop.lower]]).collect();
        Self {
            frame,
            layers,
            xs,
            extents: across::extents(frame, layers),
            gaps: vec![RANK_GAP; bands.len() - 1],
            crossing: Lists::new(
                bands.len(),
                hops.clone().map(|(index, hop)| (layers.ranks[hop.upper], index)),
            ),
            ending: [
                Lists::new(xs.len(), hops.clone().map(|(index, hop)| (hop.upper, index))),
                Lists::new(xs.len(), hops.map(|(index, hop)| (hop.lower, index))),
            ],
            bands,
            ports: knots.clone(),
            knots,
            strands: Vec::new(),
            doubtful_labels: 0.0,
        }
    }

    fn vertex(&self, hop: usize, end: usize) -> usize {
        let hop = self.layers.hops[hop];
        if end == TOP { hop.upper } else { hop.lower }
    }

    fn gap(&self, hop: usize) -> f64 {
        self.gaps[self.layers.ranks[self.vertex(hop, TOP)]]
    }

    fn is_head(&self, hop: usize, end: usize) -> bool {
        self.frame.links[self.layers.hops[hop].link].to == self.vertex(hop, end)
    }

    /// How far a node's side lies inside its band.
    fn inset(&self, vertex: usize) -> f64 {
        let band = self.bands[self.layers.ranks[vertex]];
        self.frame.sizes.get(vertex).map_or(0.0, |size| (band - size.height) / 2.0)
    }

    /// Gives each gap the height that its edges need to be told apart, and more if the page has it.
    fn space_ranks(&mut self) {
        let mut wishes = Vec::new();
        for (rank, gap) in self.gaps.iter_mut().enumerate() {
            let runs =
                self.crossing[rank].iter().map(|&hop| (self.knots[hop][TOP] - self.knots[hop][BOTTOM]).abs());
            let (longest, total) =
                runs.fold((0.0_f64, 0.0), |(longest, total), run| (longest.max(run), total + run));
            *gap = RANK_GAP.max(longest / 8.0).max(total.sqrt());
            wishes.push((longest / 2.0).max(2.0 * total.sqrt()).max(RANK_GAP + 10.0) - *gap);
        }
        let sides = self.xs.iter().zip(&self.extents).map(|(x, (left, right))| (x - left, x + right));
        let (left, right) = sides.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let free = (right - left) * self.frame.room.height / self.frame.room.width;
        let spare = free - self.bands.iter().chain(&self.gaps).sum::<f64>();
        let share = if spare > 0.0 { (spare / wishes.iter().sum::<f64>()).min(1.0) } else { 0.0 };
        self.gaps.iter_mut().zip(wishes).for_each(|(gap, wish)| *gap += share * wish);
    }

    fn shape(&mut self) {
        let mut row = Row::default();
        self.spread_ports(&mut row);
        let points = self.layers.vertices() - self.layers.nodes;
        if let Some(passes) = 40_000_usize.checked_div(points) {
            for _ in 0..passes.clamp(2, 40) {
                self.ease_lanes(&mut row);
            }
            self.spread_ports(&mut row);
        }
        self.strands = (0..self.knots.len()).map(|hop| self.strand(hop)).collect();
    }

    fn spread_ports(&mut self, row: &mut Row) {
        let mut hops = Vec::new();
        let mut placed = Vec::new();
        for end in [TOP, BOTTOM] {
            for (node, size) in self.frame.sizes.iter().enumerate() {
                let x = self.xs[node];
                hops.clear();
                hops.extend_from_slice(&self.ending[end][node]);
                let far = |hop: usize| self.xs[self.vertex(hop, 1 - end)];
                hops.sort_by(|&a, &b| far(a).total_cmp(&far(b)));
                // Each edge aims at a spot just inside the node.
                let depth = (size.height.min(size.width) / 2.0).min(12.0);
                let ends = hops.iter().map(|&hop| End {
                    wish: (self.knots[hop][1 - end] - x) * depth / (depth + self.inset(node) + self.gap(hop)),
                    is_head: self.is_head(hop, end),
                });
                placed.clear();
                ports::spread(row, size.width, ends, |_, offset| placed.push(x + offset));
                hops.iter().zip(&placed).for_each(|(&hop, &port)| self.ports[hop][end] = port);
            }
        }
        for end in [TOP, BOTTOM] {
            for (node, size) in self.frame.sizes.iter().enumerate() {
                // A node lower than its band is left as straight as its neighbours allow.
                let (x, inset) = (self.xs[node], self.inset(node));
                let reach = size.width / 2.0 + NODE_GAP / 4.0;
                let run = |hop: usize| {
                    let other = self.vertex(hop, 1 - end);
                    let far =
                        if self.layers.is_node(other) { &self.ports } else { &self.knots }[hop][1 - end];
                    (far - self.ports[hop][end]) * inset / (inset + self.gap(hop) + self.inset(other))
                };
                let mut share: f64 = 1.0;
                for &hop in &self.ending[end][node] {
                    let free = reach - (self.ports[hop][end] - x) * run(hop).signum();
                    share = share.min(free / run(hop).abs());
                }
                placed.clear();
                placed.extend(
                    self.ending[end][node].iter().map(|&hop| self.ports[hop][end] + share * run(hop)),
                );
                self.ending[end][node]
                    .iter()
                    .zip(&placed)
                    .for_each(|(&hop, &knot)| self.knots[hop][end] = knot);
            }
        }
    }

    /// Lets long edges slant through the bands, as far as the nodes beside them allow.
    fn ease_lanes(&mut self, row: &mut Row) {
        let layers = self.layers;
        for vertices in &layers.rows {
            let mut start: usize = 0;
            for run in vertices.split(|&vertex| layers.is_node(vertex)) {
                let before = start.checked_sub(1).map(|index| vertices[index]);
                let after = vertices.get(start + run.len());
                start += run.len() + 1;
                let low =
                    before.map_or(f64::MIN / 4.0, |node| self.xs[node] + self.extents[node].1 + CLEARANCE);
                let high =
                    after.map_or(f64::MAX / 4.0, |&node| self.xs[node] - self.extents[node].0 - CLEARANCE);
                for end in [BOTTOM, TOP] {
                    for &point in run {
                        row.push(self.least_bent(self.ending[end][point][0], end), 1.0, LANE_GAP);
                    }
                    row.settle(low, high, |index, x| self.knots[self.ending[end][run[index]][0]][end] = x);
                }
            }
        }
    }

    /// The x for a knot on a long edge at which the edge bends least, there and at the knots beside it.
    fn least_bent(&self, hop: usize, end: usize) -> f64 {
        let next = self.ending[1 - end][self.vertex(hop, end)][0];
        let (before, a) = (self.knots[hop][1 - end], self.gap(hop));
        let (after, b) = self.beyond(hop, end);
        // Each bend is zero at one x, and grows at some rate as the knot moves away from that.
        let mut bends = [
            (before + (after - before) * a / (a + b), (1.0 / a + 1.0 / b) * TENSION),
            (0.0, 0.0),
            (0.0, 0.0),
        ];
        if !self.layers.is_node(self.vertex(hop, 1 - end)) {
            let (x, length) = self.beyond(hop, 1 - end);
            bends[1] = (before + (before - x) * a / length, 1.0 / a);
        }
        bends[2] = (after + (after - self.knots[next][end]) * b / self.gap(next), 1.0 / b);
        let (moment, weight) =
            bends.iter().fold((0.0, 0.0), |sum, (x, rate)| (sum.0 + x * rate * rate, sum.1 + rate * rate));
        moment / weight
    }

    /// The x at which the edge of `hop` is on the far side of the band at `end`, and how far that is.
    fn beyond(&self, hop: usize, end: usize) -> (f64, f64) {
        let vertex = self.vertex(hop, end);
        if self.layers.is_node(vertex) {
            (self.ports[hop][end], self.inset(vertex))
        } else {
            (self.knots[self.ending[1 - end][vertex][0]][1 - end], self.bands[self.layers.ranks[vertex]])
        }
    }

    fn strand(&self, hop: usize) -> Strand {
        let [top, bottom] = self.knots[hop];
        let own = (bottom - top) / self.gap(hop);
        let slopes = [TOP, BOTTOM].map(|end| {
            let (x, length) = self.beyond(hop, end);
            if length < 1.0 {
                let limit = if self.is_head(hop, end) { ARRIVAL_SLOPE } else { f64::MAX };
                return own.clamp(-limit, limit);
            }
            let next = if end == TOP { top - x } else { x - bottom } / length;
            // The harmonic mean is flat enough for both pieces to stay monotone.
            if own * next > 0.0 { 2.0 * own * next / (own + next) } else { 0.0 }
        });
        Strand::with_slopes(top, bottom, slopes, self.gap(hop))
    }

    /// For each link with a label, the hop that bears it and how far down that it is.
    fn place_labels(&mut self) -> Vec<Option<(usize, f64)>> {
        self.doubtful_labels = 0.0;
        let mut places = vec![None; self.frame.links.len()];
        for (rank, gap) in self.gaps.iter_mut().enumerate() {
            let hops = &self.crossing[rank];
            let strands: Vec<_> = hops.iter().map(|&hop| self.strands[hop]).collect();
            let borne = hops.iter().enumerate().filter_map(|(index, &hop)| {
                let link = self.layers.hops[hop].link;
                let size = self.frame.links[link].label?;
                (hop == self.layers.middle(&self.layers.chains[link])).then_some((index, size))
            });
            let borne: Vec<_> = borne.collect();
            let staggered = labels::stagger(&strands, &borne, *gap);
            *gap = staggered.height;
            self.doubtful_labels += staggered.doubtful;
            for (&(index, _), fraction) in borne.iter().zip(staggered.fractions) {
                places[self.layers.hops[hops[index]].link] = Some((hops[index], fraction));
            }
        }
        places
    }

    fn draft(&self, labels: &[Option<(usize, f64)>]) -> Draft {
        let Self { frame, layers, .. } = *self;
        let mut levels = vec![0.0];
        for (rank, gap) in self.gaps.iter().enumerate() {
            levels.push(levels[rank] + (self.bands[rank] + self.bands[rank + 1]) / 2.0 + gap);
        }
        let gap_top = |hop: usize| {
            let rank = layers.ranks[self.vertex(hop, TOP)];
            levels[rank] + self.bands[rank] / 2.0
        };
        let centres: Vec<_> =
            (0..layers.nodes).map(|node| Point::new(self.xs[node], levels[layers.ranks[node]])).collect();
        let route = |link: usize| {
            let label = labels.get(link).copied().flatten();
            let label =
                label.map(|(hop, t)| Point::new(self.strands[hop].at(t), gap_top(hop) + t * self.gap(hop)));
            let chain = &layers.chains[link];
            let curve =
                if chain.is_empty() { Curve::default() } else { self.curve(link, gap_top(chain.start)) };
            Route { curve, label }
        };
        let mut routes: Vec<_> = (0..frame.links.len()).map(route).collect();
        loops::draw(frame, &centres, &mut routes);
        let mut draft = Draft::new(frame, centres, routes);
        draft.doubt = self.doubtful_labels / frame.links.len().max(1) as f64;
        if frame.links.iter().all(|link| layers.ranks[link.to] == layers.ranks[link.from] + 1) {
            draft.levels = levels;
        }
        draft
    }

    /// Joins the strands of a link, the first of which begins at the height `y`, across the bands.
    fn curve(&self, link: usize, y: f64) -> Curve {
        let chain = self.layers.chains[link].clone();
        let slope = |hop: usize, end: usize| self.strands[hop].slopes(self.gap(hop))[end];
        let mut pieces = Vec::with_capacity(2 * chain.len() + 1);
        let (port, inset) = self.beyond(chain.start, TOP);
        let (mut knot, mut y) = (self.knots[chain.start][TOP], y - inset);
        if inset > 0.0 {
            pieces.push((
                Strand::with_slopes(port, knot, [(knot - port) / inset, slope(chain.start, TOP)], inset),
                inset,
            ));
        }
        for hop in chain.clone() {
            pieces.push((self.strands[hop], self.gap(hop)));
            let (next, length) = self.beyond(hop, BOTTOM);
            knot = self.knots[hop][BOTTOM];
            if length > 0.0 {
                let last =
                    if chain.contains(&(hop + 1)) { slope(hop + 1, TOP) } else { (next - knot) / length };
                pieces.push((Strand::with_slopes(knot, next, [slope(hop, BOTTOM), last], length), length));
            }
        }
        if self.is_head(chain.start, TOP) {
            y += pieces.iter().map(|piece| piece.1).sum::<f64>();
            pieces = pieces.into_iter().rev().map(|(strand, height)| (strand.reversed(), -height)).collect();
        }
        let start = Point::new(pieces[0].0.0[0], y);
        let segments = pieces.into_iter().map(|(strand, height)| {
            y += height;
            strand.segment(y - height, y)
        });
        Curve { start, segments: segments.collect() }
    }
}
