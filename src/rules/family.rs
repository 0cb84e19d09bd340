//! Games with parameters. Built-in games, files and a program's own games all implement this trait.

use super::facts::Facts;
use super::game::Game;
use super::parameter::{Arguments, Parameter};
use crate::base::error::Result;

/// Games that differ in their parameters. Pass one to [`Rules::of`](crate::Rules::of), and it sweeps
/// and describes itself as a built-in game does.
///
/// ```
/// use gametree::{Analysis, Arguments, Family, Game, Moves, Outcome, Parameter, Result, Rules, Search};
///
/// /// Take from 1 to this many stones.
/// struct Take(i64);
///
/// impl Game for Take {
///     type Position = i64;
///
///     fn moves(&self, &stones: &i64, moves: &mut Moves<'_, i64>) -> Result<()> {
///         (1..=self.0.min(stones)).try_for_each(|take| moves.add(stones - take, || format!("-{take}")))
///     }
///
///     fn spell(&self, stones: &i64) -> String {
///         stones.to_string()
///     }
/// }
///
/// struct Takes;
///
/// impl Family for Takes {
///     type Game = Take;
///
///     fn name(&self) -> String {
///         "Take a few".to_owned()
///     }
///
///     fn parameters(&self) -> Vec<Parameter> {
///         vec![Parameter::of_start("n", 10), Parameter::of_rules("most", 3)]
///     }
///
///     fn game(&self, arguments: &Arguments) -> Result<Take> {
///         Ok(Take(arguments.integer("most")?))
///     }
///
///     fn start(&self, _: &Take, arguments: &Arguments) -> Result<i64> {
///         arguments.integer("n")
///     }
/// }
///
/// let sweep = Analysis::new(&Rules::of(Takes), &["n=1..9", "most=2"], &Search::default())?;
/// assert_eq!(sweep.results().filter(|start| start.outcome() == Some(Outcome::Loss)).count(), 3);
/// # Ok::<(), gametree::Error>(())
/// ```
pub trait Family: 'static {
    /// The rules for one choice of parameters.
    type Game: Game + 'static;

    /// What figures are headed with.
    fn name(&self) -> String;

    /// The rules in words. Worksheets print the first paragraph.
    fn description(&self) -> String {
        String::new()
    }

    /// What a user may set, and sweep.
    fn parameters(&self) -> Vec<Parameter> {
        Vec::new()
    }

    /// The game. It may depend only on the parameters of the rules, as starts share it.
    fn game(&self, arguments: &Arguments) -> Result<Self::Game>;

    /// The first position.
    fn start(&self, game: &Self::Game, arguments: &Arguments) -> Result<PositionOf<Self>>;

    /// Several starts in the place of the one, for a game whose parameters never sweep.
    #[doc(hidden)]
    fn all_starts(&self, _game: &Self::Game) -> Option<Vec<PositionOf<Self>>> {
        None
    }

    #[doc(hidden)]
    fn facts(&self, _game: &Self::Game) -> Facts {
        Facts::default()
    }

    /// What `game` and `start` have cost since this was last asked, as a number of moves.
    #[doc(hidden)]
    fn take_work(&self, _game: &Self::Game) -> usize {
        0
    }

    /// Takes the exploration to its end. An interpreter has its own way, to serve many steps at once.
    #[doc(hidden)]
    fn explore(&self, game: &Self::Game, exploration: &mut impl Exploration<PositionOf<Self>>) -> Result<()> {
        while exploration.step(game)? {}
        Ok(())
    }
}

type PositionOf<F> = <<F as Family>::Game as Game>::Position;

/// Builds a graph, one position at a time.
pub trait Exploration<P> {
    /// Examines the next position, and says whether there was one.
    fn step(&mut self, game: &impl Game<Position = P>) -> Result<bool>;

    /// Counts work as moves, or an endless game with slow rules would take hours to reach a limit.
    fn charge(&mut self, work: usize) -> Result<()>;
}
