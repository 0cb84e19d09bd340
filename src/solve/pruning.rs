//! How much of a tree alpha-beta reads, and how large a tree is that stops at repeats. Neither builds it.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};

use super::alpha_beta::{Bound, Event, Listener, SearchRole, SearchTree, Window, alpha_beta};
use super::count::Count;
use super::effort::Effort;
use super::order::Order;
use super::solved::Solved;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::graph::{Id, Owner};

/// What a node costs a search, in the steps of counting.
const COST_OF_A_NODE: usize = 100;

/// How a tree is unfolded and searched.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchRules {
    pub order: Order,
    /// It cuts only when α > β.
    pub strict_cuts: bool,
    /// A branch ends where a position comes again on its own path.
    pub stop_at_repeats: bool,
}

/// The tree of plays from a position.
struct Plays<'a> {
    rules: SearchRules,
    all_moves: bool,
    /// The positions that the search is inside of.
    path: &'a RefCell<HashSet<Id>>,
}

impl<'a> Plays<'a> {
    fn branches(&self, from: Solved<'a>) -> Vec<(Solved<'a>, Option<&'a Fraction>)> {
        let (graph, mut chances) = (from.graph(), from.graph().chances(from.id).into_iter().flatten());
        let mut branches: Vec<_> = from.successors().map(|after| (after, chances.next())).collect();
        self.rules.order.arrange(from, &mut branches, |branch| branch.0);
        if !self.all_moves {
            return branches;
        }
        let mut copies: HashMap<Id, usize> = HashMap::default();
        graph.branches(from.id).for_each(|to| *copies.entry(to).or_default() += 1);
        branches.into_iter().flat_map(|branch| std::iter::repeat_n(branch, copies[&branch.0.id])).collect()
    }
}

impl<'a> SearchTree for Plays<'a> {
    type Node = Solved<'a>;

    fn role(&self, node: Solved<'a>) -> SearchRole {
        let is_repeat = self.rules.stop_at_repeats && self.path.borrow().contains(&node.id);
        match node.owner() {
            _ if is_repeat || node.successors().next().is_none() => SearchRole::Leaf(node.rating()),
            Owner::Chance => SearchRole::Chance(
                self.branches(node).iter().filter_map(|branch| branch.1.cloned()).collect(),
            ),
            Owner::Player(0) => SearchRole::Max,
            Owner::Player(_) => SearchRole::Min,
        }
    }

    fn children(&self, node: Solved<'a>) -> Vec<Solved<'a>> {
        self.branches(node).into_iter().map(|(after, _)| after).collect()
    }
}

/// What a search has read.
pub struct SearchCost {
    pub leaves: Count,
    /// The nodes that it has visited at each depth, if that was asked for.
    pub visited: Vec<usize>,
}

/// All that a search below a node depends on: its position, the horizon left, its mover and the window.
type SearchKey = (Id, Option<u32>, Owner, Window);

struct LeafCounter<'a> {
    /// The leaves read under each open node, after those of the whole search.
    open: Vec<(Option<SearchKey>, Count)>,
    /// Searches that need not be made again, unless each node must be met.
    known: Option<HashMap<SearchKey, (Bound, Count)>>,
    visited: Vec<usize>,
    path: &'a RefCell<HashSet<Id>>,
    effort: &'a mut Effort,
}

impl LeafCounter<'_> {
    fn visit(&mut self) -> Result<()> {
        let depth = self.open.len() - 1;
        self.visited.resize(self.visited.len().max(depth + 1), 0);
        self.visited[depth] += 1;
        self.effort.spend(COST_OF_A_NODE)
    }

    fn add(&mut self, leaves: &Count) {
        self.open.last_mut().into_iter().for_each(|(_, below)| *below += leaves);
    }
}

impl Listener<Solved<'_>> for LeafCounter<'_> {
    fn hear(&mut self, event: Event<Solved<'_>>) -> Result<()> {
        match event {
            Event::Enter { node, window } => {
                self.visit()?;
                self.path.borrow_mut().insert(node.id);
                self.open.push((Some((node.id, node.ahead(), node.owner(), window)), Count::default()));
            }
            Event::Read { .. } => {
                self.visit()?;
                self.add(&1.into());
            }
            Event::Leave { node, finding } => {
                self.path.borrow_mut().remove(&node.id);
                let Some((Some(key), leaves)) = self.open.pop() else { return Ok(()) };
                self.add(&leaves);
                self.known
                    .iter_mut()
                    .for_each(|known| drop(known.insert(key.clone(), (finding.clone(), leaves.clone()))));
            }
            Event::Update { .. } => self.effort.spend(COST_OF_A_NODE / 10)?,
            Event::Cut { .. } => {}
        }
        Ok(())
    }

    fn recall(&mut self, node: Solved<'_>, window: &Window) -> Option<Bound> {
        let key = (node.id, node.ahead(), node.owner(), window.clone());
        let (finding, leaves) = self.known.as_ref()?.get(&key)?.clone();
        self.add(&leaves);
        Some(finding)
    }
}

/// Searches from `start`, whose tree must be finite. Without `by_depth`, it does not search a position
/// twice with one window, but counts its leaves again.
pub fn read(
    start: Solved<'_>,
    rules: SearchRules,
    all_moves: bool,
    by_depth: bool,
    effort: &mut Effort,
) -> Result<SearchCost> {
    let path = RefCell::default();
    let known = (!by_depth && !rules.stop_at_repeats).then(HashMap::default);
    let mut counter =
        LeafCounter { open: vec![(None, Count::default())], known, visited: Vec::new(), path: &path, effort };
    alpha_beta(&Plays { rules, all_moves, path: &path }, start, rules.strict_cuts, &mut counter)?;
    Ok(SearchCost { leaves: counter.open.swap_remove(0).1, visited: counter.visited })
}

/// The nodes and the leaves of the tree that ends a branch where a position comes again on its path.
pub fn tree_to_repeats(start: Solved<'_>, effort: &mut Effort) -> Result<(Count, Count)> {
    let (graph, mut on_path) = (start.graph(), vec![false; start.graph().len()]);
    let (mut nodes, mut leaves, mut path) = (0_usize, 0_usize, Vec::new());
    let mut next = Some(start.id);
    loop {
        if let Some(id) = next {
            effort.spend(COST_OF_A_NODE / 20)?;
            nodes += 1;
            if on_path[id as usize] || graph.degree(id) == 0 || start.ahead() == Some(path.len() as u32) {
                leaves += usize::from(on_path[id as usize] || graph.is_finished(id));
            } else {
                on_path[id as usize] = true;
                path.push((id, graph.branches(id)));
            }
        }
        let Some((id, branches)) = path.last_mut() else { return Ok((nodes.into(), leaves.into())) };
        next = branches.next();
        if next.is_none() {
            on_path[*id as usize] = false;
            path.pop();
        }
    }
}
