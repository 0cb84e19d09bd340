//! The strip of numbers with a mark under each, folded so that its pattern lines up.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::values::ValueRow;
use super::{answer, check_size, further, list, marked};
use crate::base::error::Result;
use crate::present::figure::{Cell, Table, TableKind};
use crate::present::numbers::signed;
use crate::present::options::{Part, Viewpoint};
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Outcome, Solution, Solved, repetition};

/// A strip up to this long that has no period is left in one piece.
const LONGEST_ROW: usize = 26;
const MOST_ROWS: usize = 12;

pub fn of_starts(subject: &Subject<'_>) -> Result<Table> {
    let axis = &subject.analysis.sweep.axes[0];
    let entries: Vec<(i64, Solved<'_>)> =
        axis.values.iter().copied().zip(subject.analysis.results()).collect();
    table(subject, &ValueRow::new(subject, &subject.axis_names()[0], entries))
}

pub fn of_positions(subject: &Subject<'_>, positions: &[Solved<'_>], numbers: &[Vec<i64>]) -> Result<Table> {
    let reached: BTreeMap<i64, Solved<'_>> =
        numbers.iter().map(|number| number[0]).zip(positions.iter().copied()).collect();
    let range = range(subject, numbers[0][0], &reached);
    let length =
        usize::try_from(range.end().abs_diff(*range.start())).unwrap_or(usize::MAX).saturating_add(1);
    // Play that leaps about would leave a strip of nearly nothing but numbers that it never meets.
    if length > 200 && length / 20 > reached.len() {
        return list::of_positions(subject, positions.to_vec());
    }
    check_size(subject, length)?;
    let mut entries: BTreeMap<i64, Solved<'_>> =
        reached.range(range.clone()).map(|(&number, &at)| (number, at)).collect();
    let others = if subject.start.ahead().is_none() {
        unreached(subject, range.clone(), &entries)
    } else {
        Vec::new()
    };
    for solution in &others {
        for (number, id) in numbered(solution).filter(|(number, _)| range.contains(number)) {
            entries.entry(number).or_insert_with(|| solution.start(id));
        }
    }
    table(subject, &ValueRow::new(subject, "n", entries.into_iter().collect()))
}

/// The numbers at which play goes on, with the first finished one on either side.
fn range(subject: &Subject<'_>, start: i64, reached: &BTreeMap<i64, Solved<'_>>) -> RangeInclusive<i64> {
    if let Some(steps) = subject.facts().steps() {
        return start.min(steps.end)..=start.max(steps.end);
    }
    let open =
        || reached.iter().filter(|(_, at)| !at.is_finished()).map(|(&number, _)| number).chain([start]);
    let (low, high) = (open().min().unwrap_or(start), open().max().unwrap_or(start));
    let low = reached.range(..low).next_back().map_or(low, |(&number, _)| number);
    let high = reached.range(high..).nth(1).map_or(high, |(&number, _)| number);
    let counts_down_to_nearly_nothing = high == start && low > 0 && low < 10 && low < high;
    if counts_down_to_nearly_nothing { 0..=high } else { low..=high }
}

/// Solves the numbers that play from the start misses. Those that the rules reject stay out.
fn unreached(
    subject: &Subject<'_>,
    range: RangeInclusive<i64>,
    known: &BTreeMap<i64, Solved<'_>>,
) -> Vec<Solution> {
    const MOST_FAILURES: usize = 5;
    let mut missing: Vec<i64> = range.filter(|number| !known.contains_key(number)).collect();
    // Those nearest the start lead to most of the others.
    let start = known.iter().find(|(_, at)| at.id == subject.start.id).map_or(0, |(&number, _)| number);
    missing.sort_by_key(|number| number.abs_diff(start));
    let (mut solutions, mut covered, mut failures) = (Vec::new(), foldhash::HashSet::default(), 0);
    let mut positions_left = subject.options.max_nodes.saturating_mul(10);
    for number in missing {
        if covered.contains(&number) || failures == MOST_FAILURES {
            continue;
        }
        match subject.analysis.restart(subject.index, &number.to_string(), positions_left) {
            Ok(solution) => {
                positions_left = positions_left.saturating_sub(solution.graph.len());
                covered.extend(numbered(&solution).map(|(number, _)| number));
                solutions.push(solution);
            }
            Err(_) => failures += 1,
        }
    }
    solutions
}

