//! Numbers, payoffs and probabilities, as people type them.

use std::borrow::Cow;

use super::typing::{cited, fault, place, trimmed};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

/// The character that a keyboard without typography or a Chinese input method would have given.
#[inline]
pub fn plain(character: char) -> char {
    match character {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '⁄' | '∕' => '/',
        '、' => ',',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Whether the text is meant as a number, well formed or not.
pub fn looks_numeric(text: &str) -> bool {
    let mut characters = text.chars().map(plain).skip_while(|sign| matches!(sign, '-' | '+' | '.' | ' '));
    characters.next().is_some_and(char::is_numeric)
}

/// A whole number, a decimal or a fraction. A comma in it is a decimal comma.
pub fn number(source: &Source, text: &str) -> Result<Fraction> {
    let is_plain = text.is_ascii() && !text.contains(',');
    let spelling = if is_plain { Cow::Borrowed(text) } else { Cow::Owned(plain_spelling(text)) };
    spelling.parse().map_err(|_| {
        let is_zero = |below: &str| below.parse().is_ok_and(|below: Fraction| below == Fraction::ZERO);
        if spelling.split_once('/').is_some_and(|(_, below)| is_zero(below)) {
            return fault(source, text, sentence!("numbers.divides-zero", text = cited(text)))
                .advise(sentence!("numbers.put-number-other"));
        }
        fault(source, text, sentence!("numbers.not-number", text = cited(text)))
            .advise(sentence!("numbers.write-whole-number"))
    })
}

fn plain_spelling(text: &str) -> String {
    const GLYPHS: [(&str, &str); 5] = [("½", "1/2"), ("⅓", "1/3"), ("⅔", "2/3"), ("¼", "1/4"), ("¾", "3/4")];
    match GLYPHS.iter().find(|(glyph, _)| *glyph == text) {
        Some((_, fraction)) => (*fraction).to_owned(),
        None => {
            text.chars().map(plain).map(|character| if character == ',' { '.' } else { character }).collect()
        }
    }
}

/// The refusal to guess whether `text`, such as `1,5`, is one number or two.
pub fn ambiguous_comma(source: &Source, text: &str, as_two: Sentence) -> Error {
    fault(source, text, sentence!("numbers.ambiguous-comma-may", text = cited(text)))
        .advise(sentence!("numbers.one-number-write", replace = cited(&text.replace(',', "."))))
        .advise(as_two)
}

/// That of two dice. Rounded probabilities are read as fractions up to this.
const LARGEST_DENOMINATOR: i64 = 36;

/// The chance of one branch.
pub struct Probability {
    pub value: Fraction,
    /// How far from the truth rounding may have taken it.
    slack: Fraction,
}

/// Whether it is a fraction, a decimal or a percentage. A whole number is more likely part of a move's name.
pub fn looks_like_probability(text: &str) -> bool {
    looks_numeric(text)
        && !text.contains(char::is_alphabetic)
        && !text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number from 0 to 1, or a percentage.
pub fn probability(source: &Source, text: &str) -> Result<Probability> {
    let percentage = text.strip_suffix(['%', '％']).map(trimmed);
    let digits = percentage.unwrap_or(text);
    let value = &number(source, digits)? * &reciprocal(if percentage.is_some() { 100 } else { 1 });
    if value < Fraction::ZERO || value > Fraction::ONE {
        return Err(fault(source, text, sentence!("numbers.probability-not-between", text = cited(text)))
            .advise(sentence!("numbers.write")));
    }
    let places = digits.split_once(['.', ',']).map_or(0, |(_, places)| places.chars().count())
        + if percentage.is_some() { 2 } else { 0 };
    // Nobody rounds to one place. With more than two, the rest may have been cut off: 0.666.
    let slack = match places {
        0 | 1 => Fraction::ZERO,
        2 => reciprocal(200),
        _ => reciprocal(10_i64.pow(places.min(15) as u32)),
    };
    Ok(Probability { value, slack })
}

fn reciprocal(positive: i64) -> Fraction {
    Fraction::ONE.divided_by(&positive.into()).unwrap_or(Fraction::ZERO)
}

/// The probabilities of a chance node, with rounding made up for. `node` is its text.
pub fn distribution(source: &Source, node: &str, branches: &[Probability]) -> Result<Vec<Fraction>> {
    let (mut total, mut slack) = (Fraction::ZERO, Fraction::ZERO);
    for branch in branches {
        total = sum(source, node, &total, &branch.value)?;
        slack = &slack + &branch.slack;
    }
    if total == Fraction::ONE {
        return Ok(branches.iter().map(|branch| branch.value.clone()).collect());
    }
    if let Some(fractions) = (2..=LARGEST_DENOMINATOR).find_map(|parts| as_parts(branches, parts)) {
        return Ok(fractions);
    }
    // With two places, a slip of the finger is as likely as rounding.
    let is_fine = branches.iter().all(|branch| branch.slack < reciprocal(200));
    let gap = distance(&total, &Fraction::ONE);
    if !is_fine || gap >= slack || gap > reciprocal(50) {
        let total = total.decimal(8).unwrap_or_else(|| total.to_string());
        return Err(fault(source, node, sentence!("numbers.probabilities-sum-not", total))
            .advise(sentence!("numbers.correct-one-them")));
    }
    Ok(branches.iter().filter_map(|branch| branch.value.divided_by(&total)).collect())
}

/// The multiples of 1/`parts` that the probabilities were rounded from, if those sum to 1.
fn as_parts(branches: &[Probability], parts: i64) -> Option<Vec<Fraction>> {
    let (unit, mut left) = (reciprocal(parts), parts);
    let original = |branch: &Probability| {
        let mut multiples = (0..=left).map(|count| (count, &unit * &count.into()));
        let (count, fraction) = multiples.find(|(_, fraction)| {
            *fraction == branch.value
                || distance(fraction, &branch.value) <= branch.slack && *fraction != Fraction::ZERO
        })?;
        left -= count;
        Some(fraction)
    };
    branches.iter().map(original).collect::<Option<_>>().filter(|_| left == 0)
}

fn distance(one: &Fraction, other: &Fraction) -> Fraction {
    let difference = one + &-other;
    (-&difference).max(difference)
}

/// Adds two numbers, unless fractions with ever new denominators have made the sum unwieldy.
pub fn sum(source: &Source, node: &str, one: &Fraction, other: &Fraction) -> Result<Fraction> {
    const MOST_BITS: u64 = 4096;
    let total = one + other;
    if total.bits() > MOST_BITS {
        return Err(Error::limit(sentence!("numbers.fractions-add-up"))
            .at(place(source, node))
            .advise(sentence!("numbers.write-them-decimals")));
    }
    Ok(total)
}
