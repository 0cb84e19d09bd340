//! How much of a tree alpha-beta reads, and how large a tree is that stops at repeats. Neither builds it.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};

use super::alpha_beta::{Bound, Cutting, Event, Listener, SearchRole, SearchTree, Window, alpha_beta};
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
#[derive(Clone, Debug, Default)]
pub struct SearchRules {
    pub order: Order,
    /// It cuts only when α > β.
    pub strict_cuts: bool,
    /// A branch ends where a position comes again on its own path.
    pub stop_at_repeats: bool,
    /// The least and the greatest that a leaf can be.
    pub bounds: Option<[Fraction; 2]>,
}

impl SearchRules {
    pub fn cutting(&self) -> Cutting {
        Cutting { is_strict: self.strict_cuts, bounds: self.bounds.clone(), ..Cutting::default() }
    }
}

/// The tree of plays from a position.
struct Plays<'a> {
    rules: &'a SearchRules,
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
    pub nodes: Count,
    /// The nodes that it has visited at each depth, if that was asked for.
    pub visited: Vec<usize>,
}

/// All that a search below a node depends on: its position, the horizon left, its mover and the window.
type SearchKey = (Id, Option<u32>, Owner, Window);

/// The leaves and the nodes of a search.
type Tally = [Count; 2];

/// What a search remembers of the positions that it has left.
enum Memory {
    Nothing,
    /// A search that need not be made again, but counts as if it were.
    Searches(HashMap<SearchKey, (Bound, Tally)>),
    /// A table of transpositions: a position that it settles counts as one node.
    Table(HashMap<(Id, Option<u32>, Owner), Bound>),
}

struct Counter<'a> {
    /// The tally under each open node, after that of the whole search.
    open: Vec<(Option<SearchKey>, Tally)>,
    memory: Memory,
    is_strict: bool,
    visited: Vec<usize>,
    path: &'a RefCell<HashSet<Id>>,
    effort: &'a mut Effort,
}

impl Counter<'_> {
    fn visit(&mut self) -> Result<()> {
        let depth = self.open.len() - 1;
        self.visited.resize(self.visited.len().max(depth + 1), 0);
        self.visited[depth] += 1;
        self.effort.spend(COST_OF_A_NODE)
    }

    fn add(&mut self, tally: &Tally) {
        let sums = self.open.last_mut().into_iter().flat_map(|(_, below)| below);
        sums.zip(tally).for_each(|(sum, more)| *sum += more);
    }
}

impl Listener<Solved<'_>> for Counter<'_> {
    fn hear(&mut self, event: Event<Solved<'_>>) -> Result<()> {
        match event {
            Event::Enter { node, window } => {
                self.visit()?;
                self.path.borrow_mut().insert(node.id);
                self.open.push((Some((node.id, node.ahead(), node.owner(), window)), [0.into(), 1.into()]));
            }
            Event::Read { .. } => {
                self.visit()?;
                self.add(&[1.into(), 1.into()]);
            }
            Event::Leave { node, finding } => {
                self.path.borrow_mut().remove(&node.id);
                let Some((Some(key), tally)) = self.open.pop() else { return Ok(()) };
                self.add(&tally);
                match &mut self.memory {
                    Memory::Nothing => {}
                    Memory::Searches(known) => drop(known.insert(key, (finding, tally))),
                    Memory::Table(known) => drop(known.insert((key.0, key.1, key.2), finding)),
                }
            }
            Event::Update { .. } | Event::Narrow { .. } => self.effort.spend(COST_OF_A_NODE / 10)?,
            Event::Cut { .. } => {}
        }
        Ok(())
    }

    fn recall(&mut self, node: Solved<'_>, window: &Window) -> Option<Bound> {
        let (id, ahead, owner) = (node.id, node.ahead(), node.owner());
        let (finding, tally) = match &self.memory {
            Memory::Nothing => return None,
            Memory::Searches(known) => known.get(&(id, ahead, owner, window.clone()))?.clone(),
            Memory::Table(known) => {
                let finding =
                    known.get(&(id, ahead, owner)).filter(|it| it.settles(window, self.is_strict))?;
                (finding.clone(), [0.into(), 1.into()])
            }
        };
        self.add(&tally);
        Some(finding)
    }
}

/// What is to be counted of a search.
#[derive(Clone, Copy)]
pub enum Counting {
    Totals,
    /// Every node must be met for that.
    ByDepth,
    /// The search has a table of the positions that it has seen.
    WithTable,
}

/// Searches from `start`, whose tree must be finite.
pub fn read(
    start: Solved<'_>,
    rules: &SearchRules,
    all_moves: bool,
    counting: Counting,
    effort: &mut Effort,
) -> Result<SearchCost> {
    let memory = match counting {
        Counting::WithTable => Memory::Table(HashMap::default()),
        Counting::Totals if !rules.stop_at_repeats => Memory::Searches(HashMap::default()),
        _ => Memory::Nothing,
    };
    let (path, open) = (RefCell::default(), vec![(None, Tally::default())]);
    let mut counter =
        Counter { open, memory, is_strict: rules.strict_cuts, visited: Vec::new(), path: &path, effort };
    alpha_beta(&Plays { rules, all_moves, path: &path }, start, &rules.cutting(), &mut counter)?;
    let [leaves, nodes] = counter.open.swap_remove(0).1;
    Ok(SearchCost { leaves, nodes, visited: counter.visited })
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
