//! Finds a file's parameters while its top level runs, and hands it their values.

use std::cell::RefCell;

use starlark::environment::GlobalsBuilder;
use starlark::starlark_module;
use starlark::values::list::AllocList;
use starlark::values::range::Range;
use starlark::values::tuple::{AllocTuple, TupleRef};
use starlark::values::{Heap, UnpackValue, Value, ValueLike};

use super::values::{describe, members, raise};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Argument, Arguments, ParameterValue, Scope};
use crate::sources::scripted::{DeclaredParameters, DefaultValue};

thread_local! {
    /// Set while a top level runs.
    static DECLARATIONS: RefCell<Option<Declarations>> = const { RefCell::new(None) };
}

#[derive(Default)]
pub struct Declarations {
    pub arguments: Arguments,
    pub parameters: DeclaredParameters,
    /// The parameters whose default is a tuple, so that a list from the command line must arrive as one.
    tuples: Vec<String>,
}

/// The values that the user has given to the parameters of this scope.
pub fn given(arguments: &Arguments, scope: Scope) -> impl Iterator<Item = &Argument> {
    arguments.0.iter().filter(move |argument| argument.given && argument.scope == scope)
}

impl Declarations {
    /// Notes the `required` parameters of `start` and what is declared during `run`, and answers from `arguments`.
    pub fn gather<R>(
        arguments: &Arguments,
        required: &[String],
        run: impl FnOnce() -> R,
    ) -> Result<(R, Self)> {
        let mut all = Self { arguments: arguments.clone(), ..Self::default() };
        required
            .iter()
            .try_for_each(|name| all.parameters.declare(name, Scope::Start, DefaultValue::Absent))?;
        DECLARATIONS.set(Some(all));
        Ok((run(), DECLARATIONS.take().expect("one top level runs at a time")))
    }

    pub fn value_of<'v>(&self, argument: &Argument, heap: Heap<'v>) -> Value<'v> {
        let items: Vec<Value<'v>> = match &argument.value {
            ParameterValue::Number(number) => return heap.alloc(*number),
            ParameterValue::Text(text) => return heap.alloc(text.as_str()),
            ParameterValue::Flag(flag) => return Value::new_bool(*flag),
            ParameterValue::List(numbers) => numbers.iter().map(|&number| heap.alloc(number)).collect(),
            ParameterValue::Words(words) => words.iter().map(|word| heap.alloc(word.as_str())).collect(),
        };
        if self.tuples.contains(&argument.name) {
            heap.alloc(AllocTuple(items))
        } else {
            heap.alloc(AllocList(items))
        }
    }
}

fn default_value<'v>(default: Value<'v>, heap: Heap<'v>) -> DefaultValue {
    let number = |value: Value<'_>| i64::unpack_value(value).ok().flatten();
    let text = |value: Value<'_>| value.unpack_str().map(str::to_owned);
    let is_list = members(default).is_some() || default.downcast_ref::<Range>().is_some();
    let items = || default.iterate(heap).into_iter().flatten();
    DefaultValue::Value(match default.unpack_bool() {
        Some(flag) => ParameterValue::Flag(flag),
        _ if default.is_none() => return DefaultValue::Absent,
        _ if let Some(number) = number(default) => ParameterValue::Number(number),
        _ if let Some(text) = text(default) => ParameterValue::Text(text),
        _ if is_list && let Some(numbers) = items().map(number).collect() => ParameterValue::List(numbers),
        _ if is_list && let Some(words) = items().map(text).collect() => ParameterValue::Words(words),
        _ => return DefaultValue::Unsupported(describe(default)),
    })
}

/// Returns the user's value for a parameter of the rules, and else the default.
fn declare<'v>(name: &str, scope: Scope, default: Value<'v>, heap: Heap<'v>) -> Result<Value<'v>> {
    DECLARATIONS.with_borrow_mut(|all| {
        let all = all.as_mut().ok_or_else(|| {
            Error::input(sentence!("starlark.param-works-only")).advise(sentence!("starlark.move-line-out"))
        })?;
        all.parameters.declare(name, scope, default_value(default, heap))?;
        all.tuples.retain(|other| other != name);
        all.tuples.extend(TupleRef::from_value(default).map(|_| name.to_owned()));
        let argument = given(&all.arguments, Scope::Rules).find(|argument| argument.name == name);
        Ok(argument.map_or(default, |argument| all.value_of(argument, heap)))
    })
}

#[starlark_module]
pub fn declarations(builder: &mut GlobalsBuilder) {
    fn param<'v>(name: &str, default: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        declare(name, Scope::Rules, default, heap).map_err(raise)
    }

    /// Wraps each default of `start`, as Starlark has no way to ask a function for them.
    fn __default<'v>(name: &str, default: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        declare(name, Scope::Start, default, heap).map_err(raise)
    }
}
