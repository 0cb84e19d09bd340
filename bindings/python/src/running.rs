//! Runs a request without the GIL, so that Ctrl-C can stop it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use gametree::unstable::{Disk, Files, Host, Request, Response, Watcher, run, watchdog};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::failures::{Failures, exception, interrupted};
use crate::family;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(30);
/// As much as the command has.
const STACK_BYTES: usize = 8 << 20;

/// Files in memory, in front of the disk.
pub struct GivenFiles(pub Vec<(PathBuf, Vec<u8>)>);

impl Files for GivenFiles {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, most).or_else(|_| Disk.read(path, most))
    }
}

/// For a game in Python, whose functions belong on the caller's thread.
pub fn on_this_thread(
    py: Python<'_>,
    request: &Request,
    files: &GivenFiles,
    find_game: &Py<PyAny>,
) -> PyResult<Response> {
    let failures = Failures::default();
    let watched = failures.clone();
    let watcher: Watcher = Arc::new(move |_, _| Python::attach(|py| watched.check_signals(py)));
    let result = py.detach(|| {
        let games = &|name: &str| family::find(find_game, name, &failures);
        run(request, &Host { games, watcher: Some(watcher), monitor: Some(watchdog()), ..Host::new(files) })
    });
    failures.outcome(py, result)
}

/// Ctrl-C returns at once, even from a layout, and leaves the thread to stop when it next can.
pub fn on_another_thread(py: Python<'_>, request: Request, files: GivenFiles) -> PyResult<Response> {
    let is_unwanted = Arc::new(AtomicBool::new(false));
    let watched = Arc::clone(&is_unwanted);
    let watcher: Watcher =
        Arc::new(move |_, _| if watched.load(Ordering::Relaxed) { Err(interrupted()) } else { Ok(()) });
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        // After an interrupt nobody listens.
        let _ = sender.send(run(
            &request,
            &Host { watcher: Some(watcher), monitor: Some(watchdog()), ..Host::new(&files) },
        ));
    })?;
    let wait = move || {
        loop {
            match receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("gametree has crashed; please report this"));
                }
            }
        }
    };
    let result = py.detach(wait).inspect_err(|_| is_unwanted.store(true, Ordering::Relaxed))?;
    result.map_err(|error| exception(py, &error))
}
