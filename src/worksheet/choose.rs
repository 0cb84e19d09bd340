//! Picks the tasks that suit a game, and for each variant a start for each task.

use indexmap::IndexSet;

use super::Worksheet;
use super::exercise::Task;
use super::pages::{Press, Printed};
use crate::choice::Choice;
use crate::error::{Error, ErrorKind, Result};
use crate::solve::{Analysis, Reach};
use crate::view::{Options, Subject, is_numeric};

/// A longer sweep is thinned out to this many starts, with the easiest kept.
const MOST_STARTS: usize = 60;
const MOST_MEASURED: usize = 5000;
/// A start with more positions is too large for any figure.
const MOST_POSITIONS: usize = 2000;
const SHUFFLES: usize = 60;

/// Each variant's exercises, and the messages about what was left out.
pub fn variants(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    press: &Press<'_>,
) -> Result<(Vec<Vec<Printed>>, Vec<String>)> {
    let mut random = fastrand::Rng::with_seed(worksheet.seed);
    let starts = by_difficulty(analysis, worksheet.variants);
    let is_chosen = !worksheet.tasks.is_empty();
    let tasks = if is_chosen { worksheet.tasks.clone() } else { usual_tasks(analysis) };
    let (mut variants, mut messages) = (vec![Vec::<(usize, Printed)>::new(); worksheet.variants], Vec::new());
    let mut any_too_large = false;
    for task in tasks {
        let (mut fitting, mut too_large) = (Vec::new(), IndexSet::new());
        for &(size, index) in &starts {
            let subject = Subject::new(analysis, index, options);
            let exercise = match size > MOST_POSITIONS && !matches!(task, Task::Winner | Task::Strategy) {
                true => Err(Error::limit("too large")),
                false => task.exercise(&subject, &mut random),
            };
            match exercise
                .and_then(|exercise| exercise.map(|exercise| press.print(&subject, exercise)).transpose())
            {
                Ok(printed) => fitting.extend(printed.map(|printed| (index, printed))),
                Err(error) if error.kind() == ErrorKind::Limit => {
                    drop(too_large.insert(subject.start.position()))
                }
                Err(error) => return Err(error),
            }
        }
        let name = task.name();
        any_too_large |= !too_large.is_empty();
        if !too_large.is_empty() {
            let more = if too_large.len() > 8 { "; …" } else { "" };
            let listed = too_large.into_iter().take(8).collect::<Vec<String>>().join("; ");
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
            let dealt = deal(&fitting, &variants, &mut random);
            variants
                .iter_mut()
                .zip(dealt)
                .for_each(|(variant, choice)| variant.push(fitting[choice].clone()));
        }
    }
    if variants[0].is_empty() {
        let kind = if any_too_large { ErrorKind::Limit } else { ErrorKind::Input };
        let error = Error::new(kind, "no start gives an exercise within the limit of one page")
            .at(messages.join("\n"));
        return Err(error.hint(
            "choose other --tasks or other starts, such as smaller ones or a later position with --from",
        ));
    }
    Ok((
        variants
            .into_iter()
            .map(|variant| variant.into_iter().map(|(_, printed)| printed).collect())
            .collect(),
        messages,
    ))
}

fn usual_tasks(analysis: &Analysis) -> Vec<Task> {
    let last = analysis.start(analysis.len() - 1);
    let mut graph = Reach::up_to(last, None, MOST_POSITIONS).order.into_iter().skip(1);
    // A game whose positions are numbers is solved in a table. Its graph is a thicket and its tree is vast.
    match is_numeric(last) && is_numeric(analysis.first()) && !last.scored && graph.next().is_some() {
        true => vec![Task::Table, Task::Winner, Task::Strategy],
        false => vec![Task::Complete, Task::Repeats, Task::Mark, Task::Winner, Task::Strategy],
    }
}

/// The unfinished starts with the sizes of their graphs, smallest first.
fn by_difficulty(analysis: &Analysis, variants: usize) -> Vec<(usize, usize)> {
    let open = (0..analysis.len()).filter(|&index| !analysis.start(index).is_finished()).take(MOST_MEASURED);
    let size = |index: usize| Reach::up_to(analysis.start(index), None, MOST_POSITIONS).order.len();
    let mut starts: Vec<(usize, usize)> = open.map(|index| (size(index), index)).collect();
    starts.sort_unstable();
    starts.truncate(MOST_STARTS.max(variants));
    starts
}

/// One of `fitting` for each variant. They are neighbours in difficulty, and as far as can be no
/// variant gets a start that it has already, as one exercise would then answer another.
fn deal(
    fitting: &[(usize, Printed)],
    variants: &[Vec<(usize, Printed)>],
    random: &mut fastrand::Rng,
) -> Vec<usize> {
    let width = variants.len().min(fitting.len());
    let attempt = |_| {
        // 32-bit draws give the same worksheet on every platform.
        let first = random.u32(..=(fitting.len() - width) as u32) as usize;
        let mut dealt: Vec<usize> = (first..first + width).cycle().take(variants.len()).collect();
        dealt.sort_by_cached_key(|_| random.u32(..));
        dealt
    };
    let repeats = |dealt: &Vec<usize>| -> usize {
        let in_variant = |(variant, &choice): (&Vec<(usize, Printed)>, &usize)| {
            variant.iter().filter(|(start, _)| *start == fitting[choice].0).count()
        };
        variants.iter().zip(dealt).map(in_variant).sum()
    };
    (0..SHUFFLES).map(attempt).min_by_key(repeats).unwrap_or_default()
}
