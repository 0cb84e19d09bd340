//! A figure in words and rows.

use indexmap::IndexSet;

use super::Audience;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::present::figure::{
    Body, Cell, Diagram, Edge, Figure, Frame, Key, Listing, Matrix, MatrixCell, Node, Passage, Report,
    Standing, Symbol, Table, TableKind, Tone,
};
use crate::present::numbers;
use crate::present::views::{DiagramListing, label};

/// A strategy with more plays than this lists each position's moves once only.
const MOST_PLAYS: usize = 200;

pub fn transcript(
    figure: &Figure,
    rows: DiagramListing,
    language: &Language,
    audience: Audience,
) -> Result<Report> {
    let mut report = Report::default();
    for frame in figure.frames.iter().map(Frame::as_data) {
        report.passages.extend(frame.title.iter().cloned().map(Passage::Heading));
        report.passages.extend(frame.lead.iter().cloned().map(Passage::Paragraph));
        for panel in &frame.panels {
            report.passages.extend(panel.caption.iter().cloned().map(Passage::Paragraph));
            let listings = match &panel.body {
                Body::Diagram(diagram) if rows == DiagramListing::Plays => {
                    vec![plays(diagram, language, audience)?]
                }
                Body::Diagram(diagram) => vec![adjacency(diagram, language, audience)?],
                Body::Table(table) => cells(table, language, audience)?,
                Body::Matrix(matrix) => vec![strategic_form(matrix, audience)?],
                Body::Chart(_) => Vec::new(),
            };
            report.passages.extend(listings.into_iter().map(Passage::Listing));
        }
        let remarks: IndexSet<String> = frame
            .nodes()
            .filter_map(|node| Some(format!("{}: {}", name(node, audience), node.contents.note.as_ref()?)))
            .collect();
        report.passages.extend(remarks.into_iter().map(Passage::Paragraph));
        report.passages.extend(frame.notes.iter().cloned().map(Passage::Paragraph));
        let marks = frame.legend.iter().filter(|_| rows == DiagramListing::Nodes).filter_map(Key::in_words);
        report.passages.extend(
            Some(marks.collect::<Vec<String>>()).filter(|marks| !marks.is_empty()).map(Passage::Items),
        );
    }
    Ok(report)
}

/// A spreadsheet gets a position as it is spelt, without the spaces that a reader's language may need.
fn name(node: &Node, audience: Audience) -> String {
    // The text of a player's node is the player's name, which many nodes share.
    let by_spelling = matches!(node.symbol(), Some(Symbol::Player(_)))
        || audience == Audience::Spreadsheet && node.contents.is_spelling;
    node.contents.text.as_ref().filter(|_| !by_spelling).unwrap_or(&node.position).replace('\n', " ")
}

fn edges_by_source(diagram: &Diagram) -> Vec<Vec<&Edge>> {
    let mut edges = vec![Vec::new(); diagram.nodes.len()];
    diagram.edges.iter().for_each(|edge| edges[edge.from].push(edge));
    edges
}

/// A spreadsheet knows only the hyphen as a minus sign.
fn with_hyphen(number: &str) -> String {
    number.replace('−', "-")
}

fn mark(node: &Node, audience: Audience) -> String {
    if audience == Audience::Spreadsheet && is_number(node) {
        with_hyphen(&node.contents.mark.text).replace(',', ".")
    } else if audience == Audience::Spreadsheet && node.contents.mark.tone == Tone::Score {
        with_hyphen(&node.contents.mark.text)
    } else {
        node.contents.mark.text.clone()
    }
}

/// Whether the mark is one number, as a score, an estimate and a leaf that a search has not read are.
fn is_number(node: &Node) -> bool {
    let digits = node.contents.mark.text.trim_start_matches('−').replace(',', ".");
    digits.starts_with(|first: char| first.is_ascii_digit()) && digits.parse::<f64>().is_ok()
}

