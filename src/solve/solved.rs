//! The answers about one position.

use std::fmt;

use foldhash::HashMap;

use super::outcome::Outcome;
use super::solution::Solution;
use super::value::{Rating, Stakes, Value};
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::graph::{GameGraph, Id, NamedEdge, Owner};
use crate::rules::Player;

/// A position of an [`Analysis`](crate::Analysis), with what best play makes of it.
///
/// ```
/// use gametree::{Analysis, Outcome, Rules, Search};
///
/// let analysis = Analysis::new(&Rules::open("coin-split")?, &["n=10"], &Search::default())?;
/// let start = analysis.first();
/// assert_eq!((start.outcome(), start.remoteness()), (Some(Outcome::Win), Some(3)));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solved<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) id: Id,
    /// How much of the horizon is left. A shared graph may know more, but it is not used, so that
    /// an answer never depends on the other starts of a sweep.
    pub(super) ahead: Option<u32>,
    /// Who is to move, on the way by which the position was reached.
    pub(crate) mover: Player,
    /// What the game is played for. The start decides that, not this position.
    pub(crate) stakes: Stakes,
}

impl Solution {
    /// The position as the start of a game, with the whole horizon before it.
    pub fn start(&self, id: Id) -> Solved<'_> {
        let mover = self.graph.turn(id).unwrap_or(Player::First);
        Solved { solution: self, id, ahead: self.horizon, mover, stakes: self.stakes(id) }
    }
}

/// All the moves from one position to another: one edge of the graph.
///
/// ```
/// use gametree::{Analysis, Rules, Search};
///
/// let analysis = Analysis::new(&Rules::open("nim")?, &["piles=9,11,6"], &Search::default())?;
/// let best = analysis.first().moves()?.into_iter().find(|choice| choice.is_best()).unwrap();
/// assert_eq!((best.names(), best.to().position().as_str()), (&["6→2".to_owned()][..], "2,9,11"));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Move<'a> {
    pub(crate) names: Vec<String>,
    to: Solved<'a>,
    best: bool,
}

impl<'a> Move<'a> {
    /// A name for each of the moves.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Where they lead.
    pub fn to(&self) -> Solved<'a> {
        self.to
    }

    /// Whether they keep the win, the draw or the score. No move of a lost position does.
    pub fn is_best(&self) -> bool {
        self.best
    }
}

impl<'a> Solved<'a> {
    /// The position's spelling.
    pub fn position(&self) -> String {
        self.graph().spell(self.id)
    }

    /// The outcome for the player to move, or `None` where best play ends in a [score](Self::value).
    pub fn outcome(&self) -> Option<Outcome> {
        self.valuation().outcome()
    }

    #[inline]
    pub(crate) fn valuation(&self) -> Value {
        self.solution.value(self.id, self.ahead, self.mover, self.stakes)
    }

    pub(crate) fn rating(&self) -> Rating {
        self.valuation().rating(self.mover)
    }

    /// The first player's score as a search that evaluates rates it, unless a win is forced.
    pub(crate) fn estimate(&self) -> Option<Fraction> {
        match self.rating() {
            Rating::Score(score) if self.solution.evaluates() => Some(score),
            _ => None,
        }
    }

    /// Whether the game that this position belongs to ends in numbers, not in wins and losses.
    pub(crate) fn is_scored(&self) -> bool {
        self.stakes != Stakes::Outcome
    }

    /// Whether the player here has equally good moves that differ for another player.
    pub(crate) fn is_tied(&self) -> bool {
        self.stakes == Stakes::Payoffs
            && self.solution.induced(self.id).is_some_and(|induced| induced.is_tied)
    }

    /// Whether any player has such a tie, here or at a later position.
    pub(crate) fn reaches_tie(&self) -> bool {
        self.solution.induced(self.id).is_some_and(|induced| induced.reaches_tie)
    }

