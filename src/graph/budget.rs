//! The limits on exploring. One budget covers all the graphs of a sweep.

use std::hash::{Hash, Hasher};

use super::search::Search;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::message::Hint;
use crate::base::option::option;
use crate::base::sentence::sentence;

/// A bulky position counts once more for each of these, so that the limits bound memory and time.
const BYTES_PER_POSITION: usize = 256;
const BYTES_PER_MOVE: usize = 64;

pub struct Budget<'a> {
    pub search: &'a Search,
    positions: usize,
    edges: usize,
    /// Moves made, those with the same result too, weighted by the size of their positions.
    effort: usize,
    max_effort: usize,
    bulky: bool,
}

impl<'a> Budget<'a> {
    pub fn new(search: &'a Search) -> Self {
        let max_effort = search.max_effort();
        Self { search, positions: 0, edges: 0, effort: 0, max_effort, bulky: false }
    }

    #[inline]
    pub fn add_position(&mut self, position: &impl Hash) -> Result<()> {
        let extra = bytes_in(position) / BYTES_PER_POSITION;
        self.bulky |= extra > 0;
        self.positions += 1 + extra;
        self.check()
    }

    /// What each move from this position costs.
    #[inline]
    pub fn effort_of_move(position: &impl Hash) -> usize {
        1 + bytes_in(position) / BYTES_PER_MOVE
    }

    #[inline]
    pub fn add_effort(&mut self, effort: usize) -> Result<()> {
        self.effort = self.effort.saturating_add(effort);
        if self.effort <= self.max_effort { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn add_edges(&mut self, edges: usize) -> Result<()> {
        self.edges += edges;
        self.check()
    }

    #[inline]
    fn check(&self) -> Result<()> {
        let within = self.positions <= self.search.max_positions
            && self.edges <= self.search.max_moves
            && self.effort <= self.max_effort;
        if within { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn report_progress(&self) -> Result<()> {
        self.report(self.positions, self.edges)
    }

    pub fn report(&self, positions: usize, moves: usize) -> Result<()> {
        self.search.progress.as_ref().map_or(Ok(()), |report| report(positions, moves))
    }

    /// Lets `work` spend what is left, under another search with the same limits.
    pub fn lend<T>(&mut self, search: &Search, work: impl FnOnce(&mut Budget<'_>) -> T) -> T {
        let mut lent = Budget { search, ..*self };
        let result = work(&mut lent);
        *self = Budget { search: self.search, ..lent };
        result
    }

    /// Counts the rules' own work as moves.
    pub fn add_work(&mut self, work: usize) -> Result<()> {
        self.add_effort(work).map_err(|_| {
            Error::limit(sentence!("budget.rule-file-passes"))
                .advise(sentence!("budget.try-smaller-start"))
                .advise(Hint::look_ahead())
                .advise(sentence!("budget.compute-what-never"))
                .advise(sentence!("budget.enough-time-raise"))
        })
    }

    #[cold]
    fn refusal(&self) -> Error {
        let (what, limit, weighted) = if self.positions > self.search.max_positions {
            ("positions", self.search.max_positions, self.bulky)
        } else {
            ("moves", self.search.max_moves, self.effort / 3 > self.edges / 2)
        };
        let note = match (weighted, what) {
            (false, _) => "",
            (true, "moves") => {
                " (counting those with the same result, and those of large positions several times)"
            }
            (true, _) => " (large positions count several times)",
        };
        Error::limit(sentence!("budget.game-passes-limit", limit = thousands(limit), what, note))
            .advise(sentence!("budget.try-smaller-start"))
            .advise(Hint::look_ahead())
            .advise(sentence!("budget.enough-memory-raise", option = option(format!("max-{what}"))))
    }
}

/// Measures a position through the one thing that every position can do: feed a hasher.
#[inline]
fn bytes_in(position: &impl Hash) -> usize {
    struct ByteCounter(usize);
    impl Hasher for ByteCounter {
        fn write(&mut self, bytes: &[u8]) {
            self.0 += bytes.len();
        }
        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }
    let mut counter = ByteCounter(0);
    position.hash(&mut counter);
    counter.0
}
