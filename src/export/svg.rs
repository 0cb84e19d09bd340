//! SVG 1.1 with presentation attributes only, which is what office programs import faithfully.

use std::fmt::Write;

use svg::Node;
use svg::node::Blob;
use svg::node::element::Element;

use crate::draw::{Anchor, Colour, Group, Item, Page, Paint, Role, Scene, Setter, Shape, Text, printable};
use crate::geometry::{Curve, Number, Point, Segment};

/// Verdana is as wide as DejaVu Sans, and is on most machines that lack it.
const FONT_FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// A file. With `outlines`, text becomes paths.
pub fn svg(scene: &Scene, page: &Page, outlines: Option<&Setter<'_>>) -> Vec<u8> {
    let root = root(scene, page, |group| self::group(group, outlines));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{root}\n").into_bytes()
}

/// An element for a web page, whose groups tell a script what they stand for.
pub fn inline(scene: &Scene, page: &Page) -> String {
    root(scene, page, |group| annotated(self::group(group, None), &group.role)).to_string()
}

fn root(scene: &Scene, page: &Page, element: impl Fn(&Group) -> Element) -> Element {
    let (width, height) = (Number(page.size.width), Number(page.size.height));
    let mut root = tag(
        "svg",
        [
            ("xmlns", "http://www.w3.org/2000/svg".to_owned()),
            ("version", "1.1".to_owned()),
            ("width", format!("{width}pt")),
            ("height", format!("{height}pt")),
            ("viewBox", format!("0 0 {width} {height}")),
            ("xml:lang", scene.language.to_owned()),
            ("font-family", FONT_FAMILY.to_owned()),
        ],
    );
    root.append(holding("title", &scene.title));
    root.append(holding("desc", &scene.description));
    root.append(tag(
        "rect",
        [("width", width.to_string()), ("height", height.to_string()), ("fill", page.background.to_string())],
    ));
    // Each group is turned into text at once: a tree of all the elements would take many times the memory.
    let mut groups = String::new();
    for group in page.groups.iter().filter(|group| !group.items.is_empty()) {
        let _ = writeln!(groups, "{}", element(group));
    }
    groups.pop();
    root.append(Blob::new(groups));
    root
}

fn tag<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

/// An element with this text in it. The crate's own text elements add line breaks around theirs.
fn holding(name: &str, text: &str) -> Element {
    let mut element = Element::new(name);
    element.append(svg::node::Text::new(printable(text)));
    element
}

fn number(value: f64) -> String {
    Number(value).to_string()
}

fn group(group: &Group, outlines: Option<&Setter<'_>>) -> Element {
    let class = match group.role {
        Role::Furniture => "furniture",
        Role::Prose => "prose",
        Role::Node { .. } => "node",
        Role::Answer { .. } => "answer",
        Role::Edge { .. } => "edge",
        Role::Label { .. } => "label",
    };
    let mut element = tag("g", [("class", class.to_owned())]);
    for item in &group.items {
        match (item, outlines) {
            (Item::Shape(shape, paint), _) => element.append(painted(self::shape(shape), paint)),
            (Item::Text(text), None) => element.append(self::text(text)),
            (Item::Text(text), Some(setter)) => {
                element.append(tag(
                    "path",
                    [("d", path(&setter.outline(text), true)), ("fill", text.colour.to_string())],
                ));
            }
            (Item::Arrow(curve, head, paint), _) => {
                let (shaft, corners) = Item::arrow_parts(curve, *head);
                element.append(painted(tag("path", [("d", path(&[shaft], false))]), paint));
                let points =
                    corners.map(|corner| format!("{},{}", Number(corner.x), Number(corner.y))).join(" ");
                element.append(tag("polygon", [("points", points), ("fill", colour(paint.stroke))]));
            }
        }
    }
    element
}

fn annotated(mut element: Element, role: &Role) -> Element {
    let mut set =
        |name: &str, value: &dyn ToString| element.assign(format!("data-{name}"), value.to_string());
    if let Role::Node { panel, index, position, round, .. } | Role::Answer { panel, index, position, round } =
        role
    {
        set("id", &format!("{panel}-{index}"));
        set("position", &printable(position));
        set("round", round);
    }
    if let Role::Edge { panel, index, from, to } | Role::Label { panel, index, from, to, .. } = role {
        set("id", &format!("{panel}-{index}"));
        set("from", &format!("{panel}-{from}"));
        set("to", &format!("{panel}-{to}"));
    }
    if let Role::Node { bounds, .. } = role {
        set(
            "box",
            &[bounds.centre.x, bounds.centre.y, bounds.size.width, bounds.size.height].map(number).join(" "),
        );
    }
    element
}

fn shape(shape: &Shape) -> Element {
    match shape {
        Shape::Box(rect, corner) => {
            let (x, y, width, height) =
                (number(rect.left()), number(rect.top()), number(rect.size.width), number(rect.size.height));
            tag("rect", [("x", x), ("y", y), ("width", width), ("height", height), ("rx", number(*corner))])
        }
        Shape::Circles(centres, radius) => {
            let (mut data, r) = (String::new(), Number(*radius));
            for centre in centres {
                let (left, right, y) =
                    (Number(centre.x - radius), Number(centre.x + radius), Number(centre.y));
                let _ = write!(data, "M{left} {y}A{r} {r} 0 0 1 {right} {y}A{r} {r} 0 0 1 {left} {y}Z");
            }
            tag("path", [("d", data)])
        }
        Shape::Lines(curves) | Shape::Areas(curves) => tag("path", [("d", path(curves, shape.is_closed()))]),
    }
}

fn path(curves: &[Curve], closed: bool) -> String {
    let mut data = String::with_capacity(64 * curves.len());
    for curve in curves {
        let mut add = |command: char, point: Point| {
            let _ = write!(data, "{command}{} {}", Number(point.x), Number(point.y));
        };
        add('M', curve.start);
        for &segment in &curve.segments {
            match segment {
                Segment::Line(end) => add('L', end),
                Segment::Cubic(a, b, end) => [('C', a), (' ', b), (' ', end)]
                    .into_iter()
                    .for_each(|(command, point)| add(command, point)),
            }
        }
        data.extend(closed.then_some('Z'));
    }
    data
}

fn colour(colour: Option<Colour>) -> String {
    colour.map_or_else(|| "none".to_owned(), |colour| colour.to_string())
}

fn painted(mut element: Element, paint: &Paint) -> Element {
    element.assign("fill", colour(paint.fill));
    if paint.stroke.is_some() {
        element.assign("stroke", colour(paint.stroke));
        element.assign("stroke-width", number(paint.width));
    }
    if let Some((dash, gap)) = paint.dash {
        element.assign("stroke-dasharray", format!("{},{}", Number(dash), Number(gap)));
    }
    element
}

fn text(text: &Text) -> Element {
    let mut element = holding("text", &text.content);
    for (name, value) in [("x", text.at.x), ("y", text.at.y), ("font-size", text.size)] {
        element.assign(name, number(value));
    }
    element.assign("fill", text.colour.to_string());
    match text.anchor {
        Anchor::Start => {}
        Anchor::Middle => element.assign("text-anchor", "middle"),
        Anchor::End => element.assign("text-anchor", "end"),
    }
    if text.bold {
        element.assign("font-weight", "bold");
    }
    if text.content.contains("  ") {
        element.assign("xml:space", "preserve");
    }
    element
}
