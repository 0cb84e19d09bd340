//! One graph with all that has been worked out about it.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::backwards::{self, Decisions};
use super::deep_search::SearchResult;
use super::estimates::{self, Estimates, PositionAtDepth};
use super::finite::{ENDLESS, Finite};
use super::grundy;
use super::outcome::Outcome;
use super::payoffs::{self, Induced};
use super::scores::{self, Reckoning};
use super::value::{Rating, Stakes, Value};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::graph::{GameGraph, Id, Search, State};
use crate::rules::{Facts, Player};

pub struct Solution {
    pub graph: GameGraph,
    pub(super) horizon: Option<u32>,
    pub(super) count_fatal_move: bool,
    hides_information: bool,
    /// A letter has no value, so only the ends without one have values.
    lacks_values: bool,
    /// What a search has found for starts of which the graph has only the first moves.
    pub(super) searched: HashMap<Id, SearchResult>,
    /// The fewest moves from each position to a score, and to a move of chance, if the game has any.
    to_score: Vec<u32>,
    to_chance: Vec<u32>,
    ratings: Vec<Rating>,
    induced: Vec<Option<Induced>>,
    estimates: Option<Estimates>,
    decisions: OnceCell<Decisions>,
    finite: OnceCell<Finite>,
    grundy: OnceCell<Vec<u32>>,
    winners_moves: OnceCell<Vec<u32>>,
}

impl Solution {
    /// Numbers are worked out at once, as they can be refused. Wins and losses wait to be asked for.
    pub fn new(graph: GameGraph, starts: &[Id], search: &Search, facts: &Facts) -> Result<Self> {
        let mut solution = Self {
            horizon: search.explored_depth(),
            lacks_values: facts.lacks_values.is_some(),
            searched: HashMap::default(),
            count_fatal_move: search.count_fatal_move,
            hides_information: facts.hides_information,
            to_score: scores::distances(&graph, |id| graph.state(id) == State::Scored),
            to_chance: scores::distances(&graph, |id| graph.has_chance() && graph.chances(id).is_some()),
            ratings: Vec::new(),
            induced: Vec::new(),
            estimates: None,
            decisions: OnceCell::new(),
            finite: OnceCell::new(),
            grundy: OnceCell::new(),
            winners_moves: OnceCell::new(),
            graph,
        };
        solution.check_numbers(starts)?;
        let arithmetic = &mut Reckoning::new(search.max_effort());
        if solution.graph.has_payoffs() {
            solution.induced = payoffs::induce(&solution.graph, solution.finite(), arithmetic)?;
        } else if solution.graph.has_scores() || solution.graph.has_chance() {
            solution.ratings = scores::minimax(&solution.graph, solution.finite(), arithmetic)?;
        }
        if search.evaluate && search.first_moves.is_none() {
            solution.estimates = Some(solution.estimate(starts, search, arithmetic)?);
        }
        Ok(solution)
    }

    /// Refuses a game of numbers that need not end, or whose wins have no number to weigh them by.
    fn check_numbers(&self, starts: &[Id]) -> Result<()> {
        let graph = &self.graph;
        let is_endless = |&&id: &&Id| self.stakes(id) != Stakes::Outcome && self.height(id).is_none();
        if self.horizon.is_none()
            && let Some(&start) = starts.iter().find(is_endless)
        {
            return Err(scores::cycle_error(graph, self.finite(), start));
        }
        if !graph.has_payoffs()
            && graph.ids().any(|id| graph.is_finished(id))
            && let Some(id) = graph.third_players_position()
        {
            return Err(Error::input(sentence!("solution.third-player", position = graph.spell(id)))
                .advise(sentence!("answers.return-first-player")));
        }
        let is_won = |&id: &Id| matches!(graph.state(id), State::Won | State::Lost);
        if graph.has_chance()
            && graph.has_scores()
            && let Some(id) = graph.ids().find(is_won)
        {
            return Err(Error::input(sentence!("solution.game-chance-cannot", id = graph.spell(id)))
                .advise(sentence!("solution.give-every-end")));
        }
        Ok(())
    }

    pub fn horizon_of_estimates(&self) -> Result<u32> {
        let Some(ahead) = self.horizon else {
            return Err(Error::input(sentence!("solution.evaluate-estimates-positions"))
                .advise(sentence!("solution.say-how-far")));
        };
        if self.graph.has_payoffs() {
            return Err(Error::input(sentence!("solution.estimate-one-score"))
                .advise(sentence!("solution.leave-out-evaluate")));
        }
        Ok(ahead)
    }

    fn estimate(&self, starts: &[Id], search: &Search, arithmetic: &mut Reckoning) -> Result<Estimates> {
        let ahead = self.horizon_of_estimates()?;
        let at_depth = |&id: &Id| {
            let mover = self.graph.turn(id).unwrap_or(Player::First);
            PositionAtDepth { id, ahead, mover, with_chance: self.stakes(id) == Stakes::Expectation }
        };
        let exact = |PositionAtDepth { id, ahead, mover, with_chance }| {
            let stakes = if with_chance {
                Stakes::Expectation
            } else if self.ratings.is_empty() {
                Stakes::Outcome
            } else {
                Stakes::Score
            };
            self.is_wholly_seen(id, Some(ahead))
                .then(|| self.value(id, Some(ahead), mover, stakes).rating(mover))
        };
        estimates::estimate(
            &self.graph,
            starts.iter().map(at_depth),
            exact,
            search.max_positions.saturating_mul(2),
            arithmetic,
        )
    }

