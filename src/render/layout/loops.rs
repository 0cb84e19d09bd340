//! Draws self-loops.
//!
//! Needs: the room that `room` asks for, kept free to the right of each node.
//! Ensures: a loop and its label stay in that room.

use super::canvas::Canvas;
use super::sketch::Route;
use crate::base::geometry::{Curve, Point, Segment, Size};

/// How far a loop swings out: enough for an arrowhead and a bend.
const SWING: f64 = 20.0;

fn width(label: Option<Size>) -> f64 {
    label.map_or(SWING, |label| SWING.max(SWING * 0.6 + label.width))
}

/// The room that each node's loops take beside it.
pub fn room(canvas: &Canvas) -> Vec<Size> {
    let mut room = vec![Size::default(); canvas.sizes.len()];
    for link in canvas.links.iter().filter(|link| link.from == link.to) {
        let room = &mut room[link.from];
        let height = link.label.map_or(0.0, |label| label.height);
        *room = Size::new(room.width + width(link.label), room.height.max(height));
    }
    room
}

/// Fills in the routes of all self-loops.
pub fn draw(canvas: &Canvas, centres: &[Point], routes: &mut [Route]) {
    let mut taken = vec![0.0; centres.len()];
    for (link, route) in canvas.links.iter().zip(routes).filter(|(link, _)| link.from == link.to) {
        let size = canvas.sizes[link.from];
        let side = centres[link.from] + Point::new(size.width / 2.0, 0.0);
        taken[link.from] += width(link.label);
        let reach = taken[link.from] - link.label.map_or(0.0, |label| label.width / 2.0);
        let bulge = (size.height / 2.0).min(10.0);
        let at = |out: f64, along: f64| side + Point::new(out * reach, along * bulge);
        let segments = vec![
            Segment::Cubic(at(0.5, -1.0), at(1.0, -1.0), at(1.0, 0.0)),
            Segment::Cubic(at(1.0, 1.0), at(0.5, 1.0), at(0.0, 0.5)),
        ];
        *route = Route {
            curve: Curve { start: at(0.0, -0.5), segments },
            label: link.label.map(|_| at(1.0, 0.0)),
        };
    }
}
