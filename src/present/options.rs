//! What the user asks a figure to show.

use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::sentence::sentence;
use crate::solve::pruning::SearchRules;

#[derive(Clone, Debug)]
pub struct Options {
    pub depth: Option<u32>,
    pub unfold: bool,
    /// The plays to highlight.
    pub lines: Vec<String>,
    /// The most moves that a node of a partial tree shows.
    pub branches: Option<usize>,
    pub columns: Option<usize>,
    pub search: SearchRules,
    /// The nodes below which nothing is drawn.
    pub collapse: Vec<String>,
    /// Each is `NODE=text`.
    pub notes: Vec<String>,
    pub labels: Vec<String>,
    /// Other figures go with this one, so it need not have every node that a note or a label names.
    pub is_among_others: bool,
    /// A sentence says "by taking 3" where it can, as no figure shows where the move leads.
    pub tells_actions: bool,
    /// `solve` lists them.
    pub equilibria: bool,
    /// The one whose moves are heavy, from 1.
    pub equilibrium: Option<usize>,
    /// For Monte Carlo search.
    pub playouts: Option<usize>,
    pub seed: u64,
    pub exploration: f64,
    /// What `count` adds.
    pub pruned: bool,
    pub by_depth: bool,
    /// What `--show` and `--hide` name. The last word on a part counts.
    pub parts: Vec<(Part, bool)>,
    pub steps: bool,
    pub blank: bool,
    /// The answer on a sweep leaves out its rows.
    pub summary: bool,
    pub marks: Marks,
    pub viewpoint: Viewpoint,
    pub language: &'static Language,
    /// Two or more, if any.
    pub players: Option<Vec<String>>,
    pub title: Option<String>,
    pub max_nodes: usize,
    pub max_edges: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            depth: None,
            unfold: false,
            lines: Vec::new(),
            branches: None,
            columns: None,
            search: SearchRules::default(),
            collapse: Vec::new(),
            notes: Vec::new(),
            labels: Vec::new(),
            is_among_others: false,
            tells_actions: false,
            equilibria: false,
            equilibrium: None,
            playouts: None,
            seed: 0,
            exploration: std::f64::consts::SQRT_2,
            pruned: false,
            by_depth: false,
            parts: Vec::new(),
            steps: false,
            blank: false,
            summary: false,
            marks: Marks::Usual,
            viewpoint: Viewpoint::Mover,
            language: Language::english(),
            players: None,
            title: None,
            max_nodes: 10_000,
            max_edges: 50_000,
        }
    }
}

impl Options {
    pub fn shows(&self, part: Part, by_default: bool) -> bool {
        self.parts.iter().rfind(|(named, _)| *named == part).map_or(by_default, |&(_, shown)| shown)
    }

    /// The same options, with another default for this part.
    pub fn with_default(&self, part: Part, is_shown: bool) -> Self {
        Self {
            parts: [(part, is_shown)].into_iter().chain(self.parts.iter().copied()).collect(),
            ..self.clone()
        }
    }

    /// The verdict and the counts go with the title, unless they are named themselves.
    pub fn shows_in_heading(&self, part: Part) -> bool {
        self.shows(part, self.shows(Part::Title, true))
    }

    /// The most nodes and edges in all the frames and files of one command.
    pub fn max_items(&self) -> usize {
        self.max_nodes.saturating_add(self.max_edges).saturating_mul(5)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Moves,
    Pictures,
    Grundy,
    Mex,
    Remoteness,
    Copies,
    Turns,
    Symbols,
    Legend,
    Title,
    Values,
    Verdict,
    Counts,
    Names,
    Bounds,
    Skipped,
    Sizes,
    Arrowheads,
    Subgames,
}

impl Choice for Part {
    const WHAT: &'static str = "part of a figure";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("moves", Self::Moves),
        ("pictures", Self::Pictures),
        ("grundy", Self::Grundy),
        ("mex", Self::Mex),
        ("remoteness", Self::Remoteness),
        ("copies", Self::Copies),
        ("turns", Self::Turns),
        ("symbols", Self::Symbols),
        ("legend", Self::Legend),
        ("title", Self::Title),
        ("values", Self::Values),
        ("verdict", Self::Verdict),
        ("counts", Self::Counts),
        ("names", Self::Names),
        ("bounds", Self::Bounds),
        ("skipped", Self::Skipped),
        ("sizes", Self::Sizes),
        ("arrowheads", Self::Arrowheads),
        ("subgames", Self::Subgames),
    ];
}

/// Whom "win" speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Mover,
    Previous,
    First,
}

impl Choice for Viewpoint {
    const WHAT: &'static str = "viewpoint";
    const NAMES: &'static [(&'static str, Self)] =
        &[("mover", Self::Mover), ("previous", Self::Previous), ("first", Self::First)];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Marks {
    /// The language's own letters.
    Usual,
    /// N if the next player wins and P if the previous one does, whatever the viewpoint.
    NextPrevious,
    /// For a win, a loss and, if given, a draw and the unknown.
    Own(Vec<String>),
}

impl Marks {
    pub const NAMES: [&str; 3] = ["wl", "np", "plus-minus"];

    pub fn parse(text: &str) -> Result<Self> {
        let own: Vec<String> = text.split(',').map(|mark| mark.trim().to_owned()).collect();
        let is_distinct = |index: usize| !own[index].is_empty() && !own[..index].contains(&own[index]);
        match text.to_lowercase().as_str() {
            "wl" => Ok(Self::Usual),
            "np" => Ok(Self::NextPrevious),
            "plus-minus" => Ok(Self::Own(["+", "−", "="].map(str::to_owned).into())),
            _ if (2..=4).contains(&own.len()) && (0..own.len()).all(is_distinct) => Ok(Self::Own(own)),
            _ => Err(Error::unknown("set of marks", text, Self::NAMES)
                .advise(sentence!("options.give-different-marks"))),
        }
    }
}
