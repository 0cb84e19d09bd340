//! Staggers move labels along the edges that cross one gap between rows.
//!
//! Needs: all strands in the gap, and nothing else in it.
//! Ensures: each label is centred on its own strand, inside the gap and clear of the other labels.
//! The gap grows until that is possible, and further while that uncovers edges. Among its free
//! places a label takes the one that hides least of other edges (candidate positions with costs, as
//! in Kakoulis and Tollis, 1997).

use std::collections::BTreeMap;
use std::ops::Range;

use super::strand::Strand;
use crate::geometry::Size;

/// Kept free at both ends of the gap, for arrowheads.
const MARGIN: f64 = 8.0;
/// Kept free between labels.
const PADDING: f64 = 2.0;
/// Up to this many labels in a gap are worth second thoughts.
const FEW: usize = 80;

#[derive(Default)]
pub struct Staggered {
    pub height: f64,
    /// How far down its strand each label is, as a fraction.
    pub fractions: Vec<f64>,
    /// How many labels, roughly, could be taken for another edge's.
    pub doubtful: f64,
}

/// Places `labels`, each with the index of its strand, in a gap that is at least `height` high.
pub fn stagger(strands: &[Strand], labels: &[(usize, Size)], height: f64) -> Staggered {
    let Some(tallest) = labels.iter().map(|label| label.1.height + PADDING).reduce(f64::max) else {
        return Staggered { height, ..Staggered::default() };
    };
    let attempt = |height| Gap::new(strands, labels, height, tallest).fill();
    let mut height = height.max(tallest + 2.0 * MARGIN + 2.0);
    let mut best = loop {
        match attempt(height) {
            Ok(staggered) => break staggered,
            Err(placed) if labels.len() <= FEW && placed > 0 => height *= 1.12,
            Err(placed) => height *= (labels.len() as f64 / (placed + 1) as f64).clamp(1.3, 3.0),
        }
    };
    if labels.len() <= FEW {
        // A label made plain is worth this many points of height.
        let price = |staggered: &Staggered| staggered.height + 12.0 * staggered.doubtful;
        for roomier in [1.15, 1.3, 1.5].map(|factor| height * factor) {
            if roomier < price(&best) {
                best =
                    attempt(roomier).into_iter().fold(best, |a, b| if price(&b) < price(&a) { b } else { a });
            }
        }
    }
    best
}

/// A slice of the gap, from side to side.
struct Strip {
    /// The right end of each label in the strip, by its left end, in sixteenths of a point.
    taken: BTreeMap<i64, i64>,
    /// The least and the greatest x of each strand in the strip, both sorted.
    lefts: Vec<f64>,
    rights: Vec<f64>,
}

impl Strip {
    fn strands_within(&self, reach: f64, x: f64) -> usize {
        self.lefts.partition_point(|&left| left <= x + reach)
            - self.rights.partition_point(|&right| right < x - reach)
    }
}

/// A place for a label.
struct Spot {
    strips: Range<usize>,
    sides: Range<i64>,
    fraction: f64,
    hidden: f64,
}

impl Spot {
    /// Other things being equal, labels line up a little past the middle, where siblings have parted.
    fn cost(&self) -> f64 {
        self.hidden + 0.5 * (self.fraction - 0.55).abs()
    }
}

struct Gap<'a> {
    strands: &'a [Strand],
    labels: &'a [(usize, Size)],
    height: f64,
    /// The height of a strip.
    step: f64,
    strips: Vec<Strip>,
}

impl<'a> Gap<'a> {
    fn new(strands: &'a [Strand], labels: &'a [(usize, Size)], height: f64, tallest: f64) -> Self {
        let usable = height - 2.0 * MARGIN;
        // A crowd gets whole rows, and in a very high gap only as many as it is likely to need.
        let count = if labels.len() <= FEW {
            ((usable / tallest * 5.0) as usize).min(5 * labels.len() + 20)
        } else {
            ((usable / tallest) as usize).min(16 + (4.0 * usable / tallest).sqrt() as usize)
        };
        let step = usable / count as f64;
        let strip = |index: usize| {
            let [top, bottom] = [index, index + 1].map(|border| (MARGIN + border as f64 * step) / height);
            let ends = strands.iter().map(|strand| (strand.at(top), strand.at(bottom)));
            let (mut lefts, mut rights): (Vec<f64>, Vec<f64>) =
                ends.map(|(a, b)| (a.min(b), a.max(b))).unzip();
            lefts.sort_unstable_by(f64::total_cmp);
            rights.sort_unstable_by(f64::total_cmp);
            Strip { taken: BTreeMap::new(), lefts, rights }
        };
        Self { strands, labels, height, step, strips: (0..count).map(strip).collect() }
    }

