//! The words above and below a figure's panels.

use super::block::Block;
use super::legend::legend;
use super::painter::{Font, Painter};
use super::scene::Role;
use super::table::is_plain_square;
use crate::base::geometry::Point;
use crate::base::text::shortened;
use crate::present::figure::{Body, Cell, Frame, Key, Mark, Panel, Sign};

/// Between the words and the panels.
pub const SPACE: f64 = 15.0;
const LONE_CAPTION: Font = Font { name: "lone caption", size: 13.0, ..Font::CAPTION };
const LONGEST_PARAGRAPH: usize = 2000;
const LONGEST_LINE: f64 = 920.0;
/// Between the parts of a heading that share a line.
const APART: f64 = 28.0;

/// The heading and the foot of each frame. Every frame gets the same room for them, so that nothing
/// moves between frames.
pub struct Surround {
    pub heads: Vec<Block>,
    pub feet: Vec<Block>,
    /// The heights that they take, with the space towards the panels.
    pub above: f64,
    pub below: f64,
}

impl Surround {
    pub fn new<'a>(
        painter: &Painter<'_>,
        frames: impl Iterator<Item = &'a Frame> + Clone,
        width: f64,
    ) -> Self {
        let parts: Vec<_> = frames.clone().map(|frame| Heading::new(painter, frame, width)).collect();
        let lead_fits = parts.iter().all(|parts| parts.fit_one_line(width));
        let heads: Vec<Block> = parts.into_iter().map(|parts| parts.joined(width, lead_fits)).collect();
        let bare = frames.clone().last().map_or_else(Vec::new, bare_marks);
        let feet: Vec<Block> = frames.map(|frame| foot(painter, frame, &bare, width)).collect();
        let height = |blocks: &[Block]| {
            let tallest = blocks.iter().map(|block| block.size.height).fold(0.0, f64::max);
            if tallest > 0.0 { tallest + SPACE } else { 0.0 }
        };
        Self { above: height(&heads), below: height(&feet), heads, feet }
    }
}

struct Heading {
    title: Block,
    caption: Block,
    lead: Block,
}

impl Heading {
    fn new(painter: &Painter<'_>, frame: &Frame, width: f64) -> Self {
        let set = |text: Option<&String>, font: Font| {
            text.map_or_else(Block::default, |text| {
                painter.paragraph(&shortened(text, LONGEST_PARAGRAPH), font, width + 0.01)
            })
        };
        let caption = match (&frame.title, &frame.panels[..]) {
            (Some(_), [Panel { caption, .. }]) => caption.as_ref(),
            _ => None,
        };
        Self {
            title: set(frame.title.as_ref(), Font::TITLE),
            caption: set(caption, LONE_CAPTION),
            lead: prose(painter, &frame.lead, width),
        }
    }

    fn fit_one_line(&self, width: f64) -> bool {
        let caption = if self.caption.size.width > 0.0 { self.caption.size.width + APART } else { 0.0 };
        self.title.size.width > 0.0
            && self.lead.size.height <= Font::PROSE.line_height()
            && self.title.size.width + caption + APART + self.lead.size.width <= width
    }

    /// What fits stands in the title's line, which leaves more height for the panels.
    fn joined(self, width: f64, lead_fits: bool) -> Block {
        let Self { title: mut block, caption, lead } = self;
        // On the title's baseline.
        let beside = |left: f64, font: Font| Point::new(left, 1.04 * (Font::TITLE.size - font.size));
        let after_title = block.size.width + APART;
        if caption.size.width > 0.0 && after_title + caption.size.width <= width {
            block.add(caption, beside(after_title, LONE_CAPTION));
        } else {
            block.add_below(caption, 1.0);
        }
        if lead_fits {
            let left = width - lead.size.width;
            block.add(lead, beside(left, Font::PROSE));
        } else {
            block.add_below(lead, 1.0);
        }
        block
    }
}

fn prose(painter: &Painter<'_>, paragraphs: &[String], width: f64) -> Block {
    let mut block = Block::default();
    for text in paragraphs {
        block.add_below(
            painter.paragraph(&shortened(text, LONGEST_PARAGRAPH), Font::PROSE, width.min(LONGEST_LINE)),
            3.0,
        );
    }
    block.groups.iter_mut().for_each(|group| group.role = Role::Prose);
    block
}

/// The marks in `bare` are drawn without an outline, and so they are in the legend.
fn foot(painter: &Painter<'_>, frame: &Frame, bare: &[&Mark], width: f64) -> Block {
    let as_drawn = |key: &Key| match &key.sign {
        Sign::Node(sample) if bare.contains(&&sample.contents.mark) => {
            Key { sign: Sign::Text(sample.contents.mark.text.clone()), meaning: key.meaning.clone() }
        }
        _ => key.clone(),
    };
    let keys: Vec<Key> = frame.legend.iter().map(as_drawn).collect();
    let mut block = prose(painter, &frame.notes, width);
    block.add_below(legend(painter, &keys, width), 8.0);
    block
}

/// The marks that a chessboard shows as bare letters.
fn bare_marks(frame: &Frame) -> Vec<&Mark> {
    let [Panel { body: Body::Table(table), .. }] = &frame.panels[..] else { return Vec::new() };
    let bare =
        table.cells().filter_map(Cell::node).filter(|node| table.is_chessboard && is_plain_square(node));
    bare.map(|node| &node.contents.mark).filter(|mark| !mark.text.is_empty()).collect()
}
