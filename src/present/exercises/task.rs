//! The kinds of exercise.

use crate::base::choice::Choice;
use crate::present::plan::{Telling, Values};
use crate::present::subject::Subject;
use crate::rules::parameter::Scope;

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
    /// Whether the kind of game allows it. A start may still leave nothing to ask.
    pub fn suits(self, subject: &Subject<'_>) -> bool {
        let plan = &subject.plan;
        let is_told = !self.needs_rules() || plan.telling == Telling::Words;
        is_told
            && match self {
                Self::Grundy => {
                    subject.start.nimber().is_some() && subject.analysis.identity.summands.is_empty()
                }
                Self::Sum => subject.start.nimber().is_some(),
                Self::Exam => {
                    plan.values == Values::Outcomes
                        && subject
                            .analysis
                            .sweep
                            .axes
                            .iter()
                            .filter(|axis| axis.scope == Scope::Start)
                            .count()
                            == 1
                }
                Self::Table | Self::Strategy => plan.values == Values::Outcomes,
                Self::Repeats => plan.can_merge,
                Self::Cuts => plan.values != Values::Payoffs,
                Self::Mark | Self::Winner | Self::Complete | Self::Values => true,
            }
    }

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
