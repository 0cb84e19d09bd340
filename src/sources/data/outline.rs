//! Reads an outline: a node on each line, with its children indented.

use super::formula::Arithmetic;
use super::information_sets;
use super::leaves::{Leaves, chance, is_decimal_with_comma, is_separator, looks_like_leaf};
use super::numbers::{ambiguous_comma, looks_like_probability, looks_numeric, number};
use super::outline_line::{Line, lines, name_and_probability};
use super::players::{Players, listed};
use super::roles::{Found, Keyword, role};
use super::tree::{Leaf, NodeId, NodeKind, Tree};
use super::typing::{Notes, cited, fault, is_blank, opening_comment, trimmed};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

pub fn read(source: &Source) -> Result<Tree> {
    let indents =
        || source.text.lines().map(|line| &line[..line.len() - line.trim_start_matches(is_blank).len()]);
    let with_tab =
        source.text.contains('\t').then(|| indents().find(|indent| indent.contains('\t'))).flatten();
    let Some(with_tab) = with_tab.filter(|_| indents().any(|indent| indent.contains(' '))) else {
        return OutlineReader::new(source).read(4);
    };
    // Tabs and spaces are mixed, and the file does not say how wide its editor showed a tab.
    let mut reading = OutlineReader::new(source).read(4);
    for tab in [2, 8] {
        if reading.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit) {
            break;
        }
        match (&reading, OutlineReader::new(source).read(tab)) {
            (Ok(tree), Ok(other)) if tree.nodes != other.nodes => {
                return Err(fault(source, with_tab, sentence!("outline.tree-depends-how"))
                    .advise(sentence!("outline.indent-every-line")));
            }
            (Err(_), Ok(other)) => reading = Ok(other),
            _ => {}
        }
    }
    reading
}

/// A node to which more children may come.
struct Ancestor<'a> {
    id: NodeId,
    text: &'a str,
    indent: usize,
    children_indent: Option<usize>,
    /// Each child so far with its move, which is an empty slice at its node if it has none.
    moves: Vec<(NodeId, &'a str)>,
}

struct OutlineReader<'a> {
    source: &'a Source,
    tree: Tree,
    leaves: Leaves<'a>,
    ancestors: Vec<Ancestor<'a>>,
    players: Players<'a>,
    notes: Notes,
    /// The root is MAX or MIN, so another word is less likely to be a player's name.
    is_minimax: bool,
    /// The first leaf such as `1,5`.
    comma_leaf: Option<&'a str>,
}

impl<'a> OutlineReader<'a> {
    fn new(source: &'a Source) -> Self {
        Self {
            source,
            tree: Tree::default(),
            leaves: Leaves::new(source),
            ancestors: Vec::new(),
            players: Players::new(source),
            notes: Notes::default(),
            is_minimax: false,
            comma_leaf: None,
        }
    }

    fn read(mut self, tab: usize) -> Result<Tree> {
        let mut lines = lines(&self.source.text, tab).peekable();
        let mut sets = Vec::new();
        while let Some(&(_, text)) = lines.peek() {
            match (declared(text, "players"), declared(text, "sets")) {
                (Some(names), _) => self.players.declare(names)?,
                (_, Some(names)) => sets.extend(listed(names)),
                _ => break,
            }
            lines.next();
        }
        while let Some((indent, text)) = lines.next() {
            let has_children = lines.peek().is_some_and(|&(next, _)| next > indent);
            self.close_down_to(indent)?;
            self.check_indent(indent, text)?;
            self.add(&Line::read(self.source, text)?, has_children.then_some(indent))?;
        }
        self.close_down_to(0)?;
        if self.tree.nodes.is_empty() {
            return Err(Error::input(sentence!("outline.no-tree-file"))
                .at(self.source.whole())
                .advise(sentence!("outline.write-nested-lists")));
        }
        self.players.seat(&mut self.tree, &self.leaves, &mut self.notes)?;
        let is_keyword = |name: &String| name.eq_ignore_ascii_case("max") || name.eq_ignore_ascii_case("min");
        if let Some(leaf) = self.comma_leaf.filter(|_| !self.tree.players.iter().all(is_keyword)) {
            return Err(ambiguous_comma(self.source, leaf, sentence!("outline.payoff-player-add")));
        }
        information_sets::join(self.source, &sets, &mut self.tree, &mut self.notes)?;
        (self.tree.description, self.tree.notes) = (opening_comment(&self.source.text), self.notes);
        Ok(self.tree)
    }