    pub(crate) fn owner(&self) -> Owner {
        if self.graph().has_turns() {
            self.graph().owner(self.id)
        } else {
            Owner::Player(usize::from(self.mover == Player::Second))
        }
    }

    /// In a won or lost position, the moves left if the winner hurries and the loser stalls.
    pub fn remoteness(&self) -> Option<u32> {
        match self.valuation() {
            Value::Decided { remoteness, .. } => Some(remoteness),
            _ => None,
        }
    }

    /// The Grundy value, in an impartial game without cycles that the last mover always wins.
    pub fn grundy(&self) -> Option<u32> {
        self.solution.grundy(self.id).filter(|_| self.is_wholly_seen())
    }

    /// The score that the first player is sure of, in a scored game, if it is a whole number.
    pub fn value(&self) -> Option<i64> {
        self.valuation().score()?.whole()
    }

    /// The winner's own move on which the game is won.
    pub fn winner_move(&self) -> Option<u32> {
        let moves = self.remoteness()?;
        let found = self.solution.found(self.id, self.ahead);
        if found.is_some_and(|found| found.has_extra_turns) {
            return None;
        }
        if self.graph().has_turns() && found.is_none() {
            return Some(self.solution.winners_moves(self.id));
        }
        let winner_begins = self.outcome() == Some(Outcome::Win);
        let loser_ends = moves > 0 && moves.is_multiple_of(2) == winner_begins;
        Some((moves + u32::from(winner_begins)) / 2 + u32::from(loser_ends && self.solution.count_fatal_move))
    }

    /// Whether some move lets the opponent win at once. It is `None` in a scored game, and where
    /// the horizon is too near to tell.
    pub fn can_blunder(&self) -> Option<bool> {
        let loses_at_once = |after: Self| {
            let moves_allowed = u32::from(!self.graph().keeps_turn(self.id, after.id));
            self.loses_by(after) && after.remoteness() <= Some(moves_allowed)
        };
        let found = self.successors().any(loses_at_once);
        let seen = found || self.is_finished() || self.ahead.is_none_or(|ahead| ahead >= 2);
        (seen && !self.is_scored() && !self.is_by_parts()).then_some(found)
    }

