//! Find the repeats in a tree, and count the positions.

use super::answers;
use super::exercise::{Exercise, Illustration, Load, frame, is_pictured, name_of, options_for};
use crate::base::error::Result;
use crate::present::figure::{Body, Frame, Node, Presence};
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::present::views::{View, unmarked};

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let (language, mut options) = (subject.language, options_for(subject, View::Tree));
    options.parts.push((Part::Turns, false));
    let mut key = Frame { legend: Vec::new(), ..unmarked(&frame(subject, View::Tree, &options)?) };
    let mut question = key.clone();
    let (Body::Diagram(plain), Body::Diagram(solved)) =
        (&mut question.panels[0].body, &mut key.panels[0].body)
    else {
        return Ok(None);
    };
    plain.nodes.iter_mut().for_each(|node| node.state.presence = Presence::Usual);
    solved.nodes.iter_mut().for_each(|node| node.state.fresh = node.is_repeat());

    let mut copies: indexmap::IndexMap<&str, (&Node, usize)> = indexmap::IndexMap::new();
    for node in &solved.nodes {
        copies.entry(&node.position).or_insert((node, 0)).1 += 1;
    }
    let repeated = (copies.values().filter(|(_, count)| *count > 1))
        .map(|(node, count)| Ok(format!("{} ×{count}", name_of(subject, node)?)))
        .collect::<Result<Vec<String>>>()?;
    if repeated.is_empty() {
        return Ok(None);
    }
    let (nodes, positions) =
        (language.count("count.nodes", solved.nodes.len()), language.count("count.positions", copies.len()));
    let answer = language.say(
        if is_pictured(subject) { "task.repeats.answer.boards" } else { "task.repeats.answer" },
        &[("nodes", &nodes), ("positions", &positions), ("repeats", &language.list("list.and", repeated))],
    );
    Ok(Some(Exercise {
        prompt: language.text("task.repeats"),
        load: Load::of_size(solved.nodes.len()),
        answers: answers::repeats(subject, solved)?,
        figure: Illustration::Filled { question, key },
        answer: Some(answer),
        brief: positions,
        ..Exercise::default()
    }))
}
