//! Minimax for games that end with a score, and expected values where chance moves.

use indexmap::IndexSet;

use super::finite::{ENDLESS, Finite};
use super::value::Rating;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::base::text::abridged;
use crate::graph::{GameGraph, Id, State};
use crate::rules::Player;

/// What the first player is sure of or can expect, for each position from which play must end.
pub fn minimax(graph: &GameGraph, finite: &Finite, arithmetic: &mut Reckoning) -> Result<Vec<Rating>> {
    let mut ratings = vec![Rating::DRAW; graph.len()];
    for &id in &finite.order {
        let mover = graph.turn(id).unwrap_or(Player::First);
        ratings[id as usize] = match graph.state(id) {
            State::Scored => graph.score(id).cloned().map_or(Rating::DRAW, Rating::Score),
            state @ (State::Won | State::Lost) if (state == State::Won) == (mover == Player::First) => {
                Rating::Won
            }
            State::Won | State::Lost => Rating::Lost,
            _ => {
                let below = graph.successors(id).map(|to| &ratings[to as usize]);
                back_up(graph, id, mover, below, arithmetic)?
            }
        };
    }
    Ok(ratings)
}

/// A position's rating, from those of its successors.
pub fn back_up<'a>(
    graph: &'a GameGraph,
    id: Id,
    mover: Player,
    below: impl Iterator<Item = &'a Rating>,
    arithmetic: &mut Reckoning,
) -> Result<Rating> {
    let Some(chances) = graph.chances(id) else {
        return Ok(if mover == Player::First { below.max() } else { below.min() }
            .cloned()
            .unwrap_or(Rating::DRAW));
    };
    let terms = chances.iter().zip(below).map(|(chance, rating)| (chance, rating.number()));
    arithmetic.weighted_sum(terms).map(Rating::Score)
}

/// Bounds the work on exact fractions, which grow with every move of chance.
pub struct Reckoning {
    work_left: u64,
}

impl Reckoning {
    pub fn new(max_moves: usize) -> Self {
        Self { work_left: max_moves as u64 }
    }

    pub fn weighted_sum<'a>(
        &mut self,
        terms: impl Iterator<Item = (&'a Fraction, Fraction)>,
    ) -> Result<Fraction> {
        let mut sum = Fraction::ZERO;
        for (weight, term) in terms {
            sum = &sum + &(weight * &term);
            // Bringing a sum to lowest terms takes a step for each bit, over all its words.
            let bits = sum.bits();
            self.work_left =
                self.work_left.checked_sub(4 + bits * (1 + bits / 2048) / 2).ok_or_else(|| {
                    Error::limit(sentence!("scores.exact-expected-values"))
                        .advise(sentence!("scores.move-chance-makes"))
                        .advise(sentence!("scores.enough-time-raise"))
                })?;
        }
        Ok(sum)
    }
}

/// For each position, the fewest moves to one that `is_goal`, or `ENDLESS`. It is empty if none is a goal.
pub fn distances(graph: &GameGraph, is_goal: impl Fn(Id) -> bool) -> Vec<u32> {
    let mut queue: Vec<Id> = graph.ids().filter(|&id| is_goal(id)).collect();
    if queue.is_empty() {
        return Vec::new();
    }
    let mut distances = vec![ENDLESS; graph.len()];
    queue.iter().for_each(|&id| distances[id as usize] = 0);
    let (predecessors, mut next) = (graph.predecessors(), 0);
    while let Some(&id) = queue.get(next) {
        next += 1;
        for &parent in predecessors.of(id) {
            if distances[parent as usize] == ENDLESS {
                distances[parent as usize] = distances[id as usize] + 1;
                queue.push(parent);
            }
        }
    }
    distances
}

/// The refusal of a game of numbers in which play from `start` can go on for ever.
pub fn cycle_error(graph: &GameGraph, finite: &Finite, start: Id) -> Error {
    const SHOWN: usize = 12;
    let (mut path, mut id) = (IndexSet::new(), start);
    while path.insert(id) {
        id = graph.successors(id).find(|&to| finite.heights[to as usize] == ENDLESS).unwrap_or(id);
    }
    let cycle = path.iter().skip_while(|&&earlier| earlier != id);
    let mut spelt = abridged(cycle.map(|&id| graph.spell(id)), SHOWN);
    spelt.push(graph.spell(id));
    let kind = if graph.has_chance() { "a game with chance" } else { "a scored game" };
    Error::input(sentence!("scores.must-end-one", kind, spelt = spelt.join(" > ")))
        .advise(sentence!("scores.endless-play-no"))
        .advise(sentence!("scores.estimate-positions-moves"))
}
