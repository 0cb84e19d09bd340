//! The moves of a graph in two flat arrays, which need no allocation for each position.

use super::Id;

/// A row of targets for each position, filled in the order of their numbers.
pub struct Edges {
    /// Where each row begins in `targets`, and where the last one ends.
    bounds: Vec<u32>,
    targets: Vec<Id>,
}

impl Edges {
    /// So many rows without a move.
    pub fn empty(rows: usize) -> Self {
        Self { bounds: vec![0; rows + 1], targets: Vec::new() }
    }

    #[inline]
    pub fn of(&self, id: Id) -> &[Id] {
        &self.targets[self.bounds[id as usize] as usize..self.bounds[id as usize + 1] as usize]
    }

    /// Adds a move to the first row that has not been ended.
    #[inline]
    pub fn push(&mut self, to: Id) {
        self.targets.push(to);
    }

    #[inline]
    pub fn end_rows_before(&mut self, row: usize) {
        while self.bounds.len() <= row {
            self.bounds.push(self.targets.len() as u32);
        }
    }

    /// The same moves, turned round.
    pub fn reversed(&self) -> Self {
        let mut bounds = vec![0; self.bounds.len()];
        self.targets.iter().for_each(|&to| bounds[to as usize] += 1);
        // Each bound is first the end of its row, and is counted down to its beginning.
        for row in 1..bounds.len() {
            bounds[row] += bounds[row - 1];
        }
        let mut targets = vec![0; self.targets.len()];
        for from in 0..bounds.len() as Id - 1 {
            for &to in self.of(from) {
                bounds[to as usize] -= 1;
                targets[bounds[to as usize] as usize] = from;
            }
        }
        Self { bounds, targets }
    }
}
