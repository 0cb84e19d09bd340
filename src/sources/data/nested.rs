//! What nested literals mean as a tree: lists, lists that begin with a name, objects, or a table of nodes.

use std::rc::Rc;

use super::leaves::{Leaves, chance, looks_like_leaf};
use super::literals::{self, Literals, Syntax, TermId, bare, is_quoted, name};
use super::node_table::{CHILDREN, NAME, NodeTable, VALUE, is_object};
use super::numbers::looks_numeric;
use super::players::Players;
use super::roles::{Keyword, resembled, role};
use super::shared_nodes::{Described, from_root};
use super::tree::{Leaf, NodeId, NodeKind, Tree};
use super::typing::{Notes, cited, fault, first_character, opening_comment};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::base::source::Source;

const OWNER: &[&str] = &["player", "turn", "type"];
const IS_MAX: &[&str] = &["is_max", "isMax", "maximizing", "is_maximizing", "isMaximizing", "isMaxNode"];
const MOVE: &[&str] = &["move", "action"];
const PROBABILITY: &[&str] = &["probability", "prob", "p"];
/// Types that do not say who moves.
const PLAIN_TYPES: [&str; 8] =
    ["node", "root", "internal", "inner", "decision", "branch", "leaf", "terminal"];

pub fn read(source: &Source) -> Result<Tree> {
    let literals = &literals::read(source)?;
    let table = &NodeTable::new(source, literals)?;
    let is_name =
        |text: &str| is_quoted(text) && looks_numeric(bare(text)) && table.nodes.contains_key(bare(text));
    let mut reader = NestedReader {
        source,
        literals,
        table,
        leaves: Leaves::new(source),
        players: Players::new(source),
        notes: Notes::default(),
        has_lists: literals.0.iter().any(|item| item.shape == Syntax::List),
        quotes_names: literals.0.iter().any(|item| item.key.is_empty() && is_name(item.text)),
        first_seat: i64::from(
            !literals.0.iter().any(|item| OWNER.contains(&bare(item.key)) && bare(item.text) == "0"),
        ),
        names_are_roles: false,
        loose: Vec::new(),
        bare_numbers: [None; 2],
    };
    let root = reader.root()?;
    let cycle = |id: TermId| {
        let typed = Some(literals[id].key).filter(|key| !key.is_empty()).unwrap_or(literals[id].text);
        fault(source, typed, sentence!("nested.comes-again-below", bare = cited(bare(typed))))
            .advise(sentence!("nested.tree-no-cycles"))
    };
    let mut tree = from_root(root, literals.0.len(), |id, node| reader.describe(id, node), cycle)?;
    if tree.nodes.len() == 1 {
        return Err(fault(source, first_character(literals[root].text), sentence!("nested.root-no-moves"))
            .advise(sentence!("nested.list-them-object")));
    }
    if let [Some(named), Some(_)] = reader.bare_numbers {
        let cause = sentence!("nested.read-node-name", named = cited(named));
        reader.notes.add(fault(source, named, cause).advise(sentence!("nested.leaf-give-nodes")));
    }
    reader.players.seat(&mut tree, &reader.leaves, &mut reader.notes)?;
    (tree.description, tree.notes, tree.takes_levels) = (opening_comment(&source.text), reader.notes, true);
    Ok(tree)
}

struct NestedReader<'a> {
    source: &'a Source,
    literals: &'a Literals<'a>,
    table: &'a NodeTable,
    leaves: Leaves<'a>,
    players: Players<'a>,
    notes: Notes,
    /// Without any square brackets, round ones hold children and not payoffs.
    has_lists: bool,
    /// Children that are called by numbers stand in quotes, so a bare number is a leaf.
    quotes_names: bool,
    /// Numbered players count from 0 or from 1.
    first_seat: i64,
    /// The root is called MAX or the like, so names say who moves.
    names_are_roles: bool,
    /// The children of a root that is left out.
    loose: Vec<TermId>,
    /// The first bare number among children that is a node's name, and the first that is a leaf.
    bare_numbers: [Option<&'a str>; 2],
}

impl<'a> NestedReader<'a> {
    /// The node in the table that this item names.
    fn named(&self, id: TermId) -> Option<TermId> {
        let item = &self.literals[id];
        let is_score = || looks_numeric(item.text) && (self.quotes_names || !item.key.is_empty());
        if self.table.nodes.is_empty() || item.shape != Syntax::Atom || is_score() {
            return None;
        }
        self.table.nodes.get(&name(item.text)).copied()
    }

