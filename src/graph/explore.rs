//! Breadth-first exploring, which merges transpositions as it goes.

use std::hash::Hash;
use std::rc::Rc;

use super::budget::Budget;
use super::interner::{BATCH, Interner};
use super::positions::Interned;
use super::walker::{End, check_rolls};
use super::{GameGraph, Id, State, Traits};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::sentence;
use crate::rules::{Exploration, Family, Game, Moves, Player};

const POSITIONS_BETWEEN_REPORTS: usize = 1024;

/// The graph of all that `starts` lead to, and each start's number in it, with whether symmetry
/// has swapped the start for an image.
pub fn explore<F: Family>(
    family: &F,
    game: F::Game,
    starts: Vec<<F::Game as Game>::Position>,
    budget: &mut Budget<'_>,
) -> Result<(GameGraph, Vec<(Id, bool)>)> {
    let (symmetry, is_misere) = (budget.search.symmetry, budget.search.misere);
    let (mut interner, mut ids) = (Interner::new(), Vec::with_capacity(starts.len()));
    for start in starts {
        let stored = if symmetry { interner.canonical(&game, start.clone())? } else { start.clone() };
        let is_turned = stored != start;
        ids.push((interner.add_position(stored, budget)?, is_turned));
    }
    let end_of_level = interner.known.len();
    let mut explorer =
        Explorer { interner, budget, waiting: Vec::new(), traits: Traits::default(), depth: 0, end_of_level };
    family.explore(&game, &mut explorer)?;

    let Explorer { mut interner, traits, .. } = explorer;
    interner.edges.end_rows_before(traits.states.len());
    let Interner { known, edges: moves, repeats, has_images, .. } = interner;
    let positions = Rc::new(Interned { game, explored: known.len(), known: known.into(), symmetry });
    Ok((GameGraph { moves, repeats, traits, positions, has_images, is_misere }, ids))
}

/// Builds the graph. Positions are examined in the order of their numbers, so it needs no queue.
struct Explorer<'a, 'search, P> {
    interner: Interner<P>,
    budget: &'a mut Budget<'search>,
    /// Where the moves lead that the interner has not looked up yet.
    waiting: Vec<P>,
    traits: Traits,
    depth: u32,
    end_of_level: usize,
}

/// Who makes a position's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MadeBy {
    Nobody,
    Player,
    Chance,
}

impl<P: Clone + Eq + Hash> Exploration<P> for Explorer<'_, '_, P> {
    #[inline]
    fn step(&mut self, game: &impl Game<Position = P>) -> Result<bool> {
        let (id, search) = (self.traits.states.len(), self.budget.search);
        if id == self.end_of_level {
            self.interner.catch_up(game, &mut self.waiting, self.budget)?;
            (self.depth, self.end_of_level) = (self.depth + 1, self.interner.known.len());
        }
        let Some(position) = self.interner.known.get(id).cloned() else { return Ok(false) };
        if id.is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
            self.budget.report_progress()?;
        }
        let (id, at_horizon) = (id as Id, search.explored_depth() == Some(self.depth));
        let ended = self.ending(game, id, &position)?;
        let made_by = match ended {
            Some(_) => MadeBy::Nobody,
            None if at_horizon => first_move(game, &position)?,
            None => self.expand(game, id, &position)?,
        };
        let state = match made_by {
            MadeBy::Nobody => ended.unwrap_or(if search.misere { State::Won } else { State::Lost }),
            _ if at_horizon => State::Unexplored,
            _ => State::Open,
        };
        if state == State::Unexplored && search.evaluate && search.first_moves.is_none() {
            self.traits.estimates.extend(game.evaluate(&position)?.map(|estimate| (id, estimate)));
        }
        let turn = if made_by == MadeBy::Chance {
            self.traits.chances.entry(id).or_default();
            Some(Player::First)
        } else {
            let turn = game.turn(&position)?;
            self.traits.seats.extend(game.seat(&position).map(|seat| (id, seat)));
            turn
        };
        self.check_turn(turn, state, id)
            .map_err(|error| error.at(format!("in {}", game.spell(&position))))?;
        self.traits.turns.extend(turn);
        self.traits.states.push(state);
        Ok(true)
    }

    fn charge(&mut self, work: usize) -> Result<()> {
        self.budget.add_work(work)
    }
}