    /// Who moves at a node may depend on its moves, so that is settled when they are all known.
    fn close_down_to(&mut self, indent: usize) -> Result<()> {
        while let Some(node) = self.ancestors.pop_if(|ancestor| ancestor.indent >= indent) {
            let name = Line::unquoted(self.source, node.text)?;
            let is_chance = self.is_chance(&node, &name);
            self.tree[node.id].kind = if is_chance {
                if let Some(found) = role(&name).filter(|found| !found.rest.is_empty()) {
                    self.tree[node.id].name.get_or_insert_with(|| found.rest.into());
                }
                self.chance(&node)?
            } else {
                self.players.add(node.id, node.text, name)
            };
            for (child, typed) in node.moves {
                let name = Line::unquoted(
                    self.source,
                    if is_chance { name_and_probability(typed).0 } else { typed },
                )?;
                self.tree[child].arrival = Some(name).filter(|name| !name.is_empty()).map(Into::into);
            }
        }
        Ok(())
    }

    fn is_chance(&mut self, node: &Ancestor<'a>, name: &str) -> bool {
        if self.players.is_declared(name) {
            return false;
        }
        let found = role(name);
        let has_odds =
            node.moves.iter().all(|(_, typed)| looks_like_probability(name_and_probability(typed).1));
        let doubt = |reading: Sentence| {
            fault(self.source, node.text, sentence!("outline.read", name = cited(name), reading))
                .advise(sentence!("outline.write-chance-random"))
        };
        match found.as_ref().map(|found| (found.role, found.rest)) {
            Some((Keyword::Chance, "")) => true,
            Some((Keyword::Chance | Keyword::MaybeChance, _)) if has_odds => true,
            Some((Keyword::Chance | Keyword::MaybeChance, _)) => {
                self.notes.add_once("no odds", || doubt(sentence!("outline.no-odds")));
                false
            }
            _ if !has_odds || node.moves.len() < 2 || !self.sum_to_one(node) => false,
            None if self.is_minimax => {
                self.notes.add_once("chance", || doubt(sentence!("outline.as-chance")));
                true
            }
            _ => {
                self.notes.add_once("odds", || doubt(sentence!("outline.despite-odds")));
                false
            }
        }
    }

    /// Roughly, as an exact test would word an error for each node that fails it.
    fn sum_to_one(&self, node: &Ancestor<'a>) -> bool {
        let size = |typed: &str| {
            let text = name_and_probability(typed).1.replace(',', ".").replace(' ', "");
            let (digits, unit) = text.strip_suffix('%').map_or((&*text, 1.0), |digits| (digits, 0.01));
            digits.parse::<Fraction>().map_or(f64::NAN, |number| number.approximately() * unit)
        };
        (node.moves.iter().map(|(_, typed)| size(typed)).sum::<f64>() - 1.0).abs() < 0.02
    }

    fn chance(&self, node: &Ancestor<'a>) -> Result<NodeKind> {
        let branch = |&(_, typed): &(NodeId, &'a str)| match name_and_probability(typed).1 {
            odds if looks_numeric(odds) || Arithmetic::read(odds).is_some() => Ok(odds),
            _ => Err(fault(self.source, typed, sentence!("outline.branch-chance-no"))
                .advise(sentence!("outline.end-move-probability"))),
        };
        chance(self.source, node.text, &node.moves.iter().map(branch).collect::<Result<Vec<_>>>()?)
    }

    fn check_indent(&mut self, indent: usize, text: &str) -> Result<()> {
        let Some(parent) = self.ancestors.last_mut() else {
            if self.tree.nodes.is_empty() {
                return Ok(());
            }
            if declared(text, "sets").is_some() {
                return Err(
                    fault(self.source, text, sentence!("sets.too-late")).advise(sentence!("sets.move-line"))
                );
            }
            return Err(fault(self.source, text, sentence!("outline.tree-one-root"))
                .advise(sentence!("outline.indent-under-parent")));
        };
        if *parent.children_indent.get_or_insert(indent) != indent {
            return Err(fault(self.source, text, sentence!("outline.lines-indent-matches"))
                .advise(sentence!("outline.indent-all-children")));
        }
        Ok(())
    }