    fn unknown(&self, text: &str) -> Error {
        let closest = self.table.nodes.keys().find(|known| known.eq_ignore_ascii_case(bare(text)));
        let error = fault(self.source, text, sentence!("nested.node-no-value", bare = cited(bare(text))));
        let error = closest
            .iter()
            .fold(error, |error, known| error.advise(sentence!("nested.did-mean", known = cited(known))));
        error.advise(sentence!("nested.give-entry-own"))
    }

    fn root(&mut self) -> Result<TermId> {
        let (literals, NodeTable { nodes, top, root }) = (self.literals, self.table);
        if nodes.is_empty() {
            return Ok(*top);
        }
        if let Some(text) = root.map(|root| literals[root].text) {
            return nodes.get(&name(text)).copied().ok_or_else(|| self.unknown(text));
        }
        let is_child = |&id: &TermId| {
            let key = bare(literals[id].key).to_lowercase();
            ![NAME, OWNER, MOVE, &["parent"]].iter().any(|keys| keys.contains(&&*key))
        };
        let named = (*top..literals.0.len() as TermId).filter(is_child).filter_map(|id| self.named(id));
        let children: foldhash::HashSet<TermId> = named.collect();
        // An entry such as `"title": "A game"` is no node.
        let is_free = |id: &TermId| !children.contains(id) && !self.is_name(*id);
        let free: Vec<(&String, TermId)> =
            nodes.iter().map(|(name, &id)| (name, id)).filter(|(_, id)| is_free(id)).collect();
        let (first, other) = match free[..] {
            // Walking from any node will find the cycle.
            [] => return Ok(nodes[0]),
            [(_, root)] => return Ok(root),
            [first, other, ..] => (first, other),
        };
        // A child that is misspelt leaves its node without a parent, and is the better thing to point at.
        let is_unknown = |&id: &TermId| {
            let item = literals[id];
            item.shape == Syntax::Atom
                && item.key.is_empty()
                && !looks_like_leaf(bare(item.text))
                && self.named(id).is_none()
        };
        if let Some(id) = nodes.values().flat_map(|&id| literals.members(id)).find(is_unknown) {
            return Err(self.unknown(literals[id].text));
        }
        let at = Some(literals[other.1].key).filter(|key| !key.is_empty()).unwrap_or(literals[other.1].text);
        let cause = sentence!("nested.no-nodes-children", first = cited(first.0), other = cited(other.0));
        if !children.is_empty() || literals[*top].shape == Syntax::Lines {
            return Err(fault(self.source, at, sentence!("nested.tree-one-root", cause))
                .advise(sentence!("nested.list-one-them")));
        }
        self.notes.add(fault(self.source, at, sentence!("nested.they-read-roots", cause)));
        self.loose = free.into_iter().map(|(_, id)| id).collect();
        Ok(*top)
    }

    fn is_row_of_numbers(&self, id: TermId) -> bool {
        let is_number = |at: TermId| {
            self.literals[at].shape == Syntax::Atom && self.named(at).is_none() && !self.is_name(at)
        };
        self.literals[id].shape == Syntax::Tuple
            && self.literals.members(id).all(is_number)
            && !self.begins_with_name(id)
    }

    /// In a tuple such as `('1', 3)` or `('win', 3)`, only the quotes show it.
    fn begins_with_name(&self, id: TermId) -> bool {
        let mut members = self.literals.members(id);
        let (Some(first), Some(second)) = (members.next(), members.next()) else { return false };
        let [one, other] = [first, second].map(|at| self.literals[at].text);
        self.is_name(first)
            || self.literals[id].shape == Syntax::Tuple
                && is_quoted(one)
                && !is_quoted(other)
                && !one.contains(['/', '.'])
    }

    /// A name stands in quotes, as a bare letter may be meant as a leaf.
    fn is_name(&self, id: TermId) -> bool {
        let (text, inside) = (self.literals[id].text, bare(self.literals[id].text));
        let is_leaf = || {
            Leaf::from_word(inside).is_some()
                || looks_numeric(inside)
                    && (!inside.contains(char::is_alphabetic) || inside.parse::<Fraction>().is_ok())
        };
        is_quoted(text) && !is_leaf()
    }

    fn is_leaf(&self, id: TermId) -> bool {
        self.literals[id].shape == Syntax::Atom && self.named(id).is_none()
            || self.has_lists && self.is_row_of_numbers(id)
    }

