//! Spreads a large figure over several sheets, to be taped together.

use super::block::Block;
use super::painter::{Font, Painter};
use super::paper::Paper;
use super::scene::{Anchor, Group, Item, Paint, Shape, rounded};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Curve, Point, Rect, Segment, Size};
use crate::base::sentence::sentence;

/// The least at which the small print keeps 8 pt.
pub const SCALE: f64 = 0.8;
/// What neighbouring sheets both show.
const OVERLAP: f64 = 18.0;
/// The margins are covered to a little beyond the paper, or a hairline would show at its edge.
const BLEED: f64 = 2.0;
const MOST_SHEETS: usize = 500;

pub fn cut(painter: &Painter<'_>, frames: Vec<Block>, paper: Paper, scale: f64) -> Result<Vec<Block>> {
    // A little margin keeps the outermost lines whole.
    let pad = Point::new(4.0, 4.0);
    let whole =
        Size::new(frames[0].size.width * scale + 2.0 * pad.x, frames[0].size.height * scale + 2.0 * pad.y);
    let window = |page: Size| Rect::from_corner(Point::default(), page).grown(-paper.margin());
    let sheets = |length: f64, room: f64| ((length - OVERLAP) / (room - OVERLAP)).ceil().max(1.0) as usize;
    let grid = |page: Size| {
        (sheets(whole.width, window(page).size.width), sheets(whole.height, window(page).size.height))
    };
    let page = paper
        .orientations()
        .into_iter()
        .min_by_key(|&page| grid(page).0 * grid(page).1)
        .unwrap_or(paper.size());
    let ((columns, rows), window) = (grid(page), window(page));
    if columns * rows * frames.len() > MOST_SHEETS {
        let needed = thousands(columns * rows * frames.len());
        return Err(Error::limit(sentence!("tiles.figure-needs-sheets", needed, most_sheets = MOST_SHEETS))
            .advise(sentence!("tiles.draw-less-depth")));
    }

    let mut pages = Vec::new();
    for frame in frames {
        let groups: Vec<(Rect, Group)> =
            frame.scaled(scale).groups.into_iter().map(|group| (bounds(&group), group)).collect();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let corner = Point::new(
                column as f64 * (window.size.width - OVERLAP),
                row as f64 * (window.size.height - OVERLAP),
            ) - pad;
            let seen = Rect::from_corner(corner, window.size);
            let shown =
                groups.iter().filter(|(bounds, _)| bounds.overlaps(seen)).map(|(_, group)| group.clone());
            let mut sheet = Block::default();
            sheet.add(Block { size: Size::default(), groups: shown.collect() }, window.centre - seen.centre);
            let place = format!("↓ {}/{rows}   → {}/{columns}", row + 1, column + 1);
            sheet.groups.push(border(painter, page, window, &place));
            pages.push(Block { size: page, groups: sheet.groups });
        }
    }
    Ok(pages)
}

/// Covers what runs into the margins, and says where the sheet belongs.
fn border(painter: &Painter<'_>, page: Size, window: Rect, place: &str) -> Group {
    let (width, height, margin) = (page.width, page.height, window.left() - BLEED);
    let strips = [
        (0.0, 0.0, width, margin),
        (0.0, height - margin, width, margin),
        (0.0, 0.0, margin, height),
        (width - margin, 0.0, margin, height),
    ];
    let strips = strips.map(|(x, y, width, height)| {
        rounded(Rect::from_corner(Point::new(x, y), Size::new(width, height)).grown(BLEED), 0.0)
    });
    Group::decoration(vec![
        Item::Shape(Shape::Areas(strips.into()), Paint::fill("margin", painter.theme.background)),
        Item::Shape(Shape::Box(window, 0.0), Paint::stroke("rule", painter.theme.rule, 0.5)),
        painter.text(place, Font::SMALL, Point::new(window.right(), window.bottom() + 11.0), Anchor::End),
    ])
}

fn bounds(group: &Group) -> Rect {
    let (mut low, mut high) = (Point::new(f64::MAX, f64::MAX), Point::new(f64::MIN, f64::MIN));
    for item in &group.items {
        let curves = match item {
            Item::Shape(shape, _) => shape.curves(),
            Item::Arrow(curve, ..) => vec![curve.clone()],
            Item::Text(text) => {
                let left = text.at - Point::new(text.width * text.anchor.share(), 0.0);
                vec![Curve {
                    start: left,
                    segments: vec![Segment::Line(left + Point::new(text.width, -text.size))],
                }]
            }
        };
        for point in curves.iter().flat_map(Curve::flattened) {
            (low, high) = (
                Point::new(low.x.min(point.x), low.y.min(point.y)),
                Point::new(high.x.max(point.x), high.y.max(point.y)),
            );
        }
    }
    Rect::from_corner(low, Size::new(high.x - low.x, high.y - low.y)).grown(5.0)
}
