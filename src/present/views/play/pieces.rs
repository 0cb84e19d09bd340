//! Takes pictures apart, so that a page of a hundred thousand boards draws each kind of square once.

use foldhash::HashMap;

use crate::present::figure::{Piece, PieceKind, PieceSigns, WholeBoard};
use crate::rules::{Board, Drawing, Picture, Square, Token};

#[derive(Default)]
pub struct PieceSet {
    pub pieces: Vec<Piece>,
    pub whole: Option<WholeBoard>,
    squares: HashMap<Square, char>,
    piles: HashMap<(Token, u64), char>,
}

impl PieceSet {
    pub fn signs(&mut self, Picture(drawing): &Picture) -> PieceSigns {
        match drawing {
            Drawing::Piles(token, heights) => {
                PieceSigns::Piles(heights.iter().map(|&height| self.pile(*token, height)).collect())
            }
            Drawing::Board(board) => {
                self.make_room_for(board);
                let row = |row: &[Square]| row.iter().map(|&square| self.square(board, square)).collect();
                PieceSigns::Board(
                    board.squares.chunks(board.columns).map(row).collect::<Vec<String>>().join("/"),
                )
            }
        }
    }

    fn make_room_for(&mut self, corner: &Board) {
        let Some(beyond) = corner.beyond.map(|square| self.square(corner, square)) else { return };
        let whole = self.whole.get_or_insert(WholeBoard { rows: 0, columns: 0, beyond });
        (whole.rows, whole.columns) = (whole.rows.max(corner.rows()), whole.columns.max(corner.columns));
    }

    fn square(&mut self, board: &Board, square: Square) -> char {
        *self.squares.entry(square).or_insert_with(|| {
            let (kind, size) = match square {
                Square::Absent => (PieceKind::Absent, 1),
                Square::Empty | Square::Goal => (PieceKind::Empty, 1),
                Square::Coin(across) | Square::NewCoin(across) => (PieceKind::Piece, across.into()),
                _ => (PieceKind::Piece, 1),
            };
            let mut alone = board.clone();
            (alone.columns, alone.squares) = (1, vec![square]);
            add(&mut self.pieces, kind, size, Drawing::Board(alone))
        })
    }

    fn pile(&mut self, token: Token, height: u64) -> char {
        let draw = || add(&mut self.pieces, PieceKind::Piece, height, Drawing::Piles(token, vec![height]));
        *self.piles.entry((token, height)).or_insert_with(draw)
    }
}

/// The first signs take one byte each.
fn add(pieces: &mut Vec<Piece>, kind: PieceKind, size: u64, drawing: Drawing) -> char {
    let sign = ('a'..='z').chain('Ā'..=char::MAX).nth(pieces.len()).unwrap_or(char::MAX);
    pieces.push(Piece { sign, kind, size, picture: Picture(drawing) });
    sign
}
