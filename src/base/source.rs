//! A user's file, and the quotation of a place in it.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// How much of a long line is shown on either side of the start of the mark.
const CONTEXT: usize = 100;

pub struct Source {
    pub path: String,
    pub text: String,
}

/// Where a fault lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// As it is shown, perhaps over several lines.
    pub text: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// In characters, counted from 1.
    pub column: Option<usize>,
}

impl From<String> for Place {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Place {
    /// A whole line of a file, without quoting it.
    pub fn on_line(path: &str, line: usize) -> Self {
        Self { text: format!("  --> {path}:{line}"), line: Some(line), column: None }
    }

    /// Adds a line under the quotation.
    #[must_use]
    pub fn noting(self, note: &str) -> Self {
        Self { text: format!("{}\n   = {note}", self.text), ..self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

impl Source {
    /// The number of the line that holds this byte, from 1.
    pub fn line(&self, at: usize) -> usize {
        1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count()
    }

    /// The file as a whole.
    pub fn whole(&self) -> Place {
        format!("  --> {}", self.path).into()
    }

    /// The file's name, and the first line of `span` with that part of it marked.
    pub fn mark(&self, span: Range<usize>) -> Place {
        let start = self.text.floor_char_boundary(span.start.min(self.text.trim_end().len()));
        let end_of_line = self.text[start..].find('\n').map_or(self.text.len(), |length| start + length);
        let before = self.text[..start].rsplit('\n').next().unwrap_or_default();
        let (line, column) = (self.line(start), 1 + before.chars().count());

        let printable = |text: &str| text.replace(char::is_control, " ");
        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let shown_end = self.text.floor_char_boundary(end_of_line.min(start + CONTEXT));
        let end = self.text.floor_char_boundary(span.end.clamp(start, shown_end));
        let [before, marked, after] =
            [before, &self.text[start..end], &self.text[end..shown_end]].map(printable);

        let margin = " ".repeat(line.to_string().len().max(2));
        let marks = " ".repeat(before.width()) + &"^".repeat(marked.width().max(1));
        let text = format!(
            "{}:{line}:{column}\n{line:>2} | {before}{marked}{after}\n{margin} | {marks}",
            self.whole()
        );
        Place { text, line: Some(line), column: Some(column) }
    }
}
