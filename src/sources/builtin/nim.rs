//! Take any amount from one pile. Whoever takes the last match wins.

use super::piles::Piles;
use super::registry::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter};
use crate::rules::{Facts, Game, Moves, Picture, Theory, Token};

pub struct Nim;

impl BuiltIn for Nim {
    const NAME: &'static str = "nim";

    fn parameters() -> Vec<Parameter> {
        vec![Parameter::piles(&[1, 3, 5, 7])]
    }

    fn new(_: &Arguments) -> Result<Self> {
        Ok(Self)
    }

    fn start(&self, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }

    fn facts(&self) -> Facts {
        Facts::obvious(Some(Theory::Binary))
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

    fn parse(&self, spelling: &str) -> Result<Option<Piles>> {
        Piles::parse(spelling)
    }
}
