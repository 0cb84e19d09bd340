//! The exercises of a lesson on search: fill in a tree's values, and cross out what alpha-beta skips.

use super::answers;
use super::exercise::{Exercise, Illustration, Load, frame, options_for, result_in_brief};
use crate::base::error::{ErrorKind, Result};
use crate::present::figure::{Body, Frame, Node, Sign};
use crate::present::options::{Options, Part};
use crate::present::plan::{NodeLook, Values};
use crate::present::subject::Subject;
use crate::present::views::{View, rule_for_ties};

const MOST_NODES_WITH_CAPTIONS: usize = 31;

/// A tree's options. Its repeats are no part of the lesson.
fn tree_options(subject: &Subject<'_>, view: View) -> Options {
    let mut options = options_for(subject, view);
    options.parts.push((Part::Copies, false));
    // The captions of the levels are the smallest text, and a typed tree's triangles say the same.
    let is_crowded =
        subject.plan.look == NodeLook::Textbook && subject.start.graph().len() > MOST_NODES_WITH_CAPTIONS;
    options.parts.extend(is_crowded.then_some((Part::Turns, false)));
    options
}

fn question(subject: &Subject<'_>, view: View) -> Result<Frame> {
    // The key has passed the limits already. They would count this figure once for each start.
    let options = Options { blank: true, max_nodes: usize::MAX, ..tree_options(subject, view) };
    let mut question = view.figure(&subject.with_options(&options))?.frames.remove(0);
    question.panels[0].caption = None;
    Ok(question)
}

pub fn values(subject: &Subject<'_>, is_sideways: bool) -> Result<Option<Exercise>> {
    let (language, key) = (subject.language, frame(subject, View::Tree, &tree_options(subject, View::Tree))?);
    let mut question = question(subject, View::Tree)?;
    if subject.plan.values == Values::Scores {
        question.lead = vec![language.text("task.values")];
    }
    let has_choice = subject.start.best_successors().next().is_some() || !subject.has_numbers();
    let then = has_choice.then(|| language.text("task.values.move"));
    Ok(Some(Exercise {
        prompt: language.join(&question.lead.iter().cloned().chain(then).collect::<Vec<String>>()),
        answer: Some(subject.verdict_naming(usize::MAX)?),
        brief: result_in_brief(subject)?,
        load: Load::of_size(key.nodes().count()),
        answers: answers::values(subject, &question, &key)?,
        figure: Illustration::Filled { question, key },
        is_sideways: is_sideways.then_some(true),
        ..Exercise::default()
    }))
}

/// The tree after the search, unless the game cannot be searched.
pub fn searched(subject: &Subject<'_>) -> Result<Option<Frame>> {
    match frame(subject, View::Pruned, &tree_options(subject, View::Pruned)) {
        Err(error) if error.kind() == ErrorKind::Input => Ok(None),
        searched => searched.map(Some),
    }
}

/// From left to right.
pub fn leaves(frame: &Frame) -> Vec<&Node> {
    let Some(tree) = frame.diagrams().next() else { return Vec::new() };
    let mut children = vec![Vec::new(); tree.nodes.len()];
    tree.edges.iter().for_each(|edge| children[edge.from].push(edge.to));
    let (mut leaves, mut waiting) = (Vec::new(), vec![0]);
    while let Some(node) = waiting.pop() {
        leaves.extend(children[node].is_empty().then_some(&tree.nodes[node]));
        waiting.extend(children[node].iter().rev());
    }
    leaves
}

pub fn cuts(subject: &Subject<'_>, is_sideways: bool) -> Result<Option<Exercise>> {
    let language = subject.language;
    let Some(mut key) = searched(subject)? else { return Ok(None) };
    let leaves = leaves(&key);
    let skipped: Vec<String> =
        (1..=leaves.len()).filter(|place| leaves[place - 1].is_skipped()).map(|it| it.to_string()).collect();
    let (all, read) = (leaves.len(), leaves.len() - skipped.len());
    let is_idle = skipped.is_empty();
    let crossed = match skipped.len() {
        0 => language.text("task.cuts.none"),
        n => language.say("task.cuts.brief", &[("n", &n), ("leaves", &language.list("list.and", skipped))]),
    };
    let mut answer = vec![language.say("task.cuts.answer", &[("read", &read), ("n", &all)])];
    let brief = language.join(&[answer[0].clone(), crossed]);
    let order = language.text(if is_sideways { "task.cuts.downwards" } else { "task.cuts.rightwards" });
    let answers = answers::cuts(subject, &key, &order)?;
    answer.extend(take_bounds(subject, &mut key));

    let prompt = [
        language.say("task.cuts", &[("order", &order)]),
        rule_for_ties(subject),
        language.text("task.cuts.count"),
    ];
    Ok(Some(Exercise {
        prompt: language.join(&prompt),
        figure: Illustration::Filled { question: question(subject, View::Pruned)?, key },
        answer: Some(language.join(&answer)),
        answers,
        brief,
        load: Load::of_size(read),
        is_sideways: Some(is_sideways),
        is_idle,
        ..Exercise::default()
    }))
}

/// Takes α and β out of the figure, which is too wide with them, and says what they are at each cut.
fn take_bounds(subject: &Subject<'_>, key: &mut Frame) -> Option<String> {
    key.legend.retain(|entry| !matches!(entry.sign, Sign::Text(_)));
    let Body::Diagram(tree) = &mut key.panels[0].body else { return None };
    let mut cuts = Vec::new();
    for (index, node) in tree.nodes.iter_mut().enumerate() {
        let bounds: Vec<String> =
            node.contents.answers.extract_if(.., |it| it.about.is_passing()).map(|it| it.text).collect();
        if !bounds.is_empty() && tree.edges.iter().any(|edge| edge.from == index && edge.is_cut) {
            let name = node.contents.text.as_deref().unwrap_or("");
            cuts.push(format!("{name} ({})", bounds.join("; ")).trim_start().to_owned());
        }
    }
    let language = subject.language;
    (!cuts.is_empty())
        .then(|| language.say("task.cuts.places", &[("places", &cuts.join(&language.text("list.comma")))]))
}
