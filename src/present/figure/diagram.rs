//! Nodes and edges, with all that they show.

use super::node::Node;

/// The first node is the root.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub shape: DiagramKind,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// A caption for each depth, if every edge goes down exactly one.
    pub levels: Vec<String>,
    /// All nodes are as large as the largest, so that no size is a hint.
    pub uniform: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiagramKind {
    Tree,
    /// A tree in which only the nodes of this path have children.
    Spine(Vec<usize>),
    Graph,
    /// A graph that is seen with its tree, and keeps that tree's order where this costs few crossings.
    Merged,
    /// A graph whose nodes are these numbers.
    Numbers(Vec<i64>),
    /// One play, move by move.
    Sequence,
    /// One move, with large pictures.
    Example,
}

impl Diagram {
    /// Whether its nodes are symbols.
    pub fn is_textbook(&self) -> bool {
        self.nodes[0].symbol().is_some()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub names: Vec<String>,
    pub label: Option<String>,
    pub best: bool,
    /// Whether it is drawn heavy. Moves that merely hold a draw are too many to stand out.
    pub heavy: bool,
    pub is_headless: bool,
    /// It stands for random play to the end.
    pub is_playout: bool,
    pub on_line: bool,
    /// This very frame is about it.
    pub fresh: bool,
    pub skipped: bool,
    /// The search has cut here, so all below is skipped.
    pub is_cut: bool,
    /// Of a move of chance, in lowest terms.
    pub probability: Option<String>,
}
