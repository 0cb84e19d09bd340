//! A position made of whole numbers, strings and tuples, as a short string of bytes. It outlives the
//! interpreter that made it, be that Starlark or Python.

use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use smallvec::SmallVec;

use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::message::Hint;
use crate::base::sentence::{Sentence, sentence};

const MOST_BYTES: usize = 10_000;
const MOST_BITS: u64 = 2048;
const DEEPEST: usize = 100;

// Any lower byte is that number. Equal positions have equal bytes, as each value has one form.
const OBJECT: u8 = 247;
const NONE: u8 = 248;
const FALSE: u8 = 249;
const TRUE: u8 = 250;
const TWO_BYTES: u8 = 251;
const FOUR_BYTES: u8 = 252;
const BIG: u8 = 253;
const TEXT: u8 = 254;
const TUPLE: u8 = 255;

const WELL_FORMED: &str = "only this module writes the bytes of a position";

/// A list of [`Element`]s, each tuple followed by its members.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Literal(SmallVec<[u8; 24]>);

/// A value in a [`Literal`].
#[derive(Clone, Debug, PartialEq)]
pub enum Element<'a> {
    /// `None`.
    None,
    /// `True` or `False`.
    Flag(bool),
    /// A whole number that fits.
    Number(i32),
    /// Any other whole number.
    Big(BigInt),
    /// A string.
    Text(&'a str),
    /// A tuple of this length.
    Tuple(usize),
    /// A value of another kind, which the interpreter keeps under this number.
    Object(i32),
}

impl Literal {
    /// A position that has fallen apart is a tuple of this string and its parts.
    pub const PARTS: &str = "<parts>";

    /// Its elements, from the first.
    #[inline]
    pub fn elements(&self) -> Elements<'_> {
        Elements(&self.0)
    }

    /// Adds `None`.
    pub fn push_none(&mut self) {
        self.0.push(NONE);
    }

    /// Adds `True` or `False`.
    pub fn push_flag(&mut self, flag: bool) {
        self.0.push(if flag { TRUE } else { FALSE });
    }

    /// Adds a small whole number.
    #[inline]
    pub fn push_number(&mut self, number: i32) {
        let bytes = number.to_le_bytes();
        if (0..i32::from(OBJECT)).contains(&number) {
            self.0.push(bytes[0]);
        } else if i16::try_from(number).is_ok() {
            self.0.extend([TWO_BYTES, bytes[0], bytes[1]]);
        } else {
            self.0.extend([FOUR_BYTES, bytes[0], bytes[1], bytes[2], bytes[3]]);
        }
    }

    /// Adds a whole number of any size.
    pub fn push_big(&mut self, number: &BigInt) -> Result<()> {
        if let Ok(small) = i32::try_from(number) {
            self.push_number(small);
            return Ok(());
        }
        if number.bits() > MOST_BITS {
            return Err(endless(sentence!("literal.number-position-passes", most_bits = MOST_BITS)));
        }
        self.push_bytes(BIG, &number.to_signed_bytes_le())
    }

    /// Adds a string.
    #[inline]
    pub fn push_text(&mut self, text: &str) -> Result<()> {
        self.push_bytes(TEXT, text.as_bytes())
    }

    /// Begins a tuple that lies inside `depth` others. Its members must follow.
    #[inline]
    pub fn push_tuple(&mut self, length: usize, depth: usize) -> Result<()> {
        check_depth(depth)?;
        self.push_length(TUPLE, length)
    }

    /// Adds an [object](Element::Object) that holds `size` values.
    pub fn push_object(&mut self, number: i32, size: usize) -> Result<()> {
        self.check_room(size)?;
        self.0.push(OBJECT);
        self.0.extend(number.to_le_bytes());
        Ok(())
    }

    /// These side by side, sorted and with no parts inside parts. One part alone is just itself.
    pub fn of_parts(mut waiting: Vec<Self>) -> Result<Self> {
        let mut parts = Vec::new();
        while let Some(part) = waiting.pop() {
            match part.parts() {
                Some(inner) => waiting.extend(inner),
                None => parts.push(part),
            }
        }
        if parts.len() == 1 {
            return Ok(parts.swap_remove(0));
        }
        let number = |part: &Self| {
            if let Element::Number(number) = part.elements().read() { Some(number) } else { None }
        };
        parts.sort_by(|one, other| (number(one), &one.0).cmp(&(number(other), &other.0)));
        let mut mark = Self::default();
        mark.push_text(Self::PARTS)?;
        parts.insert(0, mark);
        Self::tuple_of(&parts)
    }

    /// Its parts, if it has fallen apart.
    #[inline]
    pub fn parts(&self) -> Option<Vec<Self>> {
        if self.0.len() < Self::PARTS.len() || self.0[0] != TUPLE {
            return None;
        }
        let mut rest = self.elements();
        let Element::Tuple(length @ 1..) = rest.read() else { return None };
        let is_marked = rest.0[0] == TEXT && rest.read() == Element::Text(Self::PARTS);
        is_marked.then(|| (1..length).map(|_| Self(SmallVec::from_slice(rest.whole_value()))).collect())
    }

    pub(super) fn tuple_of(members: &[Self]) -> Result<Self> {
        let mut tuple = Self::default();
        tuple.push_length(TUPLE, members.len())?;
        for member in members {
            tuple.0.extend_from_slice(&member.0);
        }
        tuple.check_room(0).map(|()| tuple)
    }

    fn push_bytes(&mut self, tag: u8, bytes: &[u8]) -> Result<()> {
        self.push_length(tag, bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    #[inline]
    fn push_length(&mut self, tag: u8, length: usize) -> Result<()> {
        self.check_room(length)?;
        self.0.push(tag);
        self.push_number(length as i32);
        Ok(())
    }

    #[inline]
    fn check_room(&self, more: usize) -> Result<()> {
        if self.0.len() + more <= MOST_BYTES {
            return Ok(());
        }
        let limit = thousands(MOST_BYTES);
        Err(endless(sentence!("literal.position-passes-limit", limit)))
    }
}

/// `SmallVec` clones byte by byte.
impl Clone for Literal {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Hash for Literal {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.0);
    }
}

