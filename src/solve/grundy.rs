//! Sprague-Grundy values: the least number that is not the value of a successor.

use super::finite::Finite;
use crate::graph::{GameGraph, Id, State};

pub const NO_VALUE: u32 = u32::MAX;

/// A position has a value if the game is impartial and every play from it ends in a win for the
/// last mover.
pub fn values(graph: &GameGraph, finite: &Finite) -> Vec<u32> {
    let mut values = vec![NO_VALUE; graph.len()];
    let mut taken_for: Vec<Id> = Vec::new();
    'positions: for &id in &finite.order {
        if graph.has_turns() || graph.is_finished(id) && graph.state(id) != State::Lost {
            continue;
        }
        taken_for.resize(taken_for.len().max(graph.degree(id) + 1), Id::MAX);
        for to in graph.successors(id) {
            match values[to as usize] {
                NO_VALUE => continue 'positions,
                value if (value as usize) < taken_for.len() => taken_for[value as usize] = id,
                _ => {}
            }
        }
        values[id as usize] = taken_for.iter().take_while(|&&taker| taker == id).count() as u32;
    }
    values
}
