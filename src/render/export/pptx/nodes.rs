//! A node as one shape with its text inside, and what must go with it in a group.

use foldhash::HashMap;

use super::outlines::{Geometry, Sites};
use super::runs::{Pen, spoken};
use super::shapes::{Tag, group};
use crate::base::geometry::{Rect, Size};
use crate::base::text::shortened;
use crate::render::draw::{Anchor, Item, Paint, Text};

const LONGEST_NAME: usize = 100;

/// A node's panel, and its index there.
pub type NodeKey = (usize, usize);

pub struct NodeShapes<'a> {
    /// Of the shape that connectors are glued to.
    pub id: usize,
    pub geometry: Geometry,
    paint: Option<&'a Paint>,
    inside: Vec<&'a Text>,
    /// A board, or words beside it.
    rest: Vec<&'a Item>,
}

impl<'a> NodeShapes<'a> {
    pub fn new(id: usize, items: &'a [Item], bounds: Rect) -> Self {
        let is_border = |geometry: &Geometry| (geometry.bounds.size.width - bounds.size.width).abs() < 0.5;
        let (geometry, paint, rest) = match items {
            [Item::Shape(outer, paint), Item::Shape(inner, Paint { name: "finished", .. }), rest @ ..] => {
                (Geometry::free(&[outer, inner]), Some(paint), rest)
            }
            [Item::Shape(shape, paint), rest @ ..] if is_border(&Geometry::of(shape)) => {
                (Geometry::of(shape), Some(paint), rest)
            }
            _ => (Geometry::rectangle(bounds), None, items),
        };
        // Beside a board, each text has a place of its own.
        let has_board = rest.iter().any(|item| item.text().is_none());
        let holds = |text: &Text| {
            let middle = Rect::new(text.bounds().centre, Size::new(0.01, 0.01));
            let bounds = if geometry.form == Sites::Triangle {
                bounds.grown(-0.1 * bounds.size.width)
            } else {
                bounds
            };
            !has_board && text.anchor == Anchor::Middle && bounds.overlaps(middle)
        };
        let (inside, rest): (Vec<&Item>, Vec<&Item>) =
            rest.iter().partition(|item| item.text().is_some_and(holds));
        Self { id, geometry, paint, inside: inside.into_iter().filter_map(Item::text).collect(), rest }
    }

    /// What can be read on it.
    pub fn words(&self) -> String {
        let rest = self.rest.iter().filter_map(|item| item.text()).filter(|text| text.name != "coordinate");
        Vec::from_iter(self.inside.iter().copied().chain(rest).map(|text| spoken(&text.content))).join(" ")
    }

    pub fn xml(&self, pen: &Pen<'_>, name: &str, mut tag: impl FnMut(&str) -> Tag) -> String {
        let whole = Tag { id: self.id, name: name.to_owned(), description: self.words() };
        let shape =
            |tag: &Tag| pen.shape(tag, &self.geometry, self.paint, &pen.lines(&self.inside, Anchor::Middle));
        if self.rest.is_empty() {
            return shape(&whole);
        }
        let mut members = vec![(shape(&Tag { id: self.id, ..tag("outline") }), self.geometry.bounds)];
        members.extend(self.rest.iter().map(|item| pen.item(&tag(item.name()), item)));
        group(&Tag { id: tag("").id, ..whole }, members)
    }
}

/// A node is named by its position, which lets PowerPoint's Morph follow it from slide to slide. The copies
/// of a position are numbered, and each keeps its number when others go.
#[derive(Default)]
pub struct NodeNames(HashMap<(String, NodeKey), usize>);

impl NodeNames {
    pub fn of_slide(&mut self, nodes: &[(NodeKey, &str)]) -> HashMap<NodeKey, String> {
        let mut copies: HashMap<&str, Vec<NodeKey>> = HashMap::default();
        nodes.iter().for_each(|&(key, position)| copies.entry(position).or_default().push(key));
        let mut names = HashMap::default();
        for (position, mut keys) in copies {
            keys.sort_unstable();
            let mut last = 0;
            for key in keys {
                let known = self.0.entry((position.to_owned(), key)).or_default();
                // The first is always the plain name, so that it stays from one view to the next.
                last = if last == 0 { 1 } else { (*known).max(last + 1) };
                *known = last;
                let name = format!("Node {}", shortened(position, LONGEST_NAME));
                names.insert(key, if last == 1 { name } else { format!("{name} ({last})") });
            }
        }
        names
    }
}
