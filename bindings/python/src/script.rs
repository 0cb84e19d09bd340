//! Python functions as a [`Script`]. Common values are read here, and all others by `gametree._answers`.

use std::cell::RefCell;

use gametree::unstable::{Notation, RESULT_NAMES, RuleFunction, Script, ScriptValue, ValueType, VisitItem};
use gametree::{Error, Picture, Result};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyIterator, PyList, PyRange, PyTuple};

use crate::failures::{Answer, Failure, Failures};
use crate::positions::{Position, Positions};

const ITEMS_BETWEEN_SIGNAL_CHECKS: usize = 1 << 16;

pub struct PythonScript {
    /// A `gametree._rules.Functions`.
    rules: Py<PyAny>,
    /// For each [`RuleFunction`].
    functions: Vec<Option<Py<PyAny>>>,
    /// For each of the [`RESULT_NAMES`].
    results: Vec<Py<PyAny>>,
    answers: Py<PyModule>,
    positions: Py<Positions>,
    /// The default start, or `None`. It decides the notation, and the types in a position that is typed.
    example: Py<PyAny>,
    notation: Notation,
    /// Several questions about one position come in a row.
    latest: RefCell<(Position, Py<PyAny>)>,
    failures: Failures,
}

impl PythonScript {
    pub fn new(rules: Bound<'_, PyAny>, failures: &Failures) -> PyResult<Self> {
        let py = rules.py();
        let (positions, example) = (Positions::new(py)?, rules.call_method0("example")?);
        let library = py.import("gametree._library")?;
        let function = |name| rules.getattr(name).map(|found| (!found.is_none()).then(|| found.unbind()));
        Ok(Self {
            functions: RuleFunction::NAMES.into_iter().map(function).collect::<PyResult<_>>()?,
            results: RESULT_NAMES
                .iter()
                .map(|name| Ok(library.getattr(name)?.unbind()))
                .collect::<PyResult<_>>()?,
            answers: py.import("gametree._answers")?.unbind(),
            // A start that is no position fails when it is used, with its place.
            notation: positions
                .position(&example)
                .map_or(Notation::Plain, |start| Notation::of(&start.literal)),
            positions: Py::new(py, positions)?,
            example: example.unbind(),
            latest: RefCell::new((Position::default(), py.None())),
            failures: failures.clone(),
            rules: rules.unbind(),
        })
    }

    pub fn start(&self, py: Python<'_>, given: PyResult<Bound<'_, PyDict>>, note: &str) -> Result<Position> {
        let start =
            || self.positions.get().position(&self.rules.bind(py).call_method1("first_position", (given?,))?);
        start().map_err(|failure| {
            self.failures.explain(py, failure, self.rules.getattr(py, "start").ok().as_ref(), note)
        })
    }

    fn value<'py>(&self, py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyAny>> {
        if position.can_change() {
            return self.positions.get().value(py, position);
        }
        if self.latest.borrow().0 != *position {
            self.latest.replace((position.clone(), self.positions.get().value(py, position)?.unbind()));
        }
        Ok(self.latest.borrow().1.bind(py).clone())
    }
}

impl Script for PythonScript {
    type Position = Position;

    #[inline]
    fn has(&self, function: RuleFunction) -> bool {
        self.functions[function as usize].is_some()
    }

    #[inline]
    fn call<T>(
        &self,
        function: RuleFunction,
        position: &Position,
        read: impl FnOnce(&dyn ScriptValue<Position>) -> Result<T>,
    ) -> Result<T> {
        Python::attach(|py| {
            let callable = self.functions[function as usize].as_ref();
            let explain =
                |failure| self.failures.explain(py, failure, callable, &function.note(&self.spell(position)));
            let call =
                || callable.expect("`has` is asked first").bind(py).call1((self.value(py, position)?,));
            let value = call().map_err(|raised| explain(raised.into()))?;
            read(&Returned { value, script: self, explain: &explain })
                .map_err(|error| if error.message().place.is_none() { explain(error.into()) } else { error })
        })
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn spell(&self, position: &Position) -> String {
        Python::attach(|py| Positions::spelling(self.positions.bind(py), position, self.notation))
    }

    fn parse(&self, spelling: &str) -> Result<Option<Position>> {
        Python::attach(|py| {
            let positions = self.positions.get();
            // No object can be made from its spelling, so the library must search for the position.
            if positions.has_objects(py) {
                return Ok(None);
            }
            let typed = Position::from(self.notation.parse_parts(spelling)?);
            let like_the_start = || {
                let arguments = (positions.value(py, &typed)?, &self.example);
                positions.position(&py.import("gametree._objects")?.call_method1("in_types_of", arguments)?)
            };
            let note = format!("in reading the position {spelling}");
            like_the_start().map(Some).map_err(|failure| self.failures.explain(py, failure, None, &note))
        })
    }
}

/// Reading a value can run the user's code, as in a generator, so it can raise.
struct Returned<'a, 'py> {
    value: Bound<'py, PyAny>,
    script: &'a PythonScript,
    explain: &'a dyn Fn(Failure) -> Error,
}

impl<'py> Returned<'_, 'py> {
    #[inline]
    fn explained<T>(&self, result: std::result::Result<T, impl Into<Failure>>) -> Result<T> {
        result.map_err(|failure| (self.explain)(failure.into()))
    }

