//! TikZ for a person to edit: each position is a named node, and all that belongs to it is placed
//! relative to that name, so that it follows when the node is moved.

use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};

use super::spec::Written;
use super::template::fill;
use super::tex_text::{Alphabet, alphabet, escape};
use super::tikz_places::{Origin, Tie};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Curve, Length, Point, Rect, Size};
use crate::base::sentence::sentence;
use crate::base::text::printable;
use crate::render::draw::{
    Anchor, Colour, Group, Item, Look, Page, Paint, Paper, Role, Scene, Shape, Span, Text,
};

pub fn files(scene: &Scene, look: &Look) -> Written {
    let file = match look {
        Look { fragment: false, .. } => TexFile::Document,
        Look { paper: Some(Paper::Beamer | Paper::BeamerWide), tile: false, .. } => TexFile::Overlays,
        _ => TexFile::Fragment,
    };
    tikz(scene, file)
}

const DOCUMENT: &str = include_str!("../../../templates/tex/document.tex");
const FRAGMENT: &str = include_str!("../../../templates/tex/fragment.tex");
const BEAMER: &str = include_str!("../../../templates/tex/beamer.tex");
const ARROWHEAD: &str = include_str!("../../../templates/tex/arrowhead.tex");
const PDFLATEX: &str = include_str!("../../../templates/tex/pdflatex.tex");
const CYRILLIC: &str = include_str!("../../../templates/tex/cyrillic.tex");
const XELATEX: &str = include_str!("../../../templates/tex/xelatex.tex");
const TYPEFACE: &str = include_str!("../../../templates/tex/typeface.tex");
const CHINESE: &str = include_str!("../../../templates/tex/chinese.tex");

/// TeX's largest dimension is 16,383 pt, and TikZ adds two lengths now and then.
const LONGEST_SIDE: f64 = 8000.0;
/// About what fits into the memory of a usual pdflatex.
const MOST_ITEMS: usize = 5_000;
/// Text is set at this size and scaled, as the standard fonts come in few sizes.
const FONT_SIZE: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TexFile {
    Document,
    /// A piece for `\input`.
    Fragment,
    /// A piece for a Beamer frame, whose pages are overlays.
    Overlays,
}

/// One file, or a fragment for each page.
pub fn tikz(scene: &Scene, kind: TexFile) -> Result<Vec<Vec<u8>>> {
    let pages_in_a_file = if kind == TexFile::Fragment { 1 } else { scene.pages.len() };
    scene.pages.chunks(pages_in_a_file).map(|pages| file(scene, pages, kind)).collect()
}

