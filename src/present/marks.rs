//! The mark and the small print that a position gets, in the user's convention.

use super::figure::{About, Contents, Form, Node, NodeState, Remark};
use super::grundy_words::mex;
use super::numbers;
use super::options::{Marks, Part, Viewpoint};
use super::plan::{Marking, Solving, Values};
use super::subject::Subject;
use crate::base::error::Result;
use crate::present::figure::{Mark, Tone};
use crate::rules::Player;
use crate::solve::{Outcome, Solved, Value};

impl Subject<'_> {
    pub fn has_own_convention(&self) -> bool {
        self.options.marks != Marks::Usual || self.plan.viewpoint != Viewpoint::Mover
    }

    /// The mark of a position in which `mover` is to move.
    pub fn mark(&self, position: Solved<'_>, mover: Player) -> Mark {
        let (language, value) = (self.language, position.valuation());
        match &value {
            Value::Score(score) => Mark { tone: Tone::Score, text: numbers::score(score, language) },
            Value::Estimate(score) => Mark { tone: Tone::Estimate, text: numbers::score(score, language) },
            Value::Payoffs(payoffs) => {
                Mark { tone: Tone::Score, text: numbers::tuple(&numbers::payoffs(payoffs, language)) }
            }
            Value::Unknown if self.plan.solving == Solving::Unsolved => match &typed_payoffs(position)[..] {
                [] => Mark::default(),
                [score] => Mark { tone: Tone::Score, text: score.clone() },
                payoffs => Mark { tone: Tone::Score, text: numbers::tuple(payoffs) },
            },
            Value::Unknown => self.mark_of(Outcome::Unknown, mover),
            Value::Drawn => self.mark_of(Outcome::Draw, mover),
            Value::Decided { outcome, .. } | Value::ByParts(outcome) => self.mark_of(*outcome, mover),
        }
    }

    pub fn mark_of(&self, for_mover: Outcome, mover: Player) -> Mark {
        let seen = match (self.plan.viewpoint, mover) {
            (Viewpoint::Mover, _) | (Viewpoint::First, Player::First) => for_mover,
            _ => for_mover.for_opponent(),
        };
        let (tone, index) = match seen {
            Outcome::Win => (Tone::Win, 0),
            Outcome::Loss => (Tone::Loss, 1),
            Outcome::Draw => (Tone::Draw, 2),
            Outcome::Unknown => (Tone::Unknown, 3),
        };
        let text = match (&self.options.marks, for_mover) {
            (Marks::NextPrevious, Outcome::Win) => "N".to_owned(),
            (Marks::NextPrevious, Outcome::Loss) => "P".to_owned(),
            // Some languages call a draw Н, which looks too much like N.
            (Marks::NextPrevious, Outcome::Draw) => "D".to_owned(),
            (Marks::Own(marks), _) if index < marks.len() => marks[index].clone(),
            _ => self.language.text(&format!("mark.{}", seen.name())),
        };
        Mark { tone, text }
    }

    /// A node with the position's mark, and no text or picture yet.
    pub fn marked(&self, position: Solved<'_>, mover: Player) -> Node {
        let value = position.valuation();
        let round = self.round(position, &value).unwrap_or(Node::LAST_ROUND);
        let contents = Contents {
            mark: self.mark(position, mover),
            outcome: value.outcome().filter(|_| self.plan.solving != Solving::Unsolved),
            payoffs: match value.payoffs() {
                Some(payoffs) => numbers::payoffs(payoffs, self.language),
                None if self.plan.values == Values::Payoffs => typed_payoffs(position),
                None => Vec::new(),
            },
            value: Some(value),
            ..Contents::default()
        };
        let state = NodeState { round, ..NodeState::default() };
        Node {
            position: position.position(),
            number: position.graph().number(position.id),
            form: Form::Box,
            contents,
            state,
        }
    }

    /// When working backwards gets to the position. A win is known as soon as one move wins, but a
    /// number, a Grundy value too, needs those of all the moves.
    fn round(&self, position: Solved<'_>, value: &Value) -> Option<u32> {
        let height = || position.solution.height(position.id);
        let is_from_rules = self.plan.marking == Marking::FromRules;
        let has_grundy = (self.plan.shows_grundy || self.plan.shows_mex) && position.nimber().is_some();
        match value {
            Value::Unknown if position.is_finished() => Some(0),
            Value::Unknown | Value::ByParts(_) => None,
            Value::Estimate(_) => position.ahead(),
            Value::Decided { remoteness, .. } if !has_grundy && is_from_rules => Some(*remoteness),
            Value::Decided { remoteness, .. } => {
                height().filter(|_| position.is_wholly_seen()).or(Some(*remoteness))
            }
            Value::Drawn if !self.plan.draws_horizon() && is_from_rules => None,
            Value::Drawn | Value::Score(_) | Value::Payoffs(_) => height(),
        }
    }

    /// The small print that the user asks to see in a node.
    pub fn answers(&self, position: Solved<'_>) -> Result<Vec<Remark>> {
        let mex = self.plan.shows_mex.then(|| mex(position)).transpose()?.flatten();
        let grundy = (self.plan.shows_grundy && mex.is_none()).then(|| position.nimber()).flatten();
        let remoteness = position.remoteness().filter(|_| self.options.shows(Part::Remoteness, false));
        let remark = |about: About, key: &str, number: Option<u64>| {
            number.map(|n| Remark { about, text: self.language.say(key, &[("n", &n)]) })
        };
        let remarks = [
            mex.map(|text| Remark { about: About::Mex, text }),
            remark(About::Grundy, "detail.grundy", grundy),
            remark(About::Remoteness, "detail.remoteness", remoteness.map(u64::from)),
        ];
        Ok(remarks.into_iter().flatten().collect())
    }
}

/// An end's score or payoffs, if there are letters in them.
pub fn typed_payoffs(end: Solved<'_>) -> Vec<String> {
    end.graph().typed_payoffs(end.id).iter().flatten().map(|typed| numbers::formula(typed)).collect()
}
