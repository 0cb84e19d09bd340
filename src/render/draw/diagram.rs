//! Measures a diagram once, and paints it for each frame.

use super::block::Block;
use super::levels::LevelCaptions;
use super::node::{self, NodeFormat, NodePlan, NodeShape};
use super::painter::{Font, Painter};
use super::scene::{Anchor, Group, Item, Paint, Role, Shape};
use super::symbol;
use super::symbol_layout::Symbols;
use super::symbol_words::symbol_of;
use crate::base::geometry::{Curve, Point, Rect, Segment, Size};
use crate::base::math::has_math;
use crate::base::text::shortened;
use crate::present::figure::{self, Diagram, Edge, Node};
use crate::render::layout::{self, Arrangement, Flow, Goal, Layout, Link, Method, NodeBox, Route, Sketch};

const LONGEST_LABEL: usize = 40;
const LABEL: Font = Font { name: "move", muted: false, ..Font::SMALL };
const ELLIPSIS: Font = Font { name: "ellipsis", ..Font::MARK };
const ELLIPSIS_SIZE: Size = Size::new(24.0, 12.0);

pub struct MeasuredDiagram {
    nodes: MeasuredNodes,
    pub levels: LevelCaptions,
    pub shape: NodeShape,
}

enum MeasuredNodes {
    Boxes(Vec<NodePlan>, Sketch),
    /// Their words change sides with the direction, so each has its own sketch.
    Symbols {
        symbols: Box<Symbols>,
        down: Sketch,
        right: Sketch,
    },
}

fn label_text(label: &str) -> String {
    if has_math(label) { label.to_owned() } else { shortened(label, LONGEST_LABEL) }
}

fn label_size(painter: &Painter<'_>, label: &str) -> Size {
    Size::new(
        (painter.width(&label_text(label), LABEL) + 4.0).ceil(),
        if label.contains("frac{") { 17.0 } else { 12.0 },
    )
}

impl MeasuredDiagram {
    /// `versions` are one diagram as each frame shows it.
    pub fn new(painter: &Painter<'_>, versions: &[&Diagram], shape: NodeShape) -> Self {
        let bent =
            versions.array_windows().flat_map(|[before, now]| bent(before, now).map(|edge| &now.edges[edge]));
        let later_links: Vec<Link> =
            bent.map(|&Edge { from, to, .. }| Link { from, to, label: None }).collect();
        // Those from which nodes have gone need no further room.
        let versions = &versions[..versions.partition_point(|it| it.nodes.len() == versions[0].nodes.len())];
        let model = versions[versions.len() - 1];
        let labels =
            model.edges.iter().map(|edge| edge.label.as_ref().map(|label| label_size(painter, label)));
        if model.is_textbook() {
            let symbols = Symbols::new(painter, versions, labels.collect());
            let nodes = MeasuredNodes::Symbols {
                down: Sketch { later_links: later_links.clone(), ..symbols.sketch(Flow::Down) },
                right: Sketch { later_links, ..symbols.sketch(Flow::Right) },
                symbols: Box::new(symbols),
            };
            return Self { nodes, levels: LevelCaptions::new(&model.levels, NodeShape::Wide), shape };
        }
        let format = NodeFormat::new(painter, versions.iter().flat_map(|diagram| &diagram.nodes), shape);
        let is_example = model.shape == figure::DiagramKind::Example;
        let format = if is_example { format.with_large_pictures(&model.nodes) } else { format };
        let mut nodes: Vec<NodePlan> =
            (0..model.nodes.len()).map(|index| plan(painter, versions, index, format)).collect();
        if model.uniform {
            let largest = nodes.iter().fold(Size::default(), |size, plan| size.max(plan.size));
            nodes.iter_mut().for_each(|plan| plan.size = largest);
        }
        // Beside other moves "…" is as high as they are, so that its arrow is like theirs.
        for family in model.edges.chunk_by(|a, b| a.from == b.from) {
            let (omitted, shown): (Vec<&Edge>, Vec<&Edge>) =
                family.iter().partition(|edge| model.nodes[edge.to].is_omitted());
            let height =
                shown.iter().map(|edge| nodes[edge.to].size.height).fold(ELLIPSIS_SIZE.height, f64::max);
            omitted.iter().for_each(|edge| nodes[edge.to].size = Size { height, ..ELLIPSIS_SIZE });
        }
        for (plan, _) in nodes.iter_mut().zip(&model.nodes).filter(|(_, node)| node.is_stub()) {
            plan.size.width = symbol::STUB;
        }
        let node_box = |(plan, node): (&NodePlan, &Node)| NodeBox {
            size: plan.size,
            corner: if versions.len() > 1 {
                node::NEUTRAL_CORNER
            } else {
                node::corner(node.contents.mark.tone, plan.size)
            },
        };
        let link = |(edge, label): (&Edge, Option<Size>)| Link { from: edge.from, to: edge.to, label };
        let sketch = Sketch {
            arrangement: match &model.shape {
                figure::DiagramKind::Tree => Arrangement::Tree,
                figure::DiagramKind::Spine(path) => Arrangement::Spine(path.clone()),
                figure::DiagramKind::Graph => Arrangement::Layered,
                figure::DiagramKind::Merged => Arrangement::InOrder,
                figure::DiagramKind::Numbers(numbers) => Arrangement::Numbered(numbers.clone()),
                figure::DiagramKind::Sequence | figure::DiagramKind::Example => Arrangement::Sequence,
            },
            nodes: nodes.iter().zip(&model.nodes).map(node_box).collect(),
            links: model.edges.iter().zip(labels).map(link).collect(),
            later_links,
        };
        Self {
            nodes: MeasuredNodes::Boxes(nodes, sketch),
            levels: LevelCaptions::new(&model.levels, shape),
            shape,
        }
    }

