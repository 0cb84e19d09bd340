//! The one short spelling of each [`Literal`], and the way back from it.

use std::fmt::Write;

use num_bigint::BigInt;

use super::literal::{Element, Elements, Literal, check_depth};
use super::spelling::{BETWEEN_PARTS, NOTHING, not_a_position, side_by_side};
use crate::base::error::{Error, Result};

/// Marks a position that is not of the kind for which the short forms are kept.
const ODD: char = '=';

type SpellObject<'a> = &'a dyn Fn(i32) -> String;

/// Which kind of position gets the short forms: that of the file's default start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `(7,)` is `7`, and `()` is `-`.
    Tuples,
    /// `"12"` is `12`, and `""` is `-`.
    Strings,
    /// Nothing is shortened.
    Plain,
}

impl Notation {
    /// The notation of a game with this start.
    pub fn of(start: &Literal) -> Self {
        if let Some(parts) = start.parts() {
            return parts.first().map_or(Self::Plain, Self::of);
        }
        match start.elements().read() {
            Element::Tuple(_) => Self::Tuples,
            Element::Text(_) => Self::Strings,
            _ => Self::Plain,
        }
    }

    /// The spelling of a position without objects.
    pub fn spell(self, position: &Literal) -> String {
        self.spell_with(position, &|number| format!("#{number}"))
    }

    /// The spelling, in which `object` spells each [object](Element::Object).
    pub fn spell_with(self, position: &Literal, object: SpellObject<'_>) -> String {
        match position.parts() {
            Some(parts) if parts.is_empty() => self.no_parts().to_owned(),
            Some(parts) => parts
                .iter()
                .map(|part| self.spell_part(part, object))
                .collect::<Vec<String>>()
                .join(BETWEEN_PARTS),
            None => self.spell_part(position, object),
        }
    }

    fn no_parts(self) -> &'static str {
        if self == Self::Plain { NOTHING } else { "=-" }
    }

    /// Reads a spelling in a game whose positions may fall apart.
    pub fn parse_parts(self, spelling: &str) -> Result<Literal> {
        let parts = side_by_side(spelling).into_iter().filter(|part| *part != self.no_parts());
        Literal::of_parts(parts.map(|part| self.parse(part)).collect::<Result<_>>()?)
    }

    fn spell_part(self, position: &Literal, object: SpellObject<'_>) -> String {
        let (mut out, mut rest) = (String::new(), position.elements());
        match (self, rest.read()) {
            (Self::Tuples, Element::Tuple(0)) | (Self::Strings, Element::Text("")) => out.push_str(NOTHING),
            (Self::Tuples, Element::Tuple(1)) => {
                let only = rest.read();
                write_item(&mut out, &only, &mut rest, object);
                // Without the comma, `(3,7)` is how someone would type the position `3,7`.
                out.extend(matches!(only, Element::Tuple(_)).then_some(','));
            }
            (Self::Strings, Element::Text(text)) if is_plain(text) => out.push_str(text),
            (Self::Strings, Element::Text(text)) => write_quoted(&mut out, text),
            (Self::Tuples | Self::Plain, Element::Tuple(length @ 2..)) => {
                write_members(&mut out, length, &mut rest, object)
            }
            (_, item) => {
                out.extend((self != Self::Plain).then_some(ODD));
                write_item(&mut out, &item, &mut rest, object);
            }
        }
        out
    }

    /// The numbers, if the position is spelt as nothing else with commas between them.
    pub fn numbers(self, position: &Literal) -> Option<Vec<i64>> {
        let number = |element: Element<'_>| match element {
            Element::Number(number) => Some(i64::from(number)),
            Element::Big(number) => i64::try_from(number).ok(),
            _ => None,
        };
        let mut rest = position.elements();
        match (self, rest.read()) {
            (Self::Tuples, Element::Tuple(length @ 1..)) | (Self::Plain, Element::Tuple(length @ 2..)) => {
                (0..length).map(|_| number(rest.read())).collect()
            }
            (Self::Plain, only) => number(only).map(|number| vec![number]),
            _ => None,
        }
    }

    /// Reads a spelling. It may have spaces around its parts, and brackets around the whole.
    pub fn parse(self, spelling: &str) -> Result<Literal> {
        self.read(spelling.trim())?
            .ok_or_else(|| not_a_position(spelling, r#"spelt like 25, 3,7 or (1,2),"two words""#))
    }

    fn read(self, text: &str) -> Result<Option<Literal>> {
        match (self, text.strip_prefix(ODD)) {
            (Self::Tuples | Self::Strings, Some(odd)) => Reader::whole(odd),
            (Self::Tuples, _) if text == NOTHING => Literal::tuple_of(&[]).map(Some),
            (Self::Strings, _) if text == NOTHING => string("").map(Some),
            (Self::Strings, _) if !text.is_empty() && !text.starts_with('"') => string(text).map(Some),
            (Self::Tuples, _) => match Reader::whole(text)? {
                Some(only) if Self::of(&only) != Self::Tuples => Literal::tuple_of(&[only]).map(Some),
                tuple => Ok(tuple),
            },
            _ => Reader::whole(text),
        }
    }
}

fn string(text: &str) -> Result<Literal> {
    let mut string = Literal::default();
    string.push_text(text).map(|()| string)
}

/// What a word without quotes stands for.
fn word(text: &str) -> Result<Literal> {
    let mut value = Literal::default();
    match (text, text.parse::<BigInt>()) {
        ("None", _) => value.push_none(),
        ("True" | "False", _) => value.push_flag(text == "True"),
        (_, Ok(number)) if is_number(text) => value.push_big(&number)?,
        _ => value.push_text(text)?,
    }
    Ok(value)
}

fn write_members(out: &mut String, length: usize, rest: &mut Elements<'_>, object: SpellObject<'_>) {
    for index in 0..length {
        out.extend((index > 0).then_some(','));
        write_item(out, &rest.read(), rest, object);
    }
}

fn write_item(out: &mut String, item: &Element<'_>, rest: &mut Elements<'_>, object: SpellObject<'_>) {
    match *item {
        Element::None => out.push_str("None"),
        Element::Flag(flag) => out.push_str(if flag { "True" } else { "False" }),
        // Writing to a string cannot fail.
        Element::Number(number) => _ = write!(out, "{number}"),
        Element::Big(ref number) => _ = write!(out, "{number}"),
        Element::Text(text) if is_word(text) => out.push_str(text),
        Element::Text(text) => write_quoted(out, text),
        Element::Object(number) => out.push_str(&object(number)),
        Element::Tuple(length) => {
            out.push('(');
            write_members(out, length, rest, object);
            out.push_str(if length == 1 { ",)" } else { ")" });
        }
    }
}

/// A quote is doubled and not escaped, so that counting quotes tells inside from outside.
fn write_quoted(out: &mut String, text: &str) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' => out.push_str("\"\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            _ if character.is_control() => out.extend(character.escape_unicode()),
            _ => out.push(character),
        }
    }
    out.push('"');
}

