//! Folds a number line back and forth, as a ribbon.
//!
//! Needs: a drawing that runs straight down x = 0 with its first node at y = 0, and no move longer than a stretch.
//! Ensures: each move over a fold has a lane of its own round the turn, and no two cross in it.

use super::arcs;
use super::sketch::Route;
use crate::base::geometry::{Curve, Point, Segment};

/// A turn's length for its radius. Half a circle would take too much of the page.
pub const BULGE: f64 = 0.6;
/// Lanes keep this far from the nodes.
const CLEARANCE: f64 = 6.0;
/// How far an edge may run to reach its lane, for the lane's height.
const SHOULDER: f64 = 1.8;
/// The length of a handle in a quarter of an oval, for its radius.
const HANDLE: f64 = 0.55;

pub struct Ribbon {
    /// The number of nodes in a stretch, and the distance between two of them.
    pub length: usize,
    pub pitch: f64,
    /// From the line to the side of the broadest node, and from there to the highest arcs on both sides.
    pub rim: f64,
    pub reach: [f64; 2],
    /// Between the arcs of one stretch and those of the next.
    pub channel: f64,
}

impl Ribbon {
    pub fn fold(&self, centres: &mut [Point], routes: &mut [Route]) {
        centres.iter_mut().for_each(|centre| *centre = self.place(self.stretch(*centre), *centre));
        let mut turning = Vec::new();
        for Route { curve, .. } in routes {
            let (first, last) = (self.stretch(curve.start), self.stretch(curve.end()));
            if first == last {
                curve.transform(|point| self.place(first, point));
            } else {
                let side = curve.start.x.total_cmp(&0.0) as i8;
                turning.push(((first.min(last), side), curve));
            }
        }
        // The edge that reaches furthest back goes highest, so an edge passes over those that it spans.
        let top = |curve: &Curve| curve.start.y.min(curve.end().y);
        turning.sort_by(|(a, one), (b, other)| a.cmp(b).then(top(one).total_cmp(&top(other))));
        for lanes in turning.chunk_by_mut(|a, b| a.0 == b.0) {
            let count = lanes.len() as f64;
            for (lane, ((fold, side), curve)) in lanes.iter_mut().enumerate() {
                let reach = self.reach[usize::from(*side > 0)];
                let height = reach - (reach - CLEARANCE) * lane as f64 / count;
                **curve = self.round_turn([curve.start, curve.end()], *fold, f64::from(*side), height);
            }
        }
    }

    fn stretch(&self, point: Point) -> usize {
        (point.y / self.pitch).round() as usize / self.length
    }

    /// Every second stretch runs back, with its sides exchanged.
    fn place(&self, stretch: usize, point: Point) -> Point {
        let [left, right] = self.reach.map(|reach| 2.0 * (self.rim + reach) + self.channel);
        let x = (stretch / 2) as f64 * (left + right);
        let y = point.y - (stretch * self.length) as f64 * self.pitch;
        if stretch.is_multiple_of(2) {
            Point::new(x + point.x, y)
        } else {
            Point::new(x + right - point.x, (self.length - 1) as f64 * self.pitch - y)
        }
    }

    /// `side` is 0 for the straight arrow between neighbours.
    fn round_turn(&self, [start, end]: [Point; 2], fold: usize, side: f64, height: f64) -> Curve {
        let rim = side * self.rim;
        let corner = Point::new(rim + side * height, (((fold + 1) * self.length) as f64 - 0.5) * self.pitch);
        let shoulder = |foot: Point| {
            let run = (0.9 * (corner.y - foot.y)).clamp(-SHOULDER * height, SHOULDER * height);
            Point::new(corner.x, foot.y + run)
        };
        let (mut before, mut after) = (Curve::through(start, [corner]), Curve::through(corner, [end]));
        if side != 0.0 {
            before.segments.splice(..0, arcs::rise(start, shoulder(start), rim, arcs::oval));
            after = Curve::through(corner, [shoulder(end)]);
            after.segments.extend(arcs::fall(shoulder(end), end, rim, arcs::oval));
        }
        before.transform(|point| self.place(self.stretch(start), point));
        after.transform(|point| self.place(self.stretch(end), point));

        let (from, to) = (before.end(), after.start);
        let across = Point::new((to.x - from.x) / 2.0, 0.0);
        let out = Point::new(0.0, across.x.abs() * if fold.is_multiple_of(2) { BULGE } else { -BULGE });
        let apex = from + across + out;
        before.segments.push(Segment::Cubic(from + out * HANDLE, apex - across * HANDLE, apex));
        before.segments.push(Segment::Cubic(apex + across * HANDLE, to + out * HANDLE, to));
        before.segments.extend(after.segments);
        before
    }
}
