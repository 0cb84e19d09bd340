//! Complete a tree from which some positions are missing.

use super::deal::below;
use super::exercise::{Exercise, Illustration, frame, options_for};
use crate::base::error::Result;
use crate::present::figure::{Body, Frame};
use crate::present::options::Part;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::present::views::unmarked;

pub fn exercise(subject: &Subject<'_>, random: &mut fastrand::Rng) -> Result<Option<Exercise>> {
    let mut options = options_for(subject, View::Tree);
    options.parts.extend([(Part::Copies, false), (Part::Turns, false)]);
    let mut key = Frame { legend: Vec::new(), ..unmarked(&frame(subject, &options)?) };
    let mut question = key.clone();
    let (Body::Diagram(gapped), Body::Diagram(whole)) =
        (&mut question.panels[0].body, &mut key.panels[0].body)
    else {
        return Ok(None);
    };
    // At most one child of a position is missing, and never with its parent, so each gap has one answer.
    for siblings in whole.edges.chunk_by(|a, b| a.from == b.from) {
        if !gapped.nodes[siblings[0].from].missing && (siblings.len() > 1 || random.bool()) {
            let gap = siblings[below(siblings.len(), random)].to;
            gapped.nodes[gap].missing = true;
            whole.nodes[gap].fresh = true;
        }
    }
    whole.uniform = true;
    let is_worth_asking = gapped.nodes.iter().filter(|node| node.missing).count() > 1;
    let prompt = subject.language.text("task.complete");
    Ok(is_worth_asking.then_some(Exercise {
        prompt,
        figure: Illustration::Restored { question, key },
        answer: None,
    }))
}
