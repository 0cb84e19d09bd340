//! Measures a diagram once, and paints it for each frame.

use super::block::Block;
use super::levels::LevelCaptions;
use super::node::{self, NodeFormat, NodePlan, NodeShape};
use super::painter::{Font, Painter};
use super::scene::{Anchor, Group, Item, Paint, Role, Shape};
use crate::base::geometry::{Curve, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{self, Diagram, Edge, Node};
use crate::render::layout::{Arrangement, Layout, Link, NodeBox, Sketch};

const LONGEST_LABEL: usize = 40;
const LABEL: Font = Font { name: "move", muted: false, ..Font::SMALL };

pub struct MeasuredDiagram {
    nodes: Vec<NodePlan>,
    pub sketch: Sketch,
    pub levels: LevelCaptions,
}

fn label_text(label: &str) -> String {
    shortened(label, LONGEST_LABEL)
}

impl MeasuredDiagram {
    /// `versions` are one diagram as each frame shows it, the fullest last.
    pub fn new(painter: &Painter<'_>, versions: &[&Diagram], shape: NodeShape) -> Self {
        let model = versions[versions.len() - 1];
        let format = NodeFormat::new(painter, versions.iter().flat_map(|diagram| &diagram.nodes), shape);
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
        Self { nodes, sketch, levels: LevelCaptions::new(&model.levels, shape != NodeShape::Wide) }
    }

    pub fn paint(&self, painter: &Painter<'_>, layout: &Layout, diagram: &Diagram, panel: usize) -> Block {
        let (theme, mut block) = (painter.theme, Block::empty(layout.size));
        // Halos go first, or they would cover the arrowheads.
        let bounds = |node: usize| Rect::new(layout.centres[node], layout.sizes[node]);
        let nodes = || diagram.nodes.iter().enumerate();
        let halos = nodes().filter_map(|(index, node)| node::halo(painter, node, bounds(index)));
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
        for (index, node) in nodes() {
            block.groups.push(node_group(painter, node, &self.nodes[index], bounds(index), (panel, index)));
        }
        let (mut whole, corner) = self.levels.paint(painter, layout);
        whole.add(block, corner);
        whole
    }
}

pub fn node_group(
    painter: &Painter<'_>,
    node: &Node,
    plan: &NodePlan,
    bounds: Rect,
    (panel, index): (usize, usize),
) -> Group {
    let position = if node.missing { String::new() } else { node.position.clone() };
    let role = Role::Node { panel, index, position, round: node.round, bounds };
    Group { role, items: plan.paint(painter, node, bounds) }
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
