//! In one move, split in two every pile that is above 1. Whoever faces only single coins loses.

use super::BuiltIn;
use super::coin_split::pile_parameters;
use super::piles::{EqualPiles, Piles};
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter};
use crate::rules::{Facts, Family};
use crate::rules::{Game, Moves, Picture, Token};

pub struct SplitAll;

impl Family for BuiltIn<SplitAll> {
    type Game = SplitAll;

    fn name(&self) -> String {
        "split-all".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        pile_parameters(7)
    }

    fn game(&self, _: &Arguments) -> Result<SplitAll> {
        Ok(SplitAll)
    }

    fn start(&self, _: &SplitAll, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }

    fn facts(&self, _: &SplitAll) -> Facts {
        Facts::obvious(None)
    }
}

impl Game for SplitAll {
    type Position = Piles;

    fn moves(&self, piles: &Piles, moves: &mut Moves<'_, Piles>) -> Result<()> {
        let singles = piles.runs().into_iter().find(|run| run.size == 1);
        // Each pile with the smaller part that is split off it. The parts count up like an odometer.
        let mut splits: Vec<(u64, u64)> =
            piles.sizes().filter(|&pile| pile > 1).map(|pile| (pile, 1)).collect();
        if splits.is_empty() {
            return Ok(());
        }
        moves.effort += splits.len() / 3;
        loop {
            let parts = splits.iter().flat_map(|&(pile, small)| [small, pile - small]);
            let after = Piles::from_runs(parts.map(|size| EqualPiles { size, count: 1 }).chain(singles));
            let name = |&(pile, small): &(u64, u64)| format!("{pile}→{small}+{}", pile - small);
            moves.add(after, || splits.iter().map(name).collect::<Vec<String>>().join(" "))?;
            let Some(next) = splits.iter().rposition(|&(pile, small)| small < pile / 2) else {
                return Ok(());
            };
            splits[next].1 += 1;
            splits[next + 1..].iter_mut().for_each(|split| split.1 = 1);
        }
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
