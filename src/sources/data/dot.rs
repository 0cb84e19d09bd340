//! Reads a digraph in Graphviz's DOT language. Of the attributes, those matter that say what is seen.
//!
//! The crates for this recurse, and either lack `a -> {b c}` and names in other alphabets or are under the GPL.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::arrows::{Arrows, VertexId};
use super::dot_labels::{LONGEST_LABEL, record, shown};
use super::dot_tokens::{Lexeme, Tokens};
use super::limits;
use super::typing::{cited, fault, opening_comment, tidy};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::source::Source;
use crate::base::text::shortened;

/// One end of an arrow, which may be many vertices: parts of [`DotReader::mentioned`].
type Operand = Vec<Range<usize>>;

/// The attributes that are read, each with its value if it is set.
#[derive(Clone, Default)]
struct Attributes([Option<Rc<str>>; 7]);

impl Attributes {
    const KEYS: [&str; 7] = ["label", "style", "shape", "dir", "constraint", "arrowhead", "arrowtail"];

    fn get(&self, key: &str) -> Option<&Rc<str>> {
        self.0[Self::KEYS.iter().position(|known| *known == key)?].as_ref()
    }

    fn has(&self, key: &str, word: &str) -> bool {
        self.get(key).is_some_and(|value| value.contains(word))
    }

    fn update(&mut self, later: &Self) {
        self.0.iter_mut().zip(&later.0).for_each(|(own, later)| *own = later.clone().or(own.take()));
    }

    /// Whether an edge is a move from its tail, and whether it is one from its head.
    fn directions(&self) -> [bool; 2] {
        let is_dashed = self.has("style", "dashed") || self.has("style", "dotted");
        let heads = ["arrowhead", "arrowtail"].map(|end| !self.has(end, "none"));
        match self.get("dir").map(|dir| &**dir) {
            _ if self.has("style", "invis") => [false, false],
            // This is how an information set is drawn. Trees are often drawn with plain lines.
            Some("none") if is_dashed && self.has("constraint", "false") => [false, false],
            Some("back") => [false, true],
            Some("both") if heads != [false, false] => heads,
            _ => [true, false],
        }
    }
}

/// The graph or a subgraph, while it is being read.
#[derive(Default)]
struct Block<'a> {
    brace: &'a str,
    name: Option<String>,
    first_mention: usize,
    node: Attributes,
    edge: Attributes,
    /// What the present statement has joined by arrows so far.
    chain: Vec<Operand>,
}

struct DotReader<'a> {
    source: &'a Source,
    tokens: Tokens<'a>,
    arrows: Arrows,
    /// For each vertex.
    looks: Vec<Attributes>,
    block: Block<'a>,
    outer: Vec<Block<'a>>,
    /// Every mention of a vertex, in order.
    mentioned: Vec<VertexId>,
    /// A subgraph with a name may be opened again.
    subgraphs: HashMap<String, Operand>,
    /// How many mentions have been looked up as ends of arrows.
    looked_up: usize,
    /// How many edges there are, seen or not.
    joined: usize,
}

pub fn read(source: &Source) -> Result<Arrows> {
    let mut reader = DotReader {
        source,
        tokens: Tokens::new(source)?,
        arrows: Arrows::default(),
        looks: Vec::new(),
        block: Block::default(),
        outer: Vec::new(),
        mentioned: Vec::new(),
        subgraphs: HashMap::default(),
        looked_up: 0,
        joined: 0,
    };
    reader.read_head()?;
    while reader.step()? {}
    while reader.tokens.sign(';')? || reader.tokens.sign(',')? {}
    if reader.tokens.next != Lexeme::End {
        return Err(fault(source, reader.tokens.text, sentence!("dot.graph-ended-file"))
            .advise(sentence!("dot.check-braces-keep")));
    }
    let mut arrows = reader.arrows;
    arrows.description = opening_comment(&source.text);
    for ((label, name), look) in arrows.labels.iter_mut().zip(&arrows.names).zip(&reader.looks) {
        let own = look.get("label").filter(|label| &***label != "\\N").cloned();
        let typed = own.map(|label| if look.has("shape", "record") { record(&label) } else { label });
        let typed = typed.or_else(|| name.contains('&').then(|| "\\N".into()));
        *label = typed.map(|label| shown(&label, &[('N', name)]));
    }
    without_unseen(source, arrows, &reader.looks)
}

