//! Operators with Python's meaning. `syntax::weave` puts them where Starlark's own would differ.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;
use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::float::UnpackFloat;
use starlark::values::{Heap, UnpackValue, Value};

use super::values::{letters, raise, refuse};
use super::{fractions, limits};
use crate::base::sentence::sentence;

/// True and False as 1 and 0.
fn counted<'v>(value: Value<'v>, heap: Heap<'v>) -> Value<'v> {
    value.unpack_bool().map_or(value, |flag| heap.alloc(i32::from(flag)))
}

/// The same for both sides, if both are numbers.
fn both_counted<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> (Value<'v>, Value<'v>) {
    let is_number = |value: Value<'_>| matches!(value.get_type(), "int" | "bool" | "float" | "struct");
    if left.unpack_bool().or(right.unpack_bool()).is_some() && is_number(left) && is_number(right) {
        return (counted(left, heap), counted(right, heap));
    }
    (left, right)
}

pub fn apply<'v>(
    sign: &str,
    left: Value<'v>,
    right: Value<'v>,
    heap: Heap<'v>,
) -> starlark::Result<Value<'v>> {
    match (sign, left.unpack_bool().zip(right.unpack_bool())) {
        ("&", Some((left, right))) => return Ok(Value::new_bool(left & right)),
        ("|", Some((left, right))) => return Ok(Value::new_bool(left | right)),
        ("^", Some((left, right))) => return Ok(Value::new_bool(left ^ right)),
        _ => {}
    }
    let (left, right) = both_counted(left, right, heap);
    if has_fraction(left, right) {
        return with_fraction(sign, left, right, heap);
    }
    match sign {
        "+" => left.add(right, heap),
        "-" => left.sub(right, heap),
        "*" => times(left, right, heap),
        "/" => left.div(right, heap),
        "//" => floor_divide(left, right, heap),
        "%" => left.percent(right, heap),
        "&" => left.bit_and(right, heap),
        "|" => left.bit_or(right, heap),
        "^" => left.bit_xor(right, heap),
        "<<" => shift(left, right, heap),
        ">>" => left.right_shift(right, heap),
        _ => refuse(sentence!("starlark.no-operator", sign), sentence!("starlark.names-begin-gametrees")),
    }
}

fn has_fraction<'v>(left: Value<'v>, right: Value<'v>) -> bool {
    [left, right].into_iter().any(|side| side.unpack_i32().is_none() && fractions::proper(side).is_some())
}

/// As in Python, a fraction stays exact until it meets a float.
fn with_fraction<'v>(
    sign: &str,
    left: Value<'v>,
    right: Value<'v>,
    heap: Heap<'v>,
) -> starlark::Result<Value<'v>> {
    match fractions::exact(left).zip(fractions::exact(right)) {
        Some((left, right)) => exactly(sign, left, right, heap),
        None => apply(sign, fractions::inexact(left), fractions::inexact(right), heap),
    }
}

pub fn exactly<'v>(
    sign: &str,
    left: BigRational,
    right: BigRational,
    heap: Heap<'v>,
) -> starlark::Result<Value<'v>> {
    // Reducing takes time that grows with the square of the length.
    let bits: u64 = [&left, &right].iter().map(|side| side.numer().bits().max(side.denom().bits())).sum();
    limits::check_bits(bits * 16).map_err(raise)?;
    let ratio = match sign {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" | "//" | "%" if right.is_zero() => {
            return refuse(
                sentence!("starlark.cannot-divide-zero"),
                sentence!("starlark.test-before-dividing"),
            );
        }
        "/" => left / right,
        "//" => (left / right).floor(),
        "%" => &left - (&left / &right).floor() * right,
        _ => {
            return refuse(
                sentence!("starlark.not-take-fraction", sign),
                sentence!("starlark.works-whole-numbers"),
            );
        }
    };
    Ok(fractions::to_value(ratio, heap))
}

#[inline]
fn times<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
    if let (Some(left), Some(right)) = (left.unpack_i32(), right.unpack_i32()) {
        return Ok(heap.alloc(i64::from(left) * i64::from(right)));
    }
    let (left, right) = (counted(left, heap), counted(right, heap));
    if has_fraction(left, right) {
        return with_fraction("*", left, right, heap);
    }
    limits::check_product(left, right).map_err(raise)?;
    left.mul(right, heap)
}

/// Starlark drops the bits that leave a small number.
#[inline]
fn shift<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
    if let (Some(number), Some(places @ 0..32)) = (left.unpack_i32(), right.unpack_i32()) {
        return Ok(heap.alloc(i64::from(number) << places));
    }
    let (left, right) = both_counted(left, right, heap);
    match (left.unpack_i32(), right.unpack_i32()) {
        (Some(number), Some(places @ 0..32)) => Ok(heap.alloc(BigInt::from(number) << places)),
        _ => left.left_shift(right, heap),
    }
}

