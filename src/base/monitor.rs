//! Lets a host watch a rule file from another thread, and stop it.
//!
//! The core only counts work. What a built-in function of Starlark takes in time and memory cannot
//! all be counted, so a host that has a clock measures that, as the last resort.
#![cfg_attr(any(not(feature = "rule-files"), target_family = "wasm"), allow(dead_code))]

use std::cell::RefCell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};

use super::error::{Error, Result};

/// What a request's thread and the host's watchdog share.
#[derive(Default)]
pub struct Monitor {
    /// Whether a rule file is being run.
    pub is_running: AtomicBool,
    /// It changes whenever one of the file's functions begins or ends, and is odd in between.
    pub call: AtomicUsize,
    /// The request's limit on counted work, in moves.
    pub max_work: AtomicUsize,
    /// Once the host has set this, the file fails with it.
    pub stop: OnceLock<Error>,
}

// Starlark can carry data to a built-in function only by way of an unsafe trait.
thread_local!(static CURRENT: RefCell<Option<Arc<Monitor>>> = const { RefCell::new(None) });

/// While it lives, rule files on this thread report to a monitor.
pub struct Monitored(Option<Arc<Monitor>>);

impl Monitored {
    pub fn by(monitor: Option<&Arc<Monitor>>) -> Self {
        Self(CURRENT.replace(monitor.cloned()))
    }
}

impl Drop for Monitored {
    fn drop(&mut self) {
        CURRENT.set(self.0.take());
    }
}

#[inline]
fn with_current<T>(look: impl FnOnce(&Monitor) -> T) -> Option<T> {
    CURRENT.with_borrow(|monitor| monitor.as_deref().map(look))
}

/// Marks `run` as time spent on a rule file.
pub fn running<R>(run: impl FnOnce() -> R) -> R {
    let was_running = with_current(|monitor| monitor.is_running.swap(true, Relaxed));
    let result = run();
    with_current(|monitor| monitor.is_running.store(was_running == Some(true), Relaxed));
    result
}

/// Marks `run` as one call of a function, or one run of the top level.
#[inline]
pub fn calling<R>(run: impl FnOnce() -> R) -> R {
    let advance = |monitor: &Monitor| monitor.call.store(monitor.call.load(Relaxed).wrapping_add(1), Relaxed);
    with_current(advance);
    let result = run();
    with_current(advance);
    result
}

/// Fails if the host has stopped the file.
#[inline]
pub fn check() -> Result<()> {
    with_current(|monitor| monitor.stop.get().cloned()).flatten().map_or(Ok(()), Err)
}
