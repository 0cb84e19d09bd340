//! A strategy: one move at each of its owner's turns, and every reply.

use foldhash::HashMap;

use super::diagram::{build_diagram, frame_of, panel};
use super::line;
use super::skeleton::Skeleton;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::graph::Id;
use crate::present::figure::Frame;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Count;

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let owner = subject.winner().unwrap_or(Player::First);
    let chosen = choices_on_line(subject, owner)?;
    let mut skeleton = Skeleton::merged(subject, true, |place, mut moves| {
        if place.mover == owner {
            let to =
                chosen.get(&place.position.id).copied().or_else(|| Some(place.position.perfect_move()?.id));
            moves.retain(|choice| Some(choice.to().id) == to);
        }
        moves
    })?;
    if !chosen.is_empty() && subject.winner().is_some() && skeleton.topological_order().is_none() {
        return Err(Error::input(format!(
            "with the moves in {}, play can go round in a circle and never be won",
            option("line")
        ))
        .hint("choose winning moves that make progress, or shorten the line"));
    }
    if subject.options.unfold {
        skeleton = unfolded(subject, &skeleton, owner)?;
    }

    let mut diagram = build_diagram(subject, &skeleton, true)?;
    for edge in &mut diagram.edges {
        edge.heavy = skeleton.places[edge.from].mover == owner;
    }
    let language = subject.language;
    let size = language
        .count(if skeleton.is_tree { "count.nodes" } else { "count.positions" }, skeleton.places.len());
    let key = if subject.winner().is_some() { "caption.strategy" } else { "caption.holding" };
    let caption = language.say(key, &[("player", &subject.player(owner)), ("size", &size)]);
    frame_of(subject, vec![panel(caption, diagram)])
}

/// The owner's moves that the line fixes.
fn choices_on_line(subject: &Subject<'_>, owner: Player) -> Result<HashMap<Id, Id>> {
    let (mut chosen, mut mover) = (HashMap::default(), subject.start.first_mover());
    for step in line::resolve(subject)?.windows(2) {
        let (from, to) = (step[0], step[1]);
        if mover == owner && !from.keeps_result(to) {
            let best: Vec<String> = from.best_successors().map(|after| after.position()).collect();
            let (from, to) = (from.position(), to.position());
            return Err(Error::input(format!(
                "in {}, the move from {from} to {to} is not a winning or best move",
                option("line")
            ))
            .hint(format!("the best moves there lead to: {}", best.join("  "))));
        }
        chosen.extend((mover == owner).then_some((from.id, to.id)));
        mover = to.graph().turn(to.id).unwrap_or(mover.other());
    }
    Ok(chosen)
}

fn unfolded<'a>(subject: &Subject<'a>, merged: &Skeleton<'a>, owner: Player) -> Result<Skeleton<'a>> {
    if subject.options.depth.is_none() {
        let mut nodes = Count::default();
        merged.copies(false).unwrap_or(vec![Count::Infinite]).iter().for_each(|copies| nodes += copies);
        subject.check_size(nodes.small().unwrap_or(usize::MAX), 0, || match nodes {
            Count::Infinite => "play can go on for ever, so the unfolded strategy is infinite".to_owned(),
            _ => format!("the unfolded strategy has {} nodes", thousands(nodes.within_digits(60))),
        })?;
    }
    merged.unfolded(subject, |place| place.mover != owner && subject.analysis.search.all_moves)
}
