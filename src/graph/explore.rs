//! Breadth-first exploring, which merges transpositions as it goes.

use std::hash::Hash;

use foldhash::HashMap;

use super::interner::{BATCH, Interner};
use super::positions::{Interned, representative};
use super::{Budget, GameGraph, Id, State};
use crate::base::error::{Error, ErrorKind, Result};
use crate::rules::{Ending, Facts, Game, Moves, Player};

const POSITIONS_BETWEEN_REPORTS: usize = 1024;

/// The graph of all that `starts` lead to, and the starts' numbers in it.
///
/// `run` must take the explorer to its end, as [`Explorer::run`] does. A rule file has a way of its
/// own, which keeps one interpreter for many steps.
pub fn explore<G: Game + 'static>(
    game: G,
    starts: Vec<G::Position>,
    facts: Facts,
    budget: &mut Budget<'_>,
    run: impl FnOnce(&mut Explorer<G::Position>, &G, &mut Budget<'_>) -> Result<()>,
) -> Result<(GameGraph, Vec<Id>)> {
    let mut interner = Interner::new();
    let (mut ids, mut turned_starts) = (Vec::with_capacity(starts.len()), Vec::new());
    for start in starts {
        let stored = representative(&game, budget.search.symmetry, start.clone())?;
        turned_starts.extend((stored != start).then_some(ids.len()));
        ids.push(interner.add_position(stored, budget)?);
    }
    let end_of_level = interner.known.len();
    let mut explorer = Explorer {
        interner,
        waiting: Vec::new(),
        states: Vec::new(),
        turns: Vec::new(),
        scores: HashMap::default(),
        depth: 0,
        end_of_level,
    };
    run(&mut explorer, &game, budget)?;

    let Explorer { mut interner, states, turns, scores, .. } = explorer;
    interner.end_rows_before(states.len());
    let Interner { known, edges: moves, repeats, .. } = interner;
    let positions = Box::new(Interned { game, known, symmetry: budget.search.symmetry });
    Ok((GameGraph { moves, repeats, states, turns, scores, positions, facts, turned_starts }, ids))
}

/// A graph in the making. The positions that have no state yet are the queue.
pub struct Explorer<P> {
    interner: Interner<P>,
    /// Where the moves lead that the interner has not looked up yet.
    waiting: Vec<P>,
    states: Vec<State>,
    turns: Vec<Player>,
    scores: HashMap<Id, i64>,
    depth: u32,
    end_of_level: usize,
}

impl<P: Clone + Eq + Hash> Explorer<P> {
    pub fn run(&mut self, game: &impl Game<Position = P>, budget: &mut Budget<'_>) -> Result<()> {
        while self.step(game, budget)? {}
        Ok(())
    }

    /// Examines the next position, and says whether there was one.
    #[inline]
    pub fn step(&mut self, game: &impl Game<Position = P>, budget: &mut Budget<'_>) -> Result<bool> {
        let (id, search) = (self.states.len() as Id, budget.search);
        if self.states.len() == self.end_of_level {
            self.interner.catch_up(game, &mut self.waiting, budget)?;
            (self.depth, self.end_of_level) = (self.depth + 1, self.interner.known.len());
        }
        let Some(position) = self.interner.known.get_index(id as usize).cloned() else { return Ok(false) };
        if self.states.len().is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
            budget.report_progress();
        }
        let (ending, turn) = (game.ending(&position)?, game.turn(&position)?);
        check_turn(turn, ending, &self.turns, id)
            .map_err(|error| error.at(format!("in {}", game.spell(&position))))?;
        self.turns.extend(turn);

        let at_horizon = search.horizon == Some(self.depth);
        let has_moves = match ending {
            Some(_) => false,
            None if at_horizon => has_a_move(game, &position)?,
            None => self.expand(game, id, &position, budget)?,
        };
        self.states.push(match (ending.unwrap_or(Ending::Loss), search.misere) {
            _ if has_moves && at_horizon => State::Unexplored,
            _ if has_moves => State::Open,
            (Ending::Win, false) | (Ending::Loss, true) => State::Won,
            (Ending::Loss, false) | (Ending::Win, true) => State::Lost,
            (Ending::Draw, _) => State::Drawn,
            (Ending::Score(score), misere) => {
                self.scores.insert(id, if misere { score.saturating_neg() } else { score });
                State::Scored
            }
        });
        Ok(true)
    }

    /// Queues the position's moves for the interner, and says whether there are any.
    fn expand(
        &mut self,
        game: &impl Game<Position = P>,
        id: Id,
        position: &P,
        budget: &mut Budget<'_>,
    ) -> Result<bool> {
        let (effort, mut has_moves, mut refusal) = (Budget::effort_of_move(position), false, None);
        let mut hand_over = |found: &mut Vec<P>, effort: usize| -> Result<()> {
            let count = self.interner.claim(id, found.len());
            has_moves |= count > 0;
            let mut result = budget.add_effort(effort * count);
            if result.is_ok() && found.len() >= BATCH {
                result = self.interner.catch_up(game, found, budget);
            }
            result.inspect_err(|error| refusal = Some(error.clone()))
        };
        let mut moves =
            Moves { found: &mut self.waiting, room: BATCH, when_full: &mut hand_over, effort, names: None };
        game.moves(position, &mut moves)?;
        (moves.when_full)(moves.found, moves.effort)?;
        // A game that swallows a refusal must not pass off a part of its moves as all of them.
        refusal.map_or(Ok(has_moves), Err)
    }
}

fn has_a_move<G: Game>(game: &G, position: &G::Position) -> Result<bool> {
    let mut found = Vec::new();
    let when_full =
        &mut |_: &mut Vec<G::Position>, _: usize| Err(Error::new(ErrorKind::Other, "one move is enough"));
    let result =
        game.moves(position, &mut Moves { found: &mut found, room: 1, when_full, effort: 1, names: None });
    if found.is_empty() { result.map(|()| false) } else { Ok(true) }
}

fn check_turn(turn: Option<Player>, ending: Option<Ending>, earlier: &[Player], id: Id) -> Result<()> {
    if id > 0 && turn.is_some() == earlier.is_empty() {
        return Err(Error::input("the game says whose turn it is in some positions only")
            .hint("give a turn for every position, finished ones too, or for none"));
    }
    if turn.is_none() && matches!(ending, Some(Ending::Score(_))) {
        return Err(Error::input("the game ends with a score but does not say whose turn it is")
            .hint("a score is the first player's, so give a turn for every position"));
    }
    Ok(())
}