/// Leaves out what only steers the layout, and the tail of a start arrow, whose head then comes first.
fn without_unseen(source: &Source, arrows: Arrows, looks: &[Attributes]) -> Result<Arrows> {
    let reached = arrows.reached();
    if arrows.names.get_index_of("").is_some_and(|at| reached[at]) {
        return Err(Error::input(sentence!("dot.arrow-leads-vertex"))
            .at(source.whole())
            .advise(sentence!("dot.give-one")));
    }
    let is_mark = |at: usize| {
        let is_bare = looks[at].has("shape", "none") || looks[at].has("shape", "plain");
        looks[at].has("shape", "point") || is_bare && arrows.labels[at].as_deref() == Some("")
    };
    let has_shapes = (0..looks.len()).filter(|&at| is_mark(at)).count() == 1;
    let is_unseen = |at: usize| {
        let is_start = has_shapes && is_mark(at) && arrows.leaving[at].len() == 1;
        !reached[at] && (arrows.names[at].is_empty() || looks[at].has("style", "invis") || is_start)
    };
    let (unseen, seen): (Vec<usize>, Vec<usize>) = (0..looks.len()).partition(|&at| is_unseen(at));
    if unseen.is_empty() {
        return Ok(arrows);
    }
    let starts = unseen.iter().flat_map(|&at| &arrows.leaving[at]).map(|&(to, _)| to as usize);
    let kept: Vec<_> = starts.chain(seen).map(|at| (at as VertexId, arrows.names[at].clone())).collect();
    arrows.renamed(kept.into_iter())
}

impl<'a> DotReader<'a> {
    fn read_head(&mut self) -> Result<()> {
        self.tokens.keyword("strict")?;
        let word = self.tokens.text;
        if self.tokens.keyword("graph")? {
            return Err(fault(self.source, word, sentence!("dot.graph-undirected-edges"))
                .advise(sentence!("dot.write-digraph-move")));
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
            return Err(fault(self.source, word, sentence!("dot.keyword-dot", word))
                .advise(sentence!("dot.put-vertex-name")));
        }
        match (self.read_attributes()?, word.to_lowercase().as_str()) {
            (attributes, "node") => self.block.node.update(&attributes),
            (attributes, "edge") => self.block.edge.update(&attributes),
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
            node: self.block.node.clone(),
            edge: self.block.edge.clone(),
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
            let name = self.name("a vertex")?;
            if self.block.chain.is_empty() && self.tokens.sign('=')? {
                return self.name("the attribute's value").map(drop);
            }
            let known = self.arrows.names.len();
            let vertex = self.arrows.vertex(tidy(&name.replace("\\\\", "\\")))?;
            if vertex as usize == known {
                self.looks.push(self.block.node.clone());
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
        let (chain, own) = (std::mem::take(&mut self.block.chain), self.read_attributes()?);
        if let [operand] = &chain[..] {
            if is_vertices {
                for vertex in self.members(operand)? {
                    self.looks[vertex as usize].update(&own);
                }
            }
            return Ok(());
        }
        let mut attributes = self.block.edge.clone();
        attributes.update(&own);
        let (label, [forwards, backwards]) = (attributes.get("label"), attributes.directions());
        let mut tails = IndexSet::default();
        for operand in &chain {
            let heads = self.members(operand)?;
            self.joined = self.joined.saturating_add(tails.len().saturating_mul(heads.len()));
            limits::ARROWS.check(self.joined)?;
            for (&from, &to) in tails.iter().flat_map(|from| heads.iter().map(move |to| (from, to))) {
                let [tail, head] = [from, to].map(|end: VertexId| &self.arrows.names[end as usize]);
                let name = label.map(|label| shown(label, &[('T', tail), ('H', head)]));
                if forwards {
                    self.arrows.add(from, to, name.clone())?;
                }
                if backwards && !(forwards && from == to) {
                    self.arrows.add(to, from, name)?;
                }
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

    /// Reads any lists of attributes.
    fn read_attributes(&mut self) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        while self.tokens.sign('[')? {
            while !self.tokens.sign(']')? {
                let key = self.name("an attribute, or `]`")?;
                if self.tokens.sign('=')? {
                    let value = self.name("the attribute's value")?;
                    if let Some(at) = Attributes::KEYS.iter().position(|known| *known == key) {
                        attributes.0[at] = Some(shortened(&value, LONGEST_LABEL).into());
                    }
                }
                while self.tokens.sign(',')? || self.tokens.sign(';')? {}
            }
        }
        Ok(attributes)
    }

    fn name(&mut self, what: &str) -> Result<String> {
        self.tokens.name()?.ok_or_else(|| self.expected(what))
    }

    fn expected(&self, what: &str) -> Error {
        let text = self.tokens.text;
        if text.is_empty() && !self.block.brace.is_empty() {
            return fault(self.source, self.block.brace, sentence!("dot.never-closed"))
                .advise(sentence!("dot.add-missing"));
        }
        let found = if text.is_empty() { "the end of the file".to_owned() } else { cited(text) };
        fault(self.source, text, sentence!("dot.expected-found", what, found))
            .advise(sentence!("dot.graph-looks-like"))
    }
}
