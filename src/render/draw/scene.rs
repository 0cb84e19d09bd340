//! Pages of shapes and text, with everything resolved. Each picture format paints just this.

use std::sync::Arc;

use super::math::{STROKE, SetPiece, Setting, Span};
use super::theme::Colour;
use super::typeface::{FontStyle, Typeface};
use crate::base::geometry::{Curve, Point, Rect, Segment, Size, cubic_head};

#[derive(Clone, Debug)]
pub struct Scene {
    pub title: String,
    pub description: String,
    pub language: &'static str,
    /// The user's, in which its text was measured in place of the embedded one.
    pub typeface: Option<Typeface>,
    pub pages: Vec<Page>,
    /// The size in points that the nodes' text has on the page that the figure is meant for.
    pub text_size_on_page: f64,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub size: Size,
    /// Without one, the page is transparent.
    pub background: Option<Colour>,
    /// In the order of painting.
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub role: Role,
    pub items: Vec<Item>,
}

/// `panel` and `index` point into the frame: at a diagram's node or edge, or a table's cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// Headings, captions, legends and rules.
    Decoration,
    /// Sentences that may tell who wins.
    Prose,
    Node {
        panel: usize,
        index: usize,
        position: String,
        round: u32,
        bounds: Rect,
    },
    /// A cell that goes with the mark of `position`.
    Answer {
        panel: usize,
        index: usize,
        position: String,
        round: u32,
    },
    Edge {
        panel: usize,
        index: usize,
        from: usize,
        to: usize,
    },
    Label {
        panel: usize,
        index: usize,
        from: usize,
        to: usize,
        bounds: Rect,
    },
}

#[derive(Clone, Debug)]
pub enum Item {
    Shape(Shape, Paint),
    /// A curve with a head of this length, whose tip is the curve's end. With 0 it has none.
    Arrow(Curve, f64, Paint),
    Text(Text),
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// With the radius of its corners.
    Box(Rect, f64),
    Circles(Vec<Point>, f64),
    Lines(Vec<Curve>),
    /// Closed curves.
    Areas(Vec<Curve>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// What it is for, as the name of a style that a person can edit.
    pub name: &'static str,
    pub fill: Option<Colour>,
    pub stroke: Option<Colour>,
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dash: Option<(f64, f64)>,
    /// It is for a position that was seen before, which has a style of its own.
    pub repeat: bool,
}

/// One line of text.
#[derive(Clone, Debug)]
pub struct Text {
    pub name: &'static str,
    pub content: String,
    /// On the baseline.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub style: FontStyle,
    pub colour: Colour,
    pub width: f64,
    pub mixed: Option<Arc<MixedText>>,
    /// The paragraph that this line begins, for formats that wrap text themselves.
    pub begins: Option<Arc<Paragraph>>,
}

#[derive(Debug)]
pub struct Paragraph {
    pub text: String,
    pub lines: usize,
    /// The width that it was wrapped to, and the distance between its lines, in ems.
    pub room: f64,
    pub leading: f64,
}

/// A line that has math or several colours.
#[derive(Debug)]
pub struct MixedText {
    pub spans: Vec<Span>,
    pub setting: Setting,
}

impl Text {
    /// Its parts as they were typed.
    pub fn spans(&self) -> Vec<Span> {
        let whole = || vec![Span { text: self.content.clone(), style: self.style, colour: self.colour }];
        self.mixed.as_ref().map_or_else(whole, |mixed| mixed.spans.clone())
    }

    /// Plain texts and strokes that show it, unless it is plain itself.
    pub fn unmixed(&self) -> Option<Vec<Item>> {
        let Setting { pieces, strokes, .. } = &self.mixed.as_ref()?.setting;
        let place = |at: Point| self.at + at * self.size - Point::new(self.width * self.anchor.share(), 0.0);
        let texts = pieces.iter().map(|SetPiece { span, at, size, width }| {
            Item::Text(Self {
                name: self.name,
                content: span.text.clone(),
                at: place(*at),
                anchor: Anchor::Middle,
                size: size * self.size,
                style: span.style,
                colour: span.colour,
                width: width * self.size,
                mixed: None,
                begins: None,
            })
        });
        let strokes = strokes.iter().map(|(points, colour)| {
            let curve = Curve::through(place(points[0]), points[1..].iter().copied().map(place));
            Item::Shape(Shape::Lines(vec![curve]), Paint::stroke("math", *colour, STROKE * self.size))
        });
        Some(texts.chain(strokes).collect())
    }

