//! Fill in the table, and state the pattern.

use super::exercise::{Exercise, Illustration, frame, options_for};
use crate::analysis::Pattern;
use crate::base::error::Result;
use crate::present::options::Options;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::present::views::blank;
use crate::present::wording::pattern_in_words;
use crate::solve::Outcome;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    // `blank` keeps the strip from being folded at its period.
    let (language, options) =
        (subject.language, Options { blank: true, ..options_for(subject, View::Table) });
    let key = frame(subject, &options)?;
    if key.nodes().count() < 4 || subject.start.is_scored() || subject.start.ahead().is_some() {
        return Ok(None);
    }
    let numbers: Option<Vec<_>> = key.nodes().map(|node| Some((node.number?, node.outcome))).collect();
    let pattern = numbers.and_then(|numbers| {
        Pattern::find(
            numbers.into_iter(),
            subject.facts().steps().map(|steps| (subject.start.solution, steps)),
        )
    });
    let (prompt, answer) = match pattern {
        Some(pattern) => ("task.table", pattern_in_words(&pattern, "n", language)),
        None => {
            let lost =
                key.nodes().filter(|node| node.outcome == Some(Outcome::Loss)).map(|node| &node.position);
            let lost = Some(language.list("list.and", lost.collect::<indexmap::IndexSet<&String>>()))
                .filter(|list| !list.is_empty());
            ("task.table.losing", lost.unwrap_or_else(|| language.text("task.table.none")))
        }
    };
    let question = blank(&Subject { options: &options, ..*subject }, key.clone());
    Ok(Some(Exercise {
        prompt: language.join(&[&[language.text(prompt)], &key.notes[..]].concat()),
        figure: Illustration::Filled { question, key },
        answer: Some(answer),
    }))
}
