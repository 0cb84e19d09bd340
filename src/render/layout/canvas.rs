//! The way into and out of the one canvas in which all phases work: x across the flow, y along it.
//!
//! Needs: routes that end on the sides of their nodes' boxes.
//! Ensures: the drawing starts at the origin and routes end on the rounded outlines. Corners are
//! withheld from every other phase, as a node's shape may be the answer to an exercise.

use super::sketch::{Flow, Goal, Layout, Link, NodeBox, RankGaps, Route, Sketch};
use crate::base::geometry::{Point, Rect, Segment, Size};

/// The least distance between two nodes of a rank.
pub const NODE_GAP: f64 = 8.0;
const LONGEST_SHAPE: f64 = 16.0 / 9.0;

/// A sketch as it looks when turned so that play runs downwards.
#[derive(Clone)]
pub struct Canvas {
    pub flow: Flow,
    pub goal: Goal,
    pub room: Size,
    pub sizes: Vec<Size>,
    pub links: Vec<Link>,
    pub later_links: Vec<Link>,
}

impl Canvas {
    pub fn new(sketch: &Sketch, flow: Flow, goal: &Goal) -> Self {
        let turn = |size| flow.turn(size);
        Self {
            flow,
            goal: goal.clone(),
            room: turn(goal.room.size.max(Size::new(1.0, 1.0))),
            sizes: sketch.nodes.iter().map(|node| turn(node.size)).collect(),
            later_links: sketch.later_links.clone(),
            links: sketch.links.iter().map(|link| Link { label: link.label.map(turn), ..*link }).collect(),
        }
    }

    /// How wide a drawing of this height may grow at no cost in scale.
    pub fn width_for(&self, height: f64) -> f64 {
        self.free_length(self.room.width, height, self.room.height)
    }

    /// The same for the height of a drawing of this width.
    pub fn height_for(&self, width: f64) -> f64 {
        self.free_length(self.room.height, width, self.room.width)
    }

    fn free_length(&self, room: f64, other: f64, other_room: f64) -> f64 {
        let in_proportion = other * room / other_room;
        if !self.goal.room.is_exact {
            in_proportion.min(other * LONGEST_SHAPE)
        } else if self.goal.rank_gaps == RankGaps::Roomy {
            in_proportion
        } else {
            in_proportion.max(room / self.goal.largest_scale)
        }
    }

    /// How well a drawing of this size reads in the room.
    pub fn legibility(&self, size: Size) -> f64 {
        self.goal.worth(size.scale_into(self.room))
    }

    pub fn largest_node(&self) -> Size {
        self.sizes.iter().copied().fold(Size::default(), Size::max)
    }

    pub fn largest_label(&self) -> Option<Size> {
        self.links.iter().filter_map(|link| link.label).reduce(Size::max)
    }
}

/// A drawing in a canvas, wherever it happens to lie.
pub struct Draft {
    flow: Flow,
    centres: Vec<Point>,
    sizes: Vec<Size>,
    routes: Vec<Route>,
    bounds: Rect,
    scale: f64,
    pub levels: Vec<f64>,
    pub doubt: f64,
}

impl Draft {
    pub fn new(canvas: &Canvas, centres: Vec<Point>, routes: Vec<Route>) -> Self {
        let mut least = centres.first().copied().unwrap_or_default();
        let mut most = least;
        let mut include = |centre: Point, size: Size| {
            let rect = Rect::new(centre, size);
            least = Point::new(least.x.min(rect.left()), least.y.min(rect.top()));
            most = Point::new(most.x.max(rect.right()), most.y.max(rect.bottom()));
        };
        for (&centre, &size) in centres.iter().zip(&canvas.sizes) {
            include(centre, size);
        }
        for (route, link) in routes.iter().zip(&canvas.links) {
            if let (Some(centre), Some(size)) = (route.label, link.label) {
                include(centre, size);
            }
            for &segment in &route.curve.segments {
                if let Segment::Cubic(first, second, _) = segment {
                    include(first, Size::default());
                    include(second, Size::default());
                }
                include(segment.end(), Size::default());
            }
        }
        let bounds = Rect::from_corner(least, Size::new(most.x - least.x, most.y - least.y));
        Self {
            flow: canvas.flow,
            centres,
            sizes: canvas.sizes.clone(),
            routes,
            bounds,
            scale: bounds.size.scale_into(canvas.room),
            levels: Vec::new(),
            doubt: 0.0,
        }
    }

    pub fn size(&self) -> Size {
        self.bounds.size
    }

    /// How well the drawing reads: its scale in the room, marked down for doubt.
    pub fn merit(&self) -> f64 {
        self.scale / (1.0 + self.doubt)
    }

    pub fn finish(self, sketch: &Sketch) -> Layout {
        let Self { flow, centres, sizes, mut routes, bounds, levels, doubt, .. } = self;
        let sizes: Vec<Size> = sizes.into_iter().map(|size| flow.turn(size)).collect();
        let outline = |node: usize| NodeBox { size: sizes[node], ..sketch.nodes[node] };
        let place = |point: Point| {
            let Point { x, y } = point - Point::new(bounds.left(), bounds.top());
            if flow == Flow::Down { Point::new(x, y) } else { Point::new(y, x) }
        };
        let centres: Vec<Point> = centres.into_iter().map(place).collect();
        for (Route { curve, label }, link) in routes.iter_mut().zip(&sketch.links) {
            *label = label.map(place);
            curve.transform(place);
            curve.start = onto_outline(curve.start, centres[link.from], outline(link.from));
            if let Some(Segment::Line(end) | Segment::Cubic(_, _, end)) = curve.segments.last_mut() {
                *end = onto_outline(*end, centres[link.to], outline(link.to));
            }
        }
        let levels = levels.into_iter().map(|level| level - bounds.top()).collect();
        Layout { size: flow.turn(bounds.size), flow, centres, sizes, routes, levels, doubt }
    }
}

/// Sinks a point on a side of the node's box straight in, which keeps neighbouring ends apart.
pub fn onto_outline(point: Point, centre: Point, node: NodeBox) -> Point {
    let half = Point::new(node.size.width, node.size.height) * 0.5;
    let radius = node.corner.min(half.x).min(half.y);
    let offset = point - centre;
    let past = Point::new(offset.x.abs() - half.x + radius, offset.y.abs() - half.y + radius);
    let along_side = past.x.min(past.y);
    if along_side <= 0.0 {
        return point;
    }
    let depth = radius - (radius * radius - along_side * along_side).max(0.0).sqrt();
    if past.x < past.y {
        Point::new(point.x, point.y - depth.copysign(offset.y))
    } else {
        Point::new(point.x - depth.copysign(offset.x), point.y)
    }
}
