//! A file's text, tidied of what editors and web pages leave in it.

use super::tokens::{self, TokenKind};
use crate::base::source::Source;

/// Outside strings and comments, makes every blank a plain space. Lines keep their numbers.
pub fn source(path: &str, raw: &str, tab_width: usize) -> Source {
    let (mut text, mut start_of_line) = (String::with_capacity(raw.len() + 1), 0);
    for token in tokens::all(raw) {
        match token.kind {
            TokenKind::Blank if token.text == "\t" => {
                text.push_str(&" ".repeat(tab_width - (text.len() - start_of_line) % tab_width));
            }
            TokenKind::Blank if token.text == "\u{c}" || token.text.starts_with(tokens::is_invisible) => {}
            TokenKind::Blank => text.push(' '),
            TokenKind::Newline => {
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
                start_of_line = text.len();
            }
            _ => text.push_str(token.text),
        }
    }
    Source { path: path.to_owned(), text: text + "\n" }
}

/// The comment lines at the top, up to the first line that is not one.
pub fn opening_comment(text: &str) -> String {
    let is_for_tools =
        |line: &str| line.starts_with("#!") || line.contains("-*-") || line.starts_with("# coding");
    let lines = text.lines().map(str::trim).skip_while(|line| line.is_empty() || is_for_tools(line));
    let words = lines.take_while(|line| line.starts_with('#')).map(|line| {
        let visible = line.trim_start_matches('#').replace(['\u{200b}', '\u{feff}'], "");
        visible.split_whitespace().collect::<Vec<&str>>().join(" ")
    });
    words.collect::<Vec<String>>().join("\n").trim().to_owned()
}
