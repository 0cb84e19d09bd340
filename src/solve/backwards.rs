//! Works backwards from the finished positions, without recursion, so that no game is too deep.

use super::finite::Finite;
use super::outcome::{Outcome, Worth};
use crate::graph::{GameGraph, Id};

pub struct Decisions {
    pub worths: Vec<Worth>,
    /// Where play need not end, the won and lost positions by ascending remoteness.
    queue: Option<Vec<Id>>,
}

pub fn decide(graph: &GameGraph, finite: &Finite) -> Decisions {
    let mut worths: Vec<Worth> = graph.ids().map(|id| Worth::of(graph.state(id))).collect();
    if finite.order.len() < graph.len() {
        let queue = Some(retrograde(graph, &mut worths));
        return Decisions { worths, queue };
    }
    // Successors come first in this order, so one pass does it, and the moves need not be turned round.
    for &id in &finite.order {
        let of_move = |to: Id| worths[to as usize].for_last_mover(graph.keeps_turn(id, to));
        if let Some(best) = graph.successors(id).map(of_move).max() {
            worths[id as usize] = best.one_move_earlier();
        }
    }
    Decisions { worths, queue: None }
}

/// Spreads wins and losses through a queue. What they never reach, as on a cycle, stays undecided.
fn retrograde(graph: &GameGraph, worths: &mut [Worth]) -> Vec<Id> {
    let predecessors = graph.predecessors();
    let mut moves_not_known_to_lose: Vec<u32> = graph.ids().map(|id| graph.degree(id) as u32).collect();
    let mut queue: Vec<Id> = graph.ids().filter(|&id| worths[id as usize] != Worth::UNDECIDED).collect();
    let mut next = 0;
    while let Some(&id) = queue.get(next) {
        next += 1;
        for &parent in predecessors.of(id) {
            let index = parent as usize;
            let worth = worths[id as usize].for_last_mover(graph.keeps_turn(parent, id));
            moves_not_known_to_lose[index] -= 1;
            // The queue ascends, so the first win is the fastest and the last loss the slowest.
            if worths[index] == Worth::UNDECIDED
                && (worth > Worth::UNDECIDED || moves_not_known_to_lose[index] == 0)
            {
                worths[index] = worth.one_move_earlier();
                queue.push(parent);
            }
        }
    }
    queue
}

/// For each decided position of a game with extra turns, how many moves the winner still makes.
/// Among plays of best length, the winner wants few of them and the loser many.
pub fn winners_moves(
    graph: &GameGraph,
    decisions: &Decisions,
    finite: &Finite,
    count_fatal_move: bool,
) -> Vec<u32> {
    let mut moves = vec![0; graph.len()];
    for &id in decisions.queue.as_ref().unwrap_or(&finite.order) {
        let worth = decisions.worths[id as usize];
        let of_move = |to: Id| decisions.worths[to as usize].for_last_mover(graph.keeps_turn(id, to));
        let on_best_play = graph.successors(id).filter(|&to| of_move(to).one_move_earlier() == worth);
        let after = on_best_play.map(|to| moves[to as usize]);
        moves[id as usize] = match worth.outcome() {
            Outcome::Win => after.min().map_or(0, |moves| moves + 1),
            _ => after.max().unwrap_or(0) + u32::from(count_fatal_move && worth.remoteness() == 1),
        };
    }
    moves
}
