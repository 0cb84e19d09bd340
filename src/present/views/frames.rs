//! Makes the frames of any view from what it declares.

use super::spec::{Blanking, Stepping, ViewSpec};
use super::{View, blank, legend, steps};
use crate::base::choice::Choice;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::{Figure, Frame};
use crate::present::options::{Marks, Options, Part};
use crate::present::subject::Subject;
use crate::solve::{Reach, Solved};

impl View {
    /// The view with every answer shown.
    pub(crate) fn frame(self, subject: &Subject<'_>) -> Result<Frame> {
        let spec = self.spec();
        subject.check_viewpoint()?;
        spec.check(subject).map_err(|error| {
            error.advise(sentence!("frames.these-views", names = names(|other| other.check(subject).is_ok())))
        })?;
        // Merged positions are marked by all that their graph tells, so it must not hold other starts.
        let merges = spec.merges && subject.has_one_start();
        let is_shared = subject.start.ahead().is_some() && !subject.analysis.sweep.axes.is_empty();
        let alone = (merges && is_shared).then(|| subject.analysis.alone(subject.index)).transpose()?;
        let subject =
            &alone.as_ref().map_or(*subject, |(solution, id)| subject.with_start(solution.start(*id)));
        let mut frame = (spec.frame)(subject)?;
        if merges && settles_more(subject) {
            frame.notes.push(subject.language.text("note.merged-horizon"));
        }
        if subject.options.marks == Marks::NextPrevious
            && subject.start.graph().has_turns()
            && !subject.has_numbers()
        {
            frame.notes.push(subject.language.text("note.partisan"));
        }
        Ok(self.with_title_and_legend(subject, frame))
    }

    /// The view as the options ask for it: solved, in steps, or blank.
    pub(crate) fn figure(self, subject: &Subject<'_>) -> Result<Figure> {
        let (options, spec, frame) = (subject.options, self.spec(), self.frame(subject)?);
        if options.steps || options.blank {
            subject.check_solvable()?;
        }
        let check = |frame: &Frame, count: usize| check_total(subject, frame, count);
        check(&frame, 1)?;
        let frames = match (&spec.steps, &spec.blank) {
            (Stepping::Always(frames), _) => self.with_one_legend(subject, frames(subject, frame, &check)?),
            (Stepping::Own { frames, .. }, _) if options.steps => frames(subject, frame, &check)?,
            _ if options.steps => {
                check(&frame, steps::rounds(&frame).len() + 1)?;
                steps::frames(subject, &frame)
            }
            (_, Blanking::Own(question, task)) if options.blank => {
                let question = self.with_title_and_legend(subject, question(subject)?);
                vec![blank::with_task(subject, question, task)]
            }
            (_, Blanking::Unmarked) if options.blank => vec![blank::blank(subject, frame)],
            _ => vec![frame],
        };
        Ok(Figure { name: subject.title(), frames })
    }

    /// Refuses options that contradict the view or each other.
    pub(crate) fn check_options(self, options: &Options) -> Result<()> {
        let refuse = |name: &str, why: &'static str, fits: fn(&ViewSpec) -> bool| {
            let why = Sentence::of(why);
            Err(Error::input(sentence!(
                "frames.not-fit-view",
                option = option(name),
                name = self.name(),
                why
            ))
            .advise(sentence!("frames.fits-views", fits = names(fits))))
        };
        match (&self.spec().steps, &self.spec().blank) {
            _ if options.steps && options.blank => Err(Error::input(sentence!("frames.steps-shows-answers"))
                .advise(sentence!("frames.leave-out-one"))),
            (Stepping::Refused(why), _) if options.steps => {
                refuse("steps", why, |view| !matches!(view.steps, Stepping::Refused(_)))
            }
            (_, Blanking::Refused(why)) if options.blank => {
                refuse("blank", why, |view| !matches!(view.blank, Blanking::Refused(_)))
            }
            _ => Ok(()),
        }
    }

    /// All frames but the finished one are bare. They get the fullest of their legends, so that it stays put.
    fn with_one_legend(self, subject: &Subject<'_>, mut frames: Vec<Frame>) -> Vec<Frame> {
        let finished = frames.pop();
        frames = frames.into_iter().map(|frame| self.with_title_and_legend(subject, frame)).collect();
        let legend = frames.iter().map(|frame| &frame.legend).max_by_key(|legend| legend.len());
        let legend = legend.cloned().unwrap_or_default();
        frames.iter_mut().for_each(|frame| frame.legend.clone_from(&legend));
        frames.extend(finished);
        frames
    }

    fn with_title_and_legend(self, subject: &Subject<'_>, mut frame: Frame) -> Frame {
        if subject.options.shows(Part::Title, true) {
            frame.title = Some(subject.title()).filter(|title| !title.is_empty());
        } else if !self.spec().keeps_lead {
            frame.lead.clear();
        }
        frame.legend = legend::keys(subject, &frame);
        frame
    }
}

fn names(is_wanted: impl Fn(&ViewSpec) -> bool) -> String {
    let views = View::NAMES.iter().filter(|(_, view)| is_wanted(view.spec()));
    views.map(|(name, _)| *name).collect::<Vec<&str>>().join(", ")
}

/// Whether the merged positions tell more than a search to the horizon does.
fn settles_more(subject: &Subject<'_>) -> bool {
    let is_settled =
        |&(position, _): &(Solved<'_>, u32)| position.outcome() != position.seeing_all().outcome();
    subject.start.ahead().is_some()
        && Reach::new(subject.start, subject.options.depth).order.iter().any(is_settled)
}

/// Refuses `frames` like this one for each start, if together they are too much to draw.
pub fn check_total(subject: &Subject<'_>, frame: &Frame, frames: usize) -> Result<()> {
    let pictures = frames
        * if subject.has_one_start() && !subject.analysis.is_whole_graph() {
            subject.analysis.len()
        } else {
            1
        };
    let (items, limit) = (frame.nodes().count() + frame.edges().count() + 20, subject.options.max_items());
    if items.saturating_mul(pictures) > limit && pictures > 1 {
        let (pictures, limit) = (thousands(pictures), thousands(limit));
        return Err(Error::limit(sentence!("frames.pictures-pass-limit", pictures, limit))
            .advise(sentence!("frames.choose-smaller-start")));
    }
    Ok(())
}
