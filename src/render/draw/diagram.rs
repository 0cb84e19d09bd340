//! Lays out a diagram once, and paints it for each frame.

use super::block::Block;
use super::node::{self, NodeFormat, NodePlan};
use super::painter::{Font, Painter};
use super::scene::{Anchor, Group, Item, Paint, Role, Shape};
use crate::base::error::Result;
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{self, Diagram, Edge, Node, Tone};
use crate::render::layout::{Arrangement, Flow, Layout, Link, NodeBox, Room, Sketch, layout};

const LONGEST_LABEL: usize = 40;
const LABEL: Font = Font { name: "move", muted: false, ..Font::SMALL };
const GUTTER_GAP: f64 = 12.0;

pub struct MeasuredDiagram {
    nodes: Vec<NodePlan>,
    sketch: Sketch,
    levels: Vec<String>,
}

fn label_text(label: &str) -> String {
    shortened(label, LONGEST_LABEL)
}

impl MeasuredDiagram {
    /// `versions` are one diagram as each frame shows it, the fullest last.
    pub fn new(painter: &Painter<'_>, versions: &[&Diagram]) -> Self {
        let model = versions[versions.len() - 1];
        let all_nodes = || versions.iter().flat_map(|diagram| &diagram.nodes);
        // A score beside a position made of numbers would read as a part of it.
        let stacked = matches!(model.shape, figure::DiagramKind::Numbers(_))
            || all_nodes().any(|node| node.mark.tone == Tone::Score);
        let format = NodeFormat::new(painter, all_nodes(), stacked);
        let mut nodes: Vec<NodePlan> =
            model.nodes.iter().map(|node| NodePlan::new(painter, node, format)).collect();
        if model.uniform {
            let largest = nodes.iter().fold(Size::default(), |size, plan| size.max(plan.size));
            nodes.iter_mut().for_each(|plan| plan.size = largest);
        }
        let node_box = |(plan, node): (&NodePlan, &Node)| NodeBox {
            size: plan.size,
            corner: if versions.len() > 1 {
                node::NEUTRAL_CORNER
            } else {
                node::corner(node.mark.tone, plan.size)
            },
        };
        let label_size =
            |label: &String| Size::new((painter.width(&label_text(label), LABEL) + 4.0).ceil(), 12.0);
        let link =
            |edge: &Edge| Link { from: edge.from, to: edge.to, label: edge.label.as_ref().map(label_size) };
        let sketch = Sketch {
            arrangement: match &model.shape {
                figure::DiagramKind::Tree => Arrangement::Tree,
                figure::DiagramKind::Graph => Arrangement::Layered,
                figure::DiagramKind::Numbers(numbers) => Arrangement::Numbered(numbers.clone()),
                figure::DiagramKind::Sequence => Arrangement::Sequence,
            },
            nodes: nodes.iter().zip(&model.nodes).map(node_box).collect(),
            links: model.edges.iter().map(link).collect(),
        };
        Self { nodes, sketch, levels: model.levels.clone() }
    }

    pub fn node_sizes(&self) -> Vec<Size> {
        self.nodes.iter().map(|plan| plan.size).collect()
    }

    pub fn lay_out(&self, flow: Option<Flow>, room: Room) -> Result<Layout> {
        layout(&self.sketch, flow, room)
    }

    /// The room that the captions of the levels take, left of the diagram or above it.
    fn gutter(&self, painter: &Painter<'_>, layout: &Layout) -> Point {
        let widest = self.levels.iter().map(|level| painter.width(level, Font::SMALL)).fold(0.0, f64::max);
        match layout.flow {
            _ if widest == 0.0 || layout.levels.is_empty() => Point::default(),
            Flow::Down => Point::new(widest + GUTTER_GAP, 0.0),
            Flow::Right => {
                let lines =
                    (0..self.levels.len()).map(|level| self.level_lines(painter, layout, level).len());
                let first = self
                    .level_lines(painter, layout, 0)
                    .into_iter()
                    .map(|line| painter.width(&line, Font::SMALL));
                let overhang = (first.fold(0.0, f64::max) / 2.0 - layout.levels[0]).max(0.0);
                Point::new(
                    overhang,
                    lines.max().unwrap_or(1) as f64 * Font::SMALL.line_height() + GUTTER_GAP / 2.0,
                )
            }
        }
    }

