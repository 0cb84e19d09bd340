//! Every frame of a merging is the same game, and nothing in it moves.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, field, json, list, run, svg_texts};

fn frames(desk: &Desk, game: &str) -> Vec<Value> {
    let lines = desk.run(&format!("draw {game} --view merge --format json")).text();
    lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["panels"][0].clone()).collect()
}

fn end(edge: &Value, name: &str) -> usize {
    edge[name].as_u64().unwrap() as usize
}

/// Each play of up to `moves` moves, as the positions on it.
fn plays(next: impl Fn(usize) -> Vec<usize>, name: impl Fn(usize) -> String, moves: usize) -> Vec<String> {
    let (mut found, mut waiting) = (Vec::new(), vec![(0, name(0), 0)]);
    while let Some((node, play, length)) = waiting.pop() {
        let onwards = next(node).into_iter().filter(|_| length < moves);
        waiting.extend(onwards.map(|to| (to, format!("{play} > {}", name(to)), length + 1)));
        found.push(play);
    }
    found.sort();
    found
}

fn unfolded(panel: &Value, moves: usize) -> Vec<String> {
    let (edges, names) = (list(&panel["edges"]), field(&panel["nodes"], "position"));
    let next =
        |node| edges.iter().filter(|edge| end(edge, "from") == node).map(|edge| end(edge, "to")).collect();
    plays(next, |node| names[node].clone(), moves)
}

fn bounds(node: &Value) -> [f64; 4] {
    ["x", "y", "width", "height"].map(|name| node[name].as_f64().unwrap())
}

/// Nodes stay put, and each edge joins its two nodes and runs through no other.
fn assert_tidy(frames: &[Value], game: &str) {
    for frame in &frames[..frames.len() - 1] {
        let boxes: Vec<[f64; 4]> = list(&frame["nodes"]).iter().map(bounds).collect();
        assert!(
            boxes.iter().zip(list(&frames[0]["nodes"])).all(|(now, first)| *now == bounds(first)),
            "{game}"
        );
        let is_within = |node: usize, [x, y]: [f64; 2], margin: f64| {
            let [middle, level, width, height] = boxes[node];
            (x - middle).abs() < width / 2.0 + margin && (y - level).abs() < height / 2.0 + margin
        };
        for edge in list(&frame["edges"]) {
            let path: Vec<[f64; 2]> = serde_json::from_value(edge["path"].clone()).unwrap();
            let ends = [end(edge, "from"), end(edge, "to")];
            assert!(
                is_within(ends[0], path[0], 0.5) && is_within(ends[1], path[path.len() - 1], 0.5),
                "{game}"
            );
            let points = path.windows(2).flat_map(|pair| {
                (0..8).map(|step| {
                    [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * f64::from(step) / 8.0)
                })
            });
            for point in points {
                let met = (0..boxes.len()).find(|node| !ends.contains(node) && is_within(*node, point, 0.0));
                assert_eq!(met, None, "{game}: the edge {ends:?}");
            }
        }
    }
}

#[test]
fn ten_coins_go_from_29_nodes_to_12_in_ten_frames() {
    let desk = Desk::new();
    let frames = frames(&desk, "coin-split n=10");
    let counts: Vec<usize> = frames.iter().map(|frame| list(&frame["nodes"]).len()).collect();
    assert_eq!(counts, [29, 29, 25, 25, 21, 18, 16, 14, 12, 12]);
    let tree = unfolded(&json("draw coin-split n=10 --view tree")["panels"][0], 9);
    for (frame, count) in frames.iter().zip(counts) {
        assert_eq!(unfolded(frame, 9), tree);
        assert!(frame["caption"].as_str().unwrap().contains(&count.to_string()));
    }
    assert_tidy(&frames, "coin-split");

    desk.run("draw coin-split n=10 --view merge -o a.svg -o a.html").ok();
    desk.run("draw coin-split n=10 --view merge --page beamer --fragment -o a.tex").ok();
    let sentence = "2,8 → 2,4,4 and 4,6 → 2,4,4 lead to the same position.";
    assert!(svg_texts(&desk.read("a-05.svg")).contains(&sentence.to_owned()));
    assert!(
        desk.read("a.html").contains(sentence) && desk.read("a.html").contains("\"opens_with_steps\":true")
    );
    assert_eq!(desk.read("a.tex").matches("\\only<").count(), 10);
}

