//! Measures and wraps text. It uses the embedded font alone, so a figure is the same on every machine.

use std::cell::RefCell;

use foldhash::HashMap;
use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

use super::fonts::{Shaper, directed_parts};
use crate::base::text::printable;

pub struct Typesetter {
    /// Regular and bold, each with the widths that it has measured, in ems.
    faces: [(Shaper<'static>, RefCell<HashMap<String, f64>>); 2],
}

impl Typesetter {
    pub fn new() -> Self {
        Self { faces: [false, true].map(|bold| (Shaper::embedded(bold), RefCell::default())) }
    }

    /// The width in ems.
    pub fn width(&self, text: &str, bold: bool) -> f64 {
        let (shaper, known) = &self.faces[usize::from(bold)];
        if let Some(&width) = known.borrow().get(text) {
            return width;
        }
        // The embedded font has all of ASCII, and looking a character up is slow.
        let is_missing = |character: char| !matches!(character, ' '..='~') && !shaper.has(character);
        let glyphs = directed_parts(text).into_iter().flat_map(|(part, direction)| {
            part.split(is_missing).flat_map(move |known| shaper.shape(known, direction))
        });
        // Chinese is one em wide in every font. For other scripts that is a generous guess.
        let guessed =
            text.chars().filter(|&character| is_missing(character) && character.width() != Some(0)).count();
        let width = glyphs.map(|glyph| glyph.advance).sum::<f64>() + guessed as f64;
        known.borrow_mut().insert(text.to_owned(), width);
        width
    }

    /// Lines of at most `room` ems. A word is split only if it is too long for a line of its own.
    pub fn wrap(&self, text: &str, bold: bool, room: f64) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n').map(printable) {
            if self.width(&paragraph, bold) <= room {
                lines.push(paragraph);
                continue;
            }
            let mut line = String::new();
            for word in words(&paragraph) {
                let is_too_long = self.width(word, bold) > room;
                for piece in word.split_inclusive(|_| is_too_long) {
                    if !line.is_empty() && self.width(format!("{line}{piece}").trim_end(), bold) > room {
                        lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    }
                    line.push_str(piece);
                }
            }
            lines.push(line.trim_end().to_owned());
        }
        lines
    }
}

/// Whether the text ends within a position such as `(7, 31)`.
fn is_in_pair(text: &str) -> bool {
    text.trim_end_matches(|it: char| it.is_ascii_digit() || matches!(it, ',' | ' ')).ends_with('(')
}

/// The pieces between which a line may break. Of Unicode's places we take those after a space or beside a
/// wide character, so that a position or a move such as `a2-a3` stays whole.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| character == ' ' || character.width() == Some(2);
    let mut begin = 0;
    linebreaks(text)
        .filter(move |&(end, _)| {
            let is_at_gap = text[..end].ends_with(is_gap) || text[end..].starts_with(is_gap);
            end == text.len() || is_at_gap && !is_in_pair(&text[..end])
        })
        .map(move |(end, _)| &text[std::mem::replace(&mut begin, end)..end])
}
