//! Search without the whole graph: Monte Carlo playouts, deep alpha-beta, and cuts under chance.

use serde_json::{Value, json as value};

use crate::support::{Desk, field, json, list, run};

/// SplitMix64, as the manual says.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ (mixed >> 31)) * count as u128) >> 64) as usize
    }
}

#[derive(Default)]
struct Node {
    visits: u32,
    wins: u32,
    children: Vec<Node>,
}

/// One playout of the subtraction game of 1, 3 and 4. It says whether the player who has moved here wins.
fn playout(node: &mut Node, matches: u32, is_new: bool, dice: &mut Dice) -> bool {
    let moves = |left: u32| Vec::from_iter([1, 3, 4].into_iter().filter_map(|taken| left.checked_sub(taken)));
    let (after, total) = (moves(matches), f64::from(node.visits));
    let has_won = if is_new || after.is_empty() {
        let play = std::iter::successors(Some(matches), |&left| {
            Some(moves(left)).filter(|moves| !moves.is_empty()).map(|moves| moves[dice.below(moves.len())])
        });
        play.count() % 2 == 1
    } else if node.children.len() < after.len() {
        node.children.push(Node::default());
        let last = node.children.len() - 1;
        !playout(&mut node.children[last], after[last], true, dice)
    } else {
        let ucb = |child: &Node| {
            let visits = f64::from(child.visits);
            f64::from(child.wins) / visits + 2_f64.sqrt() * (total.ln() / visits).sqrt()
        };
        let best =
            (0..after.len()).rev().max_by(|&a, &b| ucb(&node.children[a]).total_cmp(&ucb(&node.children[b])));
        !playout(&mut node.children[best.unwrap()], after[best.unwrap()], false, dice)
    };
    (node.visits, node.wins) = (node.visits + 1, node.wins + u32::from(has_won));
    has_won
}

#[test]
fn the_counts_are_those_of_a_plain_search_with_the_same_dice() {
    for (seed, playouts) in [(0, 3), (1, 12), (2, 200), (3, 1000)] {
        let (mut root, mut dice) = (Node::default(), Dice(seed));
        (0..playouts).for_each(|_| _ = playout(&mut root, 17, false, &mut dice));
        let answer = json(&format!("solve subtract n=17 take=1,3,4 --playouts {playouts} --seed {seed}"));
        let found =
            list(&answer["results"][0]["first_moves"]).iter().map(|own| value!([own["visits"], own["wins"]]));
        let expected = root.children.iter().map(|child| value!([child.visits, f64::from(child.wins)]));
        assert_eq!(Value::from_iter(found), Value::from_iter(expected), "seed {seed}");
        assert_eq!(answer["results"][0]["outcome"], "unknown");
    }
}

#[test]
fn playouts_find_the_only_good_move_of_small_games() {
    for game in
        ["nim piles=1,2,4", "subtract n=9 take=1..3", "tic-tac-toe --from XX./OO./...", "chomp rows=2 cols=3"]
    {
        let best =
            |flags: &str| field(&json(&format!("solve {game} {flags}"))["results"][0]["best_moves"], "to");
        assert_eq!((best("").len(), best("--playouts 3000")), (1, best("")), "{game}");
    }
}

#[test]
fn each_playout_adds_a_node_and_nothing_moves_between_steps() {
    let desk = Desk::new();
    let nodes = |figure: &Value| list(&figure["panels"][0]["nodes"]).to_vec();
    let whole = nodes(&json("draw connect-four --view mcts"));
    assert_eq!((whole.len(), &whole[0]["visits"]), (13, &value!(12)));
    desk.run("draw tic-tac-toe --view mcts --playouts 4 --steps -o steps/s.json").ok();
    let frames = desk.list("steps");
    let frames = Vec::from_iter(
        frames
            .iter()
            .map(|name| serde_json::from_str::<Value>(&desk.read(&format!("steps/{name}"))).unwrap()),
    );
    let last = nodes(&frames[frames.len() - 1]);
    assert!(frames.len() >= 12, "{}", frames.len());
    for node in frames.iter().flat_map(nodes).filter(|node| node["visits"].is_number()) {
        let twin = last.iter().find(|other| other["position"] == node["position"]).unwrap();
        assert_eq!((&node["x"], &node["y"]), (&twin["x"], &twin["y"]));
    }
}

