//! Answers for games whose graph is too large, from their first moves and a search.

use foldhash::HashMap;

use super::Analysis;
use crate::base::error::{Error, ErrorKind, Result};
use crate::graph::{Budget, Exploring, Search};
use crate::solve::deep_search::deep_search;
use crate::sources::Rules;

/// So many moves tell whether a start has a blunder, and what a mistake in reply can do.
const MOVES_OF_A_MISTAKE: u32 = 3;

fn is_too_large(error: &Error) -> bool {
    error.kind() == ErrorKind::Limit
}

impl Analysis {
    /// A small game is explored whole, which tells all that there is to tell.
    pub(super) fn explored_if_small(rules: &Rules, parameters: &[&str], search: &Search) -> Result<Self> {
        let explored = |within: Search| {
            Self::explored(rules, parameters, &within).map(|own| Self { search: search.clone(), ..own })
        };
        let first_moves = |moves: u32| explored(search.clone().with_first_moves(moves));
        match explored(search.clone().on_a_small_budget()) {
            Err(error) if is_too_large(&error) => {}
            small => return small,
        }
        let horizon = match (search.exploring, search.horizon) {
            (Exploring::OrFirstMoves(moves), _) => return first_moves(moves),
            (_, Some(horizon)) if horizon > MOVES_OF_A_MISTAKE => horizon,
            _ => return explored(search.clone()),
        };
        let mut analysis = first_moves(MOVES_OF_A_MISTAKE)?;
        let found = analysis.search_each_start(horizon);
        if matches!(found, Ok(Some(Certainty::AsExplored))) {
            return Ok(analysis);
        }
        match (found, explored(search.clone())) {
            (Err(error), _) if !is_too_large(&error) => Err(error),
            (Ok(Some(_)), Err(error)) if is_too_large(&error) => Ok(analysis),
            (_, whole) => whole,
        }
    }

    /// `None` if the game is not one for alpha-beta.
    fn search_each_start(&mut self, horizon: u32) -> Result<Option<Certainty>> {
        let (mut budget, mut certainty) = (Budget::new(&self.search), Certainty::AsExplored);
        if self.facts.iter().any(|facts| facts.hides_information || facts.lacks_values.is_some()) {
            return Ok(None);
        }
        for (index, solution) in self.solutions.iter_mut().enumerate() {
            let mut searched = HashMap::default();
            for &(_, start) in self.starts.iter().filter(|&&(own, _)| own as usize == index) {
                let Some(found) = deep_search(&solution.graph, start, horizon, &mut budget)? else {
                    return Ok(None);
                };
                if !found.is_as_explored() {
                    certainty = Certainty::Partial;
                }
                searched.insert(start, found);
            }
            solution.adopt(horizon, searched);
        }
        Ok(Some(certainty))
    }
}

enum Certainty {
    AsExplored,
    /// What it says is right, but the whole graph might say more.
    Partial,
}
