//! Exact numbers in a rule file.
//!
//! A type of our own would need an unsafe trait, so a fraction is a struct, which Starlark compares
//! field by field in the order of their names. `operators` does its arithmetic.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use starlark::values::float::UnpackFloat;
use starlark::values::structs::{AllocStruct, StructRef};
use starlark::values::{Heap, UnpackValue, Value};

use crate::base::fraction::Fraction;

/// A whole number stays one, so that equal numbers are equal values.
pub fn to_value(ratio: BigRational, heap: Heap<'_>) -> Value<'_> {
    if ratio.is_integer() {
        return heap.alloc(ratio.to_integer());
    }
    let about = heap.alloc(ratio.to_f64().unwrap_or(f64::NAN));
    let (above, below) = ratio.into_raw();
    heap.alloc(AllocStruct([
        ("about", about),
        ("numerator", heap.alloc(above)),
        ("denominator", heap.alloc(below)),
    ]))
}

/// The value, if it is a fraction and not whole.
pub fn proper(value: Value<'_>) -> Option<BigRational> {
    let fields = StructRef::from_value(value)?;
    let mut parts = fields.iter().skip(1).map(|(_, part)| whole(part));
    Some(BigRational::new_raw(parts.next()??, parts.next()??))
}

/// A whole number or a fraction.
pub fn exact(value: Value<'_>) -> Option<BigRational> {
    whole(value).map(BigRational::from).or_else(|| proper(value))
}

/// A whole number, a fraction or a finite float.
pub fn number(value: Value<'_>) -> Option<Fraction> {
    if let Some(small) = value.unpack_i32() {
        return Some(i64::from(small).into());
    }
    match exact(value).map(BigRational::into_raw) {
        Some((above, below)) => Fraction::new(above, below),
        None => Fraction::try_from(UnpackFloat::unpack_value_opt(value)?.0).ok(),
    }
}

/// A fraction as a float. Any other value stays.
pub fn inexact(value: Value<'_>) -> Value<'_> {
    let first = StructRef::from_value(value).and_then(|fields| fields.iter().next());
    first.filter(|(name, _)| name.as_str() == "about").map_or(value, |(_, about)| about)
}

fn whole(value: Value<'_>) -> Option<BigInt> {
    BigInt::unpack_value(value).ok().flatten()
}
