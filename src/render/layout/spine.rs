//! Places a tree that has one long path, with that path as a straight line.
//!
//! Needs: the layers of a tree in which only the nodes of `spine` have children.
//! Ensures: children keep their order, and stand on both sides of the one that the path goes through.

use super::along;
use super::canvas::{Canvas, NODE_GAP};
use super::layers::Layers;

const WIDEST_GAP: f64 = 56.0;

pub fn least_width(canvas: &Canvas, layers: &Layers, spine: &[usize]) -> f64 {
    place_with(canvas, layers, spine, NODE_GAP).1
}

pub fn place(canvas: &Canvas, layers: &Layers, spine: &[usize]) -> Vec<f64> {
    let [least, most] = [NODE_GAP, WIDEST_GAP].map(|gap| place_with(canvas, layers, spine, gap).1);
    let free = canvas.width_for(along::least_height(canvas, layers));
    let share = if most > free { ((free - least) / (most - least).max(1.0)).max(0.0) } else { 1.0 };
    place_with(canvas, layers, spine, NODE_GAP + share * (WIDEST_GAP - NODE_GAP)).0
}

/// The x of each node, and the width of the tree.
fn place_with(canvas: &Canvas, layers: &Layers, spine: &[usize], gap: f64) -> (Vec<f64>, f64) {
    let mut widths: Vec<f64> = canvas.sizes.iter().map(|size| size.width).collect();
    for link in &canvas.links {
        widths[link.to] = widths[link.to].max(link.label.map_or(0.0, |label| label.width - 4.0));
    }
    let mut xs = vec![0.0; widths.len()];
    for &[parent, next] in spine.array_windows() {
        let (family, mut x) = (&layers.below[parent], 0.0);
        for &child in family {
            xs[child] = x + widths[child] / 2.0;
            x += widths[child] + gap;
        }
        let middle = xs[next];
        family.iter().for_each(|&child| xs[child] -= middle);
    }
    let reach =
        |side: f64| xs.iter().zip(&widths).map(|(x, width)| side * x + width / 2.0).fold(0.0, f64::max);
    let width = reach(-1.0) + reach(1.0);
    (xs, width)
}