    /// `indent` is that of a line with children.
    fn add(&mut self, line: &Line<'a>, indent: Option<usize>) -> Result<()> {
        if line.arrival.eq_ignore_ascii_case("sets") && indent.is_none() && !looks_like_leaf(line.node) {
            return Err(fault(self.source, line.arrival, sentence!("sets.too-late"))
                .advise(sentence!("sets.move-line")));
        }
        if self.ancestors.is_empty() && !line.arrival.is_empty() {
            return Err(fault(self.source, line.arrival, sentence!("outline.no-move-leads"))
                .advise(sentence!("outline.first-line-says")));
        }
        let kind = if indent.is_some() {
            self.check_owner(line).map(|()| NodeKind::ByLevel)
        } else {
            self.leaf(line)
        }?;
        let id = self.tree.add(self.ancestors.last().map(|parent| parent.id), kind)?;
        self.tree[id].name = line.name.as_deref().map(Box::from);
        self.tree[id].estimate =
            line.estimate.map(|typed| number(self.source, typed).map(Box::new)).transpose()?;
        if let Some(parent) = self.ancestors.last_mut() {
            parent.moves.push((id, if line.arrival.is_empty() { &line.node[..0] } else { line.arrival }));
        }
        let ancestor =
            |indent| Ancestor { id, text: line.node, indent, children_indent: None, moves: Vec::new() };
        self.ancestors.extend(indent.map(ancestor));
        Ok(())
    }

    fn check_owner(&mut self, line: &Line<'a>) -> Result<()> {
        let name = Line::unquoted(self.source, line.node)?;
        if self.players.is_declared(&name) {
            return Ok(());
        }
        if looks_like_leaf(line.node) && !line.node.contains(char::is_alphabetic)
            || Leaf::from_word(line.node).is_some()
        {
            return Err(fault(
                self.source,
                line.node,
                sentence!("outline.leaf-lines-under", node = cited(line.node)),
            )
            .advise(sentence!("outline.indent-next-line"))
            .advise(sentence!("outline.players-called-numbers")));
        }
        let Some(root) = self.ancestors.first() else {
            let is_keyword = |found: Found<'_>| {
                matches!(found.role, Keyword::Max | Keyword::Min) && !found.may_be_a_person()
            };
            self.is_minimax = role(&name).is_some_and(is_keyword);
            return Ok(());
        };
        if line.may_be_a_move && role(&name).is_none() && root.text != line.node {
            let doubt = |cause: Sentence| {
                fault(self.source, line.node, sentence!("outline.name-cause", name = cited(&name), cause))
                    .advise(sentence!("outline.after-moves-colon"))
            };
            if self.is_minimax {
                return Err(doubt(sentence!("outline.like-move")));
            }
            self.notes.add_once("colon", || doubt(sentence!("outline.not-move")));
        }
        Ok(())
    }

    fn leaf(&mut self, line: &Line<'a>) -> Result<NodeKind> {
        if line.may_be_a_move {
            return Err(fault(self.source, line.node, sentence!("outline.line-no-node"))
                .advise(sentence!("outline.after-move-comes")));
        }
        let is_player = self.players.is_declared(line.node)
            || self.ancestors.iter().take(4).any(|it| it.text == line.node);
        if !looks_like_leaf(line.node) && (is_player || Arithmetic::read(line.node).is_none()) {
            return Err(fault(
                self.source,
                line.node,
                sentence!("outline.no-leaf-no", node = cited(line.node)),
            )
            .advise(sentence!("outline.player-indent-moves"))
            .advise(sentence!("outline.leaf-number-payoffs")));
        }
        if !line.node.starts_with('(') && is_decimal_with_comma(line.node) {
            if line.node.rsplit(',').next().is_some_and(|places| places.len() == 3)
                && !line.node.starts_with('0')
            {
                return Err(ambiguous_comma(
                    self.source,
                    line.node,
                    sentence!("outline.thousands-leave-comma"),
                ));
            }
            self.comma_leaf = self.comma_leaf.or(Some(line.node));
        } else if looks_numeric(line.node) && line.node.contains(is_separator) {
            return Err(fault(self.source, line.node, sentence!("outline.several-numbers-stand"))
                .advise(sentence!("outline.write-payoffs-leaf")));
        }
        self.leaves.read(line.node).map(NodeKind::Leaf)
    }
}

/// What follows the keyword and its colon.
fn declared<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, names) = line.split_once([':', '：'])?;
    trimmed(word).eq_ignore_ascii_case(keyword).then_some(names)
}
