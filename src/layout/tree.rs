//! Places the nodes of a tree across the flow.
//!
//! Needs: the layers of a tree.
//! Ensures: children keep their order, a parent is midway between its first and last child, equal
//! subtrees look equal, and subtrees are as close as their contours allow (Reingold and Tilford,
//! 1981). Packing from the left and from the right and taking the mean spreads small subtrees
//! between large ones. Only the shorter of two contours is ever walked, so the time is linear.

use super::NODE_GAP;
use super::frame::Frame;
use super::layers::Layers;

/// Cousins stand a little further apart than siblings, so that families show.
const FAMILY_GAP: f64 = NODE_GAP + 4.0;

/// The left and right limits of a subtree at each depth, the deepest first so that a parent is a push.
#[derive(Default)]
struct Contour {
    limits: Vec<[f64; 2]>,
    /// To be added to every limit.
    shift: f64,
}

impl Contour {
    fn depth(&self) -> usize {
        self.limits.len()
    }

    /// How far the subtree reaches from its root towards `side`: 0 is left and 1 is right.
    fn reach(&self, depth: usize, side: usize) -> f64 {
        let limit = self.limits[self.depth() - 1 - depth][side] + self.shift;
        if side == 0 { -limit } else { limit }
    }

    /// Takes in a contour that is no deeper.
    fn absorb(&mut self, other: &Self) {
        let shift = other.shift - self.shift;
        for (own, [left, right]) in self.limits.iter_mut().rev().zip(other.limits.iter().rev()) {
            *own = [own[0].min(left + shift), own[1].max(right + shift)];
        }
    }
}

pub fn place(frame: &Frame, layers: &Layers) -> Vec<f64> {
    let mut widths: Vec<f64> = frame.sizes.iter().map(|size| size.width).collect();
    for link in &frame.links {
        // With this much room, the labels of a family can stand in one row above the children.
        widths[link.to] = widths[link.to].max(link.label.map_or(0.0, |label| label.width));
    }
    widths.resize(layers.vertices(), 0.0);

    let mut contours: Vec<Contour> = widths.iter().map(|_| Contour::default()).collect();
    let mut xs = vec![0.0; widths.len()];
    for &parent in layers.rows.iter().rev().flatten() {
        let children = &layers.below[parent];
        let mut family: Vec<_> = children.iter().map(|&child| std::mem::take(&mut contours[child])).collect();
        let from_left = pack(family.iter(), 1);
        let from_right = pack(family.iter().rev(), 0);
        let centring = (from_left.last().unwrap_or(&0.0) - from_right.last().unwrap_or(&0.0)) / 4.0;
        for (index, &child) in children.iter().enumerate() {
            xs[child] = (from_left[index] - from_right[children.len() - 1 - index]) / 2.0 - centring;
            family[index].shift += xs[child];
        }
        family.sort_by_key(Contour::depth);
        let mut contour = family.pop().unwrap_or_default();
        family.iter().for_each(|other| contour.absorb(other));
        let half = widths[parent] / 2.0;
        contour.limits.push([-half - contour.shift, half - contour.shift]);
        contours[parent] = contour;
    }
    for &parent in layers.rows.iter().flatten() {
        for &child in &layers.below[parent] {
            xs[child] += xs[parent];
        }
    }
    xs
}

/// Each subtree's distance from the first when they are set down one by one towards `side`.
fn pack<'a>(family: impl Iterator<Item = &'a Contour>, side: usize) -> Vec<f64> {
    let mut places = Vec::new();
    // The subtrees that can still be seen from that side, the nearest and shallowest last.
    let mut exposed: Vec<(&Contour, f64)> = Vec::new();
    for contour in family {
        let mut place: f64 = 0.0;
        let mut start = 0;
        while let Some(&(other, other_place)) = exposed.last() {
            for depth in start..other.depth().min(contour.depth()) {
                let gap = if depth == 0 { NODE_GAP } else { FAMILY_GAP };
                place =
                    place.max(other_place + other.reach(depth, side) + gap + contour.reach(depth, 1 - side));
            }
            if other.depth() > contour.depth() {
                break;
            }
            start = other.depth();
            exposed.pop();
        }
        exposed.push((contour, place));
        places.push(place);
    }
    places
}
