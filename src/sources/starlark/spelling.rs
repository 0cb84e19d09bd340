//! The one short spelling of each position, and the way back from it.

use std::fmt::Write;

use num_bigint::BigInt;
use starlark::values::tuple::{AllocTuple, TupleRef};
use starlark::values::{Heap, Value};

use super::position::{Element, Elements, Position, check_depth};
use crate::base::error::Result;
use crate::rules::spelling::{NOTHING, not_a_position};

/// Marks a position that is not of the kind for which the short forms are kept.
const ODD: char = '=';

/// Which kind of position gets the short forms: that of the file's default start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `(7,)` is `7`, and `()` is `-`.
    Tuples,
    /// `"12"` is `12`, and `""` is `-`.
    Strings,
    Plain,
}

impl Notation {
    pub fn of(start: &Position) -> Self {
        match start.elements().read() {
            Element::Tuple(_) => Self::Tuples,
            Element::Text(_) => Self::Strings,
            _ => Self::Plain,
        }
    }

    pub fn spell(self, position: &Position) -> String {
        let (mut out, mut rest) = (String::new(), position.elements());
        match (self, rest.read()) {
            (Self::Tuples, Element::Tuple(0)) | (Self::Strings, Element::Text("")) => out.push_str(NOTHING),
            (Self::Tuples, Element::Tuple(1)) => {
                let only = rest.read();
                write_item(&mut out, &only, &mut rest);
                // Without the comma, `(3,7)` is how someone would type the position `3,7`.
                out.extend(matches!(only, Element::Tuple(_)).then_some(','));
            }
            (Self::Strings, Element::Text(text)) if is_plain(text) => out.push_str(text),
            (Self::Strings, Element::Text(text)) => write_quoted(&mut out, text),
            (Self::Tuples | Self::Plain, Element::Tuple(length @ 2..)) => {
                write_members(&mut out, length, &mut rest)
            }
            (_, item) => {
                out.extend((self != Self::Plain).then_some(ODD));
                write_item(&mut out, &item, &mut rest);
            }
        }
        out
    }

