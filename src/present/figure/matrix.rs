//! A strategic form: the first player's strategies down the side, and the second's along the top.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Matrix {
    /// All of them, also those after the first two.
    pub players: Vec<String>,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// One for each choice of the further players.
    pub tables: Vec<MatrixTable>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MatrixTable {
    /// The strategy of each further player.
    pub strategies: Vec<String>,
    /// Row by row.
    pub cells: Vec<MatrixCell>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct MatrixCell {
    /// None, if they are left to fill in.
    pub payoffs: Vec<String>,
    /// The seats whose strategies are best replies here.
    pub best_replies: Vec<usize>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    None,
    Nash,
    SubgamePerfect,
}

impl Matrix {
    pub fn cells(&self) -> impl Iterator<Item = &MatrixCell> {
        self.tables.iter().flat_map(|table| &table.cells)
    }

    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut MatrixCell> {
        self.tables.iter_mut().flat_map(|table| &mut table.cells)
    }

    /// All tables as one, under a header. The further players' strategies come first in each row.
    pub fn as_rows(&self, text: impl Fn(&MatrixCell) -> String) -> Vec<Vec<String>> {
        let corner = self.players[..2].join(" \\ ");
        let mut rows = vec![[&self.players[2..], &[corner], &self.columns].concat()];
        for table in &self.tables {
            for (name, cells) in self.rows.iter().zip(table.cells.chunks(self.columns.len())) {
                rows.push(
                    table.strategies.iter().chain([name]).cloned().chain(cells.iter().map(&text)).collect(),
                );
            }
        }
        rows
    }
}
