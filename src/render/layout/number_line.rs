//! Sets numbered nodes along a line, with moves as arcs on both sides (Wattenberg, 2002).
//!
//! Needs: a different number for each node.
//! Ensures: the numbers are in order. Moves of the same length have the same side and height, so a
//! rule shows as a pattern, and longer arcs clear shorter ones. Nodes grow to hold their arrowheads.
//! Labelled arcs rise in storeys, with each label in a place that no other arc passes. A line too long
//! for the page is folded. Labelled moves go straight across a fold, and others round a turn.

use std::collections::BTreeMap;

use super::arcs;
use super::canvas::{Canvas, Draft};
use super::isotonic::Row;
use super::labels::{self, Care, Growth};
use super::layers::Lists;
use super::ports::{self, EdgeEnd};
use super::ribbon::{self, Ribbon};
use super::sketch::{RankGaps, Route};
use super::strand::{self, Strand};
use crate::base::geometry::{Curve, Point, Size};

/// Between neighbours: room for a short arrow, or just for air.
const ARROW_GAP: f64 = 13.0;
const PLAIN_GAP: f64 = 10.0;
/// The height of the lowest arc.
const LOWEST: f64 = 17.0;
/// Between the arcs of one stretch and those of the next.
const CHANNEL: f64 = 14.0;
const LABELLED_CHANNEL: f64 = 64.0;
/// A fold breaks the pattern, so it has to make the drawing this much larger.
const FOLD_GAIN: f64 = 1.25;
/// Longer moves cross in a knot when they go straight across a fold.
const LONGEST_OVER_FOLD: usize = 3;
const LABELLED_FOLD_DOUBT: f64 = 0.4;
/// The most that a node grows to for its arrowheads, and a storey for its labels.
const LONGEST_SIDE: f64 = 44.0;
const HIGHEST_STOREY: f64 = 72.0;
/// The least scale at which text can be read on a slide.
const LEGIBLE: f64 = 10.0 / 12.0;

pub fn draw(canvas: &Canvas, numbers: &[i64]) -> Draft {
    let (line, length) = folded(canvas, numbers);
    let draw = |length: usize| {
        let mut line = line.clone();
        if canvas.goal.rank_gaps != RankGaps::Tight {
            line.spread_out(length);
        }
        line.draft(length)
    };
    let (mut draft, count) = (draw(length), canvas.sizes.len());
    if length == count || !line.is_labelled {
        // The line may fit in one row with nodes of another shape.
        draft.doubt = if line.has_turns(length) { FOLD_GAIN - 1.0 } else { 0.0 };
        return draft;
    }
    // Moves over a fold cross each other, so their labels take room and are the hardest to place.
    draft.doubt = LABELLED_FOLD_DOUBT;
    let is_gain = canvas.legibility(draft.size()) / (1.0 + draft.doubt) > canvas.legibility(line.size(count));
    if is_gain { draft } else { draw(count) }
}

pub fn least_size(canvas: &Canvas, numbers: &[i64]) -> Size {
    let (line, length) = folded(canvas, numbers);
    line.size(length)
}

/// The line, and how many nodes go in each stretch of it.
fn folded(canvas: &Canvas, numbers: &[i64]) -> (NumberLine, usize) {
    let with_sides = |longest_side: f64| {
        let line = NumberLine::new(canvas, numbers, longest_side);
        let length = line.best_length();
        (line, length)
    };
    let (line, length) = with_sides(LONGEST_SIDE);
    // Where the text is too small already, it matters more than the arrowheads.
    if canvas.legibility(line.size(length)) < LEGIBLE { with_sides(0.0) } else { (line, length) }
}

/// How all moves by the same number of places are drawn.
#[derive(Clone, Copy, Default)]
struct Arc {
    /// -1 or 1.
    side: f64,
    height: f64,
    /// Up to this height a labelled arc's legs are upright, to pass between the labels of lower arcs.
    eaves: f64,
    /// The apex is half a place past the middle, as the legs of higher arcs stand there.
    is_skewed: bool,
}

#[derive(Clone)]
struct NumberLine {
    /// With the nodes grown for their arrowheads.
    canvas: Canvas,
    /// Each node's place in the order of the numbers.
    places: Vec<usize>,
    /// By how many places a move advances. Moves that are not here are straight arrows.
    arcs: BTreeMap<isize, Arc>,
    is_labelled: bool,
    cell: Size,
    pitch: f64,
    /// How far arcs and their labels reach beyond the nodes, on both sides.
    reach: [f64; 2],
}

