//! Find the repeats in a tree, and count the positions.

use super::exercise::{Exercise, Illustration, frame, options_for};
use crate::base::error::Result;
use crate::present::figure::{Body, Frame};
use crate::present::options::Part;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::present::views::unmarked;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let (language, mut options) = (subject.language, options_for(subject, View::Tree));
    options.parts.push((Part::Turns, false));
    let mut key = Frame { legend: Vec::new(), ..unmarked(&frame(subject, &options)?) };
    let mut question = key.clone();
    let (Body::Diagram(plain), Body::Diagram(solved)) =
        (&mut question.panels[0].body, &mut key.panels[0].body)
    else {
        return Ok(None);
    };
    plain.nodes.iter_mut().for_each(|node| node.repeat = false);
    solved.nodes.iter_mut().for_each(|node| node.fresh = node.repeat);

    let mut copies: indexmap::IndexMap<(&str, &str), usize> = indexmap::IndexMap::new();
    for node in &solved.nodes {
        *copies.entry((&node.position, node.text.as_ref().unwrap_or(&node.position))).or_default() += 1;
    }
    let repeated: Vec<String> = copies
        .iter()
        .filter(|(_, count)| **count > 1)
        .map(|((_, name), count)| format!("{name} (×{count})"))
        .collect();
    if repeated.is_empty() {
        return Ok(None);
    }
    let (nodes, positions) =
        (language.count("count.nodes", solved.nodes.len()), language.count("count.positions", copies.len()));
    let answer = language.say(
        "task.repeats.answer",
        &[("nodes", &nodes), ("positions", &positions), ("repeats", &language.list("list.and", repeated))],
    );
    let prompt = language.text("task.repeats");
    Ok(Some(Exercise { prompt, figure: Illustration::Filled { question, key }, answer: Some(answer) }))
}
