//! A figure in words and rows.

use super::Audience;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::present::figure::{
    Body, Cell, Diagram, Edge, Figure, Key, Listing, Node, Passage, Report, Table, TableKind,
};
use crate::present::options::{Options, View};
use crate::present::views::label;

/// A strategy with more plays than this lists each position's moves once only.
const MOST_PLAYS: usize = 200;

pub fn transcript(figure: &Figure, options: &Options, audience: Audience) -> Result<Report> {
    let mut report = Report::default();
    for frame in &figure.frames {
        report.passages.extend(frame.title.iter().cloned().map(Passage::Heading));
        report.passages.extend(frame.lead.iter().cloned().map(Passage::Paragraph));
        for panel in &frame.panels {
            report.passages.extend(panel.caption.iter().cloned().map(Passage::Paragraph));
            let listings = match &panel.body {
                Body::Diagram(diagram) if options.view == View::Strategy => {
                    vec![plays(diagram, options.language, audience)?]
                }
                Body::Diagram(diagram) => vec![adjacency(diagram, options.language)?],
                Body::Table(table) => cells(table, options.language, audience)?,
                Body::Chart(_) => Vec::new(),
            };
            report.passages.extend(listings.into_iter().map(Passage::Listing));
        }
        report.passages.extend(frame.notes.iter().cloned().map(Passage::Paragraph));
        let marks = frame.legend.iter().filter(|_| options.view != View::Strategy).filter_map(Key::in_words);
        report.passages.extend(
            Some(marks.collect::<Vec<String>>()).filter(|marks| !marks.is_empty()).map(Passage::Items),
        );
    }
    Ok(report)
}

fn name(node: &Node) -> String {
    node.text.as_ref().unwrap_or(&node.position).replace('\n', " ")
}

fn edges_by_source(diagram: &Diagram) -> Vec<Vec<&Edge>> {
    let mut edges = vec![Vec::new(); diagram.nodes.len()];
    diagram.edges.iter().for_each(|edge| edges[edge.from].push(edge));
    edges
}

fn adjacency(diagram: &Diagram, language: &Language) -> Result<Listing> {
    let columns = ["position", "outcome", "best_moves", "other_moves"];
    let mut listing = Listing::new(&columns.map(|column| language.text(&format!("column.{column}"))))?;
    for (node, edges) in diagram.nodes.iter().zip(edges_by_source(diagram)) {
        let targets = |best: bool| {
            let chosen = edges.iter().filter(|edge| edge.best == best);
            chosen.map(|edge| name(&diagram.nodes[edge.to])).collect::<Vec<String>>().join("; ")
        };
        listing.push(&[name(node), node.mark.text.clone(), targets(true), targets(false)])?;
    }
    Ok(listing)
}

/// The exam's table: a row for each play, and a column for each move.
fn plays(diagram: &Diagram, language: &Language, audience: Audience) -> Result<Listing> {
    let edges = edges_by_source(diagram);
    let is_short = |(index, row): (usize, &PlayRow<'_>)| index < MOST_PLAYS && row.length() <= edges.len();
    let mut rows = walk(&edges, false);
    if !rows.iter().enumerate().all(is_short) {
        rows = walk(&edges, true);
    }
    let length = rows.iter().map(PlayRow::length).max().unwrap_or(0);

    // A column names its mover, unless extra turns let both move in it. Then each cell does.
    let mut movers: Vec<Vec<&String>> = vec![Vec::new(); length];
    for PlayRow { shared, rest, .. } in &rows {
        for (column, edge) in movers[*shared..].iter_mut().zip(rest) {
            column.extend(diagram.nodes[edge.from].mover.as_ref().filter(|mover| !column.contains(mover)));
        }
    }
    let heading = |(index, movers): (usize, &Vec<&String>)| match movers[..] {
        [mover] => format!("{mover} ({})", index + 1),
        _ => format!("({})", index + 1),
    };
    let header = std::iter::once(language.text("column.start")).chain(movers.iter().enumerate().map(heading));
    let mut listing = Listing::new(&header.collect::<Vec<String>>())?;

    let mut row = vec![name(&diagram.nodes[0])];
    for PlayRow { shared, rest, continues_above } in rows {
        row.truncate(shared + 1);
        for edge in rest {
            let to = name(&diagram.nodes[edge.to]);
            let names = label(&edge.names);
            let mut cell =
                if names == diagram.nodes[edge.to].position { to } else { format!("{to} ({names})") };
            if let (Some(mover), [_, _, ..]) = (&diagram.nodes[edge.from].mover, &movers[row.len() - 1][..]) {
                cell = format!("{mover}: {cell}");
            }
            row.push(cell);
        }
        if let Some(last) = row.last_mut().filter(|_| continues_above) {
            *last = language.say("strategy.as-above", &[("move", last)]);
        }
        listing.push(&row)?;
        if audience == Audience::Reader {
            row.iter_mut().for_each(String::clear);
        }
    }
    Ok(listing)
}

struct PlayRow<'a> {
    /// How many moves it shares with the play before.
    shared: usize,
    rest: Vec<&'a Edge>,
    /// It stops at a position that has been listed.
    continues_above: bool,
}

