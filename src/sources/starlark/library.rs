//! The names that a rule file can use without defining them.

use std::sync::LazyLock;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use starlark::environment::{Globals, GlobalsBuilder, LibraryExtension};
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::values::float::UnpackFloat;
use starlark::values::list::AllocList;
use starlark::values::structs::AllocStruct;
use starlark::values::tuple::{AllocTuple, UnpackTuple};
use starlark::values::{Heap, UnpackValue, Value};

use super::syntax::Reading;
use super::values::{self, CHANCE, describe, letters, members, raise, refuse};
use super::{fractions, lenient, limits, operators, parameters, wrappers};
use crate::base::sentence::sentence;
use crate::rules::{Literal, Picture};
use crate::sources::scripted::{CHANCE_HINT, RESULT_NAMES};

// A picture is a pair of one of these and a tuple.
const PILES: &str = "<piles>";
const BOARD: &str = "<board>";

pub fn globals(reading: Reading) -> &'static Globals {
    static STRICT: LazyLock<Globals> = LazyLock::new(|| common().build());
    static LENIENT: LazyLock<Globals> =
        LazyLock::new(|| common().with(lenient::functions).with(lenient::taking_letters).build());
    match reading {
        Reading::Strict => &STRICT,
        Reading::Lenient => &LENIENT,
    }
}

fn common() -> GlobalsBuilder {
    let mut builder = GlobalsBuilder::extended_by(&[LibraryExtension::SetType])
        .with(arithmetic)
        .with(collections)
        .with(answers)
        .with(wrappers::wrappers)
        .with(limits::guards)
        .with(operators::operators)
        .with(operators::binary_operators)
        .with(parameters::declarations);
    for name in RESULT_NAMES {
        builder.set(name, format!("<{name}>"));
    }
    builder
}

/// The picture that `draw_piles` or `draw_board` has returned.
#[inline]
pub fn picture(items: &[Value<'_>]) -> Option<Picture> {
    let &[kind, parts] = items else { return None };
    let (kind, parts) = (kind.unpack_str()?, members(parts)?.iter());
    match kind {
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
fn answers(builder: &mut GlobalsBuilder) {
    /// The outcomes are checked where `moves` returns them, as a list may change until then.
    fn by_chance<'v>(
        #[starlark(args)] args: UnpackTuple<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let [given] = args.items[..] else {
            return refuse(sentence!("starlark.chance-takes-one"), CHANCE_HINT);
        };
        Ok(heap.alloc(AllocStruct([(CHANCE, given)])))
    }

    fn parts<'v>(
        #[starlark(args)] args: UnpackTuple<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        Ok(heap.alloc(AllocTuple(std::iter::once(heap.alloc(Literal::PARTS)).chain(args.items))))
    }

    fn draw_piles<'v>(piles: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let hint = sentence!("starlark.give-list-whole");
        match members(piles).map(|all| all.iter().find(|&&pile| height(pile).is_none())) {
            Some(None) => Ok(heap.alloc((PILES, piles))),
            Some(Some(&pile)) => {
                refuse(sentence!("starlark.draw-piles-cannot", pile = describe(pile)), hint.clone())
            }
            None => refuse(sentence!("starlark.draw-piles-given", piles = describe(piles)), hint.clone()),
        }
    }

    fn draw_board<'v>(rows: Value<'v>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        let hint = sentence!("starlark.give-list-strings");
        let Some(all) = members(rows) else {
            return refuse(sentence!("starlark.draw-board-given", rows = describe(rows)), hint.clone());
        };
        let mut squares = 0;
        for &row in all {
            let Some(text) = row.unpack_str() else {
                return refuse(sentence!("starlark.draw-board-cannot", row = describe(row)), hint.clone());
            };
            squares += text.len() as u64;
        }
        limits::check_items(squares).map_err(raise)?;
        Ok(heap.alloc((BOARD, rows)))
    }
}

fn float(number: Value<'_>) -> starlark::Result<f64> {
    match UnpackFloat::unpack_value(fractions::inexact(number))? {
        Some(UnpackFloat(float)) if float.is_finite() || number.get_type() == "float" => Ok(float),
        Some(_) => refuse(sentence!("starlark.number-too-large"), sentence!("starlark.floats-end-near")),
        None => refuse(
            sentence!("starlark.number-needed-not", number = describe(number)),
            sentence!("starlark.turn-into-one"),
        ),
    }
}

fn rounded(number: Value<'_>, round: fn(f64) -> f64) -> starlark::Result<BigInt> {
    if let Some(whole) = BigInt::unpack_value(number)? {
        return Ok(whole);
    }
    BigInt::from_f64(round(float(number)?)).map_or_else(
        || {
            refuse(
                sentence!("starlark.cannot-rounded", number = describe(number)),
                sentence!("starlark.give-finite-number"),
            )
        },
        Ok,
    )
}

fn whole_power(base: BigInt, exponent: &BigInt, modulus: Option<BigInt>) -> starlark::Result<BigInt> {
    let Some(modulus) = modulus else {
        if base.bits() > 1 {
            let exponent = exponent.to_u64().unwrap_or(u64::MAX);
            limits::check_bits(exponent.saturating_mul(base.bits() - 1)).map_err(raise)?;
        }
        return Ok(num_traits::Pow::pow(base, exponent.magnitude()));
    };
    if modulus.is_zero() {
        return refuse(sentence!("starlark.pow-given-modulus"), sentence!("starlark.nothing-can-divided"));
    }
    if exponent.is_negative() {
        return refuse(
            sentence!("starlark.pow-given-modulus-negative"),
            sentence!("starlark.unlike-python-finds"),
        );
    }
    // The time grows with the exponent's length times the square of the modulus's.
    limits::check_bits(exponent.bits().max(modulus.bits()) * 16).map_err(raise)?;
    Ok(base.modpow(exponent, &modulus))
}

