//! The written parts of a page: its head and foot, lines to write on, and plain tables.

use crate::base::geometry::{Point, Size};
use crate::base::language::Language;
use crate::base::text::shortened;
use crate::render::draw::{Anchor, Block, Font, FontStyle, Item, Paint, Painter, Shape};

pub const MARGIN: f64 = 44.0;
pub const NUMBER_WIDTH: f64 = 20.0;
pub const WRITING_LINE: f64 = 22.0;
const LONGEST_CELL: usize = 160;
const HEADING: Font = Font { size: 16.0, ..Font::TITLE };
pub const BODY: Font = Font { name: "body", size: 10.5, ..Font::POSITION };
pub const STRONG: Font = Font { name: "strong", style: FontStyle::Bold, ..BODY };
const CELL: Font = Font { name: "cell", size: 9.0, ..BODY };
const COLUMN: Font = Font { name: "column", style: FontStyle::Bold, ..CELL };

pub struct Sheet<'a> {
    pub painter: Painter<'a>,
    pub size: Size,
    pub language: &'static Language,
}

impl Sheet<'_> {
    pub fn room(&self) -> Size {
        Size::new(self.size.width - 2.0 * MARGIN, self.size.height - 2.0 * MARGIN)
    }

    /// The width beside an exercise's number.
    pub fn inner_width(&self) -> f64 {
        self.room().width - NUMBER_WIDTH
    }

    pub fn written(&self, answer: &str) -> Vec<String> {
        self.painter.wrap(answer, STRONG, self.inner_width())
    }

    pub fn answer(&self, answer: &str) -> Block {
        self.painter.paragraph(answer, STRONG, self.inner_width())
    }

    /// Lines to write on, and the same with the answer on them.
    pub fn lines(&self, answer: &str, count: usize) -> [Block; 2] {
        let width = self.inner_width();
        let foot = |line: usize| Point::new(0.0, (line + 1) as f64 * WRITING_LINE);
        let rules: Vec<Item> = (0..count).map(|line| self.rule(foot(line), width)).collect();
        let text = |(line, text): (usize, &String)| {
            self.painter.text(text, STRONG, foot(line) - Point::new(0.0, 8.0), Anchor::Start)
        };
        let filled = rules.iter().cloned().chain(self.written(answer).iter().enumerate().map(text)).collect();
        [rules, filled].map(|items| Block::of(Size::new(width, count as f64 * WRITING_LINE), items))
    }

    fn rule(&self, from: Point, length: f64) -> Item {
        Item::Shape(
            Shape::line(from, from + Point::new(length, 0.0)),
            Paint::stroke("rule", self.painter.theme.rule, 0.7),
        )
    }

    /// A block for each row of a table, the first of them the header. A row's rule runs above its cells
    /// from the first that is not empty, which shows how plays branch.
    pub fn grid(&self, rows: &[Vec<String>], first_width: Option<f64>, width: f64) -> Vec<Block> {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(1).max(2) as f64;
        let first_width = first_width.unwrap_or(width / columns);
        let other_width = (width - first_width) / (columns - 1.0);
        let left =
            |column: usize| if column == 0 { 0.0 } else { first_width + (column - 1) as f64 * other_width };
        let set_row = |(index, row): (usize, &Vec<String>)| {
            let begin = left(row.iter().position(|cell| !cell.is_empty()).unwrap_or(0));
            let mut block =
                Block::of(Size::new(width, 0.0), vec![self.rule(Point::new(begin, 0.0), width - begin)]);
            for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                let (font, room) =
                    (if index == 0 { COLUMN } else { CELL }, left(column + 1) - left(column) - 8.0);
                let text = self.painter.paragraph(&shortened(cell, LONGEST_CELL), font, room);
                block.add(text, Point::new(left(column), 1.5));
            }
            block.size.height += 1.5;
            block
        };
        rows.iter().enumerate().map(set_row).collect()
    }

    pub fn cell_width(&self, text: &str) -> f64 {
        self.painter.width(text, COLUMN) + 14.0
    }

    /// The title, with the variant's name at its right.
    pub fn heading(&self, title: &str, variant: Option<&str>) -> Block {
        let (painter, width) = (&self.painter, self.room().width);
        let variant_width = variant.map_or(0.0, |variant| painter.width(variant, STRONG) + 12.0);
        let mut block = painter.paragraph(title, HEADING, width - variant_width);
        let label =
            variant.map(|variant| painter.text(variant, STRONG, Point::new(width, 12.0), Anchor::End));
        block.add(Block::of(Size::default(), label.into_iter().collect()), Point::default());
        block
    }

    /// The lines for name and date.
    pub fn fields(&self) -> Block {
        let (painter, width, mut items) = (&self.painter, self.room().width, Vec::new());
        for (key, left, right) in
            [("worksheet.name", 0.0, 0.62 * width), ("worksheet.date", 0.66 * width, width)]
        {
            let (label, y) = (self.language.text(key), 10.0);
            let begin = left + painter.width(&label, BODY) + 6.0;
            items.extend([
                painter.text(&label, BODY, Point::new(left, y), Anchor::Start),
                self.rule(Point::new(begin, y + 6.0), right - begin),
            ]);
        }
        Block::of(Size::new(width, 18.0), items)
    }

    /// The whole page, with its margins and footer.
    pub fn framed(&self, body: Block, footer: &str) -> Block {
        let size = self.size;
        let at = Point::new(size.width - MARGIN, size.height - MARGIN + 14.0);
        let footer = self.painter.text(footer, Font { size: 9.0, ..Font::SMALL }, at, Anchor::End);
        let mut page = Block::default();
        page.add(body, Point::new(MARGIN, MARGIN));
        page.add(Block::of(size, vec![footer]), Point::default());
        page
    }
}
