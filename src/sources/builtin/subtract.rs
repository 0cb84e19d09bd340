//! Bachet's game: take an allowed amount from one pile. Whoever cannot take loses.

use super::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter, Scope};
use crate::rules::spelling;
use crate::rules::{Drawing, Game, Moves, Picture, Steps, Theory, Token};
use crate::rules::{Facts, Family};

pub struct Subtract {
    take: Vec<i64>,
}

impl Family for BuiltIn<Subtract> {
    type Game = Subtract;

    fn name(&self) -> String {
        "subtract".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        vec![Parameter::number("n", Scope::Start, 0, 25), Parameter::steps("take", 4)]
    }

    fn game(&self, arguments: &Arguments) -> Result<Subtract> {
        Ok(Subtract { take: arguments.list("take").to_vec() })
    }

    fn start(&self, _: &Subtract, arguments: &Arguments) -> Result<u64> {
        Ok(arguments.number("n"))
    }

    fn facts(&self, game: &Subtract) -> Facts {
        Facts::obvious(Some(Theory::Steps(Steps { sizes: game.take.clone(), end: 0, rising: false })))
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

    fn numbers(&self, &number: &u64) -> Option<Vec<i64>> {
        Some(vec![number as i64])
    }

    fn parse(&self, spelling: &str) -> Result<Option<u64>> {
        spelling::one_number(spelling)
    }
}