/// Starlark rounds the quotient before it rounds it down, so its `1 // 0.1` is 10, not 9.
fn floor_divide<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
    let quotient = left.floor_div(right, heap)?;
    if quotient.unpack_i32().is_some() || quotient.get_type() != "float" {
        return Ok(quotient);
    }
    let (dividend, divisor) =
        (UnpackFloat::unpack_value_err(left)?.0, UnpackFloat::unpack_value_err(right)?.0);
    let rest = dividend % divisor;
    let goes_below = rest != 0.0 && (rest < 0.0) != (divisor < 0.0);
    let nearly_whole = (dividend - rest) / divisor - f64::from(goes_below);
    let whole = nearly_whole.floor();
    Ok(heap.alloc(if nearly_whole - whole > 0.5 { whole + 1.0 } else { whole }))
}

/// `None` where there is no order, as between two sets of which neither holds the other.
pub fn order<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<Option<Ordering>> {
    if left.get_type() != "set" || right.get_type() != "set" {
        let (left, right) = both_counted(left, right, heap);
        if has_fraction(left, right) {
            return fractions::inexact(with_fraction("-", left, right, heap)?)
                .compare(heap.alloc(0))
                .map(Some);
        }
        return left.compare(right).map(Some);
    }
    Ok(match (left.sub(right, heap)?.to_bool(), right.sub(left, heap)?.to_bool()) {
        (true, true) => None,
        (more_left, more_right) => Some(more_left.cmp(&more_right)),
    })
}

/// `target sign= other`, which changes a list, a set or a dict under all its names.
fn update<'v>(
    sign: &str,
    target: Value<'v>,
    other: Value<'v>,
    evaluator: &mut Evaluator<'v, '_, '_>,
) -> starlark::Result<Value<'v>> {
    let heap = evaluator.heap();
    if target.unpack_i32().is_some() {
        return apply(sign, target, other, heap);
    }
    let mut change = |method, arguments: &[Value<'v>]| {
        limits::call_back(evaluator, target.get_attr_error(method, heap)?, arguments, &[]).map(|_| target)
    };
    // A set or a list that is fixed, or is being looped over, gets a changed copy in its place.
    let refill = match (target.get_type(), sign, other.get_type()) {
        ("list", "+", _) => return change("extend", &[letters(other, heap)]),
        ("dict", "|", "dict") => return change("update", &[other]),
        _ if target.unpack_frozen().is_some() => return apply(sign, target, other, heap),
        ("set", "|", "set") => return change("update", &[other]).or_else(|_| target.bit_or(other, heap)),
        ("set", ..) => "update",
        ("list", ..) => "extend",
        _ => return apply(sign, target, other, heap),
    };
    let copy = apply(sign, target, other, heap)?;
    if change("clear", &[]).is_ok() { change(refill, &[copy]) } else { Ok(copy) }
}

#[starlark_module]
pub fn operators(builder: &mut GlobalsBuilder) {
    #[starlark(speculative_exec_safe)]
    fn __times<'v>(
        #[starlark(require = pos)] left: Value<'v>,
        #[starlark(require = pos)] right: Value<'v>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        times(left, right, heap)
    }

    #[starlark(speculative_exec_safe)]
    fn __shift<'v>(
        #[starlark(require = pos)] left: Value<'v>,
        #[starlark(require = pos)] right: Value<'v>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        limits::refund_step();
        shift(left, right, heap)
    }

    #[starlark(speculative_exec_safe)]
    fn __floor_divide<'v>(
        #[starlark(require = pos)] left: Value<'v>,
        #[starlark(require = pos)] right: Value<'v>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        limits::refund_step();
        apply("//", left, right, heap)
    }

    fn __update<'v>(
        #[starlark(require = pos)] sign: &str,
        #[starlark(require = pos)] target: Value<'v>,
        #[starlark(require = pos)] other: Value<'v>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        limits::refund_step();
        update(sign, target, other, eval)
    }

    /// Hides a constant from Starlark's optimiser, which takes `TEXT[i:j:k]` for `TEXT[::]`.
    fn __opaque<'v>(#[starlark(require = pos)] value: Value<'v>) -> starlark::Result<Value<'v>> {
        limits::refund_step();
        Ok(value)
    }

    fn __negative<'v>(value: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        match fractions::proper(value) {
            Some(ratio) => Ok(fractions::to_value(-ratio, heap)),
            None => counted(value, heap).minus(heap),
        }
    }
}

macro_rules! binary_operators {
    ($($name:ident $sign:literal),*; $($comparison:ident $holds:ident),*) => {
        #[starlark_module]
        pub fn binary_operators(builder: &mut GlobalsBuilder) {
            $(fn $name<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
                apply($sign, left, right, heap)
            })*
            $(fn $comparison<'v>(left: Value<'v>, right: Value<'v>, heap: Heap<'v>) -> starlark::Result<bool> {
                Ok(order(left, right, heap)?.is_some_and(Ordering::$holds))
            })*
        }
    };
}

binary_operators!(
    __plus "+", __minus "-", __divide "/", __remainder "%", __bit_and "&", __bit_or "|", __bit_xor "^";
    __less is_lt, __at_most is_le, __greater is_gt, __at_least is_ge
);
