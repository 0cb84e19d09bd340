//! From a solved game to a figure. Each view is a function that fills one frame.

mod argument;
mod blank;
mod compare;
mod dag;
mod diagram;
mod growth;
mod legend;
mod line;
mod marks;
mod options;
mod play;
mod pruned;
mod skeleton;
mod steps;
mod strategy;
mod subject;
mod table;
mod tree;
mod wording;

use std::str::FromStr;

pub(crate) use blank::blank;
pub(crate) use diagram::label;
pub(crate) use growth::growth;
pub(crate) use legend::mark_key;
pub(crate) use marks::Marks;
pub(crate) use options::{Options, Part, Viewpoint};
pub(crate) use play::{play, with_and_without_marks};
pub(crate) use steps::unmarked;
pub(crate) use subject::Subject;
pub(crate) use table::is_numeric;
pub(crate) use wording::{game_name, pattern_in_words, rules_in_words};

use crate::choice::Choice;
use crate::error::{Error, Result, thousands};
use crate::figure::{Figure, Frame};

/// What a figure shows.
///
/// ```
/// assert_eq!("compare".parse::<gametree::View>()?, gametree::View::Compare);
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// The graph of positions, with transpositions merged.
    #[default]
    Dag,
    /// The game tree.
    Tree,
    /// The tree beside the graph.
    Compare,
    /// One fastest winning move at each of the winner's turns, and every reply.
    Strategy,
    /// A strip, a grid or a list of positions with their marks.
    Table,
    /// The tree, with what a search may skip greyed out.
    Pruned,
    /// The reason for the outcome, without the search.
    Argument,
}

impl Choice for View {
    const WHAT: &'static str = "view";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("dag", Self::Dag),
        ("tree", Self::Tree),
        ("compare", Self::Compare),
        ("strategy", Self::Strategy),
        ("table", Self::Table),
        ("pruned", Self::Pruned),
        ("argument", Self::Argument),
    ];
}

impl FromStr for View {
    type Err = Error;
    fn from_str(name: &str) -> Result<Self> {
        Self::named(name)
    }
}

/// The subject in the view that its options ask for, with every answer shown.
pub(crate) fn frame(subject: &Subject<'_>) -> Result<Frame> {
    subject.check_viewpoint()?;
    let mut frame = match subject.options.view {
        View::Dag => dag::frame(subject),
        View::Tree => tree::frame(subject),
        View::Compare => compare::frame(subject),
        View::Strategy => strategy::frame(subject),
        View::Table => table::frame(subject),
        View::Pruned => pruned::frame(subject),
        View::Argument => argument::frame(subject),
    }?;
    if subject.options.shows(Part::Title, true) {
        frame.title = Some(subject.title()).filter(|title| !title.is_empty());
    } else if subject.options.view != View::Argument {
        frame.lead.clear();
    }
    frame.legend = legend::keys(subject, &frame);
    Ok(frame)
}

/// Refuses `frames` like this one for each start, if together they are too much to draw.
fn check_total(subject: &Subject<'_>, frame: &Frame, frames: usize) -> Result<()> {
    let pictures = frames * if subject.index.is_some() { subject.analysis.len() } else { 1 };
    let (items, limit) = (frame.nodes().count() + frame.edges().count() + 20, subject.options.max_items());
    if items.saturating_mul(pictures) > limit && pictures > 1 {
        let (pictures, limit) = (thousands(pictures), thousands(limit));
        return Err(Error::limit(format!(
            "{pictures} pictures pass the limit of {limit} nodes and edges in all"
        ))
        .hint("choose a smaller start or a shorter sweep; --max-nodes and --max-edges raise the limit"));
    }
    Ok(())
}

pub(crate) fn figure(subject: &Subject<'_>) -> Result<Figure> {
    let options = subject.options;
    let frame = frame(subject)?;
    check_total(subject, &frame, if options.steps { steps::rounds(&frame).len() + 1 } else { 1 })?;
    let frames = match (options.steps, options.blank) {
        (true, _) => steps::frames(subject, &frame),
        (_, true) => vec![blank(subject, frame)],
        _ => vec![frame],
    };
    Ok(Figure { name: subject.title(), frames })
}
