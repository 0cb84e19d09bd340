//! The rules of a game, as the rest of the crate sees them.

use std::hash::Hash;

use super::picture::Picture;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;

/// The rules of a two-player game without hidden information.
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

    /// How the game has ended, where an [`Ending`] cannot say it. It is asked if `ending` gives `None`.
    fn payoff(&self, _position: &Self::Position) -> Result<Option<Payoff>> {
        Ok(None)
    }

    /// The first player's estimated score, or without [`turn`](Game::turn) that of the player to move.
    /// It is asked only on the horizon of a [search that evaluates](crate::Search::evaluate).
    fn evaluate(&self, _position: &Self::Position) -> Result<Option<Fraction>> {
        Ok(None)
    }

    /// Who is to move, in a game whose players differ or may move twice in a row.
    /// Answer for every position, finished ones too, or for none. It is not asked where chance moves.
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

    /// The numbers that the position consists of, for strips, grids and number lines. A game that
    /// does not say is taken at its word where it spells a position as numbers with commas between them.
    fn numbers(&self, position: &Self::Position) -> Option<Vec<i64>> {
        let plain = |part: &str| part.parse::<i64>().ok().filter(|number| number.to_string() == part);
        self.spell(position).split(',').map(plain).collect()
    }

    /// The independent parts of a position that has fallen apart. No part has parts of its own.
    #[doc(hidden)]
    fn parts(&self, _position: &Self::Position) -> Option<Vec<Self::Position>> {
        None
    }

    /// In a sum of games, the one in which this move is made, from 0.
    #[doc(hidden)]
    fn moved_part(&self, _from: &Self::Position, _to: &Self::Position) -> Option<usize> {
        None
    }

    /// The mover's place among the payoffs, from 0, in a game of any number of players.
    #[doc(hidden)]
    fn seat(&self, _position: &Self::Position) -> Option<usize> {
        None
    }

    /// A number that is shared by the positions that the mover cannot tell apart.
    #[doc(hidden)]
    fn information_set(&self, _position: &Self::Position) -> Option<usize> {
        None
    }

    /// An end's payoffs, or the probabilities of chance's moves, as typed, while a letter in them has no value.
    #[doc(hidden)]
    fn typed_amounts(&self, _position: &Self::Position) -> Option<Vec<String>> {
        None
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
    /// The moves of chance, each with its weight.
    pub(crate) rolls: Vec<(P, Fraction)>,
}

const MOST_ROLLS: usize = 1_000_000;

type WhenFull<'a, P> = dyn FnMut(&mut Vec<P>, usize) -> Result<()> + 'a;

impl<'a, P> Moves<'a, P> {
    pub(crate) fn new(found: &'a mut Vec<P>, room: usize, when_full: &'a mut WhenFull<'a, P>) -> Self {
        Self { found, room, when_full, effort: 1, names: None, rolls: Vec::new() }
    }

    /// Adds a move that nobody chooses. A position's weights are scaled to sum to 1, and it cannot
    /// have other moves too. The game must answer [`Game::turn`] in its other positions.
    pub fn add_by_chance(&mut self, weight: Fraction, to: P, name: impl FnOnce() -> String) -> Result<()> {
        if self.rolls.len() == MOST_ROLLS {
            return Err(Error::limit(sentence!("game.move-chance-passes"))
                .advise(sentence!("game.give-outcomes-lead")));
        }
        self.rolls.push((to, weight));
        if let Some(names) = &mut self.names {
            names.push(name());
        }
        Ok(())
    }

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

pub struct NamedMove<P> {
    pub to: P,
    pub name: String,
    /// Where chance moves. The weights need not sum to 1.
    pub weight: Option<Fraction>,
}

/// Asks the rules for every move from a position, with its name.
pub fn named_moves<G: Game>(game: &G, position: &G::Position) -> Result<Vec<NamedMove<G::Position>>> {
    let (mut found, mut names) = (Vec::new(), Vec::new());
    let never_full = &mut |_: &mut Vec<G::Position>, _: usize| Ok(());
    let mut moves = Moves { names: Some(&mut names), ..Moves::new(&mut found, usize::MAX, never_full) };
    game.moves(position, &mut moves)?;
    let rolls = moves.rolls.into_iter().map(|(to, weight)| (to, Some(weight)));
    let all = found.into_iter().map(|to| (to, None)).chain(rolls);
    Ok(all.zip(names).map(|((to, weight), name)| NamedMove { to, name, weight }).collect())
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

/// The numbers with which a game has ended. The game must answer [`Game::turn`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Payoff {
    /// The first player gets this score from the second.
    Score(Fraction),
    /// Each player gets one of these, the first player the first.
    Each(Vec<Fraction>),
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
