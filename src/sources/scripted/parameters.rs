//! A script's parameters. The default decides what each one takes.

use super::script::LONGEST_QUOTATION;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::text::shortened;
use crate::rules::{Arguments, Kind, Parameter, ParameterValue, Scope};

/// What a script has written as a parameter's default.
pub enum DefaultValue {
    /// `None`, or no default at all.
    Absent,
    /// A value that a command line can give.
    Value(ParameterValue),
    /// Any other value, as a message names it.
    Unsupported(String),
}

/// The parameters of `start` in their order, and then those of the rules.
#[derive(Clone, Default)]
pub struct DeclaredParameters(pub Vec<Parameter>);

impl DeclaredParameters {
    /// Adds a parameter. One of `start` whose default is unsupported cannot be set, and is left out.
    pub fn declare(&mut self, name: &str, scope: Scope, default: DefaultValue) -> Result<()> {
        let fits = |character: char| character.is_alphanumeric() || "_-".contains(character);
        if scope == Scope::Rules && (name.is_empty() || name.starts_with('-') || !name.chars().all(fits)) {
            return Err(Error::input(sentence!("parameters.cannot-name-parameter", name))
                .advise(sentence!("parameters.use-letters-digits")));
        }
        let default = match default {
            DefaultValue::Absent => None,
            DefaultValue::Value(value) => Some(value),
            DefaultValue::Unsupported(_) if scope == Scope::Start => return Ok(()),
            DefaultValue::Unsupported(value) => {
                return Err(Error::input(sentence!("parameters.default-cannot", name, value))
                    .advise(sentence!("parameters.use-whole-number")));
            }
        };
        let kind = match default {
            None | Some(ParameterValue::Number(_)) => Kind::Number { least: i64::MIN },
            Some(ParameterValue::List(_)) if scope == Scope::Start => Kind::List { least: i64::MIN },
            Some(ParameterValue::List(_)) => Kind::Series,
            Some(ParameterValue::Text(_)) => Kind::Text,
            Some(ParameterValue::Words(_)) => Kind::Words,
            Some(ParameterValue::Flag(_)) => Kind::Flag,
        };
        match self.0.iter().find(|other| other.name == name) {
            Some(other) if other.scope != scope => {
                Err(Error::input(sentence!("parameters.parameter-both-start", name))
                    .advise(sentence!("parameters.remove-start-can", name)))
            }
            Some(other) if other.default != default => {
                Err(Error::input(sentence!("parameters.parameter-two-different", name))
                    .advise(sentence!("parameters.declare-once-use")))
            }
            Some(_) => Ok(()),
            None => {
                let place =
                    self.0.partition_point(|other| other.scope == Scope::Start || scope == Scope::Rules);
                self.0.insert(place, Parameter::new(name, scope, kind, default));
                Ok(())
            }
        }
    }
}

/// The line under an error that says with which values `start` failed.
pub fn note_on_start(arguments: &Arguments) -> String {
    let given = arguments.0.iter().filter(|argument| argument.given);
    let typed: String = given.map(|argument| format!(" {}={}", argument.name, argument.typed())).collect();
    format!(
        "in `start`{}{}",
        if typed.is_empty() { "" } else { ", with" },
        shortened(&typed, LONGEST_QUOTATION)
    )
}
