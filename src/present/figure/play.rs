//! All that an interactive page needs to play and to step, so that it solves nothing itself.
//! `templates/page/dom.js` reads it.

use std::ops::Not;

use serde::Serialize;

use crate::rules::Picture;
use crate::solve::Outcome;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Play {
    /// Empty where there is no game to play, as in an exercise.
    pub positions: Vec<PlayPosition>,
    /// Each round of working backwards, with its caption.
    pub rounds: Vec<(u32, String)>,
    /// Where the steps are whole frames and not rounds, a caption for each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub captions: Vec<String>,
    /// Those frames are what was asked for.
    #[serde(skip_serializing_if = "Not::not")]
    pub opens_with_steps: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whole: Option<WholeBoard>,
    /// Their names, where it matters which of them the user is.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// Values are what can be expected.
    #[serde(skip_serializing_if = "Not::not")]
    pub chance: bool,
}

/// A position as it lies, even where the figure has merged it with its images.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PlayPosition {
    pub position: String,
    /// The position that stands for it in the figure, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(flatten)]
    pub picture: Option<PieceSigns>,
    /// The mover's seat. Without it, the players alternate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    #[serde(skip_serializing_if = "Not::not")]
    pub chance: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub finished: bool,
    /// Of a finished game, for the player to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The first player's score after best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub payoffs: Vec<String>,
    /// The first player's score so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<String>,
    /// Empty in a finished position, and where the table stops short of the game.
    pub moves: Vec<PlayMove>,
    /// The move that a perfect player makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayMove {
    pub to: usize,
    /// Empty if the rules give it none.
    pub name: String,
    /// Its probability, to roll by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// The same, to be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<String>,
}

/// A picture, as the signs of its pieces.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceSigns {
    /// With `/` between the rows.
    Board(String),
    Piles(String),
}

/// One square of a board, or one pile. Each is drawn once, and the page puts them together.
#[derive(Clone, Debug, Serialize)]
pub struct Piece {
    pub sign: char,
    pub kind: PieceKind,
    /// How many squares across it is, or how high the pile is.
    pub size: u64,
    #[serde(skip)]
    pub picture: Picture,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceKind {
    Absent,
    Empty,
    Piece,
}

/// The board of which every position's is the bottom right corner.
#[derive(Clone, Debug, Serialize)]
pub struct WholeBoard {
    pub rows: usize,
    pub columns: usize,
    /// The sign of what lies outside a corner.
    pub beyond: char,
}
