//! Reads the value in `name=value`.

use std::ops::RangeInclusive;

use super::parameter::{Kind, Parameter, ParameterValue};
use super::spelling::{LARGEST_NUMBER, number};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::{Sentence, sentence};

const LARGEST_SET: u64 = 1_000_000;

/// A parameter's first value, and the numbers in it that sweep.
pub struct Assignment {
    pub value: ParameterValue,
    /// The place in a list, or `None` for the number itself, and the values that it takes.
    pub sweeps: Vec<(Option<usize>, Ranges)>,
}

/// Ascending ranges that do not overlap. They are not listed until their size is known to be fit.
pub struct Ranges(Vec<RangeInclusive<i64>>);

impl Ranges {
    fn union(mut ranges: Vec<RangeInclusive<i64>>) -> Self {
        ranges.sort_by_key(|range| *range.start());
        let mut merged: Vec<RangeInclusive<i64>> = Vec::new();
        for range in ranges {
            match merged.last_mut() {
                Some(last) if range.start() <= last.end() => {
                    *last = *last.start()..=*last.end().max(range.end())
                }
                _ => merged.push(range),
            }
        }
        Self(merged)
    }

    pub fn size(&self) -> u64 {
        size_of(&self.0)
    }

    pub fn members(self) -> Vec<i64> {
        self.0.into_iter().flatten().collect()
    }
}

fn size_of(ranges: &[RangeInclusive<i64>]) -> u64 {
    ranges.iter().fold(0, |size, range| size.saturating_add(range.end().abs_diff(*range.start()) + 1))
}

pub fn read(parameter: &Parameter, text: &str) -> Result<Assignment> {
    let bad = |cause: String| {
        Error::input(sentence!("assignment.bad-value", name = parameter.name, text, cause))
            .advise(allowed(parameter))
    };
    if !matches!(parameter.kind, Kind::Text | Kind::Words | Kind::Flag) {
        check_thousands(&parameter.name, text)?;
    }
    let parts = || text.split(',').map(str::trim);
    let ranges = |least: i64| parts().map(|part| range(part, least).map_err(bad)).collect::<Result<Vec<_>>>();
    let members = |ranges: Vec<RangeInclusive<i64>>| {
        if size_of(&ranges) <= LARGEST_SET {
            Ok(ParameterValue::List(ranges.into_iter().flatten().collect()))
        } else {
            Err(Error::limit(sentence!(
                "assignment.passes-limit-members",
                name = parameter.name,
                largest_set = thousands(LARGEST_SET)
            ))
            .advise(sentence!("assignment.give-shorter-range")))
        }
    };
    let mut sweeps = Vec::new();
    let value = match parameter.kind {
        Kind::Number { least } => {
            let values = Ranges::union(ranges(least)?);
            let first = *values.0[0].start();
            if text.contains(',') || text.contains("..") {
                sweeps.push((None, values));
            }
            ParameterValue::Number(first)
        }
        Kind::List { least } => {
            let ranges = ranges(least)?;
            let swept = parts().enumerate().filter(|(_, part)| part.contains(".."));
            sweeps.extend(swept.map(|(place, _)| (Some(place), Ranges(vec![ranges[place].clone()]))));
            ParameterValue::List(ranges.iter().map(|range| *range.start()).collect())
        }
        Kind::Set { least } => members(Ranges::union(ranges(least)?).0)?,
        Kind::Series => members(ranges(i64::MIN)?)?,
        Kind::Text => ParameterValue::Text(text.to_owned()),
        Kind::Words => ParameterValue::Words(parts().map(str::to_owned).collect()),
        Kind::Flag => match text.to_lowercase().as_str() {
            "true" | "yes" | "1" => ParameterValue::Flag(true),
            "false" | "no" | "0" => ParameterValue::Flag(false),
            _ => return Err(bad("it is neither true nor false".to_owned())),
        },
    };
    Ok(Assignment { value, sweeps })
}

/// `10,000` would be the list of 10 and 0. `1,500` may well be meant as a list, and stays one.
fn check_thousands(name: &str, text: &str) -> Result<()> {
    let is_group = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() == 3;
    // In German we print thousands with points.
    if text
        .split_once('.')
        .is_some_and(|(_, groups)| groups.split('.').all(|part| is_group(part) && part.len() == 3))
    {
        return Err(Error::input(sentence!("assignment.not-whole-number", name, text)).advise(sentence!(
            "assignment.write",
            name,
            replace = text.replace('.', "")
        )));
    }
    if !text.split(',').skip(1).any(|part| is_group(part) && part.starts_with('0')) {
        return Ok(());
    }
    let joined = text
        .split(',')
        .enumerate()
        .map(|(index, part)| if index == 0 || is_group(part) { part.to_owned() } else { format!(",{part}") });
    Err(Error::input(sentence!("assignment.comma-stands-between", name, text)).advise(sentence!(
        "assignment.write-2",
        name,
        joined = joined.collect::<String>()
    )))
}

fn range(text: &str, least: i64) -> std::result::Result<RangeInclusive<i64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (number(low, least)?, number(high, least)?) {
        (low, high) if low > high => Err(format!("the range runs backwards; write {high}..{low}")),
        (low, high) => Ok(low..=high),
    }
}

fn allowed(Parameter { name, kind, .. }: &Parameter) -> Sentence {
    let bound = |least: i64| {
        if least < -LARGEST_NUMBER { Sentence::verbatim("") } else { sentence!("assignment.least", least) }
    };
    match *kind {
        Kind::Number { least } => {
            sentence!("assignment.takes-whole-number", name, least = bound(least))
        }
        Kind::List { least } => sentence!("assignment.takes-whole-numbers", name, least = bound(least)),
        Kind::Set { least } => sentence!("assignment.takes-whole-numbers-2", name, least = bound(least)),
        Kind::Series => sentence!("assignment.takes-whole-numbers-3", name),
        Kind::Text | Kind::Words => sentence!("assignment.takes-text", name),
        Kind::Flag => sentence!("assignment.takes-true-false", name),
    }
}