/// A row for each node. A reader is also told which nodes and moves a search skipped.
fn adjacency(diagram: &Diagram, language: &Language, audience: Audience) -> Result<Listing> {
    let tells_skipped = audience == Audience::Reader && diagram.edges.iter().any(|edge| edge.skipped);
    let columns = ["column.position", "column.outcome", "column.best_moves", "column.other_moves"];
    let columns = columns.into_iter().chain(tells_skipped.then_some("legend.skipped"));
    let mut listing = Listing::new(&columns.map(|column| language.text(column)).collect::<Vec<String>>())?;
    // A typed tree's nodes have little of their own, so its moves' names and probabilities go with them.
    let target = |edge: &&Edge| match (name(&diagram.nodes[edge.to], audience), &edge.label) {
        (to, Some(label)) if diagram.is_textbook() && *label != to => format!("{to} ({label})"),
        (to, _) => to,
    };
    for (node, edges) in diagram.nodes.iter().zip(edges_by_source(diagram)) {
        let (skipped, tried): (Vec<&Edge>, Vec<&Edge>) =
            edges.iter().partition(|edge| tells_skipped && edge.skipped);
        let (best, other): (Vec<&Edge>, Vec<&Edge>) = tried.iter().partition(|edge| edge.best);
        let [best, other, skipped] =
            [best, other, skipped].map(|edges| edges.iter().map(target).collect::<Vec<String>>().join("; "));
        let outcome = if tells_skipped && node.is_skipped() {
            language.text("legend.skipped")
        } else {
            mark(node, audience)
        };
        let is_score = |column: usize| {
            column == 1
                && (is_number(node) || matches!(node.contents.mark.tone, Tone::Score | Tone::Estimate))
        };
        listing.push_with_numbers(&[name(node, audience), outcome, best, other, skipped], is_score)?;
    }
    Ok(listing)
}

