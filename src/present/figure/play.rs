//! All that an interactive page needs to play and to step, so that it solves nothing itself.

use serde::Serialize;

use crate::solve::Outcome;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Play {
    /// Empty where there is no game to play, as in an exercise.
    pub positions: Vec<PlayPosition>,
    /// Each round of working backwards, with its caption.
    pub rounds: Vec<(u32, String)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayPosition {
    pub position: String,
    pub label: String,
    /// For the player to move.
    pub outcome: Option<Outcome>,
    /// The first player's score.
    pub value: Option<i64>,
    pub finished: bool,
    /// Empty in a finished position, and where the table stops short of the game.
    pub moves: Vec<PlayMove>,
    /// The move that a perfect player makes.
    pub reply: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayMove {
    pub to: usize,
    pub name: String,
    /// The same player moves again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
}
