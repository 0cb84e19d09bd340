//! What a file's function has returned, as the scripted game reads it.

use starlark::values::dict::DictRef;
use starlark::values::structs::StructRef;
use starlark::values::{Heap, UnpackValue, Value};

use super::position::Position;
use super::values::{CHANCE, describe, members, result_name};
use super::{fractions, library};
use crate::base::error::Result;
use crate::sources::scripted::{ScriptValue, ValueType, VisitItem};

pub struct Returned<'v>(pub Value<'v>, pub Heap<'v>);

impl ScriptValue<Position> for Returned<'_> {
    #[inline]
    fn value_type(&self) -> Result<ValueType> {
        let value = self.0;
        Ok(match members(value) {
            _ if value.is_none() => ValueType::None,
            Some(items) => library::picture(items).map_or(ValueType::List(items.len()), ValueType::Picture),
            _ if let Some(name) = result_name(value) => ValueType::Result(name),
            _ => match value.get_type() {
                "int" if let Ok(Some(number)) = i64::unpack_value(value) => ValueType::Integer(number),
                "dict" | "set" | "range" => ValueType::Collection,
                "struct" if chance_outcomes(value).is_some() => ValueType::Chance,
                "int" | "float" | "struct" => ValueType::Number(fractions::number(value)),
                "bool" => ValueType::Flag,
                _ => ValueType::Other,
            },
        })
    }

    fn describe(&self) -> String {
        describe(self.0)
    }

    /// A value that is larger than a position may be is not shown.
    fn text(&self) -> Result<Option<String>> {
        let fits = self.0.get_type() == "float" || Position::fits(self.0);
        Ok(if fits {
            Some(self.0.to_str())
        } else {
            fractions::proper(self.0).map(|ratio| ratio.to_string())
        })
    }

    #[inline]
    fn position(&self) -> Result<Position> {
        Position::from_value(self.0)
    }

    #[inline]
    fn each_item(&self, visit: VisitItem<'_, Position>) -> Result<()> {
        let &Self(value, heap) = self;
        if let Some(items) = members(value) {
            items.iter().try_for_each(|&item| visit(None, &Self(item, heap)))
        } else if let Some(named) = DictRef::from_value(value) {
            named.iter().try_for_each(|(key, item)| visit(Some(&Self(key, heap)), &Self(item, heap)))
        } else if let Some(given) = chance_outcomes(value) {
            visit(None, &Self(given, heap))
        } else {
            value.iterate(heap).into_iter().flatten().try_for_each(|item| visit(None, &Self(item, heap)))
        }
    }
}

/// What was given to `by_chance`, if that is where the value comes from.
fn chance_outcomes(value: Value<'_>) -> Option<Value<'_>> {
    StructRef::from_value(value)?.iter().find(|(name, _)| name.as_str() == CHANCE).map(|(_, given)| given)
}