    /// The moves, in the rules' order. It fails if the rules do.
    pub fn moves(&self) -> Result<Vec<Move<'a>>> {
        self.moves_to(|_| true)
    }

    fn moves_to(&self, wanted: impl Fn(Self) -> bool) -> Result<Vec<Move<'a>>> {
        if self.ahead == Some(0) {
            return Ok(Vec::new());
        }
        Ok(self.moves_along(self.graph().named_edges(self.id, |to| wanted(self.later(to, 1)))?))
    }

    /// The same from edges that are named already, as naming them means asking the rules again.
    pub(crate) fn moves_along(&self, edges: Vec<NamedEdge>) -> Vec<Move<'a>> {
        let described = edges.into_iter().map(|edge| (self.later(edge.to, 1), edge.names));
        described.map(|(to, names)| Move { names, to, best: self.keeps_result(to) }).collect()
    }

    /// Where chance moves, the probability of each successor.
    pub(crate) fn chances(&self) -> Option<HashMap<Id, &'a Fraction>> {
        Some(self.graph().successors(self.id).zip(self.graph().chances(self.id)?).collect())
    }

    /// The position with all that its graph tells, however far ahead that lies.
    pub(crate) fn seeing_all(&self) -> Self {
        Self { ahead: self.ahead.map(|_| u32::MAX), ..*self }
    }

    pub(crate) fn best_moves(&self) -> Result<Vec<Move<'a>>> {
        if let Some(split) = self.graph().split() {
            let edges = split.moves_to(self.id, 0)?.into_iter();
            return Ok(edges
                .map(|edge| Move { names: edge.names, to: self.later(edge.to, 1), best: true })
                .collect());
        }
        match self.best_successors().next() {
            Some(_) => self.moves_to(|after| self.keeps_result(after)),
            None => Ok(Vec::new()),
        }
    }

    pub(crate) fn graph(&self) -> &'a GameGraph {
        &self.solution.graph
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.graph().is_finished(self.id)
    }

    /// How much of the horizon is left.
    pub(crate) fn ahead(&self) -> Option<u32> {
        self.ahead
    }

    /// Who moves, if this position is the start.
    pub(crate) fn first_mover(&self) -> Player {
        self.graph().turn(self.id).unwrap_or(Player::First)
    }

    /// The position `id`, reached from here in `moves` moves.
    pub(crate) fn later(&self, id: Id, moves: u32) -> Self {
        let in_turn = if moves.is_multiple_of(2) { self.mover } else { self.mover.other() };
        let mover = self.graph().turn(id).unwrap_or(in_turn);
        Self { id, ahead: self.ahead.map(|ahead| ahead.saturating_sub(moves)), mover, ..*self }
    }

    pub(crate) fn successors(&self) -> impl Iterator<Item = Self> + use<'a> {
        let this = *self;
        this.graph()
            .successors(this.id)
            .filter(move |_| this.ahead != Some(0))
            .map(move |to| this.later(to, 1))
    }

    pub(crate) fn best_successors(&self) -> impl Iterator<Item = Self> + use<'a> {
        let this = *self;
        this.successors().filter(move |&after| this.keeps_result(after))
    }

    /// The move of a perfect player: the fastest win, the slowest loss, or the first that holds.
    pub(crate) fn perfect_move(&self) -> Option<Self> {
        match self.valuation() {
            Value::Decided { outcome: Outcome::Loss, .. } => {
                self.successors().min_by_key(|after| std::cmp::Reverse(after.remoteness()))
            }
            Value::Unknown => self.successors().min_by_key(|&after| self.loses_by(after)),
            _ => self.best_successors().min_by_key(Self::remoteness),
        }
    }

    /// Whether the move to `after` is a best move.
    pub(crate) fn keeps_result(&self, after: Self) -> bool {
        if let Some(found) = self.solution.found(self.id, self.ahead) {
            return found.best.contains(&after.id);
        }
        match (self.valuation(), self.owner()) {
            (Value::Decided { outcome: Outcome::Loss, .. } | Value::Unknown, _) | (_, Owner::Chance) => false,
            (Value::Estimate(_), _)
                if matches!(after.valuation(), Value::Estimate(_)) && self.has_sure_win() =>
            {
                false
            }
            (Value::Score(_) | Value::Estimate(_), _) => after.rating() == self.rating(),
            (Value::Payoffs(payoffs), Owner::Player(seat)) => {
                after.valuation().payoffs().is_some_and(|other| other[seat] == payoffs[seat])
            }
            (value, _) => self.outcome_of_move(after) == value.outcome(),
        }
    }

    /// With chance, a move that is sure to win is worth 1, and still beats an estimate of 1.
    fn has_sure_win(&self) -> bool {
        let win = Value::Score(if self.mover == Player::First { Fraction::ONE } else { -&Fraction::ONE });
        self.stakes == Stakes::Expectation
            && !self.graph().has_scores()
            && self.successors().any(|after| after.valuation() == win)
    }

    /// Whether the player who moves to `after` is lost there.
    pub(crate) fn loses_by(&self, after: Self) -> bool {
        self.outcome_of_move(after) == Some(Outcome::Loss)
    }

    /// The outcome of `after` for the player who moves there.
    fn outcome_of_move(&self, after: Self) -> Option<Outcome> {
        let keeps_turn = self.graph().keeps_turn(self.id, after.id);
        after.outcome().map(|outcome| if keeps_turn { outcome } else { outcome.for_opponent() })
    }

    /// Whether the horizon hides nothing of the plays from here.
    pub(crate) fn is_wholly_seen(&self) -> bool {
        self.solution.is_wholly_seen(self.id, self.ahead)
    }
}

impl fmt::Debug for Solved<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solved")
            .field("position", &self.position())
            .field("outcome", &self.outcome())
            .finish()
    }
}
