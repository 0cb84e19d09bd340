//! The kinds of exercise.

use super::exercise::Exercise;
use super::{complete, mark, repeats, strategy, table, winner};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::present::subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Mark,
    Winner,
    Complete,
    Repeats,
    Table,
    Strategy,
}

impl Choice for Task {
    const WHAT: &'static str = "task";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("mark", Self::Mark),
        ("winner", Self::Winner),
        ("complete", Self::Complete),
        ("repeats", Self::Repeats),
        ("table", Self::Table),
        ("strategy", Self::Strategy),
    ];
}

impl Task {
    /// The exercise on this start, unless the start leaves nothing to ask.
    pub fn exercise(self, subject: &Subject<'_>, random: &mut fastrand::Rng) -> Result<Option<Exercise>> {
        match self {
            Self::Mark => mark::exercise(subject),
            Self::Winner => winner::exercise(subject),
            Self::Complete => complete::exercise(subject, random),
            Self::Repeats => repeats::exercise(subject),
            Self::Table => table::exercise(subject),
            Self::Strategy => strategy::exercise(subject),
        }
    }
}
