//! A figure as an exercise. Nothing that is left depends on who wins.

use super::legend;
use super::steps::known_by;
use crate::present::figure::{Frame, Key, Tone};
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Outcome;

pub fn blank(subject: &Subject<'_>, full: Frame) -> Frame {
    let (start, options) = (subject.start, subject.options);
    // The final scores are a part of the question: there is nothing to work backwards from without them.
    let mut frame = known_by(&full, start.is_scored().then_some(0), Tone::Blank);
    let task = subject.language.text(if start.is_scored() { "blank.scores" } else { "blank.marks" });
    frame.lead = options.shows(Part::Title, true).then_some(task).into_iter().collect();
    frame.legend.clear();
    if options.shows(Part::Legend, true) {
        // The marks on offer follow from the kind of game, as the marks in use would be a hint.
        let may_draw = !subject.analysis.identity.built_in
            || start.graph().has_turns()
            || start.solution.height(start.id).is_none();
        let offered = [
            (Outcome::Win, true),
            (Outcome::Loss, true),
            (Outcome::Draw, may_draw),
            (Outcome::Unknown, start.ahead().is_some()),
        ];
        let mut marks: Vec<_> = offered
            .into_iter()
            .filter(|&(_, is_offered)| is_offered && !start.is_scored())
            .map(|(outcome, _)| options.mark_of(outcome, Player::First))
            .collect();
        marks.sort_by_key(|mark| mark.tone);
        frame.legend = marks.into_iter().map(|mark| legend::mark_key(subject, mark)).collect::<Vec<Key>>();
        frame.legend = legend::keys(subject, &frame);
    }
    frame
}
