//! The sign that an outcome gets, in the user's convention.

use super::numbers;
use super::options::{Marks, Options, Viewpoint};

use crate::present::figure::{Mark, Tone};
use crate::rules::Player;
use crate::solve::{Outcome, Solved, Stakes, Value};

impl Options {
    pub fn has_own_convention(&self) -> bool {
        self.marks != Marks::Usual || self.viewpoint != Viewpoint::Mover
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
            Value::Unknown if position.stakes == Stakes::HiddenPayoffs => Mark::default(),
            Value::Unknown => self.mark_of(Outcome::Unknown, mover),
            Value::Drawn => self.mark_of(Outcome::Draw, mover),
            Value::Decided { outcome, .. } | Value::ByParts(outcome) => self.mark_of(*outcome, mover),
        }
    }

    pub fn mark_of(&self, for_mover: Outcome, mover: Player) -> Mark {
        let seen = match (self.viewpoint, mover) {
            (Viewpoint::Mover, _) | (Viewpoint::First, Player::First) => for_mover,
            _ => for_mover.for_opponent(),
        };
        let (tone, index) = match seen {
            Outcome::Win => (Tone::Win, 0),
            Outcome::Loss => (Tone::Loss, 1),
            Outcome::Draw => (Tone::Draw, 2),
            Outcome::Unknown => (Tone::Unknown, 3),
        };
        let text = match (&self.marks, for_mover) {
            (Marks::NextPrevious, Outcome::Win) => "N".to_owned(),
            (Marks::NextPrevious, Outcome::Loss) => "P".to_owned(),
            // Some languages call a draw Н, which looks too much like N.
            (Marks::NextPrevious, Outcome::Draw) => "D".to_owned(),
            (Marks::Own(marks), _) if index < marks.len() => marks[index].clone(),
            _ => self.language.text(&format!("mark.{}", seen.name())),
        };
        Mark { tone, text }
    }
}

/// A number with a real minus sign.
pub fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}
