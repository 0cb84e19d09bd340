//! Mark each position of the graph.

use super::exercise::{Exercise, Illustration, frame, options_for};
use crate::error::Result;
use crate::view::{Subject, View, blank};

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let options = options_for(subject, View::Dag);
    let key = frame(subject, &options)?;
    let question = blank(&Subject { options: &options, ..*subject }, key.clone());
    let prompt = subject.language.join(&question.lead);
    Ok((key.nodes().count() > 2).then_some(Exercise {
        prompt,
        figure: Illustration::Filled { question, key },
        answer: None,
    }))
}
