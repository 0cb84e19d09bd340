//! Picks the tasks that suit a game, and for each variant a start for each task.

use indexmap::IndexSet;

use super::Worksheet;
use super::deal::{Candidate, deal};
use super::exercise::Exercise;

use super::task::Task;
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::is_numeric;
use crate::solve::Reach;

/// A longer sweep is thinned out to this many starts, with the easiest kept.
const MOST_STARTS: usize = 60;
const MOST_MEASURED: usize = 1000;
/// A start with more positions is too large for any figure.
const MOST_POSITIONS: usize = 2000;
const MOST_LISTED: usize = 8;

/// Each variant's exercises, and the messages about what was left out.
pub fn variants<Printed: Clone>(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    print: impl Fn(&Subject<'_>, Exercise) -> Result<Printed>,
) -> Result<(Vec<Vec<Printed>>, Vec<String>)> {
    let mut random = fastrand::Rng::with_seed(worksheet.seed);
    let starts = by_difficulty(analysis, worksheet.variants);
    if starts.is_empty() {
        return Err(Error::input("the game is already over at the start, so there is nothing to ask")
            .hint("choose a start that has moves"));
    }
    let is_chosen = !worksheet.tasks.is_empty();
    let tasks = if is_chosen { worksheet.tasks.clone() } else { usual_tasks(analysis, starts.len()) };
    let (mut candidates, mut exercises, mut messages) = (Vec::new(), Vec::new(), Vec::new());
    let mut any_too_large = false;
    for task in tasks {
        let Trial { fitting, too_large } = try_starts(task, &starts, analysis, options, &print, &mut random)?;
        let name = task.name();
        any_too_large |= !too_large.is_empty();
        if !too_large.is_empty() {
            let more = if too_large.len() > MOST_LISTED { "; …" } else { "" };
            let listed = too_large.into_iter().take(MOST_LISTED).collect::<Vec<String>>().join("; ");
            messages.push(format!(
                "left out of the task `{name}`, as too large for a page with text of 8 pt: {listed}{more}"
            ));
        } else if fitting.is_empty() && is_chosen {
            messages.push(format!("the task `{name}` is left out, as no start gives it anything to ask"));
        }
        if (1..worksheet.variants).contains(&fitting.len()) {
            messages.push(format!(
                "only {} of the starts suit the task `{name}`, so variants share them",
                fitting.len()
            ));
        }
        if !fitting.is_empty() {
            let (starts, printed): (Vec<Candidate>, Vec<Printed>) = fitting.into_iter().unzip();
            candidates.push(starts);
            exercises.push(printed);
        }
    }
    if exercises.is_empty() {
        let kind = if any_too_large { ErrorKind::Limit } else { ErrorKind::Input };
        let error = Error::new(kind, "no start gives an exercise within the limit of one page");
        let error = messages.into_iter().fold(error, Error::hint);
        return Err(error.hint(format!(
            "choose other {} or other starts, such as smaller ones or a later position with {}",
            option("tasks"),
            option("from")
        )));
    }
    let dealt = deal(&candidates, worksheet.variants, &mut random);
    let variant = |variant: usize| {
        exercises.iter().zip(&dealt).map(|(printed, places)| printed[places[variant]].clone()).collect()
    };
    Ok(((0..worksheet.variants).map(variant).collect(), messages))
}

struct Trial<Printed> {
    fitting: Vec<(Candidate, Printed)>,
    too_large: IndexSet<String>,
}

fn try_starts<Printed>(
    task: Task,
    starts: &[Candidate],
    analysis: &Analysis,
    options: &Options,
    print: impl Fn(&Subject<'_>, Exercise) -> Result<Printed>,
    random: &mut fastrand::Rng,
) -> Result<Trial<Printed>> {
    let mut trial = Trial { fitting: Vec::new(), too_large: IndexSet::new() };
    for &candidate in starts {
        let subject = Subject::new(analysis, candidate.start, options);
        let exercise = match candidate.size > MOST_POSITIONS && !matches!(task, Task::Winner | Task::Strategy)
        {
            true => Err(Error::limit("the graph is too large to draw")),
            false => task.exercise(&subject, random),
        };
        let print = |exercise: Exercise| {
            let size = exercise.size().unwrap_or(candidate.size);
            Ok((Candidate { size, ..candidate }, print(&subject, exercise)?))
        };
        match exercise.and_then(|exercise| exercise.map(print).transpose()) {
            Ok(printed) => trial.fitting.extend(printed),
            Err(error) if error.kind() == ErrorKind::Limit => {
                trial.too_large.extend([subject.start.position()])
            }
            Err(error) => return Err(error),
        }
    }
    Ok(trial)
}

fn usual_tasks(analysis: &Analysis, starts: usize) -> Vec<Task> {
    let last = analysis.start(analysis.len() - 1);
    // A game whose positions are numbers is solved in a table. Its graph is a thicket and its tree is vast.
    match is_numeric(last) && is_numeric(analysis.first()) && !last.is_scored() && last.ahead().is_none() {
        true => vec![Task::Table, Task::Winner, Task::Strategy],
        // Each of the first three figures answers the one before it, so each needs a start of its own.
        false => [Task::Complete, Task::Repeats, Task::Mark, Task::Winner, Task::Strategy]
            [3 - starts.clamp(1, 3)..]
            .to_vec(),
    }
}

/// The unfinished starts, those with the smallest graphs first.
fn by_difficulty(analysis: &Analysis, variants: usize) -> Vec<Candidate> {
    let open = (0..analysis.len()).filter(|&start| !analysis.start(start).is_finished()).take(MOST_MEASURED);
    let positions = |start: usize| Reach::up_to(analysis.start(start), None, MOST_POSITIONS).order.len();
    let mut starts: Vec<Candidate> = open.map(|start| Candidate { start, size: positions(start) }).collect();
    starts.sort_by_key(|candidate| candidate.size);
    starts.truncate(MOST_STARTS.max(variants));
    starts
}
