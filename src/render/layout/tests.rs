//! What every layout promises, checked on random graphs.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::sketch::Route;
use super::*;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect, Size};

const SLIDE: Room = Room { size: Size::new(960.0, 540.0), is_exact: false };
const TEXT: NodeBox = NodeBox { size: Size::new(50.0, 24.0), corner: 12.0 };

/// The largest drawing by any method, in the given direction or in either.
fn layout(sketch: &Sketch, flow: Option<Flow>, room: Room) -> Result<Layout> {
    let goal = Goal { room, largest_scale: 2.0, rank_gaps: RankGaps::Filling };
    let flows = flow.map_or(vec![Flow::Down, Flow::Right], |flow| vec![flow]);
    let mut drawings = Vec::new();
    for method in Method::all_for(sketch, super::Finish::Polished)? {
        drawings.extend(flows.iter().map(|&flow| method.lay_out(sketch, flow, &goal)));
    }
    let scale = |drawn: &Layout| drawn.size.scale_into(room.size);
    Ok(drawings.into_iter().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap())
}

fn sketch(arrangement: Arrangement, nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Sketch {
    let links = edges.into_iter().map(|(from, to)| Link { from, to, label: None }).collect();
    Sketch { arrangement, nodes: vec![TEXT; nodes], links, later_links: Vec::new() }
}

fn random_sketch(kind: usize, count: usize, labelled: bool, seed: u64) -> Sketch {
    let mut rng = fastrand::Rng::with_seed(seed);
    // How far back a parent may be, and how far an extra edge may lead: from chains to bushes.
    let reach = if kind == 0 { 1 } else { rng.usize(1..=count) };
    let mut edges: Vec<_> =
        (1..count).map(|node| (rng.usize(node.saturating_sub(reach)..node), node)).collect();
    let cyclic = rng.bool();
    for _ in 0..if kind < 2 { 0 } else { rng.usize(0..=2 * count) } {
        let from = rng.usize(..count);
        let to = rng.usize(from.saturating_sub(reach + 2)..count.min(from + reach + 3));
        if (cyclic || from < to) && !edges.contains(&(from, to)) {
            edges.push((from, to));
        }
    }
    let arrangement = match kind {
        0 => Arrangement::Sequence,
        1 => Arrangement::Tree,
        2 => Arrangement::Layered,
        _ => Arrangement::Numbered((0..count as i64).map(|number| 7 - 3 * number).collect()),
    };
    let mut sketch = sketch(arrangement, count, edges);
    let heights = if rng.bool() { 24..=24 } else { 24..=60 };
    for node in &mut sketch.nodes {
        let size = Size::new(rng.u8(28..=90).into(), rng.u8(heights.clone()).into());
        *node = NodeBox { size, corner: rng.u8(0..=12).into() };
    }
    for link in &mut sketch.links {
        link.label = (labelled && rng.u8(..8) > 0).then(|| Size::new(rng.u8(12..=60).into(), 12.0));
    }
    sketch
}

/// The curve as points that are at most one point apart.
fn samples(route: &Route) -> Vec<Point> {
    let corners = route.curve.flattened();
    let chord = |pair: &[Point]| {
        let (from, to) = (pair[0], pair[1]);
        let steps = from.distance(to) as usize + 1;
        (0..=steps).map(move |step| from.towards(to, step as f64 / steps as f64))
    };
    corners.windows(2).flat_map(chord).collect()
}

/// Negative inside the rounded box, zero on its outline.
fn distance_from_outline(point: Point, centre: Point, NodeBox { size, corner }: NodeBox) -> f64 {
    let x = (point.x - centre.x).abs() - size.width / 2.0 + corner;
    let y = (point.y - centre.y).abs() - size.height / 2.0 + corner;
    Point::new(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - corner
}

fn check(sketch: &Sketch, drawn: &Layout) {
    let dot = |point| Rect::new(point, Size::default());
    let page = Rect::from_corner(Point::default(), drawn.size).grown(1e-6);
    let on_page = |rect: Rect| {
        page.left() <= rect.left()
            && rect.right() <= page.right()
            && page.top() <= rect.top()
            && rect.bottom() <= page.bottom()
    };
    let nodes: Vec<_> =
        drawn.centres.iter().zip(&drawn.sizes).map(|(&at, &size)| Rect::new(at, size)).collect();
    for (index, &node) in nodes.iter().enumerate() {
        assert!(on_page(node), "node {index} is off the page");
        assert!(
            !nodes[..index].iter().any(|other| other.grown(7.99).overlaps(node)),
            "node {index} is crowded"
        );
    }

    let mut boxes = nodes.clone();
    assert_eq!(drawn.routes.len(), sketch.links.len());
    for (route, link) in drawn.routes.iter().zip(&sketch.links) {
        for (point, node) in [(route.curve.start, link.from), (route.curve.end(), link.to)] {
            let distance = distance_from_outline(
                point,
                drawn.centres[node],
                NodeBox { size: drawn.sizes[node], ..sketch.nodes[node] },
            );
            assert!(distance.abs() < 0.01, "{link:?} is loose");
        }
        let points = samples(route);
        assert!(points.iter().all(|&point| on_page(dot(point))), "{link:?} is off the page");
        for (index, node) in
            nodes.iter().enumerate().filter(|(index, _)| ![link.from, link.to].contains(index))
        {
            assert!(
                !points.iter().any(|&point| node.grown(1.0).overlaps(dot(point))),
                "{link:?} hits {index}"
            );
        }
        assert_eq!(route.label.is_some(), link.label.is_some());
        if let Some(label) = route.label.zip(link.label).map(|(centre, size)| Rect::new(centre, size)) {
            assert!(on_page(label), "the label of {link:?} is off the page");
            assert!(points.iter().any(|point| point.distance(label.centre) < 5.0), "{link:?} lost its label");
            assert!(!boxes.iter().any(|other| other.overlaps(label)), "the label of {link:?} overlaps");
            boxes.push(label);
        }
    }
}

fn cross(a: &Route, b: &Route) -> bool {
    let side = |[from, to]: [Point; 2], point: Point| {
        (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
    };
    let parts = |chord: [Point; 2], other: [Point; 2]| side(chord, other[0]) * side(chord, other[1]) < -1e-9;
    let (a, b) = (a.curve.flattened(), b.curve.flattened());
    a.array_windows().any(|&one| b.array_windows().any(|&other| parts(one, other) && parts(other, one)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_overlaps_or_hangs_loose(
        kind in 0..4_usize,
        count in 1..32_usize,
        labelled: bool,
        seed: u64,
        flow in prop::sample::select(vec![Flow::Down, Flow::Right]),
        rank_gaps in prop::sample::select(vec![RankGaps::Tight, RankGaps::Roomy, RankGaps::Filling]),
    ) {
        let sketch = random_sketch(kind, count, labelled, seed);
        let goal = Goal { room: SLIDE, largest_scale: 2.0, rank_gaps };
        for method in Method::all_for(&sketch, super::Finish::Polished).unwrap() {
            let drawn = method.lay_out(&sketch, flow, &goal);
            check(&sketch, &drawn);
            prop_assert_eq!(flow, drawn.flow);
        }
    }

    #[test]
    fn corners_move_nothing_but_the_ends_of_edges(kind in 0..4_usize, count in 1..10_usize, seed: u64) {
        let mut sketch = random_sketch(kind, count, true, seed);
        let round = layout(&sketch, None, SLIDE).unwrap();
        sketch.nodes.iter_mut().for_each(|node| node.corner = 0.0);
        let square = layout(&sketch, None, SLIDE).unwrap();
        prop_assert_eq!((round.size, round.centres), (square.size, square.centres));
        prop_assert!(round.routes.iter().zip(&square.routes).all(|(a, b)| a.label == b.label));
    }

    #[test]
    fn a_tree_has_no_crossings(count in 1..60_usize, labelled: bool, seed: u64) {
        let routes = layout(&random_sketch(1, count, labelled, seed), None, SLIDE).unwrap().routes;
        for (index, route) in routes.iter().enumerate() {
            prop_assert!(!routes[..index].iter().any(|other| cross(route, other)));
        }
    }

    #[test]
    fn a_tree_keeps_its_order_and_centres_its_parents(count in 1..60_usize, labelled: bool, seed: u64) {
        let sketch = random_sketch(1, count, labelled, seed);
        let drawn = layout(&sketch, Some(Flow::Down), SLIDE).unwrap();
        for (parent, centre) in drawn.centres.iter().enumerate() {
            let children = sketch.links.iter().filter(|link| link.from == parent);
            let xs: Vec<_> = children.map(|link| drawn.centres[link.to].x).collect();
            prop_assert!(xs.is_sorted());
            if let (Some(first), Some(last)) = (xs.first(), xs.last()) {
                prop_assert!(((first + last) / 2.0 - centre.x).abs() < 1e-6);
            }
        }
    }
}

#[test]
fn ranks_are_move_numbers_where_they_can_be() {
    let diamond = [(0, 1), (0, 2), (0, 3), (1, 4), (2, 4)];
    let drawn = layout(&sketch(Arrangement::Layered, 5, diamond), Some(Flow::Right), SLIDE).unwrap();
    let xs: Vec<_> = drawn.centres.iter().map(|centre| centre.x).collect();
    assert_eq!(xs, [0, 1, 1, 1, 2].map(|rank| drawn.levels[rank]));

    let shortcut = sketch(Arrangement::Layered, 3, [(0, 1), (1, 2), (0, 2)]);
    assert!(layout(&shortcut, None, SLIDE).unwrap().levels.is_empty());
}

#[test]
fn the_root_leads_even_on_a_cycle() {
    let ring = sketch(Arrangement::Layered, 4, [(0, 0), (0, 1), (1, 0), (1, 2), (2, 3), (3, 0)]);
    let drawn = layout(&ring, Some(Flow::Down), SLIDE).unwrap();
    check(&ring, &drawn);
    assert!(drawn.centres[1..].iter().all(|centre| centre.y > drawn.centres[0].y));
}

#[test]
fn a_subtraction_game_fills_a_slide() {
    let moves = (0..26).flat_map(|from| [1, 3, 6].map(|take| (from, from + take))).filter(|&(_, to)| to < 26);
    let mut game = sketch(Arrangement::Numbered((0..26).rev().collect()), 26, moves);
    game.nodes.fill(NodeBox { size: Size::new(28.0, 38.0), corner: 3.0 });
    let drawn = layout(&game, None, SLIDE).unwrap();
    check(&game, &drawn);
    assert!(drawn.size.scale_into(SLIDE.size) > 0.85);
}

#[test]
fn long_moves_go_round_a_fold_in_lanes_of_their_own() {
    let moves = (0..40).flat_map(|from| [1, 3, 6].map(|take| (from, from + take))).filter(|&(_, to)| to < 40);
    let mut game = sketch(Arrangement::Numbered((0..40).collect()), 40, moves);
    game.nodes.fill(NodeBox { size: Size::new(28.0, 38.0), corner: 3.0 });
    let goal = Goal { room: SLIDE, largest_scale: 2.0, rank_gaps: RankGaps::Tight };
    let drawn =
        Method::all_for(&game, super::Finish::Polished).unwrap()[0].lay_out(&game, Flow::Right, &goal);
    check(&game, &drawn);

    let (first, second) =
        (drawn.centres[0].y, drawn.centres.iter().find(|at| at.y > drawn.centres[0].y).unwrap().y);
    let last_node = drawn.centres.iter().map(|at| at.x).fold(0.0, f64::max);
    let between = |point: &Point| (point.y - (first + second) / 2.0).abs() < 0.6;
    let mut lanes: Vec<f64> =
        drawn.routes.iter().filter_map(|it| samples(it).into_iter().find(between)).map(|at| at.x).collect();
    lanes.sort_by(f64::total_cmp);
    assert_eq!(lanes.len(), 1 + 3 + 6);
    assert!(lanes[0] > last_node && lanes.array_windows().all(|[a, b]| b - a > 3.0), "{lanes:?}");
}

#[test]
fn labels_on_a_number_line_cover_no_other_arc() {
    for takes in [&[1, 2][..], &[1, 3, 4], &[1, 2, 3, 4], &[2, 5, 6]] {
        let moves = (0..13).flat_map(|from| takes.iter().map(move |take| (from, from + take)));
        let mut game = sketch(Arrangement::Numbered((0..13).collect()), 13, moves.filter(|&(_, to)| to < 13));
        game.nodes.fill(NodeBox { size: Size::new(24.0, 36.0), corner: 3.0 });
        let size = Size::new(15.0, 12.0);
        game.links.iter_mut().for_each(|link| link.label = Some(size));
        let goal = Goal { room: SLIDE, largest_scale: 1.0, rank_gaps: RankGaps::Tight };
        let routes = Method::all_for(&game, super::Finish::Polished).unwrap()[0]
            .lay_out(&game, Flow::Right, &goal)
            .routes;
        for (index, route) in routes.iter().enumerate() {
            let label = Rect::new(route.label.unwrap(), size);
            let others = routes.iter().enumerate().filter(|&(other, _)| other != index);
            let mut points = others.flat_map(|(_, other)| samples(other));
            assert!(!points.any(|point| label.overlaps(Rect::new(point, Size::default()))), "{takes:?}");
        }
    }
}

#[test]
fn a_very_deep_graph_needs_no_stack() {
    let count = 20_000;
    let numbered = Arrangement::Numbered((0..count as i64).collect());
    for arrangement in [Arrangement::Tree, Arrangement::Layered, Arrangement::Sequence, numbered] {
        let chain = sketch(arrangement, count, (1..count).map(|node| (node - 1, node)));
        assert_eq!(layout(&chain, None, SLIDE).unwrap().centres.len(), count);
    }
}

#[test]
fn too_many_long_edges_are_refused() {
    let edges = (1..5_000).map(|node| (node - 1, node)).chain((2..5_000).map(|node| (0, node)));
    let error = layout(&sketch(Arrangement::Layered, 5_000, edges), None, SLIDE).unwrap_err();
    assert!(error.to_string().contains("too tangled"));
}
