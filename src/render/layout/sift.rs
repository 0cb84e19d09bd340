//! Improves an order by sifting: one thing at a time is taken out and put back where it crosses least.
//!
//! Needs: layers in any order.
//! Ensures: the same rows, reordered. While the temperature is above zero a worse place may be
//! taken, which leads out of dead ends (annealing: Kirkpatrick, Gelatt and Vecchi, 1983).
//!
//! `Rows` moves single vertices (Matuszewski, Schönfeld and Molitor, 1999). That cannot carry a long
//! edge past a node, so `Blocks` moves all points of an edge as one (Bachmaier and others, 2010).

use std::ops::Range;

use fastrand::Rng;

use super::layers::Layers;

/// Picks an index, the cheaper the likelier. `costs` must not be empty.
fn choose(costs: &[i32], temperature: f32, rng: &mut Rng) -> usize {
    let least = costs.iter().copied().min().unwrap_or(0);
    // Odds fall off with the fourth power, as `exp` does not give the same bits on every platform.
    let cutoff = 6.0 * temperature + 0.5;
    let mut total = 0.0;
    let mut chosen = 0;
    let limit = least + cutoff as i32;
    for (index, &cost) in costs.iter().enumerate().filter(|(_, cost)| **cost <= limit) {
        let root = 1.0 - (cost - least) as f32 / cutoff;
        let odds = (root * root) * (root * root);
        total += odds;
        if rng.f32() * total <= odds {
            chosen = index;
        }
    }
    chosen
}

/// For each place, how many of `ends` lie before it less how many lie after it. `marks` is scratch.
fn balance(ends: impl Iterator<Item = usize>, marks: &mut Vec<usize>, table: &mut [i32]) {
    marks.clear();
    marks.extend(ends);
    marks.sort_unstable();
    let mut value = -(marks.len() as i32);
    let mut start = 0;
    for &mark in &*marks {
        table[start.min(mark)..mark].fill(value);
        table[mark] = value + 1;
        value += 2;
        start = mark + 1;
    }
    table[start..].fill(value);
}

/// An order, held as rows and as each vertex's place in its row.
#[derive(Clone)]
pub struct Rows {
    pub rows: Vec<Vec<usize>>,
    pub places: Vec<usize>,
}

impl Rows {
    pub fn new(rows: Vec<Vec<usize>>) -> Self {
        let mut order = Self { places: vec![0; rows.iter().map(Vec::len).sum()], rows };
        (0..order.rows.len()).for_each(|rank| order.renumber(rank));
        order
    }

    pub fn renumber(&mut self, rank: usize) {
        for (place, &vertex) in self.rows[rank].iter().enumerate() {
            self.places[vertex] = place;
        }
    }

    /// Moves every vertex once, by no more than `reach` places.
    pub fn sift(&mut self, layers: &Layers, reach: usize, temperature: f32, rng: &mut Rng) {
        let Self { rows, places } = self;
        let (mut marks, mut table, mut costs, mut sums) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        // The far ends of a row's edges, vertex by vertex as they stand, and where each place's begin.
        let (mut ends, mut starts) = (Vec::new(), Vec::new());
        for rank in 0..rows.len() {
            let length = |rank: usize| rows.get(rank).map_or(0, Vec::len);
            // The ranks above and below count as one long row.
            let upper = length(rank.wrapping_sub(1));
            table.resize(upper + length(rank + 1), 0);
            let row = &mut rows[rank];
            ends.clear();
            starts.resize(row.len() + 1, 0);
            for (place, &vertex) in row.iter().enumerate() {
                ends.extend(layers.above[vertex].iter().map(|&other| places[other]));
                ends.extend(layers.below[vertex].iter().map(|&other| upper + places[other]));
                starts[place + 1] = ends.len();
            }
            sums.resize(ends.len() + 1, 0);
            for vertex in row.clone() {
                let place = places[vertex];
                let own = starts[place]..starts[place + 1];
                let (above, below) = ends[own.clone()].split_at(layers.above[vertex].len());
                balance(above.iter().copied(), &mut marks, &mut table[..upper]);
                balance(below.iter().map(|end| end - upper), &mut marks, &mut table[upper..]);

                // How the crossings change as the vertex passes the edges within reach, from left to right.
                let (low, high) = (place.saturating_sub(reach), row.len().min(place + reach + 1));
                let mut sum = 0;
                sums[starts[low]] = 0;
                for (after, &end) in sums[starts[low] + 1..].iter_mut().zip(&ends[starts[low]..starts[high]])
                {
                    sum += table[end];
                    *after = sum;
                }
                let with_itself = sums[own.end] - sums[own.start];
                costs.clear();
                costs.extend(starts[low..=place].iter().map(|&start| sums[start]));
                costs.extend(starts[place + 2..high + 1].iter().map(|&start| sums[start] - with_itself));

                let target = low + choose(&costs, temperature, rng);
                if place < target {
                    ends[own.start..starts[target + 1]].rotate_left(own.len());
                } else {
                    ends[starts[target]..own.end].rotate_right(own.len());
                }
                for place in shift(row, place, target) {
                    places[row[place]] = place;
                    starts[place + 1] =
                        starts[place] + layers.above[row[place]].len() + layers.below[row[place]].len();
                }
            }
        }
    }
}

