//! A typed tree as a textbook draws it: symbols with their names beside them, and straight edges.

use super::block::Block;
use super::diagram::{LABEL, edge_groups, label_size};
use super::levels::LevelCaptions;
use super::painter::{Font, Painter};
use super::scene::{Anchor, Group, Item, Paint, Role};
use super::symbol::{self, payoffs_width, player_colour};
use crate::base::error::Result;
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{About, Diagram, Edge, Node, Symbol};
use crate::render::layout::{Arrangement, Flow, Goal, Layout, Link, Method, NodeBox, Room, Route, Sketch};

const LINE: f64 = 13.0;
const GAP: f64 = 3.0;
const WIDEST_NAME: f64 = 130.0;
const LONGEST_NAME: usize = 120;
const NAME: Font = Font { name: "name", ..Font::POSITION };
/// Books draw trees downwards, so sideways has to be this much larger.
const SIDEWAYS_BAR: f64 = 1.35;
/// How far the nodes of a level may be drawn apart, to use a page's width.
const MOST_STRETCH: f64 = 1.7;
/// The share of the way along its edge by which a label is sure to clear its neighbours.
const LABEL_PLACE: f64 = 0.72;
/// Long labels need more than a space between them, or they read as one line.
const LABEL_SPREAD: f64 = 1.15;

/// What a node takes in any frame.
#[derive(Clone, Copy, Default)]
struct Extent {
    symbol: Size,
    name: Size,
    remarks: Size,
    /// What is cut off below it.
    stub: Size,
}

/// Which side of their symbols the words stand on.
#[derive(Clone, Copy, PartialEq)]
enum Sides {
    LeftAndRight,
    AboveAndBelow,
    /// Moves leave a centipede's nodes both downwards and to the right.
    Above,
}

struct Tree<'a> {
    painter: &'a Painter<'a>,
    model: &'a Diagram,
    extents: Vec<Extent>,
    labels: Vec<Option<Size>>,
}

/// One block for each of the `versions`, which are one diagram as each frame shows it.
pub fn paint(
    painter: &Painter<'_>,
    versions: &[&Diagram],
    flow: Option<Flow>,
    goal: &Goal,
) -> Result<Vec<Block>> {
    let model = versions[versions.len() - 1];
    let labels =
        model.edges.iter().map(|edge| edge.label.as_ref().map(|label| label_size(painter, label))).collect();
    let (tree, levels) = (
        Tree { painter, model, extents: extents(painter, versions), labels },
        LevelCaptions::new(&model.levels, false),
    );
    let in_ranks = |flow: Flow| tree.in_ranks(flow, goal, levels.likely_gutter(painter, flow));
    let scale = |(layout, _): &(Layout, Sides)| layout.size.scale_into(goal.room.size).min(1.2);
    let (layout, sides) = match (flow, tree.spine()) {
        (None | Some(Flow::Right), Some(spine)) => (tree.along_a_line(&spine), Sides::Above),
        (Some(flow), _) => in_ranks(flow)?,
        (None, None) => {
            let (down, right) = (in_ranks(Flow::Down)?, in_ranks(Flow::Right)?);
            if scale(&right) > SIDEWAYS_BAR * scale(&down) { right } else { down }
        }
    };
    let frame = |diagram: &&Diagram| {
        let (mut whole, corner) = levels.paint(painter, &layout);
        whole.add(tree.paint(diagram, &layout, sides), corner);
        whole
    };
    Ok(versions.iter().map(frame).collect())
}

fn symbol_of(node: &Node) -> Symbol {
    node.symbol.unwrap_or(Symbol::Leaf)
}

fn is_leaf(node: &Node) -> bool {
    matches!(symbol_of(node), Symbol::Leaf | Symbol::Payoffs)
}

fn name_lines(painter: &Painter<'_>, node: &Node) -> Vec<String> {
    node.text
        .iter()
        .flat_map(|name| painter.wrap(&shortened(name, LONGEST_NAME), NAME, WIDEST_NAME))
        .collect()
}

