//! Pick one of `ways` options, `length` times. It is hardly a game, but it shows why trees grow as
//! 2ⁿ while positions, which forget the order of the picks, do not.

use smallvec::{SmallVec, smallvec};

use super::family::BuiltIn;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Facts, Game, Moves, Parameter, Scope, spelling};

const MOST_WAYS: u64 = 10_000;

pub struct Choices {
    ways: usize,
    length: u64,
}

/// How often each option was picked.
type Tally = SmallVec<[u64; 2]>;

pub fn family() -> BuiltIn<Choices> {
    BuiltIn {
        name: "choices",
        parameters: vec![
            Parameter::number("ways", Scope::Rules, 1, 2),
            Parameter::number("length", Scope::Rules, 0, 10),
        ],
        game,
        start: |game, _| Ok(smallvec![0; game.ways]),
        facts: |_| Facts::default(),
    }
}

fn game(arguments: &Arguments) -> Result<Choices> {
    if arguments.number("ways") > MOST_WAYS {
        return Err(Error::limit(sentence!("choices.game-passes-limit", most_ways = thousands(MOST_WAYS)))
            .advise(sentence!("choices.try-fewer-ways")));
    }
    Ok(Choices { ways: arguments.number("ways") as usize, length: arguments.number("length") })
}

impl Game for Choices {
    type Position = Tally;

    fn moves(&self, tally: &Tally, moves: &mut Moves<'_, Tally>) -> Result<()> {
        if tally.iter().sum::<u64>() < self.length {
            for way in 0..self.ways {
                let mut after = Tally::from_slice(tally);
                after[way] += 1;
                moves.add(after, || spelling::letters(way as u64))?;
            }
        }
        Ok(())
    }

    fn spell(&self, tally: &Tally) -> String {
        spelling::commas(tally)
    }

    fn canonical(&self, mut tally: Tally) -> Result<Tally> {
        tally.sort_by(|a, b| b.cmp(a));
        Ok(tally)
    }

    fn parse(&self, spelling: &str) -> Result<Option<Tally>> {
        let expected = format!("{} numbers with a sum of at most {}", self.ways, self.length);
        let tally = spelling::numbers(spelling, &expected)?;
        let picks = tally.iter().fold(0_u64, |sum, &picks| sum.saturating_add(picks));
        if tally.len() == self.ways && picks <= self.length {
            Ok(Some(tally.into()))
        } else {
            Err(spelling::not_a_position(spelling, &expected))
        }
    }
}