/// Moves one item, and returns the places that changed.
fn shift(items: &mut [usize], from: usize, to: usize) -> Range<usize> {
    if from < to {
        items[from..=to].rotate_left(1);
    } else {
        items[to..=from].rotate_right(1);
    }
    from.min(to)..from.max(to) + 1
}

/// One order for all nodes and long edges, of which each row is an extract.
pub struct Blocks<'a> {
    layers: &'a Layers,
    /// Each vertex's block.
    blocks: Vec<usize>,
    /// Each block's first and last vertex.
    tips: Vec<[usize; 2]>,
    /// For each gap, the blocks at the top and bottom of each hop that is not within a block.
    joints: Vec<Vec<[usize; 2]>>,
    /// For each gap, the blocks that run through it.
    through: Vec<Vec<usize>>,
    order: Vec<usize>,
    places: Vec<usize>,
}

impl<'a> Blocks<'a> {
    pub fn new(layers: &'a Layers, start: &Rows) -> Self {
        let mut blocks: Vec<usize> = (0..layers.vertices()).collect();
        let mut tips: Vec<_> = (0..layers.nodes).map(|node| [node; 2]).collect();
        let mut joints = vec![Vec::new(); layers.rows.len()];
        let mut through = vec![Vec::new(); layers.rows.len()];
        for hop in &layers.hops {
            let rank = layers.ranks[hop.upper];
            if !layers.is_node(hop.lower) {
                if layers.is_node(hop.upper) {
                    tips.push([hop.lower; 2]);
                }
                blocks[hop.lower] = tips.len() - 1;
                tips[blocks[hop.lower]][1] = hop.lower;
            }
            match [blocks[hop.upper], blocks[hop.lower]] {
                [upper, lower] if upper == lower => through[rank].push(upper),
                joint => joints[rank].push(joint),
            }
        }
        let share = |vertex: usize| {
            (start.places[vertex] as f64 + 0.5) / start.rows[layers.ranks[vertex]].len() as f64
        };
        let keys: Vec<f64> = tips.iter().map(|&[first, last]| share(first) + share(last)).collect();
        let mut order: Vec<usize> = (0..tips.len()).collect();
        order.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
        let mut places = vec![0; tips.len()];
        order.iter().enumerate().for_each(|(place, &block)| places[block] = place);
        Self { layers, blocks, tips, joints, through, order, places }
    }

    /// Moves every block once.
    pub fn sift(&mut self, temperature: f32, rng: &mut Rng) {
        let Self { layers, blocks, tips, joints, through, order, places } = self;
        let (mut marks, mut costs) = (Vec::new(), vec![0; order.len() + 1]);
        let mut table = vec![0; order.len()];
        for (block, &[first, last]) in tips.iter().enumerate() {
            // First, how the crossings change as this block passes each other one from left to right.
            costs.fill(0);
            let changes = &mut costs[1..];
            let (top, bottom) = (layers.ranks[first], layers.ranks[last]);
            for (neighbours, gap, near) in
                [(&layers.above[first], top.wrapping_sub(1), 1), (&layers.below[last], bottom, 0)]
            {
                if neighbours.is_empty() {
                    continue;
                }
                balance(neighbours.iter().map(|&vertex| places[blocks[vertex]]), &mut marks, &mut table);
                for joint in &joints[gap] {
                    changes[places[joint[near]]] += table[places[joint[1 - near]]];
                }
                for &other in &through[gap] {
                    changes[places[other]] += table[places[other]];
                }
            }
            for &[upper, lower] in joints[top..bottom].iter().flatten() {
                let (upper, lower) = (places[upper], places[lower]);
                changes[upper.min(lower)] += 1;
                changes[upper.max(lower)] -= 1;
            }
            let place = places[block];
            changes.copy_within(place + 1.., place);
            for index in 1..order.len() {
                costs[index] += costs[index - 1];
            }
            let target = choose(&costs[..order.len()], temperature, rng);
            shift(order, place, target).for_each(|place| places[order[place]] = place);
        }
    }

    pub fn rows(&self) -> Rows {
        let mut rows = self.layers.rows.clone();
        rows.iter_mut().for_each(|row| row.sort_by_key(|&vertex| self.places[self.blocks[vertex]]));
        Rows::new(rows)
    }
}