/// The payoffs that a node passes up, which no dot could hold.
fn inner_payoffs(node: &Node) -> &[String] {
    if is_leaf(node) { &[] } else { &node.payoffs }
}

/// Symbols of one kind are equally large, so that none gives its value away.
fn extents(painter: &Painter<'_>, versions: &[&Diagram]) -> Vec<Extent> {
    let all = || versions.iter().flat_map(|diagram| &diagram.nodes);
    let kind = |node: &Node| if symbol_of(node) == Symbol::Min { Symbol::Max } else { symbol_of(node) };
    let widest = |wanted: Symbol| {
        let marks =
            all().filter(|node| kind(node) == wanted && node.payoffs.is_empty()).map(|node| &node.mark.text);
        marks.map(|mark| painter.width(mark, Font::MARK)).fold(0.0, f64::max)
    };
    let [triangle, circle, square] = [Symbol::Max, Symbol::Chance, Symbol::Leaf].map(widest);
    let lines =
        |widths: Vec<f64>| Size::new(widths.iter().copied().fold(0.0, f64::max), widths.len() as f64 * LINE);
    let mut extents = vec![Extent::default(); versions[0].nodes.len()];
    for (extent, node) in (0..extents.len()).cycle().zip(all()) {
        let mark = match kind(node) {
            Symbol::Max => triangle.max(if versions.len() == 1 && triangle == 0.0 { square } else { 0.0 }),
            Symbol::Chance => circle,
            Symbol::Payoffs => payoffs_width(painter, &node.payoffs, Font::MARK),
            _ => square,
        };
        let payoffs =
            Some(payoffs_width(painter, inner_payoffs(node), Font::SMALL)).filter(|&width| width > 0.0);
        let remarks = payoffs
            .into_iter()
            .chain(node.answers.iter().map(|remark| painter.width(&remark.text, Font::SMALL)));
        let extent = &mut extents[extent];
        extent.symbol = symbol::size(symbol_of(node), mark);
        extent.name = lines(name_lines(painter, node).iter().map(|line| painter.width(line, NAME)).collect());
        extent.remarks = extent.remarks.max(lines(remarks.collect()));
        extent.stub =
            lines(node.hidden.iter().map(|hidden| painter.width(&hidden.text, Font::SMALL)).collect());
    }
    extents
}

