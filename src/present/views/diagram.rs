//! Fills a skeleton in: marks, labels, pictures and captions.

use foldhash::HashSet;
use indexmap::IndexSet;

use super::edges::edges;
use super::skeleton::{Skeleton, Vertex};
use super::{directions, symbols};
use crate::base::error::Result;
use crate::present::figure::{
    About, Body, Contents, Diagram, DiagramKind, Frame, Node, Panel, Presence, Remark, Stage,
};
use crate::present::options::{Part, Viewpoint};
use crate::present::plan::NodeLook;
use crate::present::square_names;
use crate::present::subject::Subject;
use crate::rules::spelling::NOTHING;
use crate::rules::{Drawing, Picture};
use crate::solve::Solved;

/// A frame with the verdict over these panels.
pub fn frame_of(subject: &Subject<'_>, panels: Vec<Panel>) -> Result<Frame> {
    Ok(Frame {
        lead: Vec::from_iter(Some(subject.verdict()?).filter(|it| !it.is_empty())),
        panels,
        ..Frame::default()
    })
}

pub fn panel(caption: String, diagram: Diagram) -> Panel {
    Panel { caption: Some(caption), body: Body::Diagram(diagram) }
}

/// What a diagram knows of who is to move at each place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Movers {
    Unknown,
    Known,
    /// They are known, and are named unless the user hides them.
    Shown,
}

pub fn build_diagram(subject: &Subject<'_>, skeleton: &Skeleton<'_>, movers: Movers) -> Result<Diagram> {
    let (options, knows_movers) = (subject.options, movers != Movers::Unknown);
    let by_default = movers == Movers::Shown || knows_movers && subject.has_numbers();
    let shows_turns = options.shows(Part::Turns, by_default || subject.plan.viewpoint == Viewpoint::First);
    let movers = skeleton.movers_by_depth().filter(|_| shows_turns);

    let mut nodes = Vec::with_capacity(skeleton.places.len());
    let mut seen = HashSet::default();
    for place in &skeleton.places {
        let position = place.position;

        // Where a finished position is split by turn, the mover is all that tells the two apart.
        let tells_mover = !position.is_finished() || !skeleton.is_tree && !subject.has_numbers();
        let tie = position
            .is_tied()
            .then(|| Remark { about: About::Tie, text: subject.language.text("detail.tie") });
        let mut node = subject.marked(position, place.mover);
        node.contents = Contents {
            answers: subject.answers(position)?.into_iter().chain(tie).collect(),
            mover: knows_movers.then(|| subject.owner_caption(position.owner())),
            shows_mover: shows_turns && movers.is_none() && tells_mover,
            hidden: what_is_hidden(subject, place),
            ..node.contents
        };
        let is_estimated = subject.plan.draws_horizon() && place.is_on_horizon();
        node.state.stage =
            if is_estimated { Stage::Horizon } else { Stage::finished_if(position.is_finished()) };
        if skeleton.is_tree && options.shows(Part::Copies, true) && !seen.insert(position.id) {
            node.state.presence = Presence::Repeat;
        }
        nodes.push(node);
    }
    add_faces(subject, &mut nodes, skeleton.places.iter().map(|place| place.position))?;

    let edges = edges(subject, skeleton, &nodes);
    let labelled = edges.iter().any(|edge| edge.label.is_some());
    // An exercise has no verdict that names a move, and all its nodes are as large as the largest.
    if nodes[0].contents.picture.is_some() && (labelled || !subject.hides_answers()) {
        nodes[0].contents.coordinates = square_names::coordinates(subject)?;
    }

    let levels = movers.unwrap_or_default().into_iter().map(|mover| subject.owner_caption(mover)).collect();
    let mut diagram = Diagram {
        shape: shape(subject, skeleton, &nodes, shows_turns),
        nodes,
        edges,
        levels,
        uniform: false,
    };
    symbols::apply(subject, skeleton, &mut diagram);
    directions::apply(subject, skeleton, &mut diagram)?;
    Ok(diagram)
}

fn what_is_hidden(subject: &Subject<'_>, place: &Vertex<'_>) -> Option<Remark> {
    let (about, text) = match place {
        _ if !place.is_cut() => return None,
        Vertex { is_loop: true, .. } => (About::Loop, "↺".to_owned()),
        // A line across the figure shows the horizon of a search that evaluates.
        _ if place.is_on_horizon() && subject.plan.draws_horizon() => return None,
        _ if place.is_on_horizon() => (About::Horizon, "…".to_owned()),
        _ if !subject.options.shows(Part::Sizes, true) => (About::CutOff, Node::ELLIPSIS.to_owned()),
        Vertex { position, .. } => (
            About::CutOff,
            subject.language.count("detail.hidden-moves", position.graph().degree(position.id)),
        ),
    };
    Some(Remark { about, text })
}

/// Gives each node its text and its picture. Boards are brought to one size.
pub fn add_faces<'a, 'b>(
    subject: &Subject<'_>,
    nodes: impl IntoIterator<Item = &'b mut Node>,
    positions: impl Iterator<Item = Solved<'a>>,
) -> Result<()> {
    let pictured =
        subject.plan.look == NodeLook::Boxes && subject.options.shows(Part::Pictures, subject.has_boards()?);
    let mut nodes: Vec<&mut Node> = nodes.into_iter().collect();
    let (mut rows, mut columns) = (0, 0);
    for (node, position) in nodes.iter_mut().zip(positions) {
        node.contents.picture = if pictured { position.graph().picture(position.id)? } else { None };
        let label = position.graph().label(position.id)?;
        node.contents.is_spelling =
            label.as_ref().map_or(node.position != NOTHING, |label| *label == node.position);
        node.contents.text = label.map(|label| subject.in_node(position, label));
        match &node.contents.picture {
            Some(Picture(Drawing::Board(board))) => {
                (rows, columns) = (rows.max(board.rows()), columns.max(board.columns))
            }
            _ if node.position == NOTHING && node.contents.text.is_none() => {
                node.contents.text = Some(subject.language.text("position.empty"))
            }
            _ => {
                node.contents.text =
                    node.contents.text.take().or_else(|| Some(subject.in_node(position, position.position())))
            }
        }
    }
    for node in nodes {
        if let Some(Picture(Drawing::Board(board))) = &mut node.contents.picture {
            board.extend_to(rows, columns);
        }
    }
    Ok(())
}

fn shape(subject: &Subject<'_>, skeleton: &Skeleton<'_>, nodes: &[Node], shows_turns: bool) -> DiagramKind {
    let has_one_root = skeleton.places.iter().skip(1).all(|place| place.depth > 0);
    let is_unmerged = has_one_root && skeleton.links.len() + 1 == nodes.len();
    if skeleton.is_tree || is_unmerged && subject.plan.look == NodeLook::Textbook {
        return DiagramKind::Tree;
    }
    let number = |node: &Node| node.number.filter(|_| node.contents.picture.is_none() && !shows_turns);
    let numbers: Option<IndexSet<i64>> = nodes.iter().map(number).collect();
    match numbers {
        Some(numbers) if numbers.len() == nodes.len() => DiagramKind::Numbers(numbers.into_iter().collect()),
        _ => DiagramKind::Graph,
    }
}
