//! The kinds of exercise.

use crate::base::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Mark,
    Winner,
    Complete,
    Repeats,
    Table,
    Strategy,
    Grundy,
    Sum,
    Exam,
    Values,
    Cuts,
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
        ("grundy", Self::Grundy),
        ("sum", Self::Sum),
        ("exam", Self::Exam),
        ("values", Self::Values),
        ("cuts", Self::Cuts),
    ];
}

impl Task {
    /// Whether its figure has every move from the start on.
    pub fn shows_game(self) -> bool {
        matches!(self, Self::Mark | Self::Repeats | Self::Values | Self::Cuts)
    }

    /// Whether a sheet that has it by default is mainly about it.
    pub fn is_the_lesson(self) -> bool {
        matches!(self, Self::Mark | Self::Table | Self::Grundy | Self::Values | Self::Cuts)
    }

    /// Whether a pupil must find moves that no figure can show without giving the answer away.
    pub fn needs_rules(self) -> bool {
        matches!(self, Self::Complete | Self::Table | Self::Grundy | Self::Sum | Self::Exam)
    }
}
