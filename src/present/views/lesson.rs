//! The sequence of views that teaches a game. What could not be read on the page is left out.

use super::spec::{Blanking, Chapter, Legibility, PartsSuffice, SeveralStarts, ViewSpec};
use super::table::is_numeric;
use super::{View, rules, steps};
use crate::base::error::{ErrorKind, Result};
use crate::present::figure::{Figure, Frame};
use crate::present::options::{Options, Part};
use crate::present::plan::{Solving, Telling, Values};
use crate::present::subject::Subject;
use crate::solve::{Outcome, Reach};

pub const VIEW: ViewSpec = ViewSpec {
    chapters: Some(chapters),
    uses: &["order", "strict-cuts"],
    blank: Blanking::Refused("lesson.finds-answers"),
    several_starts: SeveralStarts::WholeGraph(&[]),
    by_parts: PartsSuffice::Yes,
    ..ViewSpec::new("lesson", rules::frame)
};

const MOST_SLIDES: usize = 30;
/// Nothing larger is tried, as it could not be read.
const MOST_NODES: usize = 64;
const MOST_EDGES: usize = 120;
const MOST_CELLS: usize = 400;
/// A merging of more frames would crowd out the rest.
const MOST_MERGE_FRAMES: usize = 13;
/// So many frames of working backwards show how it goes, where there is no room for all.
const FEWEST_STEPS: usize = 6;

struct Lesson<'a> {
    subject: Subject<'a>,
    legibility: Legibility<'a>,
    chapters: Vec<Chapter>,
}

fn chapters(subject: &Subject<'_>, legibility: Legibility<'_>) -> Result<Vec<Chapter>> {
    let given = subject.options;
    let options = Options {
        depth: None,
        unfold: false,
        steps: false,
        columns: None,
        branches: None,
        lines: Vec::new(),
        collapse: Vec::new(),
        is_among_others: true,
        ..given.clone()
    };
    let subject = subject.with_options(&options);
    let rules = Chapter::new(View::Rules, &subject, options.clone())?;
    let mut lesson = Lesson { subject, legibility, chapters: vec![rules] };
    let (plan, start) = (subject.plan, subject.start);
    match plan.solving {
        Solving::Unsolved => {}
        Solving::ByParts => lesson.by_parts()?,
        _ if plan.telling == Telling::Tree || plan.solving == Solving::Estimated => lesson.search()?,
        _ if !subject.has_one_start() => drop(lesson.add(View::Dag, in_steps)?),
        _ if is_numeric(start) && start.graph().number(start.id).is_some() => lesson.one_number()?,
        _ => lesson.positions()?,
    }
    lesson.shorten()?;
    Ok(lesson.chapters)
}

fn as_it_is(_: &mut Options) {}

fn in_steps(options: &mut Options) {
    options.steps = true;
}

