//! The last resort against built-in functions that take time or memory unseen by Starlark, as
//! searching a long list or copying a large dict does. Every other limit is the same on every run.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use crate::base::error::{Error, Result};

const LONGEST: Duration = Duration::from_secs(4);
const MOST_GROWTH_IN_MEGABYTES: usize = 512;

const MOST_CHECKS_BETWEEN_LOOKS: u32 = 64;
const SLOW_GAP: Duration = Duration::from_millis(1);
const BETWEEN_MEMORY_CHECKS: Duration = Duration::from_millis(10);

/// Several times what these take, so that ordinary rules stay below it on a slow machine too.
const NANOSECONDS_PER_STEP: u64 = 60;
const NANOSECONDS_PER_CALL_OR_MOVE: u64 = 500;
const SLOW_STRETCH: Duration = Duration::from_millis(2);

// Starlark can carry data to a built-in function, but only by way of an unsafe trait.
thread_local! {
    static CHECKS_UNTIL_LOOK: Cell<u32> = const { Cell::new(0) };
    /// The process's size early in the current call, in kilobytes.
    static FIRST_SIZE: Cell<Option<usize>> = const { Cell::new(None) };
    static CALLS: Cell<u64> = const { Cell::new(0) };
    static HAS_RUN_LONG: Cell<bool> = const { Cell::new(false) };
    /// If the last stretch was slow, its time that has not been counted.
    static UNCOUNTED: Cell<Option<Duration>> = const { Cell::new(None) };
    static WAITED: Cell<u64> = const { Cell::new(0) };
    static CLOCK: RefCell<Option<Clock>> = const { RefCell::new(None) };
}

struct Clock {
    started: Instant,
    last_look: Instant,
    checks_between_looks: u32,
    spent: Duration,
    next_memory_check: Duration,
}

pub fn restart() {
    CHECKS_UNTIL_LOOK.set(0);
    FIRST_SIZE.set(None);
    CALLS.set(0);
    HAS_RUN_LONG.set(false);
    // WebAssembly has neither a clock nor a process to measure.
    CLOCK.set(cfg!(not(target_family = "wasm")).then(Instant::now).map(|now| Clock {
        started: now,
        last_look: now,
        checks_between_looks: 0,
        spent: Duration::ZERO,
        next_memory_check: BETWEEN_MEMORY_CHECKS,
    }));
}

/// Runs something whose time is not the file's doing.
pub fn paused<R>(run: impl FnOnce() -> R) -> R {
    let Some(mut clock) = CLOCK.take() else { return run() };
    let began = Instant::now();
    let result = run();
    let pause = began.elapsed();
    clock.started += pause;
    clock.last_look += pause;
    CLOCK.set(Some(clock));
    result
}

/// Whether it is time to account for the stretch since the last restart.
#[inline]
pub fn has_run_long() -> bool {
    HAS_RUN_LONG.get()
}

/// The time of this stretch that its steps, calls and moves do not explain.
///
/// One slow stretch may be a busy machine or a suspended process, so it counts only next to another.
pub fn unseen_time(steps: u64, moves: u64) -> Duration {
    let elapsed =
        CLOCK.with_borrow(|clock| clock.as_ref().map_or(Duration::ZERO, |clock| clock.started.elapsed()));
    let explained = steps * NANOSECONDS_PER_STEP + (CALLS.get() + moves) * NANOSECONDS_PER_CALL_OR_MOVE;
    let mut unseen = elapsed.saturating_sub(Duration::from_nanos(explained));
    if unseen >= SLOW_STRETCH {
        unseen = unseen.saturating_sub(new_waiting());
    }
    if unseen < SLOW_STRETCH {
        UNCOUNTED.set(None);
        return Duration::ZERO;
    }
    match UNCOUNTED.replace(Some(Duration::ZERO)) {
        Some(earlier) => earlier + unseen.min(LONGEST),
        None => {
            UNCOUNTED.set(Some(unseen.min(LONGEST)));
            Duration::ZERO
        }
    }
}

/// How long this thread has waited for a processor since the last asking, where Linux tells that.
#[cold]
fn new_waiting() -> Duration {
    let in_all =
        || std::fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').nth(1)?.parse().ok();
    in_all().map_or(Duration::ZERO, |total: u64| {
        Duration::from_nanos(total.saturating_sub(WAITED.replace(total)))
    })
}

/// Between calls the graph grows, which is not the file's doing.
#[inline]
pub fn begin_call() {
    CALLS.set(CALLS.get() + 1);
    FIRST_SIZE.set(None);
}

#[inline]
pub fn check() -> Result<()> {
    match CHECKS_UNTIL_LOOK.get().checked_sub(1) {
        Some(left) => {
            CHECKS_UNTIL_LOOK.set(left);
            Ok(())
        }
        None => look(),
    }
}

#[cold]
fn look() -> Result<()> {
    CLOCK.with_borrow_mut(|clock| {
        let Some(clock) = clock else { return Ok(()) };
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut clock.last_look, now);
        clock.checks_between_looks = if gap < SLOW_GAP {
            (2 * clock.checks_between_looks + 1).min(MOST_CHECKS_BETWEEN_LOOKS)
        } else {
            0
        };
        CHECKS_UNTIL_LOOK.set(clock.checks_between_looks);
        // One long gap may be a process that was suspended, so it is not enough for a refusal.
        clock.spent += gap.min(LONGEST / 2);
        if clock.spent > LONGEST {
            let limit = LONGEST.as_secs();
            return Err(Error::limit(format!(
                "the rule file passes the limit of {limit} seconds at a stretch"
            ))
            .hint("searching a long list with `in` or `index` is slow; use a set or a dict"));
        }
        if clock.spent < clock.next_memory_check {
            return Ok(());
        }
        HAS_RUN_LONG.set(true);
        clock.next_memory_check = clock.spent + BETWEEN_MEMORY_CHECKS;
        check_memory()
    })
}

fn check_memory() -> Result<()> {
    let Some(size) = resident_kilobytes() else { return Ok(()) };
    let first = FIRST_SIZE.get().unwrap_or(size);
    FIRST_SIZE.set(Some(first));
    if size.saturating_sub(first) <= MOST_GROWTH_IN_MEGABYTES << 10 {
        return Ok(());
    }
    Err(Error::limit(format!(
        "the rule file passes the limit of {MOST_GROWTH_IN_MEGABYTES} MB of memory in one call"
    ))
    .hint("look for large dicts, sets or numbers that are made again and again"))
}

/// Only Linux tells this without a system call of its own.
fn resident_kilobytes() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}