    pub fn sketch(&self, flow: Flow) -> &Sketch {
        match (&self.nodes, flow) {
            (MeasuredNodes::Boxes(_, sketch), _)
            | (MeasuredNodes::Symbols { down: sketch, .. }, Flow::Down)
            | (MeasuredNodes::Symbols { right: sketch, .. }, Flow::Right) => sketch,
        }
    }

    /// The factor by which a drawing in this direction reads better or worse than its scale says.
    pub fn appeal(&self, method: &Method, flow: Flow) -> f64 {
        match &self.nodes {
            MeasuredNodes::Boxes(..) => method.appeal(flow),
            MeasuredNodes::Symbols { symbols, .. } => symbols.appeal(flow),
        }
    }

    pub fn lay_out(&self, method: &Method, flow: Flow, goal: &Goal) -> Layout {
        let layout = method.lay_out(self.sketch(flow), flow, goal);
        match &self.nodes {
            MeasuredNodes::Boxes(..) => layout,
            MeasuredNodes::Symbols { symbols, .. } => symbols.finish(layout, goal),
        }
    }

    /// Bends the edges that lead elsewhere in `diagram` than they did `before`.
    pub fn redirect(&self, painter: &Painter<'_>, layout: &mut Layout, before: &Diagram, diagram: &Diagram) {
        let bent: Vec<usize> = bent(before, diagram).collect();
        if bent.is_empty() {
            return;
        }
        let boxes = self.sketch(layout.flow).nodes.iter().zip(&layout.sizes).take(diagram.nodes.len());
        let boxes: Vec<NodeBox> = boxes.map(|(node, &size)| NodeBox { size, ..*node }).collect();
        let link = |Edge { from, to, label, .. }: &Edge| Link {
            from: *from,
            to: *to,
            label: label.as_ref().map(|label| label_size(painter, label)),
        };
        let links: Vec<Link> = diagram.edges.iter().map(link).collect();
        for index in bent {
            let mut route = layout::redirect(layout, &boxes, &links, index);
            if let MeasuredNodes::Symbols { symbols, .. } = &self.nodes {
                symbols.join(&diagram.edges[index], &mut route.curve, &layout.centres, layout.flow);
            }
            layout.routes[index] = route;
        }
    }

