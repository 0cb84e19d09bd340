//! The shapes and lines of text inside an SVG's groups. A large figure has a hundred thousand, so
//! they are appended to one string: as elements, or even through `write!`, they take most of its time.

use crate::base::geometry::{Curve, Length, Point, Segment};
use crate::render::draw::{Anchor, Colour, Item, Paint, Shape, Shapers, Text};

/// What can be appended to the markup.
trait Markup {
    fn append_to(self, out: &mut String);
}

macro_rules! append {
    ($out:expr, $($piece:expr),+) => {{ $($piece.append_to($out);)+ }};
}

impl Markup for &str {
    #[inline]
    fn append_to(self, out: &mut String) {
        out.push_str(self);
    }
}

impl Markup for f64 {
    fn append_to(self, out: &mut String) {
        // Writing to a string cannot fail.
        let _ = Length(self).write_to(out);
    }
}

impl Markup for Point {
    fn append_to(self, out: &mut String) {
        append!(out, self.x, ",", self.y);
    }
}

impl Markup for Option<Colour> {
    fn append_to(self, out: &mut String) {
        let Some(Colour(channels)) = self else { return out.push_str("none") };
        out.push('#');
        for channel in channels {
            out.extend(
                [channel / 16, channel % 16].map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])),
            );
        }
    }
}

/// With `outlines`, text becomes paths.
pub fn item(out: &mut String, item: &Item, outlines: Option<&Shapers<'_>>) {
    match (item, outlines) {
        (Item::Shape(outline, paint), _) => shape(out, outline, paint),
        (Item::Text(line), _) if let Some(parts) = line.unmixed() => {
            for (index, part) in parts.iter().enumerate() {
                out.extend((index > 0).then_some('\n'));
                self::item(out, part, outlines);
            }
        }
        (Item::Text(line), None) => text(out, line),
        (Item::Text(line), Some(shapers)) => {
            shape(out, &Shape::Areas(shapers.outline(line)), &shapers.paint(line))
        }
        (Item::Arrow(curve, head, paint), _) => {
            let (shaft, head) = Item::arrow_parts(curve, *head);
            shape(out, &Shape::Lines(vec![shaft]), paint);
            let Some([tip, left, right]) = head else { return };
            append!(
                out,
                "\n<polygon points=\"",
                tip,
                " ",
                left,
                " ",
                right,
                "\" fill=\"",
                paint.stroke,
                "\"/>"
            );
        }
    }
}

fn shape(out: &mut String, shape: &Shape, paint: &Paint) {
    match shape {
        Shape::Box(rect, corner) => {
            append!(out, "<rect x=\"", rect.left(), "\" y=\"", rect.top(), "\" width=\"", rect.size.width);
            append!(out, "\" height=\"", rect.size.height, "\" rx=\"", *corner);
        }
        Shape::Circles(centres, radius) => {
            let (aside, radii) = (Point::new(*radius, 0.0), Point::new(*radius, *radius));
            append!(out, "<path d=\"");
            for (left, right) in centres.iter().map(|&centre| (centre - aside, centre + aside)) {
                append!(out, "M", left, "A", radii, " 0 0 1 ", right, "A", radii, " 0 0 1 ", left, "Z");
            }
        }
        Shape::Lines(curves) | Shape::Areas(curves) => {
            append!(out, "<path d=\"");
            for own in curves {
                curve(out, own);
                out.extend(shape.is_closed().then_some('Z'));
            }
        }
    }
    append!(out, "\" fill=\"", paint.fill);
    if paint.stroke.is_some() {
        append!(out, "\" stroke=\"", paint.stroke, "\" stroke-width=\"", paint.width);
    }
    if let Some((dash, gap)) = paint.dash {
        append!(out, "\" stroke-dasharray=\"", dash, ",", gap);
    }
    append!(out, "\"/>");
}

fn curve(out: &mut String, curve: &Curve) {
    append!(out, "M", curve.start);
    for &segment in &curve.segments {
        match segment {
            Segment::Line(end) => append!(out, "L", end),
            Segment::Cubic(a, b, end) => append!(out, "C", a, " ", b, " ", end),
        }
    }
}

fn text(out: &mut String, text: &Text) {
    append!(out, "<text x=\"", text.at.x, "\" y=\"", text.at.y, "\" font-size=\"", text.size);
    append!(out, "\" fill=\"", Some(text.colour), "\"");
    out.push_str(match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    });
    out.push_str(if text.style.is_bold() { r#" font-weight="bold""# } else { "" });
    out.push_str(if text.style.is_italic() { r#" font-style="italic""# } else { "" });
    out.push_str(if text.content.contains("  ") { r#" xml:space="preserve""# } else { "" });
    let content = text.content.as_str();
    let escaped = content.contains(['&', '<', '>']).then(|| svg::node::Text::new(content).to_string());
    append!(out, ">", escaped.as_deref().unwrap_or(content), "</text>");
}
