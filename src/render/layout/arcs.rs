//! The curves of a number line. Each runs from a foot on one node's side, over an apex, to a foot on
//! another's. A foot short of `rim`, the x of the broadest node's side, goes straight out first, or
//! the arc might clip such a node.

use crate::base::geometry::{Curve, Point, Segment};

/// How steeply a pointed arch falls from its apex, against the straight line to its foot.
pub const ROOF_SLOPE: f64 = 0.5;

/// Two quarters of an oval. They stand almost upright on their feet, which keeps arrowheads apart.
pub fn round(start: Point, apex: Point, end: Point, rim: f64) -> Curve {
    with_handles(start, apex, end, rim, |run, rise| {
        [Point::new(0.6 * rise, 0.04 * run), Point::new(rise, 0.45 * run)]
    })
}

/// An arch on upright legs that reach to `eaves`. Its neighbours fall away from the apex at once, so a
/// label there covers none of them.
pub fn pointed(start: Point, apex: Point, end: Point, eaves: f64) -> Curve {
    with_handles(start, apex, end, eaves, |run, rise| {
        [Point::new(0.5 * rise, 0.0), Point::new((1.0 - 0.55 * ROOF_SLOPE) * rise, 0.45 * run)]
    })
}

/// `handles` gives the control points of one half, measured from its foot.
fn with_handles(
    start: Point,
    apex: Point,
    end: Point,
    rim: f64,
    handles: impl Fn(f64, f64) -> [Point; 2],
) -> Curve {
    let half = |foot: Point| handles(apex.y - foot.y, apex.x - rim).map(|to| Point::new(rim, foot.y) + to);
    let ([rise, before], [fall, after]) = (half(start), half(end));
    let stem = |foot: Point, to: Point| ((foot.x - rim).abs() > 0.01).then_some(Segment::Line(to));
    let halves = [Segment::Cubic(rise, before, apex), Segment::Cubic(after, fall, Point::new(rim, end.y))];
    let segments = stem(start, Point::new(rim, start.y)).into_iter().chain(halves).chain(stem(end, end));
    Curve { start, segments: segments.collect() }
}
