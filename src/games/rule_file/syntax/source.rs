//! A file's text, tidied of what editors and web pages leave in it, and quoted in errors.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::tokens::{self, Kind};

/// How much of a long line is shown on either side of the start of the mark.
const CONTEXT: usize = 100;

pub struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    /// Outside strings and comments, makes every blank a plain space. Lines keep their numbers.
    pub fn tidy(path: &str, raw: &str, tab_width: usize) -> Self {
        let (mut text, mut start_of_line) = (String::with_capacity(raw.len() + 1), 0);
        for token in tokens::all(raw) {
            match token.kind {
                Kind::Blank if token.text == "\t" => {
                    text.push_str(&" ".repeat(tab_width - (text.len() - start_of_line) % tab_width));
                }
                Kind::Blank if token.text == "\u{c}" || token.text.starts_with(tokens::is_invisible) => {}
                Kind::Blank => text.push(' '),
                Kind::Newline => {
                    text.truncate(text.trim_end_matches(' ').len());
                    text.push('\n');
                    start_of_line = text.len();
                }
                _ => text.push_str(token.text),
            }
        }
        Self { path: path.to_owned(), text: text + "\n" }
    }

    /// The comment lines at the top, up to the first line that is not one.
    pub fn opening_comment(&self) -> String {
        let is_for_tools =
            |line: &str| line.starts_with("#!") || line.contains("-*-") || line.starts_with("# coding");
        let lines = self.text.lines().map(str::trim).skip_while(|line| line.is_empty() || is_for_tools(line));
        let words = lines.take_while(|line| line.starts_with('#')).map(|line| {
            let visible = line.trim_start_matches('#').replace(['\u{200b}', '\u{feff}'], "");
            visible.split_whitespace().collect::<Vec<&str>>().join(" ")
        });
        words.collect::<Vec<String>>().join("\n").trim().to_owned()
    }

    /// The number of the line that holds this byte, from 1.
    pub fn line(&self, at: usize) -> usize {
        1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count()
    }

    pub fn whole(&self) -> String {
        format!("  --> {}", self.path)
    }

    /// The file's name, and the first line of `span` with that part of it marked.
    pub fn mark(&self, span: Range<usize>) -> String {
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
        format!("{}:{line}:{column}\n{line:>2} | {before}{marked}{after}\n{margin} | {marks}", self.whole())
    }
}
