//! The starts of a sweep that share their rules, and so share one graph.

use super::budget::Budget;
use super::explore::explore;
use super::{GameGraph, Id};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Facts, Family, Game, Sweep};

pub struct Batch<'a, 'search> {
    pub sweep: &'a Sweep,
    /// The starts' numbers in the sweep.
    pub starts: &'a [usize],
    /// The arguments of any one of the starts.
    pub arguments: Arguments,
    pub budget: &'a mut Budget<'search>,
}

type StartOf<F> = <<F as Family>::Game as Game>::Position;

pub struct Explored {
    pub graph: GameGraph,
    /// Where each start lies in the graph, and whether symmetry has swapped it for an image.
    pub starts: Vec<(Id, bool)>,
    pub facts: Facts,
}

impl Batch<'_, '_> {
    pub fn explore<F: Family>(mut self, family: &F) -> Result<Explored> {
        let game = family.game(&self.arguments)?;
        self.budget.add_work(family.take_work(&game))?;
        let facts = family.facts(&game);
        let from = self.budget.search.from.as_deref().map(str::trim);
        if let Some(position) = from.map(|from| game.parse(from)).transpose()?.flatten() {
            let blame_start = |error: Error| match error.kind() {
                ErrorKind::Input => error.advise(sentence!("batch.position-given-may")),
                _ => error,
            };
            let positions = vec![position; self.starts.len()];
            let (graph, starts) = explore(family, game, positions, self.budget).map_err(blame_start)?;
            return Ok(Explored { graph, starts, facts });
        }
        let positions = self.first_positions(family, &game)?;
        let (graph, mut starts) = explore(family, game, positions, self.budget)?;
        if let Some(from) = from {
            starts = vec![(find_unparsed(&graph, from, self.budget)?, false); self.starts.len()];
        }
        Ok(Explored { graph, starts, facts })
    }

    /// The game and its starts, for solving without a graph of the whole.
    pub fn game_and_starts<F: Family>(&mut self, family: &F) -> Result<(F::Game, Vec<StartOf<F>>)> {
        let game = family.game(&self.arguments)?;
        self.budget.add_work(family.take_work(&game))?;
        let Some(from) = &self.budget.search.from else {
            let starts = self.first_positions(family, &game)?;
            return Ok((game, starts));
        };
        let position = game.parse(from.trim())?.ok_or_else(|| {
            Error::input(sentence!("batch.parts-game-must")).advise(sentence!("batch.pass-position-start"))
        })?;
        Ok((game, vec![position; self.starts.len()]))
    }

    fn first_positions<F: Family>(&mut self, family: &F, game: &F::Game) -> Result<Vec<StartOf<F>>> {
        if let Some(positions) = family.all_starts(game) {
            return Ok(positions);
        }
        let mut positions = Vec::with_capacity(self.starts.len());
        // The starts are held before exploring counts them, so they get a count of their own.
        let mut held = Budget::new(self.budget.search);
        for &index in self.starts {
            self.sweep.set(&mut self.arguments, index);
            let position = family.start(game, &self.arguments)?;
            self.budget.add_work(family.take_work(game))?;
            held.add_position(&position)?;
            positions.push(position);
        }
        Ok(positions)
    }
}

fn find_unparsed(graph: &GameGraph, spelling: &str, budget: &Budget<'_>) -> Result<Id> {
    if budget.search.horizon.is_some() {
        return Err(Error::input(sentence!("batch.horizon-game-must"))
            .advise(sentence!("batch.implement-game-parse")));
    }
    graph.find(spelling)?.ok_or_else(|| {
        Error::input(sentence!("batch.no-play-leads", spelling))
            .advise(sentence!("batch.positions-spelt-like", spell = graph.spell(0)))
    })
}
