//! The curves of a number line. Each runs from a foot on one node's side, over an apex, to a foot on
//! another's. A foot short of `rim`, the x of the broadest node's side, goes straight out first, or
//! the arc might clip such a node.

use crate::base::geometry::{Curve, Point, Segment};

/// How steeply a pointed arch falls from its apex, against the straight line to its foot.
pub const ROOF_SLOPE: f64 = 0.5;

/// The control points of one half of an arch, measured from its foot, for that half's run and rise.
type Handles = fn(f64, f64) -> [Point; 2];

/// A quarter of an oval. It stands almost upright on its foot, which keeps arrowheads apart.
pub fn oval(run: f64, rise: f64) -> [Point; 2] {
    [Point::new(0.6 * rise, 0.04 * run), Point::new(rise, 0.45 * run)]
}

/// Half an arch that comes to a point. Its neighbours fall away from the apex at once, so a label there
/// covers none of them.
pub fn pointed(run: f64, rise: f64) -> [Point; 2] {
    [Point::new(0.5 * rise, 0.0), Point::new((1.0 - 0.55 * ROOF_SLOPE) * rise, 0.45 * run)]
}

pub fn arch(start: Point, apex: Point, end: Point, rim: f64, shape: Handles) -> Curve {
    Curve { start, segments: rise(start, apex, rim, shape).chain(fall(apex, end, rim, shape)).collect() }
}

pub fn rise(foot: Point, apex: Point, rim: f64, shape: Handles) -> impl Iterator<Item = Segment> {
    let base = Point::new(rim, foot.y);
    let [low, high] = shape(apex.y - foot.y, apex.x - rim).map(|to| base + to);
    stem(foot, base).into_iter().chain([Segment::Cubic(low, high, apex)])
}

pub fn fall(apex: Point, foot: Point, rim: f64, shape: Handles) -> impl Iterator<Item = Segment> {
    let base = Point::new(rim, foot.y);
    let [low, high] = shape(apex.y - foot.y, apex.x - rim).map(|to| base + to);
    [Segment::Cubic(high, low, base)].into_iter().chain(stem(base, foot))
}

fn stem(from: Point, to: Point) -> Option<Segment> {
    (from.distance(to) > 0.01).then_some(Segment::Line(to))
}
