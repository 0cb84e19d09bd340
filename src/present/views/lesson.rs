//! The sequence of views that teaches a game. What could not be read on the page is left out.

use super::spec::{Blanking, Chapter, Legibility, PartsSuffice, SeveralStarts, ViewSpec};
use super::table::is_numeric;
use super::{View, partial, rules, steps};
use crate::base::error::{ErrorKind, Result};
use crate::present::figure::{Figure, Frame};
use crate::present::options::{Options, Part};
use crate::present::plan::{Solving, Telling, Values};
use crate::present::strategies::Strategies;
use crate::present::subject::Subject;
use crate::solve::{Outcome, Reach};

pub const VIEW: ViewSpec = ViewSpec {
    chapters: Some(chapters),
    uses: &["order", "strict-cuts", "bounds"],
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
const MOST_PROFILES: usize = 30_000;
/// A merging of more frames would crowd out the rest.
const MOST_MERGE_FRAMES: usize = 13;
/// So many frames of working backwards show how it goes, where there is no room for all.
const FEWEST_STEPS: usize = 6;
/// In moves, and in nodes.
const LONGEST_ENDGAME: usize = 4;
const LARGEST_ENDGAME: usize = 20;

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
        equilibrium: None,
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
        Solving::Unsolved if subject.facts().lacks_values.is_some() => {
            lesson.add(View::Matrix, as_it_is)?;
        }
        Solving::Unsolved => lesson.equilibria()?,
        Solving::ByParts => lesson.by_parts()?,
        _ if plan.values == Values::Payoffs && subject.has_one_start() => {
            lesson.back_up()?;
            lesson.equilibria()?;
        }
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

    /// Adds the view without its answers, under the sentence with this key.
    fn add_plain(&mut self, view: View, key: &str) -> Result<bool> {
        let plain = |options: &mut Options| {
            *options = options.with_default(Part::Copies, false).with_default(Part::Values, false)
        };
        let Some(mut chapter) = self.attempt(view, plain)? else { return Ok(false) };
        chapter.figure.frames[0].lead = vec![self.subject.language.text(key)];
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

    fn back_up(&mut self) -> Result<()> {
        if !self.add(View::Tree, in_steps)? {
            self.add_first_moves(View::Tree, 1)?;
        }
        Ok(())
    }

    /// The strategic form, and an equilibrium that rests on an empty threat.
    fn equilibria(&mut self) -> Result<()> {
        self.add(View::Matrix, in_steps)?;
        let found = match Strategies::unfolded(&self.subject, MOST_PROFILES) {
            Err(error) if error.kind() == ErrorKind::Limit || self.subject.start.ahead().is_some() => {
                return Ok(());
            }
            strategies => strategies?.equilibria()?,
        };
        // The threat that matters is one that changes the outcome.
        let is_perfect =
            |payoffs: &Vec<_>| found.iter().any(|own| own.threat.is_none() && own.payoffs == *payoffs);
        let threats = (1..).zip(&found).filter(|(_, own)| own.threat.is_some());
        let number = threats.min_by_key(|(_, own)| is_perfect(&own.payoffs)).map(|(number, _)| number);
        if number.is_some() {
            self.add(View::Tree, |options| options.equilibrium = number)?;
        }
        Ok(())
    }

    /// Backing values up a tree, and then alpha-beta.
    fn search(&mut self) -> Result<()> {
        self.back_up()?;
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
        let has_table = self.add(View::Table, in_steps)?;
        if !has_table {
            self.add_plain(View::Partial, "lesson.partial")?;
        }
        let Some(argument) = self.attempt(View::Argument, as_it_is)? else { return self.strategy() };
        // The steps are folded so as to give nothing away, and the finished table at its period.
        if has_table && let Some(mut folded) = self.attempt(View::Table, as_it_is)? {
            folded.figure.frames[0].lead = vec![self.subject.language.text("lesson.pattern")];
            self.chapters.push(folded);
        }
        self.chapters.push(argument);
        Ok(())
    }

    /// The tree, the merging, working backwards and the strategy.
    fn positions(&mut self) -> Result<()> {
        let (start, is_told) = (self.subject.start, self.subject.plan.telling == Telling::Words);
        let is_small = Reach::up_to(start, None, MOST_CELLS).order.len() <= MOST_CELLS;
        let argument = self.attempt(View::Argument, as_it_is)?;
        let mut is_worked = is_told && self.merging()?;
        if !is_worked {
            let grid =
                if is_small && is_numeric(start) { self.attempt(View::Table, in_steps)? } else { None };
            if is_told && !self.add_plain(View::Tree, "lesson.tree")? && grid.is_none() {
                self.add_plain(View::Partial, "lesson.partial")?;
            }
            is_worked = grid.is_some() || self.add(View::Dag, in_steps)?;
            self.chapters.extend(grid);
        }
        // An argument needs no search, so it is enough for a game that is too large for one.
        if !is_worked && argument.is_none() {
            self.endgame()?;
            self.add_first_moves(View::Dag, 1)?;
        }
        if is_worked || argument.is_none() {
            self.strategy()?;
        }
        self.chapters.extend(argument);
        Ok(())
    }

    /// The plain tree, its merging, and working backwards on the very graph that this leaves.
    fn merging(&mut self) -> Result<bool> {
        let (subject, language) = (self.subject, self.subject.language);
        let has_room = |chapter: &Chapter| (2..=MOST_MERGE_FRAMES).contains(&chapter.figure.frames.len());
        let Some(mut merging) = self.attempt(View::Merge, as_it_is)?.filter(has_room) else {
            return Ok(false);
        };
        let frames = &mut merging.figure.frames;
        frames
            .iter_mut()
            .for_each(|frame| *frame = Frame { lead: frame.lead.clone(), ..steps::plain(&subject, frame) });
        frames.last_mut().into_iter().for_each(|graph| graph.lead = vec![language.text("merge.end")]);
        // The tree stays where it is when the merging begins.
        let legend = frames[frames.len() - 1].legend.clone();
        frames.insert(0, Frame { lead: vec![language.text("lesson.tree")], legend, ..frames[0].clone() });

        let frames = steps::frames(&subject, &View::Merge.frame(&subject)?);
        let (figure, options) = (Figure { name: subject.title(), frames }, subject.options.clone());
        let backwards = Chapter {
            view: View::Dag,
            options: Options { steps: true, ..options },
            figure,
            start: subject.start.id,
        };
        self.chapters.extend([merging, backwards]);
        Ok(true)
    }

    /// Working backwards from a position of best play so late that its tree can be read.
    fn endgame(&mut self) -> Result<()> {
        let play = partial::played_out(vec![self.subject.start]);
        for &late in play.iter().skip(play.len().saturating_sub(LONGEST_ENDGAME + 1).max(1)) {
            let rest = Lesson { subject: self.subject.with_start(late), chapters: Vec::new(), ..*self };
            let small = |options: &mut Options| {
                (options.steps, options.max_nodes) = (true, LARGEST_ENDGAME);
                options.parts.insert(0, (Part::Copies, false));
            };
            let Some(mut chapter) = rest.attempt(View::Tree, small)? else { continue };
            // The verdict would be taken for that of the whole game.
            let frames = &mut chapter.figure.frames;
            frames.iter_mut().for_each(|frame| frame.lead.truncate(1));
            frames[0].lead = vec![self.subject.language.text("lesson.endgame")];
            if frames.len() > 3 {
                self.chapters.push(chapter);
            }
            break;
        }
        Ok(())
    }

    /// Only where there is something to gain: a draw is held in too many ways, and one move is no plan.
    fn strategy(&mut self) -> Result<()> {
        let start = self.subject.start;
        let is_drawn = !self.subject.has_numbers() && start.outcome() == Some(Outcome::Draw);
        let is_at_once = start.is_finished() || start.remoteness() == Some(1);
        if !is_drawn && !is_at_once && !self.add(View::Strategy, as_it_is)? {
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
        let rounds = self
            .chapters
            .iter_mut()
            .find(|chapter| chapter.options.steps && !matches!(chapter.view, View::Pruned | View::Matrix));
        let Some(Chapter { figure: Figure { frames, .. }, .. }) = rounds else { return Ok(()) };
        let kept = frames.len().saturating_sub(excess).max(FEWEST_STEPS);
        if kept < frames.len() {
            frames.drain(kept - 1..frames.len() - 1);
            frames[kept - 1].lead[0] = subject.language.text("lesson.and-so-on");
        }
        Ok(())
    }
}