    pub fn paint(&self, painter: &Painter<'_>, layout: &Layout, diagram: &Diagram, panel: usize) -> Block {
        let mut block = Block::empty(layout.size);
        // Halos go first, or they would cover the arrowheads.
        let bounds = |node: usize| Rect::new(layout.centres[node], layout.sizes[node]);
        let nodes = || diagram.nodes.iter().enumerate();
        let halos = nodes().filter_map(|(index, node)| node::halo(painter, node, bounds(index)));
        block.groups.push(Group::decoration(halos.collect()));
        block.groups.extend(edge_groups(painter, diagram, &layout.routes, panel));
        let mut parents = vec![0; diagram.nodes.len()];
        diagram.edges.iter().for_each(|edge| parents[edge.to] = edge.from);
        for (index, node) in nodes().filter(|(_, node)| !node.is_absent()) {
            let items = match &self.nodes {
                _ if node.is_stub() => Vec::new(),
                // The dots stand on the baseline, so they are raised to the middle.
                _ if node.is_omitted() => {
                    let at = layout.centres[index] - Point::new(0.0, 0.28 * ELLIPSIS.size);
                    vec![painter.text(Node::ELLIPSIS, ELLIPSIS, at, Anchor::Middle)]
                }
                MeasuredNodes::Boxes(plans, _) => plans[index].paint(painter, node, bounds(index)),
                MeasuredNodes::Symbols { symbols, .. } => {
                    let is_left_child = layout.centres[index].x < layout.centres[parents[index]].x - 1.0;
                    let free_side = if is_left_child { Anchor::End } else { Anchor::Start };
                    let words = symbols.extents[index].words(
                        painter,
                        node,
                        bounds(index),
                        symbols.sides(layout.flow),
                        free_side,
                    );
                    [symbol::paint(painter, node, symbol_of(node), bounds(index)), words].concat()
                }
            };
            block.groups.push(node_group(node, items, bounds(index), (panel, index)));
        }
        let (mut whole, corner) = self.levels.paint(painter, layout);
        whole.add(block, corner);
        whole
    }
}

/// The edges that lead elsewhere than they did in the frame before.
fn bent(before: &Diagram, now: &Diagram) -> impl Iterator<Item = usize> {
    let pairs = before.edges.iter().zip(&now.edges).enumerate();
    pairs.filter(|(_, (before, now))| before.to != now.to).map(|(index, _)| index)
}

/// A node is measured on the last frame, but the bounds of a search may have been longer on the way.
fn plan(painter: &Painter<'_>, versions: &[&Diagram], index: usize, format: NodeFormat) -> NodePlan {
    let mut plan = NodePlan::new(painter, &versions[versions.len() - 1].nodes[index], format);
    let with_bounds = versions
        .iter()
        .map(|diagram| &diagram.nodes[index])
        .filter(|node| node.contents.answers.iter().any(|remark| remark.about.is_passing()));
    for other in with_bounds.map(|node| NodePlan::new(painter, node, format)) {
        let size = plan.size.max(other.size);
        if other.size.height > plan.size.height {
            plan = other;
        }
        plan.size = size;
    }
    plan
}

/// The edges, the heavy ones on top, and then their labels.
fn edge_groups(painter: &Painter<'_>, diagram: &Diagram, routes: &[Route], panel: usize) -> Vec<Group> {
    let (theme, mut groups) = (painter.theme, Vec::new());
    let is_drawn = |edge: &Edge| !diagram.nodes[edge.to].is_absent();
    let mut order: Vec<usize> =
        (0..diagram.edges.len()).filter(|&index| is_drawn(&diagram.edges[index])).collect();
    order.sort_by_key(|&index| (!is_lit(&diagram.edges[index]), diagram.edges[index].heavy));
    for index in order {
        let edge @ &Edge { from, to, .. } = &diagram.edges[index];
        groups.push(Group {
            role: Role::Edge { panel, index, from, to },
            items: arrow(painter, edge, &routes[index]),
        });
    }
    for (index, edge @ &Edge { from, to, .. }) in
        diagram.edges.iter().enumerate().filter(|(_, edge)| is_drawn(edge))
    {
        let (Some(text), Some(centre)) = (&edge.label, routes[index].label) else { continue };
        let bounds = Rect::new(centre, label_size(painter, text));
        let ink = if edge.skipped { theme.skipped.stroke } else { theme.text };
        let backing = Item::Shape(Shape::Box(bounds, 2.0), Paint::fill("behind move", theme.background));
        let items = vec![backing, painter.coloured(&label_text(text), LABEL, centre, Anchor::Middle, ink)];
        groups.push(Group { role: Role::Label { panel, index, from, to, bounds }, items });
    }
    groups
}

