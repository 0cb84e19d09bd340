//! Orders each rank so that few edges cross.
//!
//! Needs: layers. Ensures: the same rows, reordered.

use fastrand::Rng;

use super::layers::{Layers, Lists};

pub fn untangle(layers: &mut Layers) {
    let mut rng = Rng::with_seed(1);
    let restarts = (20_000 / (layers.hops.len() + 1)).clamp(1, 20);
    let mut best = (u64::MAX, Vec::new());
    for restart in 0..restarts {
        let mut order = Order { layers, rows: layers.rows.clone(), places: vec![0; layers.vertices()] };
        for rank in 0..order.rows.len() {
            if restart > 0 {
                rng.shuffle(&mut order.rows[rank]);
            }
            order.renumber(rank);
        }
        for _ in 0..4 {
            (1..order.rows.len()).for_each(|rank| order.sort(rank, &layers.above));
            (0..order.rows.len()).rev().for_each(|rank| order.sort(rank, &layers.below));
        }
        let crossings = order.crossings();
        if crossings < best.0 {
            best = (crossings, order.rows);
        }
    }
    layers.rows = best.1;
}

struct Order<'a> {
    layers: &'a Layers,
    rows: Vec<Vec<usize>>,
    places: Vec<usize>,
}

impl Order<'_> {
    fn renumber(&mut self, rank: usize) {
        for (place, &vertex) in self.rows[rank].iter().enumerate() {
            self.places[vertex] = place;
        }
    }

    /// Sorts a rank by the mean place of each vertex's neighbours. Those with none stay put.
    fn sort(&mut self, rank: usize, neighbours: &Lists) {
        let row = &mut self.rows[rank];
        let mean = |list: &[usize]| {
            list.iter().map(|&other| self.places[other]).sum::<usize>() as f64 / list.len() as f64
        };
        let linked = |vertex: usize| !neighbours[vertex].is_empty();
        let mut keyed: Vec<_> =
            row.iter().filter(|&&v| linked(v)).map(|&v| (mean(&neighbours[v]), v)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (slot, (_, vertex)) in row.iter_mut().filter(|slot| linked(**slot)).zip(keyed) {
            *slot = vertex;
        }
        self.renumber(rank);
    }

    /// Counts inversions with a Fenwick tree (Barth, Jünger and Mutzel, 2002).
    fn crossings(&self) -> u64 {
        let mut total = 0;
        let mut tree = Vec::new();
        for pair in self.rows.windows(2) {
            let width = pair[1].len();
            tree.clear();
            tree.resize(width + 1, 0);
            for &vertex in &pair[0] {
                let from_right = self.layers.below[vertex].iter().map(|&lower| width - self.places[lower]);
                for mut index in from_right.clone().map(|index| index - 1) {
                    while index > 0 {
                        total += tree[index];
                        index &= index - 1;
                    }
                }
                for mut index in from_right {
                    while index <= width {
                        tree[index] += 1;
                        index += index & index.wrapping_neg();
                    }
                }
            }
        }
        total
    }
}
