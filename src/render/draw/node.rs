//! Measures and paints a node. Its size never depends on its mark, which would give the mark away.

use super::painter::{Font, Painter};
use super::picture;
use super::scene::{Anchor, Item, Paint, Shape};
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::figure::{Node, Tone};

const ROW: f64 = 14.0;
const DETAIL_ROW: f64 = 12.0;
const GAP: f64 = 5.0;
const PADDING: Size = Size::new(7.0, 5.0);
const WIDEST_TEXT: f64 = 240.0;
const MOST_CHARACTERS: usize = 400;
const ANSWER_BOX: Size = Size::new(17.0, 15.0);
/// The corner of a node whose mark changes from frame to frame.
pub const NEUTRAL_CORNER: f64 = 6.0;

/// What all the nodes of a panel have in common.
#[derive(Clone, Copy)]
pub struct NodeFormat {
    /// The room for the widest mark.
    slot: f64,
    /// The mark stands under the text, which makes a narrow node.
    stacked: bool,
}

impl NodeFormat {
    pub fn new<'a>(painter: &Painter<'_>, nodes: impl Iterator<Item = &'a Node>, stacked: bool) -> Self {
        let width = |node: &Node| match node.mark.tone {
            Tone::Blank => ANSWER_BOX.width,
            _ => painter.width(&node.mark.text, Font::MARK),
        };
        Self { slot: nodes.map(width).fold(0.0, f64::max), stacked }
    }
}

/// Where a node's parts go, measured on the frame in which it shows the most.
pub struct NodePlan {
    pub size: Size,
    format: NodeFormat,
    picture: Size,
    lines: Vec<String>,
    text_width: f64,
    copies_width: f64,
    /// The height of all that is in it, which `size` may exceed.
    height: f64,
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
    pub fn new(painter: &Painter<'_>, node: &Node, format: NodeFormat) -> Self {
        let wrap =
            |text: &String| painter.wrap(&shortened(text, MOST_CHARACTERS), Font::POSITION, WIDEST_TEXT);
        let lines = node.text.as_ref().map(wrap).unwrap_or_default();
        let mut plan = Self {
            size: Size::default(),
            format,
            picture: node.picture.as_ref().map(picture::size).unwrap_or_default(),
            text_width: lines.iter().map(|line| painter.width(line, Font::POSITION)).fold(0.0, f64::max),
            copies_width: node.copies.as_ref().map_or(0.0, |copies| painter.width(copies, Font::SMALL)),
            lines,
            height: 0.0,
        };
        let details = node.details();
        let widths = details.iter().map(|detail| painter.width(detail, Font::SMALL));
        let width = widths.chain([plan.row_width(), plan.text_width, plan.picture.width]).fold(0.0, f64::max);
        plan.height = plan.picture_height() + plan.rows_height() + details.len() as f64 * DETAIL_ROW;
        plan.size = Size::new(
            (width + 2.0 * PADDING.width).max(26.0).ceil(),
            (plan.height + 2.0 * PADDING.height).ceil(),
        );
        plan
    }

    /// The parts of the row that holds the mark.
    fn row(&self) -> [f64; 3] {
        [self.format.slot, if self.format.stacked { 0.0 } else { self.text_width }, self.copies_width]
    }

    fn row_width(&self) -> f64 {
        (self.row().iter().filter(|&&width| width > 0.0).map(|width| width + GAP).sum::<f64>() - GAP).max(0.0)
    }

    fn picture_height(&self) -> f64 {
        if self.picture.height > 0.0 { self.picture.height + GAP } else { 0.0 }
    }

    fn rows_height(&self) -> f64 {
        let mark_row =
            usize::from(self.row_width() > 0.0 || self.picture.height == 0.0 && self.lines.is_empty());
        ROW * if self.format.stacked { self.lines.len() + mark_row } else { self.lines.len().max(mark_row) }
            as f64
    }