fn file(scene: &Scene, pages: &[Page], kind: TexFile) -> Result<Vec<u8>> {
    let items = pages
        .iter()
        .map(|page| {
            page.groups.iter().map(|group| group.items.iter().map(weight).sum::<usize>()).sum::<usize>()
        })
        .max()
        .unwrap_or(0);
    if items > MOST_ITEMS {
        let (items, limit) = (thousands(items), thousands(MOST_ITEMS));
        return Err(Error::limit(sentence!("tikz.shapes-texts-pass", items, limit))
            .advise(sentence!("tikz.write-pdf-use")));
    }
    let size = pages.iter().fold(Size::default(), |size, page| size.max(page.size));
    let scale = (LONGEST_SIDE / size.width.max(size.height)).min(1.0);
    let mut writer = Writer::default();
    let pictures: Vec<String> = pages.iter().map(|page| writer.picture(page, scale)).collect();

    let uses = |wanted: Alphabet| {
        pages
            .iter()
            .flat_map(Page::texts)
            .flat_map(|text| text.content.chars())
            .any(|c| alphabet(c) == wanted)
    };
    let is_unicode = scene.typeface.is_some() || uses(Alphabet::Chinese) || uses(Alphabet::Other);
    let typeface = scene.typeface.as_ref().map(|typeface| fill(TYPEFACE, &[("name", &typeface.name())]));
    let parts = [
        (!is_unicode, PDFLATEX),
        (!is_unicode && uses(Alphabet::Cyrillic), CYRILLIC),
        (is_unicode, XELATEX),
        (true, typeface.as_deref().unwrap_or_default()),
        (uses(Alphabet::Chinese), CHINESE),
    ];
    let mut preamble: String = parts.iter().filter(|(needed, _)| *needed).map(|(_, part)| *part).collect();
    if kind != TexFile::Document {
        preamble = preamble.lines().map(|line| format!("%   {line}\n")).collect();
    }
    let colours = writer.colours.iter().map(|&colour| {
        format!(
            "\\definecolor{{{}}}{{HTML}}{{{}}}%\n",
            colour_name(colour),
            colour.to_string()[1..].to_uppercase()
        )
    });
    let styles = writer.styles.iter().map(|((_, options), name)| format!("  {name}/.style={{{options}}},\n"));
    let heads = writer.heads.iter().map(|&hundredths| arrowhead(hundredths));
    let definitions: String = colours.chain(heads).collect();
    let width = Length(size.width * scale).to_string();
    let height = Length(size.height * scale).to_string();
    let pictures = match kind {
        TexFile::Overlays => {
            fill(BEAMER, &[("width", &width), ("height", &height), ("overlays", &overlays(&pictures))])
        }
        _ => pictures.join("\n\\newpage\n"),
    };
    let slots = [
        ("engine", if is_unicode { "xelatex" } else { "pdflatex" }),
        ("title", &escape(&printable(&scene.title))),
        ("preamble", preamble.trim_end()),
        ("width", &width),
        ("height", &height),
        ("styles", &format!("{definitions}\\tikzset{{\n{}}}%", styles.collect::<String>())),
        ("pictures", pictures.trim_end()),
    ];
    Ok(fill(if kind == TexFile::Document { DOCUMENT } else { FRAGMENT }, &slots).into_bytes())
}

/// The last picture stays on any later overlays of the frame, and is the only one in a handout.
fn overlays(pictures: &[String]) -> String {
    if let [picture] = pictures {
        return picture.clone();
    }
    let overlay = |(number, picture): (usize, &String)| {
        let when = if number == pictures.len() { "-" } else { "|handout:0|trans:0|article:0" };
        format!("\\only<{number}{when}>{{%\n{picture}\n}}%")
    };
    (1..).zip(pictures).map(overlay).collect::<Vec<String>>().join("\n")
}

/// We declare our own tips. A library that a fragment loads inside a group is lost to the next fragment.
/// A tip is named by its length in hundredths of a point, so that no name has two meanings in a document.
fn arrowhead(hundredths: u32) -> String {
    let length = f64::from(hundredths) / 100.0;
    let slots = [
        ("name", &hundredths.to_string()),
        ("length", &Length(length).to_string()),
        ("aside", &Length(length * Item::HEAD_WIDTH / 2.0).to_string()),
    ];
    fill(ARROWHEAD, &slots.map(|(slot, text)| (slot, text.as_str())))
}

/// A shape of many parts, such as a pile of coins, counts as several.
fn weight(item: &Item) -> usize {
    const SEGMENTS_IN_AN_ITEM: usize = 10;
    let segments = match item {
        Item::Text(_) => 0,
        Item::Arrow(curve, ..) => curve.segments.len(),
        Item::Shape(shape, _) => shape.curves().iter().map(|curve| curve.segments.len()).sum(),
    };
    1 + segments / SEGMENTS_IN_AN_ITEM
}

/// The line that an item of an edge draws.
fn curve_of(item: &Item) -> Option<&Curve> {
    match item {
        Item::Arrow(curve, ..) => Some(curve),
        Item::Shape(Shape::Lines(curves), _) => curves.first(),
        _ => None,
    }
}

fn colour_name(colour: Colour) -> String {
    format!("gt{}", &colour.to_string()[1..])
}

