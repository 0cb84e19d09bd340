//! A typed tree as plain data. It is flat, so that nothing about it recurses.

use std::rc::Rc;

use super::formula::Arithmetic;
use super::limits;
use super::numbers::plain;
use super::typing::Notes;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;

/// A node's place in [`Tree::nodes`].
pub type NodeId = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub title: Option<String>,
    pub description: String,
    /// Empty if they are just MAX and MIN, or have no names.
    pub players: Vec<String>,
    /// Each node comes before its children, and those are in their order. The first is the root.
    pub nodes: Vec<TreeNode>,
    /// Whether the parameter `levels` may say who moves.
    pub takes_levels: bool,
    pub notes: Notes,
    payoffs: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    /// The root is its own parent.
    pub parent: NodeId,
    pub depth: u32,
    pub kind: NodeKind,
    pub name: Option<Box<str>>,
    /// The name of the move that leads here.
    pub arrival: Option<Rc<str>>,
    /// The first player's score as it seems from here, for a search that goes no deeper.
    pub estimate: Option<Box<Fraction>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NodeKind {
    /// Nested lists leave it to `levels` who moves.
    ByLevel,
    /// Players count from 0. Nodes that the player cannot tell apart have the same `set`.
    Player {
        seat: u32,
        set: Option<u32>,
    },
    /// A weight for each child.
    Chance(Rc<[Fraction]>),
    /// The same, while some of them are letters.
    OpenChance(Rc<[Arithmetic]>),
    Leaf(Leaf),
    /// The move leads to this earlier node, which thus has several parents.
    Same(NodeId),
}

/// How a play ends. A score, a win or a loss is the first player's.
#[derive(Clone, Debug, PartialEq)]
pub enum Leaf {
    Score(Fraction),
    Payoffs(Rc<[Fraction]>),
    /// A score, or a payoff for each player, while some of them are letters.
    Open(Rc<[Arithmetic]>),
    Win,
    Loss,
    Draw,
}

impl NodeKind {
    pub fn is_chance(&self) -> bool {
        matches!(self, Self::Chance(_) | Self::OpenChance(_))
    }

    /// Its probabilities or payoffs, if there are letters among them.
    pub fn arithmetic(&self) -> Option<&Rc<[Arithmetic]>> {
        if let Self::OpenChance(typed) | Self::Leaf(Leaf::Open(typed)) = self { Some(typed) } else { None }
    }
}

impl Leaf {
    pub fn from_word(word: &str) -> Option<Self> {
        let words = [("win", Self::Win), ("loss", Self::Loss), ("lose", Self::Loss), ("draw", Self::Draw)];
        let found = words.into_iter().find(|(known, _)| word.eq_ignore_ascii_case(known));
        found.map(|(_, leaf)| leaf).or_else(|| Self::from_infinity(word))
    }

    /// As mathematics, JSON, Python and LaTeX write it.
    fn from_infinity(word: &str) -> Option<Self> {
        let signs = word.chars().take(32).map(plain).filter(|sign| !" +'\"()$\\".contains(*sign));
        let word = signs.collect::<String>().to_lowercase();
        let size = word.replacen('-', "", 1);
        let size = ["float", "math.", "np.", "numpy."]
            .iter()
            .find_map(|prefix| size.strip_prefix(prefix))
            .unwrap_or(&size);
        ["inf", "infinity", "infty", "∞"]
            .contains(&size)
            .then(|| if word.contains('-') { Self::Loss } else { Self::Win })
    }

    /// How many payoffs it lists, if it lists them.
    pub fn width(&self) -> Option<usize> {
        match self {
            Self::Payoffs(payoffs) => Some(payoffs.len()),
            Self::Open(typed) => Some(typed.len()).filter(|&count| count > 1),
            _ => None,
        }
    }
}

impl Tree {
    /// Adds a node without names, as the last child of `parent` or as the root.
    pub fn add(&mut self, parent: Option<NodeId>, kind: NodeKind) -> Result<NodeId> {
        let depth = parent.map_or(0, |parent| self[parent].depth + 1);
        if let NodeKind::Leaf(Leaf::Payoffs(payoffs)) = &kind {
            self.payoffs += payoffs.len();
            limits::PLAYERS.check(payoffs.len())?;
            limits::PAYOFFS.check(self.payoffs)?;
        }
        limits::NODES.check(self.nodes.len() + 1)?;
        limits::DEPTH.check(depth as usize)?;
        self.nodes.push(TreeNode {
            parent: parent.unwrap_or(0),
            depth,
            kind,
            name: None,
            arrival: None,
            estimate: None,
        });
        Ok(self.nodes.len() as NodeId - 1)
    }

    /// The node that a move to `id` leads to.
    pub fn resolved(&self, id: NodeId) -> NodeId {
        if let NodeKind::Same(node) = self[id].kind { node } else { id }
    }

    pub fn has_shared_nodes(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node.kind, NodeKind::Same(_)))
    }

    /// Whether it is a root with nothing but leaves.
    pub fn is_row(&self) -> bool {
        self[0].kind == NodeKind::ByLevel
            && self.nodes[1..].iter().all(|node| matches!(node.kind, NodeKind::Leaf(_)))
    }

    /// The tree in which every node has `ways` children, and whose leaves are those of this row.
    pub fn over_row(&self, ways: usize) -> Result<Self> {
        let (mut tree, leaves) = (Self::default(), &self.nodes[1..]);
        let mut level = vec![tree.add(None, NodeKind::ByLevel)?];
        tree[0].name = self[0].name.clone();
        while level.len().saturating_mul(ways) < leaves.len() {
            let parents = level.iter().flat_map(|&parent| std::iter::repeat_n(parent, ways));
            level = parents.map(|parent| tree.add(Some(parent), NodeKind::ByLevel)).collect::<Result<_>>()?;
        }
        let full = level.len().saturating_mul(ways);
        if full != leaves.len() {
            return Err(Error::input(sentence!("tree.leaves-not-fill", count = leaves.len(), ways))
                .advise(sentence!("tree.takes-power-another", ways, full)));
        }
        for (at, leaf) in leaves.iter().enumerate() {
            let id = tree.add(Some(level[at / ways]), leaf.kind.clone())?;
            (tree[id].name, tree[id].arrival) = (leaf.name.clone(), leaf.arrival.clone());
        }
        Ok(tree)
    }

    /// How many payoffs each leaf lists, if the leaves list them.
    pub fn width(&self) -> Option<usize> {
        self.nodes
            .iter()
            .find_map(|node| if let NodeKind::Leaf(leaf) = &node.kind { Some(leaf) } else { None })?
            .width()
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = TreeNode;

    fn index(&self, id: NodeId) -> &TreeNode {
        &self.nodes[id as usize]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut TreeNode {
        &mut self.nodes[id as usize]
    }
}

/// Every node's children, in order.
pub struct Children {
    all: Vec<NodeId>,
    /// Where each node's children begin in `all`, and where the last node's end.
    starts: Vec<u32>,
}

impl Children {
    pub fn new(tree: &Tree) -> Self {
        let mut all: Vec<NodeId> = (1..tree.nodes.len() as NodeId).collect();
        all.sort_by_key(|&child| tree[child].parent);
        let mut starts = vec![0; tree.nodes.len() + 1];
        for &child in &all {
            starts[tree[child].parent as usize + 1] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        Self { all, starts }
    }

    pub fn of(&self, id: NodeId) -> &[NodeId] {
        &self.all[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }
}
