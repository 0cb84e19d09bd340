//! From the rules of a small two-player game to its solved tree and graph of positions, and from
//! those to figures, tables and worksheets.
//!
//! An [`Analysis`] explores and solves a game. It answers questions about [`Solved`] positions:
//!
//! ```
//! use gametree::{Analysis, Outcome, Rules, Search};
//!
//! let analysis = Analysis::new(&Rules::open("coin-split")?, &["n=10"], &Search::default())?;
//! let start = analysis.first();
//! assert_eq!(start.outcome(), Some(Outcome::Win));
//!
//! let winning = start.moves()?.into_iter().filter(|choice| choice.is_best());
//! assert_eq!(winning.map(|choice| choice.to().position()).collect::<Vec<_>>(), ["3,7", "5,5"]);
//! # Ok::<(), gametree::Error>(())
//! ```
//!
//! It also makes [`Document`]s in a [`Style`], which are exported in a [`Format`]:
//!
//! ```
//! use gametree::{Analysis, Format, Rules, Search, Style, View};
//!
//! let analysis = Analysis::new(&Rules::open("subtract")?, &["n=25", "take=1,3,6"], &Search::default())?;
//! let style = Style::default().view(View::Table).lang("ru")?.steps(true);
//! let frames = analysis.figures(&style)?[0].export(Format::Svg)?;
//! assert!(frames.len() > 5);
//! # Ok::<(), gametree::Error>(())
//! ```
//!
//! For a game of your own, implement [`Game`] and pass it to [`Analysis::of`].
//!
//! # Features
//!
//! Both are on by default. Without one, what needs it fails with an [`Error`] that says so.
//!
//! - `render`: PNG and PDF.
//! - `rule-files`: games written in Starlark.

mod analysis;
mod base;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod graph;
mod present;
mod render;
mod request;
mod rules;
mod solve;
mod sources;

pub use analysis::Analysis;
pub use base::error::{Error, ErrorKind, Result};
pub use base::fraction::Fraction;
pub use graph::Search;
pub use present::exercises::Worksheet;
pub use present::views::View;
pub use render::export::Format;
pub use request::{Document, Style};
pub use rules::{Arguments, Ending, Family, Game, Moves, Parameter, Payoff, Picture, Player};
pub use solve::{Counts, Move, Outcome, Solved};
pub use sources::Rules;

/// What the command, the Python package and the studio are built on. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::base::choice::Choice;
    pub use crate::base::files::{Disk, Files};
    pub use crate::base::message::{Hint, Message};
    pub use crate::base::monitor::Monitor;
    pub use crate::base::option::{Change, Dialect, Flags, option};
    pub use crate::base::sentence::{Field, Sentence};
    pub use crate::base::source::Place;
    #[cfg(not(target_family = "wasm"))]
    pub use crate::cli::{command, watchdog};
    pub use crate::graph::Watcher;
    pub use crate::request::{
        Command, Declaration, Host, Output, OwnGames, Request, Response, Section, Takes, run,
    };
    pub use crate::rules::{Element, Elements, Exploration, Kind, Literal, Notation, ParameterValue, Scope};
    pub use crate::sources::scripted::{
        DeclaredParameters, DefaultValue, RESULT_NAMES, RuleFunction, Script, ScriptPosition, ScriptValue,
        ScriptedGame, ValueType, VisitItem, note_on_start,
    };
}
