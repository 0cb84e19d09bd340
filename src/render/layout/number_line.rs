//! Sets numbered nodes along a line, with moves as arcs on both sides (Wattenberg, 2002).
//!
//! Needs: a different number for each node.
//! Ensures: the numbers are in order. Moves of the same length have the same side and height, so a
//! rule shows as a pattern, and longer arcs clear shorter ones. A line too long for the page is
//! folded, and the moves over a fold go straight across to the next stretch.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Draft};
use super::isotonic::Row;
use super::labels::{self, Care};
use super::layers::Lists;
use super::ports::{self, End};
use super::sketch::Route;
use super::strand::{self, Strand};
use crate::base::geometry::{Curve, Point, Segment, Size};

/// Between neighbours: room for a short arrow, or just for air.
const ARROW_GAP: f64 = 13.0;
const PLAIN_GAP: f64 = 10.0;
/// The height of the lowest arc.
const LOWEST: f64 = 17.0;
/// Between the arcs of one stretch and those of the next.
const CHANNEL: f64 = 14.0;
/// A fold breaks the pattern, so it has to make the drawing this much larger.
const FOLD_GAIN: f64 = 1.4;

pub fn draw(canvas: &Canvas, numbers: &[i64]) -> Draft {
    let mut line = NumberLine::new(canvas, numbers);
    let length = line.best_length();
    line.raise_arcs(length);
    line.draft(length)
}

/// How all moves by the same number of places are drawn.
#[derive(Clone, Copy)]
struct Arc {
    /// -1 or 1.
    side: f64,
    height: f64,
}

struct NumberLine<'a> {
    canvas: &'a Canvas,
    /// Each node's place in the order of the numbers.
    places: Vec<usize>,
    /// By how many places a move advances. Moves that are not here are straight arrows.
    arcs: BTreeMap<isize, Arc>,
    cell: Size,
    pitch: f64,
    /// How far arcs and their labels reach beyond the nodes, on both sides.
    reach: [f64; 2],
}

impl<'a> NumberLine<'a> {
    fn new(canvas: &'a Canvas, numbers: &[i64]) -> Self {
        let count = canvas.sizes.len();
        let mut sorted: Vec<usize> = (0..count).collect();
        sorted.sort_by_key(|&node| numbers.get(node));
        if sorted[count.div_ceil(2)..].contains(&0) {
            sorted.reverse();
        }
        let mut places = vec![0; count];
        sorted.iter().enumerate().for_each(|(place, &node)| places[node] = place);

        let mut steps: Vec<_> =
            canvas.links.iter().map(|l| places[l.to] as isize - places[l.from] as isize).collect();
        steps.sort_unstable_by_key(|&step| (step.abs(), -step));
        steps.dedup();
        let (cell, label) = (canvas.largest_node(), canvas.largest_label());
        let straight = label.is_none() && steps.contains(&1);
        steps.retain(|&step| !(straight && step == 1));
        let label = label.unwrap_or_default();
        let gap = if straight { ARROW_GAP } else { PLAIN_GAP };
        let pitch = (cell.height + gap).max(if label.height > 0.0 {
            label.height + cell.height / 2.0 + 2.0
        } else {
            0.0
        });

        let both_ways = steps.iter().any(|&step| step < 0);
        let mut heights = [0.0_f64; 2];
        let mut arcs = BTreeMap::new();
        for (index, &step) in steps.iter().enumerate() {
            let side = if both_ways { usize::from(step < 0) } else { index % 2 };
            let natural = LOWEST * (step.abs() as f64 * pitch / 40.0).powf(0.7);
            let floor = if heights[side] > 0.0 {
                heights[side] + label.width + 2.0
            } else {
                LOWEST.max(label.width / 2.0 + 10.0)
            };
            heights[side] = natural.max(floor);
            arcs.insert(step, Arc { side: [-1.0, 1.0][side], height: heights[side] });
        }
        Self { canvas, places, arcs, cell, pitch, reach: heights.map(|height| height + label.width / 2.0) }
    }

    fn breadth(&self) -> f64 {
        self.cell.width + self.reach[0] + self.reach[1]
    }

