//! Breadth-first exploring, which merges transpositions as it goes.

use foldhash::HashMap;
use indexmap::IndexSet;
use petgraph::adj::List;

use super::positions::{Interned, representative};
use super::{Budget, GameGraph, Id, State};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Ending, Facts, Game, Moves, Player};

const POSITIONS_BETWEEN_REPORTS: usize = 1024;

/// The graph of all that `starts` lead to, and the starts' numbers in it.
pub fn explore<G: Game + 'static>(
    game: G,
    starts: Vec<G::Position>,
    facts: Facts,
    budget: &mut Budget<'_>,
) -> Result<(GameGraph, Vec<Id>)> {
    let search = budget.search;
    let mut explorer = Explorer {
        positions: Interned { game, known: IndexSet::default(), symmetry: search.symmetry },
        last_reached_from: Vec::new(),
        successors: Vec::new(),
        repeats: HashMap::default(),
    };
    let starts =
        starts.into_iter().map(|start| explorer.add_start(start, budget)).collect::<Result<Vec<Id>>>()?;

    let (mut moves, mut states, mut turns, mut scores) =
        (List::new(), Vec::new(), Vec::new(), HashMap::default());
    let (mut depth, mut end_of_level) = (0, explorer.positions.known.len());
    while let Some(position) = explorer.positions.known.get_index(states.len()).cloned() {
        let id = states.len() as Id;
        if states.len() == end_of_level {
            (depth, end_of_level) = (depth + 1, explorer.positions.known.len());
        }
        if states.len().is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
            budget.report_progress();
        }
        let game = &explorer.positions.game;
        let (ending, turn) = (game.ending(&position)?, game.turn(&position)?);
        check_turn(turn, ending, &turns, id)
            .map_err(|error| error.at(format!("in {}", game.spell(&position))))?;
        turns.extend(turn);

        let has_moves = match ending {
            Some(_) => false,
            None if search.horizon == Some(depth) => has_a_move(game, &position)?,
            None => explorer.expand(id, &position, budget)?,
        };
        states.push(match (ending.unwrap_or(Ending::Loss), search.misere) {
            _ if has_moves && explorer.successors.is_empty() => State::Unexplored,
            _ if has_moves => State::Open,
            (Ending::Win, false) | (Ending::Loss, true) => State::Won,
            (Ending::Loss, false) | (Ending::Win, true) => State::Lost,
            (Ending::Draw, _) => State::Drawn,
            (Ending::Score(score), misere) => {
                scores.insert(id, if misere { score.saturating_neg() } else { score });
                State::Scored
            }
        });
        moves.add_node_from_edges(explorer.successors.drain(..).map(|to| (to, ())));
    }
    let Explorer { positions, repeats, .. } = explorer;
    Ok((GameGraph { moves, repeats, states, turns, scores, positions: Box::new(positions), facts }, starts))
}

struct Explorer<G: Game> {
    positions: Interned<G>,
    /// Spots a second move to the same position without a search.
    last_reached_from: Vec<Id>,
    successors: Vec<Id>,
    repeats: HashMap<Id, Vec<Id>>,
}

impl<G: Game> Explorer<G> {
    fn add_start(&mut self, start: G::Position, budget: &mut Budget<'_>) -> Result<Id> {
        let Interned { game, known, symmetry } = &mut self.positions;
        let (index, is_new) = known.insert_full(representative(game, *symmetry, start)?);
        if is_new {
            budget.add_position(&known[index])?;
            self.last_reached_from.push(Id::MAX);
        }
        Ok(index as Id)
    }

    /// Leaves the position's successors in `self.successors`, and says whether there are any.
    fn expand(&mut self, id: Id, position: &G::Position, budget: &mut Budget<'_>) -> Result<bool> {
        let Interned { game, known, symmetry } = &mut self.positions;
        let effort = Budget::effort_of_move(position);
        let mut accept = |to: G::Position| -> Result<()> {
            let (index, is_new) = known.insert_full(representative(game, *symmetry, to)?);
            if is_new {
                self.last_reached_from.push(Id::MAX);
                budget.add_position(&known[index])?;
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
