//! Breaks cycles by turning edges round.
//!
//! Needs: any sketch.
//! Ensures: no cycle and no self-loop is left, nothing leads into the root, and only edges on a
//! cycle are turned. Within a strong component (Sharir, 1981) edges point away from the root in
//! breadth-first order, which keeps the drawing shallower than a depth-first search would.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::layers::Lists;
use super::sketch::Sketch;

/// Every edge but the self-loops, as its upper and its lower node.
pub fn downward_edges(sketch: &Sketch) -> Vec<(usize, usize)> {
    let count = sketch.nodes.len();
    let edges = sketch.links.iter().map(|link| (link.from, link.to)).filter(|(from, to)| from != to);

    let mut graph = DiGraph::<(), (), usize>::with_capacity(count, sketch.links.len());
    graph.extend_with_edges(edges.clone());
    let mut component = vec![0; count];
    for (index, members) in kosaraju_scc(&graph).into_iter().enumerate() {
        for node in members.into_iter().map(NodeIndex::index) {
            component[node] = index;
        }
    }

    let successors = Lists::new(count, edges.clone());
    let mut found = vec![usize::MAX; count];
    found[0] = 0;
    let mut queue = vec![0];
    let mut head = 0;
    while let Some(&node) = queue.get(head) {
        head += 1;
        for &next in &successors[node] {
            if found[next] == usize::MAX {
                found[next] = queue.len();
                queue.push(next);
            }
        }
    }

    let leads_back =
        |from: usize, to: usize| component[from] == component[to] && (found[to], to) < (found[from], from);
    edges.map(|(from, to)| if leads_back(from, to) { (to, from) } else { (from, to) }).collect()
}
