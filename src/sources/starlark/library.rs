//! The names that a rule file can use without defining them.

use std::sync::LazyLock;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};
use starlark::environment::{Globals, GlobalsBuilder, LibraryExtension};
use starlark::starlark_module;
use starlark::values::list::AllocList;
use starlark::values::tuple::{AllocTuple, UnpackTuple};
use starlark::values::{Heap, UnpackValue, Value};

use super::values::{self, RESULTS, describe, members, name_of, raise, refuse};
use super::{limits, parameters, wrappers};
use crate::rules::Picture;

// A picture is a pair of one of these and a tuple.
const PILES: &str = "<piles>";
const BOARD: &str = "<board>";

pub static GLOBALS: LazyLock<Globals> = LazyLock::new(|| {
    use LibraryExtension::{Filter, Map, SetType};
    let mut builder = GlobalsBuilder::extended_by(&[Filter, Map, SetType])
        .with(arithmetic)
        .with(pictures)
        .with(wrappers::wrappers)
        .with(limits::guards)
        .with(parameters::declarations);
    for result in RESULTS {
        builder.set(name_of(result), result);
    }
    builder.build()
});

/// The picture that `draw_piles` or `draw_board` has returned.
pub fn picture(value: Value<'_>) -> Option<Picture> {
    let &[kind, parts] = members(value)? else { return None };
    let parts = members(parts)?.iter();
    match kind.unpack_str()? {
        PILES => parts.map(|&pile| height(pile)).collect::<Option<Vec<u64>>>().map(Picture::piles),
        BOARD => parts.map(|row| row.unpack_str()).collect::<Option<Vec<&str>>>().map(Picture::board),
        _ => None,
    }
}

fn height(pile: Value<'_>) -> Option<u64> {
    let height = BigInt::unpack_value(pile).ok()??;
    (!height.is_negative()).then(|| height.to_u64().unwrap_or(u64::MAX))
}

#[starlark_module]
fn pictures(builder: &mut GlobalsBuilder) {
    fn draw_piles<'v>(piles: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let hint =
            "give it a list of whole numbers of at least 0, as in `draw_piles([3, 7])` or `draw_piles([n])`";
        match members(piles).map(|all| all.iter().find(|&&pile| height(pile).is_none())) {
            Some(None) => Ok(heap.alloc((PILES, piles))),
            Some(Some(&pile)) => {
                refuse(format!("`draw_piles` cannot draw {} as a pile", describe(pile)), hint)
            }
            None => refuse(format!("`draw_piles` was given {}", describe(piles)), hint),
        }
    }

    fn draw_board<'v>(rows: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let hint = r#"give it a list of strings, one for each row, as in `draw_board(["X.O", "..."])`"#;
        let Some(all) = members(rows) else {
            return refuse(format!("`draw_board` was given {}", describe(rows)), hint);
        };
        let mut squares = 0;
        for &row in all {
            let Some(text) = row.unpack_str() else {
                return refuse(format!("`draw_board` cannot draw {} as a row", describe(row)), hint);
            };
            squares += text.len() as u64;
        }
        limits::check_items(squares).map_err(raise)?;
        Ok(heap.alloc((BOARD, rows)))
    }
}

