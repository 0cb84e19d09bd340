//! The captions of a diagram's levels, such as who is to move: left of it, or above if it runs sideways.

use super::block::Block;
use super::node::NodeShape;
use super::painter::{Font, Painter};
use super::scene::Anchor;
use crate::base::geometry::{Point, Size};
use crate::render::layout::{Flow, Layout};

const FONT: Font = Font::SMALL;
const LINE: f64 = 12.0;
const GAP: f64 = 6.0;

pub struct LevelCaptions {
    captions: Vec<String>,
    /// Width is short, so beside the diagram each caption takes two lines.
    is_narrow: bool,
}

fn widest<'a>(painter: &Painter<'_>, lines: impl IntoIterator<Item = &'a str>) -> f64 {
    lines.into_iter().map(|line| painter.width(line, FONT)).fold(0.0, f64::max)
}

/// The two lines, broken at a space, that are narrowest.
fn halves<'a>(painter: &Painter<'_>, caption: &'a str) -> Vec<&'a str> {
    let breaks = caption.match_indices(' ').map(|(at, _)| vec![&caption[..at], &caption[at + 1..]]);
    let width = |lines: &Vec<&str>| widest(painter, lines.iter().copied());
    breaks.min_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or_else(|| vec![caption])
}

fn least_pitch(layout: &Layout) -> f64 {
    layout.levels.array_windows().map(|[upper, lower]| lower - upper).fold(f64::INFINITY, f64::min)
}

impl LevelCaptions {
    pub fn new(captions: &[String], shape: NodeShape) -> Self {
        Self { captions: captions.to_vec(), is_narrow: shape != NodeShape::Wide }
    }

    fn lines_beside<'a>(&self, painter: &Painter<'_>, caption: &'a str) -> Vec<&'a str> {
        if self.is_narrow { halves(painter, caption) } else { vec![caption] }
    }

    /// The room that they are likely to take, before there is a layout.
    pub fn likely_gutter(&self, painter: &Painter<'_>, flow: Flow) -> Size {
        let lines = self.captions.iter().flat_map(|caption| self.lines_beside(painter, caption));
        match flow {
            _ if self.captions.is_empty() => Size::default(),
            Flow::Down => Size::new(widest(painter, lines) + GAP, 0.0),
            Flow::Right => Size::new(0.0, if self.is_narrow { 2.0 } else { 1.0 } * LINE + GAP),
        }
    }

    /// Whether the levels are so close that a word has to be broken.
    pub fn are_cramped(&self, painter: &Painter<'_>, layout: &Layout) -> bool {
        let words = self.captions.iter().flat_map(|caption| caption.split(' '));
        layout.flow == Flow::Right && widest(painter, words) > least_pitch(layout) - GAP
    }

    /// A block with the captions and room for the diagram, and the corner at which the diagram goes.
    pub fn paint(&self, painter: &Painter<'_>, layout: &Layout) -> (Block, Point) {
        let levels = || self.captions.iter().zip(layout.levels.iter().copied());
        let (mut items, mut size, mut corner) = (Vec::new(), layout.size, Point::default());
        if levels().next().is_none() {
            return (Block::empty(size), corner);
        }
        if layout.flow == Flow::Down {
            corner.x = self.likely_gutter(painter, Flow::Down).width;
            for (caption, along) in levels() {
                let lines = self.lines_beside(painter, caption);
                let top = along - (lines.len() - 1) as f64 * LINE / 2.0;
                for (row, line) in lines.into_iter().enumerate() {
                    items.push(painter.text(
                        line,
                        FONT,
                        Point::new(0.0, top + row as f64 * LINE),
                        Anchor::Start,
                    ));
                }
            }
        } else {
            let room = least_pitch(layout) - GAP;
            let wrapped: Vec<(Vec<String>, f64)> =
                levels().map(|(caption, along)| (painter.wrap(caption, FONT, room), along)).collect();
            for (lines, along) in &wrapped {
                let half = widest(painter, lines.iter().map(String::as_str)) / 2.0;
                corner =
                    Point::new(corner.x.max(half - along), corner.y.max(lines.len() as f64 * LINE + GAP));
                size.width = size.width.max(along + half);
            }
            for (lines, along) in &wrapped {
                for (row, line) in lines.iter().enumerate() {
                    let at = Point::new(corner.x + along, (row as f64 + 0.5) * LINE);
                    items.push(painter.text(line, FONT, at, Anchor::Middle));
                }
            }
        }
        (Block::of(Size::new(size.width + corner.x, size.height + corner.y), items), corner)
    }
}
