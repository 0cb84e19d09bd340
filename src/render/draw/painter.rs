//! Sets text in the theme's colours and the figure's few sizes.

use super::block::Block;
use super::scene::{Anchor, Item, Text};
use super::theme::{Colour, Theme};
use super::typesetter::Typesetter;
use crate::base::geometry::{Point, Size};
use crate::base::text::printable;
use crate::render::layout::Finish;

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub name: &'static str,
    pub size: f64,
    pub bold: bool,
    pub muted: bool,
}

impl Font {
    pub const TITLE: Self = Self { name: "title", size: 20.0, bold: true, muted: false };
    pub const PROSE: Self = Self { name: "prose", size: 14.0, bold: false, muted: true };
    pub const CAPTION: Self = Self { name: "caption", size: 14.0, bold: true, muted: false };
    pub const POSITION: Self = Self { name: "position", size: 12.0, bold: false, muted: false };
    pub const MARK: Self = Self { name: "mark", size: 12.0, bold: true, muted: false };
    pub const NOTE: Self = Self { name: "note", size: 12.0, bold: false, muted: true };
    pub const SMALL: Self = Self { name: "small print", size: 10.0, bold: false, muted: true };

    pub fn line_height(self) -> f64 {
        self.size * 1.35
    }
}

pub struct Painter<'a> {
    pub theme: &'a Theme,
    pub finish: Finish,
    typesetter: Typesetter,
}

impl<'a> Painter<'a> {
    pub fn new(theme: &'a Theme) -> Self {
        Self { theme, finish: Finish::Polished, typesetter: Typesetter::new() }
    }

    pub fn width(&self, text: &str, font: Font) -> f64 {
        self.typesetter.width(text, font.bold) * font.size
    }

    pub fn wrap(&self, text: &str, font: Font, width: f64) -> Vec<String> {
        self.typesetter.wrap(text, font.bold, width / font.size)
    }

    /// One line whose digits are centred on the height of `at`.
    pub fn text(&self, content: &str, font: Font, at: Point, anchor: Anchor) -> Item {
        self.coloured(content, font, at, anchor, if font.muted { self.theme.muted } else { self.theme.text })
    }

    pub fn coloured(&self, content: &str, font: Font, at: Point, anchor: Anchor, colour: Colour) -> Item {
        const HALF_A_CAPITAL: f64 = 0.365;
        let (content, Font { name, size, bold, .. }) = (printable(content), font);
        let (width, at) = (self.width(&content, font), Point::new(at.x, at.y + HALF_A_CAPITAL * size));
        Item::Text(Text { name, content, at, anchor, size, bold, colour, width })
    }

    /// Text wrapped to `width`, in a block as wide as its longest line.
    pub fn paragraph(&self, text: &str, font: Font, width: f64) -> Block {
        let lines = self.wrap(text, font, width);
        let widest = lines.iter().map(|line| self.width(line, font)).fold(0.0, f64::max);
        let middle = |index: usize| Point::new(0.0, (index as f64 + 0.5) * font.line_height());
        let items =
            lines.iter().enumerate().map(|(index, line)| self.text(line, font, middle(index), Anchor::Start));
        Block::of(Size::new(widest, lines.len() as f64 * font.line_height()), items.collect())
    }
}
