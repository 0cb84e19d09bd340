//! Who wins, and by which first moves?

use super::exercise::{Exercise, Load, length, result_in_brief, rule_of_play};
use super::{answers, young};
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
    sentences.extend(rule_of_play(subject));
    // The wording follows from the kind of game, or it would be a hint.
    let graph = start.graph();
    let is_drawn = |id| graph.is_finished(id) && start.later(id, 0).outcome() == Some(Outcome::Draw);
    let may_draw =
        start.ahead().is_none() && start.solution.height(start.id).is_none() || graph.ids().any(is_drawn);
    let prompt = if young::has_matches(subject) {
        "task.winner.matches"
    } else if may_draw && !subject.has_numbers() {
        "task.winner.drawn"
    } else {
        subject.plan.phrases.question
    };
    Ok(Some(Exercise {
        prompt: language.text(prompt),
        answer: Some(language.join(&sentences)),
        brief: result_in_brief(subject)?,
        answers: answers::result(subject)?,
        load: Load { length: length(start).unwrap_or(0), size: 0 },
        ..Exercise::default()
    }))
}
