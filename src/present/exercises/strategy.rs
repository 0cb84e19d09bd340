//! Draw the winning strategy.

use indexmap::IndexSet;

use super::exercise::{Exercise, Illustration, frame, options_for};
use crate::base::error::Result;
use crate::present::options::Options;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::solve::Outcome;

/// A pupil draws a tree up to this size, and merges a larger one.
const LARGEST_TREE: usize = 20;
const LARGEST_GRAPH: usize = 32;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let (language, start) = (subject.language, subject.start);
    let Some(winner) = subject.winner().filter(|_| start.remoteness() > Some(1)) else { return Ok(None) };
    let merged = Options { max_nodes: LARGEST_GRAPH, ..options_for(subject, View::Strategy) };
    let unfolded = Options { unfold: true, max_nodes: LARGEST_TREE, ..merged.clone() };
    let key = frame(subject, &unfolded).or_else(|_| frame(subject, &merged))?;

    // Any winning move is right, so the key names the others wherever there is a choice.
    let mut choices = IndexSet::new();
    for node in key.nodes().filter(|node| node.outcome == Some(Outcome::Win)) {
        let Some(id) = start.graph().find(&node.position)? else { continue };
        let targets: Vec<String> =
            start.later(id, 0).best_successors().map(|after| after.position()).collect();
        if targets.len() > 1 {
            choices.insert(language.say(
                "task.strategy.choice",
                &[("from", &node.position), ("to", &language.list("list.or", targets))],
            ));
        }
    }
    let mut sentences =
        vec![language.sentence("task.strategy.answer", &[("winner", &subject.player(winner))])];
    sentences.extend(choices);
    let prompt = language.text("task.strategy");
    Ok(Some(Exercise { prompt, figure: Illustration::Drawn(key), answer: Some(language.join(&sentences)) }))
}