/// Whether the string can do without quotes when it is known to be the whole position.
fn is_plain(text: &str) -> bool {
    let needs_quotes =
        |character: char| "\">".contains(character) || character.is_whitespace() || character.is_control();
    !(text.is_empty() || text == NOTHING || text.starts_with(ODD) || text.contains(needs_quotes))
}

/// Whether the string can do without quotes anywhere.
fn is_word(text: &str) -> bool {
    is_plain(text)
        && !text.contains([',', '(', ')'])
        && !is_number(text)
        && !["None", "True", "False"].contains(&text)
}

/// Only a number's own spelling counts, so `+1` and `007` are strings.
fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
    text == "0" || matches!(digits, [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit))
}

/// Its methods give `None` where the text is no spelling, or that of too large a position.
struct Reader<'a> {
    rest: &'a str,
    passed_limit: Option<Error>,
}

impl Reader<'_> {
    fn whole(text: &str) -> Result<Option<Literal>> {
        let mut reader = Reader { rest: text, passed_limit: None };
        let value = reader.members(0).filter(|_| reader.rest.is_empty());
        reader.passed_limit.map_or(Ok(value), Err)
    }

    /// One item, or a tuple if a comma follows it.
    fn members(&mut self, depth: usize) -> Option<Literal> {
        let first = self.item(depth)?;
        if !self.rest.starts_with(',') {
            return Some(first);
        }
        let mut members = vec![first];
        while self.eat(',') && !self.rest.is_empty() && !self.rest.starts_with(')') {
            members.push(self.item(depth)?);
        }
        self.within_limits(Literal::tuple_of(&members))
    }

    fn item(&mut self, depth: usize) -> Option<Literal> {
        if self.eat('(') {
            check_depth(depth).ok()?;
            let inside = if self.rest.starts_with(')') {
                self.within_limits(Literal::tuple_of(&[]))?
            } else {
                self.members(depth + 1)?
            };
            return self.eat(')').then_some(inside);
        }
        if let Some(quoted) = self.rest.trim_start().strip_prefix('"') {
            let (text, rest) = read_quoted(quoted)?;
            self.rest = rest.trim_start();
            return self.within_limits(string(&text));
        }
        let (text, rest) =
            self.rest.split_at(self.rest.find([',', '(', ')', '"']).unwrap_or(self.rest.len()));
        self.rest = rest;
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        self.within_limits(word(text))
    }

    fn within_limits(&mut self, value: Result<Literal>) -> Option<Literal> {
        value.map_err(|error| self.passed_limit = Some(error)).ok()
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest.trim_start()).is_some()
    }
}

