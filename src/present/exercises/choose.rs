//! Picks the tasks that suit a game and its paper, and puts the variants together.

use super::deal::{Deal, Dealer};
use super::fairness::Faults;
use super::offer::{Offer, Trial};
use super::setting::{self, GivenAs};
use super::starts::Start;
use super::task::Task;
use super::variant::{Medium, Variant};
use super::{Worksheet, warnings, young};
use crate::analysis::Analysis;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::present::options::Options;
use crate::present::plan::{Solving, Telling};
use crate::present::subject::Subject;
use crate::present::views::is_numeric;
use crate::rules::Scope;
use crate::solve::Stakes;

/// The two sides of one leaf.
const USUAL_PAGES: usize = 2;
/// The order in which the default tasks are printed.
const ORDER: [Task; 9] = [
    Task::Complete,
    Task::Repeats,
    Task::Mark,
    Task::Table,
    Task::Grundy,
    Task::Sum,
    Task::Blocks,
    Task::Winner,
    Task::Strategy,
];

pub struct ClassSet<Body> {
    pub variants: Vec<Variant<Body>>,
    /// What the teacher should know about them.
    pub messages: Vec<Sentence>,
    /// The same about usual tasks for which the starts are too large.
    pub missed: Vec<Sentence>,
    pub faults: Faults,
    /// The worst way in which they are unfair.
    pub flaw: Option<Sentence>,
    /// The tasks that were tried.
    pub tasks: Vec<Task>,
    /// How many of the usual ones would have made the variants unfair.
    pub dropped: usize,
}

/// Variants from these starts. Unless the worksheet names tasks, it tries `usual`, or else the game's own.
pub fn class_set<M: Medium>(
    analysis: &Analysis,
    starts: &[Start],
    usual: Option<&[Task]>,
    (worksheet, options, medium): (&Worksheet, &Options, &M),
    random: &fastrand::Rng,
) -> Result<ClassSet<M::Body>> {
    let Some(first) = starts.first().map(|start| Subject::new(analysis, start.index, options)) else {
        return Err(Error::input(sentence!("choose.game-already-over"))
            .advise(sentence!("choose.choose-start-moves")));
    };
    first.check_values()?;
    let named = &worksheet.tasks;
    let make = |given_as: GivenAs| {
        let trial = Trial { analysis, options, medium, starts, given_as, variants: worksheet.variants };
        let tasks = match usual {
            _ if !named.is_empty() => named.clone(),
            Some(usual) => usual.to_vec(),
            None => trial.usual_tasks()?,
        };
        trial.make(tasks, !named.is_empty(), &mut random.clone())
    };
    if setting::needs_figure(&first)? && first.plan.has_graph() {
        return make(GivenAs::Figure);
    }
    if setting::has_rules_in_words(analysis) || worksheet.intro.is_some() {
        return make(GivenAs::Words);
    }
    if !named.iter().any(|task| task.needs_rules())
        && let Ok(made) = make(GivenAs::Figure)
    {
        return Ok(made);
    }
    let mut made = make(GivenAs::Words)?;
    made.messages.push(sentence!("choose.sheet-not-state"));
    Ok(made)
}

