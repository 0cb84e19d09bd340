//! A shape's place and geometry: a preset where there is one, so that it keeps its form when it is resized.

use std::fmt::Write;

use crate::base::geometry::{Curve, Point, Rect, Segment, Size};
use crate::render::draw::Shape;
use crate::render::export::office::emus;

/// A free shape has a rectangle's four places for connectors, in the same order.
const SITES: &str = concat!(
    r#"<a:cxn ang="3cd4"><a:pos x="hc" y="t"/></a:cxn><a:cxn ang="cd2"><a:pos x="l" y="vc"/></a:cxn>"#,
    r#"<a:cxn ang="cd4"><a:pos x="hc" y="b"/></a:cxn><a:cxn ang="0"><a:pos x="r" y="vc"/></a:cxn>"#
);

pub struct Geometry {
    pub bounds: Rect,
    pub form: Sites,
    xml: String,
}

/// Where connectors can be glued.
#[derive(Clone, Copy, PartialEq)]
pub enum Sites {
    Box,
    Ellipse,
    Triangle,
}

impl Geometry {
    pub fn rectangle(bounds: Rect) -> Self {
        Self::preset(bounds, Sites::Box, "rect", "")
    }

    fn preset(bounds: Rect, form: Sites, name: &str, guides: &str) -> Self {
        Self {
            bounds,
            form,
            xml: format!(r#"<a:prstGeom prst="{name}"><a:avLst>{guides}</a:avLst></a:prstGeom>"#),
        }
    }

    pub fn of(shape: &Shape) -> Self {
        match *shape {
            Shape::Box(bounds, corner) if corner <= 0.0 => Self::rectangle(bounds),
            Shape::Box(bounds @ Rect { size: Size { width, height }, .. }, corner) => {
                if 2.0 * corner > width.max(height) - 0.01 {
                    return Self::preset(bounds, Sites::Ellipse, "ellipse", "");
                }
                let share = (1e5 * corner / width.min(height)).round().min(50_000.0);
                Self::preset(
                    bounds,
                    Sites::Box,
                    "roundRect",
                    &format!(r#"<a:gd name="adj" fmla="val {share}"/>"#),
                )
            }
            Shape::Circles(ref centres, radius) if centres.len() == 1 => Self::preset(
                Rect::new(centres[0], Size::default()).grown(radius),
                Sites::Ellipse,
                "ellipse",
                "",
            ),
            Shape::Areas(ref curves) if let Some(name) = triangle(curves) => {
                Self::preset(bounds_of(curves), Sites::Triangle, name, "")
            }
            _ => Self::free(&[shape]),
        }
    }

    /// The first of them is filled, and the others are lines on it.
    pub fn free(shapes: &[&Shape]) -> Self {
        let bounds = bounds_of(&shapes[0].curves());
        let corner = Point::new(bounds.left(), bounds.top());
        let point =
            |at: Point| format!(r#"<a:pt x="{}" y="{}"/>"#, emus(at.x - corner.x), emus(at.y - corner.y));
        let [width, height] = extent(bounds);
        let mut paths = String::new();
        for (index, shape) in shapes.iter().enumerate() {
            let fill = if index == 0 && shape.is_closed() { "" } else { r#" fill="none""# };
            // Writing to a string cannot fail.
            let _ = write!(paths, r#"<a:path w="{width}" h="{height}"{fill}>"#);
            for curve in shape.curves() {
                let _ = write!(paths, "<a:moveTo>{}</a:moveTo>", point(curve.start));
                for segment in curve.segments {
                    let _ = match segment {
                        Segment::Line(end) => write!(paths, "<a:lnTo>{}</a:lnTo>", point(end)),
                        Segment::Cubic(a, b, end) => {
                            write!(paths, "<a:cubicBezTo>{}</a:cubicBezTo>", [a, b, end].map(point).concat())
                        }
                    };
                }
                paths.push_str(if shape.is_closed() { "<a:close/>" } else { "" });
            }
            paths.push_str("</a:path>");
        }
        let xml = format!(
            r#"<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst>{SITES}</a:cxnLst><a:rect l="l" t="t" r="r" b="b"/><a:pathLst>{paths}</a:pathLst></a:custGeom>"#
        );
        Self { bounds, form: Sites::Box, xml }
    }

    pub fn xml(&self) -> String {
        frame(self.bounds, "") + &self.xml
    }
}

/// The preset for a triangle that stands on its base or hangs from it.
fn triangle(curves: &[Curve]) -> Option<&'static str> {
    let [Curve { start, segments }] = curves else { return None };
    let [Segment::Line(other), Segment::Line(apex)] = segments[..] else { return None };
    let is_upright = (start.y - other.y).abs() < 0.01 && (start.towards(other, 0.5).x - apex.x).abs() < 0.01;
    is_upright.then_some(if apex.y < start.y { "flowChartExtract" } else { "flowChartMerge" })
}

pub fn bounds_of(curves: &[Curve]) -> Rect {
    let points = curves.iter().flat_map(Curve::flattened).map(|point| Rect::new(point, Size::default()));
    points.reduce(Rect::with).unwrap_or_default()
}

/// A path cannot be scaled from a size of nothing.
pub fn extent(bounds: Rect) -> [i64; 2] {
    [bounds.size.width, bounds.size.height].map(|side| emus(side).max(1))
}

pub fn frame(bounds: Rect, attributes: &str) -> String {
    let ([x, y], [width, height]) = ([bounds.left(), bounds.top()].map(emus), extent(bounds));
    format!(r#"<a:xfrm{attributes}><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>"#)
}
