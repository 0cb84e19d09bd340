//! A position as a short string of bytes, which outlives the interpreter that made it.

use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use smallvec::SmallVec;
use starlark::values::tuple::AllocTuple;
use starlark::values::{Heap, UnpackValue, Value};

use super::fractions;
use super::values::{describe, members};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::message::Hint;

const MOST_BYTES: usize = 10_000;
const MOST_BITS: u64 = 2048;
const DEEPEST: usize = 100;

// Any lower byte is that number. Equal positions have equal bytes, as each value has one form.
const NONE: u8 = 248;
const FALSE: u8 = 249;
const TRUE: u8 = 250;
const TWO_BYTES: u8 = 251;
const FOUR_BYTES: u8 = 252;
const BIG: u8 = 253;
const TEXT: u8 = 254;
const TUPLE: u8 = 255;

const WELL_FORMED: &str = "only this module writes the bytes of a position";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Position(SmallVec<[u8; 24]>);

/// A position is a list of these, each tuple followed by its members.
#[derive(Clone, Debug, PartialEq)]
pub enum Element<'a> {
    None,
    Flag(bool),
    Number(i32),
    Big(BigInt),
    Text(&'a str),
    Tuple(usize),
}

impl Position {
    pub fn from_value(value: Value<'_>) -> Result<Self> {
        let mut position = Self::default();
        position.push_value(value, 0)?;
        Ok(position)
    }

    /// Whether the value could be a position, which also makes it small enough to print.
    pub fn fits(value: Value<'_>) -> bool {
        Self::default().push_value(value, 0).is_ok()
    }

    pub fn to_value<'v>(&self, heap: Heap<'v>) -> Value<'v> {
        self.elements().value(heap)
    }

    pub fn elements(&self) -> Elements<'_> {
        Elements(&self.0)
    }

    fn push_value(&mut self, value: Value<'_>, depth: usize) -> Result<()> {
        if let Some(number) = value.unpack_i32() {
            self.push_number(number);
        } else if let Some(text) = value.unpack_str() {
            self.push_bytes(TEXT, text.as_bytes())?;
        } else if let Some(members) = members(value) {
            check_depth(depth)?;
            self.push_length(TUPLE, members.len())?;
            for &member in members {
                match member.unpack_i32() {
                    Some(number) => self.push_number(number),
                    None => self.push_value(member, depth + 1)?,
                }
            }
        } else if let Some(flag) = value.unpack_bool() {
            self.0.push(if flag { TRUE } else { FALSE });
        } else if value.is_none() {
            self.0.push(NONE);
        } else {
            self.push_big(&BigInt::unpack_value(value).ok().flatten().ok_or_else(|| misfit(value))?)?;
        }
        Ok(())
    }

    #[inline]
    fn push_number(&mut self, number: i32) {
        let bytes = number.to_le_bytes();
        if (0..i32::from(NONE)).contains(&number) {
            self.0.push(bytes[0]);
        } else if i16::try_from(number).is_ok() {
            self.0.extend([TWO_BYTES, bytes[0], bytes[1]]);
        } else {
            self.0.extend([FOUR_BYTES, bytes[0], bytes[1], bytes[2], bytes[3]]);
        }
    }

    fn push_big(&mut self, number: &BigInt) -> Result<()> {
        if number.bits() > MOST_BITS {
            return Err(endless(format!("a number in a position passes the limit of 2^{MOST_BITS}")));
        }
        self.push_bytes(BIG, &number.to_signed_bytes_le())
    }

    fn push_bytes(&mut self, tag: u8, bytes: &[u8]) -> Result<()> {
        self.push_length(tag, bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    #[inline]
    fn push_length(&mut self, tag: u8, length: usize) -> Result<()> {
        if self.0.len() + length > MOST_BYTES {
            let limit = thousands(MOST_BYTES);
            return Err(endless(format!("a position passes the limit of {limit} small numbers or letters")));
        }
        self.0.push(tag);
        self.push_number(length as i32);
        Ok(())
    }
}

/// `SmallVec` clones byte by byte.
impl Clone for Position {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.0);
    }
}

pub struct Elements<'a>(&'a [u8]);

impl<'a> Elements<'a> {
    #[inline]
    pub fn read(&mut self) -> Element<'a> {
        match self.take() {
            [NONE] => Element::None,
            [FALSE] => Element::Flag(false),
            [TRUE] => Element::Flag(true),
            [BIG] => Element::Big(BigInt::from_signed_bytes_le(self.bytes())),
            [TEXT] => Element::Text(std::str::from_utf8(self.bytes()).expect(WELL_FORMED)),
            [TUPLE] => Element::Tuple(self.length()),
            [first] => Element::Number(self.number(first)),
        }
    }

    fn value<'v>(&mut self, heap: Heap<'v>) -> Value<'v> {
        match self.read() {
            Element::None => Value::new_none(),
            Element::Flag(flag) => Value::new_bool(flag),
            Element::Number(number) => heap.alloc(number),
            Element::Big(number) => heap.alloc(number),
            Element::Text(text) => heap.alloc(text),
            Element::Tuple(length) => {
                let members: SmallVec<[Value<'v>; 16]> = (0..length).map(|_| self.value(heap)).collect();
                heap.alloc(AllocTuple(members.iter().copied()))
            }
        }
    }

    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (&first, rest) = self.0.split_first_chunk().expect(WELL_FORMED);
        self.0 = rest;
        first
    }

    fn number(&mut self, first: u8) -> i32 {
        match first {
            TWO_BYTES => i16::from_le_bytes(self.take()).into(),
            FOUR_BYTES => i32::from_le_bytes(self.take()),
            small => small.into(),
        }
    }

    fn length(&mut self) -> usize {
        let [first] = self.take();
        self.number(first) as usize
    }

    fn bytes(&mut self) -> &'a [u8] {
        let length = self.length();
        self.0.split_off(..length).expect(WELL_FORMED)
    }
}

pub fn check_depth(depth: usize) -> Result<()> {
    if depth < DEEPEST {
        return Ok(());
    }
    Err(endless(format!("a position passes the limit of {DEEPEST} tuples inside one another")))
}

#[cold]
fn endless(message: String) -> Error {
    Error::limit(message)
        .hint("keep in a position only what matters for the rest of the game, and end the game in `result`")
        .advise(Hint::look_ahead())
}

#[cold]
fn misfit(value: Value<'_>) -> Error {
    Error::input(format!("a position cannot hold {}", describe(value))).hint(match value.get_type() {
        "float" => "`/` gives a float even when the division is exact; use `//` for whole numbers",
        "struct" if fractions::proper(value).is_some() => "keep its `numerator` and `denominator` as whole numbers",
        "struct" => "`moves` returns `by_chance(…)` as its whole answer; let the player move to a position in which chance moves",
        "set" => "turn the set into a tuple with `tuple(sorted(s))`",
        "dict" => "turn the dict into a tuple with `tuple(sorted(d.items()))`",
        "range" => "turn the range into a tuple with `tuple(range(n))`",
        "function" => "to call a function, put brackets after its name",
        _ => "a position is made of whole numbers, strings, True, False, None and tuples",
    })
}
