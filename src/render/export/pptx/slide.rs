//! A page's groups as the elements of a slide.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::connectors;
use super::nodes::{NodeKey, NodeNames, NodeShapes};
use super::outlines::{Geometry, bounds_of};
use super::runs::{Pen, spoken};
use super::shapes::{Glue, Tag};
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::text::shortened;
use crate::render::draw::{Anchor, Font, Group, Item, Page, Paragraph, Role, Text};

const LONGEST_DESCRIPTION: usize = 1000;
/// The id before it is the slide's own.
const FIRST_ID: usize = 2;

struct Slide<'a> {
    page: &'a Page,
    pen: &'a Pen<'a>,
    nodes: BTreeMap<NodeKey, NodeShapes<'a>>,
    names: HashMap<NodeKey, String>,
    /// For an edge's panel and index, its curve and the connector that stands for it.
    connectors: HashMap<(usize, usize), (&'a Curve, [Glue; 2])>,
    next_id: std::cell::Cell<usize>,
}

pub fn shapes(page: &Page, pen: &Pen<'_>, names: &mut NodeNames) -> String {
    let (mut nodes, mut positions) = (BTreeMap::new(), Vec::new());
    let edges = || page.groups.iter().filter_map(edge);
    let targets = foldhash::HashSet::from_iter(edges().map(|(_, [_, to], _)| to));
    for Group { role, items } in &page.groups {
        if let &Role::Node { panel, index, ref position, bounds, .. } = role
            && (!items.is_empty() || targets.contains(&(panel, index)))
        {
            nodes.insert((panel, index), NodeShapes::new(FIRST_ID + nodes.len(), items, bounds));
            positions.push(((panel, index), position.as_str()));
        }
    }
    // Straight lines between the same two nodes would lie on each other.
    let pair = |[from, to]: [NodeKey; 2]| (from.min(to), from.max(to));
    let mut between: HashMap<(NodeKey, NodeKey), usize> = HashMap::default();
    edges().for_each(|(_, ends, _)| *between.entry(pair(ends)).or_default() += 1);
    let connector = |(key, ends @ [from, to], curve): ((usize, usize), [NodeKey; 2], _)| {
        let obstacles = nodes.values().map(|node| node.geometry.bounds);
        let ends =
            (from != to && between[&pair(ends)] == 1).then_some([nodes.get(&from)?, nodes.get(&to)?])?;
        Some((key, (curve, connectors::ends(curve, ends, obstacles)?)))
    };
    let connectors = edges().filter_map(connector).collect();
    let next_id = (FIRST_ID + nodes.len()).into();
    let slide = Slide { page, pen, nodes, names: names.of_slide(&positions), connectors, next_id };
    let mut xml = slide.description();
    page.groups.iter().for_each(|group| xml += &slide.group(group));
    xml
}

/// An edge's key, its ends and its curve. The wavy line of a playout is no move, and stays wavy.
fn edge(group: &Group) -> Option<((usize, usize), [NodeKey; 2], &Curve)> {
    match (&group.role, group.items.last()?) {
        (&Role::Edge { panel, index, from, to }, Item::Arrow(curve, _, paint)) if paint.name != "playout" => {
            Some(((panel, index), [(panel, from), (panel, to)], curve))
        }
        _ => None,
    }
}

