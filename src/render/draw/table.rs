//! Measures a table once, folds it to suit its room, and paints it for each frame.

use super::block::Block;
use super::diagram::node_group;
use super::node::{self, NodeFormat, NodePlan, NodeShape};
use super::painter::{Font, Painter};
use super::picture::counters;
use super::scene::{Anchor, Group, Item, Paint, Role, Shape, Text, rounded};
use super::theme::Colour;
use super::typeface::FontStyle;
use crate::base::geometry::{Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{Cell, Node, Table, TableKind, Tone};
use crate::render::layout::Goal;
use crate::solve::Outcome;

const GAP: f64 = 3.0;
/// Between the bands of a strip, and of a list.
const UNDER_BAND: f64 = 7.0;
const BESIDE_BAND: f64 = 20.0;
const TEXT_HEIGHT: f64 = 14.0;
const BLOCK: Size = Size::new(48.0, 28.0);
const LONGEST_TEXT: usize = 80;
/// A table is folded anew only if that makes it this much larger.
const FOLD_GAIN: f64 = 1.08;
/// The most that a row grows by where there is height to spare.
const MOST_LEADING: f64 = 16.0;
const HEADING: Font = Font { name: "heading", muted: true, ..Font::POSITION };
const STRESSED: Font = Font { name: "stressed", style: FontStyle::Bold, ..Font::POSITION };

/// Rows of cells, each cell by its number in the table.
type Band = Vec<Vec<usize>>;

/// How a table is set in its room.
#[derive(Clone, Copy, Default)]
pub struct TableFit {
    /// The number of entries in a band. `None` keeps the table's own folds.
    length: Option<usize>,
    /// Added to the height of each row.
    leading: f64,
}

pub struct MeasuredTable {
    kind: TableKind,
    is_chessboard: bool,
    fold_step: Option<usize>,
    /// As the table has them.
    bands: Vec<Band>,
    /// For each cell.
    plans: Vec<Option<NodePlan>>,
    heights: Vec<f64>,
    /// For each column of a band. The last serves for all further ones.
    widths: Vec<f64>,
    node: Size,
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

/// On a chessboard the many won squares have just their letter, so that the lost ones stand out.
/// Squares without a mark have no outline either.
pub fn is_plain_square(node: &Node) -> bool {
    (node.contents.outcome == Some(Outcome::Win) || node.contents.mark.text.is_empty()) && !node.is_finished()
}

impl MeasuredTable {
    /// `versions` are one table as each frame shows it, the fullest last.
    pub fn new(painter: &Painter<'_>, versions: &[&Table]) -> Self {
        let table = versions[versions.len() - 1];
        let nodes = versions.iter().flat_map(|table| table.cells()).filter_map(Cell::node);
        let format = NodeFormat::new(painter, nodes, NodeShape::Flat);
        let plans: Vec<Option<NodePlan>> =
            table.cells().map(|cell| Some(NodePlan::new(painter, cell.node()?, format))).collect();
        let mut node = plans.iter().flatten().fold(Size::default(), |size, plan| size.max(plan.size));
        if table.is_chessboard {
            node = node.max(Size::new(node.height, node.width));
        }
        let size_of = |cell: &Cell| match (cell, words(cell)) {
            (_, Some((text, font))) => Size::new(painter.width(&text, font) + 3.0, TEXT_HEIGHT),
            (Cell::Marked(_), _) => node,
            (Cell::Block { .. }, _) => BLOCK,
            _ => Size::default(),
        };
        let mut sizes = vec![Size::default(); plans.len()];
        // A sheet's empty boxes must take what its key writes in them.
        for version in versions {
            for (size, cell) in sizes.iter_mut().zip(version.cells()) {
                *size = size.max(size_of(cell) + Size::new(GAP, GAP));
            }
        }
        let mut numbers = 0..;
        let mut number = |row: &Vec<Cell>| numbers.by_ref().take(row.len()).collect();
        let bands: Vec<Band> =
            table.bands.iter().map(|band| band.iter().map(&mut number).collect()).collect();

        let mut widths = vec![0.0_f64];
        for row in bands.iter().flatten() {
            widths.resize(widths.len().max(row.len()), 0.0);
            widths.iter_mut().zip(row).for_each(|(width, &cell)| *width = width.max(sizes[cell].width));
        }
        if table.kind == TableKind::List {
            widths.iter_mut().for_each(|width| *width += 2.0 * GAP);
        } else {
            widths = vec![widths[0] + GAP, widths[1..].iter().copied().fold(0.0, f64::max)];
        }
        let heights = sizes.iter().map(|size| size.height).collect();
        let &Table { kind, is_chessboard, fold_step, .. } = table;
        Self { kind, is_chessboard, fold_step, bands, plans, heights, widths, node }
    }

    /// How many columns a strip has, or rows a list, without the headings.
    fn entries(&self) -> usize {
        let in_band = |band: &Band| if self.kind == TableKind::List { band.len() } else { band[0].len() };
        self.bands.iter().map(|band| in_band(band) - 1).sum()
    }

    /// The folds that make the table largest, if its own are clearly worse.
    pub fn best_fit(&self, goal: &Goal) -> TableFit {
        let own = TableFit::default();
        let Some(step) = self.fold_step.filter(|_| !self.bands.is_empty()) else { return own };
        let entries = self.entries();
        let worth = |fit: TableFit| goal.worth(self.size(fit).scale_into(goal.room.size));
        // For each number of bands, the length that fills them most evenly.
        let mut lengths: Vec<usize> = (1..=entries.min(4 * entries.isqrt()))
            .map(|bands| entries.div_ceil(bands).next_multiple_of(step).min(entries))
            .collect();
        lengths.dedup();
        let fits = lengths.into_iter().map(|length| TableFit { length: Some(length), ..own });
        let rated = fits.map(|fit| (fit, worth(fit)));
        let best = rated.reduce(|best, other| if other.1 > best.1 { other } else { best });
        best.filter(|&(_, best)| best > FOLD_GAIN * worth(own)).map_or(own, |(fit, _)| fit)
    }

    /// Whether its rows may be spread. Those of a strip or a board belong close together.
    pub fn is_loose(&self) -> bool {
        self.kind == TableKind::Grid && !self.is_chessboard
    }

    /// Spreads the rows towards `height`.
    pub fn spread(&self, fit: TableFit, height: f64) -> TableFit {
        let rows = self.folded(fit.length).concat().len() as f64;
        TableFit { leading: ((height - self.size(fit).height) / rows).clamp(0.0, MOST_LEADING), ..fit }
    }

    /// The bands with `length` entries in each, or else as the table has them.
    fn folded(&self, length: Option<usize>) -> Vec<Band> {
        let Some(length) = length else { return self.bands.clone() };
        let first = &self.bands[0];
        if self.kind == TableKind::List {
            let rows: Band = self.bands.iter().flat_map(|band| band[1..].iter().cloned()).collect();
            return rows.chunks(length).map(|rows| [&first[..1], rows].concat()).collect();
        }
        let mut bands = vec![Band::new(); self.entries().div_ceil(length)];
        for (row, headed) in first.iter().enumerate() {
            let cells: Vec<usize> = self.bands.iter().flat_map(|band| &band[row][1..]).copied().collect();
            for (band, cells) in bands.iter_mut().zip(cells.chunks(length)) {
                band.push([&headed[..1], cells].concat());
            }
        }
        bands
    }

    /// Tells `visit` each cell's number, row, column and place, and returns the size of the whole.
    fn walk(&self, fit: TableFit, mut visit: impl FnMut(usize, (usize, usize), Rect)) -> Size {
        let (mut size, mut corner) = (Size::default(), Point::default());
        for band in self.folded(fit.length) {
            let mut top = corner.y;
            for (row, cells) in band.iter().enumerate() {
                let height = cells.iter().map(|&cell| self.heights[cell]).fold(0.0, f64::max) + fit.leading;
                let mut left = corner.x;
                for (column, &cell) in cells.iter().enumerate() {
                    let width = self.widths[column.min(self.widths.len() - 1)];
                    visit(
                        cell,
                        (row, column),
                        Rect::from_corner(Point::new(left, top), Size::new(width, height)),
                    );
                    left += width;
                }
                top += height + if row == 0 && self.has_rule() { GAP } else { 0.0 };
                size = size.max(Size::new(left, top));
            }
            corner = match self.kind {
                TableKind::List => Point::new(size.width + BESIDE_BAND, 0.0),
                _ => Point::new(0.0, top + UNDER_BAND),
            };
        }
        size
    }

    /// Whether a line runs under the first row.
    fn has_rule(&self) -> bool {
        self.kind != TableKind::Strip && !self.is_chessboard
    }

    pub fn size(&self, fit: TableFit) -> Size {
        self.walk(fit, |_, _, _| {})
    }

    pub fn paint(&self, painter: &Painter<'_>, table: &Table, fit: TableFit, panel: usize) -> Block {
        let theme = painter.theme;
        let cells: Vec<&Cell> = table.cells().collect();
        let is_exercise =
            table.cells().filter_map(Cell::node).any(|node| node.contents.mark.tone == Tone::Blank);
        let (mut groups, mut decoration, mut squares) = (Vec::new(), Vec::new(), Vec::new());
        // Where grey means a loss, no other square may be grey.
        let Colour([red, green, blue]) = theme.loss.fill;
        let has_dark_squares = red != green || green != blue;
        let mut rules: Vec<[Point; 2]> = Vec::new();
        let size = self.walk(fit, |index, (row, column), place| {
            let cell = cells[index];
            let (at, anchor) = if column == 0 && self.kind != TableKind::List {
                (Point::new(place.right() - 1.5 * GAP, place.centre.y), Anchor::End)
            } else {
                (place.centre, Anchor::Middle)
            };
            if row == 0 && self.has_rule() {
                let [left, right] = [place.left(), place.right()].map(|x| Point::new(x, place.bottom()));
                match rules.last_mut().filter(|_| column > 0) {
                    Some(rule) => rule[1] = right,
                    None => rules.push([left, right]),
                }
            }
            let is_dark = has_dark_squares && (row + column) % 2 == 1;
            if self.is_chessboard && row > 0 && column > 0 {
                squares.push((place, is_dark));
            }
            let text = words(cell)
                .filter(|(text, _)| !text.is_empty())
                .map(|(text, font)| painter.text(&text, font, at, anchor));
            match (cell, &self.plans[index]) {
                (Cell::Marked(node), Some(plan)) => {
                    let bounds = Rect::new(at, self.node);
                    let mut group =
                        node_group(node, plan.paint(painter, node, bounds), bounds, (panel, index));
                    if self.is_chessboard && is_plain_square(node) {
                        group.items = bare_square(painter, node, &group.items, bounds, is_dark);
                    } else {
                        decoration.extend(node::halo(painter, node, bounds));
                    }
                    groups.push(group);
                }
                (Cell::Answer { position, round, .. }, _) => {
                    let to_fill = Item::Shape(
                        Shape::Box(place.grown(-GAP / 2.0), 0.0),
                        Paint::stroke("answer box", theme.plain.stroke, 0.6),
                    );
                    let role = Role::Answer { panel, index, position: position.clone(), round: *round };
                    let items = text.into_iter().chain(is_exercise.then_some(to_fill)).collect();
                    groups.push(Group { role, items });
                }
                (&Cell::Block { size, odd }, _) => {
                    let tone = if odd { Tone::Loss } else { Tone::Win };
                    let (name, colours) = theme.tone(tone);
                    let paint = Paint::stroke(name, colours.stroke, 1.2).filled(colours.fill);
                    let outline = Shape::Box(Rect::new(at, BLOCK), node::corner(tone, BLOCK).min(7.0));
                    decoration.push(Item::Shape(outline, paint));
                    decoration.push(
                        counters(painter, size, at)
                            .unwrap_or_else(|| painter.text(&cell.text(), Font::SMALL, at, anchor)),
                    );
                }
                _ => decoration.extend(text),
            }
        });
        let rule = |[from, to]: [Point; 2]| {
            Item::Shape(Shape::line(from, to), Paint::stroke("rule", theme.rule, 0.8))
        };
        let behind = chessboard(painter, &squares).into_iter().chain(rules.into_iter().map(rule));
        groups.insert(0, Group::decoration(behind.chain(decoration).collect()));
        Block { size, groups }
    }
}

/// A node's words without its outline, on a patch of the square's colour that a pointer can find.
fn bare_square(painter: &Painter<'_>, node: &Node, items: &[Item], bounds: Rect, is_dark: bool) -> Vec<Item> {
    let theme = painter.theme;
    let patch = if is_dark { dark_square(painter) } else { Paint::fill("light square", theme.background) };
    let plain = |text: &Text| {
        let width = painter.width(&text.content, Font { size: text.size, ..Font::POSITION });
        Item::Text(Text { style: FontStyle::Regular, colour: theme.text, width, ..text.clone() })
    };
    let words = items.iter().filter_map(Item::text).map(plain);
    std::iter::once(Item::Shape(Shape::Box(bounds, 0.0), patch))
        .chain(node::halo(painter, node, bounds.grown(-3.0)))
        .chain(words)
        .collect()
}

fn dark_square(painter: &Painter<'_>) -> Paint {
    // Pale enough to write on.
    Paint::fill("dark square", painter.theme.background.towards(painter.theme.text, 0.15))
}

/// The dark ones of these squares, and a border round them all.
fn chessboard(painter: &Painter<'_>, squares: &[(Rect, bool)]) -> Vec<Item> {
    let (Some((first, _)), Some((last, _))) = (squares.first(), squares.last()) else { return Vec::new() };
    let size = Size::new(last.right() - first.left(), last.bottom() - first.top());
    let border = Rect::from_corner(Point::new(first.left(), first.top()), size);
    let dark: Vec<_> =
        squares.iter().filter(|(_, is_dark)| *is_dark).map(|&(place, _)| rounded(place, 0.0)).collect();
    let dark = (!dark.is_empty()).then(|| Item::Shape(Shape::Areas(dark), dark_square(painter)));
    let grid = || {
        let squares = squares.iter().map(|&(place, _)| rounded(place, 0.0)).collect();
        Item::Shape(Shape::Areas(squares), Paint::stroke("rule", painter.theme.muted, 0.5))
    };
    std::iter::once(dark.unwrap_or_else(grid))
        .chain([Item::Shape(Shape::Box(border, 0.0), Paint::stroke("board", painter.theme.muted, 1.0))])
        .collect()
}