#[test]
fn playouts_say_what_they_take_for_a_win_and_name_every_move_of_a_tie() {
    let scored = run("solve '[[3,12],[20,40]]' --playouts 500").text();
    assert!(scored.contains("to B or C") && scored.contains("whatever its size"), "{scored}");
    let figure = json("draw '[[3,12],[20,40]]' --view mcts --playouts 500");
    let edges = list(&figure["panels"][0]["edges"]);
    assert_eq!(edges.iter().filter(|edge| edge["best"] == true).count(), 2);
    assert!(run("solve '[(9,10),(1,0)]' --playouts 50").text().contains("more than the other player"));
}

#[test]
fn a_playout_that_does_not_end_is_cut_off_and_said_to_be() {
    let desk = Desk::new();
    desk.write("round.edges", "a -> b\nb -> a");
    assert!(desk.run("solve round.edges --from a --playouts 3").text().contains("cut off"));
}

#[test]
fn a_search_that_asks_the_rules_as_it_goes_agrees_with_the_whole_graph() {
    for game in [
        "connect-four --horizon 6",
        "connect-four rows=4 cols=5 --horizon 9",
        "connect-four --symmetry --horizon 7",
    ] {
        let brief = |flags: &str| {
            let answer = json(&format!("solve {game} --evaluate {flags}"));
            ["outcome", "estimate", "best_moves"].map(|name| answer["results"][0][name].clone())
        };
        // The first limit is too low for the graph.
        assert_eq!(brief("--max-positions 15000"), brief("--max-positions 3000000"), "{game}");
        run(&format!("count {game} --max-positions 15000")).fails(3, &["limit"]);
    }
}

#[test]
fn no_skipped_leaf_within_the_bounds_can_change_the_root() {
    let (mut random, mut skipped_in_all) = (fastrand::Rng::with_seed(28), 0);
    let tree = |leaves: &[u8]| format!("'{leaves:?}' ways=2 levels=max,chance,min,chance");
    for _ in 0..25 {
        let leaves = Vec::from_iter((0..16).map(|_| random.u8(..=10)));
        let figure = json(&format!("draw {} --view pruned --bounds 0..10", tree(&leaves)));
        let nodes = list(&figure["panels"][0]["nodes"]);
        let skipped = Vec::from_iter(
            nodes.iter().filter(|node| node["finished"] == true).map(|leaf| leaf["skipped"] == true),
        );
        skipped_in_all += skipped.iter().filter(|&&is_skipped| is_skipped).count();
        for other in [0, 10] {
            let changed = Vec::from_iter(
                leaves.iter().zip(&skipped).map(|(&own, &is_skipped)| if is_skipped { other } else { own }),
            );
            assert_eq!(
                json(&format!("solve {}", tree(&changed)))["results"][0]["exact"],
                nodes[0]["exact"],
                "{leaves:?}"
            );
        }
    }
    assert!(skipped_in_all > 25, "{skipped_in_all}");
    assert_eq!(
        json("count examples/bounded-chance.tree --pruned --bounds 0..10")["results"][0]["leaves_read"],
        "2"
    );
    let steps =
        run("draw examples/bounded-chance.tree --view pruned --bounds 0..10 --steps --format text").text();
    assert!(steps.lines().any(|row| row.split_whitespace().take(4).eq(["3", "B", "8", "∞"])), "{steps}");
    run("draw examples/bounded-chance.tree --view pruned --bounds 0..9").fails(2, &["outside the bounds"]);
}

#[test]
fn a_typed_estimate_counts_only_on_the_horizon() {
    let answer = |flags: &str| json(&format!("solve examples/estimates.tree {flags}"))["results"][0].clone();
    let (near, far) = (answer("--horizon 1 --evaluate"), answer(""));
    assert_eq!((&near["estimate"], &near["best_moves"][0]["names"][0]), (&value!(6), &value!("west")));
    assert_eq!((&far["value"], &far["best_moves"][0]["names"][0]), (&value!(5), &value!("east")));
}

#[test]
fn the_legend_of_the_steps_explains_an_interval_that_is_gone_at_the_end() {
    let (desk, request) =
        (Desk::new(), "draw '[1,2,7,9]' ways=2 levels=max,chance --view pruned --bounds 0..10");
    let meaning = "what the expected value can still be";
    assert!(!run(&format!("{request} -o -")).text().contains(meaning));
    desk.run(&format!("{request} --steps -o steps/s.svg")).ok();
    let frames = desk.list("steps");
    assert!(frames.len() > 2, "{frames:?}");
    for name in frames {
        assert!(desk.read(&format!("steps/{name}")).contains(meaning), "{name}");
    }
}
