//! Gives each node a rank.
//!
//! Needs: any sketch whose root reaches all nodes.
//! Ensures: the root is alone in rank 0 and no edge but a self-loop stays within a rank. Where
//! every edge can advance exactly one rank, it does. Longest paths give the first ranks, and nodes
//! then sink while that shortens the edges in sum (after Nikolov and Tarassov, 2006).

use super::cycles;
use super::layers::Lists;
use super::sketch::Sketch;

/// Sinking is a matter of looks, so it may stop before it has settled.
const MAX_PASSES: usize = 16;

pub fn assign(sketch: &Sketch) -> Vec<usize> {
    let count = sketch.nodes.len();
    let edges = cycles::downward_edges(sketch);
    let below = Lists::new(count, edges.iter().copied());
    let above = Lists::new(count, edges.iter().map(|&(upper, lower)| (lower, upper)));

    let mut ranks = vec![0; count];
    let mut waiting: Vec<usize> = (0..count).map(|node| above[node].len()).collect();
    let mut sorted: Vec<usize> = (0..count).filter(|&node| waiting[node] == 0).collect();
    let mut head = 0;
    while let Some(&node) = sorted.get(head) {
        head += 1;
        for &next in &below[node] {
            ranks[next] = ranks[next].max(ranks[node] + 1);
            waiting[next] -= 1;
            if waiting[next] == 0 {
                sorted.push(next);
            }
        }
    }

    for _ in 0..MAX_PASSES {
        let mut moved = false;
        for &node in sorted.iter().rev().filter(|&&node| node != 0 && below[node].len() > above[node].len()) {
            let lowest = below[node].iter().map(|&next| ranks[next] - 1).min().unwrap_or(ranks[node]);
            moved |= lowest != ranks[node];
            ranks[node] = lowest;
        }
        if !moved {
            break;
        }
    }
    ranks
}
