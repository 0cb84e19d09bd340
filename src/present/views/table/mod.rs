//! Positions as a table: a strip for one number, a grid for two, and a list for anything else.

mod grid;
mod list;
mod strip;
mod values;

use self::values::ValueRow;
use super::edges::label;
use super::spec::{PartsSuffice, SeveralStarts, ViewSpec, needs_one_value_a_position, needs_values};
use super::{directions, nodes};
use crate::base::digits::thousands;
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::present::figure::{Body, Cell, Frame, Node, Panel, TableKind};
use crate::present::grundy_words::mex;
use crate::present::options::{Part, Viewpoint};
use crate::present::subject::Subject;
use crate::present::wording::pattern_in_words;
use crate::rules::Player;
use crate::solve::{Outcome, Reach, Solved};

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[|subject| needs_one_value_a_position(subject).filter(|_| subject.has_one_start()), needs_values],
    uses: &["columns", "line"],
    several_starts: SeveralStarts::Any(&["line"]),
    by_parts: PartsSuffice::UnlessOneSum,
    merges: true,
    ..ViewSpec::new("table", frame)
};

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    if !subject.has_one_start() {
        return of_subject(subject);
    }
    let mut frame = of_subject(&subject.with_start(subject.start.seeing_all()))?;
    directions::apply_to_tables(subject, &mut frame)?;
    Ok(Frame { lead: vec![subject.verdict()?], ..frame })
}

fn of_subject(subject: &Subject<'_>) -> Result<Frame> {
    let analysis = subject.analysis;
    if let Some(row) = ValueRow::of_subject(subject)? {
        return of_values(subject, &row);
    }
    let (mut table, lead) = if subject.has_one_start() {
        let positions: Vec<Solved<'_>> =
            Reach::new(subject.start, None).order.into_iter().map(|(at, _)| at).collect();
        let table = match numbers(&positions) {
            Some(numbers) if numbers[0].len() == 1 => strip::of_positions(subject, &positions, &numbers),
            Some(numbers) => grid::of_positions(subject, &positions, &numbers),
            None => list::of_positions(subject, positions),
        };
        (table?, None)
    } else {
        check_size(subject, analysis.len())?;
        let table = match &analysis.sweep.axes[..] {
            [] => list::of_positions(subject, analysis.results().collect()),
            [only] if only.is_numeric() => strip::of_starts(subject),
            [across, down] if across.is_numeric() && down.is_numeric() => grid::of_starts(subject),
            _ => list::of_starts(subject),
        };
        let in_words = |pattern| pattern_in_words(&pattern, &subject.axis_names()[0], subject.language);
        (table?, analysis.pattern().map(in_words))
    };
    let mut notes = Vec::new();
    if subject.has_one_start() {
        let graph = subject.start.graph();
        let is_grid = table.kind == TableKind::Grid;
        let ignores_turns = subject.plan.viewpoint == Viewpoint::First && !graph.has_turns();
        notes.extend(
            (is_grid && !subject.facts().measured_from_corner).then(|| subject.language.text("table.axes")),
        );
        notes.extend((is_grid && ignores_turns).then(|| subject.language.text("table.as-start")));
        let line: Vec<String> = nodes::lines(subject)?.iter().flatten().map(Solved::position).collect();
        for cell in table.cells_mut() {
            if let Cell::Marked(node) = cell {
                node.state.on_line = line.contains(&node.position);
            }
        }
    }
    let panels = vec![Panel { caption: None, body: Body::Table(table) }];
    Ok(Frame { lead: lead.into_iter().collect(), panels, notes, ..Frame::default() })
}

/// A row of numbers that is solved by parts, or swept for its Grundy values.
fn of_values(subject: &Subject<'_>, row: &ValueRow<'_>) -> Result<Frame> {
    check_size(subject, row.entries.len())?;
    let (table, notes) = match row.alone(subject) {
        Some(table) => (table, vec![subject.language.text("table.values")]),
        None => (strip::table(subject, row)?, Vec::new()),
    };

    let losses =
        || subject.analysis.pattern().map(|pattern| pattern_in_words(&pattern, &row.name, subject.language));
    let lead = Vec::from_iter(row.in_words(subject).or_else(losses));
    Ok(Frame {
        lead,
        panels: vec![Panel { caption: None, body: Body::Table(table) }],
        notes,
        ..Frame::default()
    })
}

/// Whether the start and all it leads to are one number each, or two.
pub fn is_numeric(start: Solved<'_>) -> bool {
    const SAMPLE: usize = 2000;
    let sample: Vec<Solved<'_>> =
        Reach::up_to(start, None, SAMPLE).order.into_iter().take(SAMPLE).map(|(at, _)| at).collect();
    numbers(&sample).is_some()
}

fn numbers(positions: &[Solved<'_>]) -> Option<Vec<Vec<i64>>> {
    let of = |position: &Solved<'_>| position.graph().numbers(position.id);
    let count = of(positions.first()?).map(|numbers| numbers.len()).filter(|&count| count <= 2)?;
    positions.iter().map(|position| of(position).filter(|numbers| numbers.len() == count)).collect()
}

fn check_size(subject: &Subject<'_>, cells: usize) -> Result<()> {
    subject.check_size(cells, 0, || sentence!("table.table-positions", cells = thousands(cells)))
}

/// The position's mark, with `mover` to move unless the position itself says who is.
fn marked(subject: &Subject<'_>, position: Solved<'_>, mover: Player) -> Node {
    subject.marked(position, position.graph().turn(position.id).unwrap_or(mover))
}

/// The rows or columns that follow the marks, each with the key of its heading.
fn further(subject: &Subject<'_>, by_default: bool) -> Vec<(Part, &'static str)> {
    let moves = if subject.start.is_scored() { "column.best_moves" } else { "column.winning_moves" };
    let parts = [
        (
            Part::Mex,
            if subject.plan.shows_grundy { "column.mex" } else { "column.grundy" },
            subject.plan.shows_mex,
        ),
        (Part::Grundy, "column.grundy", subject.plan.shows_grundy),
        (
            Part::Remoteness,
            "column.remoteness",
            by_default && !subject.start.is_scored() && subject.plan.has_graph(),
        ),
        (Part::Moves, moves, by_default),
    ];
    let shown = parts.into_iter().filter(|&(part, _, by_default)| subject.options.shows(part, by_default));
    shown.map(|(part, heading, _)| (part, heading)).collect()
}

fn answer(part: Part, position: Solved<'_>, node: &Node) -> Result<Cell> {
    let text = match part {
        Part::Mex => mex(position)?,
        Part::Grundy => position.nimber().map(|value| value.to_string()),
        Part::Remoteness => position.remoteness().map(|moves| moves.to_string()),
        _ if position.outcome() == Some(Outcome::Draw) => None,
        _ => Some(label(
            &position.best_moves()?.into_iter().flat_map(|best| best.names).collect::<Vec<String>>(),
        )),
    };
    Ok(Cell::Answer {
        is_number: !matches!(part, Part::Moves | Part::Mex),
        text: text.unwrap_or_default(),
        position: node.position.clone(),
        round: node.state.round,
    })
}
