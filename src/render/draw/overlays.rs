//! What is laid over finished panels: the line of the horizon, links within information sets,
//! outlines of subgames, and notes.

use foldhash::HashMap;

use super::block::Block;
use super::painter::{Font, Painter};
use super::scene::{Group, Item, Paint, Role, Shape, Text};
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
        node.is_on_horizon()
            || node.state.information_set.is_some()
            || node.state.begins_subgame
            || node.contents.note.is_some()
    };
    if !frame.nodes().any(is_wanted) {
        return;
    }
    let nodes = placed_nodes(frame, model);
    let (horizon, mut crowd) = (horizon(&nodes, model.size), Crowd::of(blocks));
    let outlines = subgames(frame, model);
    let curves: Vec<Curve> = horizon.into_iter().chain(information_sets(&nodes, &crowd.boxes)).collect();
    let points = curves.iter().flat_map(Curve::flattened).map(|point| Rect::new(point, Size::new(0.0, 2.0)));
    crowd.extent =
        points.chain(outlines.iter().map(|outline| outline.grown(1.0))).fold(crowd.extent, Rect::with);
    let outlines = outlines.into_iter().map(|outline| subgame(painter, outline));
    let behind: Vec<Item> = outlines.chain(curves.into_iter().map(|curve| dashes(painter, curve))).collect();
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
            Body::Chart(_) | Body::Matrix(_) => Vec::new(),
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
    let band = nodes
        .iter()
        .filter(|(node, _)| node.is_on_horizon())
        .map(|&(_, bounds)| bounds)
        .reduce(Rect::with)?;
    let (x, y) = (band.right() + PAST, band.bottom() + PAST);
    Some(if band.top() > nodes[0].1.bottom() || nodes.len() == 1 {
        Curve::through(Point::new(0.0, y), [Point::new(size.width, y)])
    } else {
        Curve::through(Point::new(x, 0.0), [Point::new(x, size.height)])
    })
}

/// From each node of a set to the next: straight, or else with the least bow that meets no node and no text.
/// Bows take turns on the two sides, as those of interleaved sets would run together.
fn information_sets(nodes: &[(&Node, Rect)], obstacles: &[Rect]) -> Vec<Curve> {
    const BOWS: [f64; 11] = [0.0, 18.0, -18.0, 26.0, -26.0, 38.0, -38.0, 54.0, -54.0, 72.0, -72.0];
    let (mut latest, mut side) = (HashMap::<usize, Point>::default(), 1.0);
    let link = |&(node, bounds): &(&Node, Rect)| {
        let (to, from) = (bounds.centre, latest.insert(node.state.information_set?, bounds.centre)?);
        let along = to - from;
        let bowed = |height: f64| {
            let bow = Point::new(-along.y, along.x) * (side * height / along.length().max(1.0));
            let segment = Segment::Cubic(from.towards(to, 0.2) + bow, from.towards(to, 0.8) + bow, to);
            Curve { start: from, segments: vec![segment] }
        };
        let span = Rect::new(from, Size::default()).with(bounds).grown(BOWS[BOWS.len() - 2]);
        let near =
            obstacles.iter().filter(|other| other.overlaps(span) && ![from, to].contains(&other.centre));
        let near: Vec<Rect> = near.map(|other| other.grown(1.5)).collect();
        let met = |&height: &f64| {
            let points = bowed(height).flattened();
            near.iter().filter(|other| points.array_windows().any(|&[a, b]| other.is_crossed(a, b))).count()
        };
        let height =
            BOWS.into_iter().find(|height| met(height) == 0).or_else(|| BOWS.into_iter().min_by_key(met))?;
        let curve = bowed(height);
        side *= if height > 0.0 { -1.0 } else { 1.0 };
        Some(curve)
    };
    nodes.iter().filter_map(link).collect()
}

/// A box round each subgame, with a wider margin for each that lies inside it. Children follow their parents.
fn subgames(frame: &Frame, block: &Block) -> Vec<Rect> {
    const MARGIN: f64 = 2.5;
    let Some(diagram) = frame.diagrams().next() else { return Vec::new() };
    let mut boxes: Vec<Option<Rect>> = vec![None; diagram.nodes.len()];
    let mut labels: Vec<Option<Rect>> = boxes.clone();
    for Group { role, items } in &block.groups {
        match *role {
            Role::Node { panel: 0, index, bounds, .. } => {
                boxes[index] =
                    Some(items.iter().filter_map(Item::text).map(Text::bounds).fold(bounds, Rect::with))
            }
            Role::Label { panel: 0, from, bounds, .. } => {
                labels[from] = Some(labels[from].unwrap_or(bounds).with(bounds))
            }
            _ => {}
        }
    }
    let mut outlines = Vec::new();
    for family in diagram.edges.chunk_by(|a, b| a.from == b.from).rev() {
        let from = family[0].from;
        let below = family.iter().filter_map(|edge| boxes[edge.to]).chain(labels[from]).chain(boxes[from]);
        let is_subgame = diagram.nodes[from].state.begins_subgame;
        boxes[from] = below.reduce(Rect::with).map(|all| all.grown(if is_subgame { MARGIN } else { 0.0 }));
        outlines.extend(boxes[from].filter(|_| is_subgame));
    }
    outlines
}

pub fn subgame(painter: &Painter<'_>, bounds: Rect) -> Item {
    Item::Shape(Shape::Box(bounds, 7.0), Paint::stroke("subgame", painter.theme.score.stroke, 0.8))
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
        boxes.extend(texts.map(Text::bounds));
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
        self.extent = self.extent.with(place.grown(1.0));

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
            .filter(|points| points.array_windows().any(|&[from, to]| place.grown(4.0).is_crossed(from, to)))
            .count();
        let passed = self.boxes.iter().any(|&other| {
            !other.overlaps(node) && other.is_crossed(nearest(place, node.centre), node.centre)
        });
        let growth = self.extent.with(place).size - self.extent.size;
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
