//! Lays out a diagram of symbols. The layout sees only boxes, which hold a symbol with its words, so
//! the edges are then joined to the symbols themselves: straight in a tree.

use super::painter::{Font, Painter};
use super::symbol;
use super::symbol_words::{Extent, Sides, extents, is_leaf, symbol_of};
use crate::base::geometry::{Curve, Point, Rect, Segment, Size};
use crate::present::figure::{Diagram, DiagramKind, Edge, Symbol};
use crate::render::layout::{Arrangement, Flow, Goal, Layout, Link, NodeBox, Route, Sketch};

/// Books draw trees downwards, so sideways has to be this much larger.
const SIDEWAYS_BAR: f64 = 1.35;
/// They draw a centipede along a line, even where that is this much smaller.
const LINE_APPEAL: f64 = 100.0;
/// How far the nodes of a level may be drawn apart, to use a page's width.
const MOST_STRETCH: f64 = 1.7;
/// The share of the way along its edge by which a label is sure to clear its neighbours.
const LABEL_PLACE: f64 = 0.72;
/// Long labels need more than a space between them, or they read as one line.
const LABEL_SPREAD: f64 = 1.15;

/// Between a line and the label beside it.
const BESIDE: f64 = 1.5;
const AROUND_SUBGAME: f64 = 9.0;

pub struct Symbols {
    model: Diagram,
    pub extents: Vec<Extent>,
    labels: Vec<Option<Size>>,
    spine: Option<Vec<usize>>,
    /// How many each node has.
    children: Vec<usize>,
}

impl Symbols {
    /// `labels` are the sizes of the edges' labels.
    pub fn new(painter: &Painter<'_>, versions: &[&Diagram], labels: Vec<Option<Size>>) -> Self {
        let model = versions[versions.len() - 1].clone();
        let mut children = vec![0; model.nodes.len()];
        model.edges.iter().for_each(|edge| children[edge.from] += 1);
        let symbols = Self { model, extents: extents(painter, versions), labels, spine: None, children };
        Self { spine: symbols.spine().filter(|_| symbols.is_tree()), ..symbols }
    }

    fn is_tree(&self) -> bool {
        self.model.shape == DiagramKind::Tree
    }

    /// Books on economics write a move's name beside its line. The tree's last node is a leaf.
    fn has_labels_beside(&self) -> bool {
        self.model.nodes.last().is_some_and(|leaf| symbol_of(leaf) == Symbol::Payoffs)
    }

    pub fn sides(&self, flow: Flow) -> Sides {
        match flow {
            Flow::Down => Sides::LeftAndRight,
            Flow::Right if self.spine.is_some() => Sides::Above,
            Flow::Right => Sides::AboveAndBelow,
        }
    }

    /// The factor by which a drawing in this direction reads better or worse than its scale says.
    pub fn appeal(&self, flow: Flow) -> f64 {
        match self.sides(flow) {
            Sides::LeftAndRight => 1.0,
            Sides::Above => LINE_APPEAL,
            Sides::AboveAndBelow => 1.0 / SIDEWAYS_BAR,
        }
    }

    fn room(&self, index: usize, sides: Sides) -> Size {
        self.extents[index].room(&self.model.nodes[index], sides)
    }

    fn port(&self, index: usize, centre: Point, other: Point, flow: Flow) -> Point {
        symbol::port(
            symbol_of(&self.model.nodes[index]),
            Rect::new(centre, self.extents[index].symbol),
            other,
            flow,
        )
    }

    /// The boxes. In a tree they have room for the labels as well.
    pub fn sketch(&self, flow: Flow) -> Sketch {
        let mut sizes: Vec<Size> =
            (0..self.extents.len()).map(|index| flow.turn(self.room(index, self.sides(flow)))).collect();
        let mut lengthened = vec![0.0_f64; sizes.len()];
        let edges = || self.model.edges.iter().zip(&self.labels);
        for (edge, label) in edges().filter(|_| self.is_tree()) {
            let label = flow.turn(label.unwrap_or_default());
            let width = match self.has_labels_beside() && label.width > 0.0 {
                true if self.children[edge.from] % 2 == 1 => 2.0 * label.width + BESIDE,
                true => label.width * LABEL_SPREAD / LABEL_PLACE + BESIDE,
                false => label.width * LABEL_SPREAD / LABEL_PLACE - 8.0,
            };
            sizes[edge.to].width = sizes[edge.to].width.max(width);
            // Sideways, a node's words reach along its edges, so half of the added length is lost behind it.
            let length = if flow == Flow::Down { label.height } else { 2.0 * label.height };
            lengthened[edge.from] = lengthened[edge.from].max(length);
        }
        // The outline of a subgame must take in no other node, so its root is as wide as all below it.
        if self.model.nodes.iter().any(|node| node.state.begins_subgame) {
            for family in self.model.edges.chunk_by(|a, b| a.from == b.from).rev() {
                let widths = || family.iter().map(|edge| sizes[edge.to].width + AROUND_SUBGAME);
                let lopsided =
                    (sizes[family[0].to].width - sizes[family[family.len() - 1].to].width).abs() / 2.0;
                sizes[family[0].from].width =
                    sizes[family[0].from].width.max(widths().sum::<f64>() + lopsided);
            }
        }
        let boxed = |(size, more): (&Size, &f64)| NodeBox {
            size: flow.turn(*size + Size::new(0.0, *more)),
            corner: 0.0,
        };
        let link = |(edge, label): (&Edge, &Option<Size>)| Link {
            from: edge.from,
            to: edge.to,
            label: label.filter(|_| !self.is_tree()),
        };
        Sketch {
            arrangement: match self.model.shape {
                DiagramKind::Tree => Arrangement::Tree,
                DiagramKind::Merged => Arrangement::InOrder,
                _ => Arrangement::Layered,
            },
            nodes: sizes.iter().zip(&lengthened).map(boxed).collect(),
            links: edges().map(link).collect(),
            later_links: Vec::new(),
        }
    }