#[starlark_module]
fn arithmetic(builder: &mut GlobalsBuilder) {
    fn sum<'v>(
        #[starlark(require = pos)] items: Value<'v>,
        start: Option<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let mut total = start.unwrap_or_else(|| heap.alloc(0));
        let mut copied = 0;
        for item in items.iterate(heap)? {
            // As in Python, a sum of conditions counts those that hold.
            total = total.add(item.unpack_bool().map_or(item, |flag| heap.alloc(i32::from(flag))), heap)?;
            if total.unpack_i32().is_none() {
                copied += values::length(total).unwrap_or(0) as u64;
                limits::check_items(copied).map_err(raise)?;
            }
        }
        Ok(total)
    }

    fn pow(base: BigInt, exponent: BigInt, modulus: Option<BigInt>) -> starlark::Result<BigInt> {
        if exponent.is_negative() {
            return refuse(
                "`pow` was given a negative exponent",
                "it works with whole numbers only; divide with `//`",
            );
        }
        match modulus {
            Some(modulus) if modulus.is_zero() => {
                refuse("`pow` was given the modulus 0", "nothing can be divided by 0")
            }
            Some(modulus) => {
                // The time grows with the exponent's length times the square of the modulus's.
                limits::check_bits(exponent.bits().max(modulus.bits()) * 16).map_err(raise)?;
                Ok(base.modpow(&exponent, &modulus))
            }
            None => {
                if base.bits() > 1 {
                    let exponent = exponent.to_u64().unwrap_or(u64::MAX);
                    limits::check_bits(exponent.saturating_mul(base.bits() - 1)).map_err(raise)?;
                }
                Ok(num_traits::Pow::pow(base, exponent.magnitude()))
            }
        }
    }

    fn gcd(#[starlark(args)] numbers: UnpackTuple<BigInt>) -> starlark::Result<BigInt> {
        let mut divisor = BigInt::ZERO;
        for mut other in numbers {
            while !other.is_zero() {
                divisor %= &other;
                std::mem::swap(&mut divisor, &mut other);
            }
        }
        Ok(divisor.abs())
    }

    fn isqrt(number: BigInt) -> starlark::Result<BigInt> {
        if number.is_negative() {
            return refuse("`isqrt` was given a negative number", "test for that first, or use `abs`");
        }
        Ok(number.sqrt())
    }

    /// As in Python's `itertools`.
    fn product<'v>(
        #[starlark(args)] factors: UnpackTuple<Value<'v>>,
        #[starlark(require = named, default = 1)] repeat: u32,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let factors =
            factors.into_iter().map(|factor| choices(factor, heap)).collect::<Result<Vec<_>, _>>()?;
        let width = factors.len() as u64 * u64::from(repeat);
        limits::check_items(width).map_err(raise)?;
        let places = || factors.iter().cycle().take(width as usize);
        let count = places().fold(1_u64, |count, factor| count.saturating_mul(factor.len() as u64));
        limits::check_items(count.saturating_mul(width)).map_err(raise)?;
        let tuple = |index: u64| {
            let mut stride = count;
            heap.alloc(AllocTuple(places().map(|factor| {
                stride /= factor.len() as u64;
                factor[(index / stride) as usize % factor.len()]
            })))
        };
        Ok(heap.alloc(AllocList((0..count).map(tuple))))
    }

    /// As in Python's `itertools`.
    fn combinations<'v>(items: Value<'v>, r: u32, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let (items, size, mut found) = (choices(items, heap)?, r as usize, Vec::new());
        let Some(slack) = items.len().checked_sub(size) else { return Ok(heap.alloc(AllocList::EMPTY)) };
        let mut chosen: Vec<usize> = (0..size).collect();
        loop {
            found.push(heap.alloc(AllocTuple(chosen.iter().map(|&index| items[index]))));
            limits::check_items(found.len() as u64 * u64::from(r)).map_err(raise)?;
            let Some(place) = (0..size).rfind(|&place| chosen[place] < place + slack) else {
                return Ok(heap.alloc(AllocList(found)));
            };
            let next = chosen[place] + 1;
            chosen[place..].iter_mut().zip(next..).for_each(|(slot, index)| *slot = index);
        }
    }
}

/// The things to choose from, which may be the letters of a string.
fn choices<'v>(value: Value<'v>, heap: Heap<'v>) -> starlark::Result<Vec<Value<'v>>> {
    match value.unpack_str() {
        Some(text) => Ok(text.chars().map(|letter| heap.alloc(letter)).collect()),
        None => Ok(value.iterate(heap)?.collect()),
    }
}
