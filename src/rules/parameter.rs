//! A game's parameters, and one choice of values for them.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::base::error::{Error, Result};

/// The parameters of a built-in game that its picture shows.
pub const BOARD_SIDES: [&str; 2] = ["rows", "cols"];

/// Something that a user may set in a [`Family`](crate::Family) of games, as in `n=10`, or sweep, as in `n=4..20`.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// `None` for one that is left out unless it is given.
    pub(crate) default: Option<ParameterValue>,
    pub(crate) scope: Scope,
    /// The parameter in whose place this one may be given.
    pub(crate) replaces: Option<&'static str>,
}

/// What a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A range or a list sweeps it.
    Number {
        /// The least that is allowed.
        least: i64,
    },
    /// A whole number, a decimal or a fraction. A range or a list sweeps it.
    Exact,
    /// Numbers in order. A range sweeps its place in the list.
    List {
        /// The least that is allowed.
        least: i64,
    },
    /// Steps, sorted and without repeats. A range lists its members.
    Set {
        /// The least that is allowed.
        least: i64,
    },
    /// Numbers in order. A range lists its members.
    Series,
    /// Any text.
    Text,
    /// Pieces of text with commas between them.
    Words,
    /// True or false.
    Flag,
}

/// Starts that differ only in parameters of the start share one graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It chooses the first position.
    Start,
    /// It changes the moves or the ending.
    Rules,
}

/// A value of one of the [`Kind`]s.
#[expect(missing_docs, reason = "the kinds explain them")]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum ParameterValue {
    Number(i64),
    List(Vec<i64>),
    Text(String),
    Words(Vec<String>),
    Flag(bool),
}

impl Parameter {
    /// A whole number that chooses the first position. A sweep over it explores one graph.
    pub fn of_start(name: &str, default: i64) -> Self {
        Self::number(name, Scope::Start, i64::MIN, default)
    }

    /// A whole number that changes the rules. Each of its values has a graph of its own.
    pub fn of_rules(name: &str, default: i64) -> Self {
        Self::number(name, Scope::Rules, i64::MIN, default)
    }

    #[doc(hidden)]
    pub fn new(name: &str, scope: Scope, kind: Kind, default: Option<ParameterValue>) -> Self {
        Self { name: name.to_owned(), kind, default, scope, replaces: None }
    }

    pub(crate) fn number(name: &str, scope: Scope, least: i64, default: i64) -> Self {
        Self::new(name, scope, Kind::Number { least }, Some(ParameterValue::Number(default)))
    }

    pub(crate) fn piles(default: &[i64]) -> Self {
        Self::new(
            "piles",
            Scope::Start,
            Kind::List { least: 0 },
            Some(ParameterValue::List(default.to_vec())),
        )
    }

    /// A set of steps, by default 1 to `largest`.
    pub(crate) fn steps(name: &str, largest: i64) -> Self {
        Self::new(
            name,
            Scope::Rules,
            Kind::Set { least: 1 },
            Some(ParameterValue::List((1..=largest).collect())),
        )
    }

    pub(crate) fn in_place_of(self, other: &'static str) -> Self {
        Self { default: None, replaces: Some(other), ..self }
    }
}

impl ParameterValue {
    /// The same with this number at a place of its list, or else as the whole value.
    pub(crate) fn with(mut self, place: Option<usize>, number: i64) -> Self {
        self.set(place, number);
        self
    }

    pub(crate) fn set(&mut self, place: Option<usize>, number: i64) {
        match (self, place) {
            (Self::List(list), Some(place)) => list[place] = number,
            (whole, _) => *whole = Self::Number(number),
        }
    }
}

/// The value as it is typed on the command line.
impl fmt::Display for ParameterValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::List(numbers) => out.write_str(&super::spelling::commas(numbers)),
            Self::Text(text) => out.write_str(text),
            Self::Words(words) => out.write_str(&words.join(",")),
            Self::Flag(flag) => write!(out, "{flag}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub name: String,
    pub kind: Kind,
    pub scope: Scope,
    pub value: ParameterValue,
    /// Whether the user chose it, or it is the default.
    pub given: bool,
}

impl Argument {
    /// The value as it is typed, with an unbroken set of steps as a range.
    pub fn typed(&self) -> String {
        match (&self.value, self.kind) {
            (ParameterValue::List(steps), Kind::Set { .. } | Kind::Series)
                if steps.len() > 3
                    && steps.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1)) =>
            {
                format!("{}..{}", steps[0], steps[steps.len() - 1])
            }
            (value, _) => value.to_string(),
        }
    }
}

/// One value for each parameter in use, in the order in which the game declares them.
#[derive(Clone, Debug, Default)]
pub struct Arguments(#[doc(hidden)] pub Vec<Argument>);

impl Arguments {
    /// The value of a parameter that is a whole number. It fails if there is no such parameter.
    pub fn integer(&self, name: &str) -> Result<i64> {
        let names = self.0.iter().map(|argument| &argument.name);
        self.optional_number(name).ok_or_else(|| Error::unknown("whole-number parameter", name, names))
    }

    /// Those of the parameters that have a default.
    pub(crate) fn defaults(parameters: &[Parameter]) -> Self {
        let argument = |Parameter { name, kind, scope, default, .. }| {
            Some(Argument { name, kind, scope, value: default?, given: false })
        };
        Self(parameters.iter().cloned().filter_map(argument).collect())
    }

    #[doc(hidden)]
    pub fn get(&self, name: &str) -> Option<&ParameterValue> {
        self.0.iter().find(|argument| argument.name == name).map(|argument| &argument.value)
    }

    pub(crate) fn optional_number(&self, name: &str) -> Option<i64> {
        match self.get(name) {
            Some(&ParameterValue::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// A number that the game declares with a default and a lower bound of 0 or more.
    pub(crate) fn number(&self, name: &str) -> u64 {
        self.optional_number(name).map_or(0, i64::unsigned_abs)
    }

    pub(crate) fn list(&self, name: &str) -> &[i64] {
        match self.get(name) {
            Some(ParameterValue::List(numbers)) => numbers,
            _ => &[],
        }
    }
}

impl Serialize for Arguments {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        for argument in &self.0 {
            map.serialize_entry(&argument.name, &argument.value)?;
        }
        map.end()
    }
}
