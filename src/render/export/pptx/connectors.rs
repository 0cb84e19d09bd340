//! Which edges become straight connectors, and where they are glued.

use std::f64::consts::FRAC_1_SQRT_2;

use super::nodes::NodeShapes;
use super::outlines::Sites;
use super::shapes::Glue;
use crate::base::geometry::{Curve, Point, Rect, Size};

/// How far a curve may swing out of the box between its ends, and still be drawn straight.
const SWING: f64 = 2.0;

/// The ends of a connector that can stand for this curve, unless it is an arc or would run through an obstacle.
pub fn ends(
    curve: &Curve,
    [from, to]: [&NodeShapes<'_>; 2],
    obstacles: impl Iterator<Item = Rect>,
) -> Option<[Glue; 2]> {
    let points = curve.flattened();
    let &[first, second, ..] = &points[..] else { return None };
    let (last, before) = (points[points.len() - 1], points[points.len() - 2]);
    let dot = |point: Point| Rect::new(point, Size::default());
    let between = dot(first).with(dot(last)).grown(SWING);
    if !points.iter().all(|&point| between.overlaps(dot(point))) {
        return None;
    }
    let ends = [glue(from, first, second - first), glue(to, last, before - last)];
    let mut obstacles =
        obstacles.map(|bounds| bounds.grown(-0.08 * bounds.size.height.min(bounds.size.width)));
    (points.len() == 2 || !obstacles.any(|bounds| bounds.is_crossed(ends[0].at, ends[1].at))).then_some(ends)
}

/// The site on the side of the node where a curve leaves it at `at`, going `outwards`.
fn glue(node: &NodeShapes<'_>, at: Point, outwards: Point) -> Glue {
    const D: f64 = FRAC_1_SQRT_2;
    // In the order of PowerPoint's numbers, from the middle, in halves of the width and the height.
    let sites: &[(f64, f64)] = match node.geometry.form {
        Sites::Box => &[(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)],
        Sites::Triangle => &[(0.0, -1.0), (-0.5, 0.0), (0.0, 1.0), (0.5, 0.0)],
        Sites::Ellipse => {
            &[(0.0, -1.0), (-D, -D), (-1.0, 0.0), (-D, D), (0.0, 1.0), (D, D), (1.0, 0.0), (D, -D)]
        }
    };
    let Rect { centre, size } = node.geometry.bounds;
    let (half_width, half_height) = (size.width.max(0.1) / 2.0, size.height.max(0.1) / 2.0);
    let towards = Point::new((at.x - centre.x) / half_width, (at.y - centre.y) / half_height)
        + outwards * (0.15 / outwards.length().max(0.01));
    let agreement = |&(x, y): &(f64, f64)| (x * towards.x + y * towards.y) / Point::new(x, y).length();
    let best = sites.iter().enumerate().max_by(|a, b| agreement(a.1).total_cmp(&agreement(b.1)));
    let (site, (x, y)) = best.unwrap_or((0, &sites[0]));
    Glue { shape: node.id, site, at: centre + Point::new(x * half_width, y * half_height) }
}

/// How far a label or a cross at `at` must go, to stand by the connector as it stood by the curve.
pub fn shift(curve: &Curve, [from, to]: [Glue; 2], at: Point) -> Point {
    let share = |a: Point, b: Point, point: Point| {
        let (along, offset) = (b - a, point - a);
        ((along.x * offset.x + along.y * offset.y) / along.length().powi(2).max(0.01)).clamp(0.0, 1.0)
    };
    let points = curve.flattened();
    let feet = points.windows(2).map(|pair| pair[0].towards(pair[1], share(pair[0], pair[1], at)));
    let foot = feet.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap_or(at);
    from.at.towards(to.at, share(curve.start, curve.end(), foot)) - foot
}
