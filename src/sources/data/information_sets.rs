//! Joins the nodes of an outline that its line `sets:` names, and points out those that look as if it should.

use std::rc::Rc;

use indexmap::IndexMap;

use super::shared_nodes::{Described, from_root};
use super::tree::{Children, Leaf, NodeId, NodeKind, Tree};
use super::typing::{Notes, cited, fault};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

/// `declared` are the sets' names, each with its text as typed.
pub fn join(source: &Source, declared: &[(String, &str)], tree: &mut Tree, notes: &mut Notes) -> Result<()> {
    let mut namesakes: IndexMap<String, Vec<NodeId>> = IndexMap::new();
    for (id, node) in (0..).zip(&tree.nodes).filter(|(_, node)| !matches!(node.kind, NodeKind::Leaf(_))) {
        node.name.iter().for_each(|name| namesakes.entry(name.to_lowercase()).or_default().push(id));
    }
    if namesakes.is_empty() && declared.is_empty() {
        return Ok(());
    }
    let children = Children::new(tree);
    let mut firsts = Vec::new();
    for (name, typed) in declared {
        let refuse = |cause: Sentence, cure: Sentence| fault(source, typed, cause).advise(cure);
        let Some(members) = namesakes.get(&name.to_lowercase()) else {
            return Err(refuse(
                sentence!("sets.no-node", name = cited(name)),
                sentence!("sets.name-nodes", name),
            ));
        };
        if members.iter().any(|&id| tree[id].kind.is_chance() || seat(tree, id) != seat(tree, members[0])) {
            return Err(refuse(
                sentence!("sets.several-owners", name = cited(name)),
                sentence!("sets.one-owner"),
            ));
        }
        if let Some(&other) =
            members.iter().find(|&&id| moves(tree, &children, id) != moves(tree, &children, members[0]))
        {
            let [one, other] = [members[0], other].map(|id| cited(&moves(tree, &children, id).join(", ")));
            return Err(refuse(
                sentence!("sets.other-moves", name = cited(name), one, other),
                sentence!("sets.same-moves"),
            ));
        }
        for &id in members.iter().filter(|_| members.len() > 1) {
            tree[id].kind =
                NodeKind::Player { seat: seat(tree, id).unwrap_or(0), set: Some(firsts.len() as u32) };
        }
        firsts.push(members[0]);
    }
    let is_alike = |members: &&Vec<NodeId>| {
        let looks = |id: NodeId| (seat(tree, id), moves(tree, &children, id));
        matches!(tree[members[0]].kind, NodeKind::Player { set: None, .. })
            && members[1..].iter().any(|&other| looks(other) == looks(members[0]))
    };
    let alike: Vec<&str> =
        namesakes.values().filter(is_alike).filter_map(|members| tree[members[0]].name.as_deref()).collect();
    if let Some(name) = alike.first() {
        let names = declared.iter().map(|(name, _)| name.as_str()).chain(alike.iter().copied().take(8));
        let doubt = Error::input(sentence!("sets.told-apart", name = cited(name))).at(source.whole());
        notes.add(doubt.advise(sentence!("sets.add-line", names = Vec::from_iter(names).join(", "))));
    }
    if tree.nodes.iter().any(|node| matches!(node.kind, NodeKind::Player { set: Some(_), .. })) {
        tree.nodes = in_one_order(tree, &children, &firsts)?.nodes;
        give_payoffs(tree);
    }
    Ok(())
}

fn seat(tree: &Tree, id: NodeId) -> Option<u32> {
    if let NodeKind::Player { seat, .. } = tree[id].kind { Some(seat) } else { None }
}

/// Their names, sorted.
fn moves<'t>(tree: &'t Tree, children: &Children, id: NodeId) -> Vec<&'t str> {
    let mut names =
        Vec::from_iter(children.of(id).iter().map(|&child| tree[child].arrival.as_deref().unwrap_or("…")));
    names.sort_unstable();
    names
}

/// The tree with the moves of each set in the order of its first node, which is among `firsts`.
fn in_one_order(tree: &Tree, children: &Children, firsts: &[NodeId]) -> Result<Tree> {
    let describe = |id: NodeId, _| {
        let mut own: Vec<_> =
            children.of(id).iter().map(|&child| (child, tree[child].arrival.clone())).collect();
        if let NodeKind::Player { set: Some(set), .. } = tree[id].kind {
            let model = children.of(firsts[set as usize]);
            own.sort_by_cached_key(|(_, name)| model.iter().position(|&child| tree[child].arrival == *name));
        }
        Ok(Described {
            kind: tree[id].kind.clone(),
            name: tree[id].name.as_deref().map(str::to_owned),
            children: own,
        })
    };
    from_root(0, tree.nodes.len(), describe, |_| unreachable!("an outline has no cycles"))
}

/// Hidden information is a matter of payoffs, so a score becomes what each of the two players gets.
fn give_payoffs(tree: &mut Tree) {
    if tree.width().is_none() && tree.players.is_empty() {
        tree.players = vec!["MAX".to_owned(), "MIN".to_owned()];
    }
    let pair = |score: Fraction| Leaf::Payoffs(Rc::new([score.clone(), -&score]));
    for node in &mut tree.nodes {
        let NodeKind::Leaf(leaf) = &mut node.kind else { continue };
        *leaf = match leaf {
            Leaf::Score(score) => pair(score.clone()),
            Leaf::Open(typed) if typed.len() == 1 => {
                Leaf::Open(Rc::new([typed[0].clone(), typed[0].negated()]))
            }
            Leaf::Win => pair(1.into()),
            Leaf::Loss => pair((-1).into()),
            Leaf::Draw => pair(0.into()),
            Leaf::Payoffs(_) | Leaf::Open(_) => continue,
        };
    }
}
