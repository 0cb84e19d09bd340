//! From Starlark's values to positions, and back.

use num_bigint::BigInt;
use smallvec::SmallVec;
use starlark::values::tuple::AllocTuple;
use starlark::values::{Heap, UnpackValue, Value};

use super::fractions;
use super::values::{describe, members};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Element, Elements, Literal};
use crate::sources::scripted::ScriptPosition;

pub type Position = Literal;

impl ScriptPosition for Position {
    fn literal(&self) -> &Literal {
        self
    }

    #[inline]
    fn parts(&self) -> Option<Vec<Self>> {
        Literal::parts(self)
    }

    fn of_parts(parts: Vec<Self>) -> Result<Self> {
        Literal::of_parts(parts)
    }
}

impl Position {
    pub(super) fn from_value(value: Value<'_>) -> Result<Self> {
        let mut position = Self::default();
        position.push_value(value, 0)?;
        position.parts().map_or(Ok(position), Self::of_parts)
    }

    /// Whether the value could be a position, which also makes it small enough to print.
    pub(super) fn fits(value: Value<'_>) -> bool {
        Self::default().push_value(value, 0).is_ok()
    }

    pub(super) fn to_value<'v>(&self, heap: Heap<'v>) -> Value<'v> {
        next_value(&mut self.elements(), heap)
    }

    fn push_value(&mut self, value: Value<'_>, depth: usize) -> Result<()> {
        if let Some(number) = value.unpack_i32() {
            self.push_number(number);
        } else if let Some(text) = value.unpack_str() {
            self.push_text(text)?;
        } else if let Some(members) = members(value) {
            self.push_tuple(members.len(), depth)?;
            for &member in members {
                match member.unpack_i32() {
                    Some(number) => self.push_number(number),
                    None => self.push_value(member, depth + 1)?,
                }
            }
        } else if let Some(flag) = value.unpack_bool() {
            self.push_flag(flag);
        } else if value.is_none() {
            self.push_none();
        } else {
            self.push_big(&BigInt::unpack_value(value).ok().flatten().ok_or_else(|| unsupported(value))?)?;
        }
        Ok(())
    }
}

fn next_value<'v>(rest: &mut Elements<'_>, heap: Heap<'v>) -> Value<'v> {
    match rest.read() {
        Element::None => Value::new_none(),
        Element::Flag(flag) => Value::new_bool(flag),
        Element::Number(number) => heap.alloc(number),
        Element::Big(number) => heap.alloc(number),
        Element::Text(text) => heap.alloc(text),
        Element::Tuple(length) => {
            let members: SmallVec<[Value<'v>; 16]> = (0..length).map(|_| next_value(rest, heap)).collect();
            heap.alloc(AllocTuple(members.iter().copied()))
        }
        Element::Object(_) => unreachable!("neither a value nor a spelling gives an object"),
    }
}

#[cold]
fn unsupported(value: Value<'_>) -> Error {
    Error::input(sentence!("starlark.position-cannot-hold", value = describe(value))).advise(
        match value.get_type() {
            "float" => sentence!("starlark.gives-float-even"),
            "struct" if fractions::proper(value).is_some() => {
                sentence!("starlark.keep-numerator-denominator")
            }
            "struct" => sentence!("starlark.moves-returns-chance"),
            "set" => sentence!("starlark.turn-set-into"),
            "dict" => sentence!("starlark.turn-dict-into"),
            "range" => sentence!("starlark.turn-range-into"),
            "function" => sentence!("starlark.call-function-put"),
            _ => sentence!("starlark.position-made-whole"),
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Notation;

    #[test]
    fn a_value_comes_back_from_its_position() {
        let position = Notation::Plain.parse("None,True,(246,247,-1,70000,9876543210),(),(a,)").unwrap();
        Heap::temp(|heap| {
            let value = position.to_value(heap);
            assert_eq!(value.to_repr(), r#"(None, True, (246, 247, -1, 70000, 9876543210), (), ("a",))"#);
            assert_eq!(Position::from_value(value).unwrap(), position);
        });
    }
}
