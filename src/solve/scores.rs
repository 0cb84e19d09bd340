//! Minimax for games that end with a score.

use indexmap::IndexSet;

use super::backwards::Predecessors;
use super::finite::{ENDLESS, Finite};
use crate::base::error::Error;
use crate::graph::{GameGraph, Id};
use crate::rules::{Ending, Player};

/// An outright win counts for more than any score, so it also serves as infinity.
pub const VICTORY: i64 = i64::MAX;

pub struct Scores {
    /// What the first player is sure of, for each position from which play must end.
    pub values: Vec<i64>,
    /// The fewest moves to a position with a score, or `ENDLESS`.
    pub distances: Vec<u32>,
}

pub fn minimax(graph: &GameGraph, finite: &Finite) -> Scores {
    let mut values = vec![0; graph.len()];
    let mut distances = vec![ENDLESS; graph.len()];
    let mut queue = Vec::new();
    for &id in &finite.order {
        let sign = if graph.turn(id) == Some(Player::Second) { -1 } else { 1 };
        values[id as usize] = match graph.ending(id) {
            Some(Ending::Score(score)) => {
                distances[id as usize] = 0;
                queue.push(id);
                score.clamp(1 - VICTORY, VICTORY - 1)
            }
            Some(Ending::Win) => sign * VICTORY,
            Some(Ending::Loss) => -sign * VICTORY,
            Some(Ending::Draw) => 0,
            None => sign * graph.successors(id).map(|to| sign * values[to as usize]).max().unwrap_or(0),
        };
    }
    let (predecessors, mut next) = (Predecessors::new(graph), 0);
    while let Some(&id) = queue.get(next) {
        next += 1;
        for &parent in predecessors.of(id) {
            if distances[parent as usize] == ENDLESS {
                distances[parent as usize] = distances[id as usize] + 1;
                queue.push(parent);
            }
        }
    }
    Scores { values, distances }
}

/// The refusal of a scored game in which play from `start` can go on for ever.
pub fn cycle_error(graph: &GameGraph, finite: &Finite, start: Id) -> Error {
    const SHOWN: usize = 12;
    let (mut path, mut id) = (IndexSet::new(), start);
    while path.insert(id) {
        id = graph.successors(id).find(|&to| finite.heights[to as usize] == ENDLESS).unwrap_or(id);
    }
    let cycle = || path.iter().skip_while(|&&earlier| earlier != id);
    let mut spelt: Vec<String> = cycle().take(SHOWN).map(|&id| graph.spell(id)).collect();
    spelt.extend((cycle().count() > SHOWN).then(|| "…".to_owned()));
    spelt.push(graph.spell(id));
    Error::input(format!("a scored game must end, but this one has the cycle {}", spelt.join(" > ")))
        .hint("endless play has no score: count the moves in the position, and end the game after so many")
}
