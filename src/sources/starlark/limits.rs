//! What stops a runaway file.
//!
//! Starlark looks at its own limits once in a thousand steps, by when a string that doubles has
//! filled the memory, and never inside a built-in function. So `syntax::weave` weaves calls to the
//! functions below into the file.

use std::cell::Cell;

use num_bigint::BigInt;
use starlark::environment::{GlobalsBuilder, Module};
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::dict::DictRef;
use starlark::values::range::Range;
use starlark::values::{Heap, UnpackValue, Value, ValueLike};

use super::printing;
use super::values::{length, members, raise};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::monitor;
use crate::base::sentence::sentence;

/// A step is a call, a woven-in check among them, or a turn of a loop.
/// Unoptimised, the real limit takes a minute to reach, so unit tests have a lower one.
const MOST_STEPS: u64 = if cfg!(test) { 200_000 } else { 20_000_000 };
/// Starlark asks whether to stop once in a thousand steps.
const MOST_POLLS: i64 = MOST_STEPS as i64 / 1000;
const MOST_MEGABYTES: usize = 128;
const DEEPEST_CALLS: usize = 1000;
const MOST_ITEMS: u64 = 4_000_000;
const MOST_BITS: u64 = 1 << 17;

/// An interpreter frees nothing, so it is replaced while its memory still fits the cache.
const BYTES_PER_INTERPRETER: usize = 256 << 10;
const STEPS_PER_INTERPRETER: u64 = 20_000;

/// So many steps, or bytes of scratch memory, count as one move against `--max-moves`.
const STEPS_PER_MOVE: u64 = 5;
const BYTES_PER_MOVE: usize = 512;

thread_local! {
    /// How often Starlark has asked whether to stop during the current call.
    static POLLS: Cell<i64> = const { Cell::new(0) };
    /// The steps of the current evaluator that are not counted as work.
    static FREE_STEPS: Cell<u64> = const { Cell::new(0) };
}

