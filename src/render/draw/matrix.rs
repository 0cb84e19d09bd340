//! Measures and paints a strategic form.

use super::block::Block;
use super::math::Span;
use super::painter::{Font, Painter};
use super::scene::{Anchor, Group, Item, Paint, Shape};
use super::symbol::player_colour;
use crate::base::geometry::{Point, Rect, Size};
use crate::base::text::{printable, shortened};
use crate::present::figure::{Matrix, MatrixCell, MatrixTable, Standing};
use crate::present::numbers::separator;
use crate::render::layout::Goal;

const NAME: Font = Font { name: "player", ..Font::MARK };
const STRATEGY: Font = Font { name: "strategy", ..Font::POSITION };
const PAYOFF: Font = Font { name: "payoff", ..Font::MARK };
const LINE: f64 = 15.0;
const CELL_HEIGHT: f64 = 28.0;
/// Room to write one payoff by hand.
const EMPTY_PAYOFF: f64 = 20.0;
const GAP: f64 = 7.0;
const BETWEEN_TABLES: f64 = 18.0;
const LONGEST_STRATEGY: usize = 120;

pub struct MeasuredMatrix {
    cell: Size,
    /// What the headings take to the left of the cells, and above them.
    headings: Size,
    /// One table, with its headings.
    table: Size,
    tables: usize,
}

/// Above a column, a strategy has a line for each move.
fn lines(strategy: &str) -> impl Iterator<Item = String> {
    strategy.split(" / ").map(|own| shortened(own, LONGEST_STRATEGY))
}

fn caption(matrix: &Matrix, table: &MatrixTable) -> Vec<String> {
    let named = matrix.players[2..].iter().zip(&table.strategies);
    named.map(|(player, own)| shortened(&format!("{player}: {own}"), LONGEST_STRATEGY)).collect()
}

impl MeasuredMatrix {
    /// `versions` are one form as each frame shows it.
    pub fn new(painter: &Painter<'_>, versions: &[&Matrix]) -> Self {
        let matrix = versions[0];
        let widest = |texts: &mut dyn Iterator<Item = String>, font: Font| {
            texts.map(|text| painter.width(&text, font)).fold(0.0, f64::max)
        };
        let cells = versions.iter().flat_map(|matrix| matrix.cells());
        let payoffs = widest(&mut cells.map(|cell| cell.payoffs.join(separator(&cell.payoffs))), PAYOFF);
        let columns = widest(&mut matrix.columns.iter().flat_map(|own| lines(own)), STRATEGY);
        let least = (EMPTY_PAYOFF * matrix.players.len() as f64)
            .max(painter.width(&matrix.players[1], NAME) / matrix.columns.len() as f64);
        let cell = Size::new((payoffs + 2.5 * GAP).max(columns + GAP).max(least), CELL_HEIGHT);
        let rows = widest(&mut matrix.rows.iter().map(|own| shortened(own, LONGEST_STRATEGY)), STRATEGY);
        let above = matrix.players.len() - 1 + lines(&matrix.columns[0]).count();
        let headings = Size::new(
            painter.width(&matrix.players[0], NAME) + rows + 2.5 * GAP,
            above as f64 * LINE + GAP / 2.0,
        );
        let grid =
            Size::new(cell.width * matrix.columns.len() as f64, cell.height * matrix.rows.len() as f64);
        let captions = widest(&mut matrix.tables.iter().flat_map(|table| caption(matrix, table)), NAME);
        let table = (headings + grid + Size::new(1.0, 1.0)).max(Size::new(captions, 0.0));
        Self { cell, headings, table, tables: matrix.tables.len() }
    }

    /// How many tables side by side make it largest.
    pub fn best_across(&self, goal: &Goal) -> usize {
        let scale = |across: &usize| self.size(*across).scale_into(goal.room.size);
        (1..=self.tables).max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(1)
    }

    pub fn size(&self, across: usize) -> Size {
        let length = |count: usize, own: f64| count as f64 * (own + BETWEEN_TABLES) - BETWEEN_TABLES;
        Size::new(length(across, self.table.width), length(self.tables.div_ceil(across), self.table.height))
    }

    pub fn paint(&self, painter: &Painter<'_>, matrix: &Matrix, across: usize) -> Block {
        let (mut block, pitch) =
            (Block::empty(self.size(across)), self.table + Size::new(BETWEEN_TABLES, BETWEEN_TABLES));
        for (index, table) in matrix.tables.iter().enumerate() {
            let at =
                Point::new((index % across) as f64 * pitch.width, (index / across) as f64 * pitch.height);
            block.add(self.paint_table(painter, matrix, table), at);
        }
        block
    }

