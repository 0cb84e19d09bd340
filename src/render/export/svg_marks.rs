//! The shapes and lines of text inside an SVG's groups. A large figure has a hundred thousand, so
//! they are written straight out: as elements with a map of attributes each, they took half its time.

use std::fmt::{self, Write};

use crate::base::geometry::{Curve, Length, Point, Segment};
use crate::render::draw::{Anchor, Colour, Item, Paint, Shape, Shapers, Text};

/// With `outlines`, text becomes paths.
pub fn item(out: &mut String, item: &Item, outlines: Option<&Shapers<'_>>) -> fmt::Result {
    match (item, outlines) {
        (Item::Shape(outline, paint), _) => shape(out, outline, paint),
        (Item::Text(line), None) => text(out, line),
        (Item::Text(line), Some(shapers)) => {
            shape(out, &Shape::Areas(shapers.outline(line)), &Paint::fill(line.name, line.colour))
        }
        (Item::Arrow(curve, head, paint), _) => {
            let (shaft, corners) = Item::arrow_parts(curve, *head);
            shape(out, &Shape::Lines(vec![shaft]), paint)?;
            let [tip, left, right] = corners.map(Pair);
            write!(out, "\n<polygon points=\"{tip} {left} {right}\" fill=\"{}\"/>", Ink(paint.stroke))
        }
    }
}

struct Pair(Point);

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Length(self.0.x).fmt(out)?;
        out.write_char(',')?;
        Length(self.0.y).fmt(out)
    }
}

struct Ink(Option<Colour>);

impl fmt::Display for Ink {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(colour) => colour.fmt(out),
            None => out.write_str("none"),
        }
    }
}

fn shape(out: &mut String, shape: &Shape, paint: &Paint) -> fmt::Result {
    match shape {
        Shape::Box(rect, corner) => {
            let [x, y, width, height, rx] =
                [rect.left(), rect.top(), rect.size.width, rect.size.height, *corner].map(Length);
            write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{rx}"#)?;
        }
        Shape::Circles(centres, radius) => {
            out.push_str("<path d=\"");
            for &centre in centres {
                let aside = Point::new(*radius, 0.0);
                let [left, right, radii] =
                    [centre - aside, centre + aside, Point::new(*radius, *radius)].map(Pair);
                write!(out, "M{left}A{radii} 0 0 1 {right}A{radii} 0 0 1 {left}Z")?;
            }
        }
        Shape::Lines(curves) | Shape::Areas(curves) => {
            out.push_str("<path d=\"");
            curves.iter().try_for_each(|own| curve(out, own, shape.is_closed()))?;
        }
    }
    write!(out, r#"" fill="{}""#, Ink(paint.fill))?;
    if let Some(stroke) = paint.stroke {
        write!(out, r#" stroke="{stroke}" stroke-width="{}""#, Length(paint.width))?;
    }
    if let Some((dash, gap)) = paint.dash {
        write!(out, r#" stroke-dasharray="{},{}""#, Length(dash), Length(gap))?;
    }
    out.write_str("/>")
}

fn curve(out: &mut String, curve: &Curve, closed: bool) -> fmt::Result {
    write!(out, "M{}", Pair(curve.start))?;
    for &segment in &curve.segments {
        match segment {
            Segment::Line(end) => write!(out, "L{}", Pair(end))?,
            Segment::Cubic(a, b, end) => write!(out, "C{} {} {}", Pair(a), Pair(b), Pair(end))?,
        }
    }
    out.write_str(if closed { "Z" } else { "" })
}

fn text(out: &mut String, text: &Text) -> fmt::Result {
    let [x, y, size] = [text.at.x, text.at.y, text.size].map(Length);
    write!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, text.colour)?;
    out.push_str(match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    });
    out.push_str(if text.bold { r#" font-weight="bold""# } else { "" });
    out.push_str(if text.content.contains("  ") { r#" xml:space="preserve""# } else { "" });
    write!(out, ">{}</text>", svg::node::Text::new(text.content.as_str()))
}
