//! The grid of a game of two numbers, or of a sweep over two.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::{check_size, list, marked};
use crate::base::error::Result;
use crate::present::figure::{Cell, Stage, Table, TableKind};
use crate::present::numbers::signed;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Solved;

pub fn of_starts(subject: &Subject<'_>) -> Result<Table> {
    let analysis = subject.analysis;
    let [across, down] = [0, 1].map(|axis| &analysis.sweep.axes[axis]);
    let names = subject.axis_names();
    let corner = format!("{1} \\ {0}", names[0], names[1]);
    let start = |column: usize, row: usize| Some(analysis.start(column * down.values.len() + row));
    table(subject, corner, &across.values, &down.values, start)
}

pub fn of_positions(subject: &Subject<'_>, positions: &[Solved<'_>], numbers: &[Vec<i64>]) -> Result<Table> {
    let [across, down] = [0, 1].map(|place| axis(positions, numbers, place));
    let cells = across.len() * down.len();
    if cells > 400 && cells / 10 > positions.len() {
        return list::of_positions(subject, positions.to_vec());
    }
    check_size(subject, cells)?;
    let graph = subject.start.graph();
    let by_id: HashMap<_, Solved<'_>> = positions.iter().map(|&at| (at.id, at)).collect();
    let by_numbers: HashMap<&[i64], _> = numbers.iter().map(Vec::as_slice).zip(positions).collect();
    let position = |column: usize, row: usize| {
        let (x, y) = (across[column], down[row]);
        // With symmetry, a cell may be stored as its mirror image.
        let image = || graph.find(&format!("{x},{y}")).ok().flatten().and_then(|id| by_id.get(&id));
        let own = by_numbers.get(&[x, y][..]).copied();
        own.or_else(|| subject.analysis.search.symmetry.then(image).flatten()).copied()
    };

    table(subject, "y \\ x".to_owned(), &across, &down, position)
}

/// The values of one of the two numbers while play goes on, and the next beyond them on either side.
fn axis(positions: &[Solved<'_>], numbers: &[Vec<i64>], place: usize) -> Vec<i64> {
    let all: BTreeSet<i64> = numbers.iter().map(|pair| pair[place]).collect();
    let open =
        || positions.iter().zip(numbers).filter(|(at, _)| !at.is_finished()).map(|(_, pair)| pair[place]);
    let (low, high) = (open().min().unwrap_or(numbers[0][place]), open().max().unwrap_or(numbers[0][place]));
    let (below, above) = (all.range(..low).next_back(), all.range(high..).nth(1));
    below.into_iter().chain(all.range(low..=high)).chain(above).copied().collect()
}

fn table<'a>(
    subject: &Subject<'_>,
    corner: String,
    across: &[i64],
    down: &[i64],
    position: impl Fn(usize, usize) -> Option<Solved<'a>>,
) -> Result<Table> {
    let order = |values: &[i64]| -> Vec<usize> {
        let from_corner = subject.facts().measured_from_corner;
        (0..values.len()).map(|index| if from_corner { values.len() - 1 - index } else { index }).collect()
    };
    let headings = order(across).into_iter().map(|column| Cell::Heading(signed(across[column])));
    let mut rows = vec![std::iter::once(Cell::Heading(corner)).chain(headings).collect::<Vec<Cell>>()];
    for row in order(down) {
        let mut cells = vec![Cell::Heading(signed(down[row]))];
        for column in order(across) {
            cells.push(match position(column, row) {
                Some(at) => {
                    let mut node = marked(subject, at, Player::First);
                    (node.contents.answers, node.state.stage) =
                        (subject.answers(at)?, Stage::finished_if(at.is_finished()));
                    Cell::Marked(node.into())
                }
                None => Cell::Empty,
            });
        }
        rows.push(cells);
    }
    let is_chessboard = subject.facts().measured_from_corner;
    Ok(Table { is_chessboard, ..Table::new(TableKind::Grid, vec![rows]) })
}
