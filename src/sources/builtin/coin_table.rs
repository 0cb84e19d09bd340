//! Coins on a table, put on a grid: cover `coin` × `coin` free cells. Whoever finds no room loses.

use smallvec::{SmallVec, smallvec};

use super::family::BuiltIn;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{
    Arguments, Board, Facts, Game, Moves, Parameter, Picture, Scope, Square, Theory, spelling,
};

const LONGEST_SIDE: u64 = u64::BITS as u64;

pub struct CoinTable {
    rows: usize,
    columns: usize,
    coin: usize,
}

/// A word for each row, with a bit for each covered cell. The lowest bit is the leftmost cell.
type Covered = SmallVec<[u64; 6]>;

pub fn family() -> BuiltIn<CoinTable> {
    let number = |(name, size)| Parameter::number(name, Scope::Rules, 1, size);
    BuiltIn {
        name: "coin-table",
        parameters: [("rows", 4), ("cols", 6), ("coin", 2)].map(number).into(),
        game,
        start: |game, _| Ok(smallvec![0; game.rows]),
        facts: |&CoinTable { rows, columns, coin }| {
            Facts::obvious(Some(Theory::Mirror { rows, columns, coin }))
        },
    }
}

fn game(arguments: &Arguments) -> Result<CoinTable> {
    let [rows, columns, coin] = ["rows", "cols", "coin"].map(|name| arguments.number(name));
    if rows.max(columns) > LONGEST_SIDE {
        return Err(Error::limit(sentence!("coin-table.table-passes-limit", longest_side = LONGEST_SIDE))
            .advise(sentence!("coin-table.try-smaller-table")));
    }
    Ok(CoinTable {
        rows: rows as usize,
        columns: columns as usize,
        coin: coin.min(LONGEST_SIDE + 1) as usize,
    })
}

impl CoinTable {
    /// The cells of one row that a coin covers, if its left edge is in `column`.
    fn span(&self, column: usize) -> u64 {
        u64::MAX >> (64 - self.coin) << column
    }

    /// The top left cells of the coins. Reading order finds them, as squares tile a shape in one way only.
    fn coins(&self, covered: &Covered) -> Option<Vec<(usize, usize)>> {
        let (mut rest, mut coins) = (covered.clone(), Vec::new());
        for row in 0..self.rows {
            while rest[row] != 0 {
                let column = rest[row].trailing_zeros() as usize;
                let span = (column + self.coin <= self.columns).then(|| self.span(column))?;
                for cells in rest.get_mut(row..row + self.coin)? {
                    *cells = (*cells & span == span).then_some(*cells ^ span)?;
                }
                coins.push((row, column));
            }
        }
        Some(coins)
    }

    fn transposed(&self, covered: &Covered) -> Covered {
        let mut transposed: Covered = smallvec![0; self.rows];
        for (row, column) in self.coins(covered).unwrap_or_default() {
            transposed[column..column + self.coin].iter_mut().for_each(|cells| *cells |= self.span(row));
        }
        transposed
    }
}

impl Game for CoinTable {
    type Position = Covered;

    fn moves(&self, covered: &Covered, moves: &mut Moves<'_, Covered>) -> Result<()> {
        for (row, band) in covered.windows(self.coin).enumerate() {
            let blocked = band.iter().fold(0, |blocked, cells| blocked | cells);
            for column in 0..(self.columns + 1).saturating_sub(self.coin) {
                if blocked & self.span(column) == 0 {
                    let mut after = covered.clone();
                    after[row..row + self.coin].iter_mut().for_each(|cells| *cells |= self.span(column));
                    moves.add(after, || spelling::square_name(row as u64, column as u64))?;
                }
            }
        }
        Ok(())
    }

    fn spell(&self, covered: &Covered) -> String {
        spelling::board(
            self.rows,
            self.columns,
            |row, column| if covered[row] >> column & 1 == 1 { 'O' } else { '.' },
        )
    }

    fn picture(&self, covered: &Covered) -> Result<Option<Picture>> {
        let coins = self.coins(covered).unwrap_or_default();
        Ok(Board::picture(self.rows as u64, self.columns as u64, None, |row, column| {
            if coins.contains(&(row, column)) { Square::Coin(self.coin as u8) } else { Square::Empty }
        }))
    }

    fn canonical(&self, covered: Covered) -> Result<Covered> {
        let transposed = (self.rows == self.columns).then(|| self.transposed(&covered));
        let mut best = covered.clone();
        for mut image in [Some(covered), transposed].into_iter().flatten() {
            // Flipping the two ways in turn visits all four images.
            for upside_down in [true, false, true, false] {
                if upside_down {
                    image.reverse()
                } else {
                    image.iter_mut().for_each(|cells| *cells = cells.reverse_bits() >> (64 - self.columns))
                }
                // Of all images, the one with its coins nearest the top left.
                if image
                    .iter()
                    .map(|cells| cells.reverse_bits())
                    .gt(best.iter().map(|cells| cells.reverse_bits()))
                {
                    best.clone_from(&image);
                }
            }
        }
        Ok(best)
    }

    fn parse(&self, spelling: &str) -> Result<Option<Covered>> {
        let bits = |row: &[char]| row.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == 'O'));
        let covered = spelling::squares(spelling, self.rows, self.columns, "O.")
            .map(|cells| cells.chunks(self.columns).map(bits).collect::<Covered>())
            .filter(|covered| self.coins(covered).is_some());
        covered.map(Some).ok_or_else(|| {
            let empty = self.spell(&smallvec![0; self.rows]);
            spelling::not_a_position(
                spelling,
                &format!("the table {empty} with O in each cell under a whole coin"),
            )
        })
    }
}
