//! A figure as an exercise. Nothing that is left depends on who wins.

use super::legend;
use super::steps::known_by;
use crate::present::figure::{About, Frame, Key, Tone};
use crate::present::options::Part;
use crate::present::plan::Marking;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Outcome;

pub fn blank(subject: &Subject<'_>, full: Frame) -> Frame {
    let task = task(subject, &full);
    with_task(subject, full, task)
}

/// The key of the usual instruction.
pub fn task(subject: &Subject<'_>, full: &Frame) -> &'static str {
    let is_cut_off = full
        .nodes()
        .any(|node| node.contents.hidden.as_ref().is_some_and(|hidden| hidden.about == About::CutOff));
    subject.plan.phrases.blank[usize::from(is_cut_off)]
}

/// `task` is the key of the instruction.
pub fn with_task(subject: &Subject<'_>, full: Frame, task: &str) -> Frame {
    let (start, options) = (subject.start, subject.options);
    // The final scores are a part of the question: there is nothing to work backwards from without them.
    let mut frame = known_by(&full, subject.has_numbers().then_some(0), Tone::Blank);
    frame.lead = Vec::from_iter(options.shows_in_heading(Part::Verdict).then(|| subject.language.text(task)));
    frame.legend.clear();
    if options.shows(Part::Legend, true) {
        // The marks on offer follow from the kind of game, as the marks in use would be a hint.
        let offered = [
            (Outcome::Win, true),
            (Outcome::Loss, true),
            (Outcome::Draw, may_draw(subject)),
            (Outcome::Unknown, start.ahead().is_some()),
        ];
        let mut marks: Vec<_> = offered
            .into_iter()
            .filter(|&(_, is_offered)| {
                is_offered && !subject.has_numbers() && subject.plan.marking == Marking::FromRules
            })
            .map(|(outcome, _)| subject.mark_of(outcome, Player::First))
            .collect();
        marks.sort_by_key(|mark| mark.tone);
        frame.legend = marks.into_iter().map(|mark| legend::mark_key(subject, mark)).collect::<Vec<Key>>();
        frame.legend = legend::keys(subject, &frame);
    }
    frame
}

/// Whether the kind of game allows a draw.
pub fn may_draw(subject: &Subject<'_>) -> bool {
    let start = subject.start;
    subject.plan.has_graph()
        && (!subject.analysis.identity.built_in
            || start.graph().has_turns()
            || start.solution.height(start.id).is_none())
}
