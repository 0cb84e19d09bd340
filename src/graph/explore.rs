//! Breadth-first exploring, which merges transpositions as it goes.

use std::hash::Hash;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use indexmap::IndexSet;
use petgraph::adj::List;

use super::positions::{Interned, representative};
use super::{Budget, GameGraph, Id, State};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Ending, Facts, Game, Moves, Player};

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
    let mut explorer = Explorer::new();
    let starts = starts
        .into_iter()
        .map(|start| explorer.add_start(&game, start, budget))
        .collect::<Result<Vec<Id>>>()?;
    run(&mut explorer, &game, budget)?;
    let Explorer { known, moves, repeats, states, turns, scores, .. } = explorer;
    let positions = Box::new(Interned { game, known, symmetry: budget.search.symmetry });
    Ok((GameGraph { moves, repeats, states, turns, scores, positions, facts }, starts))
}

/// A graph in the making. The positions that have no state yet are the queue.
pub struct Explorer<P> {
    known: IndexSet<P, FixedState>,
    moves: List<(), Id>,
    repeats: HashMap<Id, Vec<Id>>,
    states: Vec<State>,
    turns: Vec<Player>,
    scores: HashMap<Id, i64>,
    /// Spots a second move to the same position without a search.
    last_reached_from: Vec<Id>,
    successors: Vec<Id>,
    depth: u32,
    end_of_level: usize,
}

impl<P: Clone + Eq + Hash> Explorer<P> {
    fn new() -> Self {
        Self {
            known: IndexSet::default(),
            moves: List::new(),
            repeats: HashMap::default(),
            states: Vec::new(),
            turns: Vec::new(),
            scores: HashMap::default(),
            last_reached_from: Vec::new(),
            successors: Vec::new(),
            depth: 0,
            end_of_level: 0,
        }
    }

    pub fn run(&mut self, game: &impl Game<Position = P>, budget: &mut Budget<'_>) -> Result<()> {
        while self.step(game, budget)? {}
        Ok(())
    }

    /// Examines the next position, and says whether there was one.
    #[inline]
    pub fn step(&mut self, game: &impl Game<Position = P>, budget: &mut Budget<'_>) -> Result<bool> {
        let Some(position) = self.known.get_index(self.states.len()).cloned() else { return Ok(false) };
        let (id, search) = (self.states.len() as Id, budget.search);
        if self.states.len() == self.end_of_level {
            (self.depth, self.end_of_level) = (self.depth + 1, self.known.len());
        }
        if self.states.len().is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
            budget.report_progress();
        }
        let (ending, turn) = (game.ending(&position)?, game.turn(&position)?);
        check_turn(turn, ending, &self.turns, id)
            .map_err(|error| error.at(format!("in {}", game.spell(&position))))?;
        self.turns.extend(turn);

        let has_moves = match ending {
            Some(_) => false,
            None if search.horizon == Some(self.depth) => has_a_move(game, &position)?,
            None => self.expand(game, id, &position, budget)?,
        };
        self.states.push(match (ending.unwrap_or(Ending::Loss), search.misere) {
            _ if has_moves && self.successors.is_empty() => State::Unexplored,
            _ if has_moves => State::Open,
            (Ending::Win, false) | (Ending::Loss, true) => State::Won,
            (Ending::Loss, false) | (Ending::Win, true) => State::Lost,
            (Ending::Draw, _) => State::Drawn,
            (Ending::Score(score), misere) => {
                self.scores.insert(id, if misere { score.saturating_neg() } else { score });
                State::Scored
            }
        });
        self.moves.add_node_from_edges(self.successors.drain(..).map(|to| (to, ())));
        Ok(true)
    }

    fn add_start(&mut self, game: &impl Game<Position = P>, start: P, budget: &mut Budget<'_>) -> Result<Id> {
        let (index, is_new) = self.known.insert_full(representative(game, budget.search.symmetry, start)?);
        if is_new {
            budget.add_position(&self.known[index])?;
            self.last_reached_from.push(Id::MAX);
            self.end_of_level += 1;
        }
        Ok(index as Id)
    }

    /// Leaves the position's successors in `self.successors`, and says whether there are any.
    fn expand(
        &mut self,
        game: &impl Game<Position = P>,
        id: Id,
        position: &P,
        budget: &mut Budget<'_>,
    ) -> Result<bool> {
        let (symmetry, effort) = (budget.search.symmetry, Budget::effort_of_move(position));
        let mut accept = |to: P| -> Result<()> {
            let (index, is_new) = self.known.insert_full(representative(game, symmetry, to)?);
            if is_new {
                self.last_reached_from.push(Id::MAX);
                budget.add_position(&self.known[index])?;
            }
            let is_new_edge = std::mem::replace(&mut self.last_reached_from[index], id) != id;
            if is_new_edge {
                self.successors.push(index as Id);
            } else if budget.search.all_moves {
                self.repeats.entry(id).or_default().push(index as Id);
            }
            budget.add_move(effort, is_new_edge)
        };
        game.moves(position, &mut Moves::unnamed(&mut accept))?;
        // A game that swallows the refusal must not pass off a part of its moves as all of them.
        budget.check()?;
        Ok(!self.successors.is_empty())
    }
}

fn has_a_move<G: Game>(game: &G, position: &G::Position) -> Result<bool> {
    let mut found = false;
    let mut stop_at_first = |_: G::Position| -> Result<()> {
        found = true;
        Err(Error::new(ErrorKind::Other, "one move is enough"))
    };
    let result = game.moves(position, &mut Moves::unnamed(&mut stop_at_first));
    if found { Ok(true) } else { result.map(|()| false) }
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
