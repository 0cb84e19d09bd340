//! How many positions and moves each of many starts leads to, without a walk for each.

use super::effort::Effort;
use super::solution::Solution;
use crate::base::error::Result;
use crate::graph::{GameGraph, Id};

/// Starts that share a pass, each as one bit of a word.
const BATCH: usize = u64::BITS as usize;
/// So many batches are measured first, so that a hopeless count is refused before it begins.
const SAMPLES: usize = 16;

/// The positions and the moves that each start reaches.
pub fn graph_sizes(solution: &Solution, starts: &[Id], effort: &mut Effort) -> Result<Vec<(usize, usize)>> {
    let graph = &solution.graph;
    let mut order: Vec<usize> = (0..starts.len()).collect();
    order.sort_by_key(|&index| solution.finite().heights[starts[index] as usize]);
    let sorted: Vec<Id> = order.iter().map(|&index| starts[index]).collect();
    let found = nested(graph, &sorted).map_or_else(|| in_batches(solution, &sorted, effort), Ok)?;
    let mut sizes = vec![(0, 0); starts.len()];
    order.into_iter().zip(found).for_each(|(index, size)| sizes[index] = size);
    Ok(sizes)
}

/// All that `starts` lead to and that is not seen yet. It is seen afterwards.
fn walk(graph: &GameGraph, starts: &[Id], is_seen: &mut [bool]) -> Vec<Id> {
    let mut is_new = |id: &Id| !std::mem::replace(&mut is_seen[*id as usize], true);
    let (mut found, mut next): (Vec<Id>, usize) = (starts.iter().copied().filter(&mut is_new).collect(), 0);
    while let Some(&id) = found.get(next) {
        found.extend(graph.successors(id).filter(&mut is_new));
        next += 1;
    }
    found
}

/// One walk does it where each start leads to the one before it, as in most sweeps.
fn nested(graph: &GameGraph, starts: &[Id]) -> Option<Vec<(usize, usize)>> {
    let (mut is_seen, mut size, mut previous) = (vec![false; graph.len()], (0, 0), None);
    let add = |&start: &Id| {
        let new = walk(graph, &[start], &mut is_seen);
        let leads_to =
            |other: Id| other == start || new.iter().any(|&id| graph.successors(id).any(|to| to == other));
        size = (size.0 + new.len(), size.1 + new.iter().map(|&id| graph.degree(id)).sum::<usize>());
        previous.replace(start).is_none_or(leads_to).then_some(size)
    };
    starts.iter().map(add).collect()
}

/// Each start of a batch is a bit, which positions hand down to their successors.
fn in_batches(solution: &Solution, starts: &[Id], effort: &mut Effort) -> Result<Vec<(usize, usize)>> {
    let (graph, ranks) = (&solution.graph, ranks_from_the_top(solution));
    let mut is_seen = vec![false; graph.len()];
    let mut reached_from = |batch: &[Id]| {
        let reached = walk(graph, batch, &mut is_seen);
        reached.iter().for_each(|&id| is_seen[id as usize] = false);
        let steps: usize = reached.iter().map(|&id| 4 + graph.degree(id)).sum();
        (reached, steps)
    };
    let stride = starts.len().div_ceil(BATCH * SAMPLES);
    let sampled: usize = starts.chunks(BATCH).step_by(stride).map(|batch| reached_from(batch).1).sum();
    effort.clone().spend(sampled.saturating_mul(stride))?;
    let (mut sizes, mut reached_by) = (Vec::with_capacity(starts.len()), vec![0_u64; graph.len()]);
    for batch in starts.chunks(BATCH) {
        let (mut reached, steps) = reached_from(batch);
        effort.spend(steps)?;
        reached.sort_by_key(|&id| ranks[id as usize]);
        reached.iter().for_each(|&id| reached_by[id as usize] = 0);
        batch.iter().enumerate().for_each(|(bit, &start)| reached_by[start as usize] |= 1 << bit);
        let (mut positions, mut moves) = (Counters::ZERO, Counters::ZERO);
        for cycle in reached.chunk_by(|&a, &b| ranks[a as usize] == ranks[b as usize]) {
            let bits = cycle.iter().fold(0, |bits, &id| bits | reached_by[id as usize]);
            positions.add(bits, cycle.len());
            moves.add(bits, cycle.iter().map(|&id| graph.degree(id)).sum());
            cycle.iter().flat_map(|&id| graph.successors(id)).for_each(|to| reached_by[to as usize] |= bits);
        }
        sizes.extend((0..batch.len()).map(|bit| (positions.get(bit), moves.get(bit))));
    }
    Ok(sizes)
}

/// A number for each position that grows along every move. Those that lead to each other share one.
fn ranks_from_the_top(solution: &Solution) -> Vec<u32> {
    let (graph, finite) = (&solution.graph, solution.finite());
    let mut endless = petgraph::Graph::<(), ()>::new();
    graph.ids().for_each(|_| _ = endless.add_node(()));
    for id in graph.ids().filter(|&id| solution.height(id).is_none()) {
        endless.extend_with_edges(graph.successors(id).map(|to| (id, to)));
    }
    let mut ranks = vec![0; graph.len()];
    for (rank, cycle) in (0..).zip(petgraph::algo::kosaraju_scc(&endless).into_iter().rev()) {
        cycle.into_iter().for_each(|node| ranks[node.index()] = rank);
    }
    (graph.len() as u32..).zip(finite.order.iter().rev()).for_each(|(rank, &id)| ranks[id as usize] = rank);
    ranks
}

/// A counter for each bit of a word. Word `i` holds binary digit `i` of them all, so they add at once.
struct Counters([u64; 32]);

impl Counters {
    const ZERO: Self = Self([0; 32]);

    /// Adds `amount` to the counters of these bits.
    fn add(&mut self, bits: u64, amount: usize) {
        let (mut rest, mut carry) = (amount, 0);
        for digit in &mut self.0 {
            if rest == 0 && carry == 0 {
                break;
            }
            let added = if rest % 2 == 1 { bits } else { 0 };
            (*digit, carry) = (*digit ^ added ^ carry, *digit & added | carry & (*digit ^ added));
            rest /= 2;
        }
    }

    fn get(&self, bit: usize) -> usize {
        self.0.iter().rev().fold(0, |count, digit| 2 * count + (digit >> bit & 1) as usize)
    }
}