/// The exam's table: a row for each play, and a column for each move.
fn plays(diagram: &Diagram, language: &Language, audience: Audience) -> Result<Listing> {
    let edges = edges_by_source(diagram);
    let is_short = |(index, row): (usize, &PlayRow<'_>)| index < MOST_PLAYS && row.length() <= edges.len();
    let mut rows = walk(&edges, Repeats::InFull);
    if !rows.iter().enumerate().all(is_short) {
        rows = walk(&edges, Repeats::AsAbove);
    }
    let length = rows.iter().map(PlayRow::length).max().unwrap_or(0);

    // A column names its mover, unless extra turns let both move in it. Then each cell does.
    let mut movers: Vec<Vec<&String>> = vec![Vec::new(); length];
    for PlayRow { shared, rest, .. } in &rows {
        for (column, edge) in movers[*shared..].iter_mut().zip(rest) {
            column.extend(
                diagram.nodes[edge.from].contents.mover.as_ref().filter(|mover| !column.contains(mover)),
            );
        }
    }
    let heading = |(index, movers): (usize, &Vec<&String>)| match movers[..] {
        [mover] => format!("{mover} ({})", index + 1),
        _ => format!("({})", index + 1),
    };
    let header = std::iter::once(language.text("column.start")).chain(movers.iter().enumerate().map(heading));
    let mut listing = Listing::new(&header.collect::<Vec<String>>())?;

    let mut row = vec![name(&diagram.nodes[0], audience)];
    for PlayRow { shared, rest, continues_above } in rows {
        row.truncate(shared + 1);
        for edge in rest {
            let to = name(&diagram.nodes[edge.to], audience);
            let names = label(&edge.names);
            let mut cell =
                if names == diagram.nodes[edge.to].position { to } else { format!("{to} ({names})") };
            if let (Some(mover), [_, _, ..]) =
                (&diagram.nodes[edge.from].contents.mover, &movers[row.len() - 1][..])
            {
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

/// How a play goes on from a position that has been listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeats {
    InFull,
    AsAbove,
}

/// The plays, depth first. With repeats in full, it stops at the one that is too many, or that goes in a circle.
fn walk<'a>(edges: &[Vec<&'a Edge>], repeats: Repeats) -> Vec<PlayRow<'a>> {
    let merged = repeats == Repeats::AsAbove;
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

/// A reader gets a star on each best reply, and brackets round the equilibria.
fn strategic_form(matrix: &Matrix, audience: Audience) -> Result<Listing> {
    let text = |MatrixCell { payoffs, best_replies, standing }: &MatrixCell| {
        let star = |seat: usize| if best_replies.contains(&seat) { "*" } else { "" };
        let starred = Vec::from_iter(
            payoffs.iter().enumerate().map(|(seat, payoff)| format!("{payoff}{}", star(seat))),
        );
        let starred = starred.join(numbers::separator(payoffs));
        match (audience, standing) {
            (Audience::Spreadsheet, _) if payoffs.is_empty() => String::new(),
            (Audience::Spreadsheet, _) => with_hyphen(&numbers::tuple(payoffs)),
            _ if payoffs.is_empty() => "_".to_owned(),
            (_, Standing::None) => starred,
            (_, Standing::Nash) => format!("[{starred}]"),
            (_, Standing::SubgamePerfect) => format!("[[{starred}]]"),
        }
    };
    listing(matrix.as_rows(text).into_iter().map(|row| row.into_iter().map(|text| (text, false)).collect()))
}

/// A cell's text, and whether it is a number.
type CellText = (String, bool);

/// A heading that lies `on_axis` is one of the numbers along a strip or a grid.
fn cell_text(cell: &Cell, on_axis: bool, audience: Audience) -> CellText {
    match cell {
        Cell::Marked(node) if node.contents.mark.text.is_empty() && audience == Audience::Reader => {
            ("_".to_owned(), false)
        }
        Cell::Marked(node) => {
            let answers = node.contents.answers.iter().map(|remark| remark.text.clone());
            let parts: Vec<String> = std::iter::once(mark(node, audience)).chain(answers).collect();
            (parts.join(" "), node.contents.mark.tone == Tone::Score && node.contents.answers.is_empty())
        }
        Cell::Heading(text) => (with_hyphen(text), on_axis),
        Cell::Text(text) => (with_hyphen(text), false),
        Cell::Answer { text, is_number, .. } => (text.clone(), *is_number),
        Cell::Number(_) | Cell::Block { .. } => (cell.text(), true),
        _ => (cell.text(), false),
    }
}

/// The first row is the header.
fn listing(rows: impl IntoIterator<Item = Vec<CellText>>) -> Result<Listing> {
    let mut rows = rows.into_iter().peekable();
    let mut listing = Listing::empty(rows.peek().map_or(0, Vec::len));
    for row in rows {
        let (texts, numbers): (Vec<String>, Vec<bool>) = row.into_iter().unzip();
        listing.push_with_numbers(&texts, |column| numbers.get(column) == Some(&true))?;
    }
    Ok(listing)
}

fn cells(table: &Table, language: &Language, audience: Audience) -> Result<Vec<Listing>> {
    let text = |band: &[Vec<Cell>], row: usize, column: usize| {
        let on_axis = match table.kind {
            TableKind::Strip => row == 0 && column > 0,
            TableKind::Grid => (row == 0) != (column == 0),
            TableKind::List => false,
        };
        cell_text(&band[row][column], on_axis, audience)
    };
    let rows = |band: &Vec<Vec<Cell>>| -> Vec<Vec<CellText>> {
        (0..band.len())
            .map(|row| (0..band[row].len()).map(|column| text(band, row, column)).collect())
            .collect()
    };
    match (table.kind, audience) {
        (TableKind::Strip, Audience::Reader) | (TableKind::Grid, _) => {
            table.bands.iter().map(|band| listing(rows(band))).collect()
        }
        // A spreadsheet wants a row for each number.
        (TableKind::Strip, Audience::Spreadsheet) => {
            let column = |band: &[Vec<Cell>], column: usize| -> Vec<CellText> {
                (0..band.len()).map(|row| text(band, row, column)).collect()
            };
            let mut header = column(&table.bands[0], 0);
            for (name, _) in header.iter_mut().filter(|(name, _)| name.is_empty()) {
                *name = language.text("column.outcome");
            }
            let numbers =
                table.bands.iter().flat_map(|band| (1..band[0].len()).map(move |index| column(band, index)));
            Ok(vec![listing(std::iter::once(header).chain(numbers))?])
        }
        (TableKind::List, _) => {
            let bands = table.bands.iter().enumerate();
            Ok(vec![listing(bands.flat_map(|(index, band)| rows(band).into_iter().skip(index.min(1))))?])
        }
    }
}