    /// Roughly what its letters cover.
    pub fn bounds(&self) -> Rect {
        let corner = self.at - Point::new(self.width * self.anchor.share(), 0.85 * self.size);
        Rect::from_corner(corner, Size::new(self.width, self.size))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// The share of the text that lies left of its anchor.
    pub fn share(self) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

impl Paint {
    pub fn fill(name: &'static str, colour: Colour) -> Self {
        Self { name, fill: Some(colour), stroke: None, width: 0.0, dash: None, repeat: false }
    }

    pub fn stroke(name: &'static str, colour: Colour, width: f64) -> Self {
        Self { name, fill: None, stroke: Some(colour), width, dash: None, repeat: false }
    }

    pub fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    /// For a position that was seen before.
    pub fn repeated(self, background: Colour) -> Self {
        Self { dash: Some((3.5, 2.2)), repeat: true, ..self.filled(background) }
    }

    fn scale(&mut self, factor: f64) {
        self.width *= factor;
        self.dash = self.dash.map(|(dash, gap)| (dash * factor, gap * factor));
    }
}

fn moved(rect: Rect, factor: f64, offset: Point) -> Rect {
    Rect::new(rect.centre * factor + offset, Size::new(rect.size.width * factor, rect.size.height * factor))
}

impl Group {
    pub fn decoration(items: Vec<Item>) -> Self {
        Self { role: Role::Decoration, items }
    }

    /// Scales about the origin, and then shifts.
    pub fn place(&mut self, factor: f64, offset: Point) {
        if let Role::Node { bounds, .. } | Role::Label { bounds, .. } = &mut self.role {
            *bounds = moved(*bounds, factor, offset);
        }
        let map = |point: Point| point * factor + offset;
        for item in &mut self.items {
            match item {
                Item::Text(text) => {
                    (text.at, text.size, text.width) = (map(text.at), text.size * factor, text.width * factor)
                }
                Item::Arrow(curve, head, paint) => {
                    curve.transform(map);
                    *head *= factor;
                    paint.scale(factor);
                }
                Item::Shape(shape, paint) => {
                    paint.scale(factor);
                    match shape {
                        Shape::Box(rect, corner) => {
                            (*rect, *corner) = (moved(*rect, factor, offset), *corner * factor)
                        }
                        Shape::Circles(centres, radius) => {
                            centres.iter_mut().for_each(|centre| *centre = map(*centre));
                            *radius *= factor;
                        }
                        Shape::Lines(curves) | Shape::Areas(curves) => {
                            curves.iter_mut().for_each(|curve| curve.transform(map))
                        }
                    }
                }
            }
        }
    }
}

impl Page {
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.groups.iter().flat_map(|group| &group.items).filter_map(Item::text)
    }
}

impl Item {
    pub const HEAD_WIDTH: f64 = 0.8;

    /// What it is for.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Shape(_, paint) | Self::Arrow(_, _, paint) => paint.name,
            Self::Text(text) => text.name,
        }
    }

    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// An arrow as a shaft that stops short of the tip, and the three corners of its head.
    pub fn arrow_parts(curve: &Curve, head: f64) -> (Curve, Option<[Point; 3]>) {
        let (tip, mut shaft) = (curve.end(), curve.clone());
        if head == 0.0 {
            return (shaft, None);
        }
        while let Some(last) = shaft.segments.pop() {
            let from = shaft.end();
            let point_at = |t: f64| match last {
                Segment::Line(end) => Segment::Line(from.towards(end, t)),
                Segment::Cubic(a, b, end) => {
                    let [_, a, b, end] = cubic_head([from, a, b, end], t);
                    Segment::Cubic(a, b, end)
                }
            };
            // A loop begins near its own tip, so its middle is tried too.
            let Some(mut outside) = [0.5, 0.0].into_iter().find(|&t| point_at(t).end().distance(tip) > head)
            else {
                continue;
            };
            let mut inside = 1.0;
            for _ in 0..14 {
                let middle = (outside + inside) / 2.0;
                *(if point_at(middle).end().distance(tip) > head { &mut outside } else { &mut inside }) =
                    middle;
            }
            shaft.segments.push(point_at(inside));
            break;
        }
        let (base, along) = (shaft.end(), tip - shaft.end());
        let aside = Point::new(-along.y, along.x) * (Self::HEAD_WIDTH / 2.0);
        (shaft, Some([tip, base + aside, base - aside]))
    }
}

impl Shape {
    pub fn line(from: Point, to: Point) -> Self {
        Self::Lines(vec![Curve::through(from, [to])])
    }

    /// The shape as curves, for formats that have no boxes and circles.
    pub fn curves(&self) -> Vec<Curve> {
        match self {
            Self::Box(rect, corner) => vec![rounded(*rect, *corner)],
            Self::Circles(centres, radius) => centres
                .iter()
                .map(|&centre| rounded(Rect::new(centre, Size::default()).grown(*radius), *radius))
                .collect(),
            Self::Lines(curves) | Self::Areas(curves) => curves.clone(),
        }
    }

    pub fn is_closed(&self) -> bool {
        !matches!(self, Self::Lines(_))
    }
}

/// The outline of a box, clockwise.
pub fn rounded(rect: Rect, radius: f64) -> Curve {
    /// How far along its tangents a cubic's handles lie, to pass for a quarter circle.
    const HANDLE: f64 = 0.5523;
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let corners = [
        (right, top, 1.0, 0.0),
        (right, bottom, 0.0, 1.0),
        (left, bottom, -1.0, 0.0),
        (left, top, 0.0, -1.0),
    ];
    let mut curve = Curve { start: Point::new(left + radius, top), segments: Vec::new() };
    for (x, y, dx, dy) in corners {
        let corner = Point::new(x, y);
        let (before, after) = (corner - Point::new(dx, dy) * radius, corner + Point::new(-dy, dx) * radius);
        if before.distance(curve.end()) > 1e-9 {
            curve.segments.push(Segment::Line(before));
        }
        if radius > 0.0 {
            curve.segments.push(Segment::Cubic(
                before.towards(corner, HANDLE),
                after.towards(corner, HANDLE),
                after,
            ));
        }
    }
    curve
}
