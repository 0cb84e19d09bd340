//! The Grundy values of parts, where a move turns one part into any number of parts.

use crate::graph::Id;

const END_OF_MOVE: Id = Id::MAX;

/// Parts are numbered in the order in which their moves are added.
#[derive(Default)]
pub struct PartGraph {
    /// For each move, the parts that it leaves and then `END_OF_MOVE`.
    left: Vec<Id>,
    /// Where each part's moves end.
    ends: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    OnPath,
    Done,
}

impl PartGraph {
    /// How many parts have all their moves.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn add_move(&mut self, left: &[Id]) {
        self.left.extend(left.iter().chain(&[END_OF_MOVE]));
    }

    pub fn end_part(&mut self) {
        self.ends.push(self.left.len());
    }

    fn row(&self, part: Id) -> &[Id] {
        let begin = (part as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.left[begin..self.ends[part as usize]]
    }

    /// The parts that each move from `part` leaves.
    pub fn moves(&self, part: Id) -> impl Iterator<Item = &[Id]> {
        self.row(part).split_inclusive(|&left| left == END_OF_MOVE).map(|left| &left[..left.len() - 1])
    }

    /// Every part's value, or else a part that play can come back to.
    pub fn values(&self) -> Result<Vec<u32>, Id> {
        let mut visits = vec![Visit::NotYet; self.len()];
        let (mut values, mut path, mut options) = (vec![0; self.len()], Vec::new(), Vec::new());
        for root in (0..self.len() as Id).rev() {
            if matches!(visits[root as usize], Visit::NotYet) {
                visits[root as usize] = Visit::OnPath;
                path.push((root, self.row(root).iter()));
            }
            while let Some((part, rest)) = path.last_mut() {
                let is_open =
                    |&&left: &&Id| left != END_OF_MOVE && !matches!(visits[left as usize], Visit::Done);
                match rest.find(is_open) {
                    Some(&left) if matches!(visits[left as usize], Visit::OnPath) => return Err(left),
                    Some(&left) => {
                        visits[left as usize] = Visit::OnPath;
                        path.push((left, self.row(left).iter()));
                    }
                    None => {
                        let nim_sum =
                            |left: &[Id]| left.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
                        options.clear();
                        options.extend(self.moves(*part).map(nim_sum));
                        values[*part as usize] = mex(&options);
                        visits[*part as usize] = Visit::Done;
                        path.pop();
                    }
                }
            }
        }
        Ok(values)
    }
}

fn mex(values: &[u32]) -> u32 {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| (value as usize) < values.len()) {
        seen[value as usize] = true;
    }
    seen.iter().take_while(|&&is_seen| is_seen).count() as u32
}
