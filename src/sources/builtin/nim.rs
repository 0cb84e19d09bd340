//! Take any amount from one pile. Whoever takes the last match wins.

use super::BuiltIn;
use super::heaps::HeapGame;
use super::piles::Piles;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter};
use crate::rules::{Facts, Family};
use crate::rules::{Game, Moves, Picture, Theory, Token};
use crate::solve::HeapMoves;

pub struct Nim;

impl Family for BuiltIn<Nim> {
    type Game = Nim;

    fn name(&self) -> String {
        "nim".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        vec![Parameter::piles(&[1, 3, 5, 7])]
    }

    fn game(&self, _: &Arguments) -> Result<Nim> {
        Ok(Nim)
    }

    fn start(&self, _: &Nim, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }

    fn facts(&self, _: &Nim) -> Facts {
        Facts::obvious(Some(Theory::Binary))
    }
}

impl HeapGame for Nim {
    fn heap_moves(&self) -> Option<HeapMoves> {
        None
    }
}

impl Game for Nim {
    type Position = Piles;

    fn moves(&self, piles: &Piles, moves: &mut Moves<'_, Piles>) -> Result<()> {
        let editor = piles.editor();
        for run in &editor.runs {
            let pile = run.size;
            for _ in 0..run.count {
                for left in (0..pile).rev() {
                    moves.add(editor.replace(pile, 0, left), || format!("{pile}→{left}"))?;
                }
            }
        }
        Ok(())
    }

    fn spell(&self, piles: &Piles) -> String {
        piles.spell()
    }

    fn picture(&self, piles: &Piles) -> Result<Option<Picture>> {
        Ok(piles.picture(Token::Match))
    }

    fn numbers(&self, piles: &Piles) -> Option<Vec<i64>> {
        piles.numbers()
    }

    fn parse(&self, spelling: &str) -> Result<Option<Piles>> {
        Piles::parse(spelling)
    }
}
