//! A game that is solved part by part. Its graph holds only the starts: other positions get their
//! numbers, and their Grundy values, when a move to them is asked for.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::edges::Edges;
use super::positions::Positions;
use super::search::{Search, Watcher};
use super::{GameGraph, Id, NamedEdge, State, Traits};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Facts, Picture};

/// Positions whose Grundy values follow from those of their parts. The starts have the first numbers.
pub trait Split: Positions {
    fn has_moves(&self, id: Id) -> bool;
    /// The Grundy value.
    fn value(&self, id: Id) -> u64;
    /// The moves to positions of this value, in the rules' order.
    fn moves_to(&self, id: Id, value: u64) -> Result<Vec<NamedEdge>>;
    /// The values that the moves lead to.
    fn option_values(&self, id: Id) -> Result<BTreeSet<u64>>;
    fn parts(&self, id: Id) -> Result<Vec<ValuedPart>>;
    /// How many different parts can arise.
    fn count_parts(&self, id: Id) -> Result<usize>;
    /// The parts that are one number each, up to the position's largest, in ascending order. It is
    /// `None` if there are other parts, or more than `most`.
    fn row(&self, id: Id, most: usize) -> Result<Option<Vec<(i64, Id)>>>;

    /// Charges `allowance` for the winning moves without listing them, so that too many are refused early.
    fn rehearse_listing(&self, _id: Id, _allowance: &Allowance) -> Result<()> {
        Ok(())
    }

    /// Whether symmetry has swapped any part for an image.
    fn has_images(&self) -> bool {
        false
    }

    /// The period of single heaps' values and the heap from which it holds, if that is proved.
    fn proved_period(&self) -> Option<(usize, usize)> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuedPart {
    pub name: String,
    pub picture: Option<Picture>,
    pub value: u64,
}

/// What comes of trying to solve some starts by parts.
pub enum SplitResult {
    Solved {
        split: Rc<dyn Split>,
        starts: usize,
        facts: Facts,
    },
    /// Play can come back to this position, so it has no Grundy value.
    Endless(String),
}

/// Bounds the work that is put off until an answer is written.
pub struct Allowance {
    spent: Cell<u64>,
    limit: u64,
    watcher: Option<Watcher>,
}

impl Allowance {
    /// What a move costs that is written out, against one that is only looked at.
    pub const LISTED: u64 = 256;
    /// The same for one that the rules are asked for.
    pub const MADE: u64 = 64;
    const BETWEEN_REPORTS: u64 = 1 << 22;

    pub fn new(search: &Search) -> Self {
        let limit = search.max_effort() as u64 * Self::MADE;
        Self { spent: Cell::new(0), limit, watcher: search.progress.clone() }
    }

    /// Refuses a part with more moves than may be explored, before they are gone through.
    pub fn check_one_part(&self, moves: u64) -> Result<()> {
        let limit = self.limit / Self::MADE;
        if moves <= limit {
            return Ok(());
        }
        Err(Error::limit(sentence!(
            "split.one-pile-moves",
            moves = thousands(moves),
            limit = thousands(limit)
        ))
        .advise(sentence!("split.choose-smaller-pile"))
        .advise(sentence!("split.enough-memory-raise")))
    }

    pub fn spend(&self, steps: u64) -> Result<()> {
        let (before, spent) = (self.spent.get(), self.spent.get().saturating_add(steps));
        self.spent.set(spent);
        if spent > self.limit {
            let limit = thousands(self.limit / Self::LISTED);
            return Err(Error::limit(sentence!("split.going-through-moves", limit))
                .advise(sentence!("split.choose-smaller-starts"))
                .advise(sentence!("split.enough-memory-raise")));
        }
        match &self.watcher {
            Some(report) if before / Self::BETWEEN_REPORTS != spent / Self::BETWEEN_REPORTS => {
                report(0, (spent / Self::LISTED) as usize)
            }
            _ => Ok(()),
        }
    }
}

impl GameGraph {
    pub fn of_split(split: Rc<dyn Split>, starts: usize) -> Self {
        let state = |id: Id| if split.has_moves(id) { State::Unexplored } else { State::Lost };
        let states = (0..starts as Id).map(state).collect();
        let (moves, has_images) = (Edges::empty(starts), split.has_images());
        let traits = Traits { states, split: Some(Rc::clone(&split)), ..Traits::default() };
        Self { moves, repeats: Default::default(), traits, positions: split, has_images, is_misere: false }
    }

    /// The parts, if the game was solved by them and not explored.
    #[inline]
    pub fn split(&self) -> Option<&dyn Split> {
        self.traits.split.as_deref()
    }

    /// The state of a position that got its number after the starts.
    #[cold]
    pub(super) fn state_by_parts(&self, id: Id) -> State {
        if self.split().is_some_and(|split| split.has_moves(id)) { State::Unexplored } else { State::Lost }
    }
}
