//! Spaces the ranks along the flow.
//!
//! Needs: layers and an x for each vertex.
//! Ensures: each rank is a band as high as its highest node. A gap between bands is higher the
//! further its edges run sideways, so that they cross at angles that the eye can follow (Huang,
//! Hong and Eades, 2008), and takes its share of any height that the page has to spare.

use super::canvas::Canvas;
use super::layers::Layers;
use super::sketch::RankGaps;
use super::{across, loops};

/// The least room between two ranks.
const RANK_GAP: f64 = 21.0;
/// What a gap between short edges would like, and the most that it takes to fill a page.
const ROOMY_GAP: f64 = 40.0;
const WIDEST_GAP: f64 = 84.0;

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
    let hops = layers.hops.iter().map(|hop| (hop.upper, hop.lower));
    for (one, other) in hops.chain(canvas.later_links.iter().map(|link| (link.from, link.to))) {
        let (longest, total) = &mut runs[layers.ranks[one].min(layers.ranks[other])];
        let run = (xs[one] - xs[other]).abs();
        *longest = longest.max(run);
        *total += run;
    }
    let needed = |&(longest, total): &(f64, f64)| RANK_GAP.max(longest / 8.0).max(total.sqrt());
    let roomy = |&(longest, total): &(f64, f64)| {
        // A wide fan gets less than its share, or it would dwarf the gaps below it.
        let for_slope = (longest / 2.0).min(30.0 + longest / 5.0);
        ROOMY_GAP.max(for_slope).max(2.5 * total.sqrt())
    };
    let bands = bands(canvas, layers);
    let mut gaps: Vec<f64> = runs.iter().map(needed).collect();
    let (left, right) = across::span(xs, &across::extents(canvas, layers));
    let free = canvas.height_for(right - left) - bands.iter().sum::<f64>();
    match &canvas.goal.rank_gaps {
        RankGaps::Tight => {}
        RankGaps::Roomy => grow(&mut gaps, runs.iter().map(roomy).collect(), free),
        RankGaps::Filling => {
            grow(&mut gaps, runs.iter().map(roomy).collect(), free);
            grow(&mut gaps, runs.iter().map(|runs| roomy(runs) + WIDEST_GAP - ROOMY_GAP).collect(), free);
        }
        RankGaps::Pitches(pitches) => {
            for ((gap, pitch), [upper, lower]) in gaps.iter_mut().zip(pitches).zip(bands.array_windows()) {
                *gap = gap.max(pitch - (upper + lower) / 2.0);
            }
        }
    }
    gaps
}

/// Takes all gaps the same share of the way to their `wishes`, until together they are `free` high.
fn grow(gaps: &mut [f64], wishes: Vec<f64>, free: f64) {
    let (taken, wished): (f64, f64) = (gaps.iter().sum(), wishes.iter().sum());
    let share = if free > taken { ((free - taken) / (wished - taken)).min(1.0) } else { 0.0 };
    gaps.iter_mut().zip(wishes).for_each(|(gap, wish)| *gap += share * (wish - *gap));
}
