//! Sets a single path in lines, like the panels of a comic strip.
//!
//! Needs: a path from the root.
//! Ensures: every line reads the same way, in as many lines as make the drawing largest. The edge
//! from the end of one line runs back between the lines to the start of the next.

use super::canvas::{Canvas, Draft};
use super::sketch::Route;
use crate::base::geometry::{Curve, Point, Segment, Size};

/// What shows of an edge beside its label.
const EDGE: f64 = 28.0;
/// The least room between lines, for a bend and an arrowhead on each side of the returning edge.
const CHANNEL: f64 = 40.0;
const BEND: f64 = 8.0;
/// One line is easier to follow, so several have to make the drawing this much larger.
const FOLD_GAIN: f64 = 1.25;

pub fn draw(canvas: &Canvas) -> Draft {
    let count = canvas.sizes.len();
    if count == 0 {
        return Draft::new(canvas, Vec::new(), Vec::new());
    }
    let (cell, label) = (canvas.largest_node(), canvas.largest_label().unwrap_or_default());
    let pitch = Size::new(cell.width + CHANNEL.max(label.width + EDGE), cell.height + label.height + EDGE);
    let scale = |length: usize| {
        let (lines, length) = (count.div_ceil(length) as f64, length as f64);
        let size =
            Size::new((lines - 1.0) * pitch.width + cell.width, (length - 1.0) * pitch.height + cell.height);
        canvas.legibility(size) / if lines > 1.0 { FOLD_GAIN } else { 1.0 }
    };
    let longest = (count.min(2)..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    let length = count.div_ceil(count.div_ceil(longest));

    let mut next = vec![0; count];
    canvas.links.iter().for_each(|link| next[link.from] = link.to);
    let mut steps = vec![0; count];
    let mut node = 0;
    for step in 1..count {
        node = next[node];
        steps[node] = step;
    }
    let centre = |step: &usize| {
        Point::new((step / length) as f64 * pitch.width, (step % length) as f64 * pitch.height)
    };
    let centres: Vec<_> = steps.iter().map(centre).collect();

    let routes = canvas.links.iter().map(|link| {
        let (from, to) = (centres[link.from], centres[link.to]);
        let (from_size, to_size) = (canvas.sizes[link.from], canvas.sizes[link.to]);
        let curve = if steps[link.from] / length == steps[link.to] / length {
            let end = to - Point::new(0.0, to_size.height / 2.0);
            Curve::through(from + Point::new(0.0, from_size.height / 2.0), [end])
        } else {
            let middle = (from.x + to.x) / 2.0;
            let (first, second) = (Point::new(middle, from.y), Point::new(middle, to.y));
            let (across, back) = (Point::new(BEND, 0.0), Point::new(0.0, -BEND));
            let segments = vec![
                Segment::Line(first - across),
                Segment::Cubic(first - across * 0.45, first + back * 0.45, first + back),
                Segment::Line(second - back),
                Segment::Cubic(second - back * 0.45, second + across * 0.45, second + across),
                Segment::Line(to - Point::new(to_size.width / 2.0, 0.0)),
            ];
            Curve { start: from + Point::new(from_size.width / 2.0, 0.0), segments }
        };
        // A little before the middle, as the arrowhead takes up the end.
        Route { curve, label: link.label.map(|_| from.towards(to, 0.5) - Point::new(0.0, 3.0)) }
    });
    let routes = routes.collect();
    Draft::new(canvas, centres, routes)
}
