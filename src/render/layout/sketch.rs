//! What goes into a layout and what comes out.

use crate::base::geometry::{Curve, Point, Size};

/// Boxes and the edges between them. The first box is the root, and reaches all others.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub arrangement: Arrangement,
    pub nodes: Vec<NodeBox>,
    /// A node's edges are listed in the order in which a tree shows its children.
    pub links: Vec<Link>,
    /// Edges that later frames will have in place of others. The gaps between ranks leave room for them.
    pub later_links: Vec<Link>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrangement {
    /// A tidy tree. Every node but the root has exactly one edge into it.
    Tree,
    /// Ranks with few crossings between them, for any graph.
    Layered,
    /// The same, with each rank in the order of the sketch if that costs few crossings.
    InOrder,
    /// A tree in which only the nodes of this path from the root have children. The path is straight.
    Spine(Vec<usize>),
    /// Each node stands for this number, all different. They may be drawn in order along a line.
    Numbered(Vec<i64>),
    /// A single path from the root, set in rows like a comic strip.
    Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NodeBox {
    pub size: Size,
    /// The radius of the corners. It moves edge ends onto the outline and nothing else.
    pub corner: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub label: Option<Size>,
}

/// The way in which play runs across the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Down,
    Right,
}

impl Flow {
    /// The size as it is when play runs downwards, or back again.
    pub fn turn(self, size: Size) -> Size {
        match self {
            Self::Down => size,
            Self::Right => Size::new(size.height, size.width),
        }
    }
}

/// The space in which a drawing should read well.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub size: Size,
    /// It is a part of a real page. Otherwise the drawing is never padded out to a longer shape than
    /// a slide's, as it may be pasted into one without its title.
    pub is_exact: bool,
}

/// What a drawing is made for.
#[derive(Clone, Debug)]
pub struct Goal {
    pub room: Room,
    /// It will not be shown larger than this, so what that leaves of the room is spare.
    pub largest_scale: f64,
    pub rank_gaps: RankGaps,
}

/// How much of the room's spare length goes between the ranks.
#[derive(Clone, Debug, PartialEq)]
pub enum RankGaps {
    Tight,
    /// What makes the edges easy to follow, and no more: paper is saved.
    Roomy,
    Filling,
    /// The distance from the middle of each rank to that of the next, where that is enough.
    Pitches(Vec<f64>),
}

impl Goal {
    /// How well text reads at this scale. Once it is large, larger counts for less.
    pub fn worth(&self, scale: f64) -> f64 {
        const LARGE: f64 = 1.5;
        let scale = scale.min(self.largest_scale);
        if scale > LARGE { (LARGE * scale).sqrt() } else { scale }
    }
}

/// Coordinates for a sketch, in its order. Everything lies between the origin and `size`.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    pub flow: Flow,
    pub centres: Vec<Point>,
    /// As in the sketch, or larger where arrowheads need the room.
    pub sizes: Vec<Size>,
    pub routes: Vec<Route>,
    /// Where each rank's middle lies along the flow, if every edge advances exactly one rank.
    pub levels: Vec<f64>,
    /// The share of the edges whose label or arrowhead could be taken for another's.
    pub doubt: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// From the outline of one node to the outline of the other.
    pub curve: Curve,
    /// The centre of the label.
    pub label: Option<Point>,
}
