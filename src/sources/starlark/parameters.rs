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
use crate::rules::parameter::{Arguments, Kind, Parameter, ParameterValue, Scope};

const ANY_NUMBER: Kind = Kind::Number { least: i64::MIN };

thread_local! {
    /// Set while a top level runs.
    static DECLARATIONS: RefCell<Option<Declarations>> = const { RefCell::new(None) };
}

pub struct Declarations {
    arguments: Arguments,
    found: Vec<Declared>,
}

pub struct Declared {
    pub parameter: Parameter,
    /// The default is a tuple, so a list from the command line must arrive as one.
    is_tuple: bool,
}

impl Declarations {
    /// Notes what is declared during `run`, and answers from `arguments`.
    pub fn gather<R>(arguments: &Arguments, run: impl FnOnce() -> R) -> (R, Self) {
        DECLARATIONS.set(Some(Self { arguments: arguments.clone(), found: Vec::new() }));
        (run(), DECLARATIONS.take().expect("one top level runs at a time"))
    }

    /// The parameters of `start` in their order, and then those of the rules.
    pub fn finish(self, required: &[String]) -> Result<Vec<Declared>> {
        let required = required.iter().map(|name| Declared::new(name, Scope::Start, ANY_NUMBER, None));
        let mut all: Vec<Declared> = required.chain(self.found).collect();
        all.sort_by_key(|declared| declared.parameter.scope == Scope::Rules);
        let mut names = foldhash::HashSet::default();
        if let Some(twice) =
            all.iter().map(|declared| &declared.parameter.name).find(|&name| !names.insert(name))
        {
            return Err(Error::input(format!("`{twice}` is a parameter both of `start` and of the rules"))
                .hint(format!(
                    "remove it from `start`, which can use the value of `param(\"{twice}\", …)`"
                )));
        }
        Ok(all)
    }

    fn add(&mut self, declared: Declared) -> Result<()> {
        let Parameter { name, scope, default, .. } = &declared.parameter;
        match self
            .found
            .iter()
            .map(|other| &other.parameter)
            .find(|other| other.name == *name && other.scope == *scope)
        {
            Some(other) if other.default == *default => {}
            Some(_) => {
                return Err(Error::input(format!("the parameter `{name}` has two different defaults"))
                    .hint("declare it once, and use the variable from then on"));
            }
            None => self.found.push(declared),
        }
        Ok(())
    }
}

impl Declared {
    fn new(name: &str, scope: Scope, kind: Kind, default: Option<ParameterValue>) -> Self {
        Self { parameter: Parameter::new(name, scope, kind, default), is_tuple: false }
    }

    /// The parameter with this default, if a command line can spell such a value.
    fn with_default<'v>(name: &str, scope: Scope, default: Value<'v>, heap: Heap<'v>) -> Option<Self> {
        use ParameterValue::{Flag, List, Number, Text, Words};
        let number = |value: Value<'_>| i64::unpack_value(value).ok().flatten();
        let text = |value: Value<'_>| value.unpack_str().map(str::to_owned);
        let (kind, value) = if default.is_none() {
            (ANY_NUMBER, None)
        } else if let Some(flag) = default.unpack_bool() {
            (Kind::Flag, Some(Flag(flag)))
        } else if let Some(number) = number(default) {
            (ANY_NUMBER, Some(Number(number)))
        } else if let Some(text) = text(default) {
            (Kind::Text, Some(Text(text)))
        } else if members(default).is_some() || default.downcast_ref::<Range>().is_some() {
            match (default.iterate(heap).ok()?.map(number).collect(), scope) {
                (Some(numbers), Scope::Start) => (Kind::List { least: i64::MIN }, Some(List(numbers))),
                (Some(numbers), Scope::Rules) => (Kind::Series, Some(List(numbers))),
                (None, _) => {
                    (Kind::Words, Some(Words(default.iterate(heap).ok()?.map(text).collect::<Option<_>>()?)))
                }
            }
        } else {
            return None;
        };
        Some(Self {
            is_tuple: TupleRef::from_value(default).is_some(),
            ..Self::new(name, scope, kind, value)
        })
    }

    /// The value that the user has given to this parameter, if any.
    pub fn given<'v>(&self, arguments: &Arguments, heap: Heap<'v>) -> Option<Value<'v>> {
        let argument =
            arguments.0.iter().find(|argument| argument.given && argument.name == self.parameter.name)?;
        let items: Vec<Value<'v>> = match &argument.value {
            ParameterValue::Number(number) => return Some(heap.alloc(*number)),
            ParameterValue::Text(text) => return Some(heap.alloc(text.as_str())),
            ParameterValue::Flag(flag) => return Some(Value::new_bool(*flag)),
            ParameterValue::List(numbers) => numbers.iter().map(|&number| heap.alloc(number)).collect(),
            ParameterValue::Words(words) => words.iter().map(|word| heap.alloc(word.as_str())).collect(),
        };
        Some(if self.is_tuple { heap.alloc(AllocTuple(items)) } else { heap.alloc(AllocList(items)) })
    }
}

fn with_declarations<T>(run: impl FnOnce(&mut Declarations) -> Result<T>) -> Result<T> {
    DECLARATIONS.with_borrow_mut(|declarations| declarations.as_mut().map(run)).unwrap_or_else(|| {
        Err(Error::input("`param` works only at the top level of the file")
            .hint("move the line out of the function; the function can still use the variable"))
    })
}

fn declare<'v>(name: &str, default: Value<'v>, heap: Heap<'v>) -> Result<Value<'v>> {
    let fits = |character: char| character.is_alphanumeric() || "_-".contains(character);
    if name.is_empty() || name.starts_with('-') || !name.chars().all(fits) {
        return Err(Error::input(format!("`{name}` cannot be the name of a parameter"))
            .hint("use letters, digits and `_`, as in `goal = param(\"goal\", 77)`"));
    }
    let declared = Declared::with_default(name, Scope::Rules, default, heap).ok_or_else(|| {
        Error::input(format!("the default of `{name}` cannot be {}", describe(default)))
            .hint("use a whole number, a string, True, False, or a list of whole numbers or of strings")
    })?;
    with_declarations(|declarations| {
        let value = declared.given(&declarations.arguments, heap).unwrap_or(default);
        declarations.add(declared).map(|()| value)
    })
}

#[starlark_module]
pub fn declarations(builder: &mut GlobalsBuilder) {
    fn param<'v>(name: &str, default: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        declare(name, default, heap).map_err(raise)
    }

    /// Wraps each default of `start`, as Starlark has no way to ask a function for them.
    fn __default<'v>(name: &str, default: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        if let Some(declared) = Declared::with_default(name, Scope::Start, default, heap) {
            with_declarations(|declarations| declarations.add(declared)).map_err(raise)?;
        }
        Ok(default)
    }
}
