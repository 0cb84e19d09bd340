//! Cuts edges into hops between neighbouring ranks.
//!
//! Needs: ranks in which only self-loops stay within a rank.
//! Ensures: an edge has a point of its own in each rank that it skips, so that later phases can
//! treat it like a thin node (Sugiyama, Tagawa and Toda, 1981). Points are counted before any is made.

use std::ops::{Index, Range};

use super::sketch::Sketch;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

const MAX_POINTS: usize = 400_000;

/// A list for each of the keys `0..count`, all in one allocation.
pub struct Lists {
    starts: Vec<usize>,
    items: Vec<usize>,
}

impl Lists {
    /// Keeps the order in which `pairs` of key and item come.
    pub fn new(count: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; count + 1];
        for (key, _) in pairs.clone() {
            starts[key + 1] += 1;
        }
        for key in 0..count {
            starts[key + 1] += starts[key];
        }
        let mut items = vec![0; starts[count]];
        let mut next = starts.clone();
        for (key, item) in pairs {
            items[next[key]] = item;
            next[key] += 1;
        }
        Self { starts, items }
    }
}

impl Index<usize> for Lists {
    type Output = [usize];

    #[inline]
    fn index(&self, key: usize) -> &[usize] {
        &self.items[self.starts[key]..self.starts[key + 1]]
    }
}

/// The part of an edge between two neighbouring ranks.
#[derive(Clone, Copy)]
pub struct Hop {
    pub upper: usize,
    pub lower: usize,
    pub link: usize,
}

/// A graph of vertices: the sketch's nodes under their own numbers, and then the points.
pub struct Layers {
    pub nodes: usize,
    pub ranks: Vec<usize>,
    /// The vertices of each rank, from left to right.
    pub rows: Vec<Vec<usize>>,
    pub hops: Vec<Hop>,
    /// The hops of each link, downwards. A self-loop has none.
    pub chains: Vec<Range<usize>>,
    pub above: Lists,
    pub below: Lists,
}

impl Layers {
    pub fn new(sketch: &Sketch, node_ranks: &[usize]) -> Result<Self> {
        let spans = sketch.links.iter().map(|link| node_ranks[link.from].abs_diff(node_ranks[link.to]));
        let points = spans.fold(0, |sum: usize, span| sum.saturating_add(span.saturating_sub(1)));
        if points > MAX_POINTS {
            let message = sentence!(
                "layers.graph-too-tangled",
                points = thousands(points),
                max_points = thousands(MAX_POINTS)
            );
            return Err(Error::limit(message));
        }

        let mut ranks = node_ranks.to_vec();
        let mut hops = Vec::with_capacity(points + sketch.links.len());
        let mut chains = Vec::with_capacity(sketch.links.len());
        for (link, ends) in sketch.links.iter().enumerate() {
            let first = hops.len();
            let (mut upper, last) =
                if ranks[ends.from] < ranks[ends.to] { (ends.from, ends.to) } else { (ends.to, ends.from) };
            while upper != last {
                let rank = ranks[upper] + 1;
                let lower = if rank == ranks[last] { last } else { ranks.len() };
                if lower != last {
                    ranks.push(rank);
                }
                hops.push(Hop { upper, lower, link });
                upper = lower;
            }
            chains.push(first..hops.len());
        }

        let mut rows = vec![Vec::new(); ranks.iter().max().map_or(0, |last| last + 1)];
        for (vertex, &rank) in ranks.iter().enumerate() {
            rows[rank].push(vertex);
        }
        let above = Lists::new(ranks.len(), hops.iter().map(|hop| (hop.lower, hop.upper)));
        let below = Lists::new(ranks.len(), hops.iter().map(|hop| (hop.upper, hop.lower)));
        Ok(Self { nodes: node_ranks.len(), ranks, rows, hops, chains, above, below })
    }

    pub fn vertices(&self) -> usize {
        self.ranks.len()
    }

    /// The hop that bears the label of a link with these hops.
    pub fn middle(&self, chain: &Range<usize>) -> usize {
        chain.start + (chain.len() - 1) / 2
    }

    pub fn is_node(&self, vertex: usize) -> bool {
        vertex < self.nodes
    }
}
