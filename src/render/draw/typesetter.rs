//! Measures and wraps text. It never looks at the system's fonts, so a figure is the same on every machine.

use std::cell::RefCell;

use foldhash::HashMap;
use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

use super::fonts::Shapers;
use super::math::{Setting, Span};
use super::typeface::{EMBEDDED, FontStyle, Typeface};
use crate::base::math::{formulas, has_math};
use crate::base::text::printable;

pub struct Typesetter<'a> {
    shapers: Shapers<'a>,
    /// Fractions are set on one line.
    pub has_flat_math: bool,
    /// For each style, the widths that were measured, in ems.
    widths: [RefCell<HashMap<String, f64>>; 4],
}

impl<'a> Typesetter<'a> {
    /// Without a typeface, it measures in the embedded ones.
    pub fn new(typeface: Option<&'a Typeface>) -> Self {
        Self {
            shapers: Shapers::of(typeface.into_iter().chain(&*EMBEDDED)),
            has_flat_math: false,
            widths: Default::default(),
        }
    }

    /// The width in ems.
    pub fn width(&self, text: &str, style: FontStyle) -> f64 {
        if !has_math(text) {
            return self.plain_width(text, style);
        }
        self.set(&[Span { text: text.to_owned(), style, colour: Default::default() }]).width
    }

    pub fn set(&self, spans: &[Span]) -> Setting {
        Setting::of(&|text, style| self.plain_width(text, style), spans, self.has_flat_math)
    }

    fn plain_width(&self, text: &str, style: FontStyle) -> f64 {
        let known = &self.widths[style as usize];
        if let Some(&width) = known.borrow().get(text) {
            return width;
        }
        let glyphs = self.shapers.shape(text, style).into_iter().flat_map(|run| run.glyphs);
        // Chinese is one em wide in every font. For other scripts that is a generous guess.
        let guessed = text
            .chars()
            .filter(|&character| !self.shapers.has(character) && character.width() != Some(0))
            .count();
        let width = glyphs.map(|glyph| glyph.advance).sum::<f64>() + guessed as f64;
        known.borrow_mut().insert(text.to_owned(), width);
        width
    }

    /// Lines of at most `room` ems. A word is split only if it is too long for a line of its own.
    pub fn wrap(&self, text: &str, style: FontStyle, room: f64) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n').map(printable) {
            if self.width(&paragraph, style) <= room {
                lines.push(paragraph);
                continue;
            }
            let mut line = String::new();
            for word in words(&paragraph) {
                let is_too_long = self.width(word, style) > room && !has_math(word);
                for piece in word.split_inclusive(|_| is_too_long) {
                    if !line.is_empty() && self.width(format!("{line}{piece}").trim_end(), style) > room {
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
    let (mut begin, math) = (0, Vec::from_iter(formulas(text).map(|(place, _)| place)));
    linebreaks(text)
        .filter(move |&(end, _)| {
            let is_at_gap = text[..end].ends_with(is_gap) || text[end..].starts_with(is_gap);
            end == text.len()
                || is_at_gap
                    && !is_in_pair(&text[..end])
                    && !math.iter().any(|place| place.contains(&end) && place.start < end)
        })
        .map(move |(end, _)| &text[std::mem::replace(&mut begin, end)..end])
}
