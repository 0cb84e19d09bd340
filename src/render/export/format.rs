//! The formats. Each is a file that makes bytes, and a line here.

use std::path::Path;

use super::spec::{FormatSpec, Writer};
use super::{csv, dot, efg, markdown, svg, text, tikz};
use crate::base::choice::{Choice, registry};
use crate::base::error::{Error, Result};
use crate::present::figure::Audience::{Reader, Spreadsheet};

/// A writer that needs the feature `render`.
macro_rules! rendered {
    ($module:ident::$function:ident($($input:ident),+)) => {
        |$($input),+| {
            #[cfg(feature = "render")]
            return super::$module::$function($($input),+);
            #[cfg(not(feature = "render"))]
            return Err(not_built(stringify!($module), ($($input,)+)));
        }
    };
}

registry! {
    /// A kind of file that a [`Document`](crate::Document) can be exported as.
    ///
    /// ```
    /// use gametree::Format;
    ///
    /// assert_eq!(Format::of_path("figures/nim.tex")?, Format::Tex);
    /// assert_eq!("markdown".parse::<Format>()?.extension(), "md");
    /// # Ok::<(), gametree::Error>(())
    /// ```
    Format: FormatSpec, "format";

    /// SVG 1.1, in the subset that office programs import.
    Svg => FormatSpec::new("svg", Writer::Scene(svg::files)).uses(&["outline-text"]),
    /// An image. It needs the feature `render`.
    Png => FormatSpec::new("png", Writer::Scene(rendered!(png::files(scene, look)))).uses(&["dpi", "font"]),
    /// Vector pages with selectable text. It needs the feature `render`.
    Pdf => FormatSpec::new("pdf", Writer::Scene(rendered!(pdf::files(scene, look)))).uses(&["font"]),
    /// TikZ, for LaTeX.
    Tex => FormatSpec::new("tex", Writer::Scene(tikz::files)).aliases(&["tikz", "latex"]).uses(&["fragment"]),
    /// One self-contained page, on which a figure can be folded, stepped through and played.
    Html => FormatSpec::new("html", Writer::WebPage).aliases(&["htm"]).uses(&["online"]),
    /// A graph for Graphviz.
    Dot => FormatSpec::new("dot", Writer::Diagrams(dot::dot)).aliases(&["gv"]).uses(&["theme", "direction", "typeface"]),
    /// The answers, or a figure with its geometry.
    Json => FormatSpec::new("json", Writer::Json).uses(&["direction", "page", "text-size"]),
    /// Sentences and aligned columns.
    Text => FormatSpec::new("text", Writer::Report(Reader, text::text)).extension(&["txt"]),
    /// A table for programs.
    Csv => FormatSpec::new("csv", Writer::Report(Spreadsheet, csv::csv)),
    /// Sentences and tables.
    Markdown => FormatSpec::new("md", Writer::Report(Reader, |report| Ok(markdown::markdown(report)))).aliases(&["markdown"]),
    /// A workbook for a spreadsheet, in which positions stay text. It needs the feature `render`.
    Xlsx => FormatSpec::new("xlsx", Writer::Report(Spreadsheet, rendered!(xlsx::xlsx(report)))).binary(),
    /// The game's whole tree, for Gambit.
    Efg => FormatSpec::new("efg", Writer::GameTree(efg::efg)),
    /// A worksheet for Word. It needs the feature `render`.
    Docx => FormatSpec::new("docx", Writer::Sheet(rendered!(docx::docx(handout, side, look)))).aliases(&["word"]).uses(&["dpi", "font"]),
    /// A worksheet that marks itself, as a SCORM 1.2 package. It needs the feature `render`.
    Scorm => FormatSpec::new("scorm", Writer::Quiz(rendered!(scorm::scorm(handout, look)))).extension(&["zip"]).uses(&["online"]),
    /// A worksheet as questions for Moodle. It needs the feature `render`.
    Moodle => FormatSpec::new("moodle", Writer::Quiz(rendered!(moodle::moodle(handout, look)))).extension(&["xml"]).uses(&["online", "dpi", "font"]),
    /// A deck for PowerPoint, of shapes that can be edited. It needs the feature `render`.
    Pptx => FormatSpec::new("pptx", Writer::Slides(rendered!(pptx::pptx(scene, look)))).aliases(&["powerpoint"]),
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
        self.spec().extension
    }
}

#[cfg(not(feature = "render"))]
fn not_built<T>(format: &str, _inputs: T) -> Error {
    use crate::base::sentence::sentence;
    Error::input(sentence!("format.build-cannot-write", format))
        .advise(sentence!("format.install-gametree-default"))
}
