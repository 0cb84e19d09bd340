//! A figure as an exercise. Nothing that is left depends on who wins.

use super::legend;
use super::steps::known_by;
use crate::present::figure::About;
use crate::present::figure::{Frame, Key, Tone};
use crate::present::options::Part;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Outcome;

pub fn blank(subject: &Subject<'_>, full: Frame) -> Frame {
    let subject = &Subject { options: &subject.options_in_force(), ..*subject };
    let (start, options) = (subject.start, subject.options);
    // The final scores are a part of the question: there is nothing to work backwards from without them.
    let mut frame = known_by(&full, subject.has_numbers().then_some(0), Tone::Blank);
    let is_cut_off =
        full.nodes().any(|node| node.hidden.as_ref().is_some_and(|hidden| hidden.about == About::CutOff));
    let task = subject.language.text(match (subject.has_numbers(), is_cut_off) {
        _ if options.view == View::Pruned => "blank.search",
        _ if subject.has_payoffs() => "blank.payoffs",
        _ if subject.analysis.search.evaluate && !is_cut_off => "blank.estimates",
        (true, true) => "blank.scores-cut",
        (true, false) => "blank.scores",
        (false, true) => "blank.marks-cut",
        (false, false) => "blank.marks",
    });
    frame.lead = options.shows(Part::Title, true).then_some(task).into_iter().collect();
    frame.legend.clear();
    if options.shows(Part::Legend, true) {
        // The marks on offer follow from the kind of game, as the marks in use would be a hint.
        let may_draw = !start.is_by_parts()
            && (!subject.analysis.identity.built_in
                || start.graph().has_turns()
                || start.solution.height(start.id).is_none());
        let offered = [
            (Outcome::Win, true),
            (Outcome::Loss, true),
            (Outcome::Draw, may_draw),
            (Outcome::Unknown, start.ahead().is_some()),
        ];
        let mut marks: Vec<_> = offered
            .into_iter()
            .filter(|&(_, is_offered)| is_offered && !subject.has_numbers() && !subject.facts().is_typed_tree)
            .map(|(outcome, _)| options.mark_of(outcome, Player::First))
            .collect();
        marks.sort_by_key(|mark| mark.tone);
        frame.legend = marks.into_iter().map(|mark| legend::mark_key(subject, mark)).collect::<Vec<Key>>();
        frame.legend = legend::keys(subject, &frame);
    }
    frame
}
