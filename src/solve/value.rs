//! What best play makes of a position.

use std::sync::Arc;

use super::outcome::Outcome;
use crate::base::fraction::Fraction;
use crate::rules::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// The player to move wins or loses, in so many moves.
    Decided {
        outcome: Outcome,
        remoteness: u32,
    },
    /// The same, known from the parts, which do not say how soon.
    ByParts(Outcome),
    Drawn,
    /// The horizon does not settle it, or the players do not know where they are.
    Unknown,
    /// What the first player is sure of or, with chance, can expect.
    Score(Fraction),
    /// What each player gets, by backward induction.
    Payoffs(Arc<[Fraction]>),
    /// The first player's score, backed up from estimates on the horizon.
    Estimate(Fraction),
}

impl Value {
    /// `None` where play ends in numbers.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Decided { outcome, .. } | Self::ByParts(outcome) => Some(*outcome),
            Self::Drawn => Some(Outcome::Draw),
            Self::Unknown | Self::Estimate(_) => Some(Outcome::Unknown),
            Self::Score(_) | Self::Payoffs(_) => None,
        }
    }

    /// Its place on the first player's scale, if `mover` is to move. What has no number counts as a draw.
    pub fn rating(&self, mover: Player) -> Rating {
        match self {
            Self::Decided { outcome, .. } | Self::ByParts(outcome)
                if (*outcome == Outcome::Win) == (mover == Player::First) =>
            {
                Rating::Won
            }
            Self::Decided { .. } | Self::ByParts(_) => Rating::Lost,
            Self::Score(score) | Self::Estimate(score) => Rating::Score(score.clone()),
            Self::Drawn | Self::Unknown | Self::Payoffs(_) => Rating::DRAW,
        }
    }

    pub fn score(&self) -> Option<&Fraction> {
        match self {
            Self::Score(score) => Some(score),
            _ => None,
        }
    }

    pub fn payoffs(&self) -> Option<&[Fraction]> {
        match self {
            Self::Payoffs(payoffs) => Some(payoffs),
            _ => None,
        }
    }
}

/// What a game is played for, as far as can be seen from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// A win, a loss or a draw.
    Outcome,
    /// A score, to which an outright win is preferred.
    Score,
    /// An expected score, in which a win counts 1 and a loss −1.
    Expectation,
    /// A payoff for each player.
    Payoffs,
    /// The same with hidden information, so that only the ends have values.
    HiddenPayoffs,
}

/// A value on the one scale on which the first player wants the greatest.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rating {
    Lost,
    Score(Fraction),
    Won,
}

impl Rating {
    pub const DRAW: Self = Self::Score(Fraction::ZERO);

    /// With a win as 1 and a loss as −1.
    pub fn number(&self) -> Fraction {
        match self {
            Self::Lost => (-1).into(),
            Self::Score(score) => score.clone(),
            Self::Won => Fraction::ONE,
        }
    }

    /// What a chance move with these probabilities can be expected to give.
    pub fn expected<'a>(outcomes: impl Iterator<Item = (&'a Fraction, &'a Self)>) -> Self {
        Self::Score(outcomes.map(|(probability, rating)| probability * &rating.number()).sum())
    }
}
