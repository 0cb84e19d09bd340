//! The one reader of nested literals: the lists, tuples and dicts of JSON, Python and JavaScript, and
//! lines such as `a: [b, c]`. It knows nothing of trees, and its result is flat, so nothing recurses.

use super::formula::{Arithmetic, LONGEST_FORMULA};
use super::leaves::{is_separator, items};
use super::limits;
use super::numbers::plain;
use super::typing::{after_comments, cited, closing_quotes, fault, first_character, is_blank, tidy, trimmed};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::source::Source;

/// A place in [`Literals`]. The outermost literal has 0.
pub type TermId = u32;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// A number, a word, or text in quotes.
    Atom,
    List,
    Tuple,
    Dict,
    /// A dict without braces, which is the whole text.
    Lines,
}

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub shape: Syntax,
    /// As typed, with its quotes or brackets.
    pub text: &'a str,
    /// As typed. It is empty outside a dict.
    pub key: &'a str,
    /// The first item after its members.
    end: TermId,
}

/// Each item is followed by its members.
pub struct Literals<'a>(pub Vec<Term<'a>>);

impl Literals<'_> {
    pub fn members(&self, id: TermId) -> impl Iterator<Item = TermId> + Clone {
        let inside = move |member: TermId| (member < self[id].end).then_some(member);
        std::iter::successors(inside(id + 1), move |&member| inside(self[member].end))
    }

    /// The member with the first of these keys that is there and not null.
    pub fn get(&self, id: TermId, keys: &[&str]) -> Option<TermId> {
        let is_null = |text: &str| matches!(text, "null" | "None" | "undefined" | "\"\"" | "''");
        keys.iter().find_map(|key| {
            self.members(id)
                .find(|&at| bare(self[at].key).eq_ignore_ascii_case(key) && !is_null(self[at].text))
        })
    }
}

impl<'a> std::ops::Index<TermId> for Literals<'a> {
    type Output = Term<'a>;

    fn index(&self, id: TermId) -> &Term<'a> {
        &self.0[id as usize]
    }
}

/// The length of the quotation with which the text begins, if that is closed on its line.
fn quotation(text: &str) -> Option<usize> {
    let mut characters = text.chars();
    let closing = characters.next().and_then(any_closing_quotes)?;
    loop {
        match characters.next()? {
            '\n' => return None,
            '\\' => drop(characters.next()),
            next if closing.contains(&next) => return Some(text.len() - characters.as_str().len()),
            _ => {}
        }
    }
}

fn any_closing_quotes(opening: char) -> Option<&'static [char]> {
    if matches!(opening, '\'' | '‘' | '’') { Some(&['\'', '’']) } else { closing_quotes(opening) }
}

pub fn is_quoted(text: &str) -> bool {
    text.chars().next().and_then(any_closing_quotes).is_some()
}

/// An atom or a key without its quotes.
pub fn bare(text: &str) -> &str {
    let mut characters = text.chars();
    if is_quoted(text) {
        characters.next();
        characters.next_back();
    }
    characters.as_str()
}

/// The name that an atom or a key spells.
pub fn name(text: &str) -> String {
    let inside = bare(text);
    if !is_quoted(text) || !inside.contains('\\') {
        return tidy(inside);
    }
    let unescaped = inside.replace("\\'", "'");
    let as_json = serde_json::from_str::<String>(&format!("\"{inside}\""));
    tidy(&as_json.unwrap_or(unescaped))
}

fn shape_opened_by(text: &str) -> Option<Syntax> {
    match text.chars().next().map(plain)? {
        '[' => Some(Syntax::List),
        '(' => Some(Syntax::Tuple),
        '{' => Some(Syntax::Dict),
        _ => None,
    }
}

/// The length of the leaf with which the text begins, if that has brackets of its own: `(a+b)/2`, or math.
fn enclosed_arithmetic(text: &str) -> Option<usize> {
    let (mut depth, mut is_math, mut has_brackets) = (0, false, false);
    for (at, sign) in text.char_indices().take_while(|&(at, _)| at <= LONGEST_FORMULA) {
        match plain(sign) {
            '$' => (is_math, has_brackets) = (!is_math, true),
            _ if is_math => {}
            '(' => (depth, has_brackets) = (depth + 1, true),
            ')' if depth > 0 => depth -= 1,
            ',' | ';' | ')' | '[' | ']' | '{' | '}' | '\n' => {
                let typed = text[..at].trim_end();
                return (has_brackets && Arithmetic::read(typed).is_some()).then_some(typed.len());
            }
            _ => {}
        }
    }
    None
}

/// The key with which the text begins, and what follows its `:` or `=`.
fn key(text: &str) -> Option<(&str, &str)> {
    let length = quotation(text).or_else(|| text.find(|next| ":=,;[]{}()\n\"".contains(plain(next))))?;
    let rest = text[length..].trim_start_matches(is_blank).strip_prefix([':', '=', '：', '＝'])?;
    Some((trimmed(&text[..length]), rest)).filter(|(key, _)| !key.is_empty())
}

