//! Take at least one match and at most half of the pile. Whoever faces a single match loses.

use super::family::BuiltIn;
use crate::base::error::Result;
use crate::rules::{Drawing, Facts, Game, Moves, Parameter, Picture, Scope, Token, spelling};

pub struct TakeHalf;

pub fn family() -> BuiltIn<TakeHalf> {
    BuiltIn {
        name: "take-half",
        parameters: vec![Parameter::number("n", Scope::Start, 0, 15)],
        game: |_| Ok(TakeHalf),
        start: |_, arguments| Ok(arguments.number("n")),
        facts: |_| Facts::obvious(None),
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
