//! Add an allowed amount to a running total. Whoever reaches or passes the goal wins.

use super::family::BuiltIn;
use crate::base::error::Result;
use crate::rules::{Ending, Facts, Game, Moves, Parameter, Scope, Steps, Theory, spelling};

pub struct Race {
    goal: u64,
    add: Vec<i64>,
}

pub fn family() -> BuiltIn<Race> {
    BuiltIn {
        name: "race",
        parameters: vec![
            Parameter::number("n", Scope::Start, 0, 0),
            Parameter::number("goal", Scope::Rules, 0, 100),
            Parameter::steps("add", 10),
        ],
        game: |arguments| Ok(Race { goal: arguments.number("goal"), add: arguments.list("add").to_vec() }),
        start: |_, arguments| Ok(arguments.number("n")),
        facts: |game| {
            let steps = Steps { sizes: game.add.clone(), end: game.goal as i64, rising: true };
            Facts::obvious(Some(Theory::Steps(steps)))
        },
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
