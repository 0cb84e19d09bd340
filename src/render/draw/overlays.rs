//! What is laid over finished panels: the line of the horizon, links within information sets, and notes.

use foldhash::HashMap;

use super::block::Block;
use super::painter::{Font, Painter};
use super::scene::{Group, Item, Paint, Role, Shape};
use crate::base::geometry::{Curve, Point, Rect, Segment, Size};
use crate::base::text::shortened;
use crate::present::figure::{Body, Cell, Frame, Node};

const NOTE: Font = Font { name: "remark", muted: false, ..Font::NOTE };
const WIDEST_NOTE: f64 = 150.0;
const LONGEST_NOTE: usize = 400;
const NOTE_PADDING: f64 = 3.5;
/// How far from its node a note is tried, and what it costs there to cover an edge, or to cross a box with its line.
const REACHES: [f64; 8] = [7.0, 16.0, 28.0, 45.0, 70.0, 110.0, 170.0, 260.0];
const COST_OF_AN_EDGE: f64 = 110.0;
const COST_OF_A_BOX: f64 = 90.0;

pub fn dashes(painter: &Painter<'_>, curve: Curve) -> Item {
    Item::Shape(
        Shape::Lines(vec![curve]),
        Paint { dash: Some((5.0, 3.5)), ..Paint::stroke("dashes", painter.theme.text, 1.1) },
    )
}

/// `blocks` are the panels of each frame. They all get the same.
pub fn add(painter: &Painter<'_>, frames: &[Frame], blocks: &mut [Block]) {
    let (Some(frame), Some(model)) = (frames.last(), blocks.last()) else { return };
    let is_wanted = |node: &Node| {
        node.is_on_horizon() || node.state.information_set.is_some() || node.contents.note.is_some()
    };
    if !frame.nodes().any(is_wanted) {
        return;
    }
    let nodes = placed_nodes(frame, model);
    let (horizon, mut crowd) = (horizon(&nodes, model.size), Crowd::of(blocks));
    crowd.extent = horizon
        .iter()
        .fold(crowd.extent, |extent, line| enclosing(extent, Rect::new(line.end(), Size::new(0.0, 2.0))));
    let behind: Vec<Item> =
        horizon.into_iter().chain(information_sets(&nodes)).map(|curve| dashes(painter, curve)).collect();
    let notes: Vec<Block> = nodes
        .iter()
        .filter_map(|&(node, bounds)| Some(crowd.note(painter, node.contents.note.as_ref()?, bounds)))
        .collect();
    let shift = Point::new(-crowd.extent.left(), -crowd.extent.top());
    for block in blocks {
        block.groups.insert(0, Group::decoration(behind.clone()));
        block.groups.extend(notes.iter().flat_map(|note| note.groups.clone()));
        block.groups.iter_mut().for_each(|group| group.place(1.0, shift));
        block.size = crowd.extent.size;
    }
}

fn placed_nodes<'a>(frame: &'a Frame, block: &Block) -> Vec<(&'a Node, Rect)> {
    let members = |body: &'a Body| -> Vec<Option<&'a Node>> {
        match body {
            Body::Diagram(diagram) => diagram.nodes.iter().map(Some).collect(),
            Body::Table(table) => table.cells().map(Cell::node).collect(),
            Body::Chart(_) => Vec::new(),
        }
    };
    let panels: Vec<_> = frame.panels.iter().map(|panel| members(&panel.body)).collect();
    let placed = |group: &Group| match group.role {
        Role::Node { panel, index, bounds, .. } => Some(((*panels[panel].get(index)?)?, bounds)),
        _ => None,
    };
    block.groups.iter().filter_map(placed).collect()
}

/// Across the whole figure, just past the nodes on the horizon.
fn horizon(nodes: &[(&Node, Rect)], size: Size) -> Option<Curve> {
    const PAST: f64 = 5.0;
    let band =
        nodes.iter().filter(|(node, _)| node.is_on_horizon()).map(|&(_, bounds)| bounds).reduce(enclosing)?;
    let (x, y) = (band.right() + PAST, band.bottom() + PAST);
    Some(if band.top() > nodes[0].1.bottom() || nodes.len() == 1 {
        Curve::through(Point::new(0.0, y), [Point::new(size.width, y)])
    } else {
        Curve::through(Point::new(x, 0.0), [Point::new(x, size.height)])
    })
}

/// From each node of a set to the next: straight, or bowed where that would run into another node.
/// Bows take turns on the two sides, as those of interleaved sets would run together.
fn information_sets(nodes: &[(&Node, Rect)]) -> Vec<Curve> {
    let mut latest: HashMap<usize, Point> = HashMap::default();
    let mut height = -26.0;
    let link = |&(node, bounds): &(&Node, Rect)| {
        let (to, from) = (bounds.centre, latest.insert(node.state.information_set?, bounds.centre)?);
        let is_blocked = nodes
            .iter()
            .any(|(_, other)| ![from, to].contains(&other.centre) && crosses(from, to, other.grown(4.0)));
        let along = to - from;
        height *= if is_blocked { -1.0 } else { 1.0 };
        let bow =
            Point::new(-along.y, along.x) * (if is_blocked { height } else { 0.0 } / along.length().max(1.0));
        Some(Curve {
            start: from,
            segments: vec![Segment::Cubic(from.towards(to, 0.2) + bow, from.towards(to, 0.8) + bow, to)],
        })
    };
    nodes.iter().filter_map(link).collect()
}

