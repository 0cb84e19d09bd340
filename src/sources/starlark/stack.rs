//! Starlark recurses on nested code, calls and values, so it runs on a stack of its own.

use crate::base::error::Result;

/// Runs on this thread's deep stack, which is made once. Only the pages that it reaches are real.
#[cfg(any(target_arch = "x86_64", all(unix, target_arch = "aarch64")))]
pub fn with_deep_stack<R>(run: impl FnOnce() -> Result<R>) -> Result<R> {
    use std::cell::RefCell;

    use corosensei::stack::DefaultStack;

    use crate::base::error::{Error, ErrorKind};
    use crate::base::sentence::sentence;

    thread_local! {
        /// Borrowed while it is in use.
        static STACK: RefCell<Option<DefaultStack>> = const { RefCell::new(None) };
    }

    /// Where the address space is limited, most of it is left to the game.
    fn new_stack() -> Result<DefaultStack> {
        let sizes = [256, 128, 64, 32, 16, 8].map(|megabytes: usize| megabytes << 20);
        let size = sizes.into_iter().find(|size| DefaultStack::new(4 * size).is_ok());
        size.and_then(|size| DefaultStack::new(size).ok()).ok_or_else(|| {
            Error::of(ErrorKind::Other, sentence!("starlark.not-enough-memory"))
                .advise(sentence!("starlark.close-other-programs"))
        })
    }

    STACK.with(|stack| {
        let Ok(mut stack) = stack.try_borrow_mut() else { return run() };
        let stack = match &mut *stack {
            Some(stack) => stack,
            none => none.insert(new_stack()?),
        };
        corosensei::on_stack(stack, run)
    })
}

/// Elsewhere, as in WebAssembly, the thread's own stack must do.
#[cfg(not(any(target_arch = "x86_64", all(unix, target_arch = "aarch64"))))]
pub fn with_deep_stack<R>(run: impl FnOnce() -> Result<R>) -> Result<R> {
    run()
}
