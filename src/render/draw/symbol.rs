//! Measures and paints the textbook's symbols: triangles, circles, squares, dots and payoffs.

use super::math::Span;
use super::painter::{Font, Painter};
use super::scene::{Anchor, Item, Paint, Shape};
use super::theme::{Colour, Colours, Theme};
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::text::printable;
use crate::present::figure::{Node, Symbol, Tone};
use crate::present::numbers::separator;
use crate::render::layout::Flow;

const SQUARE: f64 = 24.0;
/// The width that is left of a node that is not drawn.
pub const STUB: f64 = 2.0;
const DOT: f64 = 9.0;
/// The small symbol beside the mark in a box.
pub const SIGN: Size = Size::new(9.0, 8.0);
/// How far a triangle's text is from its base, and the share of its width that is left at the top of that text.
const FROM_BASE: f64 = 8.5;
const ROOM_IN_A_TRIANGLE: f64 = 0.6;

/// The size of a symbol that holds a mark this wide.
pub fn size(symbol: Symbol, mark: f64) -> Size {
    match symbol {
        Symbol::Max | Symbol::Min => {
            let width = ((mark + 3.0) / ROOM_IN_A_TRIANGLE).max(36.0);
            Size::new(width, (0.8 * width).clamp(31.0, 40.0))
        }
        Symbol::Chance => Size::new((mark + 10.0).max(28.0), (mark + 10.0).clamp(28.0, 38.0)),
        Symbol::Leaf => Size::new((mark + 7.0).max(SQUARE), SQUARE),
        Symbol::Player(_) => Size::new(DOT, DOT),
        Symbol::Payoffs => Size::new(mark + 2.0, 18.0),
    }
}

pub fn player_colour(theme: &Theme, seat: usize) -> Colour {
    let colours = [theme.win, theme.loss, theme.score, theme.draw, theme.chocolate, theme.matchstick];
    colours[seat % colours.len()].stroke
}

pub fn outline(symbol: Symbol, bounds: Rect) -> Shape {
    let triangle = |base: f64, apex: f64| {
        let corners = [Point::new(bounds.right(), base), Point::new(bounds.centre.x, apex)];
        Shape::Areas(vec![Curve::through(Point::new(bounds.left(), base), corners)])
    };
    match symbol {
        Symbol::Max => triangle(bounds.bottom(), bounds.top()),
        Symbol::Min => triangle(bounds.top(), bounds.bottom()),
        Symbol::Chance | Symbol::Player(_) => Shape::Box(bounds, bounds.size.height / 2.0),
        Symbol::Leaf | Symbol::Payoffs => Shape::Box(bounds, 0.0),
    }
}

/// Where an edge meets the symbol, if its other end is towards `other`.
pub fn port(symbol: Symbol, bounds: Rect, other: Point, flow: Flow) -> Point {
    let (along, Size { width, height }) = (other - bounds.centre, bounds.size);
    bounds.centre
        + match (symbol, flow) {
            (Symbol::Player(_), _) => along * (width / 2.0 / along.length().max(1.0)),
            (_, Flow::Down) => Point::new(0.0, (height / 2.0).copysign(along.y)),
            (Symbol::Max | Symbol::Min, Flow::Right) => Point::new((width / 4.0).copysign(along.x), 0.0),
            (_, Flow::Right) => Point::new((width / 2.0).copysign(along.x), 0.0),
        }
}

fn own_colours(theme: &Theme, symbol: Symbol) -> (&'static str, Colours) {
    match symbol {
        Symbol::Max => ("max", theme.win),
        Symbol::Min => ("min", theme.loss),
        Symbol::Chance => ("chance", theme.draw),
        Symbol::Leaf | Symbol::Payoffs => ("leaf", theme.score),
        Symbol::Player(seat) => {
            ("player", Colours { fill: player_colour(theme, seat), stroke: player_colour(theme, seat) })
        }
    }
}

