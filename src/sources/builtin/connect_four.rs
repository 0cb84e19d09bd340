//! Connect Four: X and O drop pieces into columns, and a line of `line` wins. A full board is a draw.

use super::family::BuiltIn;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Ending, Facts, Game, Moves, Parameter, Picture, Player, Scope, spelling};

const MOST_SQUARES: u64 = u128::BITS as u64;

pub struct ConnectFour {
    rows: usize,
    columns: usize,
    /// The squares of each line that would win.
    lines: Vec<u128>,
}

/// The squares of X and of O. They are numbered up each column, from the left.
type Pieces = [u128; 2];

pub fn family() -> BuiltIn<ConnectFour> {
    let number = |(name, least, usual)| Parameter::number(name, Scope::Rules, least, usual);
    BuiltIn {
        name: "connect-four",
        parameters: [("rows", 1, 6), ("cols", 1, 7), ("line", 2, 4)].map(number).into(),
        game,
        start: |_, _| Ok([0, 0]),
        facts: |_| Facts::obvious(None),
    }
}

fn game(arguments: &Arguments) -> Result<ConnectFour> {
    let [rows, columns, line] = ["rows", "cols", "line"].map(|name| arguments.number(name));
    if rows.saturating_mul(columns) > MOST_SQUARES {
        return Err(Error::limit(sentence!("connect-four.board-passes-limit", most_squares = MOST_SQUARES))
            .advise(sentence!("connect-four.try-smaller-board")));
    }
    let (rows, columns, line) = (rows as i64, columns as i64, line.min(MOST_SQUARES + 1) as i64);
    let line_from = |column: i64, row: i64, (right, up): (i64, i64)| {
        let square = |step: i64| (column + step * right, row + step * up);
        let (last_column, last_row) = square(line - 1);
        let fits = last_column < columns && (0..rows).contains(&last_row);
        fits.then(|| {
            (0..line).map(square).fold(0, |squares, (column, row)| squares | 1_u128 << (column * rows + row))
        })
    };
    let lines = (0..rows * columns).flat_map(|first| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| line_from(first / rows, first % rows, way))
    });
    Ok(ConnectFour { rows: rows as usize, columns: columns as usize, lines: lines.flatten().collect() })
}

/// 0 for X and 1 for O.
fn mover([crosses, noughts]: &Pieces) -> usize {
    usize::from(crosses.count_ones() > noughts.count_ones())
}

impl ConnectFour {
    fn column(&self, squares: u128, column: usize) -> u128 {
        squares >> (column * self.rows) & u128::MAX >> (128 - self.rows)
    }

    fn has_line(&self, squares: u128) -> bool {
        self.lines.iter().any(|line| line & !squares == 0)
    }
}

impl Game for ConnectFour {
    type Position = Pieces;

    fn moves(&self, pieces: &Pieces, moves: &mut Moves<'_, Pieces>) -> Result<()> {
        for column in 0..self.columns {
            let height = self.column(pieces[0] | pieces[1], column).count_ones() as usize;
            if height < self.rows {
                let mut after = *pieces;
                after[mover(pieces)] |= 1 << (column * self.rows + height);
                moves.add(after, || spelling::square_name((self.rows - 1 - height) as u64, column as u64))?;
            }
        }
        Ok(())
    }

    fn spell(&self, pieces: &Pieces) -> String {
        spelling::board(self.rows, self.columns, |row, column| {
            match pieces.map(|squares| squares >> (column * self.rows + self.rows - 1 - row) & 1) {
                [1, _] => 'X',
                [_, 1] => 'O',
                _ => '.',
            }
        })
    }

    fn ending(&self, pieces: &Pieces) -> Result<Option<Ending>> {
        if self.has_line(pieces[1 - mover(pieces)]) {
            return Ok(Some(Ending::Loss));
        }
        Ok(((pieces[0] | pieces[1]).count_ones() as usize == self.rows * self.columns)
            .then_some(Ending::Draw))
    }

    /// A line in which only one player has pieces is worth the square of their number to that player.
    fn evaluate(&self, pieces: &Pieces) -> Result<Option<Fraction>> {
        let score = |line: &u128| match pieces.map(|squares| squares & line) {
            [crosses, 0] => i64::from(crosses.count_ones().pow(2)),
            [0, noughts] => -i64::from(noughts.count_ones().pow(2)),
            _ => 0,
        };
        Ok(Some(self.lines.iter().map(score).sum::<i64>().into()))
    }

    fn turn(&self, pieces: &Pieces) -> Result<Option<Player>> {
        Ok(Some([Player::First, Player::Second][mover(pieces)]))
    }

    fn picture(&self, pieces: &Pieces) -> Result<Option<Picture>> {
        Ok(Some(Picture::board(self.spell(pieces).split('/'))))
    }

    /// Of a board and its mirror image, the one with its pieces further left.
    fn canonical(&self, pieces: Pieces) -> Result<Pieces> {
        let moved = |squares: u128, column: usize| {
            self.column(squares, column) << ((self.columns - 1 - column) * self.rows)
        };
        Ok(pieces.min(pieces.map(|squares| (0..self.columns).map(|column| moved(squares, column)).sum())))
    }

    fn parse(&self, spelling: &str) -> Result<Option<Pieces>> {
        let bit = |at: usize| 1_u128 << (at % self.columns * self.rows + self.rows - 1 - at / self.columns);
        let of = |squares: &[char], sign: char| {
            (0..squares.len()).filter(|&at| squares[at] == sign).map(bit).sum()
        };
        let is_fair = |pieces: &Pieces| {
            let is_stacked = |column: usize| {
                let filled = self.column(pieces[0] | pieces[1], column);
                filled.trailing_ones() == filled.count_ones()
            };
            pieces[0].count_ones() == pieces[1].count_ones() + mover(pieces) as u32
                && (0..self.columns).all(is_stacked)
                && !self.has_line(pieces[mover(pieces)])
        };
        let pieces = spelling::squares(spelling, self.rows, self.columns, "XO.")
            .map(|squares| ['X', 'O'].map(|sign| of(&squares, sign)));
        pieces.filter(is_fair).map(Some).ok_or_else(|| {
            let expected = format!(
                "a board like {}, with X moving first and no piece above an empty square",
                self.spell(&[1, 0])
            );
            spelling::not_a_position(spelling, &expected)
        })
    }
}
