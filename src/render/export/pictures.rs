//! The figures inside a document of text. Variants share many, so each is kept and rendered once.

use indexmap::IndexMap;

use super::svg::inline;
use crate::render::draw::{Block, Page, Scene};
use crate::render::sheets::{Handout, Side};

/// Strokes and halos reach a little beyond a block.
pub const PICTURE_MARGIN: f64 = 3.0;

pub struct Pictures {
    /// It gives each picture its language, and has no pages.
    frame: Scene,
    background: Option<crate::render::draw::Colour>,
    /// By their SVG.
    pages: IndexMap<String, Page>,
}

impl Pictures {
    pub fn new(handout: &Handout) -> Self {
        let frame = Scene {
            title: String::new(),
            description: String::new(),
            language: handout.language.code,
            typeface: handout.scene(Side::Sheet).typeface.clone(),
            pages: Vec::new(),
            text_size_on_page: 0.0,
        };
        Self { frame, background: handout.theme.page_colour(), pages: IndexMap::new() }
    }

    /// Returns the picture's number.
    pub fn add(&mut self, block: &Block) -> usize {
        self.add_page(Page { size: block.size, background: self.background, groups: block.groups.clone() })
    }

    pub fn add_page(&mut self, page: Page) -> usize {
        self.pages.insert_full(inline(&self.frame, &page), page).0
    }

    /// An element for each, for a web page.
    pub fn elements(&self) -> impl Iterator<Item = &str> {
        self.pages.keys().map(String::as_str)
    }
}

/// The block with `PICTURE_MARGIN` round it.
pub fn with_margin(block: &Block) -> Block {
    let mut outer = Block::default();
    outer.add(block.clone(), crate::base::geometry::Point::new(PICTURE_MARGIN, PICTURE_MARGIN));
    outer.size = outer.size + crate::base::geometry::Size::new(PICTURE_MARGIN, PICTURE_MARGIN);
    outer
}

#[cfg(feature = "render")]
mod files {
    use super::super::png::png;
    use super::super::svg::svg;
    use super::Pictures;
    use crate::base::error::Result;
    use crate::render::draw::{Fonts, Look, Scene};

    impl Pictures {
        pub fn count(&self) -> usize {
            self.pages.len()
        }

        pub fn pngs(&self, look: &Look, dpi: u32) -> Result<Vec<Vec<u8>>> {
            let fonts = self.fonts(look)?;
            let shapers = fonts.shapers();
            self.pages.values().map(|page| png(&self.frame, page, &shapers, Some(dpi))).collect()
        }

        /// With their text as outlines, so that they need no font.
        pub fn svgs(&self, look: &Look) -> Result<Vec<Vec<u8>>> {
            let fonts = self.fonts(look)?;
            let shapers = fonts.shapers();
            Ok(self.pages.values().map(|page| svg(&self.frame, page, Some(&shapers))).collect())
        }

        fn fonts(&self, look: &Look) -> Result<Fonts> {
            let scene = Scene { pages: self.pages.values().cloned().collect(), ..self.frame.clone() };
            Fonts::covering(&scene, look.font.as_ref())
        }
    }
}
