//! A rough split of any text into Python's tokens. Unlike Starlark's own, it never fails.

use std::ops::Range;

use starlark::codemap::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, a keyword or a number.
    Word,
    Text,
    Comment,
    /// One character of white space within a line, or one that has no width.
    Blank,
    Newline,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct CodeToken<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

impl CodeToken<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// 1 for an opening bracket, -1 for a closing one, and else 0.
    pub fn nesting(&self) -> i32 {
        i32::from(matches!(self.text, "(" | "[" | "{")) - i32::from(matches!(self.text, ")" | "]" | "}"))
    }
}

const LONG_SIGNS: [&str; 17] =
    ["**", "//", "==", "!=", "<=", ">=", "<<", ">>", "->", ":=", "+=", "-=", "*=", "&&", "||", "<>", "=>"];

/// The bytes that one of Starlark's spans covers.
pub fn range(span: Span) -> Range<usize> {
    span.begin().get() as usize..span.end().get() as usize
}

pub fn all(source: &str) -> impl Iterator<Item = CodeToken<'_>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &source[start..];
        let first = rest.chars().next()?;
        let until = |end: fn(char) -> bool| rest.find(end).unwrap_or(rest.len());
        let (kind, length) = match first {
            '\n' => (TokenKind::Newline, 1),
            '#' => (TokenKind::Comment, until(|character| character == '\n')),
            '"' | '\'' => (TokenKind::Text, length_of_string(rest)),
            _ if first.is_whitespace() || is_invisible(first) => (TokenKind::Blank, first.len_utf8()),
            _ if is_letter(first) => (TokenKind::Word, until(|character| !is_letter(character))),
            _ if LONG_SIGNS.iter().any(|sign| rest.starts_with(sign)) => (TokenKind::Sign, 2),
            _ => (TokenKind::Sign, first.len_utf8()),
        };
        let token = CodeToken { kind, text: &rest[..length], start };
        start += length;
        Some(token)
    })
}

/// The tokens without comments and blanks.
pub fn code(source: &str) -> Vec<CodeToken<'_>> {
    all(source).filter(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Blank)).collect()
}

/// The lines that are not empty. One goes on inside brackets and after a backslash.
pub fn logical_lines<'a>(code: &[CodeToken<'a>]) -> Vec<Vec<CodeToken<'a>>> {
    let (mut lines, mut line, mut depth) = (Vec::new(), Vec::<CodeToken<'a>>::new(), 0);
    for &token in code {
        depth = (depth + token.nesting()).max(0);
        if token.kind != TokenKind::Newline {
            line.push(token);
        } else if line.pop_if(|last| last.text == "\\").is_none() && depth == 0 {
            lines.push(std::mem::take(&mut line));
        }
    }
    lines.into_iter().chain([line]).filter(|line| !line.is_empty()).collect()
}

/// Zero-width spaces and joiners, marks of direction, soft hyphens and the old end-of-file mark.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// A string in single quotes that is never closed ends with its line.
fn length_of_string(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let quotes = &bytes[..if bytes.starts_with(&[bytes[0]; 3]) { 3 } else { 1 }];
    let mut at = quotes.len();
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' if quotes.len() == 1 => return at,
            _ if bytes[at..].starts_with(quotes) => return at + quotes.len(),
            _ => at += 1,
        }
    }
    bytes.len()
}