    /// How many nodes to put in each stretch.
    fn best_length(&self) -> usize {
        let count = self.places.len();
        let scale = |length: usize| {
            let breadth = count.div_ceil(length) as f64 * (self.breadth() + CHANNEL);
            Size::new(breadth, length as f64 * self.pitch).scale_into(self.canvas.room).min(1.0)
        };
        // No move may jump a whole stretch.
        let shortest = self.longest_step().max(2);
        let folded =
            (2..count).map(|stretches| count.div_ceil(stretches)).take_while(|&length| length >= shortest);
        let best = folded.reduce(|best, length| if scale(length) > scale(best) { length } else { best });
        best.filter(|&length| scale(length) > FOLD_GAIN * scale(count)).unwrap_or(count)
    }

    /// Spends spare height on rounder arcs, which meet their nodes more steeply and part sooner.
    fn raise_arcs(&mut self, length: usize) {
        let free =
            self.canvas.width_for(length as f64 * self.pitch) / self.places.len().div_ceil(length) as f64;
        let spare = (free - self.breadth() - CHANNEL) / (self.reach[0] + self.reach[1]);
        let factor = 1.0 + if spare > 0.0 { spare.min(0.55) } else { 0.0 };
        self.arcs.values_mut().for_each(|arc| arc.height *= factor);
        self.reach = self.reach.map(|reach| reach * factor);
    }

    fn step(&self, link: usize) -> isize {
        let link = self.canvas.links[link];
        self.places[link.to] as isize - self.places[link.from] as isize
    }

    fn longest_step(&self) -> usize {
        self.arcs.keys().map(|step| step.unsigned_abs()).max().unwrap_or(1)
    }

    /// Each node's place along its stretch. Stretches take turns in direction, which keeps small
    /// steps over a fold short. Long ones, such as doublings, would then all cross in one point.
    fn ys(&self, length: usize) -> Vec<f64> {
        let snakes = 2 * self.longest_step() <= length;
        let slot = |place: usize| {
            if snakes && place / length % 2 == 1 { length - 1 - place % length } else { place % length }
        };
        self.places.iter().map(|&place| slot(place) as f64 * self.pitch).collect()
    }

    fn draft(&self, length: usize) -> Draft {
        let Self { canvas, places, .. } = self;
        let stretch = |node: usize| places[node] / length;
        let ys = self.ys(length);
        let ends = self.spread_ends(length, &ys);

        let stretches = places.len().div_ceil(length);
        let folding =
            canvas.links.iter().enumerate().filter(|(_, link)| stretch(link.from) != stretch(link.to));
        let folds = Lists::new(
            stretches,
            folding.map(|(index, link)| (stretch(link.from).min(stretch(link.to)), index)),
        );
        let mut routes = vec![Route { curve: Curve::default(), label: None }; canvas.links.len()];
        let mut xs = vec![0.0];
        for fold in 0..stretches - 1 {
            xs.push(self.cross_fold(xs[fold], &folds[fold], &ends, &mut routes));
        }

        let centres: Vec<_> = (0..places.len()).map(|node| Point::new(xs[stretch(node)], ys[node])).collect();
        for (index, (link, route)) in canvas.links.iter().zip(&mut routes).enumerate() {
            if stretch(link.from) != stretch(link.to) {
                continue;
            }
            let (from, to) = (centres[link.from], centres[link.to]);
            if let Some(&Arc { side, height }) = self.arcs.get(&self.step(index)) {
                let foot = |node: usize, y| Point::new(from.x + side * canvas.sizes[node].width / 2.0, y);
                let rim = from.x + side * self.cell.width / 2.0;
                let apex = Point::new(rim + side * height, (from.y + to.y) / 2.0);
                route.curve = arch(foot(link.from, ends[index][0]), apex, foot(link.to, ends[index][1]), rim);
                route.label = link.label.map(|_| apex);
            } else {
                let half =
                    |node: usize| Point::new(0.0, (canvas.sizes[node].height / 2.0).copysign(to.y - from.y));
                route.curve = Curve::through(from + half(link.from), [to - half(link.to)]);
            }
        }
        Draft::new(canvas, centres, routes)
    }

