//! A `gametree._rules.Source` as a [`Family`] of games.

use gametree::unstable::{
    DeclaredParameters, DefaultValue, Exploration, ParameterValue, Scope, ScriptedGame, note_on_start,
};
use gametree::{Arguments, Family, Parameter, Result, Rules};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::failures::{Failures, fault};
use crate::positions::Position;
use crate::script::PythonScript;

/// The GIL is held for so many positions at a time.
const STEPS_IN_A_ROW: usize = 4096;

struct PythonFamily {
    source: Py<PyAny>,
    name: String,
    description: String,
    parameters: Vec<Parameter>,
    failures: Failures,
}

/// The game that `find_game` has under this name, if any.
pub fn find(find_game: &Py<PyAny>, name: &str, failures: &Failures) -> Option<Result<Rules>> {
    Python::attach(|py| {
        let family = || -> PyResult<Option<PythonFamily>> {
            let source: Option<Bound<'_, PyAny>> = find_game.bind(py).call1((name,))?.extract()?;
            source.map(|source| PythonFamily::new(source, failures)).transpose()
        };
        let found = family().transpose()?;
        Some(found.map(Rules::of).map_err(|raised| failures.explain(py, raised.into(), None, "")))
    })
}

impl PythonFamily {
    fn new(source: Bound<'_, PyAny>, failures: &Failures) -> PyResult<Self> {
        Ok(Self {
            name: source.getattr("name")?.extract()?,
            description: source.getattr("description")?.extract()?,
            parameters: source.getattr("parameters")?.cast::<Parameters>()?.borrow().0.0.clone(),
            source: source.unbind(),
            failures: failures.clone(),
        })
    }
}

/// The parameters that a source has declared.
#[pyclass(module = "gametree._native")]
#[derive(Default)]
pub struct Parameters(DeclaredParameters);

/// The last two arguments of each method come from `gametree._parameters.plain_default`.
#[pymethods]
impl Parameters {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn of_start(
        &mut self,
        name: &str,
        default: &Bound<'_, PyAny>,
        unsupported: Option<String>,
    ) -> PyResult<()> {
        self.0
            .declare(name, Scope::Start, default_value(default, unsupported))
            .map_err(|error| fault(default.py(), &error))
    }

    fn of_rules(
        &mut self,
        name: &str,
        default: &Bound<'_, PyAny>,
        unsupported: Option<String>,
    ) -> PyResult<()> {
        self.0
            .declare(name, Scope::Rules, default_value(default, unsupported))
            .map_err(|error| fault(default.py(), &error))
    }
}

fn default_value(default: &Bound<'_, PyAny>, unsupported: Option<String>) -> DefaultValue {
    let value = (default.extract().map(ParameterValue::Flag))
        .or_else(|_| default.extract().map(ParameterValue::Number))
        .or_else(|_| default.extract().map(ParameterValue::Text))
        .or_else(|_| default.extract().map(ParameterValue::List))
        .or_else(|_| default.extract().map(ParameterValue::Words));
    unsupported
        .map_or_else(|| value.map_or(DefaultValue::Absent, DefaultValue::Value), DefaultValue::Unsupported)
}

/// The values that the user has given to the parameters of this scope.
fn given<'py>(py: Python<'py>, arguments: &Arguments, scope: Scope) -> PyResult<Bound<'py, PyDict>> {
    let values = PyDict::new(py);
    for argument in arguments.0.iter().filter(|argument| argument.given && argument.scope == scope) {
        match &argument.value {
            ParameterValue::Number(number) => values.set_item(&argument.name, number),
            ParameterValue::List(numbers) => values.set_item(&argument.name, numbers),
            ParameterValue::Text(text) => values.set_item(&argument.name, text),
            ParameterValue::Words(words) => values.set_item(&argument.name, words),
            ParameterValue::Flag(flag) => values.set_item(&argument.name, flag),
        }?;
    }
    Ok(values)
}

impl Family for PythonFamily {
    type Game = ScriptedGame<PythonScript>;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn description(&self) -> String {
        self.description.clone()
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.parameters.clone()
    }

    fn game(&self, arguments: &Arguments) -> Result<Self::Game> {
        Python::attach(|py| {
            let script = || {
                let given = given(py, arguments, Scope::Rules)?;
                PythonScript::new(self.source.bind(py).call_method1("functions", (given,))?, &self.failures)
            };
            script()
                .map(ScriptedGame::new)
                .map_err(|raised| self.failures.explain(py, raised.into(), None, ""))
        })
    }

    fn start(&self, game: &Self::Game, arguments: &Arguments) -> Result<Position> {
        Python::attach(|py| {
            game.script.start(py, given(py, arguments, Scope::Start), &note_on_start(arguments))
        })
    }

    fn explore(&self, game: &Self::Game, exploration: &mut impl Exploration<Position>) -> Result<()> {
        let mut some_steps = |py: Python<'_>| -> Result<bool> {
            self.failures.check_signals(py)?;
            for _ in 0..STEPS_IN_A_ROW {
                if !exploration.step(game)? {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        while Python::attach(&mut some_steps)? {}
        Ok(())
    }
}