impl Lesson<'_> {
    /// The view with these changes to the options, unless it does not suit the game or cannot be read.
    fn attempt(&self, view: View, change: impl FnOnce(&mut Options)) -> Result<Option<Chapter>> {
        let mut options = self.subject.options.clone();
        let most_nodes = if matches!(view, View::Table | View::Argument) { MOST_CELLS } else { MOST_NODES };
        (options.max_nodes, options.max_edges) =
            (options.max_nodes.min(most_nodes), options.max_edges.min(MOST_EDGES));
        change(&mut options);
        if view.spec().check(&self.subject.with_options(&options)).is_err() {
            return Ok(None);
        }
        // The finished figure tells whether it is worth making the steps.
        let finished = match Chapter::new(view, &self.subject, Options { steps: false, ..options.clone() }) {
            Err(error) if error.kind() == ErrorKind::Limit => return Ok(None),
            made => Some(made?).filter(|chapter| (self.legibility)(&chapter.figure) >= 1.0),
        };
        if !options.steps || finished.is_none() {
            return Ok(finished);
        }
        let Options { max_nodes, max_edges, .. } = *self.subject.options;
        match Chapter::new(view, &self.subject, Options { max_nodes, max_edges, ..options }) {
            Ok(stepped) if (self.legibility)(&stepped.figure) >= 1.0 => Ok(Some(stepped)),
            Err(error) if error.kind() != ErrorKind::Limit => Err(error),
            _ => Ok(finished),
        }
    }

    /// Whether the view could be added.
    fn add(&mut self, view: View, change: impl FnOnce(&mut Options)) -> Result<bool> {
        let (count, chapter) = (self.chapters.len(), self.attempt(view, change)?);
        self.chapters.extend(chapter);
        Ok(self.chapters.len() > count)
    }

    /// Adds as many of the view's first moves as can be read, if at least `fewest` can.
    fn add_first_moves(&mut self, view: View, fewest: u32) -> Result<bool> {
        for depth in (fewest..=4).rev() {
            if self.add(view, |options| options.depth = Some(depth))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds the view without its answers, under the sentence with this key if there is one.
    fn add_plain(&mut self, view: View, key: Option<&str>) -> Result<bool> {
        let subject = self.subject;
        let no_copies = |options: &mut Options| options.parts.insert(0, (Part::Copies, false));
        let Some(mut chapter) = self.attempt(view, no_copies)? else { return Ok(false) };
        let frames = &mut chapter.figure.frames;
        let last = frames.len() - 1;
        for (index, frame) in frames.iter_mut().enumerate() {
            let key = key.or((index == last).then_some("merge.end"));
            let lead = key.map_or_else(|| frame.lead.clone(), |key| vec![subject.language.text(key)]);
            *frame = Frame { lead, ..steps::plain(&subject, frame) };
        }
        self.chapters.push(chapter);
        Ok(true)
    }

    /// Grundy values, and what they say.
    fn by_parts(&mut self) -> Result<()> {
        if self.subject.analysis.identity.summands.is_empty() {
            self.add(View::Table, as_it_is)?;
        }
        self.add(View::Argument, as_it_is).map(drop)
    }

    /// Backing values up a tree, and then alpha-beta.
    fn search(&mut self) -> Result<()> {
        if !self.add(View::Tree, in_steps)? {
            self.add_first_moves(View::Tree, 1)?;
        }
        if self.subject.plan.values == Values::Payoffs {
            return Ok(());
        }
        // A search cannot be told in part, and one that cuts nothing teaches nothing.
        let room = MOST_SLIDES.saturating_sub(self.slides());
        let traced = self.attempt(View::Pruned, in_steps)?.filter(|trace| trace.figure.frames.len() <= room);
        let pruned = if traced.is_some() { traced } else { self.attempt(View::Pruned, as_it_is)? };
        let cuts =
            |chapter: &Chapter| chapter.figure.frames.iter().flat_map(Frame::edges).any(|edge| edge.is_cut);
        self.chapters.extend(pruned.filter(cuts));
        Ok(())
    }

    /// The table, and the pattern in it.
    fn one_number(&mut self) -> Result<()> {
        if !self.add(View::Table, in_steps)? {
            self.add_plain(View::Partial, Some("lesson.partial"))?;
        }
        if !self.add(View::Argument, as_it_is)? {
            self.strategy()?;
        }
        Ok(())
    }

    /// The tree, the merging, working backwards and the strategy.
    fn positions(&mut self) -> Result<()> {
        let (subject, start) = (self.subject, self.subject.start);
        let merging = self.attempt(View::Merge, as_it_is)?.map_or(0, |chapter| chapter.figure.frames.len());
        let is_merged = (2..=MOST_MERGE_FRAMES).contains(&merging);
        if subject.plan.telling == Telling::Words && !self.add_plain(View::Tree, Some("lesson.tree"))? {
            self.add_plain(View::Partial, Some("lesson.partial"))?;
        }
        let is_small = Reach::up_to(start, None, MOST_CELLS).order.len() <= MOST_CELLS;
        if is_merged && subject.plan.telling == Telling::Words && self.add_plain(View::Merge, None)? {
            // The very graph that the merging has left.
            let frames = steps::frames(&subject, &View::Merge.frame(&subject)?);
            let (figure, options) = (Figure { name: subject.title(), frames }, subject.options.clone());
            self.chapters.push(Chapter {
                view: View::Dag,
                options: Options { steps: true, ..options },
                figure,
            });
        } else if !(is_small && is_numeric(start) && self.add(View::Table, in_steps)?
            || self.add(View::Dag, in_steps)?)
        {
            self.add_first_moves(View::Dag, 1)?;
        }
        self.strategy()?;
        self.add(View::Argument, as_it_is).map(drop)
    }

    /// Only where there is something to gain: a draw is held in too many ways.
    fn strategy(&mut self) -> Result<()> {
        let start = self.subject.start;
        let is_drawn = !self.subject.has_numbers() && start.outcome() == Some(Outcome::Draw);
        if !is_drawn && !start.is_finished() && !self.add(View::Strategy, as_it_is)? {
            self.add_first_moves(View::Strategy, 2)?;
        }
        Ok(())
    }

    fn slides(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.figure.frames.len()).sum()
    }

    /// Where there are too many slides, working backwards goes from its first rounds straight to the end.
    fn shorten(&mut self) -> Result<()> {
        let (excess, subject) = (self.slides().saturating_sub(MOST_SLIDES), self.subject);
        let rounds =
            self.chapters.iter_mut().find(|chapter| chapter.options.steps && chapter.view != View::Pruned);
        let Some(Chapter { figure: Figure { frames, .. }, .. }) = rounds else { return Ok(()) };
        let kept = frames.len().saturating_sub(excess).max(FEWEST_STEPS);
        if kept < frames.len() {
            frames.drain(kept - 1..frames.len() - 1);
            frames[kept - 1].lead[0] = subject.language.text("lesson.and-so-on");
        }
        Ok(())
    }
}
