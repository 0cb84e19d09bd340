//! Wrappers of some of Starlark's own functions, which do a little first and then pass the call on.
//!
//! Rules call `sorted`, `min`, `max` and `tuple` for nearly every move, so their commonest cases
//! get a short way. `str`, `repr` and `print` recurse without a limit, so they get one.

use std::sync::LazyLock;

use smallvec::SmallVec;
use starlark::environment::{Globals, GlobalsBuilder, LibraryExtension};
use starlark::eval::{Arguments, Evaluator};
use starlark::starlark_module;
use starlark::values::list::{AllocList, ListRef};
use starlark::values::tuple::AllocTuple;
use starlark::values::{FrozenValue, Heap, Value, ValueLike};

use super::values::{members, raise};
use super::{fractions, limits};

const NAMES: [&str; 7] = ["sorted", "min", "max", "tuple", "str", "repr", "print"];

static ORIGINALS: LazyLock<[FrozenValue; NAMES.len()]> = LazyLock::new(|| NAMES.map(standard));

/// Starlark's own function of this name.
pub fn standard(name: &str) -> FrozenValue {
    use LibraryExtension::{Filter, Map, Print, SetType};
    static STANDARD: LazyLock<Globals> =
        LazyLock::new(|| Globals::extended_by(&[Filter, Map, Print, SetType]));
    static BY_NAME: LazyLock<foldhash::HashMap<&str, FrozenValue>> =
        LazyLock::new(|| STANDARD.iter().collect());
    BY_NAME[name]
}

/// In the order of [`NAMES`].
enum Original {
    Sorted,
    Min,
    Max,
    Tuple,
    Str,
    Repr,
    Print,
}

impl Original {
    fn write<'v>(
        self,
        arguments: &Arguments<'v, '_>,
        evaluator: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        arguments.positions(evaluator.heap())?.try_for_each(limits::check_printable).map_err(raise)?;
        self.call(arguments, evaluator)
    }

    fn call<'v>(
        self,
        arguments: &Arguments<'v, '_>,
        evaluator: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        ValueLike::invoke(ORIGINALS[self as usize].to_value(), arguments, evaluator)
    }
}

/// The arguments, if there are `N` of them and none is named.
#[inline]
fn plain<'v, const N: usize>(arguments: &Arguments<'v, '_>, heap: Heap<'v>) -> Option<[Value<'v>; N]> {
    // Asking for the wrong number would build an error, which is slow.
    let mut given = arguments.positions(heap).ok()?;
    let mut values = [Value::new_none(); N];
    for value in &mut values {
        *value = given.next()?;
    }
    (given.next().is_none() && arguments.len().ok()? == N).then_some(values)
}

#[inline]
fn two_numbers<'v>(arguments: &Arguments<'v, '_>, heap: Heap<'v>) -> Option<(i32, i32)> {
    let [one, other] = plain(arguments, heap)?;
    one.unpack_i32().zip(other.unpack_i32())
}

#[starlark_module]
pub fn wrappers(builder: &mut GlobalsBuilder) {
    fn sorted<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        match plain(args, eval.heap()).and_then(|[items]| members(items)) {
            Some(items) if items.iter().all(|item| item.unpack_i32().is_some()) => {
                let mut numbers = SmallVec::<[Value<'v>; 32]>::from_slice(items);
                numbers.sort_unstable_by_key(|number| number.unpack_i32());
                Ok(eval.heap().alloc(AllocList(numbers.iter().copied())))
            }
            _ => Original::Sorted.call(args, eval),
        }
    }

    fn min<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        match two_numbers(args, eval.heap()) {
            Some((one, other)) => Ok(eval.heap().alloc(one.min(other))),
            None => Original::Min.call(args, eval),
        }
    }

    fn max<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        match two_numbers(args, eval.heap()) {
            Some((one, other)) => Ok(eval.heap().alloc(one.max(other))),
            None => Original::Max.call(args, eval),
        }
    }

    fn str<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        match plain(args, eval.heap()) {
            Some([value]) if let Some(number) = value.unpack_i32() => {
                Ok(eval.heap().alloc(number.to_string()))
            }
            Some([value]) if let Some(ratio) = fractions::proper(value) => {
                Ok(eval.heap().alloc(ratio.to_string()))
            }
            _ => Original::Str.write(args, eval),
        }
    }

    fn repr<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        Original::Repr.write(args, eval)
    }

    fn print<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        Original::Print.write(args, eval)
    }

    fn tuple<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        match plain(args, eval.heap()).and_then(|[items]| ListRef::from_value(items)) {
            Some(list) => Ok(eval.heap().alloc(AllocTuple(list.iter()))),
            None => Original::Tuple.call(args, eval),
        }
    }
}