#[derive(Default)]
struct Writer {
    colours: IndexSet<Colour>,
    /// The lengths of the arrowheads, in hundredths of a point.
    heads: IndexSet<u32>,
    /// The name of each purpose with each set of options.
    styles: IndexMap<(String, String), String>,
}

impl Writer {
    fn colour(&mut self, colour: Colour) -> String {
        self.colours.insert(colour);
        colour_name(colour)
    }

    fn style(&mut self, purpose: String, options: String) -> String {
        let earlier = self.styles.keys().filter(|(known, _)| *known == purpose).count();
        let name =
            if earlier == 0 { format!("gt {purpose}") } else { format!("gt {purpose} {}", earlier + 1) };
        self.styles.entry((purpose, options)).or_insert(name).clone()
    }

    fn paint(&mut self, paint: &Paint, head: Option<f64>) -> String {
        let mut options: Vec<String> =
            paint.fill.map(|fill| format!("fill={}", self.colour(fill))).into_iter().collect();
        options.extend(
            paint
                .stroke
                .map(|stroke| format!("draw={}, line width={}bp", self.colour(stroke), Length(paint.width))),
        );
        options.extend(
            paint.dash.map(|(dash, gap)| format!("dash pattern=on {}bp off {}bp", Length(dash), Length(gap))),
        );
        options.extend(head.map(|head| {
            let hundredths = (head * 100.0).round() as u32;
            self.heads.insert(hundredths);
            format!("-{{gthead{hundredths}}}")
        }));
        self.style(format!("{}{}", paint.name, if paint.repeat { " repeat" } else { "" }), options.join(", "))
    }

    fn picture(&mut self, page: &Page, scale: f64) -> String {
        let mut groups = page.groups.clone();
        groups.iter_mut().for_each(|group| group.place(scale, Point::default()));
        // An edge can name only the nodes that come before it. What lies under the nodes stays there.
        let is_node = |group: &Group| matches!(group.role, Role::Node { .. });
        let to_last_node = groups.iter().rposition(is_node).map_or(0, |last| last + 1);
        groups[..to_last_node].sort_by_key(|group| match group.role {
            Role::Node { .. } => 1,
            Role::Edge { .. } | Role::Label { .. } => 2,
            _ => 0,
        });
        let corner = Tie::Page.point(Point::new(page.size.width, page.size.height) * scale);
        let fill = page.background.map_or(String::new(), |colour| format!(", fill={}", self.colour(colour)));
        let mut lines = vec![
            "\\begin{tikzpicture}[x=1bp, y=-1bp, inner sep=0pt, outer sep=0pt, font=\\sffamily\\fontsize{10}{12}\\selectfont]".to_owned(),
            format!("\\path[use as bounding box{fill}] (0,0) rectangle {corner};"),
        ];
        let mut origins: HashMap<(usize, usize), Origin> = HashMap::default();
        let mut curves: HashMap<(usize, usize), &Curve> = HashMap::default();
        for Group { role, items } in &groups {
            if let Role::Edge { panel, index, .. } = *role {
                curves.extend(items.iter().find_map(curve_of).map(|curve| ((panel, index), curve)));
            }
        }
        let mut labels = 0;
        for Group { role, items } in &groups {
            let mut items = items.as_slice();
            if let Role::Node { panel, index, bounds, .. } = *role {
                let name = format!("n{}", origins.len());
                lines.push(self.named_node(&name, bounds, &mut items));
                origins.insert((panel, index), Origin { name, centre: bounds.centre });
            }
            let between = |panel: usize, from: usize, to: usize| {
                Tie::between(origins.get(&(panel, from)), origins.get(&(panel, to)))
            };
            let label;
            let tie = match *role {
                Role::Node { panel, index, .. } => between(panel, index, index),
                Role::Edge { panel, from, to, .. } => between(panel, from, to),
                Role::Label { panel, index, from, to, bounds } => {
                    label = Origin { name: format!("m{labels}"), centre: bounds.centre };
                    labels += 1;
                    let place =
                        between(panel, from, to).beside(bounds.centre, curves.get(&(panel, index)).copied());
                    lines.push(format!("  \\coordinate ({}) at {place};", label.name));
                    Tie::Node(&label)
                }
                _ => Tie::Page,
            };
            lines.extend(items.iter().map(|item| format!("  {}", self.item(item, tie))));
        }
        lines.push("\\end{tikzpicture}%".to_owned());
        lines.join("\n")
    }

