//! Where a file's `print` goes.

use std::cell::Cell;
use std::io::Write;

use starlark::PrintHandler;

thread_local! {
    /// How many lines files have printed, those that were left out too.
    static LINES: Cell<u64> = const { Cell::new(0) };
    static TO_LEAVE_OUT: Cell<u64> = const { Cell::new(0) };
}

pub struct StandardError;

impl PrintHandler for StandardError {
    fn println(&self, text: &str) -> starlark::Result<()> {
        LINES.set(LINES.get() + 1);
        match TO_LEAVE_OUT.get().checked_sub(1) {
            Some(left) => TO_LEAVE_OUT.set(left),
            // A reader that has had enough, as `head` does, is no fault of the game.
            None => _ = std::io::stderr().write_all(format!("{text}\n").as_bytes()),
        }
        Ok(())
    }
}

#[inline]
pub fn lines() -> u64 {
    LINES.get()
}

/// Leaves out the first so many lines that `run` prints.
pub fn leaving_out<R>(lines: u64, run: impl FnOnce() -> R) -> R {
    let before = TO_LEAVE_OUT.get();
    TO_LEAVE_OUT.set(before.max(lines));
    let result = run();
    TO_LEAVE_OUT.set(before);
    result
}

pub fn silently<R>(run: impl FnOnce() -> R) -> R {
    leaving_out(u64::MAX, run)
}