impl Slide<'_> {
    fn tag(&self, name: &str) -> Tag {
        Tag { id: self.next_id.replace(self.next_id.get() + 1), name: name.to_owned(), ..Tag::default() }
    }

    /// An empty shape behind the figure has its alt text, made of the words on the slide and no others.
    fn description(&self) -> String {
        let sentences = self
            .page
            .texts()
            .filter_map(|text| text.begins.as_ref().filter(|_| text.name != Font::NOTE.name));
        let sentences = sentences.map(|paragraph| spoken(paragraph.text.trim_end_matches('.')));
        let nodes =
            Vec::from_iter(self.nodes.values().map(NodeShapes::words).filter(|words| !words.is_empty()));
        let description = Vec::from_iter(sentences.chain([nodes.join("; ")])).join(". ");
        let bounds = self.nodes.values().map(|node| node.geometry.bounds).reduce(Rect::with);
        let bounds = bounds.unwrap_or(Rect::from_corner(Point::default(), self.page.size).grown(-10.0));
        let tag =
            Tag { description: shortened(description.trim(), LONGEST_DESCRIPTION), ..self.tag("Figure") };
        self.pen.shape(&tag, &Geometry::rectangle(bounds), None, "")
    }

    fn group(&self, group: &Group) -> String {
        let edge_name = |panel: usize, from: usize, to: usize| {
            let name =
                |index| self.names.get(&(panel, index)).map_or("", |name| name.trim_start_matches("Node "));
            format!("{} → {}", name(from), name(to))
        };
        match group.role {
            Role::Node { panel, index, .. } => {
                self.nodes.get(&(panel, index)).map_or_else(String::new, |node| {
                    node.xml(self.pen, &self.names[&(panel, index)], |name| self.tag(name))
                })
            }
            Role::Edge { panel, index, from, to } => {
                let (name, connector) = (edge_name(panel, from, to), self.connectors.get(&(panel, index)));
                group.items.iter().map(|item| self.part_of_edge(item, &name, connector)).collect()
            }
            Role::Label { panel, index, from, to, bounds } => {
                let shift = self.connectors.get(&(panel, index));
                let shift = shift.map(|&(curve, ends)| connectors::shift(curve, ends, bounds.centre));
                let geometry =
                    Geometry::rectangle(Rect::new(bounds.centre + shift.unwrap_or_default(), bounds.size));
                let backing = group
                    .items
                    .iter()
                    .find_map(|item| if let Item::Shape(_, paint) = item { Some(paint) } else { None });
                let text = self
                    .pen
                    .lines(&Vec::from_iter(group.items.iter().filter_map(Item::text)), Anchor::Middle);
                self.pen.shape(
                    &self.tag(&format!("Label {}", edge_name(panel, from, to))),
                    &geometry,
                    backing,
                    &text,
                )
            }
            _ => self.loose(&group.items),
        }
    }

    fn part_of_edge(&self, item: &Item, name: &str, connector: Option<&(&Curve, [Glue; 2])>) -> String {
        let kind = if matches!(item, Item::Arrow(..)) { "Move" } else { item.name() };
        let tag = self.tag(&format!("{kind} {name}"));
        match (item, connector) {
            (Item::Arrow(_, head, paint), Some(&(_, ends))) => self.pen.connector(&tag, ends, paint, *head),
            (Item::Shape(_, paint), Some(&(_, ends))) if paint.name == "line" => {
                self.pen.connector(&tag, ends, paint, 0.0)
            }
            (Item::Shape(cross, _), Some(&(curve, ends))) => {
                let mut moved = Group::decoration(vec![item.clone()]);
                moved.place(1.0, connectors::shift(curve, ends, bounds_of(&cross.curves()).centre));
                self.pen.item(&tag, &moved.items[0]).0
            }
            _ => self.pen.item(&tag, item).0,
        }
    }

    /// Each item by itself, but the lines of a paragraph as one box that wraps.
    fn loose(&self, mut items: &[Item]) -> String {
        let mut xml = String::new();
        while let Some(item) = items.first() {
            let tag = self.tag(item.name());
            let is_sentence = |text: &Text| [Font::TITLE.name, Font::PROSE.name].contains(&text.name);
            let paragraph = item.text().and_then(|text| Some((text, text.begins.as_deref()?)));
            let paragraph = paragraph.filter(|(text, paragraph)| paragraph.lines > 1 || is_sentence(text));
            xml += &match paragraph {
                Some((first, paragraph)) => {
                    let (bounds, text) = (self.room(first, paragraph), self.pen.paragraph(first, paragraph));
                    if first.name == Font::TITLE.name {
                        self.pen.title(&Tag { name: "Title".to_owned(), ..tag }, bounds, &text)
                    } else {
                        self.pen.shape(&tag, &Geometry::rectangle(bounds), None, &text)
                    }
                }
                None => self.pen.item(&tag, item).0,
            };
            items = &items[paragraph.map_or(1, |(_, paragraph)| paragraph.lines.clamp(1, items.len()))..];
        }
        xml
    }

    /// The box of a paragraph. It ends before the next text on its first line, and is a little wider than
    /// ours, so that no program needs a line more.
    fn room(&self, first: &Text, paragraph: &Paragraph) -> Rect {
        let beside = self.page.texts().filter(|other| (other.at.y - first.at.y).abs() < 0.3 * first.size);
        let ends = beside.map(|other| other.bounds().left()).filter(|&left| left > first.at.x + first.width);
        let right =
            ends.fold(self.page.size.width, f64::min).min(first.at.x + 1.01 * paragraph.room * first.size);
        let line = paragraph.leading * first.size;
        let corner = Point::new(first.at.x, first.at.y - 0.35 * first.size - line / 2.0);
        Rect::from_corner(
            corner,
            Size::new((right - corner.x).max(first.size), paragraph.lines as f64 * line),
        )
    }
}
