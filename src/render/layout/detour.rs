//! Leads an edge of a finished drawing to another node, while all else stays where it is.
//!
//! Needs: a layout in ranks, in which the edge led to the next rank.
//! Ensures: the edge runs in the gaps between ranks, and passes a rank only between its nodes. Its
//! arrowhead and its label keep clear of the others where there is room.

use super::canvas::onto_outline;
use super::sketch::{Flow, Layout, Link, NodeBox, Route};
use super::strand::{self, Strand};
use crate::base::geometry::{Curve, Point, Rect, Segment, Size};

const BETWEEN_ENDS: f64 = 7.5;
/// How far an edge keeps from a node that it passes, if there is room.
const CLEARANCE: f64 = 9.0;
/// The least length of a straight arrow between neighbours.
const SHORTEST_ARROW: f64 = 20.0;
/// The slopes, as x over y, at which an edge leaves and arrives.
const FLATTEST_TAIL: f64 = 3.0;
const FLATTEST_HEAD: f64 = 1.1;

/// The drawing as it is when play runs downwards.
struct Ranks {
    boxes: Vec<Rect>,
    /// The top and the bottom of each rank.
    bands: Vec<[f64; 2]>,
    ranks: Vec<usize>,
    /// Where the other edges begin and end.
    ends: Vec<Point>,
    width: f64,
}

/// Routes `links[index]` anew. `nodes` and `links` are those still drawn, which are the layout's first.
pub fn redirect(layout: &Layout, nodes: &[NodeBox], links: &[Link], index: usize) -> Route {
    let turn = |point: Point| if layout.flow == Flow::Down { point } else { Point::new(point.y, point.x) };
    let others = || layout.routes.iter().zip(links).enumerate().filter(|(other, _)| *other != index);
    let bounds = |node: usize| Rect::new(turn(layout.centres[node]), layout.flow.turn(layout.sizes[node]));
    let rank = |node: usize| layout.levels.partition_point(|level| *level < bounds(node).centre.y - 0.5);
    let mut bands: Vec<[f64; 2]> = layout.levels.iter().map(|&level| [level; 2]).collect();
    for node in 0..layout.centres.len() {
        let [top, bottom] = &mut bands[rank(node)];
        (*top, *bottom) = (top.min(bounds(node).top()), bottom.max(bounds(node).bottom()));
    }
    let ranks = Ranks {
        boxes: (0..nodes.len()).map(bounds).collect(),
        bands,
        ranks: (0..nodes.len()).map(rank).collect(),
        ends: others().flat_map(|(_, (route, _))| [route.curve.start, route.curve.end()]).map(turn).collect(),
        width: layout.flow.turn(layout.size).width,
    };
    let Link { from, to, label } = links[index];
    let mut curve = ranks.curve(from, to, turn(layout.routes[index].curve.start).x);
    curve.transform(turn);
    curve.start = onto_outline(curve.start, layout.centres[from], nodes[from]);
    if let Some(Segment::Line(end) | Segment::Cubic(_, _, end)) = curve.segments.last_mut() {
        *end = onto_outline(*end, layout.centres[to], nodes[to]);
    }
    let label = label.map(|size| {
        let labels = others().filter_map(|(_, (route, link))| Some(Rect::new(route.label?, link.label?)));
        let boxes = nodes.iter().zip(&layout.centres).map(|(node, &centre)| Rect::new(centre, node.size));
        label_place(&curve, size, &labels.chain(boxes).collect::<Vec<Rect>>())
    });
    Route { curve, label }
}

impl Ranks {
    /// `tail` is the x at which the edge has left its node so far.
    fn curve(&self, from: usize, to: usize, tail: f64) -> Curve {
        let (source, target) = (self.boxes[from], self.boxes[to]);
        let (first, last) = (self.ranks[from], self.ranks[to]);
        if first == last {
            return self.within_rank(from, to, tail);
        }
        // From the upper node to the lower, whichever way the edge points.
        let is_upwards = last < first;
        let (upper, lower) = if is_upwards { (target, source) } else { (source, target) };
        let top = if is_upwards { self.port(upper, upper.bottom(), lower.centre.x) } else { tail };
        let bottom = self.port(lower, lower.top(), upper.centre.x);
        let [tail, head] = [FLATTEST_TAIL, FLATTEST_HEAD];
        let (first, last) = (first.min(last), first.max(last));
        let mut pieces = vec![(Strand::straight(top, top), self.bands[first][1] - upper.bottom())];
        let mut x = top;
        for rank in first + 1..=last {
            let wish = x + (bottom - x) / (last - rank + 1) as f64;
            let next = if rank == last { bottom } else { self.lane(rank, wish) };
            let [band_top, band_bottom] = self.bands[rank];
            let gap = band_top - self.bands[rank - 1][1];
            let slope = |is_at_node: bool, flattest: f64| {
                if is_at_node { ((next - x) / gap).clamp(-flattest, flattest) } else { 0.0 }
            };
            let slopes = [
                slope(rank == first + 1, if is_upwards { head } else { tail }),
                slope(rank == last, if is_upwards { tail } else { head }),
            ];
            pieces.push((Strand::with_slopes(x, next, slopes, gap), gap));
            let onwards = if rank == last { lower.top() } else { band_bottom };
            pieces.push((Strand::straight(next, next), onwards - band_top));
            x = next;
        }
        pieces.retain(|&(_, height)| height > 0.01);
        strand::join(&mut pieces, upper.bottom(), if is_upwards { strand::TOP } else { strand::BOTTOM })
    }

