//! Tries a task on each start, and keeps the exercises that fit a page.

use std::rc::Rc;

use indexmap::IndexSet;

use super::exercise::{Exercise, Illustration, Load, start_board};
use super::fairness::{Candidate, Secret};
use super::record::Record;
use super::setting::{GivenAs, is_normal_play, opening};
use super::starts::{MOST_POSITIONS, Start};
use super::task::Task;
use super::variant::{Medium, Question};
use super::{blocks, by_parts, complete, equilibria, exam, mark, repeats, search, strategy, table, winner};
use crate::analysis::Analysis;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::sentence;
use crate::present::options::Options;
use crate::present::plan::Solving;
use crate::present::subject::Subject;
use crate::rules::Scope;
use crate::solve::Outcome;

const MOST_EXAMS: usize = 1000;

/// The exercises of one task, or of several that share their start, for each start that suits.
#[derive(Clone)]
pub struct Offer<Body> {
    pub tasks: Vec<Task>,
    /// In ascending order of their loads.
    pub candidates: Vec<Candidate>,
    /// For each candidate.
    pub questions: Vec<Vec<Question<Body>>>,
    /// The starts that are too large for a page.
    pub too_large: IndexSet<String>,
    /// The starts or sets of rules that leave nothing to ask.
    pub unfit: Vec<usize>,
}

/// All that the trials of one worksheet share.
pub struct Trial<'a, M> {
    pub analysis: &'a Analysis,
    pub options: &'a Options,
    pub medium: &'a M,
    pub starts: &'a [Start],
    pub given_as: GivenAs,
    pub variants: usize,
}

type Entry<Body> = (Candidate, Vec<Question<Body>>);

impl<Body> Offer<Body> {
    fn of(tasks: Vec<Task>, mut entries: Vec<Entry<Body>>) -> Self {
        entries.sort_by_key(|(candidate, _)| candidate.load);
        let (candidates, questions) = entries.into_iter().unzip();
        Self { tasks, candidates, questions, too_large: IndexSet::new(), unfit: Vec::new() }
    }
}

impl<Body: Clone> Offer<Body> {
    /// These exercises and then those of `later`, on the starts that suit both.
    pub fn joined(&self, later: &Self) -> Self {
        let both = |(candidate, questions): (&Candidate, &Vec<Question<Body>>)| {
            let place = later.candidates.iter().position(|other| other.start == candidate.start)?;
            let (own, other) = (candidate.load, later.candidates[place].load);
            let load = Load { length: own.length.max(other.length), size: own.size.max(other.size) };
            Some((
                Candidate {
                    load,
                    winner: candidate.winner.or(later.candidates[place].winner),
                    is_idle: candidate.is_idle || later.candidates[place].is_idle,
                    ..candidate.clone()
                },
                [&questions[..], &later.questions[place]].concat(),
            ))
        };
        let entries = self.candidates.iter().zip(&self.questions).filter_map(both).collect();
        Self::of([&self.tasks[..], &later.tasks].concat(), entries)
    }
}

