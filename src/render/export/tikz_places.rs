//! TikZ coordinates that are tied to named nodes, so that they follow when a node is moved.

use crate::base::geometry::{Curve, Length, Point, Segment, cubic_head};

/// A named node.
#[derive(PartialEq)]
pub struct Origin {
    pub name: String,
    pub centre: Point,
}

/// What a shape or a text moves with.
#[derive(Clone, Copy)]
pub enum Tie<'a> {
    Page,
    Node(&'a Origin),
    /// It is stretched between two nodes, like a rubber band.
    Edge(&'a Origin, &'a Origin),
}

impl<'a> Tie<'a> {
    pub fn between(from: Option<&'a Origin>, to: Option<&'a Origin>) -> Self {
        match (from, to) {
            (Some(from), Some(to)) if from == to => Self::Node(from),
            (Some(from), Some(to)) => Self::Edge(from, to),
            _ => Self::Page,
        }
    }

    pub fn point(self, at: Point) -> String {
        self.along(at, 0.5)
    }

    /// A point that makes this `share` of the last node's move, and the rest of the first's.
    fn along(self, at: Point, share: f64) -> String {
        let share = (share * 100.0).round() / 100.0;
        let shifted = |from: Point, place: String| {
            format!("([shift={{({},{})}}]{place})", Length(at.x - from.x), Length(at.y - from.y))
        };
        match self {
            Self::Page => format!("({},{})", Length(at.x), Length(at.y)),
            Self::Node(node) => shifted(node.centre, format!("{}.center", node.name)),
            Self::Edge(from, _) if share <= 0.0 => Self::Node(from).point(at),
            Self::Edge(_, to) if share >= 1.0 => Self::Node(to).point(at),
            Self::Edge(from, to) => shifted(
                from.centre.towards(to.centre, share),
                format!("barycentric cs:{}={},{}={}", from.name, Length(1.0 - share), to.name, Length(share)),
            ),
        }
    }

    /// Each segment takes an equal part of the stretching, and a handle moves with its own end.
    pub fn path(self, curve: &Curve) -> String {
        let share = |joint: usize| joint as f64 / curve.segments.len() as f64;
        let mut text = self.along(curve.start, 0.0);
        for (index, &segment) in curve.segments.iter().enumerate() {
            let late = |at: Point| self.along(at, share(index + 1));
            text.push_str(&match segment {
                Segment::Line(end) => format!(" -- {}", late(end)),
                Segment::Cubic(a, b, end) => {
                    format!(" .. controls {} and {} .. {}", self.along(a, share(index)), late(b), late(end))
                }
            });
        }
        text
    }

    /// A point that moves as the nearest point of `curve` does.
    pub fn beside(self, at: Point, curve: Option<&Curve>) -> String {
        const SAMPLES: u32 = 32;
        let Some(curve) = curve else { return self.point(at) };
        let starts = std::iter::once(curve.start).chain(curve.segments.iter().map(|segment| segment.end()));
        let samples = starts.zip(&curve.segments).enumerate().flat_map(|(index, (start, &segment))| {
            (0..=SAMPLES).map(move |step| {
                let t = f64::from(step) / f64::from(SAMPLES);
                let (point, share) = match segment {
                    Segment::Line(end) => (start.towards(end, t), t),
                    // The weights of the second handle and the end, together.
                    Segment::Cubic(a, b, end) => {
                        (cubic_head([start, a, b, end], t)[3], t * t * (3.0 - 2.0 * t))
                    }
                };
                (point.distance(at), (index as f64 + share) / curve.segments.len() as f64)
            })
        });
        self.along(at, samples.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.5, |(_, share)| share))
    }
}