    fn paint_table(&self, painter: &Painter<'_>, matrix: &Matrix, table: &MatrixTable) -> Block {
        let (Size { width: left, height: top }, cell, mut items) = (self.headings, self.cell, Vec::new());
        let x = |column: f64| left + column * cell.width;
        let y = |row: f64| top + row * cell.height;
        let mut write = |text: &str, font: Font, x: f64, y: f64, anchor: Anchor, seat: usize| {
            items.push(painter.coloured(
                text,
                font,
                Point::new(x, y),
                anchor,
                player_colour(painter.theme, seat),
            ));
        };
        let line = |row: usize| (row as f64 + 0.5) * LINE;
        for (row, text) in caption(matrix, table).iter().enumerate() {
            write(text, NAME, 0.0, line(row), Anchor::Start, row + 2);
        }
        let first = table.strategies.len();
        write(&matrix.players[0], NAME, 0.0, y(matrix.rows.len() as f64 / 2.0), Anchor::Start, 0);
        write(&matrix.players[1], NAME, x(matrix.columns.len() as f64 / 2.0), line(first), Anchor::Middle, 1);
        for (row, own) in matrix.rows.iter().enumerate() {
            write(
                &shortened(own, LONGEST_STRATEGY),
                STRATEGY,
                left - GAP,
                y(row as f64 + 0.5),
                Anchor::End,
                0,
            );
        }
        for (column, own) in matrix.columns.iter().enumerate() {
            for (row, text) in (first + 1..).zip(lines(own)) {
                write(&text, STRATEGY, x(column as f64 + 0.5), line(row), Anchor::Middle, 1);
            }
        }
        let mut block = Block::of(self.table, items);
        for (index, own) in table.cells.iter().enumerate() {
            let (row, column) = (index / matrix.columns.len(), index % matrix.columns.len());
            let bounds = Rect::from_corner(Point::new(x(column as f64), y(row as f64)), cell);
            block.groups.push(Group::decoration(paint_cell(painter, own, bounds)));
        }
        block
    }
}

fn paint_cell(painter: &Painter<'_>, cell: &MatrixCell, bounds: Rect) -> Vec<Item> {
    let mut items =
        vec![Item::Shape(Shape::Box(bounds, 0.0), Paint::stroke("cell", painter.theme.edge.stroke, 0.7))];
    items.extend(boxes(painter, cell.standing, bounds.grown(-2.5)));
    let (between, mut spans) = (separator(&cell.payoffs), Vec::new());
    let mut pen = bounds.centre + Point::new(-painter.width(&cell.payoffs.join(between), PAYOFF) / 2.0, 7.0);
    for (seat, payoff) in cell.payoffs.iter().enumerate() {
        let (colour, width) = (player_colour(painter.theme, seat), painter.width(payoff, PAYOFF));
        spans.extend((seat > 0).then(|| Span {
            text: between.to_owned(),
            style: PAYOFF.style,
            colour: painter.theme.muted,
        }));
        spans.push(Span { text: printable(payoff), style: PAYOFF.style, colour });
        let underline = Item::Shape(
            Shape::line(pen, pen + Point::new(width, 0.0)),
            Paint::stroke("best reply", colour, 1.3),
        );
        items.extend(cell.best_replies.contains(&seat).then_some(underline));
        pen.x += width + painter.width(between, PAYOFF);
    }
    items.extend((!spans.is_empty()).then(|| painter.mixed(spans, PAYOFF, bounds.centre, Anchor::Middle)));
    items
}

/// A box for an equilibrium. If that is subgame-perfect, the box is double and lit.
fn boxes(painter: &Painter<'_>, standing: Standing, bounds: Rect) -> Vec<Item> {
    let (theme, paint) = (painter.theme, Paint::stroke("equilibrium", painter.theme.text, 1.2));
    match standing {
        Standing::None => Vec::new(),
        Standing::Nash => vec![Item::Shape(Shape::Box(bounds, 3.0), paint)],
        Standing::SubgamePerfect => vec![
            Item::Shape(
                Shape::Box(bounds, 3.0),
                paint.filled(theme.background.towards(theme.highlight, 0.5)),
            ),
            Item::Shape(
                Shape::Box(bounds.grown(-2.0), 1.5),
                Paint::stroke("subgame-perfect", theme.text, 0.6),
            ),
        ],
    }
}

/// For the legend.
pub fn sample(painter: &Painter<'_>, standing: Standing, bounds: Rect) -> Vec<Item> {
    if standing != Standing::None {
        return boxes(painter, standing, bounds);
    }
    let (half, under) = (Point::new(5.0, 0.0), bounds.centre + Point::new(0.0, 7.0));
    let underline = Item::Shape(
        Shape::line(under - half, under + half),
        Paint::stroke("best reply", painter.theme.text, 1.3),
    );
    vec![painter.text("a", PAYOFF, bounds.centre, Anchor::Middle), underline]
}
