//! The figures of a document: one for each view of a list, or those that a view chooses.

use super::View;
use super::spec::{Chapter, Legibility, Stepping};
use crate::base::error::Result;
use crate::present::options::Options;
use crate::present::subject::Subject;

impl Chapter {
    pub fn new(view: View, subject: &Subject<'_>, options: Options) -> Result<Self> {
        Ok(Self {
            view,
            figure: view.figure(&subject.with_options(&options))?,
            options,
            start: subject.start.id,
        })
    }
}

/// The options as they apply to one view of a list.
fn options_for(view: View, views: &[View], options: &Options) -> Options {
    let has_steps = |view: &View| !matches!(view.spec().steps, Stepping::Refused(_));
    let steps = options.steps && (has_steps(&view) || !views.iter().any(has_steps));
    Options { steps, is_among_others: views.len() > 1, ..options.clone() }
}

/// Refuses options that contradict the views or each other.
pub fn check_options(views: &[View], options: &Options) -> Result<()> {
    views.iter().try_for_each(|&view| view.check_options(&options_for(view, views, options)))
}

pub fn chapters(views: &[View], subject: &Subject<'_>, legibility: Legibility<'_>) -> Result<Vec<Chapter>> {
    let mut chapters = Vec::new();
    for &view in views {
        match view.spec().chapters {
            Some(choose) => chapters.extend(choose(subject, legibility)?),
            None => chapters.push(Chapter::new(view, subject, options_for(view, views, subject.options))?),
        }
    }
    Ok(chapters)
}
