//! Mark each position of the graph.

use super::answers;
use super::exercise::{Exercise, Illustration, Load, frame, lost_in_brief, options_for, result_in_brief};
use crate::base::error::Result;
use crate::present::figure::{Body, Frame};
use crate::present::subject::Subject;
use crate::present::views::{View, blank, unmarked};

/// With `gives_ends`, finished positions keep their marks, as the rules do not say who has won there.
pub fn exercise(subject: &Subject<'_>, gives_ends: bool) -> Result<Option<Exercise>> {
    let options = options_for(subject, View::Dag);
    let key = frame(subject, View::Dag, &options)?;
    let mut question = blank(&subject.with_options(&options), key.clone());
    // The boxes to fill in are alike anyway, and nodes that fit their text let larger games onto the page.
    if let Body::Diagram(diagram) = &mut question.panels[0].body {
        diagram.uniform = false;
    }
    if gives_ends {
        give_ends(&mut question, &key);
    }
    let load = Load::of_size(key.nodes().count());
    if load.size <= 2 {
        return Ok(None);
    }
    let brief =
        if !subject.has_one_start() { lost_in_brief(subject, &key)? } else { result_in_brief(subject)? };
    Ok(Some(Exercise {
        prompt: subject.language.join(&question.lead),
        answers: answers::marks(subject, &question, &key)?,
        figure: Illustration::Filled { question, key },
        brief,
        load,
        ..Exercise::default()
    }))
}

/// Whether its figure has more arrows than a pupil can follow.
pub fn is_dense(exercise: &Exercise) -> bool {
    const FEW_ARROWS: usize = 40;
    let Illustration::Filled { key, .. } = &exercise.figure else { return false };
    key.diagrams().any(|diagram| diagram.edges.len() > FEW_ARROWS.max(diagram.nodes.len() * 9 / 4))
}

/// The graph with no answers but those of the finished positions: the game itself.
pub fn whole_game(subject: &Subject<'_>) -> Result<Frame> {
    let options = options_for(subject, View::Dag);
    let key = frame(subject, View::Dag, &options)?;
    let legend = blank(&subject.with_options(&options), key.clone()).legend;
    let mut game = Frame { legend, ..unmarked(&key) };
    give_ends(&mut game, &key);
    Ok(game)
}

fn give_ends(question: &mut Frame, key: &Frame) {
    if let Body::Diagram(diagram) = &mut question.panels[0].body {
        for (node, solved) in diagram.nodes.iter_mut().zip(key.nodes()).filter(|(node, _)| node.is_finished())
        {
            node.clone_from(solved);
        }
    }
}
