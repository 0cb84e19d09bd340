//! Measures the tree and the graph. The tree is counted on the graph, and never built.

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use super::count::Count;
use super::effort::Effort;
use super::reach_sizes::graph_sizes;
use super::solution::Solution;
use super::solved::Solved;
use crate::base::error::Result;
use crate::graph::{GameGraph, Id};

/// The size of a start's game tree against that of its graph of positions.
///
/// ```
/// use gametree::{Analysis, Rules, Search};
///
/// let analysis = Analysis::new(&Rules::open("tic-tac-toe")?, &[], &Search::default())?;
/// let counts = &analysis.counts()?[0];
/// assert_eq!((counts.positions(), counts.tree_leaves().as_str()), (5478, "255168"));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Counts {
    positions: usize,
    moves: usize,
    pub(crate) nodes: Count,
    pub(crate) leaves: Count,
}

impl Counts {
    /// The nodes of the graph.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The edges of the graph.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The nodes of the tree: a decimal number, `3.1e4021` past 1,000 digits, or `infinite`.
    pub fn tree_nodes(&self) -> String {
        self.nodes.to_string()
    }

    /// The complete games, written in the same way.
    pub fn tree_leaves(&self) -> String {
        self.leaves.to_string()
    }
}

/// The counts of each of `starts`, which all lie in `solution`.
pub fn counts(solution: &Solution, starts: &[Id], effort: &mut Effort) -> Result<HashMap<Id, Counts>> {
    let (whole, cut): (Vec<Id>, Vec<Id>) =
        starts.iter().partition(|&&id| solution.start(id).is_wholly_seen());
    let mut counts: HashMap<Id, Counts> = HashMap::default();
    let trees = if whole.is_empty() { Vec::new() } else { solution.trees(whole.iter().copied()) };
    for ((&id, (nodes, leaves)), (positions, moves)) in
        whole.iter().zip(trees).zip(graph_sizes(solution, &whole, effort)?)
    {
        counts.insert(id, Counts { positions, moves, nodes, leaves });
    }
    for id in cut {
        counts.insert(id, within_horizon(solution.start(id), effort)?);
    }
    Ok(counts)
}

impl Solution {
    /// The nodes and the leaves of the tree below each of `wanted`.
    pub fn trees(&self, wanted: impl Iterator<Item = Id> + Clone) -> Vec<(Count, Count)> {
        let graph = &self.graph;
        // A count is dropped when its last reader has had it: they can be a thousand digits long.
        let mut readers = vec![0_u32; graph.len()];
        graph
            .ids()
            .flat_map(|id| graph.successors(id))
            .chain(wanted.clone())
            .for_each(|id| readers[id as usize] += 1);
        let mut sizes: Vec<Option<Box<(Count, Count)>>> = vec![None; graph.len()];
        for &id in &self.finite().order {
            let mut size = (Count::from(1), Count::from(usize::from(graph.degree(id) == 0)));
            for below in graph.branches(id).filter_map(|to| sizes[to as usize].as_deref()) {
                size.0 += &below.0;
                size.1 += &below.1;
            }
            for to in graph.successors(id) {
                readers[to as usize] -= 1;
                sizes[to as usize].take_if(|_| readers[to as usize] == 0);
            }
            sizes[id as usize] = Some(Box::new(size));
        }
        let size =
            |id: Id| sizes[id as usize].as_deref().cloned().unwrap_or((Count::Infinite, Count::Infinite));
        wanted.map(size).collect()
    }
}

/// The counts of a tree and a graph that the horizon cuts short.
fn within_horizon(start: Solved<'_>, effort: &mut Effort) -> Result<Counts> {
    const COST_OF_A_LONG_SUM: usize = 20;
    let reach = Reach::new(start, None);
    let mut counts = Counts { positions: reach.order.len(), moves: reach.moves, ..Counts::default() };
    for level in levels(start) {
        effort.spend(COST_OF_A_LONG_SUM * (level.moves + level.positions))?;
        counts.nodes += &level.nodes;
        counts.leaves += &level.leaves;
    }
    Ok(counts)
}

/// The positions within some depth of a start, in breadth-first order.
pub struct Reach<'a> {
    /// Each with its least depth.
    pub order: Vec<(Solved<'a>, u32)>,
    /// The edges out of all but the deepest of them.
    pub moves: usize,
}

impl<'a> Reach<'a> {
    pub fn new(start: Solved<'a>, depth: Option<u32>) -> Self {
        Self::up_to(start, depth, usize::MAX)
    }

    /// The same, but it stops once it has more than `most` positions.
    pub fn up_to(start: Solved<'a>, depth: Option<u32>, most: usize) -> Self {
        let mut reach = Self { order: vec![(start, 0)], moves: 0 };
        let mut seen: HashSet<Id> = HashSet::from_iter([start.id]);
        let mut next = 0;
        while let Some(&(position, own_depth)) = reach.order.get(next).filter(|(_, own)| Some(*own) != depth)
        {
            if reach.order.len() > most {
                break;
            }
            next += 1;
            for after in position.successors() {
                reach.moves += 1;
                if seen.insert(after.id) {
                    reach.order.push((after, own_depth + 1));
                }
            }
        }
        reach
    }
}

/// One depth of the tree.
pub struct Level {
    pub nodes: Count,
    pub leaves: Count,
    /// The different positions among the nodes.
    pub positions: usize,
    /// The edges of the graph that lead into this level.
    pub moves: usize,
}

/// The tree depth by depth, as far as the horizon. With a cycle there is no end to it.
pub fn levels<'a>(start: Solved<'a>) -> impl Iterator<Item = Level> + use<'a> {
    let graph: &GameGraph = start.graph();
    let mut copies: IndexMap<Id, Count, foldhash::fast::FixedState> = IndexMap::default();
    (0..=start.ahead().unwrap_or(u32::MAX)).map_while(move |depth| {
        let mut moves = 0;
        if depth == 0 {
            copies.insert(start.id, Count::from(1));
        } else {
            for (id, count) in std::mem::take(&mut copies) {
                moves += graph.degree(id);
                graph.branches(id).for_each(|to| *copies.entry(to).or_default() += &count);
            }
        }
        let mut level =
            Level { nodes: Count::default(), leaves: Count::default(), positions: copies.len(), moves };
        for (&id, count) in &copies {
            level.nodes += count;
            if graph.is_finished(id) {
                level.leaves += count;
            }
        }
        (!copies.is_empty()).then_some(level)
    })
}

/// As many depths as a reader wants and a moment allows, and whether those are all.
pub fn first_levels(start: Solved<'_>) -> (Vec<Level>, bool) {
    const MOST_MOVES: usize = 20_000_000;
    let most_levels = if start.solution.height(start.id).or(start.ahead()).is_some() { 201 } else { 21 };
    let (mut first, mut moves) = (Vec::new(), 0);
    for level in levels(start) {
        if first.len() == most_levels || moves > MOST_MOVES {
            return (first, false);
        }
        moves += level.moves;
        first.push(level);
    }
    (first, true)
}
