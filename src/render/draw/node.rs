//! Measures and paints a node. Its size never depends on its mark, which would give the mark away.

use super::painter::{Font, Painter};
use super::scene::{Anchor, Group, Item, Paint, Shape, Text};
use super::{picture, symbol};
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{Node, Tone};

const ROW: f64 = 14.0;
const DETAIL_ROW: f64 = 12.0;
const GAP: f64 = 4.0;
const PADDING: Size = Size::new(4.5, 4.0);
/// More is needed at the round ends of a single line, and at the corners of a picture.
const ROOMY_PADDING: f64 = 5.5;
const NARROWEST: f64 = 25.0;
const WIDEST_TEXT: f64 = 240.0;
const MOST_CHARACTERS: usize = 400;
const ANSWER_BOX: Size = Size::new(17.0, 14.0);
const LARGE_PICTURE: Size = Size::new(170.0, 110.0);
const MOST_PICTURE_SCALE: f64 = 3.0;
/// The corner of a node whose mark changes from frame to frame.
pub const NEUTRAL_CORNER: f64 = 6.0;

/// How a node's picture, mark and text stand to each other. Small print is always under the text.
#[derive(Clone, Copy, PartialEq)]
pub enum NodeShape {
    /// The mark beside the text, both under the picture.
    Wide,
    /// The mark above the text, both under the picture.
    Narrow,
    /// The mark above the text, both beside the picture.
    Flat,
}

impl NodeShape {
    /// The shapes that differ for these nodes, the usual one first.
    pub fn suited_to(nodes: &[&Node]) -> Vec<Self> {
        if nodes.iter().all(|node| node.symbol().is_some()) {
            return vec![Self::Wide];
        }
        let has_text = nodes.iter().any(|node| node.contents.text.is_some());
        // A score beside a position made of numbers would read as a part of it.
        let has_scores =
            nodes.iter().any(|node| matches!(node.contents.mark.tone, Tone::Score | Tone::Estimate));
        let has_pictures = nodes.iter().any(|node| node.contents.picture.is_some());
        let shapes =
            [(Self::Wide, !(has_text && has_scores)), (Self::Narrow, has_text), (Self::Flat, has_pictures)];
        shapes.into_iter().filter_map(|(shape, is_suited)| is_suited.then_some(shape)).collect()
    }
}

/// What all the nodes of a panel have in common.
#[derive(Clone, Copy)]
pub struct NodeFormat {
    /// The room for the widest mark.
    slot: f64,
    shape: NodeShape,
    picture_scale: f64,
}

impl NodeFormat {
    pub fn new<'a>(painter: &Painter<'_>, nodes: impl Iterator<Item = &'a Node>, shape: NodeShape) -> Self {
        let width = |node: &Node| match node.contents.mark.tone {
            Tone::Blank => ANSWER_BOX.width,
            _ => painter.width(&node.contents.mark.text, Font::MARK),
        };
        Self { slot: nodes.map(width).fold(0.0, f64::max), shape, picture_scale: 1.0 }
    }

    pub fn with_large_pictures(self, nodes: &[Node]) -> Self {
        let size =
            |node: &Node| Some(picture::size(node.contents.picture.as_ref()?, node.contents.coordinates));
        let largest = nodes.iter().filter_map(size).fold(Size::new(1.0, 1.0), Size::max);
        Self { picture_scale: largest.scale_into(LARGE_PICTURE).clamp(1.0, MOST_PICTURE_SCALE), ..self }
    }
}

/// Where a node's parts go, measured on the frame in which it shows the most.
pub struct NodePlan {
    pub size: Size,
    lines: Vec<String>,
    picture_scale: f64,
    /// The middle of each part, or of its first line, from the middle of the node.
    picture: Point,
    sign: Point,
    mark: Point,
    copies: Point,
    text: Point,
    details: Point,
}

/// The middles of parts of these lengths in a row, from the middle of the row, and its length.
fn in_a_row<const N: usize>(lengths: [f64; N], gap: f64) -> ([f64; N], f64) {
    let taken = |length: f64| if length > 0.0 { length + gap } else { 0.0 };
    let whole = (lengths.into_iter().map(taken).sum::<f64>() - gap).max(0.0);
    let mut begin = -whole / 2.0;
    let middles = lengths.map(|length| {
        let middle = begin + length / 2.0;
        begin += taken(length);
        middle
    });
    (middles, whole)
}

