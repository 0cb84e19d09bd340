//! What a format declares about itself. Refusals, notes, help and the studio's downloads follow from it.

use crate::base::error::Result;
use crate::present::figure::{Audience, Frame, GameTree, Report};
use crate::render::draw::{Look, Scene};
use crate::render::sheets::{Handout, Side};

/// The bytes of each file.
pub type Written = Result<Vec<Vec<u8>>>;

pub struct FormatSpec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub extension: &'static str,
    pub writer: Writer,
    /// Options that have an effect on it, besides those that have one on every picture.
    own_options: &'static [&'static str],
    /// What stands between its files on standard output, if they can follow each other there.
    pub separator: Option<&'static str>,
}

/// What a format is made from.
pub enum Writer {
    Scene(fn(&Scene, &Look) -> Written),
    /// One file of pages that are all of one size, which is that of a slide unless another is given.
    Slides(fn(&Scene, &Look) -> Result<Vec<u8>>),
    Report(Audience, fn(&Report) -> Result<Vec<u8>>),
    /// Nodes and edges without coordinates.
    Diagrams(fn(&[Frame], &Look) -> Written),
    GameTree(fn(GameTree<'_>) -> Result<Vec<u8>>),
    /// A worksheet or its key, as text that flows.
    Sheet(fn(&Handout, Side, &Look) -> Result<Vec<u8>>),
    /// A worksheet that is marked on a screen, so that one file holds its key too.
    Quiz(fn(&Handout, &Look) -> Result<Vec<u8>>),
    /// Each command has its own.
    Json,
    WebPage,
}

impl FormatSpec {
    pub const fn new(name: &'static str, writer: Writer) -> Self {
        let separator = match writer {
            Writer::Report(..) | Writer::Diagrams(_) => Some("\n"),
            Writer::Json => Some(""),
            _ => None,
        };
        Self { name, aliases: &[], extension: name, writer, own_options: &[], separator }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// An extension that is not its name, and any further aliases.
    pub const fn extension(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, extension: aliases[0], ..self }
    }

    pub const fn uses(self, own_options: &'static [&'static str]) -> Self {
        Self { own_options, ..self }
    }

    pub const fn binary(self) -> Self {
        Self { separator: None, ..self }
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.writer, Writer::Scene(_) | Writer::Slides(_) | Writer::WebPage)
    }

    pub fn is_for_worksheets(&self) -> bool {
        matches!(self.writer, Writer::Sheet(_) | Writer::Quiz(_))
    }

    /// Whether it is for programs, so that an answer in it has no language.
    pub fn is_data(&self) -> bool {
        matches!(self.writer, Writer::Json | Writer::Report(Audience::Spreadsheet, _))
    }

    pub fn has_use_for(&self, option: &str) -> bool {
        self.own_options.contains(&option)
            || self.is_picture()
                && ["theme", "direction", "page", "tile", "typeface", "text-size"].contains(&option)
            || self.is_for_worksheets()
                && ["theme", "direction", "page", "typeface", "text-size"].contains(&option)
    }
}
