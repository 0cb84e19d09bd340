//! Who wins from a position, and how soon.

use crate::graph::{GameGraph, Id, State};

/// What best play gives the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Neither can. Endless play is a draw.
    Draw,
    /// The horizon does not settle it.
    Unknown,
}

impl Outcome {
    pub(crate) fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            other => other,
        }
    }

    pub(crate) fn is_decisive(self) -> bool {
        matches!(self, Self::Win | Self::Loss)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}

/// An outcome with its remoteness, in an order in which the mover wants the greatest: a fast win,
/// a slow win, neither, a slow loss, a fast loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decision(i32);

impl Decision {
    pub const UNDECIDED: Self = Self(0);

    pub fn of(state: State) -> Self {
        match state {
            State::Won => Self(i32::MAX),
            State::Lost => Self(-i32::MAX),
            _ => Self::UNDECIDED,
        }
    }

    /// The decision at `to`, as the player sees it who moves there.
    #[inline]
    pub fn for_mover(self, graph: &GameGraph, from: Id, to: Id) -> Self {
        if graph.keeps_turn(from, to) { self } else { Self(-self.0) }
    }

    #[inline]
    pub fn one_move_earlier(self) -> Self {
        Self(self.0 - self.0.signum())
    }

    /// `Draw` stands for all that is neither won nor lost.
    pub fn outcome(self) -> Outcome {
        match self.0 {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    /// It means nothing where the position is undecided.
    pub fn remoteness(self) -> u32 {
        i32::MAX.abs_diff(self.0.abs())
    }
}
