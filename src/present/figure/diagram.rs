//! Nodes and edges, with all that they show.

use crate::rules::Picture;
use crate::solve::{Outcome, Value};

/// The first node is the root.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub shape: DiagramKind,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// A caption for each depth, if every edge goes down exactly one.
    pub levels: Vec<String>,
    /// All nodes are as large as the largest, so that no size is a hint.
    pub uniform: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiagramKind {
    Tree,
    Graph,
    /// A graph whose nodes are these numbers.
    Numbers(Vec<i64>),
    /// One play, move by move.
    Sequence,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub position: String,
    /// The position, if it is one number.
    pub number: Option<i64>,
    pub text: Option<String>,
    /// Its text is only its spelling, as the reader's language writes that.
    pub is_spelt: bool,
    pub picture: Option<Picture>,
    /// Its board has letters and numbers, by which a move such as `b2` can be found.
    pub coordinates: Option<Coordinates>,
    pub mark: Mark,
    /// For the player to move, whatever the mark says.
    pub outcome: Option<Outcome>,
    pub value: Option<Value>,
    /// In a game with a payoff for each player, the numbers in the mark.
    pub payoffs: Vec<String>,
    /// Its mark is a part of the question, as a typed tree's leaves are, and is never taken away.
    pub is_given: bool,
    /// It is drawn as this symbol, with its mark inside and its text beside it, and not as a box.
    pub symbol: Option<Symbol>,
    /// A small symbol beside the mark in a box, which says who moves.
    pub turn_sign: Option<Symbol>,
    pub on_horizon: bool,
    /// Nodes that share this number are linked.
    pub information_set: Option<usize>,
    /// The user's remark beside it.
    pub note: Option<String>,
    /// When working backwards marks it: in the round of its remoteness, or else in the last.
    pub round: u32,
    /// Small print that follows from the solution, such as a Grundy value.
    pub answers: Vec<Remark>,
    /// Who is to move, where that is known.
    pub mover: Option<String>,
    pub shows_mover: bool,
    /// How many nodes of the tree it stands for.
    pub copies: Option<String>,
    /// What is cut off below it.
    pub hidden: Option<Remark>,
    pub finished: bool,
    pub repeat: bool,
    pub skipped: bool,
    /// Marked in this very frame.
    pub fresh: bool,
    pub on_line: bool,
    /// Its position is left for the pupil to write in.
    pub missing: bool,
}

/// What a textbook draws for a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    /// A triangle that points up.
    Max,
    Min,
    /// A circle.
    Chance,
    /// A square.
    Leaf,
    /// A dot in the colour of the player in this seat.
    Player(usize),
    /// No more than the payoffs, each in its player's colour.
    Payoffs,
}

impl Diagram {
    /// Whether its nodes are symbols, with straight edges between them.
    pub fn is_textbook(&self) -> bool {
        self.nodes[0].symbol.is_some()
    }
}

/// A piece of small print in a node.
#[derive(Clone, Debug)]
pub struct Remark {
    pub about: About,
    pub text: String,
}

/// What a remark tells, for the legend to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Grundy,
    Mex,
    Remoteness,
    Bounds,
    /// How much the figure leaves out below the node.
    CutOff,
    /// That play goes on beyond the horizon.
    Horizon,
    /// That the position has come up before on its own path.
    Loop,
    /// That the mover has equally good moves which differ for another player.
    Tie,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mark {
    pub tone: Tone,
    pub text: String,
}

/// The side from which a board's rows are numbered. Its columns are lettered from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinates {
    FromTop,
    FromBottom,
}

/// Picks a node's shape and colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tone {
    Win,
    Loss,
    Draw,
    Unknown,
    Score,
    Estimate,
    /// A box to write the mark in.
    Blank,
    /// No mark.
    #[default]
    Plain,
}

#[derive(Clone, Debug, Default)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub names: Vec<String>,
    pub label: Option<String>,
    pub best: bool,
    /// Whether it is drawn heavy. Moves that merely hold a draw are too many to stand out.
    pub heavy: bool,
    pub on_line: bool,
    pub skipped: bool,
    /// The search has cut here, so all below is skipped.
    pub is_cut: bool,
    /// Of a move of chance, in lowest terms.
    pub probability: Option<String>,
}

impl Node {
    /// The round of the positions that are neither won nor lost.
    pub const LAST_ROUND: u32 = u32::MAX;

    /// Removes all that follows from the solution, and leaves a node of this tone.
    pub fn forget_answers(&mut self, tone: Tone) {
        (self.mark, self.outcome, self.value) = (Mark { tone, text: String::new() }, None, None);
        self.round = 0;
        self.payoffs.clear();
        self.answers.clear();
    }

    /// Puts the user's text in it. What a leaf has in it is its number.
    pub fn relabel(&mut self, text: &str) {
        match self.symbol {
            Some(Symbol::Leaf | Symbol::Payoffs) if self.finished => {
                (self.symbol, self.mark.text) = (Some(Symbol::Leaf), text.replace('\n', " "));
                self.payoffs.clear();
            }
            _ => (self.text, self.is_spelt) = (Some(text.to_owned()), false),
        }
    }

    /// The lines of small print.
    pub fn details(&self) -> Vec<String> {
        let mover = self.mover.iter().filter(|_| self.shows_mover).cloned();
        let hidden = self.hidden.iter().map(|remark| remark.text.clone());
        let (bounds, numbers): (Vec<&Remark>, Vec<&Remark>) =
            self.answers.iter().partition(|remark| remark.about == About::Bounds);
        let numbers = numbers.iter().map(|remark| remark.text.as_str()).collect::<Vec<&str>>().join(" ");
        let bounds = bounds.into_iter().map(|remark| remark.text.clone());
        mover.chain(hidden).chain(Some(numbers).filter(|line| !line.is_empty())).chain(bounds).collect()
    }
}
