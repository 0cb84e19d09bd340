//! A typed tree as plain data. It is flat, so that nothing about it recurses.

use std::rc::Rc;

use super::dice::Dice;
use super::limits;
use crate::base::error::Result;
use crate::base::fraction::Fraction;

/// A node's place in [`Tree::nodes`].
pub type NodeId = u32;

#[derive(Debug, Default, PartialEq)]
pub struct Tree {
    pub title: Option<String>,
    pub description: String,
    /// Empty if they are just MAX and MIN, or have no names.
    pub players: Vec<String>,
    /// Each node comes before its children, and those are in their order. The first is the root.
    pub nodes: Vec<TreeNode>,
    payoffs: usize,
}

#[derive(Debug, PartialEq)]
pub struct TreeNode {
    /// The root is its own parent.
    pub parent: NodeId,
    pub depth: u32,
    pub kind: NodeKind,
    pub name: Option<Box<str>>,
    /// The name of the move that leads here.
    pub arrival: Option<Rc<str>>,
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
    /// A probability for each child.
    Chance(Rc<[Fraction]>),
    Leaf(Leaf),
}

/// How a play ends. A score, a win or a loss is the first player's.
#[derive(Clone, Debug, PartialEq)]
pub enum Leaf {
    Score(Fraction),
    Payoffs(Rc<[Fraction]>),
    Win,
    Loss,
    Draw,
}

impl Leaf {
    pub fn from_word(word: &str) -> Option<Self> {
        let words = [("win", Self::Win), ("loss", Self::Loss), ("lose", Self::Loss), ("draw", Self::Draw)];
        words.into_iter().find(|(known, _)| word.eq_ignore_ascii_case(known)).map(|(_, leaf)| leaf)
    }

    /// How many payoffs it lists, if it lists them.
    pub fn width(&self) -> Option<usize> {
        if let Self::Payoffs(payoffs) = self { Some(payoffs.len()) } else { None }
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
        self.nodes.push(TreeNode { parent: parent.unwrap_or(0), depth, kind, name: None, arrival: None });
        Ok(self.nodes.len() as NodeId - 1)
    }

    /// The same nodes, with each one's children in a random order.
    pub fn shuffled(&self, dice: &mut Dice) -> Result<Self> {
        let (children, mut shuffled) = (Children::new(self), Self::default());
        let mut waiting = std::collections::VecDeque::from([(0, None)]);
        while let Some((id, parent)) = waiting.pop_front() {
            let mut order: Vec<usize> = (0..children.of(id).len()).collect();
            // Nodes that a player cannot tell apart must keep their moves in one order.
            if !matches!(self[id].kind, NodeKind::Player { set: Some(_), .. }) {
                dice.shuffle(&mut order);
            }
            let kind = match &self[id].kind {
                NodeKind::Chance(odds) => {
                    NodeKind::Chance(order.iter().map(|&at| odds[at].clone()).collect())
                }
                kind => kind.clone(),
            };
            let copy = shuffled.add(parent, kind)?;
            (shuffled[copy].name, shuffled[copy].arrival) = (self[id].name.clone(), self[id].arrival.clone());
            waiting.extend(order.iter().map(|&at| (children.of(id)[at], Some(copy))));
        }
        Ok(shuffled)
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
