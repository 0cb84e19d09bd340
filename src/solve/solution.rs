//! One graph with all that has been worked out about it. Nothing is worked out before it is asked for.

use std::cell::OnceCell;

use super::backwards::{self, Decisions};
use super::finite::{ENDLESS, Finite};
use super::grundy;
use super::scores::{self, Scores};
use super::solved::Solved;
use crate::base::error::Result;
use crate::graph::{GameGraph, Id, Search};

pub struct Solution {
    pub graph: GameGraph,
    pub(super) horizon: Option<u32>,
    pub(super) count_fatal_move: bool,
    decisions: OnceCell<Decisions>,
    finite: OnceCell<Finite>,
    grundy: OnceCell<Vec<u32>>,
    scores: OnceCell<Scores>,
    winners_moves: OnceCell<Vec<u32>>,
}

impl Solution {
    /// Refuses a scored game if play from one of `starts` need not end.
    pub fn new(graph: GameGraph, starts: &[Id], search: &Search) -> Result<Self> {
        let solution = Self {
            graph,
            horizon: search.horizon,
            count_fatal_move: search.count_fatal_move,
            decisions: OnceCell::new(),
            finite: OnceCell::new(),
            grundy: OnceCell::new(),
            scores: OnceCell::new(),
            winners_moves: OnceCell::new(),
        };
        if solution.graph.has_scores() && search.horizon.is_none() {
            let endless = |&&id: &&Id| solution.start(id).scored && solution.height(id).is_none();
            if let Some(&start) = starts.iter().find(endless) {
                return Err(scores::cycle_error(&solution.graph, solution.finite(), start));
            }
        }
        Ok(solution)
    }

    /// The position as the start of a game, with the whole horizon before it.
    pub fn start(&self, id: Id) -> Solved<'_> {
        let within_sight =
            |distance: u32| distance != ENDLESS && self.horizon.is_none_or(|ahead| distance <= ahead);
        let scored = self.graph.has_scores() && within_sight(self.scores().distances[id as usize]);
        Solved { solution: self, id, ahead: self.horizon, scored }
    }

    /// The length of the longest play, if all are known to end.
    pub fn height(&self, id: Id) -> Option<u32> {
        Some(self.finite().heights[id as usize]).filter(|&height| height != ENDLESS)
    }

    pub(super) fn decisions(&self) -> &Decisions {
        self.decisions.get_or_init(|| backwards::decide(&self.graph, self.finite()))
    }

    pub(super) fn finite(&self) -> &Finite {
        self.finite.get_or_init(|| Finite::new(&self.graph))
    }

    pub(super) fn grundy(&self, id: Id) -> Option<u32> {
        let values = self.grundy.get_or_init(|| grundy::values(&self.graph, self.finite()));
        Some(values[id as usize]).filter(|&value| value != grundy::NO_VALUE)
    }

    pub(super) fn scores(&self) -> &Scores {
        self.scores.get_or_init(|| scores::minimax(&self.graph, self.finite()))
    }

    pub(super) fn winners_moves(&self, id: Id) -> u32 {
        let count =
            || backwards::winners_moves(&self.graph, self.decisions(), self.finite(), self.count_fatal_move);
        self.winners_moves.get_or_init(count)[id as usize]
    }
}
