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
    /// The size of its type, against the usual one. It is laid out on a page that is so much smaller.
    pub(super) zoom: f64,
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
        &self.scenes.get_or_init(|| self.printer().scenes(&self.variants, self.zoom))[side as usize]
    }

    pub fn metrics(&self) -> Metrics {
        let [margin, indent, writing_line, text_size] =
            [MARGIN, NUMBER_WIDTH, WRITING_LINE, BODY.size].map(|it| it * self.zoom);
        Metrics { margin, indent, writing_line, text_size }
    }

    /// For each variant, what its exercises get of the pages on paper.
    pub fn allotments(&self) -> impl Iterator<Item = Vec<Allotment>> {
        let printer = self.printer();
        let breaks = printer.breaks(&self.variants);
        self.variants.iter().enumerate().map(move |(index, variant)| {
            let (name, mut got) = (printer.variant_name(index, self.variants.len()), Vec::new());
            printer.paginate(variant, name.as_deref(), &breaks, &mut got);
            let scaled = |own: Allotment| Allotment {
                figures: own.figures.map(|figure| figure.scaled(self.zoom)),
                drawn: own.drawn.scaled(self.zoom),
                box_height: own.box_height * self.zoom,
                lines: own.lines,
            };
            got.into_iter().map(scaled).collect()
        })
    }

    pub fn painter(&self) -> Painter<'_> {
        Painter::new(&self.theme, self.typeface.as_ref())
    }

    pub(super) fn printer(&self) -> Printer<'_> {
        Printer {
            sheet: Sheet {
                painter: self.painter(),
                size: self.page * (1.0 / self.zoom),
                language: self.language,
            },
            direction: self.direction,
            titles: self.titles.clone(),
        }
    }
}
