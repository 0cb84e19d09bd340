//! What to explore, and how far.

use std::fmt;
use std::sync::Arc;

use crate::base::error::Result;

const USUAL_MOVES: usize = 30_000_000;

/// It is told the positions and moves found so far, and may stop the work with an error.
pub type Watcher = Arc<dyn Fn(usize, usize) -> Result<()> + Send + Sync>;

/// What may take the place of the whole graph, unless that is small.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exploring {
    Whole,
    /// Alpha-beta to the horizon, which tells of the starts alone.
    OrSearch,
    /// So many moves from each start.
    OrFirstMoves(u32),
}

/// How a game is explored and solved. Each method is the command-line flag of the same name.
///
/// ```
/// use gametree::{Analysis, Outcome, Rules, Search};
///
/// let search = Search::default().misere(true);
/// let analysis = Analysis::new(&Rules::open("coin-split")?, &["n=10"], &search)?;
/// assert_eq!(analysis.first().outcome(), Some(Outcome::Loss));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Search {
    pub(crate) misere: bool,
    pub(crate) symmetry: bool,
    pub(crate) all_moves: bool,
    pub(crate) count_fatal_move: bool,
    pub(crate) horizon: Option<u32>,
    pub(crate) evaluate: bool,
    /// Each part is solved alone, and no position beyond the starts is explored.
    pub(crate) by_parts: bool,
    /// The sizes of the whole game are set beside the number of its parts.
    pub(crate) counts_parts: bool,
    pub(crate) exploring: Exploring,
    /// The graph ends after so many moves, whatever the horizon.
    pub(crate) first_moves: Option<u32>,
    pub(crate) from: Option<String>,
    pub(crate) max_positions: usize,
    pub(crate) max_moves: usize,
    least_effort: usize,
    pub(crate) progress: Option<Watcher>,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            misere: false,
            symmetry: false,
            all_moves: false,
            count_fatal_move: false,
            horizon: None,
            evaluate: false,
            by_parts: false,
            counts_parts: false,
            exploring: Exploring::Whole,
            first_moves: None,
            from: None,
            max_positions: 2_000_000,
            max_moves: USUAL_MOVES,
            least_effort: USUAL_MOVES,
            progress: None,
        }
    }
}

impl Search {
    /// Swaps the winner and the loser at every finished position, and negates scores.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Also merges positions that are rotations, mirror images or reorderings of each other.
    pub fn symmetry(self, symmetry: bool) -> Self {
        Self { symmetry, ..self }
    }

    /// Keeps two moves with the same result as two branches of the tree.
    pub fn all_moves(self, all_moves: bool) -> Self {
        Self { all_moves, ..self }
    }

    /// When the loser's own move ends the game, counts it as one more move of the winner.
    pub fn count_fatal_move(self, count_fatal_move: bool) -> Self {
        Self { count_fatal_move, ..self }
    }

    /// Looks only this many moves ahead. What that does not settle is unknown.
    pub fn horizon(self, moves: u32) -> Self {
        Self { horizon: Some(moves), ..self }
    }

    /// Estimates the positions on the horizon with [`Game::evaluate`](crate::Game::evaluate).
    pub fn evaluate(self, evaluate: bool) -> Self {
        Self { evaluate, ..self }
    }

    /// Begins at the position with this spelling.
    pub fn from(self, position: impl Into<String>) -> Self {
        Self { from: Some(position.into()), ..self }
    }

    /// Explores at most this many positions. The default is 2,000,000.
    pub fn max_positions(self, limit: usize) -> Self {
        Self { max_positions: limit.min(super::Id::MAX as usize / 2), ..self }
    }

    /// Explores at most this many moves. The default is 30,000,000.
    pub fn max_moves(self, limit: usize) -> Self {
        Self { max_moves: limit.min(super::Id::MAX as usize), ..self }
    }

    pub(crate) fn with_first_moves(self, moves: u32) -> Self {
        Self { first_moves: Some(moves), ..self }
    }

    pub(crate) fn explored_depth(&self) -> Option<u32> {
        self.first_moves.into_iter().chain(self.horizon).min()
    }

    /// The moves' worth of work allowed. A low `max_moves` bounds edges only, so this never falls with it.
    pub(crate) fn max_effort(&self) -> usize {
        self.max_moves.max(self.least_effort)
    }

    /// The same within limits that are reached in a moment, for trying advice out.
    pub(crate) fn on_a_small_budget(self) -> Self {
        const MOVES: usize = 300_000;
        Self {
            max_positions: self.max_positions.min(MOVES / 3),
            max_moves: self.max_moves.min(MOVES),
            least_effort: MOVES,
            ..self
        }
    }

    /// Calls `report` now and then with the numbers of positions and moves found so far.
    pub fn progress(self, report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        let watcher = move |positions, moves| {
            report(positions, moves);
            Ok(())
        };
        Self { progress: Some(Arc::new(watcher)), ..self }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search")
            .field("misere", &self.misere)
            .field("symmetry", &self.symmetry)
            .field("horizon", &self.horizon)
            .field("from", &self.from)
            .finish_non_exhaustive()
    }
}