    /// The numbers, if the position is spelt as nothing else with commas between them.
    pub fn numbers(self, position: &Position) -> Option<Vec<i64>> {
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
    pub fn parse(self, spelling: &str) -> Result<Position> {
        Heap::temp(|heap| match self.read(spelling.trim(), heap) {
            Some(value) => Position::from_value(value),
            None => Err(not_a_position(spelling, r#"spelt like 25, 3,7 or (1,2),"two words""#)),
        })
    }

    fn read<'v>(self, text: &str, heap: Heap<'v>) -> Option<Value<'v>> {
        match (self, text.strip_prefix(ODD)) {
            (Self::Tuples | Self::Strings, Some(odd)) => Reader { rest: odd, heap }.whole(),
            (Self::Tuples, _) if text == NOTHING => Some(heap.alloc(AllocTuple::EMPTY)),
            (Self::Strings, _) if text == NOTHING => Some(heap.alloc("")),
            (Self::Strings, _) if !text.is_empty() && !text.starts_with('"') => Some(heap.alloc(text)),
            (Self::Tuples, _) => {
                Reader { rest: text, heap }.whole().map(|value| match TupleRef::from_value(value) {
                    Some(_) => value,
                    None => heap.alloc((value,)),
                })
            }
            _ => Reader { rest: text, heap }.whole(),
        }
    }
}

fn write_members(out: &mut String, length: usize, rest: &mut Elements<'_>) {
    for index in 0..length {
        out.extend((index > 0).then_some(','));
        write_item(out, &rest.read(), rest);
    }
}

fn write_item(out: &mut String, item: &Element<'_>, rest: &mut Elements<'_>) {
    match *item {
        Element::None => out.push_str("None"),
        Element::Flag(flag) => out.push_str(if flag { "True" } else { "False" }),
        // Writing to a string cannot fail.
        Element::Number(number) => _ = write!(out, "{number}"),
        Element::Big(ref number) => _ = write!(out, "{number}"),
        Element::Text(text) if is_word(text) => out.push_str(text),
        Element::Text(text) => write_quoted(out, text),
        Element::Tuple(length) => {
            out.push('(');
            write_members(out, length, rest);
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

struct Reader<'a, 'v> {
    rest: &'a str,
    heap: Heap<'v>,
}

impl<'v> Reader<'_, 'v> {
    fn whole(mut self) -> Option<Value<'v>> {
        self.members(0).filter(|_| self.rest.is_empty())
    }

    /// One item, or a tuple if a comma follows it.
    fn members(&mut self, depth: usize) -> Option<Value<'v>> {
        let first = self.item(depth)?;
        if !self.rest.starts_with(',') {
            return Some(first);
        }
        let mut members = vec![first];
        while self.eat(',') && !self.rest.is_empty() && !self.rest.starts_with(')') {
            members.push(self.item(depth)?);
        }
        Some(self.heap.alloc(AllocTuple(members)))
    }

    fn item(&mut self, depth: usize) -> Option<Value<'v>> {
        if self.eat('(') {
            check_depth(depth).ok()?;
            let inside = if self.rest.starts_with(')') {
                self.heap.alloc(AllocTuple::EMPTY)
            } else {
                self.members(depth + 1)?
            };
            return self.eat(')').then_some(inside);
        }
        if let Some(quoted) = self.rest.trim_start().strip_prefix('"') {
            let (text, rest) = read_quoted(quoted)?;
            self.rest = rest.trim_start();
            return Some(self.heap.alloc(text));
        }
        let (word, rest) =
            self.rest.split_at(self.rest.find([',', '(', ')', '"']).unwrap_or(self.rest.len()));
        self.rest = rest;
        Some(match word.trim() {
            "" => return None,
            "None" => Value::new_none(),
            "True" => Value::new_bool(true),
            "False" => Value::new_bool(false),
            number if is_number(number) => self.heap.alloc(number.parse::<BigInt>().ok()?),
            text => self.heap.alloc(text),
        })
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

    fn random_value<'v>(rng: &mut Rng, heap: Heap<'v>, depth: u32) -> Value<'v> {
        match rng.u8(0..if depth < 3 { 10 } else { 7 }) {
            0 => Value::new_none(),
            1 => Value::new_bool(rng.bool()),
            2 => heap.alloc(rng.i32(-2..300)),
            3 => heap.alloc(BigInt::from(rng.i128(..) >> rng.u32(0..128))),
            4..7 => heap.alloc(random_text(rng, 3)),
            _ => heap.alloc(AllocTuple((0..rng.usize(0..4)).map(|_| random_value(rng, heap, depth + 1)))),
        }
    }

    #[test]
    fn every_position_comes_back_from_its_bytes_and_its_spelling() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            Heap::temp(|heap| {
                let value = random_value(&mut rng, heap, 0);
                let position = Position::from_value(value).unwrap();
                assert_eq!(position.to_value(heap).to_repr(), value.to_repr());
                for notation in NOTATIONS {
                    let spelling = notation.spell(&position);
                    assert_eq!(notation.parse(&spelling).unwrap(), position, "{notation:?} {spelling}");
                    assert!(!spelling.split('"').step_by(2).any(|bare| bare.contains('>')), "{spelling}");
                    let typed =
                        spelling.split(',').map(|part| part.parse::<i64>().ok().filter(|_| is_number(part)));
                    let expected =
                        typed.collect::<Option<Vec<i64>>>().filter(|_| value.unpack_str().is_none());
                    assert_eq!(notation.numbers(&position), expected, "{notation:?} {spelling}");
                    assert!(!spelling.is_empty() && !spelling.contains(char::is_control), "{spelling}");
                }
            });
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
