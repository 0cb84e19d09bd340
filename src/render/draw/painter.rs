//! Sets text in the theme's colours and the figure's few sizes.

use std::sync::Arc;

use super::block::Block;
use super::math::Span;
use super::scene::{Anchor, Item, MixedText, Paragraph, Text};
use super::theme::{Colour, Theme};
use super::typeface::FontStyle::{self, Bold, Regular};
use super::typeface::Typeface;
use super::typesetter::Typesetter;
use crate::base::geometry::{Point, Size};
use crate::base::math::has_math;
use crate::base::text::printable;
use crate::render::layout::Finish;

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub name: &'static str,
    pub size: f64,
    pub style: FontStyle,
    pub muted: bool,
}

impl Font {
    pub const TITLE: Self = Self { name: "title", size: 24.0, style: Bold, muted: false };
    pub const PROSE: Self = Self { name: "prose", size: 16.0, style: Regular, muted: true };
    pub const CAPTION: Self = Self { name: "caption", size: 14.0, style: Bold, muted: false };
    pub const POSITION: Self = Self { name: "position", size: 12.0, style: Regular, muted: false };
    pub const MARK: Self = Self { name: "mark", size: 12.0, style: Bold, muted: false };
    pub const NOTE: Self = Self { name: "note", size: 12.0, style: Regular, muted: true };
    pub const SMALL: Self = Self { name: "small print", size: 10.0, style: Regular, muted: true };

    /// Bold, or else regular.
    pub fn bold_if(self, condition: bool) -> Self {
        Self { style: if condition { Bold } else { Regular }, ..self }
    }

    /// Large text needs less leading.
    pub fn line_height(self) -> f64 {
        self.size * if self.size > Self::CAPTION.size { 1.25 } else { 1.35 }
    }
}

pub struct Painter<'a> {
    pub theme: &'a Theme,
    pub finish: Finish,
    pub typeface: Option<&'a Typeface>,
    pub typesetter: Typesetter<'a>,
}

impl<'a> Painter<'a> {
    pub fn new(theme: &'a Theme, typeface: Option<&'a Typeface>) -> Self {
        Self { theme, finish: Finish::Polished, typeface, typesetter: Typesetter::new(typeface) }
    }

    pub fn width(&self, text: &str, font: Font) -> f64 {
        self.typesetter.width(text, font.style) * font.size
    }

    pub fn wrap(&self, text: &str, font: Font, width: f64) -> Vec<String> {
        self.typesetter.wrap(text, font.style, width / font.size)
    }

    /// One line whose digits are centred on the height of `at`.
    pub fn text(&self, content: &str, font: Font, at: Point, anchor: Anchor) -> Item {
        self.coloured(content, font, at, anchor, if font.muted { self.theme.muted } else { self.theme.text })
    }

    pub fn coloured(&self, content: &str, font: Font, at: Point, anchor: Anchor, colour: Colour) -> Item {
        let (content, Font { name, size, style, .. }) = (printable(content), font);
        if has_math(&content) {
            return self.mixed(vec![Span { text: content, style, colour }], font, at, anchor);
        }
        let (width, at) = (self.width(&content, font), baseline(at, font));
        Item::Text(Text { name, content, at, anchor, size, style, colour, width, mixed: None, begins: None })
    }

    /// One line whose parts have styles and colours of their own.
    pub fn mixed(&self, spans: Vec<Span>, font: Font, at: Point, anchor: Anchor) -> Item {
        let (Font { name, size, style, .. }, setting) = (font, self.typesetter.set(&spans));
        Item::Text(Text {
            name,
            content: spans.iter().map(|span| span.text.as_str()).collect(),
            at: baseline(at, font),
            anchor,
            size,
            style,
            colour: spans.first().map_or(self.theme.text, |span| span.colour),
            width: setting.width * size,
            mixed: Some(Arc::new(MixedText { spans, setting })),
            begins: None,
        })
    }

    /// Text wrapped to `width`, in a block as wide as its longest line.
    pub fn paragraph(&self, text: &str, font: Font, width: f64) -> Block {
        let lines = self.wrap(text, font, width);
        let widest = lines.iter().map(|line| self.width(line, font)).fold(0.0, f64::max);
        let middle = |index: usize| Point::new(0.0, (index as f64 + 0.5) * font.line_height());
        let items =
            lines.iter().enumerate().map(|(index, line)| self.text(line, font, middle(index), Anchor::Start));
        let mut items = Vec::from_iter(items);
        if let Some(Item::Text(first)) = items.first_mut() {
            let (room, leading) = (width / font.size, font.line_height() / font.size);
            first.begins =
                Some(Arc::new(Paragraph { text: text.to_owned(), lines: lines.len(), room, leading }));
        }
        Block::of(Size::new(widest, lines.len() as f64 * font.line_height()), items)
    }
}

fn baseline(middle: Point, font: Font) -> Point {
    const HALF_A_CAPITAL: f64 = 0.35;
    Point::new(middle.x, middle.y + HALF_A_CAPITAL * font.size)
}