    /// The node takes over the first of `items` if that is its border.
    fn named_node(&mut self, name: &str, bounds: Rect, items: &mut &[Item]) -> String {
        let mut options = format!(
            "minimum width={}bp, minimum height={}bp",
            Length(bounds.size.width),
            Length(bounds.size.height)
        );
        if let [Item::Shape(Shape::Box(rect, corner), paint), rest @ ..] = *items
            && *rect == bounds
        {
            options =
                format!("{}, {options}, rounded corners={}bp", self.paint(paint, None), Length(*corner));
            *items = rest;
        }
        format!("\\node[{options}] ({name}) at {} {{}};", Tie::Page.point(bounds.centre))
    }

    fn span(&mut self, span: &Span, line: &Text) -> String {
        let (mut text, is_bold) = (escape(&span.text), span.style.is_bold());
        if is_bold && text.contains('$') {
            text = format!("{{\\boldmath {text}}}");
        }
        if is_bold != line.style.is_bold() {
            text = format!("\\text{}{{{text}}}", if is_bold { "bf" } else { "md" });
        }
        if span.colour == line.colour {
            text
        } else {
            format!("\\textcolor{{{}}}{{{text}}}", self.colour(span.colour))
        }
    }

    fn item(&mut self, item: &Item, tie: Tie<'_>) -> String {
        match item {
            Item::Arrow(curve, head, paint) => {
                format!(
                    "\\draw[{}] {};",
                    self.paint(paint, Some(*head).filter(|&head| head > 0.0)),
                    tie.path(curve)
                )
            }
            Item::Shape(Shape::Box(rect, corner), paint) => {
                let [first, second] = [(rect.left(), rect.top()), (rect.right(), rect.bottom())]
                    .map(|(x, y)| tie.point(Point::new(x, y)));
                format!(
                    "\\path[{}, rounded corners={}bp] {first} rectangle {second};",
                    self.paint(paint, None),
                    Length(*corner)
                )
            }
            Item::Shape(Shape::Circles(centres, radius), paint) => {
                let circles: Vec<String> = centres
                    .iter()
                    .map(|&at| format!("{} circle ({}bp)", tie.point(at), Length(*radius)))
                    .collect();
                format!("\\path[{}] {};", self.paint(paint, None), circles.join("\n    "))
            }
            Item::Shape(shape @ (Shape::Lines(curves) | Shape::Areas(curves)), paint) => {
                let ending = if shape.is_closed() { " -- cycle" } else { "" };
                let paths: Vec<String> = curves.iter().map(|curve| tie.path(curve) + ending).collect();
                format!("\\path[{}] {};", self.paint(paint, None), paths.join("\n    "))
            }
            Item::Text(text) => {
                let bold =
                    if text.style.is_bold() { ", font=\\sffamily\\fontsize{10}{12}\\bfseries" } else { "" };
                let options = format!(
                    "text={}, scale={}{bold}",
                    self.colour(text.colour),
                    Length((text.size / FONT_SIZE).max(0.01))
                );
                let anchor = match text.anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                let style = self.style(format!("{} text", text.name), options);
                let content: String = text.spans().iter().map(|span| self.span(span, text)).collect();
                format!("\\node[{style}, anchor={anchor}] at {} {{{content}}};", tie.point(text.at))
            }
        }
    }
}