/// Whether the line between two points meets a box.
fn crosses(from: Point, to: Point, rect: Rect) -> bool {
    let (along, offset) = (to - from, rect.centre - from);
    let span = Rect::new(from.towards(to, 0.5), Size::new(along.x.abs(), along.y.abs())).grown(0.01);
    let reach = (along.x.abs() * rect.size.height + along.y.abs() * rect.size.width) / 2.0;
    span.overlaps(rect) && (along.x * offset.y - along.y * offset.x).abs() <= reach
}

/// All that is on the page in any frame, among which a note must find room.
struct Crowd {
    boxes: Vec<Rect>,
    edges: Vec<Vec<Point>>,
    extent: Rect,
}

impl Crowd {
    fn of(blocks: &[Block]) -> Self {
        let (model, mut boxes, mut edges) = (&blocks[blocks.len() - 1], Vec::new(), Vec::new());
        for group in &model.groups {
            if let Role::Node { bounds, .. } | Role::Label { bounds, .. } = group.role {
                boxes.push(bounds);
            }
            edges.extend(group.items.iter().filter_map(|item| {
                if let Item::Arrow(curve, ..) = item { Some(curve.flattened()) } else { None }
            }));
        }
        let texts = blocks
            .iter()
            .flat_map(|block| &block.groups)
            .flat_map(|group| &group.items)
            .filter_map(Item::text);
        boxes.extend(texts.map(|text| {
            let corner = text.at - Point::new(text.width * text.anchor.share(), 0.8 * text.size);
            Rect::from_corner(corner, Size::new(text.width, text.size))
        }));
        Self { boxes, edges, extent: Rect::from_corner(Point::default(), model.size) }
    }

    /// The note in the nearest free place, with a line to its node.
    fn note(&mut self, painter: &Painter<'_>, text: &str, node: Rect) -> Block {
        let words = painter.paragraph(&shortened(text, LONGEST_NOTE), NOTE, WIDEST_NOTE);
        let size = words.size + Size::new(2.0 * NOTE_PADDING, NOTE_PADDING);
        let around = |reach: f64| {
            let offset = (node.size + size) * 0.5 + Size::new(reach, reach);
            let sides = [
                (1.0, 0.0),
                (-1.0, 0.0),
                (0.0, 1.0),
                (0.0, -1.0),
                (1.0, -1.0),
                (-1.0, -1.0),
                (1.0, 1.0),
                (-1.0, 1.0),
                (0.5, 1.0),
                (-0.5, 1.0),
                (0.5, -1.0),
                (-0.5, -1.0),
            ];
            sides.map(|(x, y)| {
                (reach, Rect::new(node.centre + Point::new(x * offset.width, y * offset.height), size))
            })
        };
        let outside =
            Rect::new(Point::new(self.extent.right() + size.width / 2.0 + REACHES[0], node.centre.y), size);
        let costs = REACHES
            .into_iter()
            .flat_map(around)
            .filter_map(|(reach, place)| Some((reach + self.cost(place, node)?, place)));
        let place = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(outside, |(_, place)| place);
        self.boxes.push(place);
        self.extent = enclosing(self.extent, place.grown(1.0));

        let theme = painter.theme;
        let line = Shape::line(nearest(place, node.centre), nearest(node, nearest(place, node.centre)));
        let items = vec![
            Item::Shape(line, Paint::stroke("remark line", theme.muted, 0.7)),
            Item::Shape(
                Shape::Box(place, 3.0),
                Paint::stroke("remark", theme.highlight, 1.4).filled(theme.background),
            ),
        ];
        let (mut block, corner) =
            (Block::of(size, items), place.centre - Point::new(words.size.width, words.size.height) * 0.5);
        block.add(words, corner);
        block
    }

    /// `None` if the place is taken.
    fn cost(&self, place: Rect, node: Rect) -> Option<f64> {
        if self.boxes.iter().any(|other| other.overlaps(place.grown(3.0))) {
            return None;
        }
        let covered = self
            .edges
            .iter()
            .filter(|points| points.array_windows().any(|&[from, to]| crosses(from, to, place.grown(4.0))))
            .count();
        let passed = self
            .boxes
            .iter()
            .any(|&other| !other.overlaps(node) && crosses(nearest(place, node.centre), node.centre, other));
        let growth = enclosing(self.extent, place).size - self.extent.size;
        Some(
            COST_OF_AN_EDGE * covered as f64
                + if passed { COST_OF_A_BOX } else { 0.0 }
                + 0.6 * growth.width
                + 1.2 * growth.height,
        )
    }
}

fn nearest(rect: Rect, to: Point) -> Point {
    Point::new(to.x.clamp(rect.left(), rect.right()), to.y.clamp(rect.top(), rect.bottom()))
}

fn enclosing(one: Rect, other: Rect) -> Rect {
    let corner = Point::new(one.left().min(other.left()), one.top().min(other.top()));
    Rect::from_corner(
        corner,
        Size::new(one.right().max(other.right()) - corner.x, one.bottom().max(other.bottom()) - corner.y),
    )
}