/// The things to choose from, which may be the letters of a string.
fn choices<'v>(value: Value<'v>, heap: Heap<'v>) -> starlark::Result<Vec<Value<'v>>> {
    Ok(letters(value, heap).iterate(heap)?.collect())
}

#[starlark_module]
fn arithmetic(builder: &mut GlobalsBuilder) {
    fn sum<'v>(
        #[starlark(require = pos)] items: Value<'v>,
        start: Option<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let mut total = start.unwrap_or_else(|| heap.alloc(0));
        let mut items = items.iterate(heap)?.peekable();
        if let Some(first) = total.unpack_i32() {
            let mut small = i64::from(first);
            while let Some(number) = items.peek().and_then(|item| item.unpack_i32()) {
                small += i64::from(number);
                items.next();
            }
            total = heap.alloc(small);
        }
        let mut copied = 0;
        for item in items {
            total = operators::apply("+", total, item, heap)?;
            if total.unpack_i32().is_none() {
                copied += values::length(total).unwrap_or(0) as u64;
                limits::check_items(copied).map_err(raise)?;
            }
        }
        Ok(total)
    }

    fn pow<'v>(
        base: Value<'v>,
        exponent: Value<'v>,
        modulus: Option<BigInt>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        match (BigInt::unpack_value(base)?, BigInt::unpack_value(exponent)?) {
            (Some(base), Some(exponent)) if modulus.is_some() || !exponent.is_negative() => {
                Ok(heap.alloc(whole_power(base, &exponent, modulus)?))
            }
            (None, Some(exponent)) if let (Some(base), None) = (fractions::proper(base), &modulus) => {
                let [above, below] =
                    [base.numer(), base.denom()].map(|part| whole_power(part.clone(), &exponent.abs(), None));
                let (above, below) = if exponent.is_negative() { (below?, above?) } else { (above?, below?) };
                operators::exactly("/", above.into(), below.into(), heap)
            }
            _ if modulus.is_some() => {
                refuse(sentence!("starlark.pow-modulus-takes"), sentence!("starlark.divide-not"))
            }
            _ => match float(base)?.powf(float(exponent)?) {
                power if power.is_finite() => Ok(heap.alloc(power)),
                power if power.is_nan() => refuse(
                    sentence!("starlark.pow-no-value", base = describe(base), exponent = describe(exponent)),
                    sentence!("starlark.unlike-python-no"),
                ),
                _ => refuse(
                    sentence!("starlark.pow-no-value", base = describe(base), exponent = describe(exponent)),
                    sentence!("starlark.no-negative-power"),
                ),
            },
        }
    }

    fn fraction<'v>(
        #[starlark(require = pos)] numerator: Value<'v>,
        #[starlark(require = pos)] denominator: Option<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        let [above, below] = [numerator, denominator.unwrap_or_else(|| heap.alloc(1))].map(|part| {
            let message = || sentence!("starlark.fraction-given", part = describe(part));
            fractions::exact(part).map_or_else(|| refuse(message(), sentence!("starlark.give-two-whole")), Ok)
        });
        operators::exactly("/", above?, below?, heap)
    }

    fn sqrt<'v>(#[starlark(require = pos)] number: Value<'v>) -> starlark::Result<f64> {
        match float(number)? {
            ..0.0 => refuse(sentence!("starlark.sqrt-given-negative"), sentence!("starlark.test-first-use")),
            number => Ok(number.sqrt()),
        }
    }

    fn floor<'v>(#[starlark(require = pos)] number: Value<'v>) -> starlark::Result<BigInt> {
        rounded(number, f64::floor)
    }

    fn ceil<'v>(#[starlark(require = pos)] number: Value<'v>) -> starlark::Result<BigInt> {
        rounded(number, f64::ceil)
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
            return refuse(sentence!("starlark.isqrt-given-negative"), sentence!("starlark.test-first-use"));
        }
        Ok(number.sqrt())
    }
}

#[starlark_module]
fn collections(builder: &mut GlobalsBuilder) {
    /// Starlark's own keeps all but None when it is given no function.
    fn filter<'v>(
        #[starlark(require = pos)] function: Value<'v>,
        #[starlark(require = pos)] items: Value<'v>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        let (heap, items) = (eval.heap(), letters(items, eval.heap()));
        if function.is_none() {
            return Ok(heap.alloc(AllocList(items.iterate(heap)?.filter(|item| item.to_bool()))));
        }
        limits::call_back(eval, wrappers::standard("filter").to_value(), &[function, items], &[])
    }

    fn map<'v>(
        #[starlark(require = pos)] function: Value<'v>,
        #[starlark(require = pos)] items: Value<'v>,
        #[starlark(args)] more: UnpackTuple<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        let (heap, items) = (eval.heap(), letters(items, eval.heap()));
        if more.items.is_empty() {
            return limits::call_back(eval, wrappers::standard("map").to_value(), &[function, items], &[]);
        }
        let all = std::iter::once(items).chain(more).map(|items| letters(items, heap).iterate(heap));
        let mut all = all.collect::<starlark::Result<Vec<_>>>()?;
        let mut results = Vec::new();
        while let Some(arguments) = all.iter_mut().map(Iterator::next).collect::<Option<Vec<Value<'v>>>>() {
            results.push(limits::call_back(eval, function, &arguments, &[])?);
        }
        Ok(heap.alloc(AllocList(results)))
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
