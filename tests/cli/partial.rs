//! The tree along one play.

use serde_json::Value;

use crate::support::{field, json, list, run, svg_texts};

fn panel(words: &str) -> Value {
    json(&format!("draw {words} --view partial"))["panels"][0].clone()
}

/// What each edge from the node leads to.
fn children(panel: &Value, position: &str) -> Vec<String> {
    let names = field(&panel["nodes"], "position");
    let name = |edge: &Value, end: &str| names[edge[end].as_u64().unwrap() as usize].clone();
    list(&panel["edges"])
        .iter()
        .filter(|edge| name(edge, "from") == position)
        .map(|edge| name(edge, "to"))
        .collect()
}

#[test]
fn tic_tac_toe_runs_down_the_middle_to_a_finished_board() {
    let command = "draw tic-tac-toe --view partial --page 16:9 --format json";
    assert_eq!(run(command).ok().stderr, "");
    let panel = &run(command).json()["panels"][0];
    let nodes = list(&panel["nodes"]);
    let on_axis: Vec<&Value> = nodes.iter().filter(|node| node["x"] == nodes[0]["x"]).collect();
    let pieces = |node: &&Value| node["position"].as_str().unwrap().matches(['X', 'O', 'x', 'o']).count();
    assert_eq!(on_axis.iter().map(pieces).collect::<Vec<usize>>(), [0, 1, 2, 9, 0]);
    assert!(on_axis[3]["finished"] == true && on_axis[4]["position"] == "…");
    // Perfect play is a draw all the way.
    assert!(on_axis[..4].iter().all(|node| node["outcome"] == "draw"));
}

#[test]
fn a_node_shows_so_many_of_its_moves_and_dots_for_the_rest() {
    // From n the moves lead to n − 1 … n − 4, and the winner leaves a multiple of 5.
    for branches in 1..=5 {
        let shown = children(&panel(&format!("subtract n=23 take=1..4 --branches {branches}")), "23");
        let moves: Vec<u32> = shown.iter().filter_map(|name| name.parse().ok()).collect();
        assert!(moves.contains(&20) && moves.iter().all(|to| (19..23).contains(to)), "{shown:?}");
        assert_eq!((moves.len(), shown.len() - moves.len()), (branches.min(4), usize::from(branches < 4)));
    }
    run("draw nim --view partial --branches 0").fails(2, &["cannot be 0"]);
    assert!(
        run("draw coin-split --branches 2 --format svg").ok().stderr.contains("--branches has no effect")
    );
}

#[test]
fn after_the_depth_it_jumps_to_the_end() {
    let positions = |words: &str| field(&panel(words)["nodes"], "position").join(" ");
    assert_eq!(positions("subtract n=9 take=1 --depth 2"), "9 8 7 0 …");
    assert_eq!(positions("subtract n=9 take=1 --depth 0"), "9 0 …");
    assert_eq!(positions("subtract n=3 take=1 --depth 7"), "3 2 1 0");
    // A play that goes round for ever has no end to jump to.
    assert_eq!(positions("examples/roundabout.edges --from a --depth 1"), "a b …");
}

#[test]
fn it_follows_each_line_and_goes_on_by_best_play() {
    let panel = panel("coin-split n=10 --branches 1 --line '2,8 > 2,4,4' --line 5,5");
    assert_eq!(children(&panel, "10"), ["2,8", "5,5", "…"]);
    assert_eq!(children(&panel, "2,8"), ["2,4,4", "…"]);
    assert_eq!(children(&panel, "2,3,5"), ["2,2,3,3"]);
    assert!(
        svg_texts(&run("draw [[1,2,3],[4,5,6]] --view partial --branches 1 --format svg").text())
            .contains(&"…".to_owned())
    );
}

#[test]
fn every_line_is_highlighted_and_a_strategy_has_one_move_for_them() {
    let bands = |lines: &str| {
        run(&format!("draw coin-split n=10 --view tree --hide legend {lines} --format tex"))
            .text()
            .matches("\\path[gt line]")
            .count()
    };
    assert_eq!([bands("--line 3,7"), bands("--line 3,7 --line '2,8 > 2,2,6'")], [1, 3]);
    run("draw coin-split n=10 --view strategy --line 3,7 --line 5,5").fails(2, &["different moves at 10"]);
}