impl<M: Medium> Trial<'_, M> {
    /// `before` is the offer whose starts this task will share.
    pub fn offer(
        &self,
        task: Task,
        before: Option<&Offer<M::Body>>,
        random: &mut fastrand::Rng,
    ) -> Result<Offer<M::Body>> {
        if task.is_exam() {
            return self.exams(task, random);
        }
        let is_wanted = |start: &&Start| {
            before.is_none_or(|offer| offer.candidates.iter().any(|it| it.start == start.index))
        };
        let (mut entries, mut too_large, mut unfit) = (Vec::new(), IndexSet::new(), Vec::new());
        for &start in self.starts.iter().filter(is_wanted) {
            let entry = match self.entry(task, start, before, false, random) {
                Err(error)
                    if error.kind() == ErrorKind::Limit && matches!(task, Task::Values | Task::Cuts) =>
                {
                    self.entry(task, start, before, true, random)
                }
                entry => entry,
            };
            match entry {
                Ok(Some(entry)) => entries.push(entry),
                Ok(None) => unfit.push(start.index),
                Err(error) if error.kind() == ErrorKind::Limit => {
                    too_large.extend([self.analysis.start(start.index).position()])
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Offer { too_large, unfit, ..Offer::of(vec![task], entries) })
    }

    /// The exercise on this start, set, unless the start leaves nothing to ask.
    fn entry(
        &self,
        task: Task,
        start: Start,
        before: Option<&Offer<M::Body>>,
        is_sideways: bool,
        random: &mut fastrand::Rng,
    ) -> Result<Option<Entry<M::Body>>> {
        let (own, by_figure) =
            (Subject::new(self.analysis, start.index, self.options), self.given_as == GivenAs::Figure);
        // A list of arrows is drawn whole, wherever play begins.
        let is_whole = self.analysis.is_whole_graph();
        let drawn = if is_whole { Subject::whole(self.analysis, self.options) } else { own };
        let exercise = match task {
            _ if by_figure && task.needs_rules() => None,
            Task::Matrix => equilibria::matrix(&own)?,
            Task::Equilibria => equilibria::exercise(&own)?,
            _ if own.plan.solving == Solving::Unsolved => None,
            Task::Blocks => blocks::exercise(&own)?,
            Task::Winner => winner::exercise(&own)?,
            Task::Strategy => strategy::exercise(&own)?,
            Task::Grundy => by_parts::grundy(&own)?,
            Task::Sum => by_parts::sum(&own)?,
            _ if start.positions > MOST_POSITIONS => {
                return Err(Error::limit(sentence!("offer.graph-too-large")));
            }
            Task::Mark => mark::exercise(&drawn, by_figure && !is_normal_play(&own))?,
            Task::Complete => complete::exercise(&own, random)?,
            Task::Repeats => repeats::exercise(&own)?,
            Task::Table => table::exercise(&own)?,
            Task::Values => search::values(&own, is_sideways)?,
            Task::Cuts => search::cuts(&own, is_sideways)?,
            Task::Exam | Task::ExamSure => None,
        };
        let Some(mut exercise) = exercise else { return Ok(None) };
        let record = Record::new(task, &own, &exercise);
        let is_shown = before.is_some_and(|offer| offer.tasks.iter().any(|task| task.shows_game()));
        if task == Task::Mark && !by_figure && mark::is_dense(&exercise) {
            return Err(Error::limit(sentence!("offer.graph-too-large")));
        }
        if task == Task::Equilibria {
            exercise.given = exercise.given.filter(|_| !is_shown);
        } else if by_figure && !task.shows_game() && !is_shown {
            exercise.given = Some(mark::whole_game(&drawn)?);
        } else if matches!(task, Task::Winner | Task::Strategy) && before.is_none() {
            exercise.given = start_board(&own)?;
        }
        if (if is_whole { task != Task::Mark } else { before.is_none() })
            && let Some(opening) = opening(&own)?
        {
            exercise.prompt = own.language.join(&[opening, exercise.prompt]);
        }
        Ok(Some((self.candidate(task, start, &exercise), vec![self.question(exercise, record)?])))
    }

    fn question(&self, exercise: Exercise, record: Record) -> Result<Question<M::Body>> {
        let (prompt, brief) = (exercise.prompt.clone(), exercise.brief.clone());
        Ok(Question { intro: None, prompt, brief, body: self.medium.set(exercise)?, record: Rc::new(record) })
    }

    fn candidate(&self, task: Task, start: Start, exercise: &Exercise) -> Candidate {
        let (index, own) = (start.index, self.analysis.start(start.index));
        let rules = self.analysis.rules_of(index);
        let (mut asks, mut tells) = match task {
            Task::Complete => (vec![Secret::Moves(index)], Vec::new()),
            Task::Repeats => (vec![Secret::Count(index), Secret::Moves(index)], Vec::new()),
            Task::Mark => (vec![Secret::Winner(index)], vec![Secret::Count(index)]),
            Task::Strategy => {
                let lost = own.perfect_move().filter(|_| own.outcome() == Some(Outcome::Win)).unwrap_or(own);
                (
                    vec![Secret::Winner(index), Secret::Strategy(rules, lost.id)],
                    vec![Secret::Strategy(rules, lost.id)],
                )
            }
            _ => (vec![Secret::Winner(index)], Vec::new()),
        };
        // Another task on the same start would have the same answer.
        tells.extend(task.asks_winner().then_some(Secret::Winner(index)));
        if let Illustration::Filled { key, .. } | Illustration::Restored { key, .. } = &exercise.figure {
            let drawn: IndexSet<&str> = key.nodes().map(|node| &*node.position).collect();
            let others = self
                .starts
                .iter()
                .map(|other| other.index)
                .filter(|&other| self.analysis.rules_of(other) == rules);
            for other in others.filter(|&other| drawn.contains(&*self.analysis.start(other).position())) {
                let moves = Some(Secret::Moves(other))
                    .filter(|it| key.diagrams().next().is_some() && !asks.contains(it));
                tells.extend(moves.into_iter().chain(task.is_the_lesson().then_some(Secret::Winner(other))));
            }
        }
        // One figure of a whole graph serves all its starts, and an exam has none of its own.
        if task.is_exam() || self.analysis.is_whole_graph() {
            asks.clear();
        }
        let subject = Subject::new(self.analysis, index, self.options);
        Candidate {
            start: index,
            rules,
            load: exercise.load,
            asks,
            tells,
            answer: exercise.brief.clone(),
            winner: task.asks_winner().then(|| subject.winner()).flatten(),
            is_added: start.is_added,
            is_idle: exercise.is_idle,
        }
    }

    /// An exam for each variant, each under its own rules as far as they last.
    fn exams(&self, task: Task, random: &mut fastrand::Rng) -> Result<Offer<M::Body>> {
        let (mut exams, mut unfit) = (Vec::new(), Vec::new());
        for start in self.analysis.sweep.offsets(Scope::Rules).into_iter().take(MOST_EXAMS) {
            match exam::exam(&Subject::new(self.analysis, start, self.options), task == Task::ExamSure)? {
                Some(exam) => exams.push((start, exam)),
                None => unfit.push(start),
            }
        }
        let answers: Vec<Vec<&str>> = exams
            .iter()
            .map(|(_, exam)| exam.questions.iter().map(|question| &*question.brief).collect())
            .collect();
        let chosen = exam::most_different(&answers, self.variants, random);
        let mut entries = Vec::new();
        for (_, (start, exam)) in exams.into_iter().enumerate().filter(|(place, _)| chosen.contains(place)) {
            let subject = Subject::new(self.analysis, start, self.options);
            let recorded = exam.questions.into_iter().map(|it| (Record::new(task, &subject, &it), it));
            let mut questions =
                recorded.map(|(record, it)| self.question(it, record)).collect::<Result<Vec<_>>>()?;
            questions[0].intro = Some(exam.intro);
            let start = Start { index: start, positions: 0, is_added: false };
            entries.push((self.candidate(task, start, &Exercise::default()), questions));
        }
        Ok(Offer { unfit, ..Offer::of(vec![task], entries) })
    }
}