    pub fn paint(&self, painter: &Painter<'_>, node: &Node, centre: Point) -> Vec<Item> {
        let (theme, bounds) = (painter.theme, Rect::new(centre, self.size));
        let is_bare_box = node.mark.tone == Tone::Blank && self.lines.is_empty() && node.picture.is_none();
        let mut items = outline(painter, node, bounds);
        let ink = |usual| if node.skipped { theme.skipped.stroke } else { usual };
        let mut top = centre.y - self.height / 2.0;
        if let Some(picture) = node.picture.as_ref().filter(|_| !node.missing) {
            picture::paint(
                painter,
                picture,
                Point::new(centre.x, top + 2.0 + self.picture.height / 2.0),
                &mut items,
            );
        }
        top += self.picture_height();

        let mut left = centre.x - self.row_width() / 2.0;
        let [mark_x, text_x, copies_x] = self.row().map(|width| {
            let middle = left + width / 2.0;
            left += if width > 0.0 { width + GAP } else { 0.0 };
            middle
        });
        let bottom = top + self.rows_height();
        let (text_x, row_y) =
            if self.format.stacked { (centre.x, bottom - ROW / 2.0) } else { (text_x, (top + bottom) / 2.0) };
        if node.mark.tone == Tone::Blank && !is_bare_box {
            let answer_box = Shape::Box(Rect::new(Point::new(mark_x, row_y), ANSWER_BOX), 0.0);
            items.push(Item::Shape(answer_box, Paint::stroke("answer box", theme.plain.stroke, 0.6)));
        } else if !node.mark.text.is_empty() {
            let (name, colours) = theme.tone(node.mark.tone);
            let font = Font { name, ..Font::MARK };
            items.push(painter.coloured(
                &node.mark.text,
                font,
                Point::new(mark_x, row_y),
                Anchor::Middle,
                ink(colours.stroke),
            ));
        }
        // A highlighted node without a mark is an answer in itself.
        let font = Font { bold: node.fresh && node.mark.text.is_empty(), ..Font::POSITION };
        for (index, line) in self.lines.iter().enumerate().filter(|_| !node.missing) {
            let at = Point::new(text_x, top + (index as f64 + 0.5) * ROW);
            items.push(painter.coloured(line, font, at, Anchor::Middle, ink(theme.text)));
        }
        let small =
            |text: &str, at: Point| painter.coloured(text, Font::SMALL, at, Anchor::Middle, ink(theme.muted));
        items.extend(node.copies.iter().map(|copies| small(copies, Point::new(copies_x, row_y))));
        for (index, detail) in node.details().into_iter().enumerate() {
            items.push(small(&detail, Point::new(centre.x, bottom + (index as f64 + 0.5) * DETAIL_ROW)));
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
    let paint = Paint::stroke("halo", painter.theme.highlight, 3.2);
    (node.fresh || node.on_line).then(|| Item::Shape(shape(node.mark.tone, bounds, 2.2), paint))
}

/// The node's border, with a second one inside it if the game is over.
pub fn outline(painter: &Painter<'_>, node: &Node, bounds: Rect) -> Vec<Item> {
    let (theme, tone) = (painter.theme, node.mark.tone);
    let (name, colours) = if node.skipped { ("skipped", theme.skipped) } else { theme.tone(tone) };
    let mut paint =
        Paint::stroke(name, colours.stroke, if node.skipped { 0.8 } else { 1.2 }).filled(colours.fill);
    if node.repeat {
        paint = Paint { dash: Some((3.5, 2.2)), repeat: true, ..paint.filled(theme.background) };
    } else if tone == Tone::Unknown || node.skipped {
        paint.dash = Some((1.2, 1.8));
    }
    let inner = || Item::Shape(shape(tone, bounds, -2.4), Paint::stroke("finished", colours.stroke, 0.6));
    std::iter::once(Item::Shape(shape(tone, bounds, 0.0), paint)).chain(node.finished.then(inner)).collect()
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
