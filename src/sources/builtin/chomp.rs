//! Eat a square of a chocolate bar and all above and left of it. The bottom right square is
//! poisoned, and whoever is left with it alone has lost.

use super::family::BuiltIn;
use super::piles::{EqualPiles, Piles};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Board, Facts, Game, Moves, Parameter, Picture, Scope, Square, Theory, spelling};

/// A bar is spelt with a number for each row.
const LONGEST_SIDE: u64 = 100_000;

/// A bar is the lengths of its rows, from the top. They end at the right edge, and never shorten.
pub struct Chomp;

pub fn family() -> BuiltIn<Chomp> {
    BuiltIn {
        name: "chomp",
        parameters: vec![
            Parameter::number("rows", Scope::Start, 1, 3),
            Parameter::number("cols", Scope::Start, 1, 4),
        ],
        game: |_| Ok(Chomp),
        start: |_, arguments| {
            let [count, size] = ["rows", "cols"].map(|name| arguments.number(name));
            within_limit(Piles::from_runs([EqualPiles { size, count }]))
        },
        facts: |_| Facts::obvious(Some(Theory::StrategyStealing)),
    }
}

fn rows_and_columns(runs: &[EqualPiles]) -> (u64, u64) {
    (runs.iter().map(|run| run.count).sum(), runs.last().map_or(0, |run| run.size))
}

fn within_limit(bar: Piles) -> Result<Piles> {
    let (rows, columns) = rows_and_columns(&bar.runs());
    if rows.max(columns) > LONGEST_SIDE {
        return Err(Error::limit(sentence!(
            "chomp.bar-passes-limit",
            longest_side = thousands(LONGEST_SIDE)
        ))
        .advise(sentence!("chomp.try-smaller-bar")));
    }
    Ok(bar)
}

impl Game for Chomp {
    type Position = Piles;

    fn moves(&self, bar: &Piles, moves: &mut Moves<'_, Piles>) -> Result<()> {
        let editor = bar.editor();
        let (rows, columns) = rows_and_columns(&editor.runs);
        let mut row = 0;
        for run in &editor.runs {
            for _ in 0..run.count {
                let poison = u64::from(row + 1 == rows);
                for left in (poison..run.size).rev() {
                    moves.add(editor.cap(row + 1, run.size, left), || {
                        spelling::square_name(row, columns - 1 - left)
                    })?;
                }
                row += 1;
            }
        }
        Ok(())
    }

    fn spell(&self, bar: &Piles) -> String {
        bar.spell()
    }

    fn picture(&self, bar: &Piles) -> Result<Option<Picture>> {
        let lengths: Vec<u64> = bar.sizes().collect();
        let (rows, columns) = rows_and_columns(&bar.runs());
        Ok(Board::picture(rows, columns, Some(Square::Absent), |row, column| match columns - column as u64 {
            1 if row + 1 == lengths.len() => Square::Poison,
            from_right if from_right <= lengths[row] => Square::Chocolate,
            _ => Square::Absent,
        }))
    }

    /// Of a bar and its mirror image in the diagonal, the wider.
    fn canonical(&self, bar: Piles) -> Result<Piles> {
        let runs = bar.runs();
        let (mut rows_left, mut columns_done) = (rows_and_columns(&runs).0, 0);
        let mirrored = Piles::from_runs(runs.iter().map(|run| {
            let columns = EqualPiles { size: rows_left, count: run.size - columns_done };
            (rows_left, columns_done) = (rows_left - run.count, run.size);
            columns
        }));
        let from_bottom = |bar: &Piles| bar.runs().into_iter().rev().map(|run| (run.size, run.count));
        Ok(if from_bottom(&mirrored).gt(from_bottom(&bar)) { mirrored } else { bar })
    }

    fn parse(&self, spelling: &str) -> Result<Option<Piles>> {
        let expected = "the lengths of the bar's rows from the top, such as 2,4,4";
        match spelling::numbers(spelling, expected)? {
            lengths if lengths.iter().any(|&length| length > 0) => {
                within_limit(Piles::new(lengths)).map(Some)
            }
            _ => Err(spelling::not_a_position(spelling, expected)),
        }
    }
}
