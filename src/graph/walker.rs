//! Asks the rules as a search goes. The positions on the way lie on a stack, and get a number only if wanted.

use std::cell::RefCell;

use super::Id;
use super::numbering::Numbering;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{Ending, Game, Moves, Payoff, Player};

const MOST_MOVES: usize = 1_000_000;

/// A place on a walker's stack.
pub type Slot = usize;

/// How a game has ended, with misère taken into account.
pub enum End {
    /// By the player who would move next.
    Won,
    Lost,
    Drawn,
    Score(Fraction),
    Payoffs(Vec<Fraction>),
}

impl End {
    /// What the rules say. A position without moves is over too.
    #[inline]
    pub(super) fn of<G: Game>(game: &G, position: &G::Position, is_misere: bool) -> Result<Option<Self>> {
        let payoff = match game.ending(position)? {
            Some(Ending::Score(score)) => Some(Payoff::Score(score.into())),
            Some(Ending::Draw) => return Ok(Some(Self::Drawn)),
            Some(ending) => {
                return Ok(Some(if (ending == Ending::Win) != is_misere { Self::Won } else { Self::Lost }));
            }
            None => game.payoff(position)?,
        };
        let signed = |number: Fraction| if is_misere { -&number } else { number };
        Ok(payoff.map(|payoff| match payoff {
            Payoff::Score(score) => Self::Score(signed(score)),
            Payoff::Each(payoffs) => Self::Payoffs(payoffs.into_iter().map(signed).collect()),
        }))
    }
}

pub trait Walker {
    fn height(&self) -> usize;

    fn truncate(&mut self, height: usize);

    /// Puts the position with this number on top.
    fn push(&mut self, id: Id) -> Slot;

    /// Leaves nothing on the stack but this position, in slot 0.
    fn keep_only(&mut self, slot: Slot);

    /// Puts the position after each move on top, unless the game is over. Where chance moves, `weights`
    /// gets one for each.
    fn expand(&mut self, slot: Slot, weights: &mut Vec<Fraction>) -> Result<Option<End>>;

    /// Who is to move, if the rules say.
    fn turn(&self, slot: Slot) -> Result<Option<Player>>;

    fn evaluate(&self, slot: Slot) -> Result<Option<Fraction>>;

    /// The position's number, or under symmetry that of the image which stands for it from now on.
    fn number(&mut self, slot: Slot) -> Result<Id>;
}

pub struct PositionStack<'a, G: Game> {
    pub game: &'a G,
    pub known: &'a RefCell<Numbering<G::Position>>,
    pub symmetry: bool,
    pub is_misere: bool,
    pub stack: Vec<G::Position>,
}

impl<G: Game> Walker for PositionStack<'_, G> {
    fn height(&self) -> usize {
        self.stack.len()
    }

    fn truncate(&mut self, height: usize) {
        self.stack.truncate(height);
    }

    fn push(&mut self, id: Id) -> Slot {
        self.stack.push(self.known.borrow()[id as usize].clone());
        self.stack.len() - 1
    }

    fn keep_only(&mut self, slot: Slot) {
        self.stack.swap(0, slot);
        self.stack.truncate(1);
    }

    fn expand(&mut self, slot: Slot, weights: &mut Vec<Fraction>) -> Result<Option<End>> {
        weights.clear();
        let (position, height) = (self.stack[slot].clone(), self.stack.len());
        if let end @ Some(_) = End::of(self.game, &position, self.is_misere)? {
            return Ok(end);
        }
        let when_full = &mut |_: &mut Vec<G::Position>, _: usize| {
            Err(Error::limit(sentence!("walker.too-many-moves", limit = thousands(MOST_MOVES)))
                .advise(sentence!("budget.try-smaller-start")))
        };
        let mut moves = Moves::new(&mut self.stack, height + MOST_MOVES, when_full);
        self.game.moves(&position, &mut moves)?;
        let rolls = moves.rolls;
        if !rolls.is_empty() {
            check_rolls(&rolls, self.stack.len() > height)
                .map_err(|error| error.at(format!("in {}", self.game.spell(&position))))?;
        }
        for (to, weight) in rolls {
            self.stack.push(to);
            weights.push(weight);
        }
        Ok((self.stack.len() == height).then_some(if self.is_misere { End::Won } else { End::Lost }))
    }

    fn turn(&self, slot: Slot) -> Result<Option<Player>> {
        self.game.turn(&self.stack[slot])
    }

    fn evaluate(&self, slot: Slot) -> Result<Option<Fraction>> {
        self.game.evaluate(&self.stack[slot])
    }

    fn number(&mut self, slot: Slot) -> Result<Id> {
        if self.symmetry {
            self.stack[slot] = self.game.canonical(self.stack[slot].clone())?;
        }
        Ok(self.known.borrow_mut().insert(self.stack[slot].clone()))
    }
}

/// Refuses moves of chance beside a player's, and weights that are no odds. It returns their sum.
pub(super) fn check_rolls<P>(rolls: &[(P, Fraction)], has_other_moves: bool) -> Result<Fraction> {
    if has_other_moves {
        return Err(Error::input(sentence!("explore.position-both-moves"))
            .advise(sentence!("explore.let-player-move")));
    }
    let weights = || rolls.iter().map(|(_, weight)| weight);
    let total: Fraction = weights().cloned().sum();
    if total == Fraction::ZERO || weights().any(|weight| *weight < Fraction::ZERO) {
        return Err(Error::input(sentence!("explore.weights-move-chance"))
            .advise(sentence!("explore.give-outcome-weight")));
    }
    Ok(total)
}
