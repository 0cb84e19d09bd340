//! Add an allowed amount to a running total. Whoever reaches or passes the goal wins.

use super::registry::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter, Scope};
use crate::rules::spelling;
use crate::rules::{Ending, Facts, Game, Moves, Steps, Theory};

pub struct Race {
    goal: u64,
    add: Vec<i64>,
}

impl BuiltIn for Race {
    const NAME: &'static str = "race";

    fn parameters() -> Vec<Parameter> {
        vec![
            Parameter::number("n", Scope::Start, 0, 0),
            Parameter::number("goal", Scope::Rules, 0, 100),
            Parameter::steps("add", 10),
        ]
    }

    fn new(arguments: &Arguments) -> Result<Self> {
        Ok(Self { goal: arguments.number("goal"), add: arguments.list("add").to_vec() })
    }

    fn start(&self, arguments: &Arguments) -> Result<u64> {
        Ok(arguments.number("n"))
    }

    fn facts(&self) -> Facts {
        Facts::obvious(Some(Theory::Steps(Steps {
            sizes: self.add.clone(),
            end: self.goal as i64,
            rising: true,
        })))
    }
}

impl Game for Race {
    type Position = u64;

    fn moves(&self, &total: &u64, moves: &mut Moves<'_, u64>) -> Result<()> {
        self.add.iter().try_for_each(|add| moves.add(total + add.unsigned_abs(), || format!("+{add}")))
    }

    fn spell(&self, total: &u64) -> String {
        total.to_string()
    }

    fn ending(&self, &total: &u64) -> Result<Option<Ending>> {
        Ok((total >= self.goal).then_some(Ending::Loss))
    }

    fn parse(&self, spelling: &str) -> Result<Option<u64>> {
        spelling::one_number(spelling)
    }
}
