//! The kinds of exercise.

use crate::base::choice::Choice;
use crate::present::plan::{Solving, Telling, Values};
use crate::present::subject::Subject;
use crate::rules::Theory;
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
    Blocks,
    Exam,
    ExamSure,
    Values,
    Cuts,
    Matrix,
    Equilibria,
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
        ("blocks", Self::Blocks),
        ("exam", Self::Exam),
        ("exam-sure", Self::ExamSure),
        ("values", Self::Values),
        ("cuts", Self::Cuts),
        ("matrix", Self::Matrix),
        ("equilibria", Self::Equilibria),
    ];
}

impl Task {
    /// Whether the kind of game allows it. A start may still leave nothing to ask.
    pub fn suits(self, subject: &Subject<'_>) -> bool {
        let plan = &subject.plan;
        let is_told = !self.needs_rules() || plan.telling == Telling::Words;
        is_told
            && match self {
                Self::Matrix | Self::Equilibria => {
                    plan.telling == Telling::Tree || plan.values == Values::Payoffs
                }
                _ if plan.solving == Solving::Unsolved => false,
                Self::Blocks => matches!(subject.facts().theory, Some(Theory::Binary)) && plan.has_graph(),
                Self::Grundy => {
                    subject.start.nimber().is_some() && subject.analysis.identity.summands.is_empty()
                }
                Self::Sum => subject.start.nimber().is_some(),
                Self::Exam | Self::ExamSure => {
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
        matches!(self, Self::Mark | Self::Repeats | Self::Values | Self::Cuts | Self::Matrix)
    }

    /// Whether a sheet that has it by default is mainly about it.
    pub fn is_the_lesson(self) -> bool {
        matches!(self, Self::Mark | Self::Table | Self::Grundy | Self::Values | Self::Cuts | Self::Matrix)
    }

    /// Whether a pupil must find moves that no figure can show without giving the answer away.
    pub fn needs_rules(self) -> bool {
        matches!(self, Self::Complete | Self::Table | Self::Grundy | Self::Sum | Self::Blocks)
            || self.is_exam()
    }

    /// Whether its questions are about a range of starts.
    pub fn is_exam(self) -> bool {
        matches!(self, Self::Exam | Self::ExamSure)
    }

    /// Whether it comes down to who wins from the start.
    pub fn asks_winner(self) -> bool {
        matches!(self, Self::Winner | Self::Strategy | Self::Sum | Self::Blocks)
    }
}
