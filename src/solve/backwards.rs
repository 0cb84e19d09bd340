//! Retrograde analysis: from the finished positions back to the start, with a queue, so that
//! cycles need no special care and no game is too deep.

use crate::game::Ending;
use crate::graph::{GameGraph, Id};

/// What best play gives the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Neither can. Endless play is a draw.
    Draw,
    /// The horizon does not settle it.
    Unknown,
}

impl Outcome {
    pub(crate) fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            other => other,
        }
    }

    pub(crate) fn is_decisive(self) -> bool {
        matches!(self, Self::Win | Self::Loss)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}

/// The moves turned round, in two flat arrays.
pub struct Predecessors {
    begins: Vec<u32>,
    sources: Vec<Id>,
}

impl Predecessors {
    pub fn new(graph: &GameGraph) -> Self {
        let mut begins = vec![0_u32; graph.len() + 1];
        for id in graph.ids() {
            graph.successors(id).for_each(|to| begins[to as usize] += 1);
        }
        // Each entry is first the end of its position's stretch, and is counted down to its beginning.
        let mut total = 0;
        for entry in &mut begins {
            total += *entry;
            *entry = total;
        }
        let mut sources = vec![0; total as usize];
        for id in graph.ids() {
            for to in graph.successors(id) {
                begins[to as usize] -= 1;
                sources[begins[to as usize] as usize] = id;
            }
        }
        Self { begins, sources }
    }

    #[inline]
    pub fn of(&self, id: Id) -> &[Id] {
        &self.sources[self.begins[id as usize] as usize..self.begins[id as usize + 1] as usize]
    }
}

pub struct Decisions {
    /// `Draw` stands for all that is neither won nor lost.
    pub outcomes: Vec<Outcome>,
    /// The remoteness of a won or lost position. Elsewhere it means nothing.
    pub remoteness: Vec<u32>,
    /// The won and lost positions, by ascending remoteness.
    pub order: Vec<Id>,
}

pub fn decide(graph: &GameGraph, predecessors: &Predecessors) -> Decisions {
    let mut outcomes = vec![Outcome::Draw; graph.len()];
    // Until a position is decided, its entry counts the moves that are not yet known to lose.
    let mut remoteness: Vec<u32> = graph.ids().map(|id| graph.degree(id) as u32).collect();
    let mut order = Vec::with_capacity(graph.len());
    for id in graph.ids() {
        outcomes[id as usize] = match graph.ending(id) {
            Some(Ending::Win) => Outcome::Win,
            Some(Ending::Loss) => Outcome::Loss,
            _ => continue,
        };
        order.push(id);
    }
    let mut next = 0;
    while let Some(&id) = order.get(next) {
        next += 1;
        let (outcome, moves_left) = (outcomes[id as usize], remoteness[id as usize]);
        for &parent in predecessors.of(id) {
            let index = parent as usize;
            if outcomes[index] != Outcome::Draw {
                continue;
            }
            let for_mover = if graph.keeps_turn(parent, id) { outcome } else { outcome.for_opponent() };
            remoteness[index] -= 1;
            // The queue ascends, so the first win is the fastest and the last loss the slowest.
            if for_mover == Outcome::Win || remoteness[index] == 0 {
                (outcomes[index], remoteness[index]) = (for_mover, moves_left + 1);
                order.push(parent);
            }
        }
    }
    Decisions { outcomes, remoteness, order }
}

/// The positions from which every play is known to end.
pub struct Finite {
    /// Each comes after all its successors.
    pub order: Vec<Id>,
    /// The length of the longest play, or `ENDLESS`.
    pub heights: Vec<u32>,
}

pub const ENDLESS: u32 = u32::MAX;

pub fn finite(graph: &GameGraph, predecessors: &Predecessors) -> Finite {
    let mut waiting: Vec<u32> = graph.ids().map(|id| graph.degree(id) as u32).collect();
    let mut order: Vec<Id> = graph.ids().filter(|&id| graph.ending(id).is_some()).collect();
    let mut heights = vec![ENDLESS; graph.len()];
    order.iter().for_each(|&id| heights[id as usize] = 0);
    let mut next = 0;
    while let Some(&id) = order.get(next) {
        next += 1;
        for &parent in predecessors.of(id) {
            waiting[parent as usize] -= 1;
            if waiting[parent as usize] == 0 {
                heights[parent as usize] = heights[id as usize] + 1;
                order.push(parent);
            }
        }
    }
    Finite { order, heights }
}

/// For each decided position of a game with extra turns, how many moves the winner still makes.
/// Among plays of best length, the winner wants few of them and the loser many.
pub fn winners_moves(graph: &GameGraph, decisions: &Decisions, count_fatal_move: bool) -> Vec<u32> {
    let Decisions { outcomes, remoteness, order } = decisions;
    let mut moves = vec![0; graph.len()];
    for &id in order {
        let (outcome, moves_left) = (outcomes[id as usize], remoteness[id as usize]);
        let on_best_play = |&to: &Id| {
            let expected = if graph.keeps_turn(id, to) { outcome } else { outcome.for_opponent() };
            outcomes[to as usize] == expected && remoteness[to as usize] + 1 == moves_left
        };
        let after = graph.successors(id).filter(on_best_play).map(|to| moves[to as usize]);
        moves[id as usize] = match outcome {
            Outcome::Win => after.min().map_or(0, |moves| moves + 1),
            _ => after.max().unwrap_or(0) + u32::from(count_fatal_move && moves_left == 1),
        };
    }
    moves
}
