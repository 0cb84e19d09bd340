//! The native part of the Python package: it runs requests, and plays games of Python functions.

mod dialect;
mod failures;
mod family;
mod positions;
mod running;
mod script;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use gametree::unstable::{self, Choice, Command, Disk, Field, Files, Literal, Message, Request};
    use pyo3::prelude::*;
    use pyo3::pybacked::PyBackedBytes;
    use pyo3::types::PyBytes;

    use crate::dialect::Keywords;
    use crate::failures::{Failures, exception, fault};
    #[pymodule_export]
    use crate::family::Parameters;
    #[pymodule_export]
    use crate::positions::Positions;
    use crate::{family, running};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const PARTS: &str = Literal::PARTS;

    /// Python can take far larger files than Starlark.
    const LARGEST_RULE_FILE: usize = 1 << 30;

    /// An option's name, what it takes, whether it repeats, and its help.
    type Declared = (&'static str, &'static str, bool, String);
    /// A note's words, and the codes of the clauses in it.
    type Noted = (String, Vec<&'static str>);
    type Written<'py> = Vec<(Option<PathBuf>, Bound<'py, PyBytes>)>;

    #[pyfunction]
    fn read_rule_file(py: Python<'_>, path: PathBuf) -> PyResult<String> {
        <dyn Files>::text(&Disk, &path, "rule file", LARGEST_RULE_FILE).map_err(|error| fault(py, &error))
    }

    #[pyfunction]
    fn options(py: Python<'_>, command: &str) -> PyResult<Vec<Declared>> {
        let command = Command::named(command).map_err(|error| exception(py, &error))?;
        let describe = |declared: &unstable::Declaration| {
            let takes = declared.takes.kind();
            (declared.name, takes, declared.repeats, declared.help())
        };
        Ok(command.options().map(describe).collect())
    }

    #[pyfunction]
    fn run<'py>(
        py: Python<'py>,
        command: &str,
        game: Vec<String>,
        options: Vec<(String, Option<String>)>,
        files: Vec<(PathBuf, PyBackedBytes)>,
        find_game: Option<Py<PyAny>>,
    ) -> PyResult<(Written<'py>, Vec<Noted>)> {
        let command = Command::named(command).map_err(|error| exception(py, &error))?;
        let request = Request { command, game, options };
        let files =
            running::GivenFiles(files.into_iter().map(|(name, bytes)| (name, bytes.to_vec())).collect());
        let response = match find_game {
            Some(find_game) => running::on_this_thread(py, &request, &files, &find_game)?,
            None => running::on_another_thread(py, request, files)?,
        };
        let outputs =
            response.outputs.into_iter().map(|output| (output.path, PyBytes::new(py, &output.bytes)));
        let noted = |note: &Message| {
            let clauses = note.sentence.fields.iter().filter_map(|(_, field)| {
                if let Field::Clause(clause) = field { Some(clause.code) } else { None }
            });
            (note.formatted(&Keywords), clauses.collect())
        };
        Ok((outputs.collect(), response.notes.iter().map(noted).collect()))
    }

    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>, find_game: Py<PyAny>) -> u8 {
        let failures = Failures::default();
        py.detach(|| unstable::command(arguments, &|name| family::find(&find_game, name, &failures)))
    }
}