impl NumberLine {
    fn new(canvas: &Canvas, numbers: &[i64], longest_side: f64) -> Self {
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
        let label = canvas.largest_label();
        let straight = label.is_none() && steps.contains(&1);
        steps.retain(|&step| !(straight && step == 1));
        let both_ways = steps.iter().any(|&step| step < 0);
        let arcs = steps.iter().enumerate().map(|(index, &step)| {
            let side = if both_ways { usize::from(step < 0) } else { index % 2 };
            (step, Arc { side: [-1.0, 1.0][side], ..Arc::default() })
        });

        let (canvas, arcs) = (canvas.clone(), arcs.collect());
        let mut line = Self {
            canvas,
            places,
            arcs,
            is_labelled: label.is_some(),
            cell: Size::default(),
            pitch: 0.0,
            reach: [0.0; 2],
        };
        let feet = line.make_room_for_ends(longest_side);
        line.cell = line.canvas.largest_node();
        line.pitch = line.cell.height + if straight { ARROW_GAP } else { PLAIN_GAP };
        match label {
            Some(label) => {
                line.pitch = line.pitch.max(label.height + feet.max(line.cell.height / 2.0) + 6.0);
                line.stack_storeys(&steps, label);
            }
            None => line.nest_arcs(&steps),
        }
        line
    }

    /// Lengthens the nodes to the most ends that one side has to take, and returns what those need.
    fn make_room_for_ends(&mut self, longest_side: f64) -> f64 {
        // For each side of each node, its tails and its heads.
        let mut ends = vec![[[0; 2]; 2]; self.places.len()];
        for (index, link) in self.canvas.links.iter().enumerate() {
            if let Some(arc) = self.arcs.get(&self.step(index)) {
                let side = usize::from(arc.side > 0.0);
                ends[link.from][side][0] += 1;
                ends[link.to][side][1] += 1;
            }
        }
        let lengths = ends.iter().flatten().map(|&[tails, heads]| ports::length_for(heads, tails));
        let needed = lengths.fold(0.0, f64::max);
        self.canvas.sizes.iter_mut().for_each(|size| size.height = size.height.max(needed.min(longest_side)));
        needed.min(self.canvas.largest_node().height)
    }

    /// `steps` come with the shortest first.
    fn nest_arcs(&mut self, steps: &[isize]) {
        for step in steps {
            let Some(arc) = self.arcs.get_mut(step) else { continue };
            let reach = &mut self.reach[usize::from(arc.side > 0.0)];
            let natural = LOWEST * (step.abs() as f64 * self.pitch / 40.0).powf(0.7);
            arc.height = natural.max(LOWEST).max(*reach + 2.0);
            *reach = arc.height;
        }
    }

    fn stack_storeys(&mut self, steps: &[isize], label: Size) {
        let clearance = label.width / 2.0 + 1.5;
        let mut highest = [None; 2];
        for step in steps {
            let Some(arc) = self.arcs.get_mut(step) else { continue };
            let side = usize::from(arc.side > 0.0);
            // The next arc of this length must have fallen clear of the label where it passes it.
            let half_span = (step.abs() as f64 + 1.0) * self.pitch / 2.0;
            let to_next = self.pitch - label.height / 2.0;
            let rise =
                if step.abs() > 2 { clearance * half_span / (to_next * arcs::ROOF_SLOPE) } else { 0.0 };
            arc.eaves = self.reach[side];
            arc.height = arc.eaves + (0.8 * rise).min(HIGHEST_STOREY).max(clearance + 12.0);
            arc.is_skewed = step % 2 == 0 && *step != 0;
            self.reach[side] = arc.height + clearance;
            highest[side] = Some(step);
        }
        for step in highest.into_iter().flatten() {
            self.arcs.entry(*step).and_modify(|arc| arc.is_skewed = false);
        }
    }

    fn breadth(&self) -> f64 {
        self.cell.width + self.reach[0] + self.reach[1]
    }

    /// The size with `length` nodes in each stretch.
    fn size(&self, length: usize) -> Size {
        let stretches = self.places.len().div_ceil(length) as f64;
        let (across, along) = (self.breadth() + CHANNEL, (length - 1) as f64 * self.pitch + self.cell.height);
        let turns = if self.has_turns(length) { (stretches - 1.0).min(2.0) } else { 0.0 };
        Size::new(stretches * across - CHANNEL, along + turns * ribbon::BULGE * across)
    }

    /// Whether moves go round the folds between stretches of this length. Labels would crowd there.
    fn has_turns(&self, length: usize) -> bool {
        length < self.places.len() && !self.arcs.is_empty() && !self.is_labelled
    }