/// What is left to read of a [`Literal`].
pub struct Elements<'a>(&'a [u8]);

impl<'a> Elements<'a> {
    /// The next element, which must be there.
    #[inline]
    pub fn read(&mut self) -> Element<'a> {
        match self.take() {
            [NONE] => Element::None,
            [FALSE] => Element::Flag(false),
            [TRUE] => Element::Flag(true),
            [BIG] => Element::Big(BigInt::from_signed_bytes_le(self.bytes())),
            [TEXT] => Element::Text(std::str::from_utf8(self.bytes()).expect(WELL_FORMED)),
            [TUPLE] => Element::Tuple(self.length()),
            [OBJECT] => Element::Object(i32::from_le_bytes(self.take())),
            [first] => Element::Number(self.number(first)),
        }
    }

    /// The bytes of the next element with all its members.
    fn whole_value(&mut self) -> &'a [u8] {
        let (all, mut due) = (self.0, 1);
        while due > 0 {
            due = if let Element::Tuple(length) = self.read() { due + length - 1 } else { due - 1 };
        }
        &all[..all.len() - self.0.len()]
    }

    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (&first, rest) = self.0.split_first_chunk().expect(WELL_FORMED);
        self.0 = rest;
        first
    }

    #[inline]
    fn number(&mut self, first: u8) -> i32 {
        match first {
            TWO_BYTES => i16::from_le_bytes(self.take()).into(),
            FOUR_BYTES => i32::from_le_bytes(self.take()),
            small => small.into(),
        }
    }

    #[inline]
    fn length(&mut self) -> usize {
        let [first] = self.take();
        self.number(first) as usize
    }

    fn bytes(&mut self) -> &'a [u8] {
        let length = self.length();
        self.0.split_off(..length).expect(WELL_FORMED)
    }
}

#[inline]
pub fn check_depth(depth: usize) -> Result<()> {
    if depth < DEEPEST {
        return Ok(());
    }
    Err(endless(sentence!("literal.position-passes-limit-tuples", deepest = DEEPEST)))
}

#[cold]
fn endless(message: Sentence) -> Error {
    Error::limit(message).advise(sentence!("literal.keep-position-only")).advise(Hint::look_ahead())
}
