//! A game's whole tree, node by node, for other programs to solve.

use std::rc::Rc;

use crate::base::error::Result;
use crate::base::fraction::Fraction;

pub struct GameTree<'a> {
    pub title: String,
    pub description: String,
    pub players: Vec<String>,
    /// Depth first. There can be millions, so they are made as they are written.
    pub nodes: Box<dyn Iterator<Item = Result<UnfoldedNode>> + 'a>,
}

pub struct UnfoldedNode {
    pub name: String,
    pub kind: UnfoldedNodeKind,
}

pub enum UnfoldedNodeKind {
    /// What each player gets.
    End(Vec<Fraction>),
    Choice {
        /// `None` where chance moves.
        seat: Option<usize>,
        information_set: Option<usize>,
        moves: TreeMoves,
    },
}

/// Each move's name, and under chance its probability.
pub type TreeMoves = Rc<[(String, Option<Fraction>)]>;
