//! Strategy stealing in Chomp: any answer to the one-square bite could have been the first move.

use foldhash::HashSet;

use super::confirm;
use crate::base::error::Result;
use crate::base::sentence::{Sentence, sentence};
use crate::graph::Id;
use crate::present::figure::Frame;
use crate::present::options::{Options, Viewpoint};
use crate::present::subject::Subject;
use crate::present::views::diagram::{Movers, build_diagram, frame_of, panel};
use crate::present::views::skeleton::{Merging, Skeleton};
use crate::rules::Player;
use crate::solve::{Outcome, Solved};

fn rows(bar: Solved<'_>) -> Vec<i64> {
    bar.graph().numbers(bar.id).unwrap_or_default()
}

pub fn needs_whole_bar(subject: &Subject<'_>) -> Option<Sentence> {
    if subject.analysis.search.misere || rows(subject.start).first() != rows(subject.start).last() {
        return Some(sentence!("stealing.strategy-stealing-needs"));
    }
    // Both players face the same bars here, which is the point, so they are not split by turn.
    (subject.plan.viewpoint == Viewpoint::First).then(|| sentence!("stealing.strategy-stealing-shows"))
}

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let (language, start) = (subject.language, subject.start);
    let nibbled = start.successors().max_by_key(|&bar| rows(bar).iter().sum::<i64>());
    let first_moves: HashSet<Id> = start.successors().map(|bar| bar.id).collect();
    let answers = || nibbled.iter().flat_map(Solved::successors);
    confirm(answers().all(|answer| first_moves.contains(&answer.id)))?;
    confirm(nibbled.is_some() == (start.outcome() == Some(Outcome::Win)))?;

    let options = Options { depth: Some(2), lines: Vec::new(), ..subject.options.clone() };
    let shown = subject.with_options(&options);
    let is_opened = |id: Id| id == start.id || nibbled.is_some_and(|bar| bar.id == id);
    let skeleton = Skeleton::merged(&shown, Merging::ByPosition, |place, moves| {
        if is_opened(place.position.id) { moves } else { Vec::new() }
    })?;
    let mut diagram = build_diagram(&shown, &skeleton, Movers::Unknown)?;
    for node in &mut diagram.nodes {
        node.contents.hidden = None;
    }

    let first = subject.player(Player::First);
    let mut frame = frame_of(subject, vec![panel(language.text("argument.stealing.caption"), diagram)])?;
    frame.notes = match nibbled {
        None => vec![language.text("argument.stealing.exception")],
        Some(_) => vec![
            language.say("argument.stealing.reason", &[("n", &answers().count())]),
            language.sentence(
                "argument.stealing.real",
                &[("winner", &first), ("how", &subject.best_moves(usize::MAX)?)],
            ),
        ],
    };
    Ok(frame)
}