    /// Turns the layout of the boxes into that of the symbols.
    pub fn finish(&self, mut layout: Layout, goal: &Goal) -> Layout {
        let flow = layout.flow;
        if let (Some(spine), Flow::Right) = (&self.spine, flow) {
            layout = self.along_a_line(spine);
        } else if self.is_tree() {
            let scale = layout.size.scale_into(goal.room.size).min(goal.largest_scale);
            if flow == Flow::Down && self.model.nodes.len() > 1 {
                let stretch = (goal.room.size.width / scale / layout.size.width).clamp(1.0, MOST_STRETCH);
                layout.centres.iter_mut().for_each(|centre| centre.x *= stretch);
                layout.size.width *= stretch;
            }
            (layout.routes, layout.doubt) = (self.routes(&layout.centres, |_| flow), 0.0);
        } else {
            for (edge, route) in self.model.edges.iter().zip(&mut layout.routes) {
                self.join(edge, &mut route.curve, &layout.centres, flow);
            }
        }
        Layout { sizes: self.extents.iter().map(|extent| extent.symbol).collect(), ..layout }
    }

    /// Moves the ends of an edge's curve onto the symbols.
    pub fn join(&self, edge: &Edge, curve: &mut Curve, centres: &[Point], flow: Flow) {
        let [start, end] = [(edge.from, curve.start), (edge.to, curve.end())]
            .map(|(node, at)| self.port(node, centres[node], at, flow));
        curve.start = start;
        if let Some(Segment::Line(last) | Segment::Cubic(_, _, last)) = curve.segments.last_mut() {
            *last = end;
        }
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
        let sizes: Vec<Size> = (0..self.extents.len()).map(|index| self.room(index, Sides::Above)).collect();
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
                self.port(own, centres[own], centres[other], flow(edge))
            };
            let ends: Vec<[Point; 2]> = (first..)
                .zip(family)
                .map(|(index, edge)| [port(edge.from, edge.to, index), port(edge.to, edge.from, index)])
                .collect();
            let label = |member: usize, share: f64| {
                let size = self.labels[first + member].unwrap_or(Size::new(Font::SMALL.size, 0.0));
                Rect::new(ends[member][0].towards(ends[member][1], share), size).grown(1.5)
            };
            let parent = family[0].from;
            let words = Rect::new(centres[parent], self.room(parent, Sides::AboveAndBelow));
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
            let sizes = &self.labels[first..first + family.len()];
            let obstacle = is_sideways.then_some(words);
            let beside = self.has_labels_beside().then(|| labels_beside(&ends, sizes, obstacle)).flatten();
            routes.extend(ends.iter().enumerate().map(|(member, &[from, to])| {
                Route {
                    curve: Curve::through(from, [to]),
                    label: sizes[member]
                        .map(|_| beside.as_ref().map_or(label(member, share).centre, |all| all[member])),
                }
            }));
        }
        routes
    }
}

/// The centres of a family's labels, each on the outer side of its line, if that leaves them all clear.
fn labels_beside(lines: &[[Point; 2]], sizes: &[Option<Size>], obstacle: Option<Rect>) -> Option<Vec<Point>> {
    const MOST_LINES: usize = 24;
    let place = |member: usize, share: f64| {
        let ([from, to], size) = (lines[member], sizes[member].unwrap_or_default());
        let (along, on_line) = (to - from, from.towards(to, share));
        let aside = if along.y.abs() < 1.0 || obstacle.is_some() {
            let clear = (size.height + size.width * (along.y / along.x).abs()) / 2.0 + BESIDE;
            Point::new(0.0, if along.y > 1.0 { clear } else { -clear })
        } else {
            let clear = (size.width + size.height * (along.x / along.y).abs()) / 2.0 + BESIDE;
            Point::new(if along.x < -1.0 { -clear } else { clear }, 0.0)
        };
        Rect::new(on_line + aside, size)
    };
    let places = |share: f64| Vec::from_iter((0..lines.len()).map(|member| place(member, share)));
    let is_clear = |places: &Vec<Rect>| {
        places.iter().enumerate().filter(|&(member, _)| sizes[member].is_some()).all(|(member, &own)| {
            let is_met = |other: usize| {
                own.is_crossed(lines[other][0], lines[other][1]) || own.overlaps(places[other])
            };
            !(0..lines.len()).any(|other| other != member && is_met(other))
                && !obstacle.is_some_and(|it| it.overlaps(own))
        })
    };
    let clear =
        [0.5, 0.6, 0.7, 0.78].into_iter().filter(|_| lines.len() <= MOST_LINES).map(places).find(is_clear)?;
    Some(clear.into_iter().map(|place| place.centre).collect())
}
