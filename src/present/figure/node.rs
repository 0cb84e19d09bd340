//! A node of a diagram or a cell of a table: its form, its contents and its state.

use crate::rules::Picture;
use crate::solve::{Outcome, Value};

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub position: String,
    /// The position, if it is one number.
    pub number: Option<i64>,
    pub form: Form,
    pub contents: Contents,
    pub state: NodeState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// All the contents are inside it.
    #[default]
    Box,
    /// A box with a small symbol beside the mark, which says who moves.
    SignedBox(Symbol),
    /// The mark is inside it, and the text beside it.
    Symbol(Symbol),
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

#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub text: Option<String>,
    /// The text is only the position's spelling, as the reader's language writes that.
    pub is_spelling: bool,
    pub picture: Option<Picture>,
    /// The board has letters and numbers, by which a move such as `b2` can be found.
    pub coordinates: Option<Coordinates>,
    pub mark: Mark,
    /// For the player to move, whatever the mark says.
    pub outcome: Option<Outcome>,
    pub value: Option<Value>,
    /// In a game with a payoff for each player, the numbers in the mark.
    pub payoffs: Vec<String>,
    /// The visits of a Monte Carlo search, and the wins among them.
    pub playouts: Option<(usize, f64)>,
    /// Small print that follows from the solution, such as a Grundy value.
    pub answers: Vec<Remark>,
    /// Who is to move, where that is known.
    pub mover: Option<String>,
    pub shows_mover: bool,
    /// How many nodes of the tree it stands for.
    pub copies: Option<String>,
    /// What is cut off below it.
    pub hidden: Option<Remark>,
    /// The user's remark beside it.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct NodeState {
    pub stage: Stage,
    pub presence: Presence,
    /// When working backwards marks it: in the round of its remoteness, or else in the last.
    pub round: u32,
    /// Its mark is a part of the question, as a typed tree's leaves are, and is never taken away.
    pub is_given: bool,
    /// Marked in this very frame.
    pub fresh: bool,
    pub on_line: bool,
    /// Nodes that share this number are linked.
    pub information_set: Option<usize>,
    /// It has an outline round it and all below it.
    pub begins_subgame: bool,
}

/// How far the game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Open,
    Finished,
    /// The search stops here, and estimates.
    Horizon,
}

/// How fully a node is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    Usual,
    /// An earlier node of the tree has the same position.
    Repeat,
    /// A search has not looked at it.
    Skipped,
    /// The same, and nothing of it is drawn but the move to it.
    Stub,
    /// It keeps its place for a later frame, and neither it nor the move to it is drawn.
    Absent,
    /// It is no position, but the result of a playout.
    Result,
    /// Its position is left for the pupil to write in.
    Missing,
    /// It is no position, but "…" for those that are left out.
    Omitted,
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
    /// What the value of chance can still be.
    Interval,
    /// The two terms of UCB1, or their sum.
    Urgency,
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

impl Node {
    /// The round of the positions that are neither won nor lost.
    pub const LAST_ROUND: u32 = u32::MAX;

    pub const ELLIPSIS: &str = "…";

    /// A node with nothing but this mark.
    pub fn of_mark(mark: Mark) -> Self {
        Self { contents: Contents { mark, ..Contents::default() }, ..Self::default() }
    }

    /// The same node, changed.
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// The symbol that it is drawn as.
    pub fn symbol(&self) -> Option<Symbol> {
        if let Form::Symbol(symbol) = self.form { Some(symbol) } else { None }
    }

    /// The small symbol in its box.
    pub fn sign(&self) -> Option<Symbol> {
        if let Form::SignedBox(symbol) = self.form { Some(symbol) } else { None }
    }

    pub fn any_symbol(&self) -> Option<Symbol> {
        self.symbol().or(self.sign())
    }

    pub fn is_finished(&self) -> bool {
        self.state.stage == Stage::Finished
    }

    pub fn is_on_horizon(&self) -> bool {
        self.state.stage == Stage::Horizon
    }

    pub fn is_repeat(&self) -> bool {
        self.state.presence == Presence::Repeat
    }

    pub fn is_skipped(&self) -> bool {
        matches!(self.state.presence, Presence::Skipped | Presence::Stub)
    }

    pub fn is_absent(&self) -> bool {
        self.state.presence == Presence::Absent
    }

    pub fn is_real(&self) -> bool {
        !matches!(self.state.presence, Presence::Absent | Presence::Result)
    }

    pub fn is_stub(&self) -> bool {
        self.state.presence == Presence::Stub
    }

    pub fn is_omitted(&self) -> bool {
        self.state.presence == Presence::Omitted
    }

    pub fn is_missing(&self) -> bool {
        self.state.presence == Presence::Missing
    }

    /// Removes all that follows from the solution, and leaves a node of this tone.
    pub fn forget_answers(&mut self, tone: Tone) {
        let contents = &mut self.contents;
        (contents.mark, contents.outcome, contents.value) = (Mark { tone, text: String::new() }, None, None);
        contents.playouts = None;
        contents.payoffs.clear();
        contents.answers.clear();
        self.state.round = 0;
    }

    /// Puts the user's text in it. What a leaf has in it is its number.
    pub fn relabel(&mut self, text: &str) {
        if self.is_finished() && self.symbol().is_some() {
            (self.form, self.contents.mark.text) = (Form::Symbol(Symbol::Leaf), text.replace('\n', " "));
            self.contents.payoffs.clear();
        } else {
            (self.contents.text, self.contents.is_spelling) = (Some(text.to_owned()), false);
        }
    }

    /// The lines of small print.
    pub fn details(&self) -> Vec<String> {
        let Contents { mover, shows_mover, hidden, answers, .. } = &self.contents;
        let mover = mover.iter().filter(|_| *shows_mover).cloned();
        let hidden = hidden.iter().map(|remark| remark.text.clone());
        let (bounds, numbers): (Vec<&Remark>, Vec<&Remark>) =
            answers.iter().partition(|remark| remark.about.is_passing());
        let numbers = numbers.iter().map(|remark| remark.text.as_str()).collect::<Vec<&str>>().join(" ");
        let bounds = bounds.into_iter().map(|remark| remark.text.clone());
        mover.chain(hidden).chain(Some(numbers).filter(|line| !line.is_empty())).chain(bounds).collect()
    }
}

impl Stage {
    pub fn finished_if(is_finished: bool) -> Self {
        if is_finished { Self::Finished } else { Self::Open }
    }
}

impl About {
    /// Whether it belongs to one step of a search. Such a remark has a line of its own.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Bounds | Self::Interval | Self::Urgency)
    }
}
