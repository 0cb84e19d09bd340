//! Take at least one match and at most half of the pile. Whoever faces a single match loses.

use super::registry::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter, Scope};
use crate::rules::spelling;
use crate::rules::{Drawing, Game, Moves, Picture, Token};

pub struct TakeHalf;

impl BuiltIn for TakeHalf {
    const NAME: &'static str = "take-half";

    fn parameters() -> Vec<Parameter> {
        vec![Parameter::number("n", Scope::Start, 0, 15)]
    }

    fn new(_: &Arguments) -> Result<Self> {
        Ok(Self)
    }

    fn start(&self, arguments: &Arguments) -> Result<u64> {
        Ok(arguments.number("n"))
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

    fn parse(&self, spelling: &str) -> Result<Option<u64>> {
        spelling::one_number(spelling)
    }
}
