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
pub const SPACE: f64 = 12.0;
const COUNTS: Font = Font { name: "counts", ..Font::CAPTION };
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
        let heads: Vec<Block> = frames.clone().map(|frame| heading(painter, frame, width)).collect();
        let bare = frames.clone().last().map_or_else(Vec::new, bare_marks);
        let feet: Vec<Block> = frames.map(|frame| foot(painter, frame, &bare, width)).collect();
        let height = |blocks: &[Block]| {
            let tallest = blocks.iter().map(|block| block.size.height).fold(0.0, f64::max);
            if tallest > 0.0 { tallest + SPACE } else { 0.0 }
        };
        Self { above: height(&heads), below: height(&feet), heads, feet }
    }
}

/// The title has the counts at the right end of its line, and the sentences under it.
fn heading(painter: &Painter<'_>, frame: &Frame, width: f64) -> Block {
    let set = |text: &Option<String>, font: Font| {
        let paragraph =
            |text: &String| painter.paragraph(&shortened(text, LONGEST_PARAGRAPH), font, width + 0.01);
        text.as_ref().map_or_else(Block::default, paragraph)
    };
    let (mut block, counts) = (set(&frame.title, Font::TITLE), set(&frame.counts, COUNTS));
    let left = width - counts.size.width;
    let is_beside = block.size.width > 0.0 && block.size.width + APART <= left;
    block.add_below(prose(painter, &frame.lead, width), 1.0);
    if counts.size.width > 0.0 {
        // On the title's baseline. Where that has no room, they go last, so that the sentences stay put.
        let top = if is_beside { 0.97 * Font::TITLE.size - 1.025 * COUNTS.size } else { block.size.height };
        block.add(counts, Point::new(left, top));
    }
    block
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