/// Whether the text is meant as literals, well formed or not.
pub fn are_meant(text: &str) -> bool {
    let text = after_comments(text);
    let Some((key, rest)) = key(text) else { return shape_opened_by(text).is_some() };
    let is_flat = || {
        let mut lines = after_comments(rest.split_once('\n').map_or("", |(_, lines)| lines)).lines();
        lines.next().and_then(self::key).is_some() && !text.contains("\n ") && !text.contains("\n\t")
    };
    // An outline may begin with `players:` or `sets:`, and its first child may be payoffs.
    let value = after_comments(rest);
    !["players", "sets"].contains(&&*key.to_lowercase())
        && (shape_opened_by(value)
            .is_some_and(|shape| shape != Syntax::Tuple || !rest[..rest.len() - value.len()].contains('\n'))
            || text[..text.len() - rest.len()].ends_with('=') && text.contains('[')
            || is_flat())
}

pub fn read(source: &Source) -> Result<Literals<'_>> {
    let rest = after_comments(&source.text);
    let has_semicolons = has_semicolons_between_leaves(rest);
    let mut reader = LiteralReader { source, rest, items: Vec::new(), open: Vec::new(), has_semicolons };
    match shape_opened_by(rest) {
        Some(shape) => reader.begin(shape, "", first_character(rest).len())?,
        None if key(rest).is_some() => reader.begin(Syntax::Lines, "", 0)?,
        None => {
            return Err(fault(source, first_character(rest), sentence!("literals.tree-brackets-begins"))
                .advise(sentence!("literals.write-tree-outline")));
        }
    }
    reader.read_all()?;
    let rest = after_comments(reader.rest);
    match after_comments(rest.strip_prefix(is_separator).unwrap_or(rest)) {
        "" => Ok(Literals(reader.items)),
        more => Err(goes_on(source, more)),
    }
}

fn goes_on(source: &Source, more: &str) -> Error {
    fault(source, first_character(more), sentence!("literals.tree-ended-text"))
        .advise(sentence!("literals.check-brackets-one"))
}

/// Whether a semicolon follows a number in a list, so that commas may be decimal commas.
fn has_semicolons_between_leaves(text: &str) -> bool {
    let code = text.lines().flat_map(|line| line.split('#').next());
    code.flat_map(|line| line.split_inclusive(';')).filter_map(|piece| piece.strip_suffix(';')).any(|piece| {
        let last = piece.rsplit(['[', ',']).next().unwrap_or(piece);
        last.trim_end().ends_with(|last: char| last.is_ascii_digit()) && !last.contains(['=', ':', '"'])
    })
}

struct LiteralReader<'a> {
    source: &'a Source,
    rest: &'a str,
    items: Vec<Term<'a>>,
    /// The items that have begun and not ended. Their text runs to the end of the source.
    open: Vec<usize>,
    has_semicolons: bool,
}

