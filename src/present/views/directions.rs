//! What a lecturer adds to a figure: a highlighted play, notes and labels.

use foldhash::HashSet;

use super::nodes::{self, Named};
use super::skeleton::{Skeleton, Vertex};
use crate::base::error::{Error, Result};
use crate::base::message::Hint;
use crate::base::option::{Change, option};
use crate::base::sentence::sentence;
use crate::graph::Id;
use crate::present::figure::{Body, Cell, Diagram, Frame, Node};
use crate::present::subject::Subject;
use crate::rules::Player;

/// Marks as much of each line as the diagram shows, and gives its nodes their notes and labels.
pub fn apply(subject: &Subject<'_>, skeleton: &Skeleton<'_>, diagram: &mut Diagram) -> Result<()> {
    let drawn: HashSet<(Id, Player, Id)> =
        (skeleton.links.iter().filter(|_| !subject.options.lines.is_empty()))
            .map(|link| (&skeleton.places[link.from], &skeleton.places[link.to]))
            .map(|(from, to)| (from.position.id, from.mover, to.position.id))
            .collect();
    for play in nodes::lines_by(subject, &[&|from, to| drawn.contains(&(from.id, from.mover, to.id))])? {
        let is_first = |place: &Vertex<'_>| play.first().is_some_and(|first| first.id == place.position.id);
        let mut here = skeleton.places.iter().position(is_first).unwrap_or(0);
        diagram.nodes[here].state.on_line = true;
        for after in play.iter().skip(1) {
            let leads_on = |&link: &usize| skeleton.places[skeleton.links[link].to].position.id == after.id;
            let Some(link) = skeleton.places[here].links.clone().find(leads_on) else { break };
            here = skeleton.links[link].to;
            diagram.edges[link].on_line = true;
            diagram.nodes[here].state.on_line = true;
        }
    }
    write_on(subject, diagram.nodes.iter_mut().collect(), |index, _, named| skeleton.is_named(index, named))
}

/// The same notes and labels on the cells of tables.
pub fn apply_to_tables(subject: &Subject<'_>, frame: &mut Frame) -> Result<()> {
    let tables = frame
        .panels
        .iter_mut()
        .filter_map(|panel| if let Body::Table(table) = &mut panel.body { Some(table) } else { None });
    let cells = tables
        .flat_map(|table| table.cells_mut())
        .filter_map(|cell| if let Cell::Marked(node) = cell { Some(&mut **node) } else { None });
    write_on(subject, cells.collect(), |_, node, named| {
        named.positions().iter().any(|&id| subject.start.graph().spell(id) == node.position)
    })
}

fn write_on(
    subject: &Subject<'_>,
    mut shown: Vec<&mut Node>,
    is_named: impl Fn(usize, &Node, &Named) -> bool,
) -> Result<()> {
    let options = subject.options;
    let all = options
        .labels
        .iter()
        .map(|given| ("label", given))
        .chain(options.notes.iter().map(|given| ("note", given)));
    for (name, given) in all {
        let without_it = || Hint {
            sentence: sentence!("directions.draw-figure-without"),
            changes: vec![Change::Drop(name, given.clone())],
        };
        let (named, text) = match nodes::with_text(subject, given, name) {
            Err(_) if nodes::is_in_sweep(subject) && given.contains('=') => continue,
            found => found.map_err(|error| error.advise(without_it()))?,
        };
        let (text, mut is_found) = (text.replace("\\n", "\n"), false);
        for (_, node) in shown.iter_mut().enumerate().filter(|(index, node)| is_named(*index, node, &named)) {
            is_found = true;
            if name == "label" {
                node.relabel(&text);
            } else {
                node.contents.note = Some(
                    node.contents
                        .note
                        .take()
                        .map_or_else(|| text.clone(), |earlier| format!("{earlier}\n{text}")),
                );
            }
        }
        if !is_found && !options.is_among_others && !nodes::is_in_sweep(subject) {
            return Err(Error::input(sentence!("directions.node-not-among", option = option(name), given))
                .advise(sentence!("directions.name-node-view"))
                .advise(without_it()));
        }
    }
    Ok(())
}
