//! From a solved game to a figure. Each view is a function that fills one frame.

mod argument;
mod blank;
mod compare;
mod dag;
mod diagram;
mod directions;
mod growth;
mod legend;
mod nodes;
pub mod play;
mod pruned;
mod skeleton;
mod steps;
mod strategy;
mod symbols;
mod table;
mod trace;
mod tree;

pub use argument::nim_sum;
pub use blank::blank;
pub use diagram::label;
pub use growth::growth;
pub use legend::mark_key;
pub use pruned::{rule_for_ties, rules_of_search};
pub use steps::unmarked;
pub use table::is_numeric;

use super::options::{Marks, Options, Part, View};
use super::subject::Subject;
use crate::base::choice::Choice;
use crate::base::digits::thousands;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::present::figure::{Audience, Figure, Frame, Report};
use crate::solve::{Reach, Solved, Stakes, Value};

/// The subject in the view that its options ask for, with every answer shown.
pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let subject = &Subject { options: &subject.options_in_force(), ..*subject };
    subject.check_viewpoint()?;
    if let Some(why) = misfit(subject, subject.options.view) {
        let error = with_other_views(subject.misfit(why), subject);
        return Err(if subject.options.view == View::Strategy && subject.start.ahead().is_some() {
            error.hint(format!("or look further with {}", option("horizon")))
        } else {
            error
        });
    }
    // Merged positions are marked by all that their graph tells, so it must not hold other starts.
    let merges = matches!(subject.options.view, View::Dag | View::Compare | View::Table);
    let is_shared = subject.start.ahead().is_some() && !subject.analysis.sweep.axes.is_empty();
    let alone = subject
        .index
        .filter(|_| merges && is_shared)
        .map(|index| subject.analysis.alone(index))
        .transpose()?;
    let subject = &Subject {
        start: alone.as_ref().map_or(subject.start, |(solution, id)| solution.start(*id)),
        ..*subject
    };

    let mut frame = match subject.options.view {
        View::Dag if subject.facts().is_typed_tree && !subject.facts().has_shared_nodes => {
            tree::frame(subject)
        }
        View::Dag => dag::frame(subject),
        View::Tree => tree::frame(subject),
        View::Compare => compare::frame(subject),
        View::Strategy => strategy::frame(subject),
        View::Table => table_frame(subject),
        View::Pruned => pruned::frame(subject),
        View::Argument => argument::frame(subject).map_err(|error| with_other_views(error, subject)),
    }?;
    if merges && subject.index.is_some() && settles_more(subject) {
        frame.notes.push(subject.language.text("note.merged-horizon"));
    }
    if subject.options.marks == Marks::NextPrevious
        && subject.start.graph().has_turns()
        && !subject.has_numbers()
    {
        frame.notes.push(subject.language.text("note.partisan"));
    }
    Ok(with_title_and_legend(subject, frame))
}

fn table_frame(subject: &Subject<'_>) -> Result<Frame> {
    if subject.index.is_none() {
        return table::frame(subject);
    }
    let mut frame = table::frame(&Subject { start: subject.start.seeing_all(), ..*subject })?;
    directions::apply_to_tables(subject, &mut frame)?;
    Ok(Frame { lead: vec![subject.verdict()?], ..frame })
}

/// Whether the merged positions tell more than a search to the horizon does.
fn settles_more(subject: &Subject<'_>) -> bool {
    let is_settled =
        |&(position, _): &(Solved<'_>, u32)| position.outcome() != position.seeing_all().outcome();
    subject.start.ahead().is_some()
        && Reach::new(subject.start, subject.options.depth).order.iter().any(is_settled)
}

/// Why a view does not suit the game, as far as that shows without trying.
fn misfit(subject: &Subject<'_>, view: View) -> Option<&'static str> {
    Some(match view {
        View::Dag | View::Compare | View::Table
            if subject.analysis.search.evaluate && (view != View::Table || subject.index.is_some()) =>
        {
            "an estimate depends on the depth left, so the copies of a position have no one value"
        }
        View::Strategy | View::Table | View::Pruned if subject.start.stakes == Stakes::HiddenPayoffs => {
            "the game has hidden information, so it has no values"
        }
        View::Strategy if subject.start.valuation() == Value::Unknown => {
            "the horizon does not settle who wins"
        }
        View::Pruned if subject.has_payoffs() => {
            "alpha-beta needs one score, but here each player has a payoff"
        }
        View::Compare if subject.facts().is_typed_tree && !subject.facts().has_shared_nodes => {
            "the nodes of a typed tree never merge, so it is its own graph"
        }
        _ => return None,
    })
}

fn with_title_and_legend(subject: &Subject<'_>, mut frame: Frame) -> Frame {
    if subject.options.shows(Part::Title, true) {
        frame.title = Some(subject.title()).filter(|title| !title.is_empty());
    } else if subject.options.view != View::Argument {
        frame.lead.clear();
    }
    frame.legend = legend::keys(subject, &frame);
    frame
}

/// Adds the views that fit to the refusal of one that does not.
fn with_other_views(error: Error, subject: &Subject<'_>) -> Error {
    if error.kind() != ErrorKind::Input {
        return error;
    }
    let fits = |view: View| match view {
        _ if view == subject.options.view => false,

        View::Argument => {
            argument::frame(&Subject { options: &Options { view, ..subject.options.clone() }, ..*subject })
                .is_ok()
        }
        _ => misfit(subject, view).is_none(),
    };
    let views: Vec<&str> =
        View::NAMES.iter().filter(|(_, view)| fits(*view)).map(|(name, _)| *name).collect();
    error.hint(format!("these views do: {}", views.join(", ")))
}

/// Refuses `frames` like this one for each start, if together they are too much to draw.
fn check_total(subject: &Subject<'_>, frame: &Frame, frames: usize) -> Result<()> {
    let pictures = frames
        * if subject.index.is_some() && !subject.analysis.is_whole_graph() {
            subject.analysis.len()
        } else {
            1
        };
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
    let subject = &Subject { options: &subject.options_in_force(), ..*subject };
    let (options, frame) = (subject.options, frame(subject)?);
    let is_search = options.view == View::Pruned;
    if options.steps || options.blank {
        subject.check_solvable()?;
    }
    check_total(
        subject,
        &frame,
        if options.steps && !is_search { steps::rounds(&frame).len() + 1 } else { 1 },
    )?;
    let frames = match (options.steps, options.blank) {
        (true, _) if is_search => {
            pruned::steps(subject, frame, |frame, count| check_total(subject, frame, count))?
        }
        (true, _) => steps::frames(subject, &frame),
        (_, true) if is_search => {
            vec![blank(subject, with_title_and_legend(subject, pruned::question(subject)?))]
        }
        (_, true) => vec![blank(subject, frame)],
        _ => vec![frame],
    };
    Ok(Figure { name: subject.title(), frames })
}

/// The steps of a search as a table.
pub fn search_report(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    pruned::report(&Subject { options: &subject.options_in_force(), ..*subject }, audience)
}