impl<M: Medium> Trial<'_, M> {
    fn make(
        &self,
        tasks: Vec<Task>,
        is_named: bool,
        random: &mut fastrand::Rng,
    ) -> Result<ClassSet<M::Body>> {
        let axes = &self.analysis.sweep.axes;
        // Where only the rules sweep, they are what tells one exercise from the next.
        let keeps_rules = axes.iter().any(|axis| axis.scope == Scope::Start || !axis.is_numeric());
        let first = Subject::new(self.analysis, self.starts[0].index, self.options);
        let is_sorted = !is_named && self.given_as == GivenAs::Words && !young::has_matches(&first);
        let (mut dropped, mut pages) = (0, 0);
        let (mut offers, mut dealt) = (Vec::<Offer<M::Body>>::new(), None::<Deal>);
        let (mut left_out, mut missed, mut any_too_large) = (Vec::new(), Vec::new(), false);
        for &task in &tasks {
            let before = offers.last().filter(|_| self.given_as == GivenAs::Figure);
            let offer = self.offer(task, before, random)?;
            any_too_large |= !offer.too_large.is_empty();
            left_out.extend(warnings::left_out(self.analysis, &offer, self.given_as));
            if offer.candidates.is_empty() {
                if !offer.too_large.is_empty() && task.is_the_lesson() {
                    missed.extend(left_out.last().cloned());
                }
                continue;
            }
            let mut more = match before {
                Some(before) => [&offers[..offers.len() - 1], &[before.joined(&offer)]].concat(),
                None => [&offers[..], &[offer]].concat(),
            };
            if is_sorted {
                more.sort_by_key(|offer| ORDER.iter().position(|&task| task == offer.tasks[0]));
            }
            let candidates = more.iter().map(|offer| &offer.candidates[..]).collect();
            let new = Dealer { tasks: candidates, variants: self.variants, keeps_rules }.deal(random);
            if !is_named && dealt.as_ref().is_some_and(|old| !stays_fair(task, new.faults, old.faults)) {
                dropped += usize::from(task.asks_winner());
                continue;
            }
            let needed = self.medium.pages(&self.assemble(&more, &new));
            // A class set is copied many times, so only its main tasks may begin a page.
            let is_extra = self.variants > 1 && matches!(task, Task::Complete | Task::Repeats | Task::Blocks);
            if is_named || dealt.is_none() || needed <= if is_extra { pages } else { USUAL_PAGES } {
                (offers, dealt, pages) = (more, Some(new), needed);
            }
        }
        let Some(dealt) = dealt else { return Err(nothing_fits(left_out, any_too_large)) };
        // Of the default tasks, only those that a teacher counts on are missed.
        let (mut messages, missed) = if is_named { (left_out, Vec::new()) } else { (Vec::new(), missed) };
        messages.extend(warnings::on_deal(self.analysis, &offers, &dealt));
        let variants = self.assemble(&offers, &dealt);
        let flaw = warnings::flaw(&offers, &dealt).or_else(|| warnings::alike(&variants));
        Ok(ClassSet { variants, messages, missed, faults: dealt.faults, flaw, tasks, dropped })
    }

    /// The default tasks, those that are wanted most first.
    fn usual_tasks(&self) -> Result<Vec<Task>> {
        let ends = [self.starts[0], self.starts[self.starts.len() - 1]]
            .map(|start| self.analysis.start(start.index));
        let first = Subject::new(self.analysis, self.starts[0].index, self.options);
        let plan = first.plan;
        if plan.solving == Solving::Unsolved {
            return Ok(vec![Task::Matrix, Task::Equilibria]);
        }
        if young::has_matches(&first) {
            let winners = std::iter::repeat_n(Task::Winner, (self.starts.len() / self.variants).clamp(1, 2));
            return Ok(winners.chain([Task::Table]).collect());
        }
        let has_blocks = Task::Blocks.suits(&first);
        if has_blocks && young::wants_pictures(&first) {
            let has_more = self.starts.len() > self.variants;
            return Ok([Task::Blocks].into_iter().chain(has_more.then_some(Task::Winner)).collect());
        }
        if !plan.has_graph() {
            return Ok(vec![Task::Grundy, Task::Sum]);
        }
        // A game whose positions are numbers is solved in a table. Its graph is a thicket and its tree is vast.
        let mut has_table = true;
        for start in ends {
            let is_labelled = start.graph().label(start.id)?.is_some_and(|label| label != start.position());
            has_table &= is_numeric(start) && !is_labelled && !start.is_scored() && start.ahead().is_none();
        }
        let (is_typed, stakes) = (plan.telling == Telling::Tree, ends[0].stakes);
        Ok(match self.given_as {
            GivenAs::Figure if is_typed && stakes == Stakes::Score => vec![Task::Values, Task::Cuts],
            GivenAs::Figure if is_typed => vec![Task::Values, Task::Strategy],
            GivenAs::Figure => vec![Task::Mark, Task::Winner, Task::Strategy],
            GivenAs::Words if has_table => vec![Task::Table, Task::Winner, Task::Strategy],
            GivenAs::Words if has_blocks => vec![Task::Mark, Task::Winner, Task::Strategy, Task::Blocks],
            GivenAs::Words => vec![Task::Mark, Task::Winner, Task::Strategy, Task::Complete, Task::Repeats],
        })
    }

    fn assemble(&self, offers: &[Offer<M::Body>], deal: &Deal) -> Vec<Variant<M::Body>> {
        let variant = |variant: usize| {
            let own = || offers.iter().zip(&deal.places).map(|(offer, places)| (offer, places[variant]));
            let subjects: Vec<Subject<'_>> = own()
                .map(|(offer, place)| {
                    Subject::new(self.analysis, offer.candidates[place].start, self.options)
                })
                .collect();
            let is_fixed =
                subjects.iter().all(|it| std::ptr::eq(it.start.solution, subjects[0].start.solution));
            let mut questions = Vec::new();
            for ((offer, place), subject) in own().zip(&subjects) {
                let mut own = offer.questions[place].clone();
                if let (Some(first), Some(here)) =
                    (own.first_mut(), setting::swept_rules(subject).filter(|_| !is_fixed))
                {
                    let text = first.intro.as_mut().unwrap_or(&mut first.prompt);
                    *text = subject.language.join(&[here, text.clone()]);
                }
                questions.extend(own);
            }
            if let Some(first) = questions.first_mut().filter(|first| first.intro.is_none() && is_fixed) {
                first.intro = young::example(&subjects);
            }
            Variant {
                rules: setting::rules(&subjects[0], &offers[0].tasks, self.given_as, is_fixed),
                questions,
            }
        };
        (0..self.variants).map(variant).collect()
    }
}

/// Whether a further default task leaves the variants as good as they were.
fn stays_fair(task: Task, new: Faults, old: Faults) -> bool {
    let has_own_starts = new.lacking <= old.lacking && new.doubles <= old.doubles;
    // Variants that answer each other anyway are no better for lacking the main question.
    let is_hopeless = old.leaks > 0 && matches!(task, Task::Winner | Task::Sum);
    (has_own_starts || task.asks_winner())
        && (new.copies, new.mixed, new.uneven) <= (old.copies, old.mixed, old.uneven)
        && (new.leaks <= old.leaks || is_hopeless || old.copies > 0 && task.asks_winner())
}

fn nothing_fits(reasons: Vec<Sentence>, any_too_large: bool) -> Error {
    let error = if any_too_large {
        Error::of(ErrorKind::Limit, sentence!("choose.no-start-gives"))
    } else {
        Error::input(sentence!("choose.no-start-gives-exercise"))
    };
    let other_starts = if any_too_large {
        sentence!("choose.other-starts-smaller")
    } else {
        sentence!("choose.other-starts-rules")
    };
    reasons
        .into_iter()
        .fold(error, Error::advise)
        .advise(sentence!("choose.choose-other-tasks", other_starts))
}
