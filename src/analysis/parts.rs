//! Solving by parts, in the place of exploring or beside it.

use super::Analysis;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::graph::{Batch, Budget, Explored, GameGraph, Id, SplitResult};
use crate::solve::Solution;

impl Analysis {
    /// The graph of starts that share their rules: by parts if the search says so, and else whole.
    pub(super) fn explore(&self, starts: &[usize], budget: &mut Budget<'_>) -> Result<Explored> {
        if budget.search.by_parts {
            match self.split(starts, budget)? {
                Ok(explored) => return Ok(explored),
                Err(position) if self.identity.summands.is_empty() => {
                    return Err(Error::input(sentence!("parts.game-no-grundy", position))
                        .advise(sentence!("parts.leave-out-parts")));
                }
                // The sum can still be played.
                Err(_) => {}
            }
        }
        let arguments = self.sweep.arguments(starts[0]);
        self.rules.explore(Batch { sweep: &self.sweep, starts, arguments, budget })
    }

    /// The starts by parts, or else a position that play can come back to.
    fn split(
        &self,
        starts: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<std::result::Result<Explored, String>> {
        let arguments = self.sweep.arguments(starts[0]);
        Ok(match (self.rules.split)(Batch { sweep: &self.sweep, starts, arguments, budget })? {
            SplitResult::Solved { split, starts, facts } => Ok(Explored {
                graph: GameGraph::of_split(split, starts),
                starts: (0..starts as Id).map(|id| (id, false)).collect(),
                facts,
            }),
            SplitResult::Endless(position) => Err(position),
        })
    }

    /// Start `index` alone by parts, as position 0, if it has a Grundy value.
    pub(crate) fn start_by_parts(&self, index: usize) -> Result<Option<Solution>> {
        if self.search.misere || self.start(index).nimber().is_none() || self.len() != self.sweep.len() {
            return Ok(None);
        }
        let mut search = self.search.clone().evaluate(false);
        search.horizon = None;
        let explored = self.split(&[index], &mut Budget::new(&search))?.ok();
        explored.map(|explored| Solution::new(explored.graph, &[0], &search, &explored.facts)).transpose()
    }

    /// For each start, how many different parts can arise, if that is asked for and the parts have values.
    pub(crate) fn part_counts(&self) -> Result<Option<Vec<usize>>> {
        if !self.search.counts_parts {
            return Ok(None);
        }
        let (mut counts, mut budget) = (vec![0; self.len()], Budget::new(&self.search));
        for batch in self.sweep.batches() {
            let Ok(Explored { graph, .. }) = self.split(&batch, &mut budget)? else { return Ok(None) };
            let Some(split) = graph.split() else { return Ok(None) };
            for (index, id) in batch.iter().copied().chain(batch.len()..).zip(graph.ids()) {
                counts[index] = split.count_parts(id)?;
            }
        }
        Ok(Some(counts))
    }
}
