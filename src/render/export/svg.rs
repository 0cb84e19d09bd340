//! SVG 1.1 with presentation attributes only, which is what office programs import faithfully.

use svg::Node;
use svg::node::element::Element;

use super::spec::Written;
use super::svg_marks;
use crate::base::geometry::Length;
use crate::base::text::printable;
use crate::render::draw::{Fonts, Group, Look, Page, Role, Scene, Shapers};

pub fn files(scene: &Scene, look: &Look) -> Written {
    let fonts = look.outline_text.then(|| Fonts::covering(scene, look.font.as_ref())).transpose()?;
    let outlines = fonts.as_ref().map(Fonts::shapers);
    Ok(scene.pages.iter().map(|page| svg(scene, page, outlines.as_ref())).collect())
}

/// The first three have the same widths, and nearly every machine has one of them.
const FONT_FAMILY: &str = "Arial, 'Liberation Sans', Helvetica, 'DejaVu Sans', sans-serif";
const END: &str = "</svg>";

/// A file. With `outlines`, text becomes paths.
pub fn svg(scene: &Scene, page: &Page, outlines: Option<&Shapers<'_>>) -> Vec<u8> {
    let mut out = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", opening(scene, page));
    groups(&mut out, page, outlines, |out, role| out.extend(["<g class=\"", class(role), "\""]));
    (out + "\n").into_bytes()
}

/// An element for a web page, whose groups tell a script what they stand for.
pub fn inline(scene: &Scene, page: &Page) -> String {
    let mut out = opening(scene, page);
    groups(&mut out, page, None, |out, role| {
        out.push_str(annotated(role).to_string().trim_end_matches("/>"))
    });
    out
}

/// Appends the groups and the end of the root. `begin` writes a group's tag, all but its last sign.
/// A tree of all the elements would take many times the time and the memory.
fn groups(out: &mut String, page: &Page, outlines: Option<&Shapers<'_>>, begin: impl Fn(&mut String, &Role)) {
    for Group { role, items } in page.groups.iter().filter(|group| !group.items.is_empty()) {
        begin(out, role);
        out.push_str(">\n");
        for item in items {
            svg_marks::item(out, item, outlines);
            out.push('\n');
        }
        out.push_str("</g>\n");
    }
    out.push_str(END);
}

/// The root element, up to its first group.
fn opening(scene: &Scene, page: &Page) -> String {
    let (width, height) = (Length(page.size.width), Length(page.size.height));
    let own = scene.typeface.as_ref().map(|typeface| format!("'{}', ", typeface.name()));
    let mut root = tag(
        "svg",
        [
            ("xmlns", "http://www.w3.org/2000/svg".to_owned()),
            ("version", "1.1".to_owned()),
            ("width", format!("{width}pt")),
            ("height", format!("{height}pt")),
            ("viewBox", format!("0 0 {width} {height}")),
            ("xml:lang", scene.language.to_owned()),
            ("font-family", own.unwrap_or_default() + FONT_FAMILY),
        ],
    );
    root.append(holding("title", &scene.title));
    root.append(holding("desc", &scene.description));
    if let Some(colour) = page.background {
        root.append(tag(
            "rect",
            [("width", width.to_string()), ("height", height.to_string()), ("fill", colour.to_string())],
        ));
    }
    root.to_string().trim_end_matches(END).to_owned()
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

fn class(role: &Role) -> &'static str {
    match role {
        Role::Decoration => "furniture",
        Role::Prose => "prose",
        Role::Node { .. } => "node",
        Role::Answer { .. } => "answer",
        Role::Edge { .. } => "edge",
        Role::Label { .. } => "label",
    }
}

fn annotated(role: &Role) -> Element {
    let mut element = tag("g", [("class", class(role).to_owned())]);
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
