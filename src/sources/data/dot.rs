//! Reads a digraph in Graphviz's DOT language. Of the attributes, only `label` matters.
//!
//! The crates for this recurse, and either lack `a -> {b c}` and names in other alphabets or are under the GPL.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::arrows::{Arrows, VertexId};
use super::dot_tokens::{Lexeme, Tokens};
use super::limits;
use super::typing::{cited, fault, opening_comment, tidy};
use crate::base::error::{Error, Result};
use crate::base::source::Source;
use crate::base::text::shortened;

/// In characters. A node shows no more, and a default label is copied to every vertex.
const LONGEST_LABEL: usize = 400;

/// One end of an arrow, which may be many vertices: parts of [`DotReader::mentioned`].
type Operand = Vec<Range<usize>>;

/// The graph or a subgraph, while it is being read.
#[derive(Default)]
struct Block<'a> {
    brace: &'a str,
    name: Option<String>,
    first_mention: usize,
    node_label: Option<Rc<str>>,
    edge_label: Option<Rc<str>>,
    /// What the present statement has joined by arrows so far.
    chain: Vec<Operand>,
}

struct DotReader<'a> {
    source: &'a Source,
    tokens: Tokens<'a>,
    arrows: Arrows,
    block: Block<'a>,
    outer: Vec<Block<'a>>,
    /// Every mention of a vertex, in order.
    mentioned: Vec<VertexId>,
    /// A subgraph with a name may be opened again.
    subgraphs: HashMap<String, Operand>,
    /// How many mentions have been looked up as ends of arrows.
    looked_up: usize,
}

pub fn read(source: &Source) -> Result<Arrows> {
    let mut reader = DotReader {
        source,
        tokens: Tokens::new(source)?,
        arrows: Arrows::default(),
        block: Block::default(),
        outer: Vec::new(),
        mentioned: Vec::new(),
        subgraphs: HashMap::default(),
        looked_up: 0,
    };
    reader.read_head()?;
    while reader.step()? {}
    while reader.tokens.sign(';')? || reader.tokens.sign(',')? {}
    if reader.tokens.next != Lexeme::End {
        return Err(fault(source, reader.tokens.text, "the graph has ended, but the file goes on")
            .hint("check the braces, and keep one graph in a file"));
    }
    let mut arrows = reader.arrows;
    arrows.description = opening_comment(&source.text);
    for (label, name) in arrows.labels.iter_mut().zip(&arrows.names) {
        *label = label.take().filter(|label| &**label != "\\N").map(|label| shown(&label, &[('N', name)]));
    }
    Ok(arrows)
}

impl<'a> DotReader<'a> {
    fn read_head(&mut self) -> Result<()> {
        self.tokens.keyword("strict")?;
        let word = self.tokens.text;
        if self.tokens.keyword("graph")? {
            return Err(fault(self.source, word, "this graph is undirected, so its edges are no moves")
                .hint("write `digraph`, and `a -> b` for each move"));
        }
        if !self.tokens.keyword("digraph")? {
            return Err(self.expected("`digraph`"));
        }
        self.tokens.name()?;
        self.block.brace = self.tokens.text;
        if self.tokens.sign('{')? { Ok(()) } else { Err(self.expected("`{`")) }
    }

    /// Reads a statement or the next part of one, and says whether the graph goes on.
    fn step(&mut self) -> Result<bool> {
        if self.block.chain.is_empty() {
            if self.tokens.sign(';')? || self.tokens.sign(',')? || self.read_defaults()? {
                return Ok(true);
            }
            if self.tokens.sign('}')? {
                return self.close();
            }
        }
        if self.tokens.keyword("subgraph")? || self.tokens.next == Lexeme::Sign('{') {
            self.open()?;
        } else {
            self.read_vertices()?;
        }
        Ok(true)
    }

    fn read_defaults(&mut self) -> Result<bool> {
        let word = self.tokens.text;
        if !(self.tokens.keyword("node")? || self.tokens.keyword("edge")? || self.tokens.keyword("graph")?) {
            return Ok(false);
        }
        if self.tokens.next != Lexeme::Sign('[') {
            return Err(fault(self.source, word, format!("`{word}` is a keyword of DOT"))
                .hint("put a vertex of that name in quotes"));
        }
        match (self.read_label()?, word.to_lowercase().as_str()) {
            (label @ Some(_), "node") => self.block.node_label = label,
            (label @ Some(_), "edge") => self.block.edge_label = label,
            _ => {}
        }
        Ok(true)
    }

    fn open(&mut self) -> Result<()> {
        let (name, brace) = (self.tokens.name()?, self.tokens.text);
        if !self.tokens.sign('{')? {
            return Err(self.expected("`{`"));
        }
        let inner = Block {
            brace,
            name,
            first_mention: self.mentioned.len(),
            node_label: self.block.node_label.clone(),
            edge_label: self.block.edge_label.clone(),
            chain: Vec::new(),
        };
        self.outer.push(std::mem::replace(&mut self.block, inner));
        limits::SUBGRAPHS.check(self.outer.len())
    }

    fn close(&mut self) -> Result<bool> {
        let Some(outer) = self.outer.pop() else { return Ok(false) };
        let inner = std::mem::replace(&mut self.block, outer);
        let mentions = inner.first_mention..self.mentioned.len();
        let is_an_end = self.tokens.next == Lexeme::Arrow || !self.block.chain.is_empty();
        let mut operand = Vec::new();
        if let Some(name) = inner.name {
            let earlier = self.subgraphs.entry(name).or_default();
            if is_an_end {
                operand.clone_from(earlier);
            }
            earlier.extend((!mentions.is_empty()).then(|| mentions.clone()));
        }
        operand.push(mentions);
        self.follow(operand, false).map(|()| true)
    }

