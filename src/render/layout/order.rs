//! Orders each rank so that few edges cross.
//!
//! Needs: layers.
//! Ensures: the same rows, reordered, and the same for the same input. Each attempt sorts by
//! barycentres (Sugiyama, Tagawa and Toda, 1981) and then sifts; the best attempt is kept. Effort is
//! counted in steps and never in time: small graphs get many long attempts, large ones a short one.

use fastrand::Rng;

use super::layers::{Layers, Lists};
use super::sift::{Blocks, Rows};

/// The steps that sifting may take for the sake of further attempts, by rows and by blocks.
const ROW_WORK: usize = 700_000;
const BLOCK_WORK: usize = 30_000_000;
/// The steps that a single attempt may take.
const UTMOST_WORK: usize = 300_000_000;
const MAX_ATTEMPTS: usize = 12;
/// The passes in one attempt, if the work allows them.
const PASSES: usize = 24;
/// How far a vertex may move in one step. Barycentres have already brought it near its place.
const REACH: usize = 24;
/// What a given order may cost: a crossing for every two edges, and no more than this.
const MOST_ADDED_CROSSINGS: u64 = 12;

/// How much work goes into a layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    #[default]
    Polished,
    /// It has more crossings but about the same size, which is enough to tell how large its text will be.
    Rough,
}

/// Returns the number of crossings that are left.
pub fn untangle(layers: &mut Layers, finish: Finish) -> u64 {
    let hops = layers.hops.len();
    let widest = layers.rows.iter().map(Vec::len).max().unwrap_or(0);
    let long_edges = layers.chains.iter().filter(|chain| chain.len() > 1).count();
    let blocks = layers.nodes + long_edges;
    let block_pass = blocks.saturating_mul(4 * blocks + hops);
    let by_blocks = long_edges > 0 && block_pass <= UTMOST_WORK / 8;
    let passes = if by_blocks {
        (BLOCK_WORK / block_pass).max((UTMOST_WORK / block_pass).min(PASSES))
    } else {
        let affordable = UTMOST_WORK / layers.vertices().saturating_mul(widest + 200);
        (ROW_WORK / (1 + hops * (8 + widest.min(2 * REACH)))).max(affordable.min(2))
    };
    let passes = if finish == Finish::Rough { passes.min(3) } else { passes };
    let attempts = (passes / PASSES).clamp(1, MAX_ATTEMPTS);

    let mut rng = Rng::with_seed(1);
    // The rules' own order stands unless it is beaten.
    let first = Rows::new(layers.rows.clone());
    let mut best = (first.crossings(layers), first);
    for attempt in 0..attempts {
        if best.0 == 0 {
            break;
        }
        let mut rows = layers.rows.clone();
        if attempt > 0 {
            rows.iter_mut().for_each(|row| shuffle(row, &mut rng));
        }
        let mut order = Rows::new(rows);
        for _ in 0..4 {
            (1..order.rows.len()).for_each(|rank| order.sort(rank, &layers.above));
            (0..order.rows.len()).rev().for_each(|rank| order.sort(rank, &layers.below));
        }
        let sorted = (order.crossings(layers), order.clone());
        // The more often an edge is crossed already, the deeper are the dead ends.
        let heat = 1.0 + (sorted.0 as f32 / hops as f32).sqrt() * 3.0;
        let passes = (passes / attempts).min(2 * PASSES);
        if by_blocks {
            let mut blocks = Blocks::new(layers, &order);
            cooling(heat / 2.0, passes).for_each(|temperature| blocks.sift(temperature, &mut rng));
            order = blocks.rows();
        } else {
            cooling(heat, passes).for_each(|temperature| order.sift(layers, REACH, temperature, &mut rng));
        }
        for candidate in [sorted, (order.crossings(layers), order)] {
            if candidate.0 < best.0 {
                best = candidate;
            }
        }
    }
    layers.rows = best.1.rows;
    best.0
}

/// Leaves the nodes of each rank in the order of their numbers, unless that costs many crossings.
/// Failing that, it does so for the first rank below the root, which is where a reader compares two drawings.
pub fn untangle_gently(layers: &mut Layers, finish: Finish) {
    let given = layers.rows.clone();
    let allowed = untangle(layers, finish) + (layers.chains.len() as u64 / 2).min(MOST_ADDED_CROSSINGS);
    let mirrored = layers.rows.iter().map(|row| row.iter().rev().copied().collect()).collect();
    let starts = [layers.rows.clone(), mirrored];
    // The points of long edges keep their places, and the nodes are dealt out between them.
    let in_order = |start: &Vec<Vec<usize>>, ranks: usize| {
        let mut rows = start.clone();
        for (row, given) in rows.iter_mut().zip(&given).take(ranks) {
            let slots = row.iter_mut().filter(|vertex| layers.is_node(**vertex));
            slots.zip(given).for_each(|(slot, &node)| *slot = node);
        }
        let mut order = Rows::new(rows);
        (ranks..order.rows.len()).for_each(|rank| order.sort(rank, &layers.above));
        (order.crossings(layers), order.rows)
    };
    let best = |ranks: usize| starts.iter().map(|start| in_order(start, ranks)).min_by_key(|order| order.0);
    let kept = [given.len(), 2].into_iter().filter_map(best).find(|(crossings, _)| *crossings <= allowed);
    let descents = |rows: &Vec<Vec<usize>>| {
        let pairs = rows.iter().flat_map(|row| row.array_windows());
        pairs.filter(|&&[left, right]| layers.is_node(left) && left > right).count()
    };
    let nearer = usize::from(descents(&starts[1]) < descents(&starts[0]));
    layers.rows = kept.map_or_else(|| starts[nearer].clone(), |(_, rows)| rows);
}

/// A temperature for each pass, falling from about `heat` to zero.
fn cooling(heat: f32, passes: usize) -> impl Iterator<Item = f32> {
    (0..passes).rev().map(move |left| heat * left.saturating_sub(1) as f32 / passes as f32)
}

/// Unlike `Rng::shuffle`, this does not depend on the width of `usize`.
fn shuffle(row: &mut [usize], rng: &mut Rng) {
    for index in 1..row.len() {
        row.swap(index, rng.u32(..=index as u32) as usize);
    }
}

impl Rows {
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
    fn crossings(&self, layers: &Layers) -> u64 {
        let mut total = 0;
        let mut tree = Vec::new();
        for pair in self.rows.windows(2) {
            let width = pair[1].len();
            tree.clear();
            tree.resize(width + 1, 0);
            for &vertex in &pair[0] {
                let from_right = layers.below[vertex].iter().map(|&lower| width - self.places[lower]);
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
