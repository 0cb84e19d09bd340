//! The rules of a game, as the rest of the crate sees them.

use std::hash::Hash;

use super::picture::Picture;
use crate::base::error::Result;

/// The rules of a two-player game without chance or hidden information.
///
/// Only [`moves`](Game::moves) and [`spell`](Game::spell) are required. By default the players
/// alternate, have the same moves, and whoever cannot move loses.
///
/// ```
/// use gametree::{Analysis, Game, Moves, Outcome, Result, Search};
///
/// /// Take a square number of stones.
/// struct Squares;
///
/// impl Game for Squares {
///     type Position = u32;
///
///     fn moves(&self, &stones: &u32, moves: &mut Moves<'_, u32>) -> Result<()> {
///         for root in 1..=stones.isqrt() {
///             moves.add(stones - root * root, || format!("-{}", root * root))?;
///         }
///         Ok(())
///     }
///
///     fn spell(&self, stones: &u32) -> String {
///         stones.to_string()
///     }
/// }
///
/// let analysis = Analysis::of("Squares", Squares, 17, &Search::default())?;
/// assert_eq!(analysis.first().outcome(), Some(Outcome::Loss));
/// # Ok::<(), gametree::Error>(())
/// ```
pub trait Game {
    /// All that matters for the rest of the game. Equal positions are merged.
    type Position: Clone + Eq + Hash;

    /// Adds every move from `position` to `moves`, in the order in which a tree should show them.
    fn moves(&self, position: &Self::Position, moves: &mut Moves<'_, Self::Position>) -> Result<()>;

    /// The position's short spelling, which no other position shares.
    fn spell(&self, position: &Self::Position) -> String;

    /// How the game has ended, or `None` while play goes on. It is asked before the moves.
    fn ending(&self, _position: &Self::Position) -> Result<Option<Ending>> {
        Ok(None)
    }

    /// Who is to move, in a game whose players differ or may move twice in a row.
    /// Answer for every position, finished ones too, or for none.
    fn turn(&self, _position: &Self::Position) -> Result<Option<Player>> {
        Ok(None)
    }

    /// The text in the position's node, if that is not its spelling.
    fn label(&self, _position: &Self::Position) -> Result<Option<String>> {
        Ok(None)
    }

    /// The picture in the position's node.
    fn picture(&self, _position: &Self::Position) -> Result<Option<Picture>> {
        Ok(None)
    }

    /// The one position that stands for this one and its mirror images, when symmetry is used.
    fn canonical(&self, position: Self::Position) -> Result<Self::Position> {
        Ok(position)
    }

    /// Reads a spelling back. With `None`, the default, the positions that the start leads to are
    /// searched for it.
    fn parse(&self, _spelling: &str) -> Result<Option<Self::Position>> {
        Ok(None)
    }
}

/// Takes a position's moves one by one.
pub struct Moves<'a, P> {
    pub(crate) found: &'a mut Vec<P>,
    /// Whenever `found` is this long, `when_full` empties it or stops the game. Between those calls
    /// a move costs no more than a push.
    pub(crate) room: usize,
    pub(crate) when_full: &'a mut WhenFull<'a, P>,
    /// What a move costs to make, in plain moves. A game raises it where its position's size does not tell.
    pub(crate) effort: usize,
    pub(crate) names: Option<&'a mut Vec<String>>,
}

type WhenFull<'a, P> = dyn FnMut(&mut Vec<P>, usize) -> Result<()> + 'a;

impl<P> Moves<'_, P> {
    /// Adds the move to `to`. `name` is called only if the name will be shown.
    ///
    /// An error means that no more moves are wanted: pass it on with `?`.
    #[inline]
    pub fn add(&mut self, to: P, name: impl FnOnce() -> String) -> Result<()> {
        self.found.push(to);
        if let Some(names) = &mut self.names {
            names.push(name());
        }
        if self.found.len() < self.room { Ok(()) } else { (self.when_full)(self.found, self.effort) }
    }
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The player who would move next has won.
    Win,
    /// The player who would move next has lost.
    Loss,
    /// Neither has won.
    Draw,
    /// The first player gets this score from the second. The game must answer [`Game::turn`].
    Score(i64),
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who usually begins, and wants a high score.
    First,
    /// The other one, who wants a low score.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
