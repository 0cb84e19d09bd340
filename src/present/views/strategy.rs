//! A strategy: one move at each of its owner's turns, and every reply.

use foldhash::HashMap;

use super::diagram::{Movers, build_diagram, frame_of, panel};
use super::nodes::{self, MoveFilter};
use super::skeleton::{Merging, Skeleton, Vertex};
use super::spec::{Blanking, DiagramListing, ViewSpec, needs_values};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::graph::{Id, Owner};
use crate::present::figure::Frame;
use crate::present::plan::{HeavyMoves, Telling};
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Count, Move, Solved, Value};

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[needs_values, needs_result],
    uses: &["depth", "collapse", "line", "order", "unfold"],
    blank: Blanking::Refused("view.shape-tells"),
    listing: DiagramListing::Plays,
    ..ViewSpec::new("strategy", frame)
};

fn needs_result(subject: &Subject<'_>) -> Option<Sentence> {
    (subject.start.valuation() == Value::Unknown).then(|| sentence!("strategy.horizon-not-settle"))
}

fn frame<'a>(subject: &Subject<'a>) -> Result<Frame> {
    let owner = subject.winner().unwrap_or(subject.start.first_mover());
    let chosen = choices_on_line(subject, owner)?;
    // With a payoff for each player there is no opponent to guard against, and all choose.
    let chooses = |place: &Vertex<'_>| {
        place.position.owner() != Owner::Chance
            && (place.mover == owner || subject.plan.heavy_moves == HeavyMoves::Chosen)
    };
    let choose = |place: &Vertex<'a>, mut moves: Vec<Move<'a>>| {
        if chooses(place) {
            let to =
                chosen.get(&place.position.id).copied().or_else(|| Some(place.position.perfect_move()?.id));
            moves.retain(|choice| Some(choice.to().id) == to);
        }
        moves
    };
    let mut skeleton = Skeleton::merged(subject, Merging::ByPositionAndTurn, choose)?;
    if !chosen.is_empty() && subject.winner().is_some() && skeleton.topological_order().is_none() {
        return Err(Error::input(sentence!("strategy.moves-line-play"))
            .advise(sentence!("strategy.choose-winning-moves")));
    }
    if subject.options.unfold || subject.plan.telling == Telling::Tree {
        check_unfolded(subject, &skeleton)?;
        skeleton =
            Skeleton::tree(subject, &|place| !chooses(place) && subject.analysis.search.all_moves, choose)?;
    }
    let mut diagram = build_diagram(subject, &skeleton, Movers::Shown)?;
    for edge in &mut diagram.edges {
        edge.heavy = chooses(&skeleton.places[edge.from]);
    }
    let language = subject.language;
    let size = language
        .count(if skeleton.is_tree { "count.nodes" } else { "count.positions" }, skeleton.places.len());
    let key = match subject.start.valuation() {
        Value::Decided { .. } => "caption.strategy",
        Value::Estimate(_) => "caption.playing",
        _ => subject.plan.phrases.strategy,
    };
    let caption = language.say(key, &[("player", &subject.player(owner)), ("size", &size)]);
    frame_of(subject, vec![panel(caption, diagram)])
}

/// The owner's moves that the line fixes.
fn choices_on_line(subject: &Subject<'_>, owner: Player) -> Result<HashMap<Id, Id>> {
    let mut chosen = HashMap::default();
    let is_free = |from: Solved<'_>| from.mover != owner || from.owner() == Owner::Chance;
    let as_drawn: MoveFilter<'_> =
        &|from, to| is_free(from) || from.perfect_move().is_some_and(|usual| usual.id == to.id);
    let as_good: MoveFilter<'_> = &|from, to| is_free(from) || from.keeps_result(to);
    let lines = nodes::lines_by(subject, &[as_drawn, as_good])?;
    for &[from, to] in lines.iter().flat_map(|line| line.array_windows()) {
        if is_free(from) {
            continue;
        }
        if !from.keeps_result(to) {
            let best: Vec<String> = from.best_successors().map(|after| after.position()).collect();
            let (from, to) = (from.position(), to.position());
            return Err(Error::input(sentence!("strategy.line-move-not", from, to))
                .advise(sentence!("strategy.best-moves-lead", best = best.join("  "))));
        }
        if chosen.insert(from.id, to.id).is_some_and(|other| other != to.id) && lines.len() > 1 {
            return Err(Error::input(sentence!("strategy.lines-differ", position = from.position()))
                .advise(sentence!("strategy.keep-one-line")));
        }
    }
    Ok(chosen)
}

fn check_unfolded(subject: &Subject<'_>, merged: &Skeleton<'_>) -> Result<()> {
    let options = subject.options;
    if options.depth.or(subject.start.ahead()).is_none()
        && options.collapse.is_empty()
        && !options.search.stop_at_repeats
    {
        let mut nodes = Count::default();
        merged.copies(false).unwrap_or(vec![Count::Infinite]).iter().for_each(|copies| nodes += copies);
        subject.check_size(nodes.small().unwrap_or(usize::MAX), 0, || match nodes {
            Count::Infinite => sentence!("strategy.play-can-go"),
            _ => sentence!("strategy.unfolded-strategy-nodes", nodes = thousands(nodes.within_digits(60))),
        })?;
    }
    Ok(())
}