pub fn with_evaluator<'v, 'a, R>(module: &'a Module<'v>, run: impl FnOnce(Evaluator<'v, 'a, 'a>) -> R) -> R {
    FREE_STEPS.set(0);
    POLLS.set(0);
    let mut evaluator = Evaluator::new(module);
    evaluator.disable_gc();
    evaluator.set_print_handler(&printing::StandardError);
    evaluator.set_max_callstack_size(DEEPEST_CALLS).expect("a new evaluator has no limit yet");
    // Starlark asks again on its way out, where a second yes would replace the error with one that
    // has no place. Its own limit on steps has that fault.
    evaluator.set_check_cancelled(Box::new(|| {
        if monitor::check().is_err() {
            POLLS.set(POLLS.get().max(MOST_POLLS));
        }
        POLLS.replace(POLLS.get() + 1) == MOST_POLLS
    }));
    monitor::running(|| run(evaluator))
}

/// Calls one of the file's functions under the limits.
#[inline]
pub fn call<'v>(
    evaluator: &mut Evaluator<'v, '_, '_>,
    function: Value<'v>,
    positional: &[Value<'v>],
    named: &[(&str, Value<'v>)],
) -> starlark::Result<Value<'v>> {
    POLLS.set(0);
    let answer = monitor::calling(|| evaluator.eval_function(function, positional, named))?;
    check(evaluator.heap()).map(|()| answer).map_err(raise)
}

/// Calls a function from inside a built-in one.
pub fn call_back<'v>(
    evaluator: &mut Evaluator<'v, '_, '_>,
    function: Value<'v>,
    positional: &[Value<'v>],
    named: &[(&str, Value<'v>)],
) -> starlark::Result<Value<'v>> {
    // Starlark polls at the end of each such call, however few its steps.
    POLLS.set(POLLS.get() - 1);
    evaluator.eval_function(function, positional, named)
}

#[inline]
fn check(heap: Heap<'_>) -> Result<()> {
    if heap.allocated_bytes() > MOST_MEGABYTES << 20 {
        return Err(too_much_memory());
    }
    // This error has a place, so no later poll may replace it.
    monitor::check().inspect_err(|_| POLLS.set(2 * MOST_POLLS))
}

pub fn needs_replacing(evaluator: &Evaluator<'_, '_, '_>) -> bool {
    evaluator.heap().allocated_bytes() > BYTES_PER_INTERPRETER
        || evaluator.get_total_tick_count() > STEPS_PER_INTERPRETER
}

/// Marks the current call as one that only stands for an operator, which is no step.
#[inline]
pub fn refund_step() {
    FREE_STEPS.set(FREE_STEPS.get() + 1);
}

/// All that an interpreter has done, as a number of moves.
pub fn work(evaluator: &Evaluator<'_, '_, '_>) -> usize {
    let heap = evaluator.heap();
    let bytes = heap.allocated_bytes().saturating_sub(heap.available_bytes());
    (evaluator.get_total_tick_count().saturating_sub(FREE_STEPS.get()) / STEPS_PER_MOVE) as usize
        + bytes / BYTES_PER_MOVE
}

/// Why Starlark was told to stop.
pub fn cancellation() -> Error {
    monitor::check().err().unwrap_or_else(too_many_steps)
}

fn too_many_steps() -> Error {
    Error::limit(sentence!("starlark.rule-file-passes-limit", most_steps = thousands(MOST_STEPS)))
        .advise(sentence!("starlark.look-loop-never"))
}

pub fn too_many_calls() -> Error {
    Error::limit(sentence!("starlark.rule-file-passes-limit-calls", deepest_calls = thousands(DEEPEST_CALLS)))
        .advise(sentence!("starlark.function-calls-itself"))
        .advise(sentence!("starlark.moves-gives-only"))
}

pub fn too_deep_a_value() -> Error {
    Error::limit(sentence!("starlark.passes-limit-lists")).advise(sentence!("starlark.look-list-holds"))
}

#[cold]
fn too_much_memory() -> Error {
    Error::limit(sentence!("starlark.rule-file-passes-limit-mb", most_megabytes = MOST_MEGABYTES))
        .advise(sentence!("starlark.look-list-string"))
        .advise(sentence!("starlark.long-loop-items"))
}

pub fn check_items(items: u64) -> Result<()> {
    if items <= MOST_ITEMS {
        return Ok(());
    }
    Err(Error::limit(sentence!("starlark.passes-limit-items", most_items = thousands(MOST_ITEMS)))
        .advise(sentence!("starlark.use-smaller-numbers")))
}

pub fn check_bits(bits: u64) -> Result<()> {
    if bits <= MOST_BITS {
        return Ok(());
    }
    Err(Error::limit(sentence!("starlark.number-passes-limit", most_bits = MOST_BITS))
        .advise(sentence!("starlark.look-number-keeps")))
}

pub fn check_printable(value: Value<'_>) -> Result<()> {
    fn visit(value: Value<'_>, depth: usize, items: &mut u64) -> Result<()> {
        *items += value.unpack_str().map_or(1, |text| 1 + text.len() as u64);
        check_items(*items)?;
        if depth > DEEPEST_CALLS {
            return Err(too_deep_a_value());
        }
        let mut inner = |member| visit(member, depth + 1, items);
        match DictRef::from_value(value) {
            Some(dict) => dict.iter().try_for_each(|(key, member)| inner(key).and_then(|()| inner(member))),
            None => members(value).into_iter().flatten().copied().try_for_each(inner),
        }
    }
    visit(value, 0, &mut 0)
}

pub fn check_product(left: Value<'_>, right: Value<'_>) -> Result<()> {
    let bits =
        |value: Value<'_>| BigInt::unpack_value(value).ok().flatten().map_or(0, |number| number.bits());
    match (length(left).or_else(|| length(right)), left.unpack_i32().or(right.unpack_i32())) {
        // Repeating nothing takes time as well.
        (Some(length), Some(times)) => check_items(length.max(1) as u64 * times.max(0) as u64),
        (Some(_), None) => Ok(()),
        (None, _) => check_bits(bits(left) + bits(right)),
    }
}

#[starlark_module]
pub fn guards(builder: &mut GlobalsBuilder) {
    /// Begins each turn of a loop, and each function that calls another.
    fn __check<'v>(heap: Heap<'v>) -> starlark::Result<bool> {
        check(heap).map(|()| true).map_err(raise)
    }

    /// Wraps a range that may be turned into a list.
    #[starlark(speculative_exec_safe)]
    fn __listable<'v>(#[starlark(require = pos)] range: Value<'v>) -> starlark::Result<Value<'v>> {
        if range.downcast_ref::<Range>().is_some() {
            check_items(range.length().map_or(u64::MAX, |length| length as u64)).map_err(raise)?;
        }
        Ok(range)
    }
}
