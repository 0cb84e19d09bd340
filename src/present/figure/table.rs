//! Strips, grids and lists of positions.

use super::node::Node;

/// A table that may be folded into several bands, each with the same headings.
#[derive(Clone, Debug)]
pub struct Table {
    pub kind: TableKind,
    pub bands: Vec<Vec<Vec<Cell>>>,
    /// To suit its page, a strip or a list may be folded anew, into bands of any multiple of this many entries.
    pub fold_step: Option<usize>,
    /// A grid whose cells are the squares of a board.
    pub is_chessboard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// A column for each number, after one of headings. Bands stand one below the other.
    Strip,
    /// Headings along the top and down the left, in one band.
    Grid,
    /// A row for each position, under one of headings. Bands stand side by side.
    List,
}

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    /// The name of a row or a column.
    Heading(String),
    Text(String),
    /// A parameter's value.
    Number(i64),
    /// Text that calls for attention.
    Stressed(String),
    /// A position's mark.
    Marked(Box<Node>),
    /// Text that follows from the solution of `position`, and is known from `round` on.
    Answer {
        text: String,
        /// It is a count, and not the names of moves.
        is_number: bool,
        position: String,
        round: u32,
    },
    /// A block of this many counters, and whether it lacks a partner in its column.
    Block {
        size: u64,
        odd: bool,
    },
}

impl Table {
    /// A table that keeps these bands on any page.
    pub fn new(kind: TableKind, bands: Vec<Vec<Vec<Cell>>>) -> Self {
        Self { kind, bands, fold_step: None, is_chessboard: false }
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.bands.iter().flatten().flatten()
    }

    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.bands.iter_mut().flatten().flatten()
    }
}

impl Cell {
    pub fn node(&self) -> Option<&Node> {
        match self {
            Self::Marked(node) => Some(node),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Heading(text) | Self::Text(text) | Self::Stressed(text) | Self::Answer { text, .. } => {
                text.clone()
            }
            Self::Marked(node) => node.contents.mark.text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Block { size, .. } => size.to_string(),
        }
    }
}