pub fn corner(tone: Tone, size: Size) -> f64 {
    match tone {
        Tone::Win => (size.width.min(size.height) / 2.0).min(12.0),
        Tone::Loss => 1.5,
        Tone::Draw => 7.0,
        _ => 4.0,
    }
}

impl NodePlan {
    pub fn new(
        painter: &Painter<'_>,
        node: &Node,
        NodeFormat { slot, shape, picture_scale }: NodeFormat,
    ) -> Self {
        let wrap =
            |text: &String| painter.wrap(&shortened(text, MOST_CHARACTERS), Font::POSITION, WIDEST_TEXT);
        let lines = node.contents.text.as_ref().map_or_else(Vec::new, wrap);
        let details = node.details();
        let picture = node.contents.picture.as_ref().map_or(Size::default(), |picture| {
            picture::size(picture, node.contents.coordinates) * picture_scale
        });
        // Where no node has a mark, the text itself may be stressed.
        let font = Font::POSITION.bold_if(slot == 0.0);
        let text_width = lines.iter().map(|line| painter.width(line, font)).fold(0.0, f64::max);
        let copies_width =
            node.contents.copies.as_ref().map_or(0.0, |copies| painter.width(copies, Font::SMALL));

        // The words: a row with the mark, then the text unless it is in that row, then the small print.
        let is_wide = shape == NodeShape::Wide;
        let sign_width = node.sign().map_or(0.0, |_| symbol::SIGN.width);
        let ([sign_x, mark_x, text_x, copies_x], row_width) =
            in_a_row([sign_width, slot, if is_wide { text_width } else { 0.0 }, copies_width], GAP);
        let text_height = lines.len() as f64 * ROW;
        let row_height =
            if row_width > 0.0 || node.contents.picture.is_none() && lines.is_empty() { ROW } else { 0.0 };
        let heights = if is_wide { [row_height.max(text_height), 0.0] } else { [row_height, text_height] };
        let details_height = details.len() as f64 * DETAIL_ROW;
        let ([row_y, text_y, details_y], height) = in_a_row([heights[0], heights[1], details_height], 0.0);
        let widths = details.iter().map(|detail| painter.width(detail, Font::SMALL));
        let words = Size::new(widths.fold(row_width.max(text_width), f64::max), height);
        let text = if is_wide { Point::new(text_x, row_y) } else { Point::new(0.0, text_y) };

        let (picture_at, words_at, content) = if shape == NodeShape::Flat {
            let ([left, right], width) = in_a_row([picture.width, words.width], GAP);
            (
                Point::new(left, 0.0),
                Point::new(right, 0.0),
                Size::new(width, picture.height.max(words.height)),
            )
        } else {
            let ([upper, lower], height) = in_a_row([picture.height, words.height], GAP / 2.0);
            (
                Point::new(0.0, upper),
                Point::new(0.0, lower),
                Size::new(picture.width.max(words.width), height),
            )
        };
        let padding = match node.contents.picture {
            Some(_) => Size::new(ROOMY_PADDING + 1.0, ROOMY_PADDING),
            None if content.height <= ROW => Size::new(ROOMY_PADDING, PADDING.height),
            None => PADDING,
        };
        let size = content + padding * 2.0;
        Self {
            size: Size::new(size.width.max(NARROWEST).ceil(), size.height.ceil()),
            lines,
            picture_scale,
            picture: picture_at,
            sign: words_at + Point::new(sign_x, row_y),
            mark: words_at + Point::new(mark_x, row_y),
            copies: words_at + Point::new(copies_x, row_y),
            text: words_at + text - Point::new(0.0, (text_height - ROW) / 2.0),
            details: words_at + Point::new(0.0, details_y - (details_height - DETAIL_ROW) / 2.0),
        }
    }