    fn leaf(&mut self, id: TermId) -> Result<NodeKind> {
        let item = self.literals[id];
        if item.shape == Syntax::Atom && !looks_like_leaf(bare(item.text)) {
            if !self.table.nodes.is_empty() && item.key.is_empty() {
                return Err(self.unknown(item.text));
            }
            let named = sentence!("nested.name-stands-quotes");
            return self.leaves.read(item.text).map(NodeKind::Leaf).map_err(|error| error.advise(named));
        }
        self.leaves.read(item.text).map(NodeKind::Leaf)
    }

    fn describe(&mut self, id: TermId, node: NodeId) -> Result<Described> {
        let (literals, item) = (self.literals, self.literals[id]);
        let is_top = id == self.table.top;
        let mut typed_name = Some(item.key).filter(|key| !key.is_empty() && !is_top);
        let (mut value, mut members, mut object) = (None, Vec::new(), None);
        if is_top && !self.loose.is_empty() {
            members = std::mem::take(&mut self.loose);
        } else if is_object(literals, id) {
            object = Some(id);
            let own = literals.get(id, NAME).filter(|&at| literals[at].shape == Syntax::Atom);
            typed_name = own.map(|at| literals[at].text).or(typed_name);
            members.extend(literals.get(id, CHILDREN).into_iter().flat_map(|list| literals.members(list)));
            value = members.is_empty().then(|| self.value_of(id)).transpose()?;
        } else if item.shape == Syntax::Atom || self.is_leaf(id) && !is_top {
            value = Some(id);
        } else {
            members.extend(literals.members(id));
            if self.is_row_of_numbers(id) && !self.has_lists {
                let cause = sentence!("nested.round-brackets-read");
                self.notes.add_once(cause.code, || {
                    fault(self.source, item.text, cause).advise(sentence!("nested.payoffs-write"))
                });
            }
            let may_be_named =
                item.shape != Syntax::Dict && (item.key.is_empty() || self.table.nodes.is_empty());
            if may_be_named && self.begins_with_name(id) {
                self.check_pair(id)?;
                if self.named(members[0]).is_none() {
                    typed_name = Some(literals[members.remove(0)].text);
                    match members[..] {
                        [only] if self.is_leaf(only) => value = members.pop(),
                        // As in ('A', [3, 4]), where the list holds A's children.
                        [only] if self.is_plain_list(only) => members = literals.members(only).collect(),
                        _ => {}
                    }
                }
            }
        }
        let own_name = typed_name.map(name).filter(|name| !name.is_empty());
        if let Some(value) = value {
            return Ok(Described { kind: self.leaf(value)?, name: own_name, children: Vec::new() });
        }
        if members.is_empty() {
            return Err(fault(self.source, first_character(item.text), sentence!("nested.list-empty"))
                .advise(sentence!("nested.node-needs-least")));
        }
        let children: Vec<_> = members.iter().map(|&member| self.child(member)).collect();
        let by_name = typed_name
            .filter(|_| node == 0 || self.names_are_roles)
            .filter(|text| role(&name(text)).is_some_and(|found| found.role != Keyword::MaybeChance));
        if let Some(text) = typed_name.filter(|text| {
            node == 0 && by_name.is_none() && name(text).contains(' ') && resembled(&name(text)).is_some()
        }) {
            self.notes.add(
                fault(self.source, text, sentence!("nested.read-name-not", bare = cited(bare(text))))
                    .advise(sentence!("nested.min-begins-add")),
            );
        }
        self.names_are_roles |= by_name.is_some();
        let kind = self.owner(object, by_name, node, &children)?;
        let is_only_role = by_name.is_some()
            && own_name.as_deref().and_then(role).is_some_and(|found| found.rest.is_empty());
        Ok(Described { kind, name: own_name.filter(|_| !is_only_role), children })
    }

    fn is_plain_list(&self, id: TermId) -> bool {
        matches!(self.literals[id].shape, Syntax::List | Syntax::Tuple)
            && self.literals.members(id).next().is_some_and(|first| !self.is_name(first))
    }

    /// `("left", "B")` and `("B", 0.5)` in a table could be a move, a weight or a probability.
    fn check_pair(&self, id: TermId) -> Result<()> {
        let (item, members) = (self.literals[id], || self.literals.members(id));
        let named = members().filter(|&at| self.named(at).is_some()).count();
        if members().count() == 2 && named == 1 && item.shape == Syntax::Tuple {
            return Err(fault(self.source, item.text, sentence!("nested.pair-ambiguous-one"))
                .advise(sentence!("nested.list-child-name")));
        }
        Ok(())
    }

