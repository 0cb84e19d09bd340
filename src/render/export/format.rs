//! The formats, by name and by extension.

use std::path::Path;
use std::str::FromStr;

use crate::base::choice::Choice;
use crate::base::error::{Error, Result};

/// A kind of file that a [`Document`](crate::Document) can be exported as.
///
/// ```
/// use gametree::Format;
///
/// assert_eq!(Format::of_path("figures/nim.tex")?, Format::Tex);
/// assert_eq!("markdown".parse::<Format>()?.extension(), "md");
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// SVG 1.1, in the subset that office programs import.
    Svg,
    /// An image. It needs the feature `render`.
    Png,
    /// Vector pages with selectable text. It needs the feature `render`.
    Pdf,
    /// TikZ, for LaTeX.
    Tex,
    /// One self-contained page, on which a figure can be folded, stepped through and played.
    Html,
    /// A graph for Graphviz.
    Dot,
    /// The answers, or a figure with its geometry.
    Json,
    /// Sentences and aligned columns.
    Text,
    /// A table for programs.
    Csv,
    /// Sentences and tables.
    Markdown,
    /// A workbook for a spreadsheet, in which positions stay text. It needs the feature `render`.
    Xlsx,
    /// The game's whole tree, for Gambit.
    Efg,
}

impl Choice for Format {
    const WHAT: &'static str = "format";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("svg", Self::Svg),
        ("png", Self::Png),
        ("pdf", Self::Pdf),
        ("tex", Self::Tex),
        ("html", Self::Html),
        ("dot", Self::Dot),
        ("json", Self::Json),
        ("text", Self::Text),
        ("csv", Self::Csv),
        ("md", Self::Markdown),
        ("xlsx", Self::Xlsx),
        ("efg", Self::Efg),
    ];
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_lowercase().as_str() {
            "txt" => Ok(Self::Text),
            "markdown" => Ok(Self::Markdown),
            "tikz" | "latex" => Ok(Self::Tex),
            "htm" => Ok(Self::Html),
            "gv" => Ok(Self::Dot),
            _ => Self::named(name),
        }
    }
}

impl Format {
    /// The format that a file's extension stands for.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Self> {
        let extension = path.as_ref().extension().unwrap_or_default().to_string_lossy();
        extension.parse().map_err(|_| {
            let known = Self::NAMES.iter().map(|(_, format)| format!(".{}", format.extension()));
            Error::unknown("extension", &format!(".{extension}"), known)
                .at(format!("  in {}", path.as_ref().display()))
        })
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        if self == Self::Text { "txt" } else { self.name() }
    }
}