    #[inline]
    fn inner(&self, value: Bound<'py, PyAny>) -> Self {
        Self { value, ..*self }
    }

    fn ask(&self, question: &str) -> PyResult<Bound<'py, PyAny>> {
        self.script.answers.bind(self.value.py()).call_method1(question, (&self.value,))
    }

    fn uncommon_type(&self) -> Answer<ValueType> {
        let (name, content): (String, Bound<'_, PyAny>) = self.ask("value_type")?.extract()?;
        Ok(match &*name {
            "flag" => ValueType::Flag,
            "integer" => ValueType::Integer(content.extract()?),
            "number" => ValueType::Number(content.extract::<String>()?.parse().ok()),
            "list" => ValueType::List(content.extract()?),
            "collection" => ValueType::Collection,
            "chance" => ValueType::Chance,
            "piles" => ValueType::Picture(Picture::piles(content.extract::<Vec<u64>>()?)),
            "board" => ValueType::Picture(Picture::board(content.extract::<Vec<String>>()?)),
            _ => ValueType::Other,
        })
    }

    fn is_plain_iterable(&self) -> bool {
        self.value.is_instance_of::<PyRange>() || self.value.is_instance_of::<PyIterator>()
    }
}

impl ScriptValue<Position> for Returned<'_, '_> {
    #[inline]
    fn value_type(&self) -> Result<ValueType> {
        let value = &self.value;
        Ok(match value.cast_exact::<PyList>() {
            Ok(list) => ValueType::List(list.len()),
            _ if value.is_none() => ValueType::None,
            _ if value.is_exact_instance_of::<PyInt>()
                && let Ok(number) = value.extract() =>
            {
                ValueType::Integer(number)
            }
            _ if let Some(index) = self.script.results.iter().position(|result| value.is(result)) => {
                ValueType::Result(RESULT_NAMES[index])
            }
            _ if let Ok(tuple) = value.cast_exact::<PyTuple>() => ValueType::List(tuple.len()),
            _ if value.is_exact_instance_of::<PyDict>() || self.is_plain_iterable() => ValueType::Collection,
            _ => self.explained(self.uncommon_type())?,
        })
    }

    fn describe(&self) -> String {
        self.ask("describe").and_then(|text| text.extract()).unwrap_or_else(|_| "an object".to_owned())
    }

    fn text(&self) -> Result<Option<String>> {
        self.explained(self.ask("text").and_then(|text| text.extract()))
    }

    #[inline]
    fn position(&self) -> Result<Position> {
        self.explained(self.script.positions.get().position(&self.value))
    }

    fn each_item(&self, visit: VisitItem<'_, Position>) -> Result<()> {
        let (py, script) = (self.value.py(), self.script);
        if let Ok(list) = self.value.cast_exact::<PyList>() {
            return list.iter().try_for_each(|item| visit(None, &self.inner(item)));
        }
        if let Ok(named) = self.value.cast_exact::<PyDict>() {
            return named.iter().try_for_each(|(key, item)| visit(Some(&self.inner(key)), &self.inner(item)));
        }
        if !self.value.is_exact_instance_of::<PyTuple>() && !self.is_plain_iterable() {
            let arguments = (&self.value, &script.positions, &script.example);
            let plain = script.answers.bind(py).call_method1(intern!(py, "plain_collection"), arguments);
            return self.inner(self.explained(plain)?).each_item(visit);
        }
        for (count, item) in (1_usize..).zip(self.explained(self.value.try_iter())?) {
            if count.is_multiple_of(ITEMS_BETWEEN_SIGNAL_CHECKS) {
                // No bytecode may run here, in which Python would do these two by itself.
                py.detach(std::thread::yield_now);
                self.explained(py.check_signals())?;
            }
            visit(None, &self.inner(self.explained(item)?))?;
        }
        Ok(())
    }
}
