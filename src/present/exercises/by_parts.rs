//! Fill in a row of Grundy values, and find the winning move in a sum.

use super::answers;
use super::exercise::{Exercise, Illustration, Load, frame, options_for, result_in_brief};
use crate::base::error::Result;
use crate::present::figure::{Body, Cell};
use crate::present::grundy_words::by_parts;
use crate::present::options::{Options, Part};
use crate::present::subject::Subject;
use crate::present::views::{View, blank, is_numeric, nim_sum};
use crate::solve::Reach;

const FEWEST_VALUES: usize = 4;
const MOST_VALUES: usize = 390;

pub fn grundy(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let Some(solution) = subject.analysis.start_by_parts(subject.index)? else {
        return Ok(None);
    };
    // Parts that are single numbers make a row. A game in one piece has its usual table.
    let parts = solution.graph.split().map_or(Ok(0), |split| split.count_parts(0))?;
    let is_in_one_piece = subject.plan.has_graph()
        && is_numeric(subject.start)
        && Reach::up_to(subject.start, None, parts).order.len() == parts;
    let start = if is_in_one_piece { subject.start } else { solution.start(0) };
    if let Some(split) = start.graph().split()
        && split.row(start.id, MOST_VALUES)?.is_none()
    {
        return Ok(None);
    }
    let mut options = Options { blank: true, ..options_for(subject, View::Table) };
    options.parts.push((Part::Grundy, true));
    let subject = &subject.with_start(start).with_options(&options);
    let key = frame(subject, View::Table, &options)?;
    if key.nodes().count() < FEWEST_VALUES {
        return Ok(None);
    }
    let keys =
        [Some("task.grundy"), (!is_in_one_piece).then_some("task.grundy.parts"), Some("task.grundy.marks")];
    let sentences = keys.into_iter().flatten().map(|key| subject.language.text(key));
    let prompt = subject.language.join(&Vec::from_iter(sentences.chain(key.notes.iter().cloned())));
    let is_value = |cell: &&Cell| matches!(cell, Cell::Answer { is_number: true, .. });
    let values: Vec<String> = match &key.panels[0].body {
        Body::Table(table) => table.cells().filter(is_value).map(Cell::text).collect(),
        _ => Vec::new(),
    };
    Ok(Some(Exercise {
        prompt,
        brief: values.join(", "),
        load: Load::of_size(key.nodes().count()),
        answers: answers::grundy(subject, &key)?,
        figure: Illustration::Filled { question: blank(subject, key.clone()), key },
        ..Exercise::default()
    }))
}

pub fn sum(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let Some(solution) = subject.analysis.start_by_parts(subject.index)? else {
        return Ok(None);
    };
    let (language, subject) = (subject.language, &subject.with_start(solution.start(0)));
    let parts = solution.graph.split().map_or(Ok(0), |split| split.count_parts(0))?;
    let mut key = nim_sum(subject)?;
    // The pupil has no need to draw the parts again.
    key.panels.remove(0);
    let sentences = [vec![subject.verdict()?], by_parts(subject.start, language)?].concat();
    let is_whole =
        solution.graph.split().map_or(Ok(true), |split| split.parts(0).map(|parts| parts.len() == 1))?;
    let prompt = language.text(if is_whole { "task.sum.one-part" } else { "task.sum" });
    let answer = Some(language.join(&sentences));
    Ok(Some(Exercise {
        prompt,
        answers: answers::sum(subject)?,
        figure: Illustration::Drawn(key),
        answer,
        brief: result_in_brief(subject)?,
        load: Load::of_size(parts),
        ..Exercise::default()
    }))
}
