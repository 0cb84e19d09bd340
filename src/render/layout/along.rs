//! Spaces the ranks along the flow.
//!
//! Needs: layers and an x for each vertex.
//! Ensures: each rank is a band as high as its highest node. A gap between bands is higher the
//! further its edges run sideways, so that they cross at angles that the eye can follow (Huang,
//! Hong and Eades, 2008), and takes its share of any height that the page has to spare.

use super::canvas::Canvas;
use super::layers::Layers;
use super::{across, loops};

/// The least room between two ranks.
const RANK_GAP: f64 = 30.0;

/// The height of each rank.
pub fn bands(canvas: &Canvas, layers: &Layers) -> Vec<f64> {
    let mut bands = vec![1.0_f64; layers.rows.len()];
    for ((size, room), &rank) in canvas.sizes.iter().zip(loops::room(canvas)).zip(&layers.ranks) {
        bands[rank] = bands[rank].max(size.height).max(room.height);
    }
    bands
}

/// The height of the drawing if no gap needs more than the least.
pub fn least_height(canvas: &Canvas, layers: &Layers) -> f64 {
    bands(canvas, layers).iter().map(|band| band + RANK_GAP).sum::<f64>() - RANK_GAP
}

/// The height of the gap below each rank but the last.
pub fn gaps(canvas: &Canvas, layers: &Layers, xs: &[f64]) -> Vec<f64> {
    let mut runs = vec![(0.0_f64, 0.0); layers.rows.len() - 1];
    for hop in &layers.hops {
        let (longest, total) = &mut runs[layers.ranks[hop.upper]];
        let run = (xs[hop.upper] - xs[hop.lower]).abs();
        *longest = longest.max(run);
        *total += run;
    }
    let needed = |&(longest, total): &(f64, f64)| RANK_GAP.max(longest / 6.0).max(1.2 * total.sqrt());
    let wished = |&(longest, total): &(f64, f64)| {
        // A wide fan gets less than its share, or it would dwarf the gaps below it.
        let for_slope = (longest / 2.0).min(RANK_GAP + longest / 5.0);
        (RANK_GAP + 10.0).max(for_slope).max(2.5 * total.sqrt())
    };
    let (all_needed, all_wished): (f64, f64) = (runs.iter().map(needed).sum(), runs.iter().map(wished).sum());

    let (left, right) = across::span(xs, &across::extents(canvas, layers));
    let spare = canvas.height_for(right - left) - bands(canvas, layers).iter().sum::<f64>() - all_needed;
    let share = if spare > 0.0 { (spare / (all_wished - all_needed)).min(1.0) } else { 0.0 };
    runs.iter().map(|runs| needed(runs) + share * (wished(runs) - needed(runs))).collect()
}
