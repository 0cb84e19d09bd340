//! Exact numbers: scores, payoffs, probabilities and estimates.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Neg};
use std::str::FromStr;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Pow, Signed, ToPrimitive, Zero};

use super::error::{Error, Result};
use super::text::shortened;
use crate::base::sentence::sentence;

/// The most digits in a typed number, and the largest exponent.
const MOST_DIGITS: usize = 400;

/// A rational number of any size, in lowest terms.
///
/// ```
/// use gametree::Fraction;
///
/// assert_eq!("-3.5".parse::<Fraction>()?.to_string(), "-7/2");
/// assert_eq!(Fraction::try_from(0.1)?, "1/10".parse()?);
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction(Form);

/// Whatever can be `Small` is, so equal numbers are equal values and most allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// The numerator and the denominator.
    Small(i64, u32),
    Ratio(Box<BigRational>),
}

impl Fraction {
    pub(crate) const ZERO: Self = Self(Form::Small(0, 1));
    pub(crate) const ONE: Self = Self(Form::Small(1, 1));

    /// `None` if the denominator is 0.
    pub(crate) fn new(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Option<Self> {
        let denominator = denominator.into();
        (!denominator.is_zero()).then(|| Self::of(BigRational::new(numerator.into(), denominator)))
    }

    fn of(ratio: BigRational) -> Self {
        let small = ratio.numer().to_i64().zip(ratio.denom().to_u32());
        Self(small.map_or_else(|| Form::Ratio(Box::new(ratio)), |(above, below)| Form::Small(above, below)))
    }

    /// The same in machine numbers, which is many times quicker. `below` is not 0.
    #[inline]
    fn of_small(above: i128, below: u64) -> Self {
        match (above.try_into(), below) {
            (Ok(whole), 1) => Self(Form::Small(whole, 1)),
            _ => Self::reduced(above, below),
        }
    }

    fn reduced(above: i128, below: u64) -> Self {
        let (mut divisor, mut rest) = (below, (above.unsigned_abs() % u128::from(below)) as u64);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let (above, below) = (above / i128::from(divisor), below / divisor);
        Self(match (above.try_into(), below.try_into()) {
            (Ok(above), Ok(below)) => Form::Small(above, below),
            _ => Form::Ratio(Box::new(BigRational::new_raw(above.into(), below.into()))),
        })
    }

    /// The numerator and the denominator, with room to multiply them, if they are small.
    #[inline]
    fn small(&self) -> Option<(i128, u64)> {
        if let Form::Small(above, below) = self.0 { Some((above.into(), below.into())) } else { None }
    }

    fn ratio(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Form::Small(above, below) => Cow::Owned(BigRational::new_raw((*above).into(), (*below).into())),
            Form::Ratio(ratio) => Cow::Borrowed(ratio),
        }
    }

