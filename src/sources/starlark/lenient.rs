//! Functions and methods that take what Python takes and Starlark refuses, for the lenient reading.

use std::cmp::Ordering;

use starlark::collections::SmallMap;
use starlark::environment::GlobalsBuilder;
use starlark::eval::{Arguments, Evaluator};
use starlark::starlark_module;
use starlark::values::list::AllocList;
use starlark::values::tuple::UnpackTuple;
use starlark::values::{Heap, StringValue, Value};

use super::limits::call_back;
use super::operators::order;
use super::values::{letters, members};
use super::wrappers::standard;

type Named<'v> = SmallMap<StringValue<'v>, Value<'v>>;

fn pairs<'v>(named: &Named<'v>) -> Vec<(&'v str, Value<'v>)> {
    named.iter().map(|(name, &value)| (name.as_str(), value)).collect()
}

/// Calls Starlark's own function with a list of letters in place of each string.
fn with_letters<'v>(
    name: &str,
    arguments: &Arguments<'v, '_>,
    evaluator: &mut Evaluator<'v, '_, '_>,
) -> starlark::Result<Value<'v>> {
    let heap = evaluator.heap();
    let positional: Vec<Value<'v>> = arguments.positions(heap)?.map(|value| letters(value, heap)).collect();
    call_back(evaluator, standard(name).to_value(), &positional, &pairs(&arguments.names_map()?))
}

/// `min` or `max`, also of letters, or with a `default`.
fn extreme<'v>(
    name: &str,
    arguments: &Arguments<'v, '_>,
    evaluator: &mut Evaluator<'v, '_, '_>,
) -> starlark::Result<Value<'v>> {
    let heap = evaluator.heap();
    let mut positional: Vec<Value<'v>> = arguments.positions(heap)?.collect();
    let mut named = pairs(&arguments.names_map()?);
    if let [items] = &mut positional[..] {
        *items = letters(*items, heap);
        if let Some(place) = named.iter().position(|&(name, _)| name == "default") {
            let (_, default) = named.remove(place);
            if items.length()? == 0 {
                return Ok(default);
            }
        }
    }
    let items = if let [items] = positional[..] { members(items).unwrap_or(&[]) } else { &positional };
    if let ([first, rest @ ..], []) = (items, &named[..]) {
        // Starlark's own cannot compare a fraction with another kind of number.
        let better = if name == "min" { Ordering::Less } else { Ordering::Greater };
        return rest.iter().try_fold(*first, |best, &item| {
            Ok(if order(item, best, heap)? == Some(better) { item } else { best })
        });
    }
    call_back(evaluator, standard(name).to_value(), &positional, &named)
}

fn method<'v>(
    name: &str,
    this: Value<'v>,
    arguments: &[Value<'v>],
    named: &[(&str, Value<'v>)],
    evaluator: &mut Evaluator<'v, '_, '_>,
) -> starlark::Result<Value<'v>> {
    let heap = evaluator.heap();
    let own = |name| this.get_attr_error(name, heap);
    match (this.get_type(), name, arguments) {
        ("list", "sort" | "reverse", []) => {
            let function = standard(if name == "sort" { "sorted" } else { "reversed" });
            let items = call_back(evaluator, function.to_value(), &[this], named)?;
            call_back(evaluator, own("clear")?, &[], &[])?;
            call_back(evaluator, own("extend")?, &[items], &[])
        }
        _ if !named.is_empty() => call_back(evaluator, own(name)?, arguments, named),
        (kind @ ("list" | "set" | "dict"), "copy", []) => {
            call_back(evaluator, standard(kind).to_value(), &[this], &[])
        }
        ("list" | "tuple", "count", &[wanted]) => {
            let mut items = members(this).into_iter().flatten();
            let count =
                items.try_fold(0, |count, item| item.equals(wanted).map(|same| count + i32::from(same)))?;
            Ok(heap.alloc(count))
        }
        ("tuple", "index", _) => {
            let list = heap.alloc(AllocList(this.iterate(heap)?));
            call_back(evaluator, list.get_attr_error(name, heap)?, arguments, &[])
        }
        ("list", "pop", &[index])
            if let Some(index @ ..0) = index.unpack_i32()
                && let from_front @ 0.. = index + this.length()? =>
        {
            call_back(evaluator, own(name)?, &[heap.alloc(from_front)], &[])
        }
        ("set", "isdisjoint", &[other]) => {
            let common = call_back(evaluator, own("intersection")?, &[letters(other, heap)], &[])?;
            Ok(Value::new_bool(!common.to_bool()))
        }
        ("set", "union" | "intersection" | "difference", [_, ..]) => {
            arguments.iter().try_fold(this, |set, &other| {
                call_back(evaluator, set.get_attr_error(name, heap)?, &[letters(other, heap)], &[])
            })
        }
        ("set", _, &[items]) | ("string", "join", &[items]) | ("list", "extend", &[items])
            if name != "pop" =>
        {
            call_back(evaluator, own(name)?, &[letters(items, heap)], &[])
        }
        _ => call_back(evaluator, own(name)?, arguments, &[]),
    }
}

#[starlark_module]
pub fn functions(builder: &mut GlobalsBuilder) {
    /// Wraps what a loop goes through.
    fn __letters<'v>(
        #[starlark(require = pos)] value: Value<'v>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        Ok(letters(value, heap))
    }

    /// Stands for `this.name(…)`.
    fn __method<'v>(
        #[starlark(require = pos)] name: &str,
        #[starlark(require = pos)] this: Value<'v>,
        #[starlark(args)] args: UnpackTuple<Value<'v>>,
        #[starlark(kwargs)] kwargs: SmallMap<StringValue<'v>, Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        method(name, this, &args.items, &pairs(&kwargs), eval)
    }

    fn min<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        extreme("min", args, eval)
    }

    fn max<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        extreme("max", args, eval)
    }
}

macro_rules! taking_letters {
    ($($name:ident)*) => {
        #[starlark_module]
        pub fn taking_letters(builder: &mut GlobalsBuilder) {
            $(fn $name<'v>(args: &Arguments<'v, '_>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
                with_letters(stringify!($name), args, eval)
            })*
        }
    };
}

taking_letters!(list tuple set sorted reversed enumerate zip any all);
