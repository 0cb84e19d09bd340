//! A worksheet whose exercises are chosen and whose figures are laid out. Paper, Word and the web each render it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::body::{Allotment, ExerciseBody};
use super::pages::Printer;
use super::text::{BODY, MARGIN, NUMBER_WIDTH, Sheet, WRITING_LINE};
use crate::base::geometry::Size;
use crate::base::language::Language;
use crate::present::exercises::Variant;
use crate::render::draw::{Direction, Painter, Scene, Theme, Typeface};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Sheet,
    Key,
}

pub struct Handout {
    pub theme: Theme,
    pub typeface: Option<Typeface>,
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

/// The measures of its pages, in points.
#[derive(Clone, Copy)]
pub struct Metrics {
    pub margin: f64,
    /// The room for an exercise's number.
    pub indent: f64,
    pub writing_line: f64,
    pub text_size: f64,
}

impl Handout {
    /// Its pages on paper.
    pub fn scene(&self, side: Side) -> &Scene {
        &self.scenes.get_or_init(|| self.printer().scenes(&self.variants))[side as usize]
    }

    pub fn metrics(&self) -> Metrics {
        Metrics { margin: MARGIN, indent: NUMBER_WIDTH, writing_line: WRITING_LINE, text_size: BODY.size }
    }

    /// For each variant, what its exercises get of the pages on paper.
    pub fn allotments(&self) -> impl Iterator<Item = Vec<Allotment>> {
        let printer = self.printer();
        let breaks = printer.breaks(&self.variants);
        self.variants.iter().enumerate().map(move |(index, variant)| {
            let (name, mut got) = (printer.variant_name(index, self.variants.len()), Vec::new());
            printer.paginate(variant, name.as_deref(), &breaks, &mut got);
            got
        })
    }

    pub fn painter(&self) -> Painter<'_> {
        Painter::new(&self.theme, self.typeface.as_ref())
    }

    pub(super) fn printer(&self) -> Printer<'_> {
        Printer {
            sheet: Sheet { painter: self.painter(), size: self.page, language: self.language },
            direction: self.direction,
            titles: self.titles.clone(),
        }
    }
}