    /// The number, if it is whole and fits.
    pub(crate) fn whole(&self) -> Option<i64> {
        match self.0 {
            Form::Small(number, 1) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn denominator(&self) -> Self {
        match &self.0 {
            Form::Small(_, below) => i64::from(*below).into(),
            Form::Ratio(ratio) => Self::of(ratio.denom().clone().into()),
        }
    }

    /// The nearest finite float.
    pub(crate) fn approximately(&self) -> f64 {
        self.ratio().to_f64().map_or(0.0, |number| number.clamp(f64::MIN, f64::MAX))
    }

    /// `None` if the divisor is 0.
    pub(crate) fn divided_by(&self, divisor: &Self) -> Option<Self> {
        if let Form::Small(above @ 1.., below) = divisor.0 {
            return Some(self * &Self::of_small(below.into(), above.unsigned_abs()));
        }
        (*divisor != Self::ZERO).then(|| Self::of(&*self.ratio() / &*divisor.ratio()))
    }

    /// Its length in bits, which tells what it costs to work with.
    pub(crate) fn bits(&self) -> u64 {
        match &self.0 {
            Form::Small(above, below) => (above.unsigned_abs().max((*below).into()).ilog2() + 1).into(),
            Form::Ratio(ratio) => ratio.numer().bits().max(ratio.denom().bits()),
        }
    }

    /// The number as a decimal, if that is exact with at most `places` digits after the point.
    pub(crate) fn decimal(&self, places: usize) -> Option<String> {
        let scaled = &*self.ratio() * Pow::pow(BigInt::from(10), places);
        let digits = scaled.is_integer().then(|| format!("{:01$}", scaled.numer().abs(), places + 1))?;
        let (whole, rest) = digits.split_at(digits.len() - places);
        let (sign, rest) = (if scaled.is_negative() { "-" } else { "" }, rest.trim_end_matches('0'));
        Some(format!("{sign}{whole}{}{rest}", if rest.is_empty() { "" } else { "." }))
    }
}

impl From<i64> for Fraction {
    fn from(number: i64) -> Self {
        Self(Form::Small(number, 1))
    }
}

/// A float stands for the simple fraction that gives it, so `1.0 / 3.0` is a third, or else for the
/// shortest decimal that does.
impl TryFrom<f64> for Fraction {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        simple_fraction(number).map_or_else(|| format!("{number:e}").parse(), Ok)
    }
}

/// The first convergent of the number's continued fraction that rounds to it, if that has small terms.
fn simple_fraction(number: f64) -> Option<Fraction> {
    const LARGEST_TERM: f64 = 1e6;
    let (mut rest, mut before, mut last) = (number, (0.0, 1.0), (1.0, 0.0));
    loop {
        let whole = rest.floor();
        (before, last) = (last, (whole * last.0 + before.0, whole * last.1 + before.1));
        let (above, below): (f64, f64) = last;
        if !(above.abs() <= LARGEST_TERM && below <= LARGEST_TERM) {
            return None;
        }
        if above / below == number {
            return Fraction::new(above as i64, below as i64);
        }
        rest = 1.0 / (rest - whole);
    }
}

/// Reads `3`, `-0.25`, `1e-3` and `1/3`. The minus may be `−`.
impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(whole) = text.parse::<i64>() {
            return Ok(whole.into());
        }
        let (above, below) = text.split_once('/').map_or((text, None), |(above, below)| (above, Some(below)));
        let parts = decimal(above.trim()).zip(below.map_or(Some(Self::ONE), |below| decimal(below.trim())));
        parts.and_then(|(above, below)| above.divided_by(&below)).ok_or_else(|| {
            Error::input(sentence!("fraction.not-number", text = shortened(text, 40)))
                .advise(sentence!("fraction.write-whole-number"))
        })
    }
}

fn decimal(text: &str) -> Option<Fraction> {
    let text = text.replace('−', "-");
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (whole, rest) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{}{rest}", whole.strip_prefix(['+', '-']).unwrap_or(whole));
    let exponent: i16 = exponent.parse().ok()?;
    let is_short = digits.len().max(exponent.unsigned_abs().into()) <= MOST_DIGITS;
    if !is_short || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if let (0, 0..=18, Ok(above)) = (exponent, rest.len(), digits.parse::<i128>()) {
        let above = if whole.starts_with('-') { -above } else { above };
        return Some(Fraction::of_small(above, 10_u64.pow(rest.len() as u32)));
    }
    let power = |exponent: usize| Pow::pow(BigInt::from(10), exponent);
    let above = digits.parse::<BigInt>().ok()? * power(exponent.max(0) as usize);
    let below = power(rest.len() + exponent.min(0).unsigned_abs() as usize);
    Fraction::new(if whole.starts_with('-') { -above } else { above }, below)
}

/// `3` or `-7/2`.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Small(number, 1) => number.fmt(out),
            Form::Small(above, below) => write!(out, "{above}/{below}"),
            Form::Ratio(ratio) => ratio.fmt(out),
        }
    }
}