    /// Places all labels, or says how many found a place.
    fn fill(mut self) -> Result<Staggered, usize> {
        let count = self.labels.len();
        let mut turns: Vec<usize> = (0..count).collect();
        let mut best: Result<Staggered, usize> = Err(0);
        // Labels that fared badly choose earlier in the next round (Joslin and Clements, 1999).
        let mut grievances = vec![0.0; count];
        for _ in 0..if count <= FEW { 6 } else { 1 } {
            self.strips.iter_mut().for_each(|strip| strip.taken.clear());
            let mut staggered = Staggered { height: self.height, fractions: vec![0.0; count], doubtful: 0.0 };
            let unplaced = turns.iter().position(|&label| {
                let Some(spot) = self.best_spot(label) else {
                    grievances[label] += 3.0;
                    return true;
                };
                for strip in &mut self.strips[spot.strips] {
                    strip.taken.insert(spot.sides.start, spot.sides.end);
                }
                staggered.fractions[label] = spot.fraction;
                staggered.doubtful += spot.hidden.min(1.5);
                grievances[label] += spot.hidden;
                false
            });
            match (unplaced, &best) {
                (None, _) if staggered.doubtful == 0.0 => return Ok(staggered),
                (None, Ok(known)) if known.doubtful <= staggered.doubtful => {}
                (None, _) => best = Ok(staggered),
                (Some(placed), Err(_)) => best = Err(placed),
                (Some(_), Ok(_)) => {}
            }
            turns.sort_by(|&a, &b| f64::total_cmp(&grievances[b], &grievances[a]));
        }
        best
    }

    fn best_spot(&self, label: usize) -> Option<Spot> {
        let height = self.labels[label].1.height + PADDING;
        let span = ((height / self.step).ceil() as usize).clamp(1, self.strips.len());
        let places = self.strips.len() - span + 1;
        // In a crowd, each label compares a few free places, starting at a different one.
        let (start, choices) = if self.labels.len() <= FEW { (0, places) } else { (label * 7 % places, 8) };
        let free = (0..places)
            .map(|first| (start + first) % places)
            .filter_map(|first| self.spot(label, first..first + span));
        free.take(choices).min_by(|a, b| a.cost().total_cmp(&b.cost()))
    }

    fn spot(&self, label: usize, strips: Range<usize>) -> Option<Spot> {
        let (strand, size) = self.labels[label];
        let fraction = (MARGIN + (strips.start + strips.end) as f64 / 2.0 * self.step) / self.height;
        let (x, half) = (self.strands[strand].at(fraction), (size.width + PADDING) / 2.0);
        let sides = ((x - half) * 16.0) as i64..((x + half) * 16.0) as i64;
        let under = &self.strips[strips.clone()];
        if under.iter().any(|strip| {
            strip.taken.range(..sides.end).next_back().is_some_and(|(_, &end)| end > sides.start)
        }) {
            return None;
        }
        // An edge through the middle of a label claims it. One under its rim is only hidden.
        let touching = under.iter().map(|strip| strip.strands_within(half, x).saturating_sub(1));
        let (most, sum) = touching.fold((0, 0), |(most, sum), count| (count.max(most), sum + count));
        let rivals = if most == 0 {
            0
        } else {
            under[under.len() / 2].strands_within(half / 2.0, x).saturating_sub(1)
        };
        let hidden = 0.25 * most as f64 + 0.4 * sum as f64 / under.len() as f64 + 0.6 * rivals as f64;
        Some(Spot { strips, sides, fraction, hidden })
    }
}