#[test]
fn each_frame_of_a_random_game_unfolds_to_its_tree() {
    const SIZE: usize = 6;
    let (desk, mut merged) = (Desk::new(), 0);
    for seed in 0..24 {
        let mut random = fastrand::Rng::with_seed(seed);
        // Every third game may go round in circles, and stay where it is.
        let is_endless = seed % 3 == 0;
        let mut targets = |from: usize| -> Vec<usize> {
            let least = if is_endless { 0 } else { from + 1 };
            let drawn = (0..3).map(|_| random.usize(least..SIZE + 2)).filter(|&to| to < SIZE);
            drawn.chain((from == 0).then_some(1)).collect::<BTreeSet<usize>>().into_iter().collect()
        };
        let moves: Vec<Vec<usize>> = (0..SIZE).map(&mut targets).collect();
        let arrows = moves
            .iter()
            .enumerate()
            .flat_map(|(from, all)| all.iter().map(move |to| format!("p{from} -> p{to}\n")));
        desk.write("game.edges", arrows.collect::<String>());
        let direction = ["down", "right"][seed as usize % 2];
        let game = format!("game.edges --from p0 --direction {direction}");
        let frames = frames(&desk, &game);

        let truth = plays(|node| moves[node].clone(), |node| format!("p{node}"), SIZE);
        for frame in &frames {
            // Until a repeat is merged, it is a stub. So an endless game's frames hold a part of its plays.
            let found = unfolded(frame, SIZE);
            assert!(
                if is_endless { found.iter().all(|play| truth.contains(play)) } else { found == truth },
                "{seed}"
            );
        }
        let last = &frames[frames.len() - 1];
        let positions = field(&last["nodes"], "position");
        assert_eq!(
            (unfolded(last, SIZE), BTreeSet::from_iter(&positions).len()),
            (truth, positions.len()),
            "{seed}"
        );
        assert_eq!(list(&frames[0]["edges"]).len() + 1, list(&frames[0]["nodes"]).len(), "{seed}");
        assert_tidy(&frames, &format!("seed {seed}"));
        merged += usize::from(frames.len() > 1);
    }
    assert!(merged > 12, "{merged}");
}

#[test]
fn many_positions_merge_a_level_at_a_time() {
    let frames = frames(&Desk::new(), "choices length=8 --hide moves");
    assert!(frames.len() < 16, "{}", frames.len());
    assert_eq!([&frames[0], &frames[frames.len() - 1]].map(|frame| list(&frame["nodes"]).len()), [511, 45]);
    assert!(frames.iter().all(|frame| unfolded(frame, 8) == unfolded(&frames[0], 8)));
}

#[test]
fn a_game_without_copies_says_so_and_a_typed_tree_is_refused() {
    assert!(run("draw subtract n=3 take=1 --view merge --format text").text().contains("nothing to merge"));
    run("draw [[1,2],[3]] --view merge").fails(2, &["never merge"]);
    run("draw coin-split --view merge --blank").fails(2, &["nothing to fill in"]);
}

#[test]
fn beside_its_tree_a_graph_keeps_the_order_of_the_first_moves() {
    for game in ["coin-split n=9", "coin-split n=10", "choices length=3"] {
        let figure = json(&format!("draw {game} --view compare --direction down"));
        let [tree, graph] = [0, 1].map(|panel| {
            let panel = &figure["panels"][panel];
            let first = list(&panel["edges"]).iter().filter(|edge| end(edge, "from") == 0);
            let mut nodes: Vec<&Value> = first.map(|edge| &panel["nodes"][end(edge, "to")]).collect();
            nodes.sort_by(|a, b| bounds(a)[0].total_cmp(&bounds(b)[0]));
            nodes.iter().map(|node| node["position"].to_string()).collect::<Vec<String>>()
        });
        assert_eq!(tree, graph, "{game}");
    }
}
