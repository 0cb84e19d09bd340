//! Measures a node that is a symbol, and sets its name and remarks beside it.

use super::painter::{Font, Painter};
use super::scene::{Anchor, Item};
use super::symbol::{self, payoffs_width, player_colour};
use crate::base::geometry::{Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{Diagram, Node, Symbol};

const LINE: f64 = 13.0;
const GAP: f64 = 3.0;
/// The words of a dot stand clear of the link within its information set.
const ABOVE_LINK: f64 = 3.0;
const WIDEST_NAME: f64 = 130.0;
const LONGEST_NAME: usize = 120;
const NAME: Font = Font { name: "name", ..Font::POSITION };

/// What a node takes in any frame.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub symbol: Size,
    name: Size,
    remarks: Size,
    /// What is cut off below it.
    stub: Size,
}

/// Which side of their symbols the words stand on.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    LeftAndRight,
    AboveAndBelow,
    /// Moves leave a centipede's nodes both downwards and to the right.
    Above,
}

pub fn symbol_of(node: &Node) -> Symbol {
    node.symbol().unwrap_or(Symbol::Leaf)
}

pub fn is_leaf(node: &Node) -> bool {
    matches!(symbol_of(node), Symbol::Leaf | Symbol::Payoffs)
}

fn name_lines(painter: &Painter<'_>, node: &Node) -> Vec<String> {
    let names = node.contents.text.iter().chain(&node.contents.copies);
    names.flat_map(|name| painter.wrap(&shortened(name, LONGEST_NAME), NAME, WIDEST_NAME)).collect()
}

/// The payoffs that a node passes up, which no dot could hold.
fn inner_payoffs(node: &Node) -> &[String] {
    if is_leaf(node) { &[] } else { &node.contents.payoffs }
}

/// Symbols of one kind are equally large, so that none gives its value away.
pub fn extents(painter: &Painter<'_>, versions: &[&Diagram]) -> Vec<Extent> {
    let all = || versions.iter().flat_map(|diagram| &diagram.nodes);
    let kind = |node: &Node| if symbol_of(node) == Symbol::Min { Symbol::Max } else { symbol_of(node) };
    let widest = |wanted: Symbol| {
        let marks = all()
            .filter(|node| kind(node) == wanted && node.contents.payoffs.is_empty())
            .map(|node| &node.contents.mark.text);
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
            Symbol::Payoffs => payoffs_width(painter, &node.contents.payoffs, Font::MARK),
            _ => square,
        };
        let payoffs =
            Some(payoffs_width(painter, inner_payoffs(node), Font::SMALL)).filter(|&width| width > 0.0);
        let remarks = payoffs
            .into_iter()
            .chain(node.contents.answers.iter().map(|remark| painter.width(&remark.text, Font::SMALL)));
        let extent = &mut extents[extent];
        extent.symbol = symbol::size(symbol_of(node), mark);
        if node.is_stub() {
            extent.symbol = Size::new(symbol::STUB, symbol::STUB);
        }
        extent.name = lines(name_lines(painter, node).iter().map(|line| painter.width(line, NAME)).collect());
        extent.remarks = extent.remarks.max(lines(remarks.collect()));
        extent.stub = lines(
            node.contents.hidden.iter().map(|hidden| painter.width(&hidden.text, Font::SMALL)).collect(),
        );
    }
    extents
}

impl Extent {
    /// A box round the symbol's centre that holds its words too.
    pub fn room(&self, node: &Node, sides: Sides) -> Size {
        let Self { symbol, name, remarks, stub } = *self;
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
            (Sides::LeftAndRight, false, Symbol::Player(_)) => beside(both).max(Size::new(
                0.0,
                2.0 * (both.height + node.state.information_set.map_or(0.0, |_| ABOVE_LINK)),
            )),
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

    /// The node's name, its remarks and what is cut off below it, each where no edge runs.
    /// `free_side` anchors the words of a dot, which has edges on one side.
    pub fn words(
        &self,
        painter: &Painter<'_>,
        node: &Node,
        bounds: Rect,
        sides: Sides,
        free_side: Anchor,
    ) -> Vec<Item> {
        let (theme, symbol, centre) = (painter.theme, symbol_of(node), bounds.centre);
        let inset = if matches!(symbol, Symbol::Max | Symbol::Min) { bounds.size.width / 8.0 } else { 0.0 };
        // Each place is the top of a first line.
        let left = |top: f64| (Point::new(bounds.left() + inset - GAP, top), Anchor::End);
        let right = |top: f64| (Point::new(bounds.right() - inset + GAP, top), Anchor::Start);
        let middle = |top: f64| (Point::new(centre.x, top), Anchor::Middle);
        let (name, remarks) = (self.name.height, self.remarks.height);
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
                if free_side == Anchor::End { &left } else { &right },
                centre.y + if node.state.information_set.is_some() { -ABOVE_LINK } else { 2.0 }
                    - name
                    - remarks,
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
            _ if node.is_skipped() => theme.skipped.stroke,
            Symbol::Player(seat) => player_colour(theme, seat),
            _ => theme.muted,
        };
        let names = name_lines(painter, node).into_iter().enumerate();
        let mut items: Vec<Item> = names
            .map(|(row, text)| painter.coloured(&text, NAME, line(name_at, row), name_at.1, ink))
            .collect();
        let payoffs = inner_payoffs(node);
        items.extend(symbol::payoffs(painter, payoffs, Font::SMALL, line(remarks_at, 0), remarks_at.1));
        for (row, remark) in (usize::from(!payoffs.is_empty())..).zip(&node.contents.answers) {
            let font = Font { muted: !remark.about.is_passing(), ..Font::SMALL };
            items.push(painter.text(&remark.text, font, line(remarks_at, row), remarks_at.1));
        }
        items.extend(
            node.contents
                .hidden
                .iter()
                .map(|hidden| painter.text(&hidden.text, Font::SMALL, line(stub_at, 0), stub_at.1)),
        );
        items
    }
}
