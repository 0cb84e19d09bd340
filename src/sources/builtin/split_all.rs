//! In one move, split in two every pile that is above 1. Whoever faces only single coins loses.

use super::family::BuiltIn;
use super::piles::{EqualPiles, Piles};
use crate::base::error::Result;
use crate::rules::{Facts, Game, Moves, Picture, Token};

pub struct SplitAll;

pub fn family() -> BuiltIn<SplitAll> {
    BuiltIn {
        name: "split-all",
        parameters: Piles::parameters(1, 7),
        game: |_| Ok(SplitAll),
        start: |_, arguments| Ok(Piles::from_arguments(arguments)),
        facts: |_| Facts::obvious(None),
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

    fn parse(&self, spelling: &str) -> Result<Option<Piles>> {
        Piles::parse(spelling)
    }
}
