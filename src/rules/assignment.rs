//! Reads the value in `name=value`.

use std::ops::RangeInclusive;

use super::parameter::{Kind, Parameter, ParameterValue};
use super::spelling::{LARGEST_NUMBER, number};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::{Sentence, sentence};

const LARGEST_SET: u64 = 1_000_000;
const MOST_CHOICES: u64 = 10_000;

/// A parameter's first value, and the numbers in it that sweep.
pub struct Assignment {
    pub value: ParameterValue,
    /// The place in a list, or `None` for the number itself, and the values that it takes.
    pub sweeps: Vec<(Option<usize>, Ranges)>,
    /// Whole values that it takes in turn, if they are not whole numbers.
    pub choices: Vec<ParameterValue>,
}

impl Assignment {
    pub fn of(value: ParameterValue) -> Self {
        Self { value, sweeps: Vec::new(), choices: Vec::new() }
    }

    fn of_choices(all: Vec<ParameterValue>) -> Self {
        let mut seen = foldhash::HashSet::default();
        let mut choices: Vec<ParameterValue> =
            all.into_iter().filter(|value| seen.insert(value.to_string())).collect();
        let value = choices[0].clone();
        choices.truncate(if choices.len() > 1 { choices.len() } else { 0 });
        Self { value, sweeps: Vec::new(), choices }
    }

    /// Every value that it stands for.
    fn values(self, name: &str) -> Result<Vec<ParameterValue>> {
        if self.sweeps.iter().fold(1_u64, |count, (_, ranges)| count.saturating_mul(ranges.size()))
            > MOST_CHOICES
        {
            return Err(too_many_members(name, MOST_CHOICES));
        }
        let mut values = vec![self.value];
        for (place, ranges) in self.sweeps {
            let numbers = ranges.members();
            let with = |value: &ParameterValue, number: i64| value.clone().with(place, number);
            values =
                values.iter().flat_map(|value| numbers.iter().map(|&number| with(value, number))).collect();
        }
        Ok(values)
    }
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

    pub fn up_to(count: usize) -> Self {
        Self(vec![1..=count as i64])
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

/// A parameter that is given several times sweeps over all those values.
pub fn read_all(parameter: &Parameter, texts: &[&str]) -> Result<Assignment> {
    if texts.len() == 1 || matches!(parameter.kind, Kind::Number { .. } | Kind::Exact) {
        texts.iter().try_for_each(|text| read(parameter, text).map(drop))?;
        return read(parameter, &texts.join(", "));
    }
    let all = texts.iter().map(|text| read(parameter, text)?.values(&parameter.name));
    Ok(Assignment::of_choices(all.collect::<Result<Vec<_>>>()?.concat()))
}

fn too_many_members(name: &str, most: u64) -> Error {
    Error::limit(sentence!("assignment.passes-limit-members", name, largest_set = thousands(most)))
        .advise(sentence!("assignment.give-shorter-range"))
}

fn read(parameter: &Parameter, text: &str) -> Result<Assignment> {
    let bad = |cause: Sentence| {
        Error::input(sentence!("assignment.bad-value", name = parameter.name, text, cause))
            .advise(allowed(parameter))
    };
    if !matches!(parameter.kind, Kind::Text | Kind::Words | Kind::Flag | Kind::Exact) {
        check_thousands(&parameter.name, text)?;
    }
    let parts = || text.split(',').map(str::trim);
    let ranges = |least: i64| parts().map(|part| range(part, least).map_err(bad)).collect::<Result<Vec<_>>>();
    let members = |ranges: Vec<RangeInclusive<i64>>| {
        if size_of(&ranges) <= LARGEST_SET {
            Ok(ParameterValue::List(ranges.into_iter().flatten().collect()))
        } else {
            Err(too_many_members(&parameter.name, LARGEST_SET))
        }
    };
    let mut sweeps = Vec::new();
    let value = match parameter.kind {
        Kind::Exact if !text.contains("..") && ranges(i64::MIN).is_err() => {
            let exact = |part: &str| {
                let number: Fraction =
                    part.parse().map_err(|_| bad(sentence!("fraction.not-number", text = part)))?;
                Ok(number
                    .whole()
                    .map_or_else(|| ParameterValue::Text(part.to_owned()), ParameterValue::Number))
            };
            return Ok(Assignment::of_choices(parts().map(exact).collect::<Result<_>>()?));
        }
        kind @ (Kind::Number { .. } | Kind::Exact) => {
            let values =
                Ranges::union(ranges(if let Kind::Number { least } = kind { least } else { i64::MIN })?);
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
            _ => return Err(bad(sentence!("assignment.not-flag"))),
        },
    };
    Ok(Assignment { value, sweeps, choices: Vec::new() })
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

fn range(text: &str, least: i64) -> std::result::Result<RangeInclusive<i64>, Sentence> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (number(low, least)?, number(high, least)?) {
        (low, high) if low > high => Err(sentence!("assignment.backwards", high, low)),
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
        Kind::Exact => sentence!("assignment.takes-exact", name),
        Kind::Series => sentence!("assignment.takes-whole-numbers-3", name),
        Kind::Text | Kind::Words => sentence!("assignment.takes-text", name),
        Kind::Flag => sentence!("assignment.takes-true-false", name),
    }
}
