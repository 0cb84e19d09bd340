//! A list of positions, from the end of the game back to its start.

use super::{answer, check_size, further, marked};
use crate::base::error::Result;
use crate::present::figure::{Cell, Node, Table, TableKind};
use crate::present::options::{Part, Viewpoint};
use crate::present::plan::Marking;
use crate::present::square_names;
use crate::present::subject::Subject;
use crate::present::views::diagram::add_faces;
use crate::present::views::skeleton::{Merging, Skeleton};
use crate::rules::Player;
use crate::solve::Solved;

pub fn of_positions(subject: &Subject<'_>, positions: Vec<Solved<'_>>) -> Result<Table> {
    check_size(subject, positions.len())?;
    let mut entries: Vec<(Solved<'_>, Option<Player>)> = positions.into_iter().map(|at| (at, None)).collect();
    if subject.plan.viewpoint == Viewpoint::First {
        let places = Skeleton::merged(subject, Merging::ByPositionAndTurn, |_, moves| moves)?.places;
        entries = places.into_iter().map(|place| (place.position, Some(place.mover))).collect();
    }
    // The order in which a pupil can fill it in. Remoteness would be another, but it is an answer.
    entries.reverse();
    entries.sort_by_key(|(at, _)| at.solution.height(at.id).unwrap_or(u32::MAX));
    let mut names = Vec::new();
    for &(at, mover) in &entries {
        let is_leaf = subject.plan.marking == Marking::FromLeaves && at.is_finished();
        let mover = mover.map(|mover| if is_leaf { String::new() } else { subject.turn_caption(mover) });
        names.push(std::iter::once(at.graph().name(at.id)?).chain(mover).map(Cell::Text).collect());
    }
    let mut headings = vec![subject.language.text("column.position")];
    headings.extend((subject.plan.viewpoint == Viewpoint::First).then(String::new));
    table(subject, headings, names, &entries)
}

pub fn of_starts(subject: &Subject<'_>) -> Result<Table> {
    let sweep = &subject.analysis.sweep;
    let cell = |axis: usize, start: usize| match sweep.axes[axis].is_numeric() {
        true => Cell::Number(sweep.value(axis, start)),
        false => Cell::Text(sweep.typed_value(axis, start)),
    };
    let values = |start: usize| (0..sweep.axes.len()).map(|axis| cell(axis, start)).collect();
    let entries: Vec<_> = subject.analysis.results().map(|start| (start, None)).collect();
    let headings = subject.axis_names();
    table(subject, headings, (0..sweep.len()).map(values).collect(), &entries)
}

/// Each row begins with its `names`, under `headings`.
fn table(
    subject: &Subject<'_>,
    mut headings: Vec<String>,
    names: Vec<Vec<Cell>>,
    entries: &[(Solved<'_>, Option<Player>)],
) -> Result<Table> {
    let parts = further(subject, !subject.hides_answers());
    headings.push(subject.language.text("column.outcome"));
    headings.extend(parts.iter().map(|(_, heading)| subject.language.text(heading)));
    let node =
        |&(at, mover): &(Solved<'_>, Option<Player>)| marked(subject, at, mover.unwrap_or(Player::First));
    let mut nodes: Vec<Node> = entries.iter().map(node).collect();
    add_faces(subject, &mut nodes, entries.iter().map(|&(at, _)| at))?;
    if parts.iter().any(|&(part, _)| part == Part::Moves)
        && nodes.iter().any(|node| node.contents.picture.is_some())
    {
        let coordinates = square_names::coordinates(subject)?;
        nodes.iter_mut().for_each(|node| node.contents.coordinates = coordinates);
    }
    let row_height = if nodes.iter().any(|node| node.contents.picture.is_some()) { 3 } else { 1 };

    let mut rows = Vec::new();
    for ((mut node, names), &(at, _)) in nodes.into_iter().zip(names).zip(entries) {
        node.contents.text = None;
        let answers =
            parts.iter().map(|&(part, _)| answer(part, at, &node)).collect::<Result<Vec<Cell>>>()?;
        let cells = names.into_iter().chain([Cell::Marked(node.into())]).chain(answers);
        rows.push(cells.collect::<Vec<Cell>>());
    }
    // Bands side by side make the whole about as wide as a slide.
    let bands = (rows.len() * row_height / 4).isqrt().max(1);
    let length = subject.options.columns.unwrap_or(rows.len().div_ceil(bands)).max(1);
    let header: Vec<Cell> = headings.into_iter().map(Cell::Heading).collect();
    let bands = rows.chunks(length).map(|rows| [std::slice::from_ref(&header), rows].concat()).collect();
    let fold_step = subject.options.columns.is_none().then_some(1);
    Ok(Table { fold_step, ..Table::new(TableKind::List, bands) })
}
