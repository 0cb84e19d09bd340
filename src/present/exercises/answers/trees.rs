//! The nodes of a tree that are missing, repeated or skipped.

use indexmap::{IndexMap, IndexSet};

use super::positions::{self, board};
use crate::base::error::Result;
use crate::present::exercises::answer::{Answer, Answers, Derivation, Expected, Pick, Picking, Rule, Usage};
use crate::present::figure::{About, Diagram, Frame};
use crate::present::subject::Subject;
use crate::present::views::rule_for_ties;

fn parent(tree: &Diagram, node: usize) -> Option<usize> {
    tree.edges.iter().find(|edge| edge.to == node).map(|edge| edge.from)
}

fn names(subject: &Subject<'_>, tree: &Diagram) -> Result<Vec<String>> {
    let found = positions::of_diagram(subject, tree).into_iter().zip(&tree.nodes);
    found
        .map(|(at, node)| at.map_or_else(|| Ok(node.position.clone()), |at| positions::name(subject, at)))
        .collect()
}

/// Each gap is about the position above it, and offers all those of the tree.
pub fn gaps(subject: &Subject<'_>, tree: &Diagram, gaps: &[usize]) -> Result<Answers> {
    let (language, names) = (subject.language, names(subject, tree)?);
    let mut offered = IndexMap::new();
    for ((node, name), at) in tree.nodes.iter().zip(&names).zip(positions::of_diagram(subject, tree)).skip(1)
    {
        offered.insert(&node.position, (name, at.map_or(Ok(None), |at| board(subject, at))?));
    }
    offered.sort_by(|a, _, b, _| (a.len(), a).cmp(&(b.len(), b)));
    let answer = |&gap: &usize| {
        let above = parent(tree, gap)?;
        let pick = |(position, (name, picture)): (&&String, &(&String, Option<_>))| Pick {
            value: (*position).clone(),
            label: (*name).clone(),
            picture: picture.clone(),
            is_right: **position == tree.nodes[gap].position,
            ..Pick::default()
        };
        let below = tree.edges.iter().filter(|edge| edge.from == above).map(|edge| &names[edge.to]);
        let (position, all) = (&names[above], language.list("list.and", below));
        let label = language.say("screen.gap", &[("position", position)]);
        let expected = Expected::Picks(Picking::One, offered.iter().map(pick).collect());
        Some(Answer {
            site: Some((0, gap)),
            why: Some(language.say("why.gap", &[("position", position), ("all", &all)])),
            ..Answer::new(&tree.nodes[above].position, label, expected)
        })
    };
    Ok(Answers {
        list: gaps.iter().filter_map(answer).collect(),
        screen_prompt: Some(language.text("screen.complete")),
    })
}

pub fn repeats(subject: &Subject<'_>, tree: &Diagram) -> Result<Answers> {
    let (language, names) = (subject.language, names(subject, tree)?);
    let pick = |(index, name): (usize, &String)| {
        let is_right = tree.nodes[index].is_repeat();
        let why = language.say(if is_right { "why.repeat" } else { "why.first-copy" }, &[("position", name)]);
        let value = tree.nodes[index].position.clone();
        Pick { value, label: name.clone(), picture: None, site: Some((0, index)), is_right, why: Some(why) }
    };
    let picks = names.iter().enumerate().map(pick).collect();
    let count = tree.nodes.iter().map(|node| &node.position).collect::<IndexSet<_>>().len();
    let list = vec![
        Answer::new("repeats", language.text("screen.repeats"), Expected::Picks(Picking::All, picks)),
        unpicked(subject, ["positions", "screen.positions"], count, tree.nodes.len()),
    ];
    Ok(Answers { list, screen_prompt: Some(language.text("screen.task.repeats")) })
}

/// `key` still has α and β in its nodes. `order` says which way the search runs.
pub fn cuts(subject: &Subject<'_>, key: &Frame, order: &str) -> Result<Answers> {
    let Some(tree) = key.diagrams().next() else { return Ok(Answers::default()) };
    let (language, names) = (subject.language, names(subject, tree)?);
    let pick = |leaf: usize| {
        let node = &tree.nodes[leaf];
        let name = match &node.contents.mark.text {
            value if node.state.is_given => format!("{} ({value})", names[leaf]),
            _ => names[leaf].clone(),
        };
        let mut above = std::iter::successors(Some(leaf), |&node| parent(tree, node));
        let why = match above.find(|&node| !tree.nodes[node].is_skipped()).filter(|&cut| cut != leaf) {
            Some(cut) => {
                let remarks = tree.nodes[cut].contents.answers.iter().filter(|it| it.about == About::Bounds);
                let bounds = Vec::from_iter(remarks.map(|remark| &*remark.text)).join("; ");
                let place =
                    if bounds.is_empty() { names[cut].clone() } else { format!("{} ({bounds})", names[cut]) };
                language.say("why.skipped", &[("leaf", &name), ("place", &place)])
            }
            None => language.say("why.read", &[("leaf", &name)]),
        };
        let (value, site) = (node.position.clone(), Some((0, leaf)));
        Pick { value, label: name, picture: None, site, is_right: node.is_skipped(), why: Some(why) }
    };
    let (mut picks, mut waiting) = (Vec::new(), vec![0]);
    while let Some(node) = waiting.pop() {
        let before = waiting.len();
        waiting.extend(tree.edges.iter().rev().filter(|edge| edge.from == node).map(|edge| edge.to));
        picks.extend((waiting.len() == before).then(|| pick(node)));
    }
    let (all, read) = (picks.len(), picks.iter().filter(|pick| !pick.is_right).count());
    let list = vec![
        Answer::new("skipped", language.text("screen.skipped"), Expected::Picks(Picking::All, picks)),
        Answer { usage: Usage::ScreenOnly, ..unpicked(subject, ["read", "screen.read"], read, all) },
    ];
    let prompt = [language.say("screen.cuts", &[("order", &order)]), rule_for_ties(subject)];
    Ok(Answers { list, screen_prompt: Some(language.join(&prompt)) })
}

/// How many of `all` options the first answer leaves.
fn unpicked(subject: &Subject<'_>, [about, label]: [&str; 2], count: usize, all: usize) -> Answer {
    let (language, label) = (subject.language, subject.language.text(label));
    let why = language
        .say("why.count", &[("what", &label), ("all", &all), ("picked", &(all - count)), ("count", &count)]);
    Answer {
        why: Some(why),
        derivation: Some(Derivation::of(Rule::Unpicked, 0, all)),
        ..Answer::new(about, label, Expected::Number((count as i64).into()))
    }
}
