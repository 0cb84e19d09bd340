//! The words and signs of Graphviz's DOT language.

use super::typing::{cited, fault, first_character, is_blank, quoted};
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::base::source::Source;

#[derive(PartialEq)]
pub enum Lexeme {
    /// A name or a number without quotes, which may be a keyword.
    Word,
    /// What stood in quotes, with all escapes but `\"` still in it, or the text of an HTML label.
    Text(String),
    Arrow,
    Sign(char),
    End,
}

/// Looks one token ahead.
pub struct Tokens<'a> {
    source: &'a Source,
    rest: &'a str,
    pub next: Lexeme,
    /// The next token as it was typed.
    pub text: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a Source) -> Result<Self> {
        let mut tokens = Self { source, rest: &source.text, next: Lexeme::End, text: &source.text };
        tokens.advance()?;
        Ok(tokens)
    }

    /// Passes the next token if it is this sign.
    pub fn sign(&mut self, sign: char) -> Result<bool> {
        let found = self.next == Lexeme::Sign(sign);
        if found { self.advance().map(|_| true) } else { Ok(false) }
    }

    /// Passes the next token if it is this keyword.
    pub fn keyword(&mut self, keyword: &str) -> Result<bool> {
        let found = self.next == Lexeme::Word && self.text.eq_ignore_ascii_case(keyword);
        if found { self.advance().map(|_| true) } else { Ok(false) }
    }

    /// Passes the next token if it is a name, and returns that.
    pub fn name(&mut self) -> Result<Option<String>> {
        let text = self.text;
        if !matches!(self.next, Lexeme::Word | Lexeme::Text(_)) {
            return Ok(None);
        }
        let Lexeme::Text(mut name) = self.advance()? else { return Ok(Some(text.to_owned())) };
        while self.sign('+')? {
            let more = self.text;
            let Lexeme::Text(piece) = self.advance()? else {
                return Err(fault(self.source, more, sentence!("dot-tokens.joins-only-names"))
                    .advise(sentence!("dot-tokens.add-quotes")));
            };
            name.push_str(&piece);
        }
        Ok(Some(name))
    }

    /// Passes the next token, and returns it.
    pub fn advance(&mut self) -> Result<Lexeme> {
        self.skip_comments()?;
        let rest = self.rest;
        let (lexeme, length) = match rest.chars().next() {
            None => (Lexeme::End, 0),
            Some(sign @ ('{' | '}' | '[' | ']' | '=' | ';' | ',' | ':' | '+')) => (Lexeme::Sign(sign), 1),
            Some('"') => self.string()?,
            Some('<') => self.html()?,
            Some(_) if let Some(length) = arrow(rest) => (Lexeme::Arrow, length),
            Some(_) if let Some((text, after)) = quoted(self.source, rest)? => {
                (Lexeme::Text(text), rest.len() - after.len())
            }
            Some(_) => (Lexeme::Word, self.word()?),
        };
        (self.text, self.rest) = rest.split_at(length);
        Ok(std::mem::replace(&mut self.next, lexeme))
    }

    fn skip_comments(&mut self) -> Result<()> {
        loop {
            let rest = self.rest.trim_start_matches(is_blank);
            self.rest = if let Some(comment) = rest.strip_prefix("/*") {
                let unclosed = || {
                    fault(self.source, &rest[..2], sentence!("dot-tokens.comment-never-closed"))
                        .advise(sentence!("dot-tokens.end"))
                };
                comment.split_once("*/").ok_or_else(unclosed)?.1
            } else if ["//", "#", "```"].iter().any(|mark| rest.starts_with(mark)) {
                &rest[rest.find('\n').unwrap_or(rest.len())..]
            } else {
                self.rest = rest;
                return Ok(());
            };
        }
    }

    fn word(&self) -> Result<usize> {
        let rest = self.rest;
        if rest.starts_with("--") {
            return Err(fault(self.source, &rest[..2], sentence!("dot-tokens.no-direction"))
                .advise(sentence!("dot-tokens.write-arrow")));
        }
        let sign = usize::from(rest.starts_with('-'));
        let is_letter = |next: char| next.is_alphanumeric() || matches!(next, '_' | '.') || !next.is_ascii();
        let ends =
            |&(at, next): &(usize, char)| !is_letter(next) || is_blank(next) || arrow(&rest[at..]).is_some();
        let length = rest.char_indices().skip(sign).find(ends).map_or(rest.len(), |(at, _)| at);
        let is_number = rest[sign..].starts_with(|digit: char| digit.is_ascii_digit() || digit == '.');
        if length == sign || sign == 1 && !is_number {
            let odd = first_character(rest);
            return Err(fault(self.source, odd, sentence!("dot-tokens.cannot-stand", odd = cited(odd)))
                .advise(sentence!("dot-tokens.put-name-double")));
        }
        Ok(length)
    }

    fn string(&self) -> Result<(Lexeme, usize)> {
        let (mut text, mut characters) = (String::new(), self.rest.char_indices().skip(1));
        while let Some((at, character)) = characters.next() {
            match character {
                '"' => return Ok((Lexeme::Text(text), at + 1)),
                '\\' => match characters.next() {
                    Some((_, '"')) => text.push('"'),
                    Some((_, '\n')) | None => {}
                    Some((_, other)) => text.extend(['\\', other]),
                },
                _ => text.push(character),
            }
        }
        Err(fault(self.source, self.rest, sentence!("typing.quote-never-closed"))
            .advise(sentence!("dot-tokens.end-name")))
    }

    /// Keeps the text between the tags, and the breaks between lines, cells and rows.
    fn html(&self) -> Result<(Lexeme, usize)> {
        let (mut text, mut depth) = (String::new(), 0_usize);
        for (at, character) in self.rest.char_indices() {
            match character {
                '<' => {
                    let begins = |tag: &str| {
                        self.rest.get(at..at + tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag))
                    };
                    if depth > 0 && (begins("<br") || begins("</tr")) {
                        text.push_str("\\n");
                    } else if begins("</td") {
                        text.push(' ');
                    }
                    depth += 1;
                }
                '>' if depth == 1 => return Ok((Lexeme::Text(text), at + 1)),
                '>' => depth -= 1,
                '\n' if depth == 1 => text.push(' '),
                _ if depth == 1 => text.push(character),
                _ => {}
            }
        }
        Err(fault(self.source, &self.rest[..1], sentence!("dot-tokens.never-closed"))
            .advise(sentence!("dot-tokens.end-html-label")))
    }
}

/// The length of the arrow with which the text begins.
fn arrow(text: &str) -> Option<usize> {
    ["->", "→", "−>", "–>"].into_iter().find(|arrow| text.starts_with(arrow)).map(str::len)
}
