//! What is kept of an exercise besides its place on paper, for the key as data, Word and the web.

use super::answer::Answers;
use super::exam;
use super::exercise::{Exercise, Illustration};
use super::setting::swept_rules;
use super::task::Task;
use crate::present::subject::Subject;
use crate::rules::Arguments;

#[derive(Default)]
pub struct Record {
    /// A teacher's own question has none.
    pub task: Option<Task>,
    pub params: Option<Arguments>,
    /// The start's spelling, if it has one start.
    pub position: Option<String>,
    /// "Here N = 61", if a rule sweeps.
    pub swept_rules: Option<String>,
    /// The task's own part of the prompt.
    pub wording: String,
    pub answers: Answers,
    /// The key's sentence, and its table.
    pub solution: Option<String>,
    pub explanation: Vec<Vec<String>>,
}

impl Record {
    pub fn new(task: Task, subject: &Subject<'_>, exercise: &Exercise) -> Self {
        let (mut params, mut position) = (subject.arguments(), Some(subject.start.position()));
        let mut explanation = Vec::new();
        // Only the exam is explained by a table, and it asks about a range of starts.
        if let (Illustration::Explained(rows), Ok(axis)) = (&exercise.figure, exam::axis(subject.analysis)) {
            subject.analysis.sweep.name_axis(&mut params, axis, "S");
            (position, explanation) = (None, rows.clone());
        }
        Self {
            task: Some(task),
            params: Some(params),
            position,
            swept_rules: swept_rules(subject),
            wording: exercise.prompt.clone(),
            answers: exercise.answers.clone(),
            solution: exercise.answer.clone(),
            explanation,
        }
    }
}
