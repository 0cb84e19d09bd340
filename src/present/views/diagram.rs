//! Dresses a skeleton: marks, labels, pictures and captions.

use foldhash::HashSet;
use indexmap::IndexSet;

use super::line;
use super::skeleton::{Branch, Skeleton};
use crate::base::error::Result;
use crate::present::figure::{About, Remark};
use crate::present::figure::{Body, Diagram, DiagramKind, Edge, Frame, Node, Panel};
use crate::present::options::Part;
use crate::present::options::View;
use crate::present::options::Viewpoint;
use crate::present::square_names;
use crate::present::subject::Subject;
use crate::rules::spelling::NOTHING;
use crate::rules::{Drawing, Picture};
use crate::solve::{Outcome, Solved};

/// Beyond this, move labels clutter more than they help.
const MOST_LABELLED_EDGES: usize = 60;
const MOST_NAMES_IN_A_LABEL: usize = 3;

/// A frame with the verdict over these panels.
pub fn frame_of(subject: &Subject<'_>, panels: Vec<Panel>) -> Result<Frame> {
    Ok(Frame { lead: vec![subject.verdict()?], panels, ..Frame::default() })
}

pub fn panel(caption: String, diagram: Diagram) -> Panel {
    Panel { caption: Some(caption), body: Body::Diagram(diagram) }
}

/// `knows_movers` says that each place belongs to one player's turn.
pub fn build_diagram(subject: &Subject<'_>, skeleton: &Skeleton<'_>, knows_movers: bool) -> Result<Diagram> {
    let options = subject.options;
    let by_default =
        knows_movers && (skeleton.is_tree || subject.start.is_scored() || options.view == View::Strategy);
    let shows_turns = options.shows(Part::Turns, by_default || options.viewpoint == Viewpoint::First);
    let movers = skeleton.movers_by_depth().filter(|_| shows_turns);

    let mut nodes = Vec::with_capacity(skeleton.places.len());
    let mut seen = HashSet::default();
    for place in &skeleton.places {
        let position = place.position;
        let moves_on = position.graph().degree(position.id);
        // Where a finished position is split by turn, the mover is all that tells the two apart.
        let tells_mover = !position.is_finished() || !skeleton.is_tree && !subject.start.is_scored();
        nodes.push(Node {
            answers: subject.answers(position),
            mover: knows_movers.then(|| subject.turn_caption(place.mover)),
            shows_mover: shows_turns && movers.is_none() && tells_mover,
            hidden: place.is_cut().then(|| {
                if subject.start.ahead() == Some(place.depth) || moves_on == 0 {
                    Remark { about: About::Horizon, text: "…".to_owned() }
                } else {
                    Remark {
                        about: About::CutOff,
                        text: subject.language.count("detail.hidden-moves", moves_on),
                    }
                }
            }),
            finished: position.is_finished(),
            repeat: skeleton.is_tree && options.shows(Part::Copies, true) && !seen.insert(position.id),
            ..subject.marked(position, place.mover)
        });
    }
    add_faces(subject, &mut nodes, skeleton.places.iter().map(|place| place.position))?;

    let says_more = |link: &Branch| {
        let (target, node) = (skeleton.places[link.to].position, &nodes[link.to]);
        // A move without a name goes by its target's spelling, which symmetry may since have turned.
        let spells_image = |name: &str| {
            subject.analysis.search.symmetry
                && node.picture.is_some()
                && matches!(target.graph().find(name), Ok(Some(id)) if id == target.id)
        };
        link.names.iter().any(|name| *name != node.position && !spells_image(name))
    };
    let labels_help = skeleton.links.len() <= MOST_LABELLED_EDGES
        && !subject.facts().obvious_moves
        && skeleton.links.iter().any(says_more);
    let labelled = options.shows(Part::Moves, labels_help);
    let edge = |link: &Branch| Edge {
        from: link.from,
        to: link.to,
        names: link.names.clone(),
        label: labelled.then(|| label(&link.names)),
        best: link.best,
        heavy: link.best && nodes[link.from].outcome != Some(Outcome::Draw),
        ..Edge::default()
    };
    let edges = skeleton.links.iter().map(edge).collect();
    // An exercise has no verdict that names a move, and all its nodes are as large as the largest.
    if nodes[0].picture.is_some() && (labelled || !options.blank) {
        nodes[0].coordinates = square_names::coordinates(subject)?;
    }

    let levels = movers.unwrap_or_default().into_iter().map(|mover| subject.turn_caption(mover)).collect();
    let mut diagram =
        Diagram { shape: shape(skeleton, &nodes, shows_turns), nodes, edges, levels, uniform: false };
    line::highlight(subject, skeleton, &mut diagram)?;
    Ok(diagram)
}

/// Gives each node its text and its picture. Boards are brought to one size.
pub fn add_faces<'a, 'b>(
    subject: &Subject<'_>,
    nodes: impl IntoIterator<Item = &'b mut Node>,
    positions: impl Iterator<Item = Solved<'a>>,
) -> Result<()> {
    let pictured = subject.options.shows(Part::Pictures, subject.has_boards()?);
    let mut nodes: Vec<&mut Node> = nodes.into_iter().collect();
    let (mut rows, mut columns) = (0, 0);
    for (node, position) in nodes.iter_mut().zip(positions) {
        node.picture = if pictured { position.graph().picture(position.id)? } else { None };
        node.text = position.graph().label(position.id)?;
        match &node.picture {
            Some(Picture(Drawing::Board(board))) => {
                (rows, columns) = (rows.max(board.rows()), columns.max(board.columns))
            }
            _ if node.position == NOTHING && node.text.is_none() => {
                node.text = Some(subject.language.text("position.empty"))
            }
            _ => node.text = node.text.take().or_else(|| Some(node.position.clone())),
        }
    }
    for node in nodes {
        if let Some(Picture(Drawing::Board(board))) = &mut node.picture {
            board.extend_to(rows, columns);
        }
    }
    Ok(())
}

/// The different names among `names`, in one short text.
pub fn label(names: &[String]) -> String {
    let names: IndexSet<&str> = names.iter().map(String::as_str).collect();
    let more = (names.len() > MOST_NAMES_IN_A_LABEL).then_some("…");
    names.into_iter().take(MOST_NAMES_IN_A_LABEL).chain(more).collect::<Vec<&str>>().join(", ")
}

fn shape(skeleton: &Skeleton<'_>, nodes: &[Node], shows_turns: bool) -> DiagramKind {
    if skeleton.is_tree {
        return DiagramKind::Tree;
    }
    let number = |node: &Node| node.number.filter(|_| node.picture.is_none() && !shows_turns);
    let numbers: Option<IndexSet<i64>> = nodes.iter().map(number).collect();
    match numbers {
        Some(numbers) if numbers.len() == nodes.len() => DiagramKind::Numbers(numbers.into_iter().collect()),
        _ => DiagramKind::Graph,
    }
}