impl Tree<'_> {
    /// A box round the symbol's centre that holds its words too.
    fn room_for(&self, index: usize, sides: Sides) -> Size {
        let (Extent { symbol, name, remarks, stub }, node) = (self.extents[index], &self.model.nodes[index]);
        let (words, both) =
            (name.max(remarks), Size::new(name.width.max(remarks.width), name.height + remarks.height));
        let beside = |words: Size| {
            Size::new(
                symbol.width + if words.width > 0.0 { 2.0 * (words.width + GAP) } else { 0.0 },
                symbol.height.max(words.height),
            )
        };
        let stacked =
            |words: Size| Size::new(symbol.width.max(words.width), symbol.height + 2.0 * words.height);
        let own = match (sides, is_leaf(node), symbol_of(node)) {
            (Sides::LeftAndRight, false, Symbol::Player(_)) => {
                beside(both).max(Size::new(0.0, 2.0 * both.height))
            }
            // A triangle leaves room beside its apex.
            (Sides::LeftAndRight, false, Symbol::Max | Symbol::Min) => {
                beside(words - Size::new(symbol.width / 8.0, 0.0))
            }
            (Sides::LeftAndRight, false, _) => beside(words),
            (Sides::AboveAndBelow, true, _) => beside(both),
            (Sides::AboveAndBelow, false, _) => stacked(words),
            (Sides::Above | Sides::LeftAndRight, ..) => stacked(both),
        };
        own.max(if sides == Sides::AboveAndBelow { beside(stub) } else { stacked(stub) })
    }

    /// A tidy tree. The layout sees only boxes, in which there is room for the labels as well.
    fn in_ranks(&self, flow: Flow, goal: &Goal, gutter: Size) -> Result<(Layout, Sides)> {
        let sides = if flow == Flow::Down { Sides::LeftAndRight } else { Sides::AboveAndBelow };
        let mut sizes: Vec<Size> =
            (0..self.extents.len()).map(|index| flow.turn(self.room_for(index, sides))).collect();
        let mut lengthened = vec![0.0_f64; sizes.len()];
        for (edge, label) in self.model.edges.iter().zip(&self.labels) {
            let label = flow.turn(label.unwrap_or(Size::new(0.0, 0.0)));
            sizes[edge.to].width = sizes[edge.to].width.max(label.width * LABEL_SPREAD / LABEL_PLACE - 8.0);
            // Sideways, a node's words reach along its edges, so half of the added length is lost behind it.
            let length = if flow == Flow::Down { label.height } else { 2.0 * label.height };
            lengthened[edge.from] = lengthened[edge.from].max(length);
        }
        let boxed = |(size, more): (&Size, &f64)| NodeBox {
            size: flow.turn(*size + Size::new(0.0, *more)),
            corner: 0.0,
        };
        let links =
            self.model.edges.iter().map(|edge| Link { from: edge.from, to: edge.to, label: None }).collect();
        let sketch = Sketch {
            arrangement: Arrangement::Tree,
            nodes: sizes.iter().zip(&lengthened).map(boxed).collect(),
            links,
        };
        let room = goal.room.size - gutter;
        let goal = Goal { room: Room { size: room, ..goal.room }, ..goal.clone() };
        let mut layout = Method::all_for(&sketch)?[0].lay_out(&sketch, flow, &goal);

        let scale = layout.size.scale_into(room).min(goal.largest_scale);
        if flow == Flow::Down && self.model.nodes.len() > 1 {
            let stretch = (room.width / scale / layout.size.width).clamp(1.0, MOST_STRETCH);
            layout.centres.iter_mut().for_each(|centre| centre.x *= stretch);
            layout.size.width *= stretch;
        }
        layout.routes = self.routes(&layout.centres, |_| flow);
        Ok((layout, sides))
    }

    /// The players' nodes of a centipede: a game of payoffs in which each has one move that goes on, and one that ends.
    fn spine(&self) -> Option<Vec<usize>> {
        let nodes = &self.model.nodes;
        let inner: Vec<usize> = (0..nodes.len()).filter(|&index| !is_leaf(&nodes[index])).collect();
        let families: Vec<_> = self.model.edges.chunk_by(|a, b| a.from == b.from).collect();
        let is_segment =
            |family: &&[Edge]| family.len() == 2 && family.iter().any(|edge| is_leaf(&nodes[edge.to]));
        let are_players = inner.iter().all(|&index| matches!(symbol_of(&nodes[index]), Symbol::Player(_)));
        (inner.len() >= 3 && are_players && families.len() == inner.len() && families.iter().all(is_segment))
            .then_some(inner)
    }

    fn along_a_line(&self, spine: &[usize]) -> Layout {
        const DROP: f64 = 62.0;
        let edges = &self.model.edges;
        let sizes: Vec<Size> =
            (0..self.extents.len()).map(|index| self.room_for(index, Sides::Above)).collect();
        let largest = sizes.iter().copied().fold(Size::default(), Size::max);
        let label = self.labels.iter().flatten().copied().fold(Size::default(), Size::max);
        let pitch = (largest.width + 12.0).max(label.width + 48.0);
        // The last node goes on to an end too, on the side on which the others go on.
        let goes_on = usize::from(is_leaf(&self.model.nodes[edges[edges.len() - 4].to]));
        let (mut centres, mut flows) = (vec![Point::default(); sizes.len()], vec![Flow::Down; edges.len()]);
        centres[0] = Point::new(largest.width, largest.height) * 0.5;
        for (index, edge) in edges.iter().enumerate() {
            let is_last = Some(&edge.from) == spine.last();
            let is_along = if is_last { index % 2 == goes_on } else { !is_leaf(&self.model.nodes[edge.to]) };
            let beyond = if is_last { sizes[edge.to].width / 2.0 } else { 0.0 };
            flows[index] = if is_along { Flow::Right } else { Flow::Down };
            centres[edge.to] = centres[edge.from]
                + if is_along { Point::new(pitch + beyond, 0.0) } else { Point::new(0.0, DROP) };
        }
        let corner = |(centre, size): (&Point, &Size)| {
            Size::new(centre.x + size.width / 2.0, centre.y + size.height / 2.0)
        };
        let size = centres.iter().zip(&sizes).map(corner).fold(Size::default(), Size::max);
        let routes = self.routes(&centres, |edge| flows[edge]);
        Layout { size, flow: Flow::Right, centres, sizes, routes, levels: Vec::new(), doubt: 0.0 }
    }

    /// Straight edges. The labels of a family stand as near the middle as leaves them clear of their neighbours.
    fn routes(&self, centres: &[Point], flow: impl Fn(usize) -> Flow) -> Vec<Route> {
        let (edges, mut routes) = (&self.model.edges, Vec::new());
        for family in edges.chunk_by(|a, b| a.from == b.from) {
            let first = routes.len();
            let port = |own: usize, other: usize, edge: usize| {
                let bounds = Rect::new(centres[own], self.extents[own].symbol);
                symbol::port(symbol_of(&self.model.nodes[own]), bounds, centres[other], flow(edge))
            };
            let ends: Vec<[Point; 2]> = (first..)
                .zip(family)
                .map(|(index, edge)| [port(edge.from, edge.to, index), port(edge.to, edge.from, index)])
                .collect();
            let label = |member: usize, share: f64| {
                let size = self.labels[first + member].unwrap_or(Size::new(LABEL.size, 0.0));
                Rect::new(ends[member][0].towards(ends[member][1], share), size).grown(1.5)
            };
            let parent = family[0].from;
            let words = Rect::new(centres[parent], self.room_for(parent, Sides::AboveAndBelow));
            let is_sideways = (first..first + family.len()).all(|edge| flow(edge) == Flow::Right);
            let is_clear = |share: &f64| {
                let spread = |member: usize| {
                    let Rect { centre, size } = label(member, *share);
                    Rect::new(centre, Size::new(size.width * LABEL_SPREAD, size.height))
                };
                let meets_words = |member: usize| is_sideways && label(member, *share).overlaps(words);
                !(0..family.len()).any(meets_words)
                    && (1..family.len()).all(|member| !spread(member - 1).overlaps(spread(member)))
            };
            let share = [0.5, 0.58, 0.65].into_iter().find(is_clear).unwrap_or(LABEL_PLACE);
            routes.extend(ends.iter().enumerate().map(|(member, &[from, to])| Route {
                curve: Curve::through(from, [to]),
                label: self.labels[first + member].map(|_| label(member, share).centre),
            }));
        }
        routes
    }

    fn paint(&self, diagram: &Diagram, layout: &Layout, sides: Sides) -> Block {
        let (painter, mut block) = (self.painter, Block::empty(layout.size));
        let bounds = |index: usize| Rect::new(layout.centres[index], self.extents[index].symbol);
        let lit = diagram.nodes.iter().enumerate().filter(|(_, node)| node.fresh || node.on_line);
        let halo = Paint::stroke("halo", painter.theme.highlight, 7.0).filled(painter.theme.highlight);
        let halos =
            lit.map(|(index, node)| Item::Shape(symbol::outline(symbol_of(node), bounds(index)), halo));
        block.groups.push(Group::decoration(halos.collect()));
        block.groups.extend(edge_groups(painter, diagram, &layout.routes, 0));

        let mut parents = vec![0; diagram.nodes.len()];
        diagram.edges.iter().for_each(|edge| parents[edge.to] = edge.from);
        for (index, node) in diagram.nodes.iter().enumerate() {
            let mut items = symbol::paint(painter, node, symbol_of(node), bounds(index));
            let is_left_child = layout.centres[index].x < layout.centres[parents[index]].x - 1.0;
            items.extend(self.words(node, self.extents[index], bounds(index), sides, is_left_child));
            let role = Role::Node {
                panel: 0,
                index,
                position: node.position.clone(),
                round: node.round,
                bounds: bounds(index),
            };
            block.groups.push(Group { role, items });
        }
        block
    }

    /// The node's name, its remarks and what is cut off below it, each where no edge runs.
    fn words(
        &self,
        node: &Node,
        extent: Extent,
        bounds: Rect,
        sides: Sides,
        is_left_child: bool,
    ) -> Vec<Item> {
        let (painter, theme, symbol, centre) =
            (self.painter, self.painter.theme, symbol_of(node), bounds.centre);
        let inset = if matches!(symbol, Symbol::Max | Symbol::Min) { bounds.size.width / 8.0 } else { 0.0 };
        // Each place is the top of a first line.
        let left = |top: f64| (Point::new(bounds.left() + inset - GAP, top), Anchor::End);
        let right = |top: f64| (Point::new(bounds.right() - inset + GAP, top), Anchor::Start);
        let middle = |top: f64| (Point::new(centre.x, top), Anchor::Middle);
        let (name, remarks) = (extent.name.height, extent.remarks.height);
        let one_above_the_other =
            |side: &dyn Fn(f64) -> (Point, Anchor), top: f64| [side(top), side(top + name)];
        // A triangle is narrow at its apex.
        let beside = |height: f64| match symbol {
            Symbol::Max => (centre.y - height / 2.0).min(centre.y + 6.0 - height),
            Symbol::Min => (centre.y - height / 2.0).max(centre.y - 6.0),
            _ => centre.y - height / 2.0,
        };
        let [name_at, remarks_at] = match (sides, is_leaf(node), symbol) {
            (Sides::LeftAndRight, false, Symbol::Player(_)) => one_above_the_other(
                if is_left_child { &left } else { &right },
                centre.y + 2.0 - name - remarks,
            ),
            (Sides::LeftAndRight, false, _) => [left(beside(name)), right(beside(remarks))],
            (Sides::AboveAndBelow, true, _) => one_above_the_other(&right, centre.y - (name + remarks) / 2.0),
            (Sides::AboveAndBelow, false, _) => [middle(bounds.top() - name), middle(bounds.bottom())],
            (Sides::Above, false, _) => one_above_the_other(&middle, bounds.top() - name - remarks),
            (_, true, _) => one_above_the_other(&middle, bounds.bottom()),
        };
        let stub_at = if sides == Sides::AboveAndBelow {
            right(centre.y - LINE / 2.0)
        } else {
            middle(bounds.bottom().max(remarks_at.0.y + remarks))
        };

        let line = |(top, _): (Point, Anchor), row: usize| top + Point::new(0.0, (row as f64 + 0.5) * LINE);
        let ink = match symbol {
            _ if node.skipped => theme.skipped.stroke,
            Symbol::Player(seat) => player_colour(theme, seat),
            _ => theme.muted,
        };
        let names = name_lines(painter, node).into_iter().enumerate();
        let mut items: Vec<Item> = names
            .map(|(row, text)| painter.coloured(&text, NAME, line(name_at, row), name_at.1, ink))
            .collect();
        let payoffs = inner_payoffs(node);
        items.extend(symbol::payoffs(painter, payoffs, Font::SMALL, line(remarks_at, 0), remarks_at.1));
        for (row, remark) in (usize::from(!payoffs.is_empty())..).zip(&node.answers) {
            let font = Font { muted: remark.about != About::Bounds, ..Font::SMALL };
            items.push(painter.text(&remark.text, font, line(remarks_at, row), remarks_at.1));
        }
        items.extend(
            node.hidden
                .iter()
                .map(|hidden| painter.text(&hidden.text, Font::SMALL, line(stub_at, 0), stub_at.1)),
        );
        items
    }
}
