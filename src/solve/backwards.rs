//! Works backwards from the finished positions, without recursion, so that no game is too deep.

use super::finite::Finite;
use super::outcome::{Decision, Outcome};
use crate::graph::{GameGraph, Id};

pub struct Decisions {
    pub by_id: Vec<Decision>,
    /// Where play need not end, the won and lost positions by ascending remoteness.
    queue: Option<Vec<Id>>,
}

pub fn decide(graph: &GameGraph, finite: &Finite) -> Decisions {
    let mut decisions: Vec<Decision> = graph.ids().map(|id| Decision::of(graph.state(id))).collect();
    if finite.order.len() < graph.len() {
        let queue = Some(retrograde(graph, &mut decisions));
        return Decisions { by_id: decisions, queue };
    }
    // Successors come first in this order, so one pass does it, and the moves need not be turned round.
    for &id in &finite.order {
        let of_move = |to: Id| decisions[to as usize].for_mover(graph, id, to);
        if let Some(best) = graph.successors(id).map(of_move).max() {
            decisions[id as usize] = best.one_move_earlier();
        }
    }
    Decisions { by_id: decisions, queue: None }
}

/// Spreads wins and losses through a queue. What they never reach, as on a cycle, stays undecided.
fn retrograde(graph: &GameGraph, decisions: &mut [Decision]) -> Vec<Id> {
    let predecessors = graph.predecessors();
    let mut moves_not_known_to_lose: Vec<u32> = graph.ids().map(|id| graph.degree(id) as u32).collect();
    let mut queue: Vec<Id> =
        graph.ids().filter(|&id| decisions[id as usize] != Decision::UNDECIDED).collect();
    let mut next = 0;
    while let Some(&id) = queue.get(next) {
        next += 1;
        for &parent in predecessors.of(id) {
            let index = parent as usize;
            let decision = decisions[id as usize].for_mover(graph, parent, id);
            moves_not_known_to_lose[index] -= 1;
            // The queue ascends, so the first win is the fastest and the last loss the slowest.
            if decisions[index] == Decision::UNDECIDED
                && (decision > Decision::UNDECIDED || moves_not_known_to_lose[index] == 0)
            {
                decisions[index] = decision.one_move_earlier();
                queue.push(parent);
            }
        }
    }
    queue
}

/// For each decided position of a game with extra turns, how many moves the winner still makes.
/// Among plays of best length, the winner wants few of them and the loser many. A loser's own move
/// that ends the game adds `fatal_move` to them.
pub fn winners_moves(graph: &GameGraph, decisions: &Decisions, finite: &Finite, fatal_move: u32) -> Vec<u32> {
    let mut moves = vec![0; graph.len()];
    for &id in decisions.queue.as_ref().unwrap_or(&finite.order) {
        let decision = decisions.by_id[id as usize];
        let of_move = |to: Id| decisions.by_id[to as usize].for_mover(graph, id, to);
        let on_best_play = graph.successors(id).filter(|&to| of_move(to).one_move_earlier() == decision);
        let after = on_best_play.map(|to| moves[to as usize]);
        moves[id as usize] = match decision.outcome() {
            Outcome::Win => after.min().map_or(0, |moves| moves + 1),
            _ => after.max().unwrap_or(0) + if decision.remoteness() == 1 { fatal_move } else { 0 },
        };
    }
    moves
}
