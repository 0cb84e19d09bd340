//! What all files typed by hand have in common: comments, quotes, and pointing at a fault.

use unicode_normalization::UnicodeNormalization;

use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::{Place, Source};
use crate::base::text::{printable, shortened};

/// Where `part`, which is a slice of the source's text, stands in it.
pub fn place(source: &Source, part: &str) -> Place {
    let start = part.as_ptr().addr().saturating_sub(source.text.as_ptr().addr());
    source.mark(start..start + part.len())
}

/// An error that quotes the line of `part` and marks it.
pub fn fault(source: &Source, part: &str, cause: Sentence) -> Error {
    Error::input(cause).at(place(source, part))
}

/// What a reader has taken in one way, although it may be meant in another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    pub messages: Vec<Message>,
    topics: Vec<&'static str>,
}

impl Notes {
    /// It is worded as a fault is. Only the first few are kept.
    pub fn add(&mut self, doubt: Error) {
        self.messages.extend((self.messages.len() < 5).then(|| doubt.message().clone()));
    }

    /// For a doubt that may come on every line.
    pub fn add_once(&mut self, topic: &'static str, doubt: impl FnOnce() -> Error) {
        if !self.topics.contains(&topic) {
            self.topics.push(topic);
            self.add(doubt());
        }
    }
}

/// A piece of the user's text, as a message cites it.
pub fn cited(text: &str) -> String {
    format!("`{}`", printable(&shortened(text, 40)))
}

/// White space, with the invisible marks that come along when text is pasted.
#[inline]
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// A name with one plain space between its words, one code for `é`, and nothing that would steer a terminal.
pub fn tidy(name: &str) -> String {
    let mut tidied = String::with_capacity(name.len());
    for word in name.split(|next: char| is_blank(next) || next.is_control()).filter(|word| !word.is_empty()) {
        tidied.extend((!tidied.is_empty()).then_some(' '));
        tidied.push_str(word);
    }
    if tidied.is_ascii() { tidied } else { tidied.nfc().collect() }
}

/// The first character, as a slice.
pub fn first_character(text: &str) -> &str {
    &text[..text.ceil_char_boundary(1)]
}

/// Whether a comment, or the fence of a block copied from Markdown, begins here. `#1` is a name.
pub fn is_comment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
        || text.starts_with("//")
        || text.starts_with("```")
}

/// The text from its first character that is neither blank nor in a comment.
pub fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_blank);
        text = match text.strip_prefix("/*").and_then(|rest| rest.split_once("*/")) {
            Some((_, rest)) => rest,
            None if is_comment(text) => &text[text.find('\n').unwrap_or(text.len())..],
            None => return text,
        };
    }
}

/// The words of the comment that opens the file.
pub fn opening_comment(text: &str) -> String {
    let text = text.trim_start_matches(is_blank);
    let lines: Vec<&str> = match text.strip_prefix("/*").and_then(|rest| rest.split_once("*/")) {
        Some((block, _)) => block.lines().map(|line| trimmed(line).trim_start_matches('*')).collect(),
        None => (text.lines().map(trimmed).take_while(|line| is_comment(line)))
            .filter(|line| !line.starts_with('`'))
            .map(|line| line.trim_start_matches(['#', '/']))
            .collect(),
    };
    lines.into_iter().map(tidy).collect::<Vec<String>>().join("\n").trim().to_owned()
}

/// The marks that may close a quotation which this character opens. Word processors curl them.
pub fn closing_quotes(opening: char) -> Option<&'static [char]> {
    match opening {
        '"' => Some(&['"']),
        '“' | '”' => Some(&['”', '"']),
        '„' => Some(&['“', '”', '"']),
        '«' => Some(&['»']),
        _ => None,
    }
}

/// The text between the quotes with which `text` begins, and what follows them. `None` if it begins
/// with none. A backslash before a quote or a backslash makes that an ordinary character.
pub fn quoted<'a>(source: &Source, text: &'a str) -> Result<Option<(String, &'a str)>> {
    let mut characters = text.chars();
    let Some(closing) = characters.next().and_then(closing_quotes) else { return Ok(None) };
    let mut inside = String::new();
    while let Some(character) = characters.next() {
        if closing.contains(&character) {
            return Ok(Some((inside, characters.as_str())));
        }
        let escapes = character == '\\' && characters.as_str().starts_with(['"', '\\']);
        inside.extend(if escapes { characters.next() } else { Some(character) });
    }
    Err(fault(source, text, sentence!("typing.quote-never-closed"))
        .advise(sentence!("typing.end-name-write")))
}
