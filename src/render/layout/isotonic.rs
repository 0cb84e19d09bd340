//! Sets things in a row, each as near to where it wants to be as the others allow.
//!
//! Ensures: the order and the least distances are kept, and the weighted squares of the misses are
//! least in sum. This is isotonic regression by pooling adjacent violators (Ayer and others, 1955).

#[derive(Clone, Copy)]
struct Pool {
    /// Where the row would start if all of it stood as tight as this pool.
    origin: f64,
    weight: f64,
    end: usize,
}

/// A row being filled from the left. It keeps its memory from one use to the next.
#[derive(Default)]
pub struct Row {
    offsets: Vec<f64>,
    pools: Vec<Pool>,
}

impl Row {
    /// Adds a thing at least `distance` after the one before it. `weight` must be positive.
    pub fn push(&mut self, wish: f64, weight: f64, distance: f64) {
        let offset = self.offsets.last().map_or(0.0, |last| last + distance);
        self.offsets.push(offset);
        let mut pool = Pool { origin: wish - offset, weight, end: self.offsets.len() };
        while let Some(before) = self.pools.pop_if(|before| before.origin > pool.origin) {
            pool.weight += before.weight;
            pool.origin += (before.origin - pool.origin) * before.weight / pool.weight;
        }
        self.pools.push(pool);
    }

    /// Tells `set` each thing's index and place between `low` and `high`, and empties the row.
    /// If the distances do not fit in, they all shrink in proportion.
    pub fn settle(&mut self, low: f64, high: f64, mut set: impl FnMut(usize, f64)) {
        let length = self.offsets.last().copied().unwrap_or(0.0);
        let room = (high - low).max(0.0);
        let squeeze = if length > room { room / length } else { 1.0 };
        let mut start = 0;
        for pool in self.pools.drain(..) {
            let origin = pool.origin.min(high - length).max(low);
            for index in start..pool.end {
                set(index, origin + self.offsets[index] * squeeze);
            }
            start = pool.end;
        }
        self.offsets.clear();
    }
}
