//! A `gametree._rules.Source` as a [`Family`] of games.

use gametree::unstable::{Exploration, Kind, ParameterValue, Scope};
use gametree::{Arguments, Family, Parameter, Result, Rules};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::failures::{Answer, Failures};
use crate::game::PythonGame;
use crate::positions::Position;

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
        let declared = source.getattr("parameters")?.try_iter()?;
        Ok(Self {
            name: source.getattr("name")?.extract()?,
            description: source.getattr("description")?.extract()?,
            parameters: declared.map(|declared| parameter(&declared?)).collect::<PyResult<_>>()?,
            source: source.unbind(),
            failures: failures.clone(),
        })
    }
}

fn parameter(declared: &Bound<'_, PyAny>) -> PyResult<Parameter> {
    let scope = if declared.getattr("of_start")?.is_truthy()? { Scope::Start } else { Scope::Rules };
    let default = declared.getattr("value")?;
    let (kind, default) = match declared.getattr("kind")?.extract::<String>()?.as_str() {
        "flag" => (Kind::Flag, Some(ParameterValue::Flag(default.extract()?))),
        "text" => (Kind::Text, Some(ParameterValue::Text(default.extract()?))),
        "words" => (Kind::Words, Some(ParameterValue::Words(default.extract()?))),
        "numbers" => {
            let kind = if scope == Scope::Start { Kind::List { least: i64::MIN } } else { Kind::Series };
            (kind, Some(ParameterValue::List(default.extract()?)))
        }
        _ => {
            (Kind::Number { least: i64::MIN }, default.extract::<Option<i64>>()?.map(ParameterValue::Number))
        }
    };
    Ok(Parameter::new(&declared.getattr("name")?.extract::<String>()?, scope, kind, default))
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
    type Game = PythonGame;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn description(&self) -> String {
        self.description.clone()
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.parameters.clone()
    }

    fn game(&self, arguments: &Arguments) -> Result<PythonGame> {
        Python::attach(|py| {
            let game = || -> Answer<PythonGame> {
                let given = given(py, arguments, Scope::Rules)?;
                PythonGame::new(self.source.bind(py).call_method1("functions", (given,))?, &self.failures)
            };
            game().map_err(|failure| self.failures.explain(py, failure, None, ""))
        })
    }

    fn start(&self, game: &PythonGame, arguments: &Arguments) -> Result<Position> {
        let typed = arguments.0.iter().filter(|argument| argument.given);
        let typed: String =
            typed.map(|argument| format!(" {}={}", argument.name, argument.typed())).collect();
        let note = format!("in `start`{}{typed}", if typed.is_empty() { "" } else { ", with" });
        Python::attach(|py| {
            let given = given(py, arguments, Scope::Start);
            game.start(&given.map_err(|raised| self.failures.explain(py, raised.into(), None, &note))?, &note)
        })
    }

    fn explore(&self, game: &PythonGame, exploration: &mut impl Exploration<Position>) -> Result<()> {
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
