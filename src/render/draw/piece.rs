//! A picture on a page of its own, for the interactive page to build its boards from.

use super::painter::Painter;
use super::picture;
use super::scene::{Group, Item, Page};
use super::theme::Theme;
use crate::base::geometry::Point;
use crate::rules::Picture;

pub fn pieces<'a>(pictures: impl Iterator<Item = &'a Picture>, theme: &Theme) -> Vec<Page> {
    let painter = Painter::new(theme, None);
    let page = |picture: &Picture| {
        let (size, mut items) = (picture::size(picture, None), Vec::new());
        picture::paint(&painter, picture, None, Point::new(size.width / 2.0, size.height / 2.0), &mut items);
        // Dashes stand for what is gone from a board, and would show round each square that is left.
        if items.len() > 1 {
            items.retain(|item| !matches!(item, Item::Shape(_, paint) if paint.dash.is_some()));
        }
        Page { size, background: Some(theme.background), groups: vec![Group::decoration(items)] }
    };
    pictures.map(page).collect()
}
