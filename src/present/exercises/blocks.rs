//! Balance the piles of Nim, cut into blocks. It needs no Grundy value.

use super::answer::Answers;
use super::answers;
use super::exercise::{Exercise, Illustration, Load, frame, options_for, result_in_brief};
use super::task::Task;
use crate::base::error::Result;
use crate::present::figure::{Body, Cell, Frame};
use crate::present::subject::Subject;
use crate::present::views::View;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let piles = subject.start.graph().numbers(subject.start.id).unwrap_or_default();
    // Misère play has a twist that blocks do not show.
    if !Task::Blocks.suits(subject) || subject.analysis.search.misere || piles.len() < 2 {
        return Ok(None);
    }
    let mut argument = frame(subject, View::Argument, &options_for(subject, View::Argument))?;
    argument.panels.truncate(1);
    let key = Frame { panels: argument.panels, ..Frame::default() };
    let mut question = key.clone();
    let Body::Table(table) = &mut question.panels[0].body else { return Ok(None) };
    let rows = &mut table.bands[0];
    let columns = rows[0].len() - 1;
    for cell in rows.iter_mut().flatten() {
        if let Cell::Block { odd, .. } = cell {
            *odd = false;
        }
    }
    rows.last_mut().into_iter().flatten().skip(1).for_each(|cell| *cell = Cell::Text("____".to_owned()));
    // The first note is the rule, which the question gives.
    let sentences = [&[subject.verdict_naming(usize::MAX)?], &argument.notes[1..]].concat();
    Ok(Some(Exercise {
        prompt: subject.language.text("task.blocks"),
        figure: Illustration::Restored { question, key },
        answer: Some(subject.language.join(&sentences)),
        brief: result_in_brief(subject)?,
        answers: Answers {
            screen_prompt: Some(subject.language.text("screen.blocks")),
            ..answers::result(subject)?
        },
        load: Load::of_size(piles.len() * columns),
        ..Exercise::default()
    }))
}
