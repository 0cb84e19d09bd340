//! Numbers positions, and turns the moves that exploring finds into edges between numbers.

use std::hash::Hash;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use indexmap::{IndexMap, IndexSet};
use petgraph::adj::List;
use petgraph::visit::NodeCount;

use super::Id;
use super::budget::Budget;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::rules::Game;

/// Looking a position up is mostly waiting for memory. Done in a tight loop over this many, the
/// waits overlap.
pub const BATCH: usize = 256;
const NOWHERE: Id = Id::MAX;

pub struct Interner<P> {
    pub known: IndexSet<P, FixedState>,
    pub edges: List<(), Id>,
    pub repeats: HashMap<Id, Vec<Id>>,
    /// Whether symmetry has swapped any position for an image.
    pub has_images: bool,
    /// The source of each move that is not yet looked up. They never descend.
    sources: Vec<Id>,
    /// Kept only for its memory.
    found: Vec<Id>,
    /// The successors so far of the first position that has no row in `edges`.
    row: Vec<Id>,
    /// Spots a second move to the same position without a search.
    last_reached_from: Vec<Id>,
}

impl<P: Clone + Eq + Hash> Interner<P> {
    pub fn new() -> Self {
        Self {
            known: IndexSet::default(),
            edges: List::new(),
            repeats: HashMap::default(),
            has_images: false,
            sources: Vec::new(),
            found: Vec::new(),
            row: Vec::new(),
            last_reached_from: Vec::new(),
        }
    }

    #[inline]
    pub fn add_position(&mut self, position: P, budget: &mut Budget<'_>) -> Result<Id> {
        let (index, is_new) = self.known.insert_full(position);
        if is_new {
            self.last_reached_from.push(NOWHERE);
            budget.add_position(&self.known[index])?;
        }
        Ok(index as Id)
    }

    /// The position that stands for this one and its images.
    pub fn canonical(&mut self, game: &impl Game<Position = P>, position: P) -> Result<P> {
        let original = (!self.has_images).then(|| position.clone());
        let image = game.canonical(position)?;
        self.has_images |= original.is_some_and(|original| original != image);
        Ok(image)
    }

    /// Adds the moves of chance from a position, when no others are waiting. Returns the weight of
    /// each successor, in which moves with one target add up.
    pub fn add_rolls(
        &mut self,
        game: &impl Game<Position = P>,
        from: Id,
        rolls: Vec<(P, Fraction)>,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Fraction>> {
        let mut weights: IndexMap<Id, Fraction, FixedState> = IndexMap::default();
        for (to, weight) in rolls {
            let to = if budget.search.symmetry { self.canonical(game, to)? } else { to };
            let sum = weights.entry(self.add_position(to, budget)?).or_insert(Fraction::ZERO);
            *sum = &*sum + &weight;
        }
        self.end_rows_before(from as usize);
        self.row.extend(weights.keys());
        budget.add_edges(weights.len())?;
        Ok(weights.into_values().collect())
    }

    /// Notes that the newest of the `waiting` moves come from `source`, and returns how many they are.
    #[inline]
    pub fn claim(&mut self, source: Id, waiting: usize) -> usize {
        let count = waiting - self.sources.len();
        self.sources.resize(waiting, source);
        count
    }

    /// Looks up where the claimed moves lead, and empties `waiting`.
    pub fn catch_up(
        &mut self,
        game: &impl Game<Position = P>,
        waiting: &mut Vec<P>,
        budget: &mut Budget<'_>,
    ) -> Result<()> {
        let mut found = std::mem::take(&mut self.found);
        let sources = std::mem::take(&mut self.sources);
        if budget.search.symmetry {
            *waiting =
                waiting.drain(..).map(|position| self.canonical(game, position)).collect::<Result<_>>()?;
        }
        found.extend(
            waiting
                .iter()
                .map(|position| self.known.get_index_of(position).map_or(NOWHERE, |index| index as Id)),
        );
        let mut edges = 0;
        for ((position, found), &from) in waiting.drain(..).zip(found.drain(..)).zip(&sources) {
            let to = if found == NOWHERE { self.add_position(position, budget)? } else { found };
            self.end_rows_before(from as usize);
            if std::mem::replace(&mut self.last_reached_from[to as usize], from) != from {
                self.row.push(to);
                edges += 1;
            } else if budget.search.all_moves {
                self.repeats.entry(from).or_default().push(to);
            }
        }
        (self.found, self.sources) = (found, sources);
        self.sources.clear();
        budget.add_edges(edges)
    }

    #[inline]
    pub fn end_rows_before(&mut self, position: usize) {
        while self.edges.node_count() < position {
            self.edges.add_node_from_edges(self.row.iter().map(|&to| (to, ())));
            self.row.clear();
        }
    }
}
