//! A position's picture as plain data. `draw` decides what it looks like.

/// What a position looks like: piles of coins, or a board.
///
/// A picture too large to read in a node is left out, and the node shows the spelling instead.
///
/// ```
/// use gametree::Picture;
///
/// let coins = Picture::piles([3, 7]);
/// let board = Picture::board(["X.O", "...", "..X"]);
/// assert_ne!(coins, board);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture(pub(crate) Drawing);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Drawing {
    Piles(Token, Vec<u64>),
    Board(Board),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    Coin,
    Match,
    Pin,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub columns: usize,
    /// Row by row from the top left.
    pub squares: Vec<Square>,
    /// What lies above and to the left, for a board that is the corner of a larger one.
    pub beyond: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Square {
    /// No part of the board.
    Absent,
    Empty,
    Cross,
    Nought,
    Filled,
    /// One half of it.
    Domino {
        is_upright: bool,
    },
    Chocolate,
    Poison,
    Queen,
    Goal,
    /// The top left square under a coin that is this many squares across.
    Coin(u8),
    /// The same for the coin that has just been put down.
    NewCoin(u8),
    Symbol(char),
}

impl Picture {
    /// Piles of coins, side by side.
    pub fn piles(heights: impl IntoIterator<Item = u64>) -> Self {
        Self(Drawing::Piles(Token::Coin, heights.into_iter().collect()))
    }

    /// A board, row by row from the top. `.` is an empty square, `X` a cross, `O` a nought, `#` a
    /// filled square and a space no square at all. Any other character stands for itself.
    pub fn board<S: AsRef<str>>(rows: impl IntoIterator<Item = S>) -> Self {
        let rows: Vec<Vec<Square>> =
            rows.into_iter().map(|row| row.as_ref().chars().map(Square::from).collect()).collect();
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let square = |row: usize, column: usize| rows[row].get(column).copied().unwrap_or(Square::Absent);
        Board::picture(rows.len() as u64, columns as u64, None, square)
            .unwrap_or(Self(Drawing::Board(Board { columns: 0, squares: Vec::new(), beyond: None })))
    }

    /// One picture of piles, or of boards with a gap between them. The two kinds do not mix.
    pub(crate) fn side_by_side(pictures: &[Self]) -> Option<Self> {
        let (mut heights, mut boards) = (Vec::new(), Vec::new());
        for picture in pictures {
            match &picture.0 {
                Drawing::Piles(_, own) => heights.extend(own),
                Drawing::Board(board) => boards.extend((board.rows() > 0).then_some(board)),
            }
        }
        let Some(rows) = boards.iter().map(|board| board.rows()).max() else {
            return Some(Self::piles(heights));
        };
        let mut columns = Vec::new();
        for board in boards {
            columns.extend((!columns.is_empty()).then_some(None));
            columns.extend((0..board.columns).map(|column| Some((board, column))));
        }
        let square = |row: usize, column: usize| {
            let own =
                columns[column].and_then(|(board, column)| board.squares.get(row * board.columns + column));
            own.copied().unwrap_or(Square::Absent)
        };
        Board::picture(rows as u64, columns.len() as u64, None, square).filter(|_| heights.is_empty())
    }

    /// Whether there is something to see, and not too much for a node.
    pub(crate) fn is_legible(&self) -> bool {
        match &self.0 {
            Drawing::Piles(_, heights) => {
                (1..=20).contains(&heights.len()) && heights.iter().all(|&height| height <= 40)
            }
            Drawing::Board(board) => !board.squares.is_empty(),
        }
    }
}

impl Board {
    const LONGEST_SIDE: u64 = 32;

    /// The picture of a board, unless it is too large to read.
    pub fn picture(
        rows: u64,
        columns: u64,
        beyond: Option<Square>,
        square: impl Fn(usize, usize) -> Square,
    ) -> Option<Picture> {
        (rows.max(columns) <= Self::LONGEST_SIDE).then(|| {
            let columns = columns as usize;
            let squares = (0..rows as usize * columns).map(|at| square(at / columns, at % columns)).collect();
            Picture(Drawing::Board(Self { columns, squares, beyond }))
        })
    }

    pub fn rows(&self) -> usize {
        self.squares.len().checked_div(self.columns).unwrap_or(0)
    }

    /// Extends a corner of a larger board up and to the left, to at least the given size.
    pub fn extend_to(&mut self, rows: usize, columns: usize) {
        let Some(beyond) = self.beyond else { return };
        let (above, left) = (rows.saturating_sub(self.rows()), columns.saturating_sub(self.columns));
        let mut squares = vec![beyond; above * (left + self.columns)];
        for row in self.squares.chunks(self.columns) {
            squares.extend(std::iter::repeat_n(beyond, left).chain(row.iter().copied()));
        }
        (self.squares, self.columns) = (squares, left + self.columns);
    }
}

impl From<char> for Square {
    fn from(character: char) -> Self {
        match character {
            ' ' => Self::Absent,
            '.' => Self::Empty,
            'X' => Self::Cross,
            'O' => Self::Nought,
            '#' => Self::Filled,
            '▮' | '▬' => Self::Domino { is_upright: character == '▮' },
            other => Self::Symbol(other),
        }
    }
}
