//! Draw the winning strategy.

use indexmap::IndexSet;

use super::answers;
use super::exercise::{Exercise, Illustration, Load, frame, length, options_for, result_in_brief};
use crate::base::error::Result;
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::View;
use crate::solve::Outcome;

/// A pupil draws a tree up to this size, and merges a larger one.
const LARGEST_TREE: usize = 20;
const LARGEST_GRAPH: usize = 32;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let (language, start) = (subject.language, subject.start);
    let Some(winner) = subject.winner().filter(|_| start.remoteness() > Some(1)) else { return Ok(None) };
    let merged = Options { max_nodes: LARGEST_GRAPH, ..options_for(subject, View::Strategy) };
    let unfolded = Options { unfold: true, max_nodes: LARGEST_TREE, ..merged.clone() };
    let key =
        frame(subject, View::Strategy, &unfolded).or_else(|_| frame(subject, View::Strategy, &merged))?;

    // Any winning move is right, so the key names the others wherever there is a choice.
    let mut choices = IndexSet::new();
    for node in key.nodes().filter(|node| node.contents.outcome == Some(Outcome::Win)) {
        let Some(id) = start.graph().find(&node.position)? else { continue };
        let from = start.later(id, 0);
        let targets =
            from.best_successors().map(|after| subject.in_words(after)).collect::<Result<Vec<_>>>()?;
        if targets.len() > 1 {
            choices.insert(language.say(
                "task.strategy.choice",
                &[("from", &subject.in_words(from)?), ("to", &language.list("list.or", targets))],
            ));
        }
    }
    let mut sentences =
        vec![language.sentence("task.strategy.answer", &[("winner", &subject.player(winner))])];
    sentences.extend(choices);
    Ok(Some(Exercise {
        prompt: language.text("task.strategy"),
        load: Load { length: length(start).unwrap_or(0), size: key.nodes().count() },
        answers: answers::strategy(subject, &key)?,
        figure: Illustration::Drawn(key),
        answer: Some(language.join(&sentences)),
        brief: result_in_brief(subject)?,
        ..Exercise::default()
    }))
}