    /// Routes `links` from the stretch at `x` to the next, and returns that one's x. Their labels go
    /// in a channel between the arcs of the two. Strands run downwards, so x and y change places here.
    fn cross_fold(&self, x: f64, links: &[usize], ends: &[[f64; 2]], routes: &mut [Route]) -> f64 {
        let canvas = self.canvas;
        let ordered = |link: usize, [tail, head]: [f64; 2]| {
            if self.step(link) > 0 { [tail, head] } else { [head, tail] }
        };
        let sizes =
            links.iter().map(|&link| canvas.links[link].label.map(|size| Size::new(size.height, size.width)));
        let borne: Vec<_> = sizes.enumerate().filter_map(|(index, size)| Some((index, size?))).collect();
        let [after, before] = self.reach;
        let in_channel = |channel: f64| -> Vec<Strand> {
            let whole = before + channel + after;
            let lines =
                links.iter().map(|&link| ordered(link, ends[link])).map(|[a, b]| Strand::straight(a, b));
            lines
                .map(|line| Strand::straight(line.at(before / whole), line.at(1.0 - after / whole)))
                .collect()
        };
        let care = Care::for_strands(canvas.links.len());
        let estimate = labels::stagger(&in_channel(CHANNEL), &borne, CHANNEL, care).height;
        let strands = in_channel(estimate);
        let staggered = labels::stagger(&strands, &borne, estimate, care);

        let rim = x + self.cell.width / 2.0;
        for (&(index, _), t) in borne.iter().zip(staggered.fractions) {
            routes[links[index]].label =
                Some(Point::new(rim + before + t * staggered.height, strands[index].at(t)));
        }
        for (&link, &middle) in links.iter().zip(&strands) {
            let nodes = [canvas.links[link].from, canvas.links[link].to];
            let insets = ordered(link, nodes.map(|node| (self.cell.width - canvas.sizes[node].width) / 2.0));
            let [first, last] = ordered(link, ends[link]);
            let mut pieces = vec![
                (Strand::straight(first, first), insets[0]),
                (Strand::straight(first, middle.at(0.0)), before),
                (middle, staggered.height),
                (Strand::straight(middle.at(1.0), last), after),
                (Strand::straight(last, last), insets[1]),
            ];
            routes[link].curve = strand::join(&mut pieces, rim - insets[0], self.step(link) < 0);
            routes[link].curve.transform(|point| Point::new(point.y, point.x));
        }
        x + self.breadth() + staggered.height
    }

    /// The y of each link's tail and head on the sides of their nodes.
    fn spread_ends(&self, length: usize, ys: &[f64]) -> Vec<[f64; 2]> {
        let Self { canvas, places, .. } = self;
        // On each side of each node: the direction in which an edge leaves, its link and which end.
        let mut sides = vec![[Vec::new(), Vec::new()]; places.len()];
        for (index, link) in canvas.links.iter().enumerate() {
            for (end, node, other) in [(0, link.from, link.to), (1, link.to, link.from)] {
                let run = (ys[other] - ys[node]) / self.pitch;
                if places[node] / length != places[other] / length {
                    let side = usize::from(places[other] > places[node]);
                    sides[node][side].push((run * 1e-9, index, end));
                } else if let Some(arc) = self.arcs.get(&self.step(index)) {
                    // The shortest arcs are outermost, so that arcs of one node nest.
                    let lean = if node == other { (end as f64 - 0.5) * 1e-3 } else { 1.0 / run };
                    sides[node][usize::from(arc.side > 0.0)].push((lean, index, end));
                }
            }
        }
        let mut ends = vec![[0.0; 2]; canvas.links.len()];
        let mut row = Row::default();
        for (node, sides) in sides.iter_mut().enumerate() {
            let length = canvas.sizes[node].height;
            for side in sides {
                side.sort_by(|a, b| a.0.total_cmp(&b.0));
                let wishes = side
                    .iter()
                    .map(|&(lean, _, end)| End { wish: lean.signum() * length / 6.0, is_head: end == 1 });
                ports::spread(&mut row, length, wishes, |index, offset| {
                    ends[side[index].1][side[index].2] = ys[node] + offset
                });
            }
        }
        ends
    }
}

/// Two quarters of an oval, which lean a little at their feet. A foot short of `rim`, the x of the
/// broadest node's side, goes straight out first, or the arc might clip such a node.
fn arch(start: Point, apex: Point, end: Point, rim: f64) -> Curve {
    let handles = |foot: Point| {
        let run = apex.y - foot.y;
        (Point::new(rim + 0.6 * (apex.x - rim), foot.y + 0.15 * run), Point::new(apex.x, apex.y - 0.5 * run))
    };
    let ((rise, before), (fall, after)) = (handles(start), handles(end));
    let stem = |foot: Point, to: Point| ((foot.x - rim).abs() > 0.01).then_some(Segment::Line(to));
    let quarters = [Segment::Cubic(rise, before, apex), Segment::Cubic(after, fall, Point::new(rim, end.y))];
    let segments = stem(start, Point::new(rim, start.y)).into_iter().chain(quarters).chain(stem(end, end));
    Curve { start, segments: segments.collect() }
}
