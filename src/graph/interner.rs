//! Numbers positions, and turns the moves that exploring finds into edges between numbers.

use std::hash::Hash;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::Id;
use super::budget::Budget;
use super::edges::Edges;
use super::numbering::Numbering;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::rules::Game;

/// Looking a position up is mostly waiting for memory. Done in a tight loop over this many, the
/// waits overlap.
pub const BATCH: usize = 256;
const NOWHERE: Id = Id::MAX;

pub struct Interner<P> {
    pub known: Numbering<P>,
    pub edges: Edges,
    pub repeats: HashMap<Id, Vec<Id>>,
    /// Whether symmetry has swapped any position for an image.
    pub has_images: bool,
    /// The positions whose moves wait to be looked up, in order, each with the end of its moves among them.
    sources: Vec<(Id, usize)>,
    /// Those of the waiting moves. It is a field only so that its memory is used again.
    hashes: Vec<u64>,
    /// Spots a second move to the same position without a search.
    last_reached_from: Vec<Id>,
}

impl<P: Clone + Eq + Hash> Interner<P> {
    pub fn new() -> Self {
        Self {
            known: Numbering::new(),
            edges: Edges::empty(0),
            repeats: HashMap::default(),
            has_images: false,
            sources: Vec::new(),
            hashes: Vec::new(),
            last_reached_from: Vec::new(),
        }
    }

    pub fn add_position(&mut self, position: P, budget: &mut Budget<'_>) -> Result<Id> {
        let id = self.known.insert(position);
        self.count_if_new(id, budget).map(|()| id)
    }

    #[inline(always)]
    fn count_if_new(&mut self, id: Id, budget: &mut Budget<'_>) -> Result<()> {
        if (id as usize) < self.last_reached_from.len() {
            return Ok(());
        }
        self.last_reached_from.push(NOWHERE);
        budget.add_position(&self.known[id as usize])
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
        self.edges.end_rows_before(from as usize);
        weights.keys().for_each(|&to| self.edges.push(to));
        budget.add_edges(weights.len())?;
        Ok(weights.into_values().collect())
    }

    /// Notes that the newest of the `waiting` moves come from `source`, and returns how many they are.
    #[inline]
    pub fn claim(&mut self, source: Id, waiting: usize) -> usize {
        let count = waiting - self.sources.last().map_or(0, |&(_, end)| end);
        self.sources.push((source, waiting));
        count
    }

    /// Looks up where the claimed moves lead, and empties `waiting`.
    pub fn catch_up(
        &mut self,
        game: &impl Game<Position = P>,
        waiting: &mut Vec<P>,
        budget: &mut Budget<'_>,
    ) -> Result<()> {
        let (mut sources, mut hashes) = (std::mem::take(&mut self.sources), std::mem::take(&mut self.hashes));
        if budget.search.symmetry {
            *waiting =
                waiting.drain(..).map(|position| self.canonical(game, position)).collect::<Result<_>>()?;
        }
        hashes.extend(waiting.iter().map(|position| self.known.prefetch(position)));
        let (mut positions, mut begin, mut edges) = (waiting.drain(..), 0, 0);
        for (from, end) in sources.drain(..) {
            self.edges.end_rows_before(from as usize);
            for (&hash, position) in hashes[begin..end].iter().zip(&mut positions) {
                let to = self.known.insert_hashed(hash, position);
                self.count_if_new(to, budget)?;
                if std::mem::replace(&mut self.last_reached_from[to as usize], from) != from {
                    self.edges.push(to);
                    edges += 1;
                } else if budget.search.all_moves {
                    self.repeats.entry(from).or_default().push(to);
                }
            }
            begin = end;
        }
        hashes.clear();
        (self.sources, self.hashes) = (sources, hashes);
        budget.add_edges(edges)
    }
}
