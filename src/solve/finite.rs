//! Finds the positions from which every play is known to end.

use crate::graph::{GameGraph, Id};

pub const ENDLESS: u32 = u32::MAX;
const UNSEEN: u32 = ENDLESS - 1;

pub struct Finite {
    /// Each comes after all its successors.
    pub order: Vec<Id>,
    /// For every position, the length of the longest play, or `ENDLESS`.
    pub heights: Vec<u32>,
}

impl Finite {
    /// Depth first. A position counts as endless while it is on the path, so a cycle marks itself.
    pub fn new(graph: &GameGraph) -> Self {
        let (mut order, mut heights) = (Vec::with_capacity(graph.len()), vec![UNSEEN; graph.len()]);
        let mut path = Vec::new();
        // Late positions first: most of their successors are then done already.
        for root in graph.ids().rev() {
            if heights[root as usize] != UNSEEN {
                continue;
            }
            heights[root as usize] = ENDLESS;
            path.push((root, graph.successors(root), 0));
            while let Some((id, successors, height)) = path.last_mut() {
                let unseen = successors.find(|&to| {
                    let below = heights[to as usize];
                    *height = if below == UNSEEN { *height } else { below.saturating_add(1).max(*height) };
                    below == UNSEEN
                });
                if let Some(to) = unseen {
                    heights[to as usize] = ENDLESS;
                    path.push((to, graph.successors(to), 0));
                    continue;
                }
                let is_beyond_horizon = *height == 0 && !graph.is_finished(*id);
                let (id, height) = (*id, if is_beyond_horizon { ENDLESS } else { *height });
                heights[id as usize] = height;
                order.extend((height != ENDLESS).then_some(id));
                path.pop();
                if let Some((_, _, above)) = path.last_mut() {
                    *above = height.saturating_add(1).max(*above);
                }
            }
        }
        Self { order, heights }
    }
}