    /// What a game that starts here is played for.
    pub(super) fn stakes(&self, start: Id) -> Stakes {
        let is_in_sight = |distances: &[u32]| {
            distances.get(start as usize).is_some_and(|&distance| {
                distance != ENDLESS && self.horizon.is_none_or(|ahead| distance <= ahead)
            })
        };
        if self.hides_information {
            Stakes::HiddenPayoffs
        } else if self.graph.has_payoffs() {
            Stakes::Payoffs
        } else if is_in_sight(&self.to_chance) {
            Stakes::Expectation
        } else if is_in_sight(&self.to_score)
            || self.searched.get(&start).is_some_and(|found| found.has_scores)
        {
            Stakes::Score
        } else {
            Stakes::Outcome
        }
    }

    /// The value of a position with so much of the horizon left.
    #[inline]
    pub(super) fn value(&self, id: Id, ahead: Option<u32>, mover: Player, stakes: Stakes) -> Value {
        if let Some(split) = self.graph.split() {
            return Value::ByParts(if split.value(id) == 0 { Outcome::Loss } else { Outcome::Win });
        }
        if self.lacks_values && (!self.graph.is_finished(id) || self.graph.typed_payoffs(id).is_some()) {
            return Value::Unknown;
        }
        if let Some(found) = self.found(id, ahead) {
            return found.value.clone();
        }
        if matches!(stakes, Stakes::Outcome | Stakes::Score) {
            let decision = self.decisions().by_id[id as usize];
            let (outcome, remoteness) = (decision.outcome(), decision.remoteness());
            if outcome != Outcome::Draw && ahead.is_none_or(|ahead| remoteness <= ahead) {
                return Value::Decided { outcome, remoteness };
            }
        }
        if let Some(ahead) = ahead.filter(|_| !self.is_wholly_seen(id, ahead)) {
            let at_depth = PositionAtDepth { id, ahead, mover, with_chance: stakes == Stakes::Expectation };
            let estimate = self.estimates.as_ref().and_then(|estimates| estimates.get(&at_depth));
            return estimate.map_or(Value::Unknown, |rating| Value::Estimate(rating.number()));
        }
        match stakes {
            Stakes::Outcome => Value::Drawn,
            Stakes::Score | Stakes::Expectation => Value::Score(self.ratings[id as usize].number()),
            Stakes::HiddenPayoffs if !self.graph.is_finished(id) => Value::Unknown,
            Stakes::Payoffs | Stakes::HiddenPayoffs => {
                self.induced(id).map_or(Value::Unknown, |induced| Value::Payoffs(induced.payoffs.clone()))
            }
        }
    }

    /// Takes over what a search to `horizon` has found.
    pub fn adopt(&mut self, horizon: u32, searched: HashMap<Id, SearchResult>) {
        (self.horizon, self.searched) = (Some(horizon), searched);
    }

    #[inline]
    pub(super) fn found(&self, id: Id, ahead: Option<u32>) -> Option<&SearchResult> {
        (!self.searched.is_empty() && ahead == self.horizon).then(|| self.searched.get(&id)).flatten()
    }

    /// Whether the horizon hides nothing of the plays from here.
    pub(super) fn is_wholly_seen(&self, id: Id, ahead: Option<u32>) -> bool {
        ahead.is_none_or(|ahead| self.height(id).is_some_and(|height| height <= ahead))
    }

    pub(super) fn induced(&self, id: Id) -> Option<&Induced> {
        self.induced.get(id as usize)?.as_ref()
    }

    pub(super) fn evaluates(&self) -> bool {
        self.estimates.is_some() || self.searched.values().any(|found| found.has_estimates)
    }

    /// The length of the longest play, if all are known to end.
    pub fn height(&self, id: Id) -> Option<u32> {
        self.finite().heights.get(id as usize).copied().filter(|&height| height != ENDLESS)
    }

    pub(super) fn decisions(&self) -> &Decisions {
        self.decisions.get_or_init(|| backwards::decide(&self.graph, self.finite()))
    }

    pub(super) fn finite(&self) -> &Finite {
        self.finite.get_or_init(|| Finite::new(&self.graph))
    }

    pub(super) fn grundy(&self, id: Id) -> Option<u32> {
        if let Some(split) = self.graph.split() {
            return u32::try_from(split.value(id)).ok();
        }
        let values = self.grundy.get_or_init(|| grundy::values(&self.graph, self.finite()));
        Some(values[id as usize]).filter(|&value| value != grundy::NO_VALUE)
    }

    pub(super) fn winners_moves(&self, id: Id) -> u32 {
        let count = || {
            backwards::winners_moves(
                &self.graph,
                self.decisions(),
                self.finite(),
                self.count_fatal_move.into(),
            )
        };
        self.winners_moves.get_or_init(count)[id as usize]
    }
}
