//! Finds the positions behind a figure's nodes, and words them and their moves.

use crate::base::error::Result;
use crate::present::exercises::answer::{Expected, Site};
use crate::present::figure::{Body, Diagram, Frame, Node};
use crate::present::options::Viewpoint;
use crate::present::plan::MoveNames;
use crate::present::subject::Subject;
use crate::rules::{Picture, Player};
use crate::solve::{Move, Outcome, Rating, Solved, Value};

/// Each node and marked cell, with its site.
pub fn sited(frame: &Frame) -> Vec<(Site, &Node)> {
    let mut found = Vec::new();
    for (panel, own) in frame.panels.iter().enumerate() {
        let nodes: Vec<Option<&Node>> = match &own.body {
            Body::Diagram(diagram) => diagram.nodes.iter().map(Some).collect(),
            Body::Table(table) => table.cells().map(|cell| cell.node()).collect(),
            Body::Chart(_) | Body::Matrix(_) => Vec::new(),
        };
        found.extend(nodes.into_iter().enumerate().filter_map(|(index, node)| Some(((panel, index), node?))));
    }
    found
}

/// The position of each node, with who is to move there.
pub fn of_diagram<'a>(subject: &Subject<'a>, diagram: &Diagram) -> Vec<Option<Solved<'a>>> {
    let start = subject.start;
    let mut found: Vec<Option<Solved<'a>>> = vec![None; diagram.nodes.len()];
    // Nodes are in breadth-first order, so the first edge to one comes from a node that is known.
    for (index, node) in diagram.nodes.iter().enumerate() {
        let parent = diagram.edges.iter().find(|edge| edge.to == index).and_then(|edge| found[edge.from]);
        let child = parent.and_then(|at| at.successors().find(|after| after.position() == node.position));
        found[index] = child.or_else(|| match start.position() == node.position {
            true => Some(start),
            false => Some(start.later(start.graph().find(&node.position).ok()??, 0)),
        });
    }
    found
}

/// "lost", or "a win for Ada" where marks do not speak of the player to move.
pub fn state(subject: &Subject<'_>, outcome: Outcome, mover: Player) -> String {
    let language = subject.language;
    let plain = language.text(&format!("why.state.{}", outcome.name()));
    match (subject.plan.viewpoint, winner(outcome, mover)) {
        (Viewpoint::Mover, _) | (_, None) => plain,
        (Viewpoint::First, Some(winner)) => {
            language.say("why.state.of", &[("player", &subject.player(winner))])
        }
        _ => language.say("why.state.for-mover", &[("state", &plain)]),
    }
}

pub fn winner(outcome: Outcome, mover: Player) -> Option<Player> {
    match outcome {
        Outcome::Win => Some(mover),
        Outcome::Loss => Some(mover.other()),
        _ => None,
    }
}

/// The position as its node shows it.
pub fn name(subject: &Subject<'_>, position: Solved<'_>) -> Result<String> {
    let label = position.graph().label(position.id)?.filter(|label| !label.trim().is_empty());
    Ok(match label {
        None if position.position() == crate::rules::spelling::NOTHING => subject.spelt_in_words(position),
        label => subject.in_node(position, label.unwrap_or_else(|| position.position())),
    })
}

/// The position's picture, if it is a board that has no label to go by.
pub fn board(subject: &Subject<'_>, position: Solved<'_>) -> Result<Option<Picture>> {
    let is_board = subject.has_boards()? && position.graph().label(position.id)?.is_none();
    if is_board { position.graph().picture(position.id) } else { Ok(None) }
}

/// A move as an option, and as the subject of a sentence.
pub fn move_in_words(subject: &Subject<'_>, choice: &Move<'_>) -> Result<(String, String)> {
    let (language, own, to) = (subject.language, &choice.names[0], choice.to());
    let is_named = !own.is_empty() && *own != to.position();
    if let Some(order) = subject.order_for(choice).filter(|_| subject.plan.has_graph()) {
        let quoted = language.say("verdict.quoted", &[("name", &order)]);
        return Ok((
            format!("{order} → {}", subject.in_words(to)?),
            language.say("why.move.named", &[("name", &quoted)]),
        ));
    }
    let names = subject.plan.move_names;
    let name = match to.graph().label(to.id)?.filter(|label| !label.is_empty()) {
        Some(label) if is_named && names == MoveNames::NamesAndNodes => format!("{own} ({label})"),
        _ if is_named && (names != MoveNames::Targets || board(subject, to)?.is_some()) => own.clone(),
        _ => {
            let position = subject.in_words(to)?;
            return Ok((format!("→ {position}"), language.say("why.move.to", &[("position", &position)])));
        }
    };
    let subject = language.say("why.move.named", &[("name", &name)]);
    Ok((name, subject))
}

/// What a pupil writes for this value, in a game of numbers.
pub fn written(subject: &Subject<'_>, value: &Value, mover: Player) -> Expected {
    match value {
        Value::Score(number) | Value::Estimate(number) => Expected::Number(number.clone()),
        Value::Payoffs(payoffs) => Expected::Tuple(payoffs.to_vec()),
        _ => {
            let outcome = value.outcome().unwrap_or(Outcome::Unknown);
            let numbers: &[&str] = match value.rating(mover) {
                _ if outcome == Outcome::Unknown => &[],
                Rating::Won => &["∞", "inf"],
                Rating::Lost => &["-∞", "-inf"],
                Rating::Score(_) => &["0"],
            };
            let ways = [subject.mark_of(outcome, mover).text].into_iter();
            Expected::Word(outcome.name(), ways.chain(numbers.iter().map(|&way| way.to_owned())).collect())
        }
    }
}
