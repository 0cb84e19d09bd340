//! What is known about a game beyond its moves. Views and proofs lean on it.

use std::rc::Rc;

use foldhash::HashSet;

use crate::base::error::Error;
use crate::base::message::Message;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub theory: Option<Theory>,
    /// The two positions of an edge show which move was made, so it needs no label.
    pub obvious_moves: bool,
    /// A position's two numbers are its distances from the bottom right corner of a board.
    pub measured_from_corner: bool,
    /// It was typed in as a tree, and is drawn as a textbook would draw it.
    pub is_typed_tree: bool,
    /// Two nodes of the typed tree share a child, so its graph is not the tree.
    pub has_shared_nodes: bool,
    /// It was typed in as a list of arrows, which are all its rules.
    pub is_arrows: bool,
    /// A parameter whose other values give games of the same kind, for the variants of a worksheet.
    pub variety: Option<&'static str>,
    /// The names that were typed for a tree's moves. Its other moves are merely numbered.
    pub typed_moves: Option<Rc<HashSet<Rc<str>>>>,
    /// Why it cannot be solved, if a letter has no value.
    pub lacks_values: Option<Error>,
    /// The players' own names, by their seats. Without any they are MAX and MIN, or first and second.
    pub players: Vec<String>,
    /// Some information set has more than one position, so nothing can be solved.
    pub hides_information: bool,
    /// What its reader has taken in one way, although it may be meant in another.
    pub notes: Vec<Message>,
}

/// The reason why a game comes out as it does.
#[derive(Clone, Debug)]
pub enum Theory {
    Binary,
    Mirror { rows: usize, columns: usize, coin: usize },
    StrategyStealing,
    Steps(Steps),
}

/// A number that moves towards `end` by one of a fixed set of steps.
#[derive(Clone, Debug)]
pub struct Steps {
    /// Ascending, and never empty.
    pub sizes: Vec<i64>,
    /// The first number at which the game is over.
    pub end: i64,
    pub rising: bool,
}

impl Facts {
    pub fn obvious(theory: Option<Theory>) -> Self {
        Self { theory, obvious_moves: true, ..Self::default() }
    }

    /// Whether a move's name was made up, and so is not drawn unless the user asks.
    pub fn is_invented(&self, name: &str) -> bool {
        self.typed_moves.as_ref().is_some_and(|typed| !typed.contains(name))
    }

    pub fn steps(&self) -> Option<&Steps> {
        match &self.theory {
            Some(Theory::Steps(steps)) => Some(steps),
            _ => None,
        }
    }
}

impl Steps {
    pub fn largest(&self) -> i64 {
        self.sizes.last().copied().unwrap_or(1)
    }

    /// How far `number` still has to go. It is negative past the end.
    pub fn distance(&self, number: i64) -> i64 {
        if self.rising { self.end - number } else { number - self.end }
    }

    pub fn number_at(&self, distance: i64) -> i64 {
        if self.rising { self.end - distance } else { self.end + distance }
    }
}
