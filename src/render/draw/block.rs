//! A finished piece of a page, which can be scaled and put into a larger one.

use super::scene::{Group, Item};
use crate::base::geometry::{Point, Size};

/// Its top left corner is the origin.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub size: Size,
    pub groups: Vec<Group>,
}

impl Block {
    pub fn empty(size: Size) -> Self {
        Self { size, groups: Vec::new() }
    }

    pub fn of(size: Size, items: Vec<Item>) -> Self {
        Self { size, groups: vec![Group::decoration(items)] }
    }

    pub fn scaled(mut self, factor: f64) -> Self {
        if factor != 1.0 {
            self.groups.iter_mut().for_each(|group| group.place(factor, Point::default()));
        }
        Self { size: Size::new(self.size.width * factor, self.size.height * factor), groups: self.groups }
    }

    /// Puts `inner` with its top left corner at `at`, and grows to hold it.
    pub fn add(&mut self, mut inner: Self, at: Point) {
        if at != Point::default() {
            inner.groups.iter_mut().for_each(|group| group.place(1.0, at));
        }
        // Few groups are copied to many, as a large figure is wrapped in one block after another.
        if self.groups.len() < inner.groups.len() {
            inner.groups.splice(..0, self.groups.drain(..));
            self.groups = inner.groups;
        } else {
            self.groups.append(&mut inner.groups);
        }
        self.size = self.size.max(Size::new(at.x + inner.size.width, at.y + inner.size.height));
    }

    /// Puts `inner` under all that is there, after a gap if neither is empty.
    pub fn add_below(&mut self, inner: Self, gap: f64) {
        let gap = if self.size.height > 0.0 && inner.size.height > 0.0 { gap } else { 0.0 };
        self.add(inner, Point::new(0.0, self.size.height + gap));
    }

    /// The same in the middle of a block that is at least `width` wide.
    pub fn centred(self, width: f64) -> Self {
        let (mut outer, margin) =
            (Self::empty(Size::new(width, 0.0)), (width - self.size.width).max(0.0) / 2.0);
        outer.add(self, Point::new(margin, 0.0));
        outer
    }

    /// The same in the middle of a block of a size that holds it.
    pub fn centred_in(self, size: Size) -> Self {
        if self.size == size {
            return self;
        }
        let (mut outer, spare) = (Self::empty(size), size - self.size);
        outer.add(self, Point::new(spare.width, spare.height) * 0.5);
        Self { size, ..outer }
    }

    pub fn smallest_text(&self) -> Option<f64> {
        self.groups
            .iter()
            .flat_map(|group| &group.items)
            .filter_map(Item::text)
            .map(|text| text.size)
            .reduce(f64::min)
    }
}