impl PlayRow<'_> {
    fn length(&self) -> usize {
        self.shared + self.rest.len()
    }
}

/// The plays, depth first. Unless `merged`, it stops at the one that is too many, or that goes in a circle.
fn walk<'a>(edges: &[Vec<&'a Edge>], merged: bool) -> Vec<PlayRow<'a>> {
    if edges[0].is_empty() {
        return vec![PlayRow { shared: 0, rest: Vec::new(), continues_above: false }];
    }
    let mut is_listed = vec![false; edges.len()];
    is_listed[0] = true;
    let mut rows = Vec::new();
    let mut rest = Vec::new();
    let mut stack: Vec<(usize, &Edge)> = edges[0].iter().rev().map(|&edge| (1, edge)).collect();
    while let Some((depth, edge)) = stack.pop() {
        rest.push(edge);
        let is_end = edges[edge.to].is_empty();
        let is_endless = depth > edges.len();
        let continues_above = std::mem::replace(&mut is_listed[edge.to], true) && merged && !is_end;
        if continues_above || is_end || is_endless {
            rows.push(PlayRow {
                shared: depth - rest.len(),
                rest: std::mem::take(&mut rest),
                continues_above,
            });
        } else {
            stack.extend(edges[edge.to].iter().rev().map(|&next| (depth + 1, next)));
        }
        if !merged && (rows.len() > MOST_PLAYS || is_endless) {
            break;
        }
    }
    rows
}

fn cells(table: &Table, language: &Language, audience: Audience) -> Result<Vec<Listing>> {
    let text = |cell: &Cell| match cell {
        Cell::Marked(node) if node.mark.text.is_empty() && audience == Audience::Reader => "_".to_owned(),
        Cell::Marked(node) => std::iter::once(&node.mark.text)
            .chain(node.answers.iter().map(|remark| &remark.text))
            .cloned()
            .collect::<Vec<_>>()
            .join(" "),
        // A spreadsheet knows only the hyphen as a minus sign.
        Cell::Heading(text) | Cell::Text(text) => text.replace('−', "-"),
        other => other.text(),
    };
    let listing = |rows: &mut dyn Iterator<Item = Vec<String>>| -> Result<Listing> {
        let mut listing = Listing::new(&rows.next().expect("a table has a row of headings"))?;
        for row in rows {
            listing.push(&row)?;
        }
        Ok(listing)
    };
    let row = |cells: &Vec<Cell>| cells.iter().map(text).collect::<Vec<String>>();
    match (table.kind, audience) {
        (TableKind::Strip, Audience::Reader) | (TableKind::Grid, _) => {
            table.bands.iter().map(|band| listing(&mut band.iter().map(row))).collect()
        }
        // A spreadsheet wants a row for each number.
        (TableKind::Strip, Audience::Spreadsheet) => {
            let column = |band: &[Vec<Cell>], index: usize| {
                band.iter().map(|row| text(&row[index])).collect::<Vec<String>>()
            };
            let mut header = column(&table.bands[0], 0);
            header
                .iter_mut()
                .filter(|name| name.is_empty())
                .for_each(|name| *name = language.text("column.outcome"));
            let numbers =
                table.bands.iter().flat_map(|band| (1..band[0].len()).map(move |index| column(band, index)));
            Ok(vec![listing(&mut std::iter::once(header).chain(numbers))?])
        }
        (TableKind::List, _) => {
            let rows = table.bands.iter().enumerate().flat_map(|(index, band)| &band[index.min(1)..]);
            Ok(vec![listing(&mut rows.map(row))?])
        }
    }
}
