//! Add an allowed amount to a running total. Whoever reaches or passes the goal wins.

use super::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter, Scope};
use crate::rules::spelling;
use crate::rules::{Ending, Game, Moves, Steps, Theory};
use crate::rules::{Facts, Family};

pub struct Race {
    goal: u64,
    add: Vec<i64>,
}

impl Family for BuiltIn<Race> {
    type Game = Race;

    fn name(&self) -> String {
        "race".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        vec![
            Parameter::number("n", Scope::Start, 0, 0),
            Parameter::number("goal", Scope::Rules, 0, 100),
            Parameter::steps("add", 10),
        ]
    }

    fn game(&self, arguments: &Arguments) -> Result<Race> {
        Ok(Race { goal: arguments.number("goal"), add: arguments.list("add").to_vec() })
    }

    fn start(&self, _: &Race, arguments: &Arguments) -> Result<u64> {
        Ok(arguments.number("n"))
    }

    fn facts(&self, game: &Race) -> Facts {
        Facts::obvious(Some(Theory::Steps(Steps {
            sizes: game.add.clone(),
            end: game.goal as i64,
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

    fn numbers(&self, &number: &u64) -> Option<Vec<i64>> {
        Some(vec![number as i64])
    }

    fn parse(&self, spelling: &str) -> Result<Option<u64>> {
        spelling::one_number(spelling)
    }
}