/// The cross on an edge that a search has cut: in its middle, or else clear of its label.
fn cross(painter: &Painter<'_>, Route { curve, label }: &Route) -> Item {
    const ARM: f64 = 3.8;
    let points = curve.flattened();
    let at = |share: f64| {
        let place = share * (points.len() - 1) as f64;
        points[place as usize].towards(points[(place as usize + 1).min(points.len() - 1)], place.fract())
    };
    let centre = match label {
        Some(label) if at(0.25).distance(*label) > at(0.78).distance(*label) => at(0.25),
        Some(_) => at(0.78),
        None => at(0.55),
    };
    let stroke =
        |slope: f64| Curve::through(centre - Point::new(ARM, slope), [centre + Point::new(ARM, slope)]);
    Item::Shape(
        Shape::Lines([ARM, -ARM].map(stroke).into()),
        Paint::stroke("cut", painter.theme.loss.stroke, 1.8),
    )
}

pub fn node_group(node: &Node, items: Vec<Item>, bounds: Rect, (panel, index): (usize, usize)) -> Group {
    let position = if node.is_missing() { String::new() } else { node.position.clone() };
    Group { role: Role::Node { panel, index, position, round: node.state.round, bounds }, items }
}

fn is_lit(edge: &Edge) -> bool {
    edge.on_line || edge.fresh
}

pub fn arrow(painter: &Painter<'_>, edge: &Edge, route: &Route) -> Vec<Item> {
    let (theme, curve) =
        (painter.theme, if edge.is_playout { wave(&route.curve) } else { route.curve.clone() });
    let paint = match (edge.skipped, edge.heavy) {
        (true, _) => Paint {
            dash: Some((2.0, 2.5)),
            ..Paint::stroke("skipped move", theme.skipped.stroke, theme.edge.width)
        },
        _ if edge.is_playout => Paint::stroke("playout", theme.text, theme.edge.width),
        (_, true) => Paint::stroke("best move", theme.best.stroke, theme.best.width),
        _ => Paint::stroke("move", theme.edge.stroke, theme.edge.width),
    };
    let width = if edge.on_line { 8.0 } else { 5.0 };
    let band = is_lit(edge).then(|| {
        Item::Shape(Shape::Lines(vec![curve.clone()]), Paint::stroke("line", theme.highlight, width))
    });
    band.into_iter()
        .chain(edge.is_cut.then(|| cross(painter, route)))
        .chain([Item::Arrow(curve, if edge.is_headless { 0.0 } else { 4.6 + 1.6 * paint.width }, paint)])
        .collect()
}

/// A wavy line between the ends of a curve, which ends straight for its arrowhead.
fn wave(curve: &Curve) -> Curve {
    const HALF_WAVE: f64 = 4.5;
    const STRAIGHT: f64 = 7.0;
    let (from, tip) = (curve.start, curve.end());
    let length = from.distance(tip).max(STRAIGHT + HALF_WAVE);
    let (last, count) = (tip.towards(from, STRAIGHT / length), ((length - STRAIGHT) / HALF_WAVE).floor());
    let aside = Point::new(from.y - tip.y, tip.x - from.x) * (4.0 / length);
    let bow = |number: u32| {
        let at = |share: f64| from.towards(last, (f64::from(number) + share) / count);
        let aside = aside * if number.is_multiple_of(2) { 1.0 } else { -1.0 };
        Segment::Cubic(at(0.35) + aside, at(0.65) + aside, at(1.0))
    };
    Curve { start: from, segments: (0..count as u32).map(bow).chain([Segment::Line(tip)]).collect() }
}
