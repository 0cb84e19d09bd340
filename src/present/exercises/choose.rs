//! Picks the tasks that suit a game and its paper, and puts the variants together.

use super::deal::{Candidate, Deal, deal};
use super::offer::{Offer, Trial};
use super::setting::{self, GivenAs};
use super::starts::worth_asking;
use super::task::Task;
use super::variant::{Medium, Variant};
use super::{Worksheet, exam, trees, warnings};
use crate::analysis::Analysis;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::present::options::Options;
use crate::present::plan::{Solving, Telling};
use crate::present::subject::Subject;
use crate::present::views::is_numeric;
use crate::solve::Stakes;

/// The two sides of one leaf.
const USUAL_PAGES: usize = 2;
/// The order in which the default tasks are printed.
const ORDER: [Task; 8] = [
    Task::Complete,
    Task::Repeats,
    Task::Mark,
    Task::Table,
    Task::Grundy,
    Task::Sum,
    Task::Winner,
    Task::Strategy,
];

/// The variants, and what the teacher should know about them.
type Made<M> = (Vec<Variant<<M as Medium>::Body>>, Vec<Sentence>);

pub fn variants<M: Medium>(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    medium: &M,
) -> Result<Made<M>> {
    let (named, mut options) = (&worksheet.tasks, options.clone());
    if named.contains(&Task::Exam) {
        exam::axis(analysis)?;
        let names = options.language.text("task.exam.players");
        let usual = names.split_once(',').map(|(first, second)| vec![first.to_owned(), second.to_owned()]);
        options.players = options.players.or(usual);
    }
    let varied = analysis.varied(worksheet.variants)?;
    let (analysis, mut random) =
        (varied.as_ref().unwrap_or(analysis), fastrand::Rng::with_seed(worksheet.seed));
    let mut starts = Vec::new();
    if Subject::whole(analysis, &options).plan.telling == Telling::Tree && analysis.len() > 1 {
        let asks_cuts = named.is_empty() || named.contains(&Task::Cuts);
        starts = trees::alike(analysis, &options, asks_cuts, worksheet.variants, &mut random)?;
    }
    if starts.is_empty() {
        starts = worth_asking(analysis, worksheet.variants);
    }
    let Some(first) = starts.first().map(|start| Subject::new(analysis, start.index, &options)) else {
        return Err(Error::input(sentence!("choose.game-already-over"))
            .advise(sentence!("choose.choose-start-moves")));
    };
    if first.plan.solving == Solving::Unsolved {
        return Err(Error::input(sentence!("choose.game-hidden-information"))
            .advise(sentence!("choose.draw-gives-figure")));
    }
    let make = |given_as: GivenAs| {
        let trial = Trial {
            analysis,
            options: &options,
            medium,
            starts: &starts,
            given_as,
            variants: worksheet.variants,
        };
        trial.make(named, &mut random.clone())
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
    let (variants, mut messages) = make(GivenAs::Words)?;
    messages.push(sentence!("choose.sheet-not-state"));
    Ok((variants, messages))
}

impl<M: Medium> Trial<'_, M> {
    fn make(&self, named: &[Task], random: &mut fastrand::Rng) -> Result<Made<M>> {
        let tasks = if named.is_empty() { self.usual_tasks()? } else { named.to_vec() };
        let (mut offers, mut dealt) = (Vec::<Offer<M::Body>>::new(), None::<Deal>);
        let (mut left_out, mut missed, mut any_too_large) = (Vec::new(), Vec::new(), false);
        for task in tasks {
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
            if named.is_empty() {
                more.sort_by_key(|offer| ORDER.iter().position(|&task| task == offer.tasks[0]));
            }
            let candidates: Vec<&[Candidate]> = more.iter().map(|offer| &offer.candidates[..]).collect();
            let new = deal(&candidates, self.variants, random);
            if !named.is_empty() || dealt.as_ref().is_none_or(|old| self.is_welcome(task, &more, &new, old)) {
                (offers, dealt) = (more, Some(new));
            }
        }
        let Some(dealt) = dealt else { return Err(nothing_fits(left_out, any_too_large)) };
        // Of the default tasks, only those that a teacher counts on are missed.
        let mut messages = if named.is_empty() { missed } else { left_out };
        messages.extend(warnings::on_deal(self.analysis, &offers, &dealt));
        let variants = self.assemble(&offers, &dealt);
        messages.extend(warnings::alike(&variants));
        Ok((variants, messages))
    }

    /// The default tasks, those that are wanted most first.
    fn usual_tasks(&self) -> Result<Vec<Task>> {
        let ends = [self.starts[0], self.starts[self.starts.len() - 1]]
            .map(|start| self.analysis.start(start.index));
        let plan = Subject::new(self.analysis, self.starts[0].index, self.options).plan;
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
            GivenAs::Words => vec![Task::Mark, Task::Winner, Task::Strategy, Task::Complete, Task::Repeats],
        })
    }

    /// Whether a further default task fits the leaf, and leaves the variants as good as they were.
    fn is_welcome(&self, task: Task, offers: &[Offer<M::Body>], new: &Deal, old: &Deal) -> bool {
        let (faults, before) = (new.faults, old.faults);
        let has_own_starts = faults.lacking <= before.lacking && faults.doubles <= before.doubles;
        (has_own_starts || matches!(task, Task::Winner | Task::Strategy | Task::Sum))
            && (faults.copies, faults.leaks, faults.uneven) <= (before.copies, before.leaks, before.uneven)
            && !faults.leaks
            && self.medium.pages(&self.assemble(offers, new)) <= USUAL_PAGES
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
            Variant { rules: setting::rules(&subjects[0], self.given_as, is_fixed), questions }
        };
        (0..self.variants).map(variant).collect()
    }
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
