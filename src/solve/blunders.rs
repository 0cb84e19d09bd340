//! What can go wrong at once: the two ways in which a move is bad.

use super::solved::Solved;

impl<'a> Solved<'a> {
    /// Whether some move ends the game and loses it. It is `None` in a scored game.
    pub(crate) fn has_fatal_move(&self) -> Option<bool> {
        let is_fatal = |after: Self| after.is_finished() && self.loses_by(after);
        let is_seen = self.is_finished() || self.ahead() != Some(0);
        (is_seen && !self.is_scored() && !self.is_by_parts()).then(|| self.successors().any(is_fatal))
    }

    /// Whether some move lets the opponent win with the next one. It is `None` in a scored game, and
    /// where the horizon is too near to tell.
    pub(crate) fn can_allow_win(&self) -> Option<bool> {
        let found = self.moves_allowing_win().next().is_some();
        let is_seen = found || self.is_finished() || self.ahead().is_none_or(|ahead| ahead >= 2);
        (is_seen && !self.is_scored() && !self.is_by_parts()).then_some(found)
    }

    /// Where the moves lead after which the opponent can win with one move.
    pub(crate) fn moves_allowing_win(&self) -> impl Iterator<Item = Self> + use<'a> {
        let this = *self;
        this.handovers().filter(move |&after| this.loses_by(after) && after.remoteness() == Some(1))
    }

    /// Where the moves lead after which play goes on, and it is the opponent's turn.
    pub(crate) fn handovers(&self) -> impl Iterator<Item = Self> + use<'a> {
        let this = *self;
        this.successors()
            .filter(move |after| !after.is_finished() && !this.graph().keeps_turn(this.id, after.id))
    }
}
