//! What is shown, without coordinates: frames of panels, and reports of sentences and tables.

mod diagram;
mod game_tree;
mod matrix;
mod node;
mod play;
mod report;
mod table;

use std::borrow::Cow;

pub use diagram::{Diagram, DiagramKind, Edge};
pub use game_tree::{GameTree, TreeMoves, UnfoldedNode, UnfoldedNodeKind};
pub use matrix::{Matrix, MatrixCell, MatrixTable, Standing};
pub use node::{
    About, Contents, Coordinates, Form, Mark, Node, NodeState, Presence, Remark, Stage, Symbol, Tone,
};
pub use play::{Piece, PieceKind, PieceSigns, Play, PlayMove, PlayPosition, WholeBoard};
pub use report::{Audience, Entry, Listing, Passage, Report, check_output_size};
pub use table::{Cell, Table, TableKind};

/// The frames of one figure share their geometry, until a diagram is of another [`DiagramKind`] than in the
/// frame before. It is taken from the last frame that has all the nodes. A later one has only the first
/// of its nodes and edges, and those edges may lead elsewhere.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The heading, for file metadata and screen readers even where it is not drawn.
    pub name: String,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub title: Option<String>,
    /// The caption of a lone panel, where it stands beside the title.
    pub counts: Option<String>,
    /// Paragraphs under the title: the verdict, or what to do.
    pub lead: Vec<String>,
    pub panels: Vec<Panel>,
    /// Paragraphs under the panels.
    pub notes: Vec<String>,
    pub legend: Vec<Key>,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub caption: Option<String>,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    Diagram(Diagram),
    Table(Table),
    Chart(Chart),
    Matrix(Matrix),
}

/// Lines on a logarithmic axis.
#[derive(Clone, Debug)]
pub struct Chart {
    pub x_label: String,
    pub y_label: String,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    /// Each x with the common logarithm of its value.
    pub points: Vec<(i64, f64)>,
    /// The last value and where it is, so that it does not read as a total.
    pub last: String,
}

/// One entry of a legend.
#[derive(Clone, Debug)]
pub struct Key {
    pub sign: Sign,
    pub meaning: String,
}

#[derive(Clone, Debug)]
pub enum Sign {
    Node(Box<Node>),
    Edge(Edge),
    /// The dashed line of the horizon, or of an information set.
    Dashes,
    Subgame,
    /// A cell of a strategic form. One of no standing has a best reply.
    Matrix(Standing),
    Text(String),
}

impl Key {
    /// "W: player to move wins". Only a mark can be put into words.
    pub fn in_words(&self) -> Option<String> {
        match &self.sign {
            Sign::Node(node) if !node.contents.mark.text.is_empty() => {
                Some(format!("{}: {}", node.contents.mark.text, self.meaning))
            }
            Sign::Matrix(Standing::None) => Some(format!("*: {}", self.meaning)),
            Sign::Matrix(Standing::Nash) => Some(format!("[ ]: {}", self.meaning)),
            Sign::Matrix(Standing::SubgamePerfect) => Some(format!("[[ ]]: {}", self.meaning)),
            _ => None,
        }
    }

    /// "△ MAX to move", for the triangles of a typed tree.
    pub fn symbol_in_words(&self) -> Option<String> {
        let Sign::Node(node) = &self.sign else { return None };
        let sign = match node.symbol()? {
            Symbol::Max => '△',
            Symbol::Min => '▽',
            _ => return None,
        };
        Some(format!("{sign} {}", self.meaning))
    }
}

impl Frame {
    /// The nodes of all diagrams and the marked cells of all tables.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.panels.iter().flat_map(|panel| -> Box<dyn Iterator<Item = &Node>> {
            match &panel.body {
                Body::Diagram(diagram) => Box::new(diagram.nodes.iter()),
                Body::Table(table) => Box::new(table.cells().filter_map(Cell::node)),
                Body::Chart(_) | Body::Matrix(_) => Box::new(std::iter::empty()),
            }
        })
    }

    /// The frame without what only keeps a place, for formats that list nodes. Such nodes come last.
    pub fn as_data(&self) -> Cow<'_, Self> {
        if self.nodes().all(Node::is_real) {
            return Cow::Borrowed(self);
        }
        let mut frame = self.clone();
        for Diagram { nodes, edges, .. } in frame.diagrams_mut() {
            nodes.retain(Node::is_real);
            edges.retain(|edge| edge.to < nodes.len());
        }
        Cow::Owned(frame)
    }

    pub fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.panels.iter().filter_map(|panel| match &panel.body {
            Body::Diagram(diagram) => Some(diagram),
            _ => None,
        })
    }

    pub fn diagrams_mut(&mut self) -> impl Iterator<Item = &mut Diagram> {
        self.panels.iter_mut().filter_map(|panel| match &mut panel.body {
            Body::Diagram(diagram) => Some(diagram),
            _ => None,
        })
    }

    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.diagrams().flat_map(|diagram| &diagram.edges)
    }
}
