//! From a solved game to a figure. Each view is a function that fills one frame.

mod argument;
mod blank;
mod compare;
mod dag;
mod diagram;
mod growth;
mod legend;
mod line;
pub mod play;
mod pruned;
mod skeleton;
mod steps;
mod strategy;
mod table;
mod tree;

pub use blank::blank;
pub use diagram::label;
pub use growth::growth;
pub use legend::mark_key;
pub use steps::unmarked;
pub use table::is_numeric;

use super::options::{Options, Part, View};
use super::subject::Subject;
use crate::base::choice::Choice;
use crate::base::digits::thousands;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::present::figure::{Figure, Frame};
use crate::solve::Outcome;

/// The subject in the view that its options ask for, with every answer shown.
pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    subject.check_viewpoint()?;
    let mut frame = match subject.options.view {
        View::Dag => dag::frame(subject),
        View::Tree => tree::frame(subject),
        View::Compare => compare::frame(subject),
        View::Strategy if subject.start.outcome() == Some(Outcome::Unknown) => {
            let error = with_other_views(subject.misfit("the horizon does not settle who wins"), subject);
            Err(error.hint(format!("or look further with {}", option("horizon"))))
        }
        View::Strategy => strategy::frame(subject),
        View::Table => table::frame(subject),
        View::Pruned => pruned::frame(subject),
        View::Argument => argument::frame(subject).map_err(|error| with_other_views(error, subject)),
    }?;
    if subject.options.shows(Part::Title, true) {
        frame.title = Some(subject.title()).filter(|title| !title.is_empty());
    } else if subject.options.view != View::Argument {
        frame.lead.clear();
    }
    frame.legend = legend::keys(subject, &frame);
    Ok(frame)
}

/// Adds the views that fit to the refusal of one that does not.
fn with_other_views(error: Error, subject: &Subject<'_>) -> Error {
    if error.kind() != ErrorKind::Input {
        return error;
    }
    let fits = |view: View| match view {
        _ if view == subject.options.view => false,
        View::Strategy => subject.start.outcome() != Some(Outcome::Unknown),
        View::Argument => {
            argument::frame(&Subject { options: &Options { view, ..subject.options.clone() }, ..*subject })
                .is_ok()
        }
        _ => true,
    };
    let views: Vec<&str> =
        View::NAMES.iter().filter(|(_, view)| fits(*view)).map(|(name, _)| *name).collect();
    error.hint(format!("these views do: {}", views.join(", ")))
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
        .hint(format!(
            "choose a smaller start or a shorter sweep; {} and {} raise the limit",
            option("max-nodes"),
            option("max-edges")
        )));
    }
    Ok(())
}

pub fn figure(subject: &Subject<'_>) -> Result<Figure> {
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
