//! Staggers move labels along the edges that cross one gap between rows.
//!
//! Needs: all strands in the gap, and nothing else in it.
//! Ensures: each label is centred on its own strand, inside the gap and clear of the other labels.
//! The gap grows until that is possible. Among the free places a label takes the one that hides
//! least of other edges (candidate positions with costs, as in Kakoulis and Tollis, 1997).

use std::collections::BTreeMap;

use super::strand::Strand;
use crate::geometry::Size;

/// Kept free at both ends of the gap, for arrowheads.
const MARGIN: f64 = 9.0;
/// Kept free between labels.
const PADDING: f64 = 2.0;
/// How many places a label compares.
const CHOICES: usize = 24;

pub struct Staggered {
    pub height: f64,
    /// How far down its strand each label is, as a fraction.
    pub fractions: Vec<f64>,
}

/// Places `labels`, each with the index of its strand, in a gap that is at least `height` high.
pub fn stagger(strands: &[Strand], labels: &[(usize, Size)], height: f64) -> Staggered {
    let Some(largest) = labels.iter().map(|label| label.1).reduce(Size::max) else {
        return Staggered { height, fractions: Vec::new() };
    };
    let mut height = height.max(largest.height + PADDING + 2.0 * MARGIN + 2.0);
    loop {
        match attempt(strands, labels, height, largest) {
            Ok(fractions) => return Staggered { height, fractions },
            Err(placed) => height *= (labels.len() as f64 / (placed + 1) as f64).clamp(1.1, 2.0),
        }
    }
}

/// A slice of the gap, from side to side.
struct Strip {
    /// The right end of each label in the strip, by its left end, in sixteenths of a point.
    taken: BTreeMap<i64, i64>,
    lefts: Vec<f64>,
    rights: Vec<f64>,
}

fn attempt(
    strands: &[Strand],
    labels: &[(usize, Size)],
    height: f64,
    largest: Size,
) -> Result<Vec<f64>, usize> {
    let usable = height - 2.0 * MARGIN;
    let count = ((usable / (largest.height + PADDING) * 4.0).ceil() as usize).min(4 * labels.len() + 24);
    let step = usable / count as f64;
    let fraction = |strip: f64| (MARGIN + strip * step) / height;
    let mut strips: Vec<Strip> = (0..count)
        .map(|index| {
            let ends =
                strands.iter().map(|s| (s.at(fraction(index as f64)), s.at(fraction(index as f64 + 1.0))));
            let (mut lefts, mut rights): (Vec<f64>, Vec<f64>) =
                ends.map(|(a, b)| (a.min(b), a.max(b))).unzip();
            lefts.sort_unstable_by(f64::total_cmp);
            rights.sort_unstable_by(f64::total_cmp);
            Strip { taken: BTreeMap::new(), lefts, rights }
        })
        .collect();
    let mut fractions = Vec::new();
    for &(strand, size) in labels {
        let span = (((size.height + PADDING) / step).ceil() as usize).min(count);
        let half = (size.width + PADDING) / 2.0;
        let mut best: Option<(f64, usize, i64, i64)> = None;
        let stride = (count - span) / CHOICES + 1;
        for first in 0..=count - span {
            if best.is_some() && first % stride != 0 {
                continue;
            }
            let t = fraction(first as f64 + span as f64 / 2.0);
            let x = strands[strand].at(t);
            let (left, right) = (((x - half) * 16.0) as i64, ((x + half) * 16.0) as i64);
            let under = &strips[first..first + span];
            if under.iter().any(|s| s.taken.range(..right).next_back().is_some_and(|(_, &end)| end > left)) {
                continue;
            }
            let hidden = under.iter().map(|s| {
                s.lefts.partition_point(|&l| l < x + half) - s.rights.partition_point(|&r| r <= x - half)
            });
            let cost = hidden.sum::<usize>() as f64 / span as f64 + (t - 0.55).abs();
            if best.is_none_or(|best| cost < best.0) {
                best = Some((cost, first, left, right));
            }
        }
        let (_, first, left, right) = best.ok_or(fractions.len())?;
        for strip in &mut strips[first..first + span] {
            strip.taken.insert(left, right);
        }
        fractions.push(fraction(first as f64 + span as f64 / 2.0));
    }
    Ok(fractions)
}
