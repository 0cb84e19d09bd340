//! The piece of curve that all edges between rows are made of.

use crate::base::geometry::{Curve, Point, Segment};

/// The ends of a strand.
pub const TOP: usize = 0;
pub const BOTTOM: usize = 1;

/// A cubic that descends at an even pace, given by the x of its four control points. It can be
/// stretched to any height, and its x at a given height needs no solving.
#[derive(Clone, Copy)]
pub struct Strand([f64; 4]);

impl Strand {
    pub fn straight(top: f64, bottom: f64) -> Self {
        Self::with_slopes(top, bottom, [bottom - top; 2], 1.0)
    }

    /// Slopes are x over y. They are limited so that the strand never leaves the span between its
    /// ends (Fritsch and Carlson, 1980), which is what keeps edges out of nodes.
    pub fn with_slopes(top: f64, bottom: f64, slopes: [f64; 2], height: f64) -> Self {
        let run = bottom - top;
        let [first, second] = slopes.map(|slope| (slope * height / 3.0).max(run.min(0.0)).min(run.max(0.0)));
        Self([top, top + first, bottom - second, bottom])
    }

    pub fn slopes(self, height: f64) -> [f64; 2] {
        let [top, first, second, bottom] = self.0;
        [first - top, bottom - second].map(|run| 3.0 * run / height)
    }

    /// The x a fraction `t` of the way down.
    #[inline]
    pub fn at(self, t: f64) -> f64 {
        let [top, first, second, bottom] = self.0;
        let s = 1.0 - t;
        s * s * (s * top + 3.0 * t * first) + t * t * (3.0 * s * second + t * bottom)
    }

    /// Pushes the middle sideways.
    pub fn bow(&mut self, by: f64) {
        self.0[1] += by;
        self.0[2] += by;
    }

    /// The segment that follows the strand from height `from` to height `to`.
    fn segment(self, from: f64, to: f64) -> Segment {
        let point = |index: usize| Point::new(self.0[index], from + (to - from) * index as f64 / 3.0);
        let line = Self::straight(self.0[0], self.0[3]);
        if self.0.iter().zip(line.0).all(|(own, straight)| (own - straight).abs() < 0.05) {
            Segment::Line(point(3))
        } else {
            Segment::Cubic(point(1), point(2), point(3))
        }
    }
}

/// One curve from strands and their heights, which follow each other down from the y of `top`.
/// It runs towards `head`, which is `TOP` or `BOTTOM`.
pub fn join(pieces: &mut Vec<(Strand, f64)>, top: f64, head: usize) -> Curve {
    pieces.retain(|&(_, height)| height > 0.0);
    let mut y = top;
    if head == TOP {
        pieces.reverse();
        for (strand, height) in pieces.iter_mut() {
            y += *height;
            *height = -*height;
            strand.0.reverse();
        }
    }
    let start = Point::new(pieces.first().map_or(0.0, |(strand, _)| strand.0[0]), y);
    let mut segments = Vec::with_capacity(pieces.len());
    let mut last_slope = f64::NAN;
    for &(strand, height) in pieces.iter() {
        let (segment, slope) = (strand.segment(y, y + height), strand.slopes(height)[1]);
        // A straight edge is one line, however many borders it passes.
        if let (Some(Segment::Line(_)), Segment::Line(_)) = (segments.last(), segment)
            && (slope - last_slope).abs() < 1e-6
        {
            segments.pop();
        }
        segments.push(segment);
        (y, last_slope) = (y + height, slope);
    }
    Curve { start, segments }
}