/// A symbol with nothing in it, as a legend and a box have it.
pub fn sign(painter: &Painter<'_>, symbol: Symbol, bounds: Rect, is_skipped: bool) -> Item {
    let theme = painter.theme;
    let (name, colours) = if is_skipped { ("skipped", theme.skipped) } else { own_colours(theme, symbol) };
    let size = if symbol == Symbol::Chance {
        Size::new(bounds.size.height, bounds.size.height)
    } else {
        bounds.size
    };
    Item::Shape(
        outline(symbol, Rect::new(bounds.centre, size)),
        Paint::stroke(name, colours.stroke, 1.0).filled(colours.fill),
    )
}

/// The symbol with its mark. It has its colours once its value is known.
pub fn paint(painter: &Painter<'_>, node: &Node, symbol: Symbol, bounds: Rect) -> Vec<Item> {
    let (theme, tone) = (painter.theme, node.contents.mark.tone);
    if symbol == Symbol::Payoffs {
        return payoffs(painter, &node.contents.payoffs, Font::MARK, bounds.centre, Anchor::Middle);
    }
    let is_dot = matches!(symbol, Symbol::Player(_));
    let (name, colours) = match tone {
        _ if node.is_skipped() => ("skipped", theme.skipped),
        Tone::Score | Tone::Estimate => own_colours(theme, symbol),
        _ if is_dot => own_colours(theme, symbol),
        _ => theme.tone(tone),
    };
    let paint =
        Paint::stroke(name, colours.stroke, if node.is_skipped() { 0.8 } else { 1.2 }).filled(colours.fill);
    let paint = if node.is_repeat() { paint.repeated(theme.background) } else { paint };
    let mut items = vec![Item::Shape(outline(symbol, bounds), paint)];
    if !node.contents.mark.text.is_empty() && !is_dot && node.contents.payoffs.is_empty() {
        let height = match symbol {
            Symbol::Max => bounds.bottom() - FROM_BASE,
            Symbol::Min => bounds.top() + FROM_BASE,
            _ => bounds.centre.y,
        };
        let font = if tone == Tone::Plain { Font::POSITION } else { Font::MARK };
        let ink = if node.is_skipped() { colours.stroke } else { theme.text };
        items.push(painter.coloured(
            &node.contents.mark.text,
            font,
            Point::new(bounds.centre.x, height),
            Anchor::Middle,
            ink,
        ));
    }
    items
}

/// The pieces of `(2, 1)`, each number with its player's seat.
fn pieces(payoffs: &[String]) -> Vec<(&str, Option<usize>)> {
    let before = |seat: usize| if seat == 0 { "(" } else { separator(payoffs) };
    let numbers = payoffs
        .iter()
        .enumerate()
        .flat_map(|(seat, payoff)| [(before(seat), None), (payoff.as_str(), Some(seat))]);
    numbers.chain((!payoffs.is_empty()).then_some((")", None))).collect()
}

pub fn payoffs_width(painter: &Painter<'_>, payoffs: &[String], font: Font) -> f64 {
    pieces(payoffs)
        .iter()
        .map(|&(text, seat)| painter.width(text, font.bold_if(font.style.is_bold() && seat.is_some())))
        .sum()
}

/// Each payoff in its player's colour.
pub fn payoffs(
    painter: &Painter<'_>,
    payoffs: &[String],
    font: Font,
    at: Point,
    anchor: Anchor,
) -> Vec<Item> {
    let span = |(text, seat): (&str, Option<usize>)| Span {
        text: printable(text),
        style: font.bold_if(font.style.is_bold() && seat.is_some()).style,
        colour: seat.map_or(painter.theme.muted, |seat| player_colour(painter.theme, seat)),
    };
    let (spans, font) = (pieces(payoffs).into_iter().map(span).collect(), Font { name: "payoff", ..font });
    Vec::from_iter((!payoffs.is_empty()).then(|| painter.mixed(spans, font, at, anchor)))
}
