//! Noughts and crosses: X begins, and three in a line win. A full board without one is a draw.

use super::family::BuiltIn;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::rules::{Ending, Facts, Game, Moves, Picture, Player, spelling};

pub struct TicTacToe;

/// `X`, `O` or `.`, row by row.
type Squares = [u8; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn has_line(board: &Squares, sign: u8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&square| board[square] == sign))
}

/// How many more crosses there are than noughts.
fn lead(board: &Squares) -> i32 {
    board.iter().map(|&square| i32::from(square == b'X') - i32::from(square == b'O')).sum()
}

fn sign_to_move(board: &Squares) -> u8 {
    if lead(board) == 0 { b'X' } else { b'O' }
}

pub fn family() -> BuiltIn<TicTacToe> {
    BuiltIn {
        name: "tic-tac-toe",
        parameters: Vec::new(),
        game: |_| Ok(TicTacToe),
        start: |_, _| Ok([b'.'; 9]),
        facts: |_| Facts::obvious(None),
    }
}

impl Game for TicTacToe {
    type Position = Squares;

    fn moves(&self, board: &Squares, moves: &mut Moves<'_, Squares>) -> Result<()> {
        for square in (0..9).filter(|&square| board[square] == b'.') {
            let mut after = *board;
            after[square] = sign_to_move(board);
            moves.add(after, || spelling::square_name(square as u64 / 3, square as u64 % 3))?;
        }
        Ok(())
    }

    fn spell(&self, board: &Squares) -> String {
        spelling::board(3, 3, |row, column| char::from(board[row * 3 + column]))
    }

    fn ending(&self, board: &Squares) -> Result<Option<Ending>> {
        Ok(if has_line(board, b'X') || has_line(board, b'O') {
            Some(Ending::Loss)
        } else {
            (!board.contains(&b'.')).then_some(Ending::Draw)
        })
    }

    /// The lines that are still open to X, less those open to O.
    fn evaluate(&self, board: &Squares) -> Result<Option<Fraction>> {
        let without = |sign: u8| {
            LINES.iter().filter(|line| line.iter().all(|&square| board[square] != sign)).count() as i64
        };
        Ok(Some((without(b'O') - without(b'X')).into()))
    }

    fn turn(&self, board: &Squares) -> Result<Option<Player>> {
        Ok(Some(if sign_to_move(board) == b'X' { Player::First } else { Player::Second }))
    }

    fn picture(&self, board: &Squares) -> Result<Option<Picture>> {
        Ok(Some(Picture::board(self.spell(board).split('/'))))
    }

    fn canonical(&self, board: Squares) -> Result<Squares> {
        const TRANSPOSE: [usize; 9] = [0, 3, 6, 1, 4, 7, 2, 5, 8];
        const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
        // The two reflections in turn visit all eight images.
        let (mut image, mut best) = (board, board);
        for reflection in [TRANSPOSE, MIRROR].iter().cycle().take(7) {
            image = reflection.map(|square| image[square]);
            best = best.max(image);
        }
        Ok(best)
    }

    fn parse(&self, spelling: &str) -> Result<Option<Squares>> {
        let board = spelling::squares(spelling, 3, 3, "XO.")
            .map(|squares| -> Squares { std::array::from_fn(|square| squares[square] as u8) })
            .filter(|board| matches!(lead(board), 0 | 1) && !has_line(board, sign_to_move(board)));
        let expected = "a board that play can reach, with X moving first, such as X.O/.../..X";
        board.map(Some).ok_or_else(|| spelling::not_a_position(spelling, expected))
    }
}
