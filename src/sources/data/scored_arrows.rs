//! Arrows whose ends are labelled with numbers, as a tree.

use super::arrows::{Arrows, VertexId};
use super::leaves::{leaf, looks_like_leaf};
use super::numbers::{distribution, looks_like_probability, probability};
use super::outline_line::name_and_probability;
use super::shared_nodes::{Described, from_root};
use super::tree::{Leaf, NodeKind, Tree};
use super::typing::{cited, tidy};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::source::Source;

/// What the vertices show from which no arrow leaves.
pub struct Ends {
    pub has_scores: bool,
    /// Each is a number, and no other vertex is.
    pub are_the_only_numbers: bool,
}

/// The faults of a label have no place in the file, and are not shown.
fn nowhere() -> Source {
    Source { path: String::new(), text: String::new() }
}

fn text(arrows: &Arrows, vertex: usize) -> &str {
    arrows.labels[vertex].as_deref().filter(|label| !label.is_empty()).unwrap_or(&arrows.names[vertex])
}

/// The leaf that a vertex shows, alone or beside a name as in `D = 4`, and the rest of its text.
fn shown(arrows: &Arrows, vertex: usize) -> (Option<Leaf>, String) {
    let (mut found, mut rest) = (None, Vec::new());
    for part in text(arrows, vertex).split(['\n', '=', ':']).map(str::trim) {
        match (found.is_none() && looks_like_leaf(part)).then(|| leaf(&nowhere(), part).ok()).flatten() {
            // `3,4` is a position of Nim.
            Some(leaf) if !part.contains(',') || leaf.width().is_some() => found = Some(leaf),
            _ => rest.push(part),
        }
    }
    (found, tidy(&rest.join(" ")))
}

pub fn ends(arrows: &Arrows) -> Ends {
    let (reached, all) = (arrows.reached(), 0..arrows.names.len());
    let ends = all.clone().filter(|&at| reached[at] && arrows.leaving[at].is_empty());
    let has_scores = ends.clone().any(|at| shown(arrows, at).0.is_some());
    let is_number = |at| matches!(shown(arrows, at), (Some(_), rest) if rest.is_empty());
    let are_the_only_numbers = has_scores
        && !all.filter(|&at| !arrows.leaving[at].is_empty()).any(is_number)
        && ends.clone().all(|at| shown(arrows, at).0.is_some())
        && ends.clone().any(|at| matches!(shown(arrows, at).0, Some(Leaf::Score(_) | Leaf::Payoffs(_))));
    Ends { has_scores, are_the_only_numbers }
}

pub fn scored_tree(arrows: &Arrows) -> Result<Tree> {
    let refusal = |vertex: VertexId, cause: &str| {
        Error::input(sentence!(
            "scored-arrows.levels-graph-tree",
            names = cited(&arrows.names[vertex as usize]),
            cause
        ))
    };
    let reached = arrows.reached();
    let has_moves = |at: &VertexId| !arrows.leaving[*at as usize].is_empty();
    let inner = (0..arrows.names.len() as VertexId).filter(has_moves);
    let mut roots = inner.clone().filter(|&at| !reached[at as usize]);
    let root = roots.next().or(inner.clone().next()).unwrap_or(0);
    if let Some(second) = roots.next() {
        return Err(refusal(second, "is a second root").advise(sentence!("scored-arrows.add-arrow-remove")));
    }
    let mut width = None;
    let describe = |vertex: VertexId, _| {
        let ((leaf, rest), own) = (shown(arrows, vertex as usize), &arrows.names[vertex as usize]);
        let mut children = arrows.leaving[vertex as usize].clone();
        let is_own_score = children.is_empty() && text(arrows, vertex as usize) == own;
        let name =
            Some(rest).filter(|rest| !rest.is_empty()).or_else(|| (!is_own_score).then(|| own.clone()));
        let kind = match leaf {
            _ if !children.is_empty() => chance(&mut children).unwrap_or(NodeKind::ByLevel),
            Some(leaf) if *width.get_or_insert(leaf.width()) == leaf.width() => NodeKind::Leaf(leaf),
            Some(_) => {
                return Err(refusal(vertex, "has another number of payoffs")
                    .advise(sentence!("scored-arrows.give-every-end")));
            }
            None => {
                return Err(refusal(vertex, "is an end without a number")
                    .advise(sentence!("scored-arrows.give-one-label")));
            }
        };
        Ok(Described { kind, name, children })
    };
    let cycle =
        |vertex| refusal(vertex, "lies on a cycle").advise(sentence!("scored-arrows.remove-arrow-cycle"));
    let mut tree = from_root(root, arrows.names.len(), describe, cycle)?;
    if tree.nodes.iter().any(|node| matches!(node.kind, NodeKind::Chance(_))) {
        tree.notes.add(Error::input(sentence!("scored-arrows.vertex-whose-arrows")));
    }
    Ok(tree)
}

/// Chance, if the names of the moves end in probabilities that sum to 1. Those are then taken off.
fn chance(moves: &mut [(VertexId, Option<std::rc::Rc<str>>)]) -> Option<NodeKind> {
    let odds = moves.iter().map(|(_, name)| {
        let text =
            Some(name_and_probability(name.as_deref()?).1).filter(|text| looks_like_probability(text))?;
        probability(&nowhere(), text).ok()
    });
    let odds = distribution(&nowhere(), "", &odds.collect::<Option<Vec<_>>>()?).ok()?;
    for (_, name) in moves {
        let rest = name.as_deref().map(|name| name_and_probability(name).0.trim_end_matches(':'));
        *name = rest.filter(|rest| !rest.is_empty()).map(Into::into);
    }
    Some(NodeKind::Chance(odds.into()))
}
