//! Measures a table once, and paints it for each frame.

use super::block::Block;
use super::diagram::node_group;
use super::node::{self, NodeFormat, NodePlan};
use super::painter::{Font, Painter};
use super::picture::counters;
use super::scene::{Anchor, Group, Item, Paint, Role, Shape};
use crate::base::geometry::{Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{Cell, Table, TableKind, Tone};

const GAP: f64 = 4.0;
const TEXT_HEIGHT: f64 = 16.0;
const BLOCK: Size = Size::new(48.0, 28.0);
const LONGEST_TEXT: usize = 80;
const HEADING: Font = Font { name: "heading", muted: true, ..Font::POSITION };
const STRESSED: Font = Font { name: "stressed", bold: true, ..Font::POSITION };

pub struct MeasuredTable {
    pub size: Size,
    /// In the order of the table's cells.
    places: Vec<(Rect, Anchor, Option<NodePlan>)>,
    rules: Vec<Item>,
}

fn words(cell: &Cell) -> Option<(String, Font)> {
    let font = match cell {
        Cell::Heading(_) => HEADING,
        Cell::Stressed(_) => STRESSED,
        Cell::Text(_) | Cell::Number(_) => Font::POSITION,
        Cell::Answer { .. } => Font { name: "answer", muted: false, ..Font::NOTE },
        _ => return None,
    };
    Some((shortened(&cell.text(), LONGEST_TEXT), font))
}

impl MeasuredTable {
    /// `versions` are one table as each frame shows it, the fullest last.
    pub fn new(painter: &Painter<'_>, versions: &[&Table]) -> Self {
        let table = versions[versions.len() - 1];
        let format = NodeFormat::new(
            painter,
            versions.iter().flat_map(|table| table.cells()).filter_map(Cell::node),
            false,
        );
        let mut plans: Vec<Option<NodePlan>> =
            table.cells().map(|cell| Some(NodePlan::new(painter, cell.node()?, format))).collect();
        let largest = plans.iter().flatten().fold(Size::default(), |size, plan| size.max(plan.size));
        plans.iter_mut().flatten().for_each(|plan| plan.size = largest);
        let size_of = |cell: &Cell| match (cell, words(cell)) {
            (_, Some((text, font))) => Size::new(painter.width(&text, font) + 4.0, TEXT_HEIGHT),
            (Cell::Marked(_), _) => largest,
            (Cell::Block { .. }, _) => BLOCK,
            _ => Size::default(),
        };

        let mut widths: Vec<f64> = Vec::new();
        for row in table.bands.iter().flatten() {
            widths.resize(widths.len().max(row.len()), 0.0);
            widths
                .iter_mut()
                .zip(row)
                .for_each(|(width, cell)| *width = width.max(size_of(cell).width + GAP));
        }
        if table.kind == TableKind::List {
            widths.iter_mut().for_each(|width| *width += 2.0 * GAP);
        } else if let Some((heading, rest)) = widths.split_first_mut() {
            let widest = rest.iter().copied().fold(0.0, f64::max);
            rest.fill(widest);
            *heading += GAP;
        }
        let full_width: f64 = widths.iter().sum();

        let mut measured = Self { size: Size::default(), places: Vec::new(), rules: Vec::new() };
        let (mut plans, mut corner) = (plans.into_iter(), Point::default());
        for band in &table.bands {
            let mut top = corner.y;
            for (row_index, row) in band.iter().enumerate() {
                let height = row.iter().map(|cell| size_of(cell).height).fold(0.0, f64::max) + GAP;
                let mut left = corner.x;
                for (column, &width) in widths.iter().enumerate().take(row.len()) {
                    let anchor = if column == 0 && table.kind != TableKind::List {
                        Anchor::End
                    } else {
                        Anchor::Middle
                    };
                    let place = Rect::from_corner(Point::new(left, top), Size::new(width, height));
                    measured.places.push((place, anchor, plans.next().flatten()));
                    left += width;
                }
                top += height;
                if row_index == 0 && table.kind != TableKind::Strip {
                    measured.rule(painter, Point::new(corner.x, top), Point::new(left, top));
                    top += GAP;
                }
            }
            measured.size = measured.size.max(Size::new(corner.x + full_width, top));
            corner = match table.kind {
                TableKind::List => Point::new(corner.x + full_width + 6.0 * GAP, 0.0),
                _ => Point::new(0.0, top + 2.0 * GAP),
            };
        }
        measured
    }

    fn rule(&mut self, painter: &Painter<'_>, from: Point, to: Point) {
        self.rules.push(Item::Shape(Shape::line(from, to), Paint::stroke("rule", painter.theme.rule, 0.8)));
    }

    pub fn paint(&self, painter: &Painter<'_>, table: &Table, panel: usize) -> Block {
        let is_exercise = table.cells().filter_map(Cell::node).any(|node| node.mark.tone == Tone::Blank);
        let (mut block, mut decoration) = (Block::empty(self.size), self.rules.clone());
        for (index, (cell, &(place, anchor, ref plan))) in table.cells().zip(&self.places).enumerate() {
            let at = if anchor == Anchor::End {
                Point::new(place.right() - 1.5 * GAP, place.centre.y)
            } else {
                place.centre
            };
            let text = words(cell)
                .filter(|(text, _)| !text.is_empty())
                .map(|(text, font)| painter.text(&text, font, at, anchor));
            match (cell, plan) {
                (Cell::Marked(node), Some(plan)) => {
                    decoration.extend(node::halo(painter, node, Rect::new(at, plan.size)));
                    block.groups.push(node_group(painter, node, plan, at, (panel, index)));
                }
                (Cell::Answer { position, round, .. }, _) => {
                    let to_fill = Item::Shape(
                        Shape::Box(place.grown(-GAP / 2.0), 0.0),
                        Paint::stroke("answer box", painter.theme.plain.stroke, 0.6),
                    );
                    let role = Role::Answer { panel, index, position: position.clone(), round: *round };
                    block.groups.push(Group {
                        role,
                        items: text.into_iter().chain(is_exercise.then_some(to_fill)).collect(),
                    });
                }
                (&Cell::Block { size, odd }, _) => {
                    let tone = if odd { Tone::Loss } else { Tone::Win };
                    let (name, colours) = painter.theme.tone(tone);
                    let paint = Paint::stroke(name, colours.stroke, 1.2).filled(colours.fill);
                    decoration.push(Item::Shape(
                        Shape::Box(Rect::new(at, BLOCK), node::corner(tone, BLOCK).min(7.0)),
                        paint,
                    ));
                    decoration.push(
                        counters(painter, size, at)
                            .unwrap_or_else(|| painter.text(&cell.text(), Font::SMALL, at, anchor)),
                    );
                }
                _ => decoration.extend(text),
            }
        }
        block.groups.insert(0, Group::decoration(decoration));
        block
    }
}