    /// Captions side by side must wrap to the distance between their levels.
    fn level_lines(&self, painter: &Painter<'_>, layout: &Layout, level: usize) -> Vec<String> {
        let pitch = layout.levels.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::INFINITY, f64::min);
        painter.wrap(
            &self.levels[level],
            Font::SMALL,
            if layout.flow == Flow::Right { pitch - 6.0 } else { f64::INFINITY },
        )
    }

    pub fn size(&self, painter: &Painter<'_>, layout: &Layout) -> Size {
        let gutter = self.gutter(painter, layout);
        Size::new(layout.size.width + gutter.x, layout.size.height + gutter.y)
    }

    pub fn paint(&self, painter: &Painter<'_>, layout: &Layout, diagram: &Diagram, panel: usize) -> Block {
        let (theme, mut block) = (painter.theme, Block::empty(layout.size));
        // Halos go first, or they would cover the arrowheads.
        let placed = || diagram.nodes.iter().zip(&self.nodes).zip(&layout.centres);
        let halos = placed()
            .filter_map(|((node, plan), &centre)| node::halo(painter, node, Rect::new(centre, plan.size)));
        block.groups.push(Group::decoration(halos.collect()));
        let mut order: Vec<usize> = (0..diagram.edges.len()).collect();
        order.sort_by_key(|&index| (!diagram.edges[index].on_line, diagram.edges[index].heavy));
        for index in order {
            let edge @ &Edge { from, to, .. } = &diagram.edges[index];
            let items = arrow(painter, edge, layout.routes[index].curve.clone());
            block.groups.push(Group { role: Role::Edge { panel, index, from, to }, items });
        }
        for (index, edge @ &Edge { from, to, .. }) in diagram.edges.iter().enumerate() {
            let (Some(text), Some(centre), Some(size)) =
                (&edge.label, layout.routes[index].label, self.sketch.links[index].label)
            else {
                continue;
            };
            let (bounds, ink) =
                (Rect::new(centre, size), if edge.skipped { theme.skipped.stroke } else { theme.text });
            let backing = Item::Shape(Shape::Box(bounds, 2.0), Paint::fill("behind move", theme.background));
            let items =
                vec![backing, painter.coloured(&label_text(text), LABEL, centre, Anchor::Middle, ink)];
            block.groups.push(Group { role: Role::Label { panel, index, from, to, bounds }, items });
        }
        for (index, ((node, plan), &centre)) in placed().enumerate() {
            block.groups.push(node_group(painter, node, plan, centre, (panel, index)));
        }

        let (gutter, mut captions) = (self.gutter(painter, layout), Vec::new());
        for (level, &along) in layout.levels.iter().enumerate().take(self.levels.len()) {
            for (row, line) in self.level_lines(painter, layout, level).iter().enumerate() {
                let (at, anchor) = match layout.flow {
                    Flow::Down => (Point::new(0.0, along), Anchor::Start),
                    Flow::Right => (
                        Point::new(gutter.x + along, (row as f64 + 0.5) * Font::SMALL.line_height()),
                        Anchor::Middle,
                    ),
                };
                captions.push(painter.text(line, Font::SMALL, at, anchor));
            }
        }
        let mut whole =
            if captions.is_empty() { Block::default() } else { Block::of(Size::default(), captions) };
        whole.add(block, gutter);
        whole
    }
}

pub fn node_group(
    painter: &Painter<'_>,
    node: &Node,
    plan: &NodePlan,
    centre: Point,
    (panel, index): (usize, usize),
) -> Group {
    let position = if node.missing { String::new() } else { node.position.clone() };
    let role = Role::Node { panel, index, position, round: node.round, bounds: Rect::new(centre, plan.size) };
    Group { role, items: plan.paint(painter, node, centre) }
}

pub fn arrow(painter: &Painter<'_>, edge: &Edge, curve: Curve) -> Vec<Item> {
    let theme = painter.theme;
    let paint = match (edge.skipped, edge.heavy) {
        (true, _) => Paint {
            dash: Some((2.0, 2.5)),
            ..Paint::stroke("skipped move", theme.skipped.stroke, theme.edge.width)
        },
        (_, true) => Paint::stroke("best move", theme.best.stroke, theme.best.width),
        _ => Paint::stroke("move", theme.edge.stroke, theme.edge.width),
    };
    let band = edge
        .on_line
        .then(|| Item::Shape(Shape::Lines(vec![curve.clone()]), Paint::stroke("line", theme.highlight, 8.0)));
    band.into_iter().chain([Item::Arrow(curve, 4.6 + 1.6 * paint.width, paint)]).collect()
}
