//! Who wins, and by which first moves?

use super::exercise::{Exercise, Illustration};
use crate::base::error::Result;
use crate::present::subject::Subject;
use crate::solve::Outcome;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let (language, start) = (subject.language, subject.start);
    if start.outcome() == Some(Outcome::Unknown) {
        return Ok(None);
    }
    let mut sentences = vec![subject.verdict_naming(usize::MAX)?];
    if start.outcome() == Some(Outcome::Draw) {
        sentences.push(subject.holding_moves(usize::MAX)?);
    }
    let prompt = language.text(if start.is_scored() { "task.winner.scored" } else { "task.winner" });
    Ok(Some(Exercise { prompt, figure: Illustration::None, answer: Some(language.join(&sentences)) }))
}
