//! Exceptions cross the library as its errors, and come out again as themselves.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gametree::{Error, ErrorKind};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::dialect::Keywords;

/// Why a question to the rules has no answer.
pub enum Failure {
    Raised(PyErr),
    Refused(Error),
}

pub type Answer<T> = Result<T, Failure>;

impl From<PyErr> for Failure {
    fn from(raised: PyErr) -> Self {
        Self::Raised(raised)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

/// The exceptions of one request.
#[derive(Clone, Default)]
pub struct Failures(Arc<Mutex<Raised>>);

#[derive(Default)]
struct Raised {
    /// With the error that stands for it. The library may get over an error, as when it tries advice out.
    latest: Option<(Error, PyErr)>,
    interrupt: Option<PyErr>,
}

impl Failures {
    /// The error for a failure in the user's `function`, or in loading the file if there is none.
    #[cold]
    pub fn explain(
        &self,
        py: Python<'_>,
        failure: Failure,
        function: Option<&Py<PyAny>>,
        note: &str,
    ) -> Error {
        let explained = py.import("gametree._faults").and_then(|faults| match failure {
            Failure::Refused(error) => {
                Ok(error.at(faults.call_method1("place_of", (function, note))?.extract::<String>()?))
            }
            Failure::Raised(raised) if raised.is_instance_of::<PyKeyboardInterrupt>(py) => Err(raised),
            Failure::Raised(raised) => {
                let value = raised.clone_ref(py).into_value(py);
                let (is_ours, is_limit, text, place, hints): (
                    bool,
                    bool,
                    String,
                    Option<String>,
                    Vec<String>,
                ) = faults.call_method1("explain", (value, function, note))?.extract()?;
                let error = Error::new(if is_limit { ErrorKind::Limit } else { ErrorKind::Input }, text);
                let error = hints.into_iter().fold(place.into_iter().fold(error, Error::at), Error::hint);
                // Dropping an exception can run Python, which must not happen under the lock.
                let _earlier = (!is_ours).then(|| self.raised().latest.replace((error.clone(), raised)));
                Ok(error)
            }
        });
        explained.unwrap_or_else(|raised| self.interrupt(raised))
    }

    /// Fails from the first Ctrl-C on.
    pub fn check_signals(&self, py: Python<'_>) -> gametree::Result<()> {
        if self.raised().interrupt.is_some() {
            return Err(interrupted());
        }
        py.check_signals().map_err(|raised| self.interrupt(raised))
    }

    /// What Python gets of a request's result.
    pub fn outcome<T>(&self, py: Python<'_>, result: gametree::Result<T>) -> PyResult<T> {
        let Raised { latest, interrupt } = std::mem::take(&mut *self.raised());
        if let Some(interrupt) = interrupt {
            return Err(interrupt);
        }
        result.map_err(|error| match latest {
            Some((stand_in, raised)) if stand_in.message().sentence == error.message().sentence => raised,
            _ => exception(py, &error),
        })
    }

    fn interrupt(&self, raised: PyErr) -> Error {
        let error = interrupted().hint(raised.to_string());
        let _earlier = self.raised().interrupt.replace(raised);
        error
    }

    fn raised(&self) -> MutexGuard<'_, Raised> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn interrupted() -> Error {
    Error::new(ErrorKind::Other, "the work was interrupted")
}

/// The error as a `gametree._errors.Fault`, which gets its place in the rules when it comes back.
pub fn fault(py: Python<'_>, error: &Error) -> PyErr {
    let message = error.message();
    let words =
        std::iter::once(message.sentence.text()).chain(message.hints.iter().map(|hint| hint.sentence.text()));
    let make = || {
        let place = [("place", message.place.as_ref().map(|place| &place.text))].into_py_dict(py)?;
        py.import("gametree._errors")?.call_method(
            "Fault",
            PyTuple::new(py, words.collect::<Vec<_>>())?,
            Some(&place),
        )
    };
    make().map_or_else(|failed| failed, PyErr::from_value)
}

/// `gametree.Error`, or the subclass that fits.
pub fn exception(py: Python<'_>, error: &Error) -> PyErr {
    let class = match error.kind() {
        ErrorKind::Input => "InputError",
        ErrorKind::Limit => "LimitError",
        _ => "Error",
    };
    let text = error.message().formatted(&Keywords);
    py.import("gametree._errors")
        .and_then(|errors| errors.call_method1(class, (text,)))
        .map_or_else(|failed| failed, PyErr::from_value)
}
