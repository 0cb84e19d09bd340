//! `by_chance`, and the outcomes that it hands to the explorer.

use starlark::environment::GlobalsBuilder;
use starlark::starlark_module;
use starlark::values::dict::DictRef;
use starlark::values::structs::{AllocStruct, StructRef};
use starlark::values::tuple::UnpackTuple;
use starlark::values::{Heap, Value};

use super::fractions;
use super::values::{CHANCE, describe, members, raise};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;

const FORM: &str = "give it pairs of a weight and a position, as in `by_chance([(1, n + 1), (2, n + 2)])`, \
    or a dict from names to such pairs";

pub struct ChanceOutcome<'v> {
    pub name: Option<Value<'v>>,
    pub weight: Fraction,
    pub target: Value<'v>,
}

/// What was given to `by_chance`, if that is where the value comes from.
pub fn given(value: Value<'_>) -> Option<Value<'_>> {
    StructRef::from_value(value)?.iter().find(|(name, _)| name.as_str() == CHANCE).map(|(_, given)| given)
}

pub fn outcomes(given: Value<'_>) -> Result<Vec<ChanceOutcome<'_>>> {
    let all: Vec<ChanceOutcome<'_>> = match (members(given), DictRef::from_value(given)) {
        (Some(pairs), _) => pairs.iter().map(|&pair| outcome(None, pair)).collect::<Result<_>>()?,
        (_, Some(named)) => {
            named.iter().map(|(name, pair)| outcome(Some(name), pair)).collect::<Result<_>>()?
        }
        _ => return Err(Error::input(format!("`by_chance` was given {}", describe(given))).hint(FORM)),
    };
    if all.iter().all(|outcome| outcome.weight == Fraction::ZERO) {
        return Err(Error::input("`by_chance` was given no outcome with a weight above 0")
            .hint("where nothing can happen any more, end the game in `result`"));
    }
    Ok(all)
}

fn outcome<'v>(name: Option<Value<'v>>, pair: Value<'v>) -> Result<ChanceOutcome<'v>> {
    let Some(&[weight, target]) = members(pair) else {
        return Err(
            Error::input(format!("`by_chance` was given {} as an outcome", describe(pair))).hint(FORM)
        );
    };
    match fractions::number(weight).filter(|weight| *weight >= Fraction::ZERO) {
        Some(weight) => Ok(ChanceOutcome { name, weight, target }),
        None => Err(Error::input(format!("`by_chance` was given {} as a weight", describe(weight)))
            .hint("the weight comes before the position, and is a number of at least 0, such as 1 or `fraction(1, 6)`")),
    }
}

#[starlark_module]
pub fn functions(builder: &mut GlobalsBuilder) {
    /// The outcomes are checked where `moves` returns them, as a list may change until then.
    fn by_chance<'v>(
        #[starlark(args)] args: UnpackTuple<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        match args.items[..] {
            [given] => Ok(heap.alloc(AllocStruct([(CHANCE, given)]))),
            _ => Err(raise(Error::input("`by_chance` takes one list of outcomes").hint(FORM))),
        }
    }
}
