//! The elements of a slide: shapes, text boxes, connectors and groups.

use super::outlines::{Geometry, extent, frame};
use super::runs::Pen;
use crate::base::geometry::{Point, Rect, Size};
use crate::render::draw::{Item, Paint, Shape, Text};
use crate::render::export::office::{emus, quoted};

/// What the selection pane and a screen reader know an element by.
#[derive(Clone, Default)]
pub struct Tag {
    pub id: usize,
    pub name: String,
    pub description: String,
}

/// One end of a connector: a shape's id, the number of one of its sites, and where that is.
#[derive(Clone, Copy)]
pub struct Glue {
    pub shape: usize,
    pub site: usize,
    pub at: Point,
}

impl Tag {
    fn xml(&self) -> String {
        let description = match self.description.as_str() {
            "" => String::new(),
            text => format!(r#" descr="{}""#, quoted(text)),
        };
        format!(r#"<p:cNvPr id="{}" name="{}"{description}/>"#, self.id, quoted(&self.name))
    }
}

impl Pen<'_> {
    /// Without paint, it is a text box.
    pub fn shape(&self, tag: &Tag, geometry: &Geometry, paint: Option<&Paint>, text: &str) -> String {
        let kind = if paint.is_none() && !text.is_empty() { r#" txBox="1""# } else { "" };
        let painted = self.scheme.fill(paint.and_then(|paint| paint.fill)) + &self.line(paint, 0.0);
        element(tag, &format!("<p:cNvSpPr{kind}/><p:nvPr/>"), &(geometry.xml() + &painted), text)
    }

    pub fn title(&self, tag: &Tag, bounds: Rect, text: &str) -> String {
        let kind = r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr>"#;
        element(tag, kind, &frame(bounds, ""), text)
    }

    /// An item as an element of its own, and its bounds.
    pub fn item(&self, tag: &Tag, item: &Item) -> (String, Rect) {
        match item {
            Item::Shape(shape, paint) => {
                let geometry = Geometry::of(shape);
                (self.shape(tag, &geometry, Some(paint), ""), geometry.bounds)
            }
            Item::Arrow(curve, head, paint) => {
                let geometry = Geometry::free(&[&Shape::Lines(vec![curve.clone()])]);
                let properties = geometry.xml() + &self.scheme.fill(None) + &self.line(Some(paint), *head);
                (element(tag, "<p:cNvSpPr/><p:nvPr/>", &properties, ""), geometry.bounds)
            }
            Item::Text(text) => {
                let (bounds, body) = (line_box(text), self.lines(&[text], text.anchor));
                (self.shape(tag, &Geometry::rectangle(bounds), None, &body), bounds)
            }
        }
    }

    pub fn connector(&self, tag: &Tag, [from, to]: [Glue; 2], paint: &Paint, head: f64) -> String {
        let along = to.at - from.at;
        let bounds = Rect::new(from.at.towards(to.at, 0.5), Size::new(along.x.abs(), along.y.abs()));
        let flips = [(along.x < 0.0, r#" flipH="1""#), (along.y < 0.0, r#" flipV="1""#)];
        let flips = String::from_iter(flips.into_iter().filter_map(|(is_so, flip)| is_so.then_some(flip)));
        format!(
            r#"<p:cxnSp><p:nvCxnSpPr>{}<p:cNvCxnSpPr><a:stCxn id="{}" idx="{}"/><a:endCxn id="{}" idx="{}"/></p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr><p:spPr>{}<a:prstGeom prst="straightConnector1"><a:avLst/></a:prstGeom>{}</p:spPr></p:cxnSp>
"#,
            tag.xml(),
            from.shape,
            from.site,
            to.shape,
            to.site,
            frame(bounds, &flips),
            self.line(Some(paint), head)
        )
    }

    fn line(&self, paint: Option<&Paint>, head: f64) -> String {
        let Some(paint) = paint.filter(|paint| paint.stroke.is_some()) else {
            return "<a:ln><a:noFill/></a:ln>".to_owned();
        };
        let dash = match paint.dash {
            Some((dash, gap)) if dash < gap => "sysDot",
            Some(_) => "sysDash",
            None => "solid",
        };
        let head = if head > 0.0 { r#"<a:tailEnd type="triangle"/>"# } else { "" };
        let (width, fill) = (emus(paint.width), self.scheme.fill(paint.stroke));
        format!(r#"<a:ln w="{width}">{fill}<a:prstDash val="{dash}"/><a:round/>{head}</a:ln>"#)
    }
}

fn element(tag: &Tag, kind: &str, properties: &str, text: &str) -> String {
    format!("<p:sp><p:nvSpPr>{}{kind}</p:nvSpPr><p:spPr>{properties}</p:spPr>{text}</p:sp>\n", tag.xml())
}

/// Its members keep the slide's coordinates.
pub fn group(tag: &Tag, members: Vec<(String, Rect)>) -> String {
    let bounds = members.iter().map(|member| member.1).reduce(Rect::with).unwrap_or_default();
    let ([x, y], [width, height]) = ([bounds.left(), bounds.top()].map(emus), extent(bounds));
    let (corner, size) = (format!(r#"x="{x}" y="{y}""#), format!(r#"cx="{width}" cy="{height}""#));
    format!(
        "<p:grpSp><p:nvGrpSpPr>{}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm><a:off {corner}/><a:ext {size}/><a:chOff {corner}/><a:chExt {size}/></a:xfrm></p:grpSpPr>\n{}</p:grpSp>\n",
        tag.xml(),
        String::from_iter(members.into_iter().map(|member| member.0))
    )
}

/// The box in whose middle an office program puts this line where we do.
pub fn line_box(text: &Text) -> Rect {
    let centre = Point::new(text.bounds().centre.x, text.at.y - 0.35 * text.size);
    Rect::new(centre, Size::new(text.width, 1.2 * text.size))
}
