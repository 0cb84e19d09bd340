//! Split one pile into two, each of at least `min` coins. Whoever cannot split loses.

use super::BuiltIn;
use super::heaps::HeapGame;
use super::piles::Piles;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Kind, Parameter, Scope};
use crate::rules::{Facts, Family};
use crate::rules::{Game, Moves, Picture, Token};
use crate::solve::{HeapMoves, Take};

pub type CoinSplit = Splitting<true>;

/// Splitting one pile in two, with or without equal halves.
pub struct Splitting<const EQUAL_HALVES: bool> {
    pub least: u64,
}

/// One pile `n`, or several `piles`.
pub fn pile_parameters(default: i64) -> Vec<Parameter> {
    let piles = Parameter::new("piles", Scope::Start, Kind::List { least: 1 }, None);
    vec![Parameter::number("n", Scope::Start, 1, default), piles.in_place_of("n")]
}

impl Family for BuiltIn<CoinSplit> {
    type Game = CoinSplit;

    fn name(&self) -> String {
        "coin-split".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        [pile_parameters(10), vec![Parameter::number("min", Scope::Rules, 1, 2)]].concat()
    }

    fn game(&self, arguments: &Arguments) -> Result<CoinSplit> {
        Ok(CoinSplit { least: arguments.number("min") })
    }

    fn start(&self, _: &CoinSplit, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }

    fn facts(&self, _: &CoinSplit) -> Facts {
        Facts::obvious(None)
    }
}

impl<const EQUAL_HALVES: bool> HeapGame for Splitting<EQUAL_HALVES> {
    fn heap_moves(&self) -> Option<HeapMoves> {
        let takes = vec![Take { amount: 0, leaves_none: false, leaves_one: false, leaves_two: true }];
        Some(HeapMoves { takes, least: self.least, allows_equal_halves: EQUAL_HALVES, is_octal: false })
    }
}

impl<const EQUAL_HALVES: bool> Game for Splitting<EQUAL_HALVES> {
    type Position = Piles;

    fn moves(&self, piles: &Piles, moves: &mut Moves<'_, Piles>) -> Result<()> {
        let editor = piles.editor();
        for run in &editor.runs {
            let pile = run.size;
            let largest = if EQUAL_HALVES { pile / 2 } else { (pile - 1) / 2 };
            for _ in (0..run.count).take_while(|_| self.least <= largest) {
                for small in self.least..largest + 1 {
                    let large = pile - small;
                    moves.add(editor.replace(pile, small, large), || format!("{pile}→{small}+{large}"))?;
                }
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