    /// `bounds` may be larger than the node needs.
    pub fn paint(&self, painter: &Painter<'_>, node: &Node, bounds: Rect) -> Vec<Item> {
        let (theme, centre) = (painter.theme, bounds.centre);
        let mut items = if node.is_real() { outline(painter, node, bounds) } else { Vec::new() };
        let ink = |usual| if node.is_skipped() { theme.skipped.stroke } else { usual };
        if let Some(picture) = node.contents.picture.as_ref().filter(|_| !node.is_missing()) {
            let (at, mut drawn) = (centre + self.picture, Group::decoration(Vec::new()));
            picture::paint(painter, picture, node.contents.coordinates, at, &mut drawn.items);
            if self.picture_scale != 1.0 {
                // The letters round a board stay small print.
                for item in &mut drawn.items {
                    if let Item::Text(text @ Text { name: "coordinate", .. }) = item {
                        text.at.y -= 0.365 * text.size * (1.0 - 1.0 / self.picture_scale);
                        (text.size, text.width) =
                            (text.size / self.picture_scale, text.width / self.picture_scale);
                    }
                }
                drawn.place(self.picture_scale, at * (1.0 - self.picture_scale));
            }
            items.append(&mut drawn.items);
        }
        items.extend(node.sign().map(|sign| {
            symbol::sign(painter, sign, Rect::new(centre + self.sign, symbol::SIGN), node.is_skipped())
        }));
        let is_bare_box = self.lines.is_empty() && node.contents.picture.is_none();
        if node.contents.mark.tone == Tone::Blank && !is_bare_box {
            let answer_box = Shape::Box(Rect::new(centre + self.mark, ANSWER_BOX), 0.0);
            items.push(Item::Shape(answer_box, Paint::stroke("answer box", theme.plain.stroke, 0.6)));
        }
        let mut write = |text: &str, font: Font, at: Point, colour| {
            items.push(painter.coloured(text, font, centre + at, Anchor::Middle, ink(colour)));
        };
        if !node.contents.mark.text.is_empty() {
            let (name, colours) = theme.tone(node.contents.mark.tone);
            let ink = if matches!(node.contents.mark.tone, Tone::Estimate | Tone::Plain) {
                theme.text
            } else {
                colours.stroke
            };
            write(&node.contents.mark.text, Font { name, ..Font::MARK }, self.mark, ink);
        }
        // A highlighted node without a mark is an answer in itself.
        let font = Font::POSITION.bold_if(node.state.fresh && node.contents.mark.text.is_empty());
        for (index, line) in self.lines.iter().enumerate().filter(|_| !node.is_missing()) {
            write(line, font, self.text + Point::new(0.0, index as f64 * ROW), theme.text);
        }
        if let Some(copies) = &node.contents.copies {
            write(copies, Font::SMALL, self.copies, theme.muted);
        }
        for (index, detail) in node.details().iter().enumerate() {
            write(
                detail,
                Font::SMALL,
                self.details + Point::new(0.0, index as f64 * DETAIL_ROW),
                theme.muted,
            );
        }
        items
    }
}

/// The shape of a node of this tone, grown by `margin`.
fn shape(tone: Tone, bounds: Rect, margin: f64) -> Shape {
    let (rect, corner) = (bounds.grown(margin), (corner(tone, bounds.size) + margin).max(0.0));
    if tone == Tone::Draw { octagon(rect, corner - 0.4 * margin) } else { Shape::Box(rect, corner) }
}

/// The ring round a node that is highlighted.
pub fn halo(painter: &Painter<'_>, node: &Node, bounds: Rect) -> Option<Item> {
    let paint = |width: f64| Paint::stroke("halo", painter.theme.highlight, width);
    (node.state.fresh || node.state.on_line).then(|| match node.symbol() {
        Some(symbol) => {
            Item::Shape(symbol::outline(symbol, bounds), paint(7.0).filled(painter.theme.highlight))
        }
        None => Item::Shape(shape(node.contents.mark.tone, bounds, 2.2), paint(3.2)),
    })
}

/// The node's border, with a second one inside it if the game is over.
pub fn outline(painter: &Painter<'_>, node: &Node, bounds: Rect) -> Vec<Item> {
    let (theme, tone) = (painter.theme, node.contents.mark.tone);
    let (name, colours) = if node.is_skipped() { ("skipped", theme.skipped) } else { theme.tone(tone) };
    let mut paint =
        Paint::stroke(name, colours.stroke, if node.is_skipped() { 0.8 } else { 1.2 }).filled(colours.fill);
    if node.is_repeat() {
        paint = paint.repeated(theme.background);
    } else if matches!(tone, Tone::Unknown | Tone::Estimate) || node.is_skipped() {
        paint.dash = Some((1.2, 1.8));
    }
    let inner = || Item::Shape(shape(tone, bounds, -2.4), Paint::stroke("finished", colours.stroke, 0.6));
    std::iter::once(Item::Shape(shape(tone, bounds, 0.0), paint))
        .chain(node.is_finished().then(inner))
        .collect()
}

fn octagon(rect: Rect, cut: f64) -> Shape {
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let rest = [
        (right - cut, top),
        (right, top + cut),
        (right, bottom - cut),
        (right - cut, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
        (left, top + cut),
    ];
    Shape::Areas(vec![Curve::through(Point::new(left + cut, top), rest.map(|(x, y)| Point::new(x, y)))])
}
