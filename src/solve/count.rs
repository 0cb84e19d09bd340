//! The size of a tree: exact up to a thousand digits, and rounded beyond.

use std::f64::consts::LOG10_2;
use std::fmt;
use std::ops::AddAssign;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

const EXACT_DIGITS: usize = 1000;
/// A little more than `EXACT_DIGITS` need.
const EXACT_BITS: u64 = 3400;
const MANTISSA_BITS: i32 = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Exact(BigUint),
    /// `mantissa` × 2^`exponent`. Exact counts along a chain would take quadratic time and memory.
    Rounded {
        mantissa: f64,
        exponent: i64,
    },
    Infinite,
}

impl Default for Count {
    fn default() -> Self {
        Self::Exact(BigUint::ZERO)
    }
}

impl From<usize> for Count {
    fn from(count: usize) -> Self {
        Self::Exact(count.into())
    }
}

impl Count {
    /// The count, unless it is too large for anything but printing.
    pub fn small(&self) -> Option<usize> {
        match self {
            Self::Exact(count) => count.to_usize(),
            _ => None,
        }
    }

    pub fn at_most(&self, limit: usize) -> bool {
        self.small().is_some_and(|count| count <= limit)
    }

    pub fn log10(&self) -> f64 {
        let (mantissa, exponent) = self.parts();
        mantissa.log10() + exponent as f64 * LOG10_2
    }

    /// Exact up to `digits` digits, and in the form `3.1e40` beyond.
    pub fn within_digits(&self, digits: usize) -> String {
        match self {
            Self::Infinite => "infinite".to_owned(),
            Self::Rounded { .. } => scientific(self.log10()),
            Self::Exact(count) => Some(count.to_string())
                .filter(|text| text.len() <= digits)
                .unwrap_or_else(|| scientific(self.log10())),
        }
    }

    /// The count over `divisor`, to a precision that suits its size.
    pub fn ratio(&self, divisor: usize) -> String {
        let exact = if let Self::Exact(count) = self { count.to_u64() } else { None };
        match exact {
            _ if *self == Self::Infinite => self.to_string(),
            Some(count) if count / (divisor as u64) < 100 => format!("{:.1}", count as f64 / divisor as f64),
            Some(count) if count / (divisor as u64) < 1_000_000_000_000 => {
                format!("{:.0}", count as f64 / divisor as f64)
            }
            _ => scientific(self.log10() - (divisor as f64).log10()),
        }
    }

    /// So many less, but at least 0. It makes no difference to a count that is not exact.
    pub fn minus(&self, less: usize) -> Self {
        match self {
            Self::Exact(count) => Self::Exact(count - count.min(&less.into())),
            other => other.clone(),
        }
    }

    fn parts(&self) -> (f64, i64) {
        match self {
            Self::Exact(count) => {
                let shift = count.bits().saturating_sub(MANTISSA_BITS as u64);
                ((count >> shift).to_f64().unwrap_or(0.0), shift as i64)
            }
            &Self::Rounded { mantissa, exponent } => (mantissa, exponent),
            Self::Infinite => (f64::INFINITY, 0),
        }
    }
}

fn scientific(log10: f64) -> String {
    let (tenths, exponent) = match (10_f64.powf(log10.fract()) * 10.0).round() as u32 {
        100 => (10, log10 as u64 + 1),
        tenths => (tenths, log10 as u64),
    };
    format!("{}.{}e{exponent}", tenths / 10, tenths % 10)
}

impl AddAssign<&Self> for Count {
    fn add_assign(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Infinite, _) | (_, Self::Infinite) => *self = Self::Infinite,
            (Self::Exact(sum), Self::Exact(more)) if sum.bits().max(more.bits()) < EXACT_BITS => *sum += more,
            _ => {
                let (a, b) = (self.parts(), other.parts());
                let mut exponent = a.1.max(b.1);
                let aligned =
                    |(mantissa, own): (f64, i64)| mantissa * 2_f64.powi((own - exponent).max(-1000) as i32);
                let mut mantissa = aligned(a) + aligned(b);
                if mantissa >= 2_f64.powi(MANTISSA_BITS) {
                    (mantissa, exponent) = (mantissa / 2.0, exponent + 1);
                }
                *self = Self::Rounded { mantissa, exponent };
            }
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.within_digits(EXACT_DIGITS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_to_the(power: usize) -> Count {
        let mut count = Count::from(1);
        for _ in 0..power {
            count += &count.clone();
        }
        count
    }

    #[test]
    fn a_thousand_digits_are_exact_and_more_are_rounded() {
        assert_eq!(two_to_the(3321).to_string(), (BigUint::from(1_u32) << 3321_u32).to_string());
        assert_eq!(two_to_the(3322).to_string(), "1.1e1000");
        // 2^100000 = 9.990e30102, which rounds up into the next power of ten.
        assert_eq!(two_to_the(100_000).to_string(), "1.0e30103");
    }
}