    /// How many nodes to put in each stretch.
    fn best_length(&self) -> usize {
        let count = self.places.len();
        let scale = |length: usize| self.canvas.legibility(self.size(length));
        // Only text that could not be read is worth a knot.
        if self.is_labelled && self.longest_step() > LONGEST_OVER_FOLD && scale(count) >= LEGIBLE {
            return count;
        }
        // No move may jump a whole stretch.
        let shortest = self.longest_step().max(2);
        let folded =
            (2..count).map(|stretches| count.div_ceil(stretches)).take_while(|&length| length >= shortest);
        let best = folded.reduce(|best, length| if scale(length) > scale(best) { length } else { best });
        best.filter(|&length| scale(length) > FOLD_GAIN * scale(count)).unwrap_or(count)
    }

    /// Spends spare room on rounder arcs, which part sooner, and then on the gaps between the nodes.
    fn spread_out(&mut self, length: usize) {
        let (size, stretches) = (self.size(length), self.places.len().div_ceil(length) as f64);
        let spare = (self.canvas.width_for(size.height) - size.width) / stretches;
        let most = if self.canvas.goal.rank_gaps == RankGaps::Roomy { 0.55 } else { 1.0 };
        let factor =
            1.0 + if spare > 0.0 { (spare / (self.reach[0] + self.reach[1])).min(most) } else { 0.0 };
        for arc in self.arcs.values_mut() {
            (arc.height, arc.eaves) = (arc.height * factor, arc.eaves * factor);
        }
        self.reach = self.reach.map(|reach| reach * factor);
        let spare = (self.canvas.height_for(size.width) - size.height) / length as f64;
        self.pitch += spare.clamp(0.0, self.pitch / 2.0);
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
        let has_turns = self.has_turns(length);
        let (mut centres, mut routes) = self.drawn(if has_turns { self.places.len() } else { length });
        if has_turns {
            let (pitch, rim, reach) = (self.pitch, self.cell.width / 2.0, self.reach);
            Ribbon { length, pitch, rim, reach, channel: CHANNEL }.fold(&mut centres, &mut routes);
        }
        Draft::new(&self.canvas, centres, routes)
    }

    /// The nodes' centres and the routes, with the stretches side by side.
    fn drawn(&self, length: usize) -> (Vec<Point>, Vec<Route>) {
        let &Self { ref canvas, ref places, is_labelled, .. } = self;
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
            if let Some(&Arc { side, height, eaves, is_skewed }) = self.arcs.get(&self.step(index)) {
                let foot = |node: usize, y| Point::new(from.x + side * canvas.sizes[node].width / 2.0, y);
                let rim = from.x + side * self.cell.width / 2.0;
                let skew = if is_skewed { (self.pitch / 2.0).copysign(to.y - from.y) } else { 0.0 };
                let apex = Point::new(rim + side * height, (from.y + to.y) / 2.0 + skew);
                let (start, end) = (foot(link.from, ends[index][0]), foot(link.to, ends[index][1]));
                let shape =
                    if is_labelled && self.step(index).abs() > 1 { arcs::pointed } else { arcs::oval };
                route.curve = arcs::arch(start, apex, end, rim + side * eaves, shape);
                route.label = link.label.map(|_| apex);
            } else {
                let half =
                    |node: usize| Point::new(0.0, (canvas.sizes[node].height / 2.0).copysign(to.y - from.y));
                route.curve = Curve::through(from + half(link.from), [to - half(link.to)]);
            }
        }
        (centres, routes)
    }

    /// Routes `links` from the stretch at `x` to the next, and returns that one's x. Their labels go
    /// in a channel between the arcs of the two. Strands run downwards, so x and y change places here.
    fn cross_fold(&self, x: f64, links: &[usize], ends: &[[f64; 2]], routes: &mut [Route]) -> f64 {
        let canvas = &self.canvas;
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
        let least = if borne.is_empty() { CHANNEL } else { LABELLED_CHANNEL };
        let estimate = labels::stagger(&in_channel(least), &borne, least, Growth::ForClarity, care).height;
        let strands = in_channel(estimate);
        let staggered = labels::stagger(&strands, &borne, estimate, Growth::ForClarity, care);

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
            let head = if self.step(link) < 0 { strand::TOP } else { strand::BOTTOM };
            routes[link].curve = strand::join(&mut pieces, rim - insets[0], head);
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
                    .map(|&(lean, _, end)| EdgeEnd { wish: lean.signum() * length / 6.0, is_head: end == 1 });
                ports::spread(&mut row, length, wishes, |index, offset| {
                    ends[side[index].1][side[index].2] = ys[node] + offset
                });
            }
        }
        ends
    }
}