impl Ord for Fraction {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Some((a, b)), Some((c, d))) = (self.small(), other.small()) {
            return (a * i128::from(d)).cmp(&(c * i128::from(b)));
        }
        // The crate's own comparison recurses as deep as the numbers are long.
        let (one, other) = (self.ratio(), other.ratio());
        (one.numer() * other.denom()).cmp(&(other.numer() * one.denom()))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Fraction {
    type Output = Fraction;

    fn add(self, other: Self) -> Fraction {
        match self.small().zip(other.small()) {
            Some(((a, b), (c, d))) => Fraction::of_small(a * i128::from(d) + c * i128::from(b), b * d),
            None => Fraction::of(&*self.ratio() + &*other.ratio()),
        }
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: Self) -> Fraction {
        match self.small().zip(other.small()) {
            Some(((a, b), (c, d))) => Fraction::of_small(a * c, b * d),
            None => Fraction::of(&*self.ratio() * &*other.ratio()),
        }
    }
}

impl Neg for &Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        self * &Fraction::from(-1)
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.reduce(|sum, term| &sum + &term).unwrap_or(Self::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_numbers_are_read_exactly() {
        let read = |text: &str| text.parse::<Fraction>().ok().map(|number| number.to_string());
        for (text, exact) in
            [("−.25", "-1/4"), ("2/6", "1/3"), ("1.5e2", "150"), ("+3.", "3"), ("1e-2", "1/100")]
        {
            assert_eq!(read(text).as_deref(), Some(exact), "{text}");
        }
        for text in ["", ".", "1/0", "1e9999", "1_0", "--1", "NaN", "1.-2"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn arithmetic_passes_the_ends_of_a_machine_number() {
        let (least, most) = (Fraction::from(i64::MIN), Fraction::from(i64::MAX));
        assert_eq!(-&least, &most + &Fraction::ONE);
        assert_eq!(-&-&least, least);
        assert!(-&least > most);
    }

    #[test]
    fn small_numbers_agree_with_large_ones() {
        let edges = [1, 2, 6, i64::from(u32::MAX), 1 << 32, i64::MAX];
        let aboves = edges.into_iter().flat_map(|edge| [edge, -edge]).chain([0, i64::MIN]);
        let numbers: Vec<Fraction> =
            aboves.flat_map(|above| edges.map(|below| Fraction::new(above, below).unwrap())).collect();
        for one in &numbers {
            assert_eq!(&one.to_string().parse::<Fraction>().unwrap(), one);
            for other in &numbers {
                let (x, y) = (&*one.ratio(), &*other.ratio());
                assert_eq!(one + other, Fraction::of(x + y));
                assert_eq!(one * other, Fraction::of(x * y));
                assert_eq!(one.divided_by(other), (!y.is_zero()).then(|| Fraction::of(x / y)));
                assert_eq!(one.cmp(other), x.cmp(y));
            }
        }
    }

    #[test]
    fn a_float_is_the_fraction_that_was_meant() {
        for (above, below) in (-40..40).flat_map(|above| (1..60).map(move |below| (above, below))) {
            assert_eq!(
                Fraction::try_from(f64::from(above) / f64::from(below)).ok(),
                Fraction::new(above, below)
            );
        }
        for text in ["0.123456789", "1e30", "0.30000000000000004", "-2.5e-9"] {
            assert_eq!(Fraction::try_from(text.parse::<f64>().unwrap()).unwrap(), text.parse().unwrap());
        }
        assert!(Fraction::try_from(f64::NAN).is_err() && Fraction::try_from(f64::INFINITY).is_err());
    }

    #[test]
    fn a_decimal_is_given_only_where_it_is_exact() {
        let decimal = |text: &str| text.parse::<Fraction>().unwrap().decimal(3);
        assert_eq!(
            ["-1/8", "1/16", "1/3", "100"].map(decimal),
            [Some("-0.125".into()), None, None, Some("100".into())]
        );
    }
}