impl<'a> LiteralReader<'a> {
    fn read_all(&mut self) -> Result<()> {
        let mut wants_separator = false;
        while let Some(&open) = self.open.last() {
            self.rest = after_comments(self.rest);
            let (Term { shape, text, .. }, mark) = (self.items[open], first_character(self.rest));
            let has_keys = matches!(shape, Syntax::Dict | Syntax::Lines);
            wants_separator = match (mark.chars().next().map(plain), shape) {
                (Some(']'), Syntax::List)
                | (Some(')'), Syntax::Tuple)
                | (Some('}'), Syntax::Dict)
                | (None, Syntax::Lines) => {
                    self.take(mark.len());
                    self.end();
                    true
                }
                (Some(']' | ')' | '}'), Syntax::Lines) => return Err(goes_on(self.source, mark)),
                (None | Some(']' | ')' | '}'), _) => {
                    let bracket = first_character(text);
                    let advice = if mark.is_empty() {
                        sentence!("literals.add-bracket-closes")
                    } else {
                        sentence!("literals.other-bracket", mark)
                    };
                    return Err(fault(self.source, bracket, sentence!("literals.never-closed", bracket))
                        .advise(advice));
                }
                (Some(',' | ';'), _) if wants_separator => self.take(mark.len()).is_empty(),
                (Some(',' | ';'), _) => {
                    return Err(fault(self.source, mark, sentence!("literals.leaf-list-missing", mark))
                        .advise(sentence!("literals.add-one-remove", mark)));
                }
                _ if has_keys => self.read_entry(shape)?,
                _ if wants_separator => {
                    return Err(fault(
                        self.source,
                        mark,
                        sentence!("literals.comma-missing-before", mark = cited(mark)),
                    )
                    .advise(sentence!("literals.put-comma-between")));
                }
                _ => match self.read_enclosed("")? {
                    Some(wants_separator) => wants_separator,
                    None => self.read_row(self.has_semicolons && shape == Syntax::List)?,
                },
            };
        }
        Ok(())
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn add(&mut self, shape: Syntax, key: &'a str, text: &'a str) -> Result<()> {
        self.items.push(Term { shape, text, key, end: self.items.len() as TermId + 1 });
        limits::LITERALS.check(self.items.len())
    }

    fn begin(&mut self, shape: Syntax, key: &'a str, bracket: usize) -> Result<()> {
        self.open.push(self.items.len());
        // A level of objects takes two brackets, and a table a few more.
        limits::DEPTH.check(self.open.len().saturating_sub(5) / 2)?;
        self.add(shape, key, self.rest)?;
        self.take(bracket);
        Ok(())
    }

    fn end(&mut self) {
        let end = self.items.len() as TermId;
        if let Some(item) = self.open.pop().map(|open| &mut self.items[open]) {
            (item.end, item.text) = (end, &item.text[..item.text.len() - self.rest.len()]);
        }
    }

    /// Reads an opening bracket or a quotation if one is next, and says whether a separator must follow.
    fn read_enclosed(&mut self, key: &'a str) -> Result<Option<bool>> {
        if let Some(length) = enclosed_arithmetic(self.rest) {
            let text = self.take(length);
            return self.add(Syntax::Atom, key, text).map(|()| Some(true));
        }
        if let Some(shape) = shape_opened_by(self.rest) {
            return self.begin(shape, key, first_character(self.rest).len()).map(|()| Some(false));
        }
        if !is_quoted(self.rest) {
            return Ok(None);
        }
        let length = quotation(self.rest).ok_or_else(|| {
            fault(self.source, self.rest, sentence!("typing.quote-never-closed"))
                .advise(sentence!("literals.close-same-line"))
        })?;
        let text = self.take(length);
        self.add(Syntax::Atom, key, text).map(|()| Some(true))
    }

    /// How far words and numbers go on: to a bracket, a quotation, a comment or the end of the line, or
    /// to a character for which `ends` holds. The brackets of `float('inf')` are a part of the word.
    fn bare_length(&self, ends: impl Fn(char) -> bool) -> usize {
        let (mut last, mut is_in_call) = (' ', false);
        for (at, next) in self.rest.char_indices() {
            let sign = plain(next);
            if sign != '\n' && (is_in_call || sign == '(' && last.is_alphabetic()) {
                is_in_call = sign != ')';
            } else if matches!(sign, '[' | ']' | '(' | ')' | '{' | '}' | '\n')
                || at > 0
                    && (sign == '#' || self.rest[at..].starts_with("//") || self.rest[at..].starts_with("/*"))
                || is_separator(last) && any_closing_quotes(next).is_some()
                || is_separator(last) && !is_blank(next) && enclosed_arithmetic(&self.rest[at..]).is_some()
                || ends(sign)
            {
                return at;
            }
            last = if is_blank(next) { last } else { next };
        }
        self.rest.len()
    }

    /// Reads words and numbers together, as their commas may be decimal commas. It says whether a
    /// separator must follow.
    fn read_row(&mut self, semicolons_elsewhere: bool) -> Result<bool> {
        let row = self.take(self.bare_length(|_| false));
        for item in items(self.source, row, semicolons_elsewhere)? {
            self.add(Syntax::Atom, "", item)?;
        }
        Ok(!trimmed(row).ends_with(is_separator))
    }

    fn read_entry(&mut self, within: Syntax) -> Result<bool> {
        let Some((key, rest)) = key(self.rest) else {
            let word = &self.rest[..self.bare_length(is_separator).max(first_character(self.rest).len())];
            return Err(fault(
                self.source,
                word,
                sentence!("literals.expected-name-found", word = cited(word)),
            )
            .advise(sentence!("literals.write-node-leaf")));
        };
        self.rest = after_comments(rest);
        let is_on_next_line = rest[..rest.len() - self.rest.len()].contains('\n');
        if !(is_on_next_line && self::key(self.rest).is_some())
            && let Some(wants_separator) = self.read_enclosed(key)?
        {
            return Ok(wants_separator);
        }
        let value = &self.rest[..self.bare_length(|sign| ",;:=".contains(sign))];
        if value.is_empty() || is_on_next_line && self::key(self.rest).is_some() {
            return Err(fault(self.source, key, sentence!("literals.nothing-after", key = cited(key)))
                .advise(sentence!("literals.give-children-value")));
        }
        // Lines may leave out the brackets: `a: b, c`.
        let after = self.rest[value.len()..].strip_prefix(',').map(|rest| rest.trim_start_matches(' '));
        if within == Syntax::Lines
            && after.is_some_and(|rest| {
                self::key(rest).is_none() && !rest.is_empty() && !rest.starts_with(['\n', '#'])
            })
        {
            self.begin(Syntax::List, key, 0)?;
            self.read_row(true)?;
            self.end();
            return Ok(true);
        }
        // Or the commas: `b=4 c=5`.
        let has_next = self.rest[value.len()..].starts_with(['=', ':']);
        let first = value.split(is_blank).next().filter(|_| has_next);
        let text = trimmed(self.take(first.unwrap_or(value).len()));
        self.add(Syntax::Atom, key, text).map(|()| true)
    }
}
