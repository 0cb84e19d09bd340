//! All the starts that one command asks about, explored and ready to be asked.

mod grundy_pattern;
mod large_games;
mod parts;
mod pattern;
mod variety;

use std::fmt;

pub use self::grundy_pattern::GrundyPattern;
pub use self::pattern::{Claim, Pattern};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::graph::{Budget, Explored, Exploring, Id, Search};
use crate::rules::{Facts, Game, Scope, Sweep};
use crate::solve::{self, Counts, Effort, Solution, Solved};
use crate::sources::{Identity, Rules, Single};

/// Where each start lies in the graph, and whether symmetry has swapped it for an image.
type StartPlaces = Vec<(Id, bool)>;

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
    /// For each set of rules.
    solutions: Vec<Solution>,
    facts: Vec<Facts>,
    /// For each start, its solution and its position there.
    starts: Vec<(u32, Id)>,
    /// The starts that symmetry has swapped for an image.
    pub(crate) turned: Vec<usize>,
    rules: Rules,
}

impl Analysis {
    /// Explores a game. `parameters` are as on the command line:
    /// `"n=10"`, `"take=1,3,6"`, or `"n=4..20"` for a sweep.
    pub fn new(rules: &Rules, parameters: &[&str], search: &Search) -> Result<Self> {
        match search.exploring {
            Exploring::Whole => Self::explored(rules, parameters, search),
            _ => Self::explored_if_small(rules, parameters, search),
        }
    }

    fn explored(rules: &Rules, parameters: &[&str], search: &Search) -> Result<Self> {
        let sweep = rules.sweep(parameters, search.max_positions)?;
        if search.from.is_some()
            && let Some(axis) = sweep.axes.iter().find(|axis| axis.scope == Scope::Start)
        {
            return Err(Error::input(sentence!("analysis.names-one-start", name = axis.name))
                .advise(sentence!("declaration.leave-out-one")));
        }
        let mut analysis = Self {
            identity: rules.identity.clone(),
            search: search.clone(),
            solutions: Vec::new(),
            facts: Vec::new(),
            starts: vec![(0, 0); sweep.len()],
            turned: Vec::new(),
            rules: rules.clone(),
            sweep,
        };
        let mut budget = Budget::new(search);
        for batch in analysis.sweep.batches() {
            let (solution, facts, starts) = analysis.solve(&batch, &mut budget)?;
            // A game that has several starts of its own has no sweep to number them.
            analysis.starts.resize(analysis.starts.len().max(starts.len()), (0, 0));
            for (index, (id, is_turned)) in batch.iter().copied().chain(batch.len()..).zip(starts) {
                analysis.starts[index] = (analysis.solutions.len() as u32, id);
                analysis.turned.extend(is_turned.then_some(index));
            }
            analysis.solutions.push(solution);
            analysis.facts.push(facts);
        }
        Ok(analysis)
    }

    /// Explores a [`Game`] of your own from `start`. Figures are headed with `name`.
    pub fn of<G: Game + 'static>(name: &str, game: G, start: G::Position, search: &Search) -> Result<Self> {
        Self::new(&Rules::of(Single::new(name, game, vec![start], Facts::default())), &[], search)
    }

    /// Solves starts that share their rules.
    fn solve(&self, starts: &[usize], budget: &mut Budget<'_>) -> Result<(Solution, Facts, StartPlaces)> {
        let search = budget.search;
        let Explored { graph, starts, facts } = self.explore(starts, budget)?;
        let ids: Vec<Id> = starts.iter().map(|&(id, _)| id).collect();
        Ok((Solution::new(graph, &ids, search, &facts)?, facts, starts))
    }

    /// Whether its starts are all the vertices of one graph, and no sweep.
    pub(crate) fn is_whole_graph(&self) -> bool {
        self.len() > 1 && self.sweep.axes.is_empty()
    }

    /// The game of start `index` explored alone, with the start in it. A sweep's shared graph knows more.
    pub(crate) fn alone(&self, index: usize) -> Result<(Solution, Id)> {
        self.solve(&[index], &mut Budget::new(&self.search))
            .map(|(solution, _, starts)| (solution, starts[0].0))
    }

    /// Refuses a game or a search that can have no estimates.
    pub(crate) fn check_estimable(&self) -> Result<()> {
        self.first().solution.horizon_of_estimates().map(drop)
    }

    /// Whether symmetry has merged anything.
    pub(crate) fn uses_symmetry(&self) -> bool {
        self.solutions.iter().any(|solution| solution.graph.has_images)
    }

    /// The number of the set of rules of start `index`.
    pub(crate) fn rules_of(&self, index: usize) -> usize {
        self.starts[index].0 as usize
    }

    /// What is known about the game of start `index`.
    pub(crate) fn facts(&self, index: usize) -> &Facts {
        &self.facts[self.starts[index].0 as usize]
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
        let counts = solve::counts(start.solution, &[start.id], &mut Effort::new(self.search.max_moves))?;
        Ok(counts[&start.id].clone())
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len()
    }

    pub(crate) fn start(&self, index: usize) -> Solved<'_> {
        let (solution, id) = self.starts[index];
        self.solutions[solution as usize].start(id)
    }

    /// The game of start `index`, begun at a position that play from that start may never reach.
    pub(crate) fn restart(&self, index: usize, position: &str, max_positions: usize) -> Result<Solution> {
        let search = self.search.clone().from(position).max_positions(max_positions);
        self.solve(&[index], &mut Budget::new(&search)).map(|(solution, ..)| solution)
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Analysis").field("game", &self.identity.name).field("starts", &self.len()).finish()
    }
}
