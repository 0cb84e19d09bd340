//! A worksheet whose exercises are chosen and whose figures are laid out. Paper, Word and the web each render it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::body::ExerciseBody;
use super::pages::Printer;
use super::text::Sheet;
use crate::base::geometry::Size;
use crate::base::language::Language;
use crate::present::exercises::Variant;
use crate::render::draw::{Direction, Painter, Scene, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Sheet,
    Key,
}

pub struct Handout {
    pub theme: Theme,
    pub language: &'static Language,
    pub page: Size,
    pub(super) direction: Direction,
    /// Of the sheet and of the key.
    pub titles: [String; 2],
    pub variants: Vec<Variant<Rc<ExerciseBody>>>,
    /// Its HTML marks itself.
    pub is_online: bool,
    pub(super) scenes: OnceCell<[Scene; 2]>,
}

impl Handout {
    /// Its pages on paper.
    pub fn scene(&self, side: Side) -> &Scene {
        &self.scenes.get_or_init(|| self.printer().scenes(&self.variants))[side as usize]
    }

    pub(super) fn printer(&self) -> Printer<'_> {
        Printer {
            sheet: Sheet { painter: Painter::new(&self.theme), size: self.page, language: self.language },
            direction: self.direction,
            titles: self.titles.clone(),
        }
    }
}
