//! The sign that an outcome gets, in the user's convention.

use super::options::{Options, Viewpoint};
use crate::error::{Error, Result};
use crate::figure::{Mark, Tone};
use crate::game::Player;
use crate::solve::{Outcome, Solved};

#[derive(Clone, Debug, PartialEq)]
pub enum Marks {
    /// The language's own letters.
    Usual,
    /// N if the next player wins and P if the previous one does, whatever the viewpoint.
    NextPrevious,
    /// For a win, a loss and, if given, a draw and the unknown.
    Own(Vec<String>),
}

impl Marks {
    pub fn parse(text: &str) -> Result<Self> {
        let own: Vec<String> = text.split(',').map(|mark| mark.trim().to_owned()).collect();
        let is_distinct = |index: usize| !own[index].is_empty() && !own[..index].contains(&own[index]);
        match text.to_lowercase().as_str() {
            "wl" => Ok(Self::Usual),
            "np" => Ok(Self::NextPrevious),
            "plus-minus" => Ok(Self::Own(["+", "−", "="].map(str::to_owned).into())),
            _ if (2..=4).contains(&own.len()) && (0..own.len()).all(is_distinct) => Ok(Self::Own(own)),
            _ => Err(Error::unknown("set of marks", text, ["wl", "np", "plus-minus"])
                .hint("or give different marks of your own for a win, a loss and perhaps a draw, as in В,П")),
        }
    }
}

impl Options {
    pub fn has_own_convention(&self) -> bool {
        self.marks != Marks::Usual || self.viewpoint != Viewpoint::Mover
    }

    /// The mark of a position in which `mover` is to move.
    pub fn mark(&self, position: Solved<'_>, mover: Player) -> Mark {
        match position.outcome() {
            Some(outcome) => self.mark_of(outcome, mover),
            None => Mark { tone: Tone::Score, text: signed(position.value().unwrap_or(0)) },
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
