//! Bachet's game: take an allowed amount from one pile. Whoever cannot take loses.

use super::family::BuiltIn;
use crate::base::error::Result;
use crate::rules::{Drawing, Facts, Game, Moves, Parameter, Picture, Scope, Steps, Theory, Token, spelling};

pub struct Subtract {
    take: Vec<i64>,
}

pub fn family() -> BuiltIn<Subtract> {
    BuiltIn {
        name: "subtract",
        parameters: vec![Parameter::number("n", Scope::Start, 0, 25), Parameter::steps("take", 4)],
        game: |arguments| Ok(Subtract { take: arguments.list("take").to_vec() }),
        start: |_, arguments| Ok(arguments.number("n")),
        facts: |game| {
            Facts::obvious(Some(Theory::Steps(Steps { sizes: game.take.clone(), end: 0, rising: false })))
        },
    }
}

impl Game for Subtract {
    type Position = u64;

    fn moves(&self, &pile: &u64, moves: &mut Moves<'_, u64>) -> Result<()> {
        let mut allowed = self.take.iter().map(|take| take.unsigned_abs()).take_while(|&take| take <= pile);
        allowed.try_for_each(|take| moves.add(pile - take, || format!("-{take}")))
    }

    fn spell(&self, pile: &u64) -> String {
        pile.to_string()
    }

    fn picture(&self, &pile: &u64) -> Result<Option<Picture>> {
        Ok(Some(Picture(Drawing::Piles(Token::Match, vec![pile]))))
    }

    fn parse(&self, spelling: &str) -> Result<Option<u64>> {
        spelling::one_number(spelling)
    }
}
