//! Whether a board needs letters and numbers for its moves to be found, and which way they run.

use crate::base::error::Result;
use crate::present::figure::Coordinates;
use crate::present::subject::Subject;
use crate::rules::spelling::square_name;
use crate::rules::{Board, Drawing, Picture, Square};
use crate::solve::{Move, Solved};

/// The first moves are enough to tell.
const MOST_MOVES: usize = 64;
const LETTERS: usize = 26;

/// The coordinates of the start's board, if its moves name squares as `b2` or `a1-a2` do.
pub fn coordinates(subject: &Subject<'_>) -> Result<Option<Coordinates>> {
    let Some(before) = board(subject.start)?.filter(|board| board.columns <= LETTERS) else {
        return Ok(None);
    };
    let (mut from_top, mut from_bottom, mut is_named) = (0, 0, false);
    for choice in subject.start.moves()?.iter().take(MOST_MOVES) {
        let is_unnamed = of_unnamed_move(subject.start, choice)?.is_some();
        is_named |= is_unnamed;
        let named = if is_unnamed { Vec::new() } else { squares(&choice.names[0]) };
        if named.iter().any(|&(row, column)| row >= before.rows() || column >= before.columns) {
            return Ok(None);
        }
        is_named |= !named.is_empty();
        let Some(after) = board(choice.to())? else { continue };
        let has_changed = |row: usize, column: usize| {
            let index = row * before.columns + column;
            after.squares.get(index) != before.squares.get(index)
        };
        for (row, column) in named {
            from_top += usize::from(has_changed(row, column));
            from_bottom += usize::from(has_changed(before.rows() - 1 - row, column));
        }
    }
    // A user's game may number its rows as chess does. The squares that its moves change show that.
    let is_like_chess = from_bottom > from_top && !subject.analysis.identity.built_in;
    Ok(is_named.then_some(if is_like_chess { Coordinates::FromBottom } else { Coordinates::FromTop }))
}

/// The squares that a move changes, as in `a1–a2`, if the rules have given it no name.
pub fn of_unnamed_move(from: Solved<'_>, choice: &Move<'_>) -> Result<Option<String>> {
    const MOST_SQUARES: usize = 8;
    let (Some(before), Some(after)) = (board(from)?, board(choice.to())?) else { return Ok(None) };
    let is_alike = before.columns == after.columns && before.rows() == after.rows();
    if choice.names[0] != choice.to().position() || !is_alike || before.columns > LETTERS {
        return Ok(None);
    }
    // Where dominoes could lie in two ways, the next picture may have the other.
    let has_changed = |&at: &usize| match (before.squares[at], after.squares[at]) {
        (Square::Domino { .. }, Square::Domino { .. }) => false,
        (old, new) => old != new,
    };
    let name = |at: usize| square_name((at / before.columns) as u64, (at % before.columns) as u64);
    let names: Vec<String> = (0..before.squares.len()).filter(has_changed).map(name).collect();
    Ok((1..=MOST_SQUARES).contains(&names.len()).then(|| names.join("–")))
}

fn board(position: Solved<'_>) -> Result<Option<Board>> {
    Ok(match position.graph().picture(position.id)? {
        Some(Picture(Drawing::Board(board))) => Some(board),
        _ => None,
    })
}

/// The row and the column, from 0, of each small letter in `name` that a number follows.
/// The end of a word, as in `take2`, is no square. A capture, as in `a1xb2` or `axb2`, has them.
fn squares(name: &str) -> Vec<(usize, usize)> {
    let square = |(at, letter): (usize, &str)| {
        let rest = &name[at + 1..];
        let digits = rest.find(|character: char| !character.is_ascii_digit()).unwrap_or(rest.len());
        let row = rest[..digits].parse::<usize>().ok()?.checked_sub(1)?;
        let is_in_word = name[..at].ends_with(|before: char| before.is_lowercase() && before != 'x');
        (!is_in_word).then(|| (row, usize::from(letter.as_bytes()[0] - b'a')))
    };
    name.match_indices(|character: char| character.is_ascii_lowercase()).filter_map(square).collect()
}

#[cfg(test)]
mod tests {
    use super::squares;

    #[test]
    fn squares_are_found_in_the_names_of_moves() {
        assert_eq!(squares("b12"), [(11, 1)]);
        assert_eq!(squares("Qa1xb2"), [(0, 0), (1, 1)]);
        assert!(["take2", "row 2", "a0", "ход", "3→1"].iter().all(|name| squares(name).is_empty()));
    }
}
