//! Reads nested lists: `[[3, 12, 8], [2, 4, 6]]`.

use super::leaves::{Leaves, is_separator, items};
use super::numbers::plain;
use super::tree::{NodeId, NodeKind, Tree};
use super::typing::{after_comments, cited, fault, first_character, is_blank, opening_comment, trimmed};
use crate::base::error::{Error, Result};
use crate::base::source::Source;

/// The text from its first `[`, if nothing comes before that but comments and perhaps `tree =`.
pub fn opening(text: &str) -> Option<&str> {
    let text = after_comments(text);
    let after_name = text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    let text = after_name.trim_start_matches(is_blank).strip_prefix('=').map_or(text, after_comments);
    text.starts_with(['[', '［']).then_some(text)
}

pub fn read(source: &Source) -> Result<Tree> {
    let Some(rest) = opening(&source.text) else {
        return Err(fault(
            source,
            first_character(after_comments(&source.text)),
            "nested lists begin with `[`",
        )
        .hint("write a tree as [[3, 12, 8], [2, 4, 6]], or as an outline in a file that ends in .tree"));
    };
    let mut reader = ListReader {
        source,
        rest,
        tree: Tree::default(),
        leaves: Leaves::new(source),
        open: Vec::new(),
        has_semicolons: has_semicolons_between_leaves(rest),
    };
    reader.read_all()?;
    reader.tree.description = opening_comment(&source.text);
    Ok(reader.tree)
}

/// Whether a semicolon follows a number anywhere, so that commas may be decimal commas.
fn has_semicolons_between_leaves(text: &str) -> bool {
    let code = text.lines().flat_map(|line| line.split('#').next());
    code.flat_map(|line| line.split_inclusive(';'))
        .filter_map(|piece| piece.strip_suffix(';'))
        .any(|piece| piece.trim_end().ends_with(|last: char| last.is_ascii_digit()))
}

struct ListReader<'a> {
    source: &'a Source,
    rest: &'a str,
    tree: Tree,
    leaves: Leaves<'a>,
    /// The lists that have begun and not ended, each with its bracket.
    open: Vec<(NodeId, &'a str)>,
    has_semicolons: bool,
}

impl<'a> ListReader<'a> {
    fn read_all(&mut self) -> Result<()> {
        let mut wants_separator = false;
        loop {
            self.rest = after_comments(self.rest);
            let mark = first_character(self.rest);
            match mark.chars().next().map(plain) {
                None => return Err(self.unclosed()),
                Some(']') => {
                    self.close(mark)?;
                    if self.open.is_empty() {
                        return self.finish();
                    }
                    wants_separator = true;
                }
                Some(',' | ';') if wants_separator => {
                    self.rest = &self.rest[mark.len()..];
                    wants_separator = false;
                }
                Some(',' | ';') => {
                    return Err(fault(
                        self.source,
                        mark,
                        format!("a leaf or a list is missing before `{mark}`"),
                    )
                    .hint(format!("add one, or remove the `{mark}`")));
                }
                Some(_) if wants_separator => {
                    return Err(fault(
                        self.source,
                        mark,
                        format!("a comma is missing before {}", cited(mark)),
                    )
                    .hint("put a comma between a node's children, as in [[3, 12], [2, 4]]"));
                }
                Some('[') => {
                    let list = self.tree.add(self.parent(), NodeKind::ByLevel)?;
                    self.open.push((list, mark));
                    self.rest = &self.rest[mark.len()..];
                }
                Some('(') => {
                    let closing =
                        self.rest.char_indices().find(|&(_, next)| matches!(plain(next), ')' | ']'));
                    let payoffs =
                        self.take(closing.map_or(self.rest.len(), |(at, mark)| at + mark.len_utf8()));
                    self.add_leaf(payoffs)?;
                    wants_separator = true;
                }
                Some(_) => wants_separator = self.read_row()?,
            }
        }
    }

    fn parent(&self) -> Option<NodeId> {
        self.open.last().map(|&(list, _)| list)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Reads leaves up to the next bracket or comment, and says whether a separator must follow.
    fn read_row(&mut self) -> Result<bool> {
        let ends_row = |&(at, next): &(usize, char)| {
            at > 0
                && (matches!(plain(next), '[' | ']' | '(' | '#' | '\n') || self.rest[at..].starts_with("//"))
        };
        let length = self.rest.char_indices().find(ends_row).map_or(self.rest.len(), |(at, _)| at);
        let row = self.take(length);
        for item in items(self.source, row, self.has_semicolons)? {
            self.add_leaf(item)?;
        }
        Ok(!trimmed(row).ends_with(is_separator))
    }

    fn add_leaf(&mut self, text: &'a str) -> Result<()> {
        let leaf = self.leaves.read(text)?;
        self.tree.add(self.parent(), NodeKind::Leaf(leaf)).map(drop)
    }

    fn close(&mut self, mark: &str) -> Result<()> {
        self.rest = &self.rest[mark.len()..];
        match self.open.pop() {
            Some((list, bracket)) if list as usize + 1 == self.tree.nodes.len() => {
                Err(fault(self.source, bracket, "this list is empty")
                    .hint("a node needs at least one child; write a leaf as a number, without brackets"))
            }
            _ => Ok(()),
        }
    }

    fn unclosed(&self) -> Error {
        let bracket = self.open.last().map_or(self.rest, |&(_, bracket)| bracket);
        fault(self.source, bracket, "this `[` is never closed")
            .hint("add the missing `]`; on a command line, put the whole tree in quotes")
    }

    fn finish(&self) -> Result<()> {
        let rest = after_comments(self.rest);
        match after_comments(rest.strip_prefix(is_separator).unwrap_or(rest)) {
            "" => Ok(()),
            more => {
                Err(fault(self.source, first_character(more), "the tree has ended, but the text goes on")
                    .hint("check the brackets: one pair must enclose the whole tree"))
            }
        }
    }
}