    /// Reads `a`, `a:port` or `a, b`, or an attribute of the graph: `rankdir = LR`.
    fn read_vertices(&mut self) -> Result<()> {
        let first = self.mentioned.len();
        loop {
            let text = self.tokens.text;
            let name = self.name("a vertex")?;
            if self.block.chain.is_empty() && self.tokens.sign('=')? {
                return self.name("the attribute's value").map(drop);
            }
            if tidy(&name).is_empty() {
                return Err(fault(self.source, text, "this vertex has no name").hint("give it one"));
            }
            let known = self.arrows.names.len();
            let vertex = self.arrows.vertex(tidy(&name.replace("\\\\", "\\")))?;
            if vertex as usize == known {
                self.arrows.labels[known] = self.block.node_label.clone();
            }
            self.mentioned.push(vertex);
            while self.tokens.sign(':')? {
                self.name("a port")?;
            }
            // A comma at the end of a line ends the statement, as whoever typed it meant.
            let comma = self.tokens.text;
            if !self.tokens.sign(',')? || !self.goes_on_after(comma) {
                return self.follow(std::iter::once(first..self.mentioned.len()).collect(), true);
            }
        }
    }

    /// Whether the next token continues a list of vertices.
    fn goes_on_after(&self, comma: &str) -> bool {
        let offset = |part: &str| part.as_ptr().addr() - self.source.text.as_ptr().addr();
        let is_new_line = self.source.text[offset(comma)..offset(self.tokens.text)].contains('\n');
        matches!(self.tokens.next, Lexeme::Word | Lexeme::Text(_))
            && (self.block.chain.is_empty() || !is_new_line)
    }

    /// Adds to the statement's chain, and ends the statement unless an arrow follows.
    fn follow(&mut self, operand: Operand, is_vertices: bool) -> Result<()> {
        self.block.chain.push(operand);
        if self.tokens.next == Lexeme::Arrow {
            return self.tokens.advance().map(drop);
        }
        let (chain, label) = (std::mem::take(&mut self.block.chain), self.read_label()?);
        if let [operand] = &chain[..] {
            if is_vertices && label.is_some() {
                for vertex in self.members(operand)? {
                    self.arrows.labels[vertex as usize] = label.clone();
                }
            }
            return Ok(());
        }
        let label = label.or_else(|| self.block.edge_label.clone());
        let mut tails = IndexSet::default();
        for operand in &chain {
            let heads = self.members(operand)?;
            limits::ARROWS.check(tails.len().saturating_mul(heads.len()))?;
            for (&from, &to) in tails.iter().flat_map(|from| heads.iter().map(move |to| (from, to))) {
                let [tail, head] = [from, to].map(|end: VertexId| &self.arrows.names[end as usize]);
                let name = label.as_ref().map(|label| shown(label, &[('T', tail), ('H', head)]));
                self.arrows.add(from, to, name)?;
            }
            tails = heads;
        }
        Ok(())
    }

    fn members(&mut self, operand: &Operand) -> Result<IndexSet<VertexId, foldhash::fast::FixedState>> {
        self.looked_up += operand.iter().map(Range::len).sum::<usize>();
        limits::ARROWS.check(self.looked_up / 2)?;
        Ok(operand.iter().flat_map(|part| &self.mentioned[part.clone()]).copied().collect())
    }

    /// Reads any lists of attributes, and returns the label among them.
    fn read_label(&mut self) -> Result<Option<Rc<str>>> {
        let mut label = None;
        while self.tokens.sign('[')? {
            while !self.tokens.sign(']')? {
                let key = self.name("an attribute, or `]`")?;
                if self.tokens.sign('=')? {
                    let value = self.name("the attribute's value")?;
                    if key == "label" {
                        label = Some(shortened(&value, LONGEST_LABEL).into());
                    }
                }
                while self.tokens.sign(',')? || self.tokens.sign(';')? {}
            }
        }
        Ok(label)
    }

    fn name(&mut self, what: &str) -> Result<String> {
        self.tokens.name()?.ok_or_else(|| self.expected(what))
    }

    fn expected(&self, what: &str) -> Error {
        let text = self.tokens.text;
        if text.is_empty() && !self.block.brace.is_empty() {
            return fault(self.source, self.block.brace, "this `{` is never closed")
                .hint("add the missing `}`");
        }
        let found = if text.is_empty() { "the end of the file".to_owned() } else { cited(text) };
        fault(self.source, text, format!("expected {what}, but found {found}"))
            .hint("a graph looks like this: digraph { a -> b [label=\"move\"]; b -> c }")
    }
}

/// A label as Graphviz shows it. `names` are what escapes such as `\N` stand for.
fn shown(label: &Rc<str>, names: &[(char, &String)]) -> Rc<str> {
    if !label.contains(['\\', '&']) {
        return label.clone();
    }
    let (mut text, mut characters) = (String::new(), label.chars());
    while let Some(character) = characters.next() {
        match if character == '\\' { characters.next() } else { None } {
            Some('n' | 'l' | 'r') => text.push('\n'),
            Some(letter) if let Some((_, name)) = names.iter().find(|(known, _)| *known == letter) => {
                text.extend(name.chars().take(LONGEST_LABEL));
            }
            escaped => text.push(escaped.unwrap_or(character)),
        }
    }
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", " "), ("&amp;", "&")];
    entities.iter().fold(text, |text, (entity, sign)| text.replace(entity, sign)).trim().into()
}
