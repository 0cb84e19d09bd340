//! Scores, payoffs and probabilities, for a reader and for a program.

use serde_json::Number;

use crate::base::fraction::Fraction;
use crate::base::language::Language;
use crate::solve::{Rating, Value};

/// A decimal is short up to this many places, and a fraction up to this many signs.
const MOST_PLACES: usize = 3;
const LONGEST_FRACTION: usize = 11;

/// A decimal where that is exact and short, or else a fraction. A long fraction is rounded, and says so.
pub fn score(number: &Fraction, language: &Language) -> String {
    let exact = number.to_string();
    let text = match number.decimal(MOST_PLACES) {
        Some(decimal) => decimal,
        None if exact.len() <= LONGEST_FRACTION => exact,
        None if number.approximately().abs() < 0.01 => format!("≈{:.2e}", number.approximately()),
        None => format!("≈{:.4}", number.approximately()),
    };
    text.replace('-', "−").replace('.', &language.text("number.decimal"))
}

/// The probabilities of one node: all as fractions if that is as short, and else all as decimals.
pub fn probabilities(numbers: &[&Fraction], language: &Language) -> Vec<String> {
    let usual: Vec<String> = numbers.iter().map(|number| score(number, language)).collect();
    let exact: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    let length = |texts: &[String]| texts.iter().map(String::len).sum::<usize>();
    if length(&exact) <= length(&usual) || usual.iter().any(|text| text.contains('/')) {
        exact
    } else {
        usual
    }
}

/// Arithmetic in letters as it was typed, with the signs of print.
pub fn formula(typed: &str) -> String {
    if typed.contains('$') { typed.to_owned() } else { typed.replace('-', "−").replace('*', "·") }
}

pub fn rating(rating: &Rating, language: &Language) -> String {
    match rating {
        Rating::Won => "∞".to_owned(),
        Rating::Lost => "−∞".to_owned(),
        Rating::Score(number) => score(number, language),
    }
}

/// What stands between payoffs. A comma could be taken for a decimal one.
pub fn separator(payoffs: &[String]) -> &'static str {
    if payoffs.iter().any(|payoff| payoff.contains(',')) { "; " } else { ", " }
}

/// `(2, 1)`.
pub fn tuple(payoffs: &[String]) -> String {
    format!("({})", payoffs.join(separator(payoffs)))
}

pub fn payoffs(payoffs: &[Fraction], language: &Language) -> Vec<String> {
    payoffs.iter().map(|payoff| score(payoff, language)).collect()
}

/// A JSON number, with a point where it is not whole.
pub fn plain(number: &Fraction) -> Option<Number> {
    number.whole().map(Number::from).or_else(|| Number::from_f64(number.approximately()))
}

/// A value's fields in JSON.
#[derive(Default)]
pub struct Numbers {
    pub value: Option<Number>,
    pub exact: Option<String>,
    pub payoffs: Option<Vec<String>>,
    pub estimate: Option<Number>,
}

impl Numbers {
    pub fn of(value: &Value) -> Self {
        Self {
            value: value.score().and_then(plain),
            exact: value.score().map(Fraction::to_string),
            payoffs: value.payoffs().map(|payoffs| payoffs.iter().map(Fraction::to_string).collect()),
            estimate: if let Value::Estimate(estimate) = value { plain(estimate) } else { None },
        }
    }
}

/// A number with a real minus sign.
pub fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}