/// The string whose opening quote has been read, and what follows its closing one.
fn read_quoted(mut rest: &str) -> Option<(String, &str)> {
    let mut text = String::new();
    loop {
        let (plain, special) = rest.split_at(rest.find(['"', '\\'])?);
        text.push_str(plain);
        let character;
        (character, rest) = match special.as_bytes() {
            [b'"', b'"', ..] => ('"', &special[2..]),
            [b'"', ..] => return Some((text, &special[1..])),
            [_, b'\\', ..] => ('\\', &special[2..]),
            [_, b'n', ..] => ('\n', &special[2..]),
            _ => {
                let (code, rest) = special.strip_prefix("\\u{")?.split_once('}')?;
                (char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest)
            }
        };
        text.push(character);
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const NOTATIONS: [Notation; 3] = [Notation::Tuples, Notation::Strings, Notation::Plain];
    const PIECES: [&str; 20] = [
        "0", "1", "7", "-", "+", "=", ",", "(", ")", "\"", "\\", "n", "u{", ">", " ", "\n", "\u{7}", "я",
        "None", "True",
    ];

    fn random_text(rng: &mut Rng, longest: usize) -> String {
        (0..rng.usize(0..=longest)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect()
    }

    fn random_position(rng: &mut Rng, depth: u32) -> Literal {
        match rng.u8(0..if depth < 3 { 10 } else { 7 }) {
            0 => word("None"),
            1 => word(["True", "False"][rng.usize(..2)]),
            2 => word(&rng.i32(-2..300).to_string()),
            3 => word(&(rng.i128(..) >> rng.u32(0..128)).to_string()),
            4..7 => string(&random_text(rng, 3)),
            _ => Literal::tuple_of(&Vec::from_iter(
                (0..rng.usize(0..4)).map(|_| random_position(rng, depth + 1)),
            )),
        }
        .unwrap()
    }

    #[test]
    fn every_position_comes_back_from_its_spelling() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            let position = random_position(&mut rng, 0);
            for notation in NOTATIONS {
                let spelling = notation.spell(&position);
                assert_eq!(notation.parse(&spelling).unwrap(), position, "{notation:?} {spelling}");
                assert!(!spelling.split('"').step_by(2).any(|bare| bare.contains('>')), "{spelling}");
                let typed =
                    spelling.split(',').map(|part| part.parse::<i64>().ok().filter(|_| is_number(part)));
                let expected = typed
                    .collect::<Option<Vec<i64>>>()
                    .filter(|_| Notation::of(&position) != Notation::Strings);
                assert_eq!(notation.numbers(&position), expected, "{notation:?} {spelling}");
                assert!(!spelling.is_empty() && !spelling.contains(char::is_control), "{spelling}");
            }
        }
    }

    #[test]
    fn any_text_is_a_position_or_an_error() {
        let mut rng = Rng::with_seed(2);
        for text in (0..20_000).map(|_| random_text(&mut rng, 8)).chain(["(".repeat(100_000)]) {
            for notation in NOTATIONS {
                if let Ok(position) = notation.parse(&text) {
                    assert_eq!(notation.parse(&notation.spell(&position)).unwrap(), position, "{text}");
                }
            }
        }
    }

    #[test]
    fn the_kind_of_the_start_gets_the_short_forms() {
        for (python, expected) in [
            ("25", ["=25", "=25", "25"]),
            (r#""25""#, [r#"="25""#, "25", r#""25""#]),
            ("(25,)", ["25", "=(25,)", "(25,)"]),
            ("()", ["-", "=()", "()"]),
            (r#""""#, [r#"="""#, "-", r#""""#]),
            ("((1, 2), 3)", ["(1,2),3", "=((1,2),3)", "(1,2),3"]),
            ("((1, 2),)", ["(1,2),", "=((1,2),)", "((1,2),)"]),
            (r#"(15, "+1")"#, ["15,+1", "=(15,+1)", "15,+1"]),
            (r#"(14, "")"#, [r#"14,"""#, r#"=(14,"")"#, r#"14,"""#]),
            (r#""X.O/.../..X""#, ["=X.O/.../..X", "X.O/.../..X", "X.O/.../..X"]),
        ] {
            let position = Notation::Plain.parse(python).unwrap();
            assert_eq!(NOTATIONS.map(|notation| notation.spell(&position)), expected);
        }
    }
}
