//! Sets the legend's keys in rows.

use super::block::Block;
use super::diagram::arrow;
use super::node::{halo, outline};
use super::overlays::{dashes, subgame};
use super::painter::{Font, Painter};
use super::scene::{Anchor, Item};
use super::{matrix, symbol};
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::present::figure::{Key, Sign, Symbol};
use crate::render::layout::Route;

const SAMPLE: Size = Size::new(26.0, 17.0);
const LINE: f64 = 30.0;
const ROW: f64 = 22.0;
const BETWEEN_KEYS: f64 = 16.0;

pub fn legend(painter: &Painter<'_>, keys: &[Key], width: f64) -> Block {
    let (mut block, mut pen) = (Block::default(), Point::default());
    for key in keys {
        let (items, sign_width) = sign(painter, &key.sign);
        let mut entry = Block::of(Size::new(sign_width, SAMPLE.height), items);
        let meaning = painter.paragraph(&key.meaning, Font::NOTE, (width - sign_width - 7.0).max(60.0));
        entry.add(meaning, Point::new(sign_width + 7.0, (SAMPLE.height - Font::NOTE.line_height()) / 2.0));
        if pen.x > 0.0 && pen.x + entry.size.width > width {
            pen = Point::new(0.0, block.size.height + ROW - SAMPLE.height);
        }
        let advance = entry.size.width + BETWEEN_KEYS;
        block.add(entry, pen);
        pen.x += advance;
    }
    block
}

fn sign(painter: &Painter<'_>, sign: &Sign) -> (Vec<Item>, f64) {
    let left = Point::new(0.0, SAMPLE.height / 2.0);
    let line = Curve::through(left, [left + Point::new(LINE, 0.0)]);
    match sign {
        Sign::Edge(edge) => (arrow(painter, edge, &Route { curve: line, label: None }), LINE),
        Sign::Dashes => (vec![dashes(painter, line)], LINE),
        Sign::Subgame => (vec![subgame(painter, Rect::from_corner(Point::default(), SAMPLE))], SAMPLE.width),
        Sign::Matrix(sign) => {
            (matrix::sample(painter, *sign, Rect::from_corner(Point::default(), SAMPLE)), SAMPLE.width)
        }
        Sign::Text(text) => {
            let font = Font { muted: false, ..Font::NOTE };
            (vec![painter.text(text, font, left, Anchor::Start)], painter.width(text, font))
        }
        Sign::Node(node) if node.symbol() == Some(Symbol::Payoffs) => {
            let names = &node.contents.payoffs;
            (
                symbol::payoffs(painter, names, Font::NOTE, left, Anchor::Start),
                symbol::payoffs_width(painter, names, Font::NOTE),
            )
        }
        Sign::Node(node) if let Some(symbol) = node.any_symbol() => {
            let size = match symbol {
                Symbol::Leaf => {
                    Size::new(painter.width(&node.contents.mark.text, Font::MARK) + 8.0, SAMPLE.height)
                }
                Symbol::Chance => Size::new(SAMPLE.height - 3.0, SAMPLE.height - 3.0),
                _ => Size::new(SAMPLE.height, SAMPLE.height - 3.0),
            };
            let bounds = Rect::new(left + Point::new(size.width / 2.0, 0.0), size);
            (symbol::paint(painter, node, symbol, bounds), size.width)
        }
        Sign::Node(node) => {
            let size = SAMPLE.max(Size::new(painter.width(&node.contents.mark.text, Font::MARK) + 12.0, 0.0));
            let (bounds, (name, colours)) =
                (Rect::from_corner(Point::default(), size), painter.theme.tone(node.contents.mark.tone));
            let bounds = if node.state.fresh { bounds.grown(-2.0) } else { bounds };
            let mut items: Vec<Item> =
                halo(painter, node, bounds).into_iter().chain(outline(painter, node, bounds)).collect();
            if !node.contents.mark.text.is_empty() {
                let font = Font { name, ..Font::MARK };
                items.push(painter.coloured(
                    &node.contents.mark.text,
                    font,
                    bounds.centre,
                    Anchor::Middle,
                    colours.stroke,
                ));
            }
            (items, size.width)
        }
    }
}
