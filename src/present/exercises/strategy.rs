//! Draw the winning strategy.

use indexmap::IndexSet;

use super::answers;
use super::exercise::{
    Exercise, Illustration, Load, frame, is_pictured, length, options_for, result_in_brief, rule_of_play,
};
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
    for diagram in key.diagrams() {
        let (positions, mut ways) = (answers::of_diagram(subject, diagram), Vec::<Vec<String>>::new());
        for (index, at) in positions.iter().enumerate() {
            let parent = diagram.edges.iter().find(|edge| edge.to == index && edge.from < index);
            let mut way = parent.map_or(Vec::new(), |edge| ways[edge.from].clone());
            if let (Some(from), Some(at)) = (parent.and_then(|edge| positions[edge.from]), at) {
                way.extend(subject.move_name(from, *at)?);
            }
            if let Some(at) =
                at.filter(|at| at.outcome() == Some(Outcome::Win) && at.best_successors().count() > 1)
            {
                // A board has no name, so it is found by the moves that lead to it.
                let (key, from) = match (is_pictured(subject), index) {
                    (false, _) => ("task.strategy.choice", subject.in_words(at)?),
                    (true, 0) => ("task.strategy.choice.start", String::new()),
                    (true, _) => ("task.strategy.choice.after", way.join(", ")),
                };
                let how = subject.how(at, &at.best_moves()?, usize::MAX)?;
                choices.insert(language.say(key, &[("from", &from), ("how", &how)]));
            }
            ways.push(way);
        }
    }
    let mut sentences =
        vec![language.sentence("task.strategy.answer", &[("winner", &subject.player(winner))])];
    sentences.extend(rule_of_play(subject).into_iter().chain(choices));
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
