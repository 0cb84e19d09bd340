//! Trees in which two nodes may share a child.

use std::collections::VecDeque;
use std::rc::Rc;

use super::tree::{Children, NodeId, NodeKind, Tree};
use crate::base::dice::Dice;
use crate::base::error::{Error, Result};

/// A node whose children are numbers of the caller's, each with the name of its move.
pub struct Described {
    pub kind: NodeKind,
    pub name: Option<String>,
    pub children: Vec<(u32, Option<Rc<str>>)>,
}

/// The tree below `root`, among `count` things. `describe` is asked once about each, and is told its node.
pub fn from_root(
    root: u32,
    count: usize,
    mut describe: impl FnMut(u32, NodeId) -> Result<Described>,
    cycle: impl Fn(u32) -> Error,
) -> Result<Tree> {
    let (mut tree, mut nodes) = (Tree::default(), vec![None::<NodeId>; count]);
    let (mut waiting, mut path) = (vec![(root, None, 0)], Vec::<NodeId>::new());
    while let Some((thing, arrival, depth)) = waiting.pop() {
        path.truncate(depth);
        let parent = path.last().copied();
        let id = match nodes[thing as usize] {
            Some(known) if path.get(tree[known].depth as usize) == Some(&known) => return Err(cycle(thing)),
            Some(known) => tree.add(parent, NodeKind::Same(known))?,
            None => {
                let Described { kind, name, children } = describe(thing, tree.nodes.len() as NodeId)?;
                let id = tree.add(parent, kind)?;
                (tree[id].name, nodes[thing as usize]) = (name.map(Into::into), Some(id));
                waiting
                    .extend(children.into_iter().rev().map(|(child, arrival)| (child, arrival, depth + 1)));
                path.push(id);
                id
            }
        };
        tree[id].arrival = arrival;
    }
    Ok(tree)
}

/// The tree as it is played, with each node's children in a random order if there are `dice`.
///
/// With `levels`, which repeat after that many, they say which player moves. With none, a node that has
/// no owner goes to the next of the `seats`. A shared node is copied where that gives it two movers.
pub fn arranged(tree: &Tree, levels: usize, seats: u32, mut dice: Option<Dice>) -> Result<Tree> {
    let (children, mut arranged) = (Children::new(tree), Tree::default());
    let (mut copies, is_shared) = (foldhash::HashMap::default(), tree.has_shared_nodes());
    // `due` is the level or the seat whose turn it is.
    let mut waiting = VecDeque::from([(0, None, 0)]);
    while let Some((reached, parent, due)) = waiting.pop_front() {
        let id = tree.resolved(reached);
        let mut kind = match &tree[id].kind {
            NodeKind::Player { .. } if levels > 0 => NodeKind::ByLevel,
            NodeKind::ByLevel if levels == 0 => NodeKind::Player { seat: due, set: None },
            kind => kind.clone(),
        };
        let (state, next) = match kind {
            NodeKind::Leaf(_) => (0, 0),
            _ if levels > 0 => (due, (due + 1) % levels as u32),
            NodeKind::Player { seat, .. } => (seat, (seat + 1) % seats),
            _ => (due, due),
        };
        let copy = arranged.nodes.len() as NodeId;
        let first = if is_shared { *copies.entry((id, state)).or_insert(copy) } else { copy };
        if first == copy {
            let mut order: Vec<usize> = (0..children.of(id).len()).collect();
            // Nodes that a player cannot tell apart must keep their moves in one order.
            if let Some(dice) =
                dice.as_mut().filter(|_| !matches!(kind, NodeKind::Player { set: Some(_), .. }))
            {
                dice.shuffle(&mut order);
            }
            match &mut kind {
                NodeKind::Chance(odds) => *odds = order.iter().map(|&at| odds[at].clone()).collect(),
                NodeKind::OpenChance(odds) => *odds = order.iter().map(|&at| odds[at].clone()).collect(),
                _ => {}
            }
            waiting.extend(order.iter().map(|&at| (children.of(id)[at], Some(copy), next)));
            arranged.add(parent, kind)?;
            (arranged[copy].name, arranged[copy].estimate) =
                (tree[id].name.clone(), tree[id].estimate.clone());
        } else {
            arranged.add(parent, NodeKind::Same(first))?;
        }
        arranged[copy].arrival = tree[reached].arrival.clone();
    }
    Ok(arranged)
}
