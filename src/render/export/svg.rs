//! SVG 1.1 with presentation attributes only, which is what office programs import faithfully.

use std::fmt::Write;

use svg::Node;
use svg::node::Blob;
use svg::node::element::Element;

use super::spec::Written;
use super::svg_marks;
use crate::base::geometry::Length;
use crate::base::text::printable;
use crate::render::draw::Fonts;
use crate::render::draw::Look;
use crate::render::draw::{Group, Page, Role, Scene, Shapers};

pub fn files(scene: &Scene, look: &Look) -> Written {
    let fonts = look.outline_text.then(|| Fonts::covering(scene, look.font.as_ref())).transpose()?;
    let outlines = fonts.as_ref().map(Fonts::shapers);
    Ok(scene.pages.iter().map(|page| svg(scene, page, outlines.as_ref())).collect())
}

/// Verdana is as wide as DejaVu Sans, and is on most machines that lack it.
const FONT_FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// A file. With `outlines`, text becomes paths.
pub fn svg(scene: &Scene, page: &Page, outlines: Option<&Shapers<'_>>) -> Vec<u8> {
    let root = root(scene, page, |group| self::group(group, outlines));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{root}\n").into_bytes()
}

/// An element for a web page, whose groups tell a script what they stand for.
pub fn inline(scene: &Scene, page: &Page) -> String {
    root(scene, page, |group| annotated(self::group(group, None), &group.role)).to_string()
}

fn root(scene: &Scene, page: &Page, element: impl Fn(&Group) -> Element) -> Element {
    let (width, height) = (Length(page.size.width), Length(page.size.height));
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
    Length(value).to_string()
}

fn group(group: &Group, outlines: Option<&Shapers<'_>>) -> Element {
    let class = match group.role {
        Role::Decoration => "furniture",
        Role::Prose => "prose",
        Role::Node { .. } => "node",
        Role::Answer { .. } => "answer",
        Role::Edge { .. } => "edge",
        Role::Label { .. } => "label",
    };
    let mut element = tag("g", [("class", class.to_owned())]);
    let mut marks = String::with_capacity(256 * group.items.len());
    for item in &group.items {
        // Writing to a string cannot fail.
        let _ = svg_marks::item(&mut marks, item, outlines);
        marks.push('\n');
    }
    marks.pop();
    element.append(Blob::new(marks));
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
