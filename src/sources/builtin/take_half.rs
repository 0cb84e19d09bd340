//! Take at least one match and at most half of the pile. Whoever faces a single match loses.

use super::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter, Scope};
use crate::rules::spelling;
use crate::rules::{Drawing, Game, Moves, Picture, Token};
use crate::rules::{Facts, Family};

pub struct TakeHalf;

impl Family for BuiltIn<TakeHalf> {
    type Game = TakeHalf;

    fn name(&self) -> String {
        "take-half".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        vec![Parameter::number("n", Scope::Start, 0, 15)]
    }

    fn game(&self, _: &Arguments) -> Result<TakeHalf> {
        Ok(TakeHalf)
    }

    fn start(&self, _: &TakeHalf, arguments: &Arguments) -> Result<u64> {
        Ok(arguments.number("n"))
    }

    fn facts(&self, _: &TakeHalf) -> Facts {
        Facts::obvious(None)
    }
}

impl Game for TakeHalf {
    type Position = u64;

    fn moves(&self, &pile: &u64, moves: &mut Moves<'_, u64>) -> Result<()> {
        (1..=pile / 2).try_for_each(|take| moves.add(pile - take, || format!("-{take}")))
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
