//! The figures of an interactive page.

use crate::base::error::{ErrorKind, Result};
use crate::present::figure::{Body, Figure, Frame, TableKind};
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::View;
use crate::present::views::{frames::check_total, steps};

/// Two frames, or one for an exercise, whose answers must not be in the page at all.
pub fn with_and_without_marks(view: View, subject: &Subject<'_>) -> Result<Figure> {
    if subject.options.blank {
        return view.figure(subject);
    }
    pair(view, subject, view.frame(subject)?)
}

fn pair(view: View, subject: &Subject<'_>, full: Frame) -> Result<Figure> {
    check_total(subject, &full, 2)?;
    let mut unmarked = steps::unmarked(&full);
    // These captions tell who wins, or how little had to be searched.
    let tells = matches!(view, View::Strategy | View::Pruned | View::Argument);
    if let ([lone], true) = (&mut unmarked.panels[..], tells) {
        lone.caption = None;
    }
    Ok(Figure { name: subject.title(), frames: vec![unmarked, full] })
}

/// The same two frames as an exercise would fold them, if `full` is a strip that is folded at its period.
pub fn plainly_folded(view: View, subject: &Subject<'_>, full: &Frame) -> Result<Option<Figure>> {
    let width = |frame: &Frame| match &frame.panels.first()?.body {
        Body::Table(table) if table.kind == TableKind::Strip => Some(table.bands.first()?.first()?.len()),
        _ => None,
    };
    if view != View::Table || width(full).is_none() {
        return Ok(None);
    }
    let plain = view.frame(&subject.with_options(&Options { blank: true, ..subject.options.clone() }))?;
    (width(&plain) != width(full)).then(|| pair(view, subject, plain)).transpose()
}

/// The steps of a search, which are no rounds of marking, and their captions. Unless they are asked
/// for, a page with too many goes without.
pub fn traced(view: View, subject: &Subject<'_>) -> Result<Option<(Figure, Vec<String>)>> {
    let options = subject.options;
    if view != View::Pruned || options.blank {
        return Ok(None);
    }
    match view.figure(&subject.with_options(&Options { steps: true, ..options.clone() })) {
        Ok(mut trace) => {
            let take_caption = |frame: &mut Frame| subject.language.join(&std::mem::take(&mut frame.lead));
            let captions = trace.frames.iter_mut().map(take_caption).collect();
            Ok(Some((trace, captions)))
        }
        Err(error) if error.kind() == ErrorKind::Limit && !options.steps => Ok(None),
        Err(error) => Err(error),
    }
}
