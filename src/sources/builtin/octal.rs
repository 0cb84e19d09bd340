//! Octal games: take from one heap, and leave as many heaps as the code allows. Whoever cannot move loses.

use super::BuiltIn;
use super::heaps::{HeapGame, move_name};
use super::piles::Piles;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Kind, Parameter, ParameterValue, Scope};
use crate::rules::{Facts, Family, Game, Moves, OctalCode, Picture, Token};
use crate::solve::{HeapMoves, Take};

/// The names by which a code can be asked for as a game.
pub const NAMED_CODES: [(&str, &str); 4] =
    [("kayles", "0.77"), ("dawsons-chess", "0.137"), ("dawson", "0.137"), ("dawsons-kayles", "0.07")];

pub struct Octal(HeapMoves);

pub fn parameters(code: &str) -> Vec<Parameter> {
    vec![
        Parameter::new("code", Scope::Rules, Kind::Text, Some(ParameterValue::Text(code.to_owned()))),
        Parameter::number("n", Scope::Start, 0, 7),
        Parameter::new("piles", Scope::Start, Kind::List { least: 0 }, None).in_place_of("n"),
    ]
}

impl Family for BuiltIn<Octal> {
    type Game = Octal;

    fn name(&self) -> String {
        "octal".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        parameters("0.77")
    }

    fn game(&self, arguments: &Arguments) -> Result<Octal> {
        let take = |(amount, digit): (u64, u8)| Take {
            amount,
            leaves_none: digit & 1 != 0,
            leaves_one: digit & 2 != 0,
            leaves_two: digit & 4 != 0,
        };
        let takes = OctalCode::of(arguments)?.digits().map(take).collect();
        Ok(Octal(HeapMoves { takes, least: 1, allows_equal_halves: true, is_octal: true }))
    }

    fn start(&self, _: &Octal, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }

    fn facts(&self, _: &Octal) -> Facts {
        Facts::obvious(None)
    }
}

impl HeapGame for Octal {
    fn heap_moves(&self) -> Option<HeapMoves> {
        Some(self.0.clone())
    }
}

impl Game for Octal {
    type Position = Piles;

    fn moves(&self, piles: &Piles, moves: &mut Moves<'_, Piles>) -> Result<()> {
        let editor = piles.editor();
        for pile in piles.sizes() {
            for (small, large) in self.0.of(pile) {
                moves.add(editor.replace(pile, small, large), || move_name(pile, small, large))?;
            }
        }
        Ok(())
    }

    fn spell(&self, piles: &Piles) -> String {
        piles.spell()
    }

    fn picture(&self, piles: &Piles) -> Result<Option<Picture>> {
        Ok(piles.picture(Token::Coin))
    }

    fn numbers(&self, piles: &Piles) -> Option<Vec<i64>> {
        piles.numbers()
    }

    fn parse(&self, spelling: &str) -> Result<Option<Piles>> {
        Piles::parse(spelling)
    }
}
