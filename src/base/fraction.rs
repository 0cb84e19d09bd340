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

/// Whatever can be `Whole` is, so equal numbers are equal values and most allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    Whole(i64),
    Ratio(Box<BigRational>),
}

impl Fraction {
    pub(crate) const ZERO: Self = Self(Form::Whole(0));
    pub(crate) const ONE: Self = Self(Form::Whole(1));

    /// `None` if the denominator is 0.
    pub(crate) fn new(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Option<Self> {
        let denominator = denominator.into();
        (!denominator.is_zero()).then(|| Self::of(BigRational::new(numerator.into(), denominator)))
    }

    fn of(ratio: BigRational) -> Self {
        let whole = ratio.is_integer().then(|| ratio.numer().to_i64()).flatten();
        Self(whole.map_or_else(|| Form::Ratio(Box::new(ratio)), Form::Whole))
    }

    fn ratio(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Form::Whole(number) => Cow::Owned(BigInt::from(*number).into()),
            Form::Ratio(ratio) => Cow::Borrowed(ratio),
        }
    }

    /// The number, if it is whole and fits.
    pub(crate) fn whole(&self) -> Option<i64> {
        match self.0 {
            Form::Whole(number) => Some(number),
            Form::Ratio(_) => None,
        }
    }

    /// The nearest finite float.
    pub(crate) fn approximately(&self) -> f64 {
        self.ratio().to_f64().map_or(0.0, |number| number.clamp(f64::MIN, f64::MAX))
    }

    /// `None` if the divisor is 0.
    pub(crate) fn divided_by(&self, divisor: &Self) -> Option<Self> {
        (*divisor != Self::ZERO).then(|| Self::of(&*self.ratio() / &*divisor.ratio()))
    }

    /// Its length in bits, which tells what it costs to work with.
    pub(crate) fn bits(&self) -> u64 {
        match &self.0 {
            Form::Whole(_) => 64,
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
        Self(Form::Whole(number))
    }
}

/// A float stands for the shortest decimal that gives it, so 0.1 is a tenth.
impl TryFrom<f64> for Fraction {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self> {
        format!("{number:e}").parse()
    }
}

/// Reads `3`, `-0.25`, `1e-3` and `1/3`. The minus may be `−`.
impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(whole) = text.parse::<i64>() {
            return Ok(whole.into());
        }
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let parts = decimal(above.trim()).zip(decimal(below.trim()));
        parts.and_then(|(above, below)| above.divided_by(&below)).ok_or_else(|| {
            Error::input(format!("`{}` is not a number", shortened(text, 40)))
                .hint("write a whole number, a decimal such as 0.25, or a fraction such as 1/3")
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
    let power = |exponent: usize| Pow::pow(BigInt::from(10), exponent);
    let above = digits.parse::<BigInt>().ok()? * power(exponent.max(0) as usize);
    let below = power(rest.len() + exponent.min(0).unsigned_abs() as usize);
    Fraction::new(if whole.starts_with('-') { -above } else { above }, below)
}

/// `3` or `-7/2`.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Whole(number) => number.fmt(out),
            Form::Ratio(ratio) => ratio.fmt(out),
        }
    }
}

impl Ord for Fraction {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Form::Whole(one), Form::Whole(other)) = (&self.0, &other.0) {
            return one.cmp(other);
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
        let small = self.whole().zip(other.whole()).and_then(|(one, other)| one.checked_add(other));
        small.map_or_else(|| Fraction::of(&*self.ratio() + &*other.ratio()), Fraction::from)
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: Self) -> Fraction {
        let small = self.whole().zip(other.whole()).and_then(|(one, other)| one.checked_mul(other));
        small.map_or_else(|| Fraction::of(&*self.ratio() * &*other.ratio()), Fraction::from)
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
    fn a_decimal_is_given_only_where_it_is_exact() {
        let decimal = |text: &str| text.parse::<Fraction>().unwrap().decimal(3);
        assert_eq!(
            ["-1/8", "1/16", "1/3", "100"].map(decimal),
            [Some("-0.125".into()), None, None, Some("100".into())]
        );
    }
}
