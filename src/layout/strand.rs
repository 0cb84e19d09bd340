//! The piece of curve that all edges between rows are made of.

use crate::geometry::{Point, Segment};

/// A cubic that descends at an even pace, given by the x of its four control points. It can be
/// stretched to any height, and its x at a given height needs no solving.
#[derive(Clone, Copy, Default)]
pub struct Strand(pub [f64; 4]);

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
    pub fn at(self, t: f64) -> f64 {
        let [top, first, second, bottom] = self.0;
        let s = 1.0 - t;
        s * s * (s * top + 3.0 * t * first) + t * t * (3.0 * s * second + t * bottom)
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// The segment that follows the strand from height `from` to height `to`.
    pub fn segment(self, from: f64, to: f64) -> Segment {
        let point = |index: usize| Point::new(self.0[index], from + (to - from) * index as f64 / 3.0);
        let line = Self::straight(self.0[0], self.0[3]);
        if self.0.iter().zip(line.0).all(|(own, straight)| (own - straight).abs() < 0.05) {
            Segment::Line(point(3))
        } else {
            Segment::Cubic(point(1), point(2), point(3))
        }
    }
}