impl<P: Clone + Eq + Hash> Explorer<'_, '_, P> {
    /// The state of a position in which the rules end the game.
    #[inline]
    fn ending(&mut self, game: &impl Game<Position = P>, id: Id, position: &P) -> Result<Option<State>> {
        Ok(End::of(game, position, self.budget.search.misere)?.map(|end| match end {
            End::Won => State::Won,
            End::Lost => State::Lost,
            End::Drawn => State::Drawn,
            End::Score(score) => {
                self.traits.scores.insert(id, score);
                State::Scored
            }
            End::Payoffs(payoffs) => {
                self.traits.payoffs.insert(id, payoffs.into());
                State::Paid
            }
        }))
    }

    /// Queues the position's moves for the interner.
    fn expand(&mut self, game: &impl Game<Position = P>, id: Id, position: &P) -> Result<MadeBy> {
        let (effort, mut made_by, mut refusal) = (Budget::effort_of_move(position), MadeBy::Nobody, None);
        let mut hand_over = |found: &mut Vec<P>, effort: usize| -> Result<()> {
            let count = self.interner.claim(id, found.len());
            made_by = if count > 0 { MadeBy::Player } else { made_by };
            let mut result = self.budget.add_effort(effort.saturating_mul(count));
            if result.is_ok() && found.len() >= BATCH {
                result = self.interner.catch_up(game, found, self.budget);
            }
            result.inspect_err(|error| refusal = Some(error.clone()))
        };
        let mut moves = Moves { effort, ..Moves::new(&mut self.waiting, BATCH, &mut hand_over) };
        game.moves(position, &mut moves)?;
        (moves.when_full)(moves.found, moves.effort)?;
        let rolls = moves.rolls;
        // A game that swallows a refusal must not pass off a part of its moves as all of them.
        refusal.map_or(Ok(()), Err)?;
        if rolls.is_empty() {
            return Ok(made_by);
        }
        self.budget.add_effort(effort.saturating_mul(rolls.len()))?;
        let total = check_rolls(&rolls, made_by == MadeBy::Player)
            .map_err(|error| error.at(format!("in {}", game.spell(position))))?;
        self.interner.catch_up(game, &mut self.waiting, self.budget)?;
        let weights = self.interner.add_rolls(game, id, rolls, self.budget)?;
        self.traits
            .chances
            .insert(id, weights.iter().filter_map(|weight| weight.divided_by(&total)).collect());
        Ok(MadeBy::Chance)
    }

    fn check_turn(&self, turn: Option<Player>, state: State, id: Id) -> Result<()> {
        if id > 0 && turn.is_some() == self.traits.turns.is_empty() {
            let cause = if self.traits.chances.is_empty() {
                sentence!("explore.game-says-whose")
            } else {
                sentence!("explore.game-chance-not")
            };
            return Err(Error::input(cause).advise(sentence!("explore.give-turn-every")));
        }
        if turn.is_none() && matches!(state, State::Scored | State::Paid) {
            return Err(Error::input(sentence!("explore.game-ends-score"))
                .advise(sentence!("explore.score-first-players")));
        }
        Ok(())
    }
}

/// Asks for no more than one move.
fn first_move<G: Game>(game: &G, position: &G::Position) -> Result<MadeBy> {
    let mut found = Vec::new();
    let when_full = &mut |_: &mut Vec<G::Position>, _: usize| {
        Err(Error::of(ErrorKind::Other, sentence!("explore.one-move-enough")))
    };
    let mut moves = Moves::new(&mut found, 1, when_full);
    let result = game.moves(position, &mut moves);
    if !moves.found.is_empty() {
        return Ok(MadeBy::Player);
    }
    result.map(|()| if moves.rolls.is_empty() { MadeBy::Nobody } else { MadeBy::Chance })
}