    fn value_of(&mut self, object: TermId) -> Result<TermId> {
        let literals = self.literals;
        let holds_nodes = |&at: &TermId| {
            is_object(literals, at)
                || literals.members(at).next().is_some_and(|first| is_object(literals, first))
        };
        if let Some(key) = literals.members(object).find(holds_nodes).map(|at| literals[at].key) {
            let cause = sentence!("nested.key-ignored-node", bare = cited(bare(key)));
            let doubt = || fault(self.source, key, cause).advise(sentence!("nested.list-nodes-children"));
            if object == self.table.top || literals.get(object, VALUE).is_none() {
                return Err(doubt());
            }
            self.notes.add_once("ignored key", doubt);
        }
        literals.get(object, VALUE).ok_or_else(|| {
            fault(self.source, literals[object].text, sentence!("nested.node-no-value-no"))
                .advise(sentence!("nested.give-leaf-value"))
        })
    }

    /// The node that a member of a list of children stands for, and the name of the move to it.
    fn child(&mut self, member: TermId) -> (TermId, Option<Rc<str>>) {
        let (literals, item, named) = (self.literals, self.literals[member], self.named(member));
        if !self.table.nodes.is_empty() && item.key.is_empty() && looks_numeric(item.text) {
            self.bare_numbers[usize::from(named.is_none())].get_or_insert(item.text);
        }
        let child = named.unwrap_or(member);
        let own = is_object(literals, child).then(|| literals.get(child, MOVE)).flatten();
        let by_key = Some(item.key).filter(|key| !key.is_empty() && named.is_some());
        let arrival = by_key.or(own.map(|at| literals[at].text)).map(name).filter(|name| !name.is_empty());
        (child, arrival.map(Rc::from))
    }

    fn owner(
        &mut self,
        object: Option<TermId>,
        by_name: Option<&'a str>,
        node: NodeId,
        children: &[(TermId, Option<Rc<str>>)],
    ) -> Result<NodeKind> {
        let literals = self.literals;
        let get = |keys: &[&str]| object.and_then(|id| literals.get(id, keys)).map(|at| literals[at].text);
        let says = |text: &&str| !PLAIN_TYPES.contains(&&*bare(text).to_lowercase());
        let is_chance = |text: &&str| {
            role(&name(text))
                .is_some_and(|found| matches!(found.role, Keyword::Chance | Keyword::MaybeChance))
        };
        let typed = || OWNER.iter().filter_map(|key| get(&[key])).filter(says).chain(by_name);
        let odds = self.probabilities(object, children);
        let Some(text) = typed().find(is_chance).or_else(|| typed().next()) else {
            return match get(IS_MAX).map(|flag| bare(flag).to_lowercase()).as_deref() {
                Some("true" | "1") => Ok(NodeKind::Player { seat: 0, set: None }),
                Some("false" | "0") => Ok(NodeKind::Player { seat: 1, set: None }),
                _ if odds.len() == children.len() => self.chance(odds[0], &odds, children.len()),
                _ => Ok(NodeKind::ByLevel),
            };
        };
        if is_chance(&text) {
            return self.chance(text, &odds, children.len());
        }
        let seat = match bare(text).parse::<i32>() {
            Ok(-1) => 1,
            Ok(number @ 0..) => (i64::from(number) - self.first_seat).max(0) as u32,
            _ => return Ok(self.players.add(node, text, name(text))),
        };
        Ok(self.players.add_numbered(text, seat))
    }

    /// As typed, in the parent's list or in the children.
    fn probabilities(&self, object: Option<TermId>, children: &[(TermId, Option<Rc<str>>)]) -> Vec<&'a str> {
        let literals = self.literals;
        let text = |at: TermId| bare(literals[at].text);
        match object.and_then(|id| literals.get(id, &["probabilities", "probs"])) {
            Some(list) => literals.members(list).map(text).collect(),
            None => {
                let objects =
                    children.iter().map(|child| child.0).filter(|&child| is_object(literals, child));
                objects.filter_map(|child| literals.get(child, PROBABILITY)).map(text).collect()
            }
        }
    }

    fn chance(&self, text: &str, odds: &[&str], children: usize) -> Result<NodeKind> {
        if odds.is_empty() {
            return Ok(NodeKind::Chance(vec![Fraction::ONE; children].into()));
        }
        if odds.len() != children {
            let cause = sentence!("nested.node-children-probabilities", children, count = odds.len());
            return Err(fault(self.source, text, cause).advise(sentence!("nested.give-child-probability")));
        }
        chance(self.source, text, odds)
    }
}
