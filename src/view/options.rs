//! What the user asks a figure to show.

use super::View;
use super::marks::Marks;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::language::Language;

#[derive(Clone, Debug)]
pub struct Options {
    pub view: View,
    pub depth: Option<u32>,
    pub unfold: bool,
    pub line: Option<String>,
    pub columns: Option<usize>,
    /// What `--show` and `--hide` name. The last word on a part counts.
    pub parts: Vec<(Part, bool)>,
    pub steps: bool,
    pub blank: bool,
    pub marks: Marks,
    pub viewpoint: Viewpoint,
    pub language: &'static Language,
    pub players: Option<[String; 2]>,
    pub title: Option<String>,
    pub max_nodes: usize,
    pub max_edges: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            view: View::default(),
            depth: None,
            unfold: false,
            line: None,
            columns: None,
            parts: Vec::new(),
            steps: false,
            blank: false,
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

    /// The most nodes and edges in all the frames and files of one command.
    pub fn max_items(&self) -> usize {
        self.max_nodes.saturating_add(self.max_edges).saturating_mul(5)
    }

    /// Refuses options that contradict each other.
    pub fn check(&self) -> Result<()> {
        let misfit = |flag: &str, why: &str, views: &str| {
            Err(Error::input(format!("{flag} does not fit the view `{}`: {why}", self.view.name()))
                .hint(format!("it fits the views {views}")))
        };
        match self.view {
            _ if self.steps && self.blank => {
                Err(Error::input("--steps shows the answers that --blank hides")
                    .hint("leave out one of the two; the first frame of --steps has no marks"))
            }
            View::Pruned | View::Argument if self.steps => misfit(
                "--steps",
                "it does not work backwards from the end",
                "dag, tree, compare, strategy, table",
            ),
            View::Strategy | View::Pruned | View::Argument if self.blank => {
                misfit("--blank", "its very shape gives the answers away", "dag, tree, compare, table")
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Moves,
    Pictures,
    Grundy,
    Remoteness,
    Copies,
    Turns,
    Legend,
    Title,
}

impl Choice for Part {
    const WHAT: &'static str = "part of a figure";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("moves", Self::Moves),
        ("pictures", Self::Pictures),
        ("grundy", Self::Grundy),
        ("remoteness", Self::Remoteness),
        ("copies", Self::Copies),
        ("turns", Self::Turns),
        ("legend", Self::Legend),
        ("title", Self::Title),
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
