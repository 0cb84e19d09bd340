//! All the starts that one command asks about, explored and ready to be asked.

mod pattern;

use std::fmt;

pub use self::pattern::{Claim, Pattern, repetition};
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::graph::Batch;
use crate::graph::{Budget, Id, Search};
use crate::rules::{Facts, Game};
use crate::rules::{Scope, Sweep};
use crate::solve::{self, Counts, Effort, Solution, Solved};
use crate::sources::Identity;
use crate::sources::Rules;

/// A solved game: one start, or a sweep of them.
///
/// ```
/// use gametree::{Analysis, Outcome, Rules, Search};
///
/// let sweep = Analysis::new(&Rules::open("subtract")?, &["n=1..12", "take=1..4"], &Search::default())?;
/// let lost = sweep.results().filter(|start| start.outcome() == Some(Outcome::Loss));
/// assert_eq!(lost.map(|start| start.position()).collect::<Vec<_>>(), ["5", "10"]);
/// # Ok::<(), gametree::Error>(())
/// ```
pub struct Analysis {
    pub(crate) identity: Identity,
    pub(crate) sweep: Sweep,
    pub(crate) search: Search,
    solutions: Vec<Solution>,
    /// For each start, its solution and its position there.
    starts: Vec<(u32, Id)>,
    /// The starts that symmetry has swapped for an image.
    pub(crate) turned: Vec<usize>,
    rules: Option<Rules>,
}

impl Analysis {
    /// Explores a built-in game or a rule file. `parameters` are as on the command line:
    /// `"n=10"`, `"take=1,3,6"`, or `"n=4..20"` for a sweep.
    pub fn new(rules: &Rules, parameters: &[&str], search: &Search) -> Result<Self> {
        let sweep = Sweep::new(&rules.parameters(), parameters, search.max_positions)?;
        if search.from.is_some()
            && let Some(axis) = sweep.axes.iter().find(|axis| axis.scope == Scope::Start)
        {
            return Err(Error::input(format!(
                "{} names one start, but `{}` sweeps over many",
                option("from"),
                axis.name
            ))
            .hint("leave out one of the two"));
        }
        let (mut solutions, mut starts, mut turned) = (Vec::new(), vec![(0, 0); sweep.len()], Vec::new());
        let (mut budget, start_offsets) = (Budget::new(search), sweep.offsets(Scope::Start));
        for rules_offset in sweep.offsets(Scope::Rules) {
            let batch: Vec<usize> = start_offsets.iter().map(|offset| rules_offset + offset).collect();
            let arguments = sweep.arguments(rules_offset);
            let (graph, ids) =
                rules.explore(Batch { sweep: &sweep, starts: &batch, arguments, budget: &mut budget })?;
            batch.iter().zip(&ids).for_each(|(&index, &id)| starts[index] = (solutions.len() as u32, id));
            turned.extend(graph.turned_starts.iter().map(|&place| batch[place]));
            solutions.push(Solution::new(graph, &ids, search)?);
        }
        let (identity, rules) = (rules.identity.clone(), Some(rules.clone()));
        Ok(Self { identity, sweep, search: search.clone(), solutions, starts, turned, rules })
    }

    /// Explores a [`Game`] of your own from `start`. Figures are headed with `name`.
    pub fn of<G: Game + 'static>(name: &str, game: G, start: G::Position, search: &Search) -> Result<Self> {
        let sweep = Sweep::default();
        let batch = Batch {
            sweep: &sweep,
            starts: &[0],
            arguments: sweep.arguments(0),
            budget: &mut Budget::new(search),
        };
        let (graph, ids) = batch.explore(game, Facts::default(), |_, _| Ok(start.clone()))?;
        Ok(Self {
            identity: Identity { name: name.to_owned(), ..Identity::default() },
            turned: graph.turned_starts.clone(),
            solutions: vec![Solution::new(graph, &ids, search)?],
            starts: vec![(0, ids[0])],
            search: search.clone(),
            sweep,
            rules: None,
        })
    }

    /// The first start, which is the only one unless a parameter sweeps.
    pub fn first(&self) -> Solved<'_> {
        self.start(0)
    }

    /// Every start, in ascending order of the parameters.
    pub fn results(&self) -> impl ExactSizeIterator<Item = Solved<'_>> {
        (0..self.len()).map(|index| self.start(index))
    }

    /// The sizes of each start's tree and graph, in the order of [`results`](Self::results).
    pub fn counts(&self) -> Result<Vec<Counts>> {
        let mut ids: Vec<Vec<Id>> = vec![Vec::new(); self.solutions.len()];
        self.starts.iter().for_each(|&(solution, id)| ids[solution as usize].push(id));
        let mut effort = Effort::new(self.search.max_moves);
        let counted =
            self.solutions.iter().zip(&ids).map(|(solution, ids)| solve::counts(solution, ids, &mut effort));
        let counted = counted.collect::<Result<Vec<_>>>()?;
        Ok(self.starts.iter().map(|(solution, id)| counted[*solution as usize][id].clone()).collect())
    }

    /// The counts of one start alone.
    pub(crate) fn counts_of(&self, start: Solved<'_>) -> Result<Counts> {
        let mut counts = solve::counts(start.solution, &[start.id], &mut Effort::new(self.search.max_moves))?;
        Ok(counts.remove(&start.id).unwrap_or_default())
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len()
    }

    pub(crate) fn start(&self, index: usize) -> Solved<'_> {
        let (solution, id) = self.starts[index];
        self.solutions[solution as usize].start(id)
    }

    /// The game of start `index`, begun at a position that play from that start may never reach.
    pub(crate) fn restart(&self, index: usize, position: &str, max_positions: usize) -> Option<Solution> {
        let search = self.search.clone().from(position).max_positions(max_positions);
        let (arguments, budget) = (self.sweep.arguments(index), &mut Budget::new(&search));
        let (graph, ids) = self
            .rules
            .as_ref()?
            .explore(Batch { sweep: &self.sweep, starts: &[index], arguments, budget })
            .ok()?;
        Solution::new(graph, &ids, &search).ok()
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Analysis").field("game", &self.identity.name).field("starts", &self.len()).finish()
    }
}
