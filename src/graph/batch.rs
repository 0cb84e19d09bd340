//! The starts of a sweep that share their rules, and so share one graph.

use super::{Budget, Explorer, GameGraph, Id, explore};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::rules::{Arguments, Sweep};
use crate::rules::{Facts, Game};

pub struct Batch<'a, 'search> {
    pub sweep: &'a Sweep,
    /// The starts' numbers in the sweep.
    pub starts: &'a [usize],
    /// Those of any one of the starts.
    pub arguments: Arguments,
    pub budget: &'a mut Budget<'search>,
}

/// A graph, and where in it each start of the batch lies.
pub type Explored = (GameGraph, Vec<Id>);

impl Batch<'_, '_> {
    pub fn explore<G: Game + 'static>(
        self,
        game: G,
        facts: Facts,
        start: impl Fn(&G, &Arguments) -> Result<G::Position>,
    ) -> Result<Explored> {
        self.explore_with(game, facts, start, |explorer, game, budget| explorer.run(game, budget))
    }

    /// The same, for a game that takes the explorer through its steps itself.
    pub fn explore_with<G: Game + 'static>(
        mut self,
        game: G,
        facts: Facts,
        start: impl Fn(&G, &Arguments) -> Result<G::Position>,
        run: impl FnOnce(&mut Explorer<G::Position>, &G, &mut Budget<'_>) -> Result<()>,
    ) -> Result<Explored> {
        let from = self.budget.search.from.as_deref().map(str::trim);
        if let Some(position) = from.map(|from| game.parse(from)).transpose()?.flatten() {
            return explore(game, vec![position; self.starts.len()], facts, self.budget, run).map_err(
                |error| match error.kind() {
                    ErrorKind::Input => error.hint(format!(
                        "or the position given to {} may not be one of this game's",
                        option("from")
                    )),
                    _ => error,
                },
            );
        }
        let mut positions = Vec::with_capacity(self.starts.len());
        // The starts are held before exploring counts them, so they get a count of their own.
        let mut held = Budget::new(self.budget.search);
        for &index in self.starts {
            self.sweep.set(&mut self.arguments, index);
            let position = start(&game, &self.arguments)?;
            held.add_position(&position)?;
            positions.push(position);
        }
        let (graph, mut starts) = explore(game, positions, facts, self.budget, run)?;
        if let Some(from) = from {
            starts.fill(find_unparsed(&graph, from, self.budget)?);
        }
        Ok((graph, starts))
    }
}

fn find_unparsed(graph: &GameGraph, spelling: &str, budget: &Budget<'_>) -> Result<Id> {
    if budget.search.horizon.is_some() {
        return Err(Error::input("with a horizon, the game must be able to read the position to begin at")
            .hint("implement `Game::parse`, or pass that position as the start"));
    }
    graph.find(spelling)?.ok_or_else(|| {
        Error::input(format!("no play leads to a position `{spelling}`"))
            .hint(format!("positions are spelt like the start, `{}`", graph.spell(0)))
    })
}
