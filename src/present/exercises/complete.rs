//! Complete a tree from which some positions are missing.

use super::answers;
use super::deal::below;
use super::exercise::{Exercise, Illustration, Load, frame, name_of, options_for};
use crate::base::error::Result;
use crate::present::figure::{Body, Frame, Presence};
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::present::views::{View, unmarked};

/// A larger tree gets no more gaps, so that it is no harder.
const MOST_GAPS: usize = 5;

pub fn exercise(subject: &Subject<'_>, random: &mut fastrand::Rng) -> Result<Option<Exercise>> {
    let mut options = options_for(subject, View::Tree);
    options.parts.extend([(Part::Copies, false), (Part::Turns, false)]);
    let mut key = Frame { legend: Vec::new(), ..unmarked(&frame(subject, View::Tree, &options)?) };
    let mut question = key.clone();
    let (Body::Diagram(gapped), Body::Diagram(whole)) =
        (&mut question.panels[0].body, &mut key.panels[0].body)
    else {
        return Ok(None);
    };
    // At most one child of a position is missing, and never with its parent, so each gap has one answer.
    let mut gaps = Vec::new();
    for siblings in whole.edges.chunk_by(|a, b| a.from == b.from) {
        if !gaps.contains(&siblings[0].from) && (siblings.len() > 1 || random.bool()) {
            gaps.push(siblings[below(siblings.len(), random)].to);
        }
    }
    while gaps.len() > MOST_GAPS {
        gaps.remove(below(gaps.len(), random));
    }
    if gaps.len() < 2 {
        return Ok(None);
    }
    for &gap in &gaps {
        (gapped.nodes[gap].state.presence, whole.nodes[gap].state.fresh) = (Presence::Missing, true);
    }
    whole.uniform = true;
    let missing =
        gaps.iter().map(|&gap| name_of(subject, &whole.nodes[gap])).collect::<Result<Vec<String>>>()?;
    Ok(Some(Exercise {
        prompt: subject.language.text("task.complete"),
        answers: answers::gaps(subject, whole, &gaps)?,
        figure: Illustration::Restored { question, key },
        brief: subject.language.list("list.and", missing),
        load: Load::of_size(gaps.len()),
        ..Exercise::default()
    }))
}
