//! Gives each different position a number.
//!
//! Exploring spends most of its time here, waiting for memory. An `IndexSet` reads three places for
//! a look-up and has 17 bytes or more for each position. This reads two, and can be asked for the first early.

use std::hash::{BuildHasher, Hash};
use std::ops::Deref;

use foldhash::quality::FixedState;

use super::Id;

const EMPTY: u32 = 0;

/// A hash table with linear probing. It is also the slice of its positions, by their numbers.
pub struct Numbering<P> {
    positions: Vec<P>,
    /// A power of two of them, at most half in use. The bits that can index a slot hold a position's
    /// number plus 1. The others hold a part of its hash, which spares nearly all false comparisons.
    slots: Vec<u32>,
}

impl<P: Eq + Hash> Numbering<P> {
    pub fn new() -> Self {
        Self { positions: Vec::new(), slots: vec![EMPTY; 16] }
    }

    /// The position's hash. Its slot is read, so that it is in the cache by the time of `insert_hashed`.
    #[inline]
    pub fn prefetch(&self, position: &P) -> u64 {
        let hash = FixedState::default().hash_one(position);
        std::hint::black_box(self.slots[hash as usize & (self.slots.len() - 1)]);
        hash
    }

    /// The position's number, which is the next free one if it is new.
    pub fn insert(&mut self, position: P) -> Id {
        self.insert_hashed(self.prefetch(&position), position)
    }

    #[inline(always)]
    pub fn insert_hashed(&mut self, hash: u64, position: P) -> Id {
        let (slot, tag) = match self.probe(hash, |id| self.positions[id as usize] == position) {
            Ok(id) => return id,
            Err(vacancy) => vacancy,
        };
        self.positions.push(position);
        self.slots[slot] = tag | self.positions.len() as u32;
        if 2 * self.positions.len() > self.slots.len() {
            self.grow();
        }
        self.positions.len() as Id - 1
    }

    /// The number that `is_wanted`, or else the empty slot for it and the part of the hash to keep there.
    #[inline(always)]
    fn probe(&self, hash: u64, is_wanted: impl Fn(Id) -> bool) -> Result<Id, (usize, u32)> {
        let mask = self.slots.len() - 1;
        let (mut slot, tag) = (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32));
        while self.slots[slot] != EMPTY {
            let untagged = self.slots[slot] ^ tag;
            if untagged <= mask as u32 && is_wanted(untagged - 1) {
                return Ok(untagged - 1);
            }
            slot = (slot + 1) & mask;
        }
        Err((slot, tag))
    }

    #[cold]
    fn grow(&mut self) {
        const AT_A_TIME: usize = 256;
        // Small tables grow faster, as filling them anew costs more than their room.
        self.slots = vec![EMPTY; self.slots.len() * if self.slots.len() < 1 << 18 { 4 } else { 2 }];
        let (mut hashes, mut number) = (Vec::new(), 0);
        for positions in self.positions.chunks(AT_A_TIME) {
            hashes.extend(positions.iter().map(|position| self.prefetch(position)));
            for hash in hashes.drain(..) {
                number += 1;
                if let Err((slot, tag)) = self.probe(hash, |_| false) {
                    self.slots[slot] = tag | number;
                }
            }
        }
    }
}

impl<P> Deref for Numbering<P> {
    type Target = [P];

    fn deref(&self) -> &[P] {
        &self.positions
    }
}

#[cfg(test)]
mod tests {
    use std::hash::Hasher;

    use indexmap::IndexSet;

    use super::*;

    /// Eight of them share each hash.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Colliding(u32);

    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, state: &mut H) {
            state.write_u32(self.0 / 8);
        }
    }

    #[test]
    fn it_numbers_positions_as_an_index_set_does() {
        let (mut table, mut set, mut random) =
            (Numbering::new(), IndexSet::new(), fastrand::Rng::with_seed(1));
        for position in (0..30_000).map(|_| Colliding(random.u32(..10_000))) {
            assert_eq!(table.insert(position) as usize, set.insert_full(position).0);
        }
        assert!(table.iter().eq(&set));
    }
}
