//! Fill in the table, and state the pattern.

use super::exercise::{
    Exercise, Illustration, Load, frame, lost_in_brief, lost_positions, options_for, rule_of_play,
};
use super::{answers, young};
use crate::analysis::Pattern;
use crate::base::error::Result;
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::{View, blank};
use crate::present::wording::pattern_in_words;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    // `blank` keeps the strip from being folded at its period.
    let (language, options) =
        (subject.language, Options { blank: true, ..options_for(subject, View::Table) });
    let key = frame(subject, View::Table, &options)?;
    if key.nodes().count() < 4 || subject.start.is_scored() || subject.start.ahead().is_some() {
        return Ok(None);
    }
    let numbers: Option<Vec<_>> =
        key.nodes().map(|node| Some((node.number?, node.contents.outcome))).collect();
    let pattern = numbers.and_then(|numbers| {
        Pattern::find(
            numbers.into_iter(),
            subject.facts().steps().map(|steps| (subject.start.solution, steps)),
        )
    });

    let (prompt, answer) = match pattern {
        _ if young::has_matches(subject) => {
            let sentences = [Some(lost_in_brief(subject, &key)? + "."), rule_of_play(subject)];
            ("task.table.matches", language.join(&Vec::from_iter(sentences.into_iter().flatten())))
        }
        Some(pattern) => {
            let steps = subject.facts().steps().filter(|_| pattern.proved);
            let reason = steps.map(|steps| language.count("task.table.reason", steps.largest()));
            let sentences = [Some(pattern_in_words(&pattern, "n", language)), reason, rule_of_play(subject)];
            ("task.table", language.join(&Vec::from_iter(sentences.into_iter().flatten())))
        }
        None => ("task.table.losing", lost_positions(subject, &key)?),
    };
    let mut sentences = [&[language.text(prompt)], &key.notes[..]].concat();
    // Nothing else tells which two numbers a user's position consists of.
    if let Some(&[x, y]) = subject.start.graph().numbers(subject.start.id).as_deref()
        && !subject.analysis.identity.built_in
        && !key.notes.is_empty()
    {
        let start = subject.in_words(subject.start)?;
        sentences.push(language.say("task.table.start", &[("position", &start), ("x", &x), ("y", &y)]));
    }
    let question = blank(&subject.with_options(&options), key.clone());
    Ok(Some(Exercise {
        prompt: language.join(&sentences),
        load: Load::of_size(key.nodes().count()),
        brief: lost_in_brief(subject, &key)?,
        answers: answers::table(subject, &key)?,
        figure: Illustration::Filled { question, key },
        answer: Some(answer),
        ..Exercise::default()
    }))
}
