//! Turns placed layers into a drawing: nodes on their ranks, a curve for each edge, labels on it.
//!
//! Needs: ordered layers and an x for each vertex.
//! Ensures: labels lie in the gaps between ranks, where there are no nodes. Curves run from tail to
//! head, also where `cycles` has turned them.

use super::canvas::{Canvas, Draft};
use super::labels::{self, Care, Growth};
use super::layers::{Layers, Lists};
use super::sketch::{RankGaps, Route};
use super::strand::{self, BOTTOM, Strand, TOP};
use super::wiring::Wiring;
use super::{loops, ports};
use crate::base::geometry::{Curve, Point};

pub fn draw(canvas: &Canvas, layers: &Layers, xs: &[f64]) -> Draft {
    let mut wiring = Wiring::new(canvas, layers, xs);
    let (mut fractions, mut doubtful) = (Vec::new(), 0.0);
    if canvas.largest_label().is_some() {
        let care = Care::for_strands(layers.hops.len());
        let before = wiring.gaps.clone();
        (fractions, doubtful) = place_labels(canvas, layers, &mut wiring, care);
        // Edges are best shaped for the gaps that they end up in.
        if care != Care::Blind && wiring.gaps != before {
            wiring.shape();
            (fractions, doubtful) = place_labels(canvas, layers, &mut wiring, care);
        }
    }

    let Wiring { bands, gaps, strands, .. } = &wiring;
    let mut levels = vec![0.0];
    for (rank, gap) in gaps.iter().enumerate() {
        levels.push(levels[rank] + (bands[rank] + bands[rank + 1]) / 2.0 + gap);
    }
    let gap_top = |hop: usize| {
        let rank = layers.ranks[layers.hops[hop].upper];
        levels[rank] + bands[rank] / 2.0
    };
    let mut pieces = Vec::new();
    let routes = canvas.links.iter().zip(&layers.chains).enumerate().map(|(index, (link, chain))| {
        if chain.is_empty() {
            return Route { curve: Curve::default(), label: None };
        }
        let label = link.label.map(|_| {
            let (hop, fraction) = (layers.middle(chain), fractions[index]);
            Point::new(strands[hop].at(fraction), gap_top(hop) + fraction * wiring.gap(hop))
        });
        pieces.clear();
        pieces.push(through_band(&wiring, chain.start, TOP, None));
        for hop in chain.clone() {
            pieces.push((strands[hop], wiring.gap(hop)));
            pieces.push(through_band(
                &wiring,
                hop,
                BOTTOM,
                Some(hop + 1).filter(|next| chain.contains(next)),
            ));
        }
        let top = gap_top(chain.start) - pieces[0].1;
        let head = if wiring.is_head(chain.start, TOP) { TOP } else { BOTTOM };
        Route { curve: strand::join(&mut pieces, top, head), label }
    });
    let mut routes: Vec<_> = routes.collect();
    let centres: Vec<_> =
        (0..layers.nodes).map(|node| Point::new(xs[node], levels[layers.ranks[node]])).collect();
    loops::draw(canvas, &centres, &mut routes);

    let mut draft = Draft::new(canvas, centres, routes);
    draft.doubt = (doubtful + piled_heads(canvas) / 2.0) / canvas.links.len().max(1) as f64;
    if canvas.links.iter().all(|link| layers.ranks[link.to] == layers.ranks[link.from] + 1) {
        draft.levels = levels;
    }
    draft
}

/// How many arrowheads find no room of their own.
fn piled_heads(canvas: &Canvas) -> f64 {
    let mut excess: Vec<_> = canvas.sizes.iter().map(|size| -ports::capacity(size.width)).collect();
    canvas.links.iter().for_each(|link| excess[link.to] += 1.0);
    excess.iter().map(|heads| heads.max(0.0)).sum()
}

/// Grows the gaps to suit. Returns how far down its hop each link's label is, and how many are doubtful.
fn place_labels(canvas: &Canvas, layers: &Layers, wiring: &mut Wiring, care: Care) -> (Vec<f64>, f64) {
    let hops = layers.hops.iter().enumerate().map(|(index, hop)| (layers.ranks[hop.upper], index));
    let in_gap = Lists::new(wiring.gaps.len(), hops);
    let mut fractions = vec![0.0; canvas.links.len()];
    let mut doubtful = 0.0;
    let growth = if matches!(canvas.goal.rank_gaps, RankGaps::Pitches(_)) {
        Growth::ToFit
    } else {
        Growth::ForClarity
    };
    for (rank, gap) in wiring.gaps.iter_mut().enumerate() {
        let hops = &in_gap[rank];
        let strands: Vec<_> = hops.iter().map(|&hop| wiring.strands[hop]).collect();
        let borne = hops.iter().enumerate().filter_map(|(index, &hop)| {
            let link = layers.hops[hop].link;
            (hop == layers.middle(&layers.chains[link])).then_some((index, canvas.links[link].label?))
        });
        let borne: Vec<_> = borne.collect();
        let staggered = labels::stagger(&strands, &borne, *gap, growth, care);
        *gap = staggered.height;
        doubtful += staggered.doubtful;
        for (&(index, _), fraction) in borne.iter().zip(staggered.fractions) {
            fractions[layers.hops[hops[index]].link] = fraction;
        }
    }
    (fractions, doubtful)
}

/// The strand that continues `hop` from `end` to a port or to the `next` hop, and its height.
fn through_band(wiring: &Wiring, hop: usize, end: usize, next: Option<usize>) -> (Strand, f64) {
    let slope = |hop: usize, end: usize| wiring.strands[hop].slopes(wiring.gap(hop))[end];
    let (far, height) = wiring.beyond(hop, end);
    let near = wiring.strands[hop].at(end as f64);
    let strand = if end == TOP {
        Strand::with_slopes(far, near, [(near - far) / height, slope(hop, TOP)], height)
    } else {
        let last = next.map_or((far - near) / height, |next| slope(next, TOP));
        Strand::with_slopes(near, far, [slope(hop, BOTTOM), last], height)
    };
    (strand, height)
}
