//! Places the nodes of a tree across the flow.
//!
//! Needs: the layers of a tree.
//! Ensures: children keep their order, a parent is midway between its first and last child, equal
//! subtrees look equal, and subtrees are as close as their contours allow (Reingold and Tilford,
//! 1981). Packing from the left and from the right and taking the mean spreads small subtrees
//! between large ones. Only the shorter of two contours is ever walked, so the time is linear.

use smallvec::SmallVec;

use super::along;
use super::canvas::{Canvas, NODE_GAP};
use super::layers::Layers;

/// The gaps between siblings and between cousins. Where there is room, they show the families.
const ROOMY: [f64; 2] = [20.0, 32.0];
const TIGHT: [f64; 2] = [NODE_GAP; 2];

/// One for each child of a node, mostly without an allocation.
type Few<T> = SmallVec<[T; 6]>;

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

pub fn least_width(canvas: &Canvas, layers: &Layers) -> f64 {
    place_with(canvas, layers, TIGHT).1
}

pub fn place(canvas: &Canvas, layers: &Layers) -> Vec<f64> {
    let (tight, least) = place_with(canvas, layers, TIGHT);
    let free = canvas.width_for(along::least_height(canvas, layers));
    if least >= free {
        return tight;
    }
    // Any blend of two tidy drawings is tidy.
    let (roomy, most) = place_with(canvas, layers, ROOMY);
    let share = if most > free { (free - least) / (most - least) } else { 1.0 };
    tight.iter().zip(roomy).map(|(tight, roomy)| tight + share * (roomy - tight)).collect()
}

/// The x of each node, and the width of the tree.
fn place_with(canvas: &Canvas, layers: &Layers, gaps: [f64; 2]) -> (Vec<f64>, f64) {
    let mut widths: Vec<f64> = canvas.sizes.iter().map(|size| size.width).collect();
    for link in &canvas.links {
        // With this much room, the labels of a family can stand in one row above the children.
        widths[link.to] = widths[link.to].max(link.label.map_or(0.0, |label| label.width - 4.0));
    }
    widths.resize(layers.vertices(), 0.0);

    let mut contours: Vec<Contour> = widths.iter().map(|_| Contour::default()).collect();
    let mut xs = vec![0.0; widths.len()];
    for &parent in layers.rows.iter().rev().flatten() {
        let children = &layers.below[parent];
        let mut family: Few<_> = children.iter().map(|&child| std::mem::take(&mut contours[child])).collect();
        let from_left = pack(family.iter(), 1, gaps);
        let from_right = pack(family.iter().rev(), 0, gaps);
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
    let reach =
        |side| (0..contours[0].depth()).map(|depth| contours[0].reach(depth, side)).fold(0.0, f64::max);
    (xs, reach(0) + reach(1))
}

/// Each subtree's distance from the first when they are set down one by one towards `side`.
fn pack<'a>(family: impl Iterator<Item = &'a Contour>, side: usize, gaps: [f64; 2]) -> Few<f64> {
    let mut places = Few::new();
    // The subtrees that can still be seen from that side, the nearest and shallowest last.
    let mut exposed: Few<(&Contour, f64)> = Few::new();
    for contour in family {
        let mut place: f64 = 0.0;
        let mut start = 0;
        while let Some(&(other, other_place)) = exposed.last() {
            for depth in start..other.depth().min(contour.depth()) {
                let gap = gaps[depth.min(1)];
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
