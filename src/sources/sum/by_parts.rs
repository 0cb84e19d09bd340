//! A sum's Grundy value is the nim-sum of its games' values.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::summands::{self, Summands};
use crate::base::error::Result;
use crate::graph::{Allowance, Batch, Id, NamedEdge, Positions, Split, SplitResult, ValuedPart};
use crate::rules::Facts;

pub fn split(summands: &Summands, mut batch: Batch<'_, '_>) -> Result<SplitResult> {
    let (results, places) = summands.each(&mut batch, |rules, batch| (rules.split)(batch))?;
    let mut games = Vec::new();
    for result in results {
        let SplitResult::Solved { split, .. } = result else { return Ok(result) };
        games.push(split);
    }
    let positions = RefCell::new(places.iter().flatten().map(|&place| place as Id).collect());
    let split = Rc::new(SolvedSum { games, positions, allowance: Allowance::new(batch.budget.search) });
    Ok(SplitResult::Solved { split, starts: places.len(), facts: Facts::default() })
}

struct SolvedSum {
    games: Vec<Rc<dyn Split>>,
    /// One after the other, each as a position of every game.
    positions: RefCell<Vec<Id>>,
    allowance: Allowance,
}

impl SolvedSum {
    fn ids(&self, id: Id) -> Vec<Id> {
        self.positions.borrow()[id as usize * self.games.len()..][..self.games.len()].to_vec()
    }

    fn each(&self, id: Id) -> impl Iterator<Item = (&dyn Split, Id)> {
        self.games.iter().map(|game| &**game).zip(self.ids(id))
    }

    /// The position `id` with one game moved on to `to`.
    fn add(&self, id: Id, index: usize, to: Id) -> Id {
        let mut ids = self.ids(id);
        ids[index] = to;
        let mut positions = self.positions.borrow_mut();
        positions.extend(ids);
        (positions.len() / self.games.len()) as Id - 1
    }
}

impl Positions for SolvedSum {
    fn spell(&self, id: Id) -> String {
        summands::spell(self.each(id).map(|(game, id)| game.spell(id)))
    }

    fn label(&self, id: Id) -> Result<Option<String>> {
        let parts = self.each(id).map(|(game, id)| Ok((game.label(id)?, game.spell(id))));
        Ok(summands::label(parts.collect::<Result<_>>()?))
    }

    fn moved_part(&self, from: Id, to: Id) -> Option<usize> {
        self.ids(from).into_iter().zip(self.ids(to)).position(|(before, after)| before != after)
    }
}

impl Split for SolvedSum {
    fn has_images(&self) -> bool {
        self.games.iter().any(|game| game.has_images())
    }

    fn has_moves(&self, id: Id) -> bool {
        self.each(id).any(|(game, id)| game.has_moves(id))
    }

    fn value(&self, id: Id) -> u64 {
        self.each(id).fold(0, |sum, (game, id)| sum ^ game.value(id))
    }

    fn moves_to(&self, id: Id, value: u64) -> Result<Vec<NamedEdge>> {
        let (change, mut edges) = (self.value(id) ^ value, Vec::new());
        for (index, (game, own)) in self.each(id).enumerate() {
            for NamedEdge { to, names } in game.moves_to(own, game.value(own) ^ change)? {
                self.allowance.spend(Allowance::MADE * self.games.len() as u64)?;
                edges.push(NamedEdge { to: self.add(id, index, to), names });
            }
        }
        Ok(edges)
    }

    fn option_values(&self, id: Id) -> Result<BTreeSet<u64>> {
        let (value, mut options) = (self.value(id), BTreeSet::new());
        for (game, own) in self.each(id) {
            let others = value ^ game.value(own);
            options.extend(game.option_values(own)?.into_iter().map(|option| others ^ option));
        }
        Ok(options)
    }

    fn parts(&self, id: Id) -> Result<Vec<ValuedPart>> {
        let valued = |(game, id): (&dyn Split, Id)| {
            let (label, spelling) = (game.label(id)?, game.spell(id));
            let name = summands::label(vec![(label, spelling.clone())]).unwrap_or(spelling);
            Ok(ValuedPart { name, picture: game.picture(id)?, value: game.value(id) })
        };
        self.each(id).map(valued).collect()
    }

    fn count_parts(&self, id: Id) -> Result<usize> {
        self.each(id).map(|(game, id)| game.count_parts(id)).sum()
    }

    fn row(&self, _: Id, _: usize) -> Result<Option<Vec<(i64, Id)>>> {
        Ok(None)
    }
}
