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
        self.check(subject)?;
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

    /// The view as the options ask for it: solved, in steps, plain or blank.
    pub(crate) fn figure(self, subject: &Subject<'_>) -> Result<Figure> {
        let mut frames =
            if subject.hides_answers() { self.without_answers(subject)? } else { self.solved(subject)? };
        frames.iter_mut().for_each(|frame| place_counts(subject, frame));
        Ok(Figure { name: self.title(subject), frames })
    }

    fn solved(self, subject: &Subject<'_>) -> Result<Vec<Frame>> {
        let (has_steps, frame) = (subject.options.steps, self.frame(subject)?);
        let check = |frame: &Frame, count: usize| check_total(subject, frame, count);
        check(&frame, 1)?;
        Ok(match &self.spec().steps {
            Stepping::Always(frames) => self.with_one_legend(subject, frames(subject, frame, &check)?),
            Stepping::Own { frames, .. } if has_steps => frames(subject, frame, &check)?,
            _ if has_steps => {
                subject.check_solvable()?;
                check(&frame, steps::rounds(&frame).len() + 1)?;
                steps::frames(subject, &frame)
            }
            _ => vec![frame],
        })
    }

    fn without_answers(self, subject: &Subject<'_>) -> Result<Vec<Frame>> {
        let (options, spec) = (subject.options, self.spec());
        let is_always_stepped = matches!(spec.steps, Stepping::Always(_));
        if options.steps && !is_always_stepped || matches!(spec.blank, Blanking::Refused(_)) {
            subject.check_values()?;
        }
        let (frame, task) = match spec.blank {
            Blanking::Needless => return self.solved(subject),
            _ if is_always_stepped => {
                let plain =
                    |frame: &Frame| Frame { lead: frame.lead.clone(), ..steps::plain(subject, frame) };
                return Ok(self.solved(subject)?.iter().map(plain).collect());
            }
            Blanking::Own(question, task) => {
                self.check(subject)?;
                (self.with_title_and_legend(subject, question(subject)?), Some(task))
            }
            _ => (self.frame(subject)?, None),
        };
        check_total(subject, &frame, 1)?;
        if !options.blank {
            // The key to a strategic form's strategies is no answer.
            let is_form = frame.diagrams().next().is_none() && task.is_some();
            let notes = if is_form { frame.notes.clone() } else { Vec::new() };
            return Ok(vec![Frame { notes, ..steps::plain(subject, &frame) }]);
        }
        if task.is_none() {
            subject.check_information()?;
        }
        let task = task.unwrap_or_else(|| blank::task(subject, &frame));
        Ok(vec![blank::with_task(subject, frame, task)])
    }

    fn check(self, subject: &Subject<'_>) -> Result<()> {
        subject.check_viewpoint()?;
        self.spec().check(subject).map_err(|error| {
            error.advise(sentence!("frames.these-views", names = names(|other| other.check(subject).is_ok())))
        })
    }

    /// Refuses options that contradict the view or each other.
    pub(crate) fn check_options(self, options: &Options) -> Result<()> {
        if options.steps && options.equilibrium.is_some() && self.spec().uses.contains(&"equilibrium") {
            return Err(Error::input(sentence!("frames.equilibrium-not-backwards"))
                .advise(sentence!("declaration.leave-out-one")));
        }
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
        let is_plain = !options.shows(Part::Values, true);
        let hiding = if options.blank { "blank" } else { "hide values" };
        match (&self.spec().steps, &self.spec().blank) {
            (Stepping::Rounds | Stepping::Own { .. } | Stepping::Refused(_), _)
                if options.steps && (options.blank || is_plain) =>
            {
                Err(Error::input(sentence!("frames.steps-shows-answers", option = option(hiding)))
                    .advise(sentence!("frames.leave-out-one")))
            }
            (Stepping::Refused(why), _) if options.steps => {
                refuse("steps", why, |view| !matches!(view.steps, Stepping::Refused(_)))
            }
            (_, Blanking::Refused(why) | Blanking::OnlyPlain(why)) if options.blank => {
                refuse(hiding, why, |view| {
                    !matches!(view.blank, Blanking::Refused(_) | Blanking::OnlyPlain(_))
                })
            }
            (_, Blanking::Refused(why)) if is_plain => {
                refuse(hiding, why, |view| !matches!(view.blank, Blanking::Refused(_)))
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
        let options = subject.options;
        frame.title =
            Some(self.title(subject)).filter(|title| !title.is_empty() && options.shows(Part::Title, true));
        if !self.spec().keeps_lead && !options.shows_in_heading(Part::Verdict) {
            frame.lead.clear();
        }
        place_counts(subject, &mut frame);
        frame.legend = legend::keys(subject, &frame);
        frame
    }

    /// A tree that has no name goes by what is done with it.
    fn title(self, subject: &Subject<'_>) -> String {
        subject.title_as(self.spec().topic.unwrap_or(subject.plan.phrases.topic))
    }
}

/// A lone caption stands in the heading, and several stand over their panels.
fn place_counts(subject: &Subject<'_>, frame: &mut Frame) {
    if !subject.options.shows(Part::Counts, true) {
        frame.panels.iter_mut().for_each(|panel| panel.caption = None);
    }
    frame.counts = match &frame.panels[..] {
        [panel] if subject.options.shows_in_heading(Part::Counts) => panel.caption.clone(),
        _ => None,
    };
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