    /// Straight to a neighbour, and else in a bow through the gap below.
    fn within_rank(&self, from: usize, to: usize, tail: f64) -> Curve {
        let (source, target, rank) = (self.boxes[from], self.boxes[to], self.ranks[from]);
        let side = (target.centre.x - source.centre.x).signum();
        let start = source.centre + Point::new(side * source.size.width / 2.0, 0.0);
        let end = target.centre - Point::new(side * target.size.width / 2.0, 0.0);
        let between = Rect::new(start.towards(end, 0.5), Size::new((end.x - start.x).abs() - 1.0, 1.0));
        let is_free = !self.boxes.iter().any(|other| other.overlaps(between))
            && !self.ends.iter().any(|taken| taken.distance(start) < 1.0);
        if from != to && is_free && between.size.width >= SHORTEST_ARROW {
            return Curve::through(start, [end]);
        }
        let tail = if from == to { source.centre.x + source.size.width / 4.0 } else { tail };
        let head =
            if from == to { 2.0 * source.centre.x - tail } else { self.port(target, target.bottom(), tail) };
        let floor = self.bands[rank][1];
        let gap = self.bands.get(rank + 1).map_or(0.0, |[top, _]| top - floor);
        // Longer bows hang lower, so that they nest. A cubic reaches three quarters as far as its handles.
        let run = head - tail;
        let depth = (20.0 + run.abs() / 6.0).min(1.05 * gap);
        let lean = (run / 4.0).clamp(-depth, depth);
        let handles = [Point::new(tail + lean, floor + depth), Point::new(head - lean, floor + depth)];
        let segments = [
            (floor > source.bottom() + 0.01).then_some(Segment::Line(Point::new(tail, floor))),
            Some(Segment::Cubic(handles[0], handles[1], Point::new(head, floor))),
            (floor > target.bottom() + 0.01).then_some(Segment::Line(Point::new(head, target.bottom()))),
        ];
        Curve { start: Point::new(tail, source.bottom()), segments: segments.into_iter().flatten().collect() }
    }

    /// A free x on the side of the node that lies at `y`: if there is one, nearer to `other` than all that are taken.
    fn port(&self, node: Rect, y: f64, other: f64) -> f64 {
        let is_here = |end: &&Point| {
            (end.x - node.centre.x).abs() <= node.size.width / 2.0
                && (end.y - y).abs() < node.size.height / 2.0
        };
        let taken: Vec<f64> = self.ends.iter().filter(is_here).map(|end| end.x).collect();
        let side = (other - node.centre.x).signum();
        let reach = (node.size.width / 2.0 - 1.0).max(0.0) as i32;
        let outermost = taken.iter().map(|end| (side * (end - node.centre.x)) as i32).fold(0, i32::max);
        let steps = (outermost..=reach).chain((-reach..outermost).rev());
        let places = steps.map(|step| node.centre.x + side * f64::from(step));
        let room = |x: f64| taken.iter().map(|end| (end - x).abs()).fold(BETWEEN_ENDS, f64::min);
        places.min_by(|&a, &b| room(b).total_cmp(&room(a))).unwrap_or(node.centre.x)
    }

    /// The x nearest to `wish` at which an edge can pass through the rank.
    fn lane(&self, rank: usize, wish: f64) -> f64 {
        let members = self.boxes.iter().zip(&self.ranks).filter(|(_, own)| **own == rank);
        let mut walls: Vec<[f64; 2]> = members.map(|(node, _)| [node.left(), node.right()]).collect();
        walls.extend([[-CLEARANCE; 2], [self.width + CLEARANCE; 2]]);
        walls.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let lanes = walls.array_windows().map(|&[[_, left], [right, _]]| {
            let margin = CLEARANCE.min((right - left) / 2.0);
            wish.max(left + margin).min(right - margin)
        });
        lanes.min_by(|a, b| (a - wish).abs().total_cmp(&(b - wish).abs())).unwrap_or(wish)
    }
}

/// The first point of the curve at which a label covers nothing. Near the tail it is plain whose it is.
fn label_place(curve: &Curve, size: Size, taken: &[Rect]) -> Point {
    let points = curve.flattened();
    let places = points.array_windows().flat_map(|&[from, to]| {
        let steps = (from.distance(to) / 2.0).ceil().max(1.0);
        (0..steps as u32).map(move |step| from.towards(to, f64::from(step) / steps))
    });
    let covered = |place: Point| {
        let label = Rect::new(place, size).grown(3.0);
        let area = |other: &Rect| {
            (label.right().min(other.right()) - label.left().max(other.left())).max(0.0)
                * (label.bottom().min(other.bottom()) - label.top().max(other.top())).max(0.0)
        };
        taken.iter().map(area).sum::<f64>()
    };
    places
        .map(|place| (covered(place), place))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(curve.start, |best| best.1)
}
