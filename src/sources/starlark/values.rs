//! Starlark's values as the other modules see them, and as messages name them.

use num_bigint::BigInt;
use starlark::values::list::{AllocList, ListRef};
use starlark::values::tuple::TupleRef;
use starlark::values::{Heap, UnpackValue, Value};

use super::fractions;
use crate::base::error::Error;
use crate::base::sentence::Sentence;
use crate::base::text::shortened;
use crate::sources::scripted::{LONGEST_QUOTATION, RESULT_NAMES};

/// Starlark writes a value out in full and recursively, so a message quotes none beyond these.
const MOST_QUOTED_ITEMS: usize = 10_000;
const MOST_QUOTED_BITS: u64 = 2048;

/// The one field of the struct that `by_chance` returns.
pub const CHANCE: &str = "by_chance";

/// The constant `DRAW` is the string `<DRAW>`, which a position can hold but nobody would type.
pub fn result_name(value: Value<'_>) -> Option<&'static str> {
    let name = value.unpack_str()?.strip_prefix('<')?.strip_suffix('>')?;
    RESULT_NAMES.into_iter().find(|known| *known == name)
}

/// What a tuple or a list holds.
#[inline]
pub fn members<'v>(value: Value<'v>) -> Option<&'v [Value<'v>]> {
    TupleRef::from_value(value)
        .map(TupleRef::content)
        .or_else(|| ListRef::from_value(value).map(ListRef::content))
}

/// A string as the list of its letters, which Starlark does not loop over. Any other value stays.
pub fn letters<'v>(value: Value<'v>, heap: Heap<'v>) -> Value<'v> {
    value.unpack_str().map_or(value, |text| heap.alloc(AllocList(text.chars())))
}

/// The length of a string, a list or a tuple.
pub fn length(value: Value<'_>) -> Option<usize> {
    value.unpack_str().map(str::len).or_else(|| members(value).map(<[_]>::len))
}

/// Lets an error of ours pass through Starlark, which adds the place.
pub fn raise(error: Error) -> starlark::Error {
    starlark::Error::new_native(error)
}

pub fn refuse<T>(message: Sentence, hint: Sentence) -> starlark::Result<T> {
    Err(raise(Error::input(message).advise(hint)))
}

/// A value as a message names it: `the float 2.5`.
pub fn describe(value: Value<'_>) -> String {
    let kind = if value.get_type() == "int" { "number" } else { value.get_type() };
    match result_name(value) {
        Some(name) => name.to_owned(),
        _ if value.is_none() || kind == "bool" => value.to_repr(),
        _ if let Some(ratio) = fractions::proper(value) => {
            format!("the fraction {}", excerpt(&ratio.to_string()))
        }
        _ if kind == "struct" => format!("`{CHANCE}(…)`"),
        _ if is_quotable(value) => format!("the {kind} {}", excerpt(&value.to_repr())),
        _ if matches!(kind, "number" | "string") => format!("a very long {kind}"),
        _ => format!("a {kind}"),
    }
}

fn is_quotable(value: Value<'_>) -> bool {
    let (mut due, mut items) = (vec![value], 0);
    while let Some(value) = due.pop() {
        items += length(value).unwrap_or(0);
        if items > MOST_QUOTED_ITEMS {
            return false;
        }
        match (members(value), BigInt::unpack_value(value)) {
            (Some(members), _) => due.extend(members),
            (_, Ok(Some(number))) if number.bits() <= MOST_QUOTED_BITS => {}
            _ if matches!(value.get_type(), "string" | "float" | "range" | "bool" | "NoneType") => {}
            _ => return false,
        }
    }
    true
}

/// As much of a text as a message quotes.
pub fn excerpt(text: &str) -> String {
    shortened(text, LONGEST_QUOTATION)
}

pub fn lower_case_first(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(characters).collect()
}
