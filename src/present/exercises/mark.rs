//! Mark each position of the graph.

use super::exercise::{Exercise, Illustration, frame, options_for};
use crate::base::error::Result;
use crate::present::figure::Body;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::present::views::blank;

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let options = options_for(subject, View::Dag);
    let key = frame(subject, &options)?;
    let mut question = blank(&Subject { options: &options, ..*subject }, key.clone());
    // The boxes to fill in are alike anyway, and nodes that fit their text let larger games onto the page.
    if let Body::Diagram(diagram) = &mut question.panels[0].body {
        diagram.uniform = false;
    }
    let prompt = subject.language.join(&question.lead);
    Ok((key.nodes().count() > 2).then_some(Exercise {
        prompt,
        figure: Illustration::Filled { question, key },
        answer: None,
    }))
}
