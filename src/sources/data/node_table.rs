//! Finds the root among nested literals, and the nodes that are listed by name.

use indexmap::IndexMap;

use super::literals::{Literals, Syntax, TermId, bare, name};
use super::typing::{cited, fault};
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::base::source::Source;

pub const NAME: &[&str] = &["name", "label", "id"];
pub const VALUE: &[&str] = &["value", "score", "utility", "payoffs", "payoff", "val"];
pub const CHILDREN: &[&str] = &["children"];
const ROOT: &[&str] = &["root", "start", "initial"];
/// Keys under which a file or a program keeps a table, or a part of one.
const SECTIONS: [&str; 12] = [
    "nodes",
    "tree",
    "game_tree",
    "graph",
    "edges",
    "succs",
    "successors",
    "values",
    "leaves",
    "scores",
    "utilities",
    "utils",
];

/// Empty for a tree that is simply nested.
#[derive(Default)]
pub struct NodeTable {
    pub nodes: IndexMap<String, TermId, foldhash::fast::FixedState>,
    /// The literal that holds them, or else the tree.
    pub top: TermId,
    /// The atom that names the root.
    pub root: Option<TermId>,
}

/// Whether it is a dict of one node's properties, and not of nodes.
pub fn is_object(literals: &Literals<'_>, id: TermId) -> bool {
    let is_plain = |at: TermId| literals[at].shape != Syntax::Dict;
    // A shared node is asked about often, so a large table must not be searched.
    matches!(literals[id].shape, Syntax::Dict | Syntax::Lines)
        && literals.members(id).nth(100).is_none()
        && (literals.get(id, CHILDREN).is_some()
            || literals[id].shape == Syntax::Dict
                && (literals.get(id, VALUE).is_some_and(is_plain)
                    || literals.get(id, NAME).is_some_and(|at| literals[at].shape == Syntax::Atom)))
}

impl NodeTable {
    pub fn new(source: &Source, literals: &Literals<'_>) -> Result<Self> {
        let mut table = Self::default();
        while let Some(inner) = wrapped(literals, table.top) {
            table.top = inner;
        }
        let top = table.top;
        let is_section = |&at: &TermId| {
            let key = bare(literals[at].key).to_lowercase();
            let is_table = literals[at].shape == Syntax::Dict && !is_object(literals, at);
            is_table && (literals[top].shape == Syntax::Lines || SECTIONS.contains(&&*key))
                || key == "nodes" && is_list_of_objects(literals, at)
        };
        let mut sections: Vec<TermId> = literals.members(top).filter(is_section).collect();
        let has_keys = matches!(literals[top].shape, Syntax::Dict | Syntax::Lines);
        if literals.get(top, CHILDREN).is_some() {
            return Ok(table);
        }
        if sections.is_empty() && (has_keys && !is_object(literals, top) || is_list_of_objects(literals, top))
        {
            sections.push(top);
        }
        // A node may itself be called `root`, and its value is then no other node's name.
        let names_a_node = |&root: &TermId| {
            let is_listed = |at: TermId| bare(literals[at].key) == bare(literals[root].text);
            literals[root].shape == Syntax::Atom
                && (sections != [top] || literals.members(top).any(is_listed))
        };
        table.root = literals.get(top, ROOT).filter(|_| !sections.is_empty()).filter(names_a_node);
        for id in sections.into_iter().flat_map(|section| literals.members(section)) {
            if Some(id) != table.root {
                table.add(source, literals, id)?;
            }
        }
        Ok(table)
    }

    fn add(&mut self, source: &Source, literals: &Literals<'_>, id: TermId) -> Result<()> {
        let own = literals.get(id, &["id", "name", "label"]).filter(|_| literals[id].key.is_empty());
        let typed = own.map_or(literals[id].key, |at| literals[at].text);
        // Children count for more than a value, and that for more than an empty list.
        let rank = |at: TermId| match literals[at].shape {
            Syntax::Atom => u8::from(!matches!(literals[at].text, "None" | "null")),
            _ => 2 * u8::from(literals.members(at).next().is_some()),
        };
        let known = self.nodes.entry(name(typed)).or_insert(id);
        if rank(id) > rank(*known) {
            *known = id;
        } else if rank(id) == rank(*known) && literals[id].text != literals[*known].text {
            return Err(fault(
                source,
                typed,
                sentence!("node-table.node-given-twice", name = cited(&name(typed))),
            )
            .advise(sentence!("node-table.give-node-name")));
        }
        Ok(())
    }
}

/// Whether it lists objects with names that differ, of which one names another as its child.
fn is_list_of_objects(literals: &Literals<'_>, id: TermId) -> bool {
    let members = || literals.members(id);
    let is_named = |at: TermId| literals[at].shape == Syntax::Dict && literals.get(at, NAME).is_some();
    let is_atom = |at: TermId| literals[at].shape == Syntax::Atom;
    if literals[id].shape != Syntax::List || !members().all(is_named) {
        return false;
    }
    let names = members().filter_map(|at| literals.get(at, &["id", "name", "label"]));
    let names: foldhash::HashSet<&str> = names.map(|at| bare(literals[at].text)).collect();
    let mut children =
        members().filter_map(|at| literals.get(at, CHILDREN)).flat_map(|at| literals.members(at));
    children.any(|at| is_atom(at) && names.contains(bare(literals[at].text)))
}

/// The tree inside `tree = …`, `{"tree": …}`, `{"root": {…}}` or `[{…}]`.
fn wrapped(literals: &Literals<'_>, id: TermId) -> Option<TermId> {
    let mut members = literals.members(id);
    let only = members.next().filter(|&at| members.next().is_none() && literals[at].shape != Syntax::Atom);
    match literals[id].shape {
        Syntax::List => only.filter(|&at| is_object(literals, at)),
        Syntax::Lines if only.is_some() => only.filter(|&at| {
            // `a: [3, 4]` names its root, and `tree = [3, 4]` a variable.
            let after_key = literals[id].text[literals[at].key.len()..].trim_start();
            literals[at].shape == Syntax::Dict || !after_key.starts_with(':')
        }),
        Syntax::Dict | Syntax::Lines if literals.get(id, CHILDREN).is_none() => {
            let inner = literals.get(id, &["tree", "root"])?;
            let is_nested = |at: TermId| literals[at].shape == Syntax::List;
            let is_lists = is_nested(inner) && literals.members(inner).all(is_nested);
            let has_table = literals.members(id).any(|at| at != inner && literals[at].shape != Syntax::Atom);
            let is_tree = is_lists && bare(literals[inner].key) == "tree" || is_object(literals, inner);
            (is_tree && !has_table).then_some(inner)
        }
        _ => None,
    }
}