fn numbered(solution: &Solution) -> impl Iterator<Item = (i64, crate::graph::Id)> + '_ {
    solution.graph.ids().filter_map(|id| Some((solution.graph.number(id)?, id)))
}

pub fn table(subject: &Subject<'_>, values: &ValueRow<'_>) -> Result<Table> {
    let entries = &values.entries;
    let (columns, fold_step) = match subject.options.columns {
        Some(columns) => (columns, None),
        None => {
            let (columns, step) = values
                .line_length()
                .filter(|_| !subject.options.steps)
                .map_or_else(|| fold(subject, entries), |length| (length, length));
            (columns, Some(step))
        }
    };
    let bands = entries.chunks(columns.max(1)).map(|entries| band(subject, values, entries));
    Ok(Table { fold_step, ..Table::new(TableKind::Strip, bands.collect::<Result<_>>()?) })
}

/// One stretch of the strip, with its headings.
fn band(
    subject: &Subject<'_>,
    values: &ValueRow<'_>,
    entries: &[(i64, Solved<'_>)],
) -> Result<Vec<Vec<Cell>>> {
    let row = |heading: String, cell: &dyn Fn(i64, Solved<'_>) -> Result<Cell>| -> Result<Vec<Cell>> {
        std::iter::once(Ok(Cell::Heading(heading)))
            .chain(entries.iter().map(|&(number, at)| cell(number, at)))
            .collect()
    };
    let node = |number: i64, at: Solved<'_>, mover: Player| {
        marked(subject, at, mover)
            .with(|node| node.state.round = values.round(number).unwrap_or(node.state.round))
    };
    let marks = |heading: String, mover: Player| {
        row(heading, &|number, at| Ok(Cell::Marked(node(number, at, mover).into())))
    };
    let mut rows = vec![row(values.name.to_owned(), &|number, _| Ok(Cell::Heading(signed(number))))?];
    let either_may_move = subject.has_one_start() && !subject.start.graph().has_turns();
    if subject.plan.viewpoint == Viewpoint::First && either_may_move {
        for mover in [Player::First, Player::Second] {
            rows.push(marks(subject.turn_caption(mover), mover)?);
        }
    } else {
        rows.push(marks(String::new(), Player::First)?);
    }
    for (part, heading) in further(subject, false) {
        rows.push(row(subject.language.text(heading), &|number, at| {
            let cell = answer(part, at, &node(number, at, Player::First))?;
            Ok(if part == Part::Grundy && values.is_exception(number) {
                Cell::Stressed(cell.text())
            } else {
                cell
            })
        })?);
    }
    Ok(rows)
}

/// The period, or a multiple of it that keeps the strip from turning into a column, and the step by
/// which a page may change that.
fn fold(subject: &Subject<'_>, entries: &[(i64, Solved<'_>)]) -> (usize, usize) {
    let length = entries.len();
    let plain = match length {
        // Boxes to write in must fit across a sheet of paper.
        16..=120 if subject.hides_answers() => 10,
        ..=LONGEST_ROW => length,
        _ if length <= 120 => 10 + 10 * usize::from(length > 40),
        _ => 10 * (length * 4).isqrt().div_ceil(10),
    };
    let step = if length > LONGEST_ROW { 5 } else { 1 };
    // A fold at the period would give the pattern away, also in the first frame of the steps.
    if subject.hides_answers() || subject.options.steps {
        return (plain, step);
    }
    let mut outcomes: Vec<Option<Outcome>> = entries.iter().map(|(_, at)| at.outcome()).collect();
    if subject.facts().steps().is_some_and(|steps| steps.rising) {
        outcomes.reverse();
    }
    let convincing =
        |period: usize, repeated: usize| repeated >= period && 3 * (period + repeated) >= 2 * length;
    match repetition(&outcomes, convincing) {
        Some((period, _)) if period > 1 && period <= 2 * plain.max(LONGEST_ROW) => {
            let most_rows = MOST_ROWS.max(length.isqrt() / 2);
            (period * length.div_ceil(period * most_rows).max(5_usize.div_ceil(period)), period)
        }
        _ => (plain, step),
    }
}
