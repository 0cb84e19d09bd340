//! The strategy and pruned views, against the solver's own list of moves.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use crate::support::{field, is_built_for, json, list, run, svg_texts};

/// Plays the drawn strategy against every reply. `owner_begins` says whose it is.
fn play_out(game: &str, flags: &str, owner_begins: bool) {
    let solved = json(&format!("solve {game} --all"));
    let rules: HashMap<_, _> =
        list(&solved["results"][0]["positions"]).iter().map(|at| (at["position"].clone(), at)).collect();
    let panel = &json(&format!("draw {game} --view strategy {flags}"))["panels"][0];
    let (mut stack, mut seen) = (vec![(0, owner_begins)], BTreeSet::new());
    while let Some((node, owner_moves)) = stack.pop() {
        if !seen.insert((node, owner_moves)) {
            continue;
        }
        let at = rules[&panel["nodes"][node]["position"]];
        let drawn: Vec<usize> = list(&panel["edges"])
            .iter()
            .filter(|edge| edge["from"] == node)
            .map(|edge| edge["to"].as_u64().unwrap() as usize)
            .collect();
        let positions: Vec<&Value> = drawn.iter().map(|&to| &panel["nodes"][to]["position"]).collect();
        let legal: Vec<&Value> = list(&at["moves"]).iter().map(|choice| &choice["to"]).collect();
        assert_ne!(at["outcome"], if owner_moves { "loss" } else { "win" }, "{game}: {at}");
        if owner_moves && !legal.is_empty() {
            assert!(positions.len() == 1 && legal.contains(&positions[0]), "{game}: {at}");
            if at["outcome"] == "win" && flags.is_empty() {
                assert_eq!(
                    rules[positions[0]]["remoteness"],
                    at["remoteness"].as_u64().unwrap() - 1,
                    "{game}: {at}"
                );
            }
        } else {
            assert_eq!(positions, legal, "{game}");
        }
        stack.extend(drawn.into_iter().map(|to| (to, !owner_moves)));
    }
    assert_eq!(seen.len(), list(&panel["nodes"]).len(), "{game}");
}

#[test]
fn strategies_hold_against_every_reply() {
    let first_wins =
        ["race", "coin-split n=14", "chomp", "stones", "subtract n=12 --misere", "rules/towards-42.star"];
    let draws = ["tic-tac-toe --symmetry", "rules/arrows.star"];
    for game in first_wins.into_iter().chain(draws).filter(|game| is_built_for(game)) {
        play_out(game, "", true);
    }
    play_out("nim piles=1,2,3", "--unfold", false);
    play_out("queen x=7 y=4", "", false);
    play_out("coin-split", "--line '5,5 > 2,3,5'", true);
}

#[test]
fn the_races_strategy_is_small_merged_and_vast_unfolded() {
    assert_eq!(list(&json("draw race --view strategy")["panels"][0]["nodes"]).len(), 101);
    run("draw race --view strategy --unfold").fails(3, &["2,222,222,222 nodes", "--max-nodes"]);
}

#[test]
fn a_line_picks_among_winning_moves_only() {
    let nodes = &json("draw coin-split --view strategy --line 5,5")["panels"][0]["nodes"];
    assert_eq!(field(nodes, "position"), ["10", "5,5", "2,3,5", "2,2,3,3"]);
    run("draw coin-split --view strategy --line 2,8").fails(2, &["3,7", "5,5"]);
    run("draw coin-split --line '2,8 > 3,3,4'").fails(2, &["no move leads from 2,8", "2,2,6"]);
}

#[test]
fn the_exam_table_has_a_column_for_each_move() {
    let table = run("draw stones piles=12 goal=27 --view strategy --players Маша,Петя --format csv").text();
    assert_eq!(
        table,
        "start,Маша to move (1),Петя to move (2),Маша to move (3)\n12,13 (+1),14 (+1),28 (×2)\n12,13 (+1),26 (×2),27 (+1)\n"
    );
}

#[test]
fn a_search_stops_at_the_first_winning_move() {
    let panel = &json("draw coin-split n=12 --view pruned")["panels"][0];
    let node = |id: &Value| &panel["nodes"][id.as_u64().unwrap() as usize];
    let mut is_settled = BTreeSet::new();
    for edge in list(&panel["edges"]) {
        let from = edge["from"].as_u64().unwrap();
        assert_eq!(
            node(&edge["to"])["skipped"],
            node(&edge["from"])["skipped"] == true || is_settled.contains(&from)
        );
        is_settled.extend((edge["best"] == true).then_some(from));
    }
    assert!(
        svg_texts(&run("draw coin-split --view pruned --format svg").text())
            .contains(&"Search: visited 16 of 29 nodes, and read 6 of 11 leaves".into())
    );
}

#[test]
#[cfg(feature = "rule-files")]
fn alpha_beta_gives_the_textbook_figure() {
    let nodes = &json("draw rules/minimax.star --view pruned")["panels"][0]["nodes"];
    let skipped: Value = list(nodes).iter().filter(|node| node["skipped"] == true).cloned().collect();
    assert_eq!(field(&skipped, "value"), ["4", "6"]);
    assert_eq!(field(nodes, "mark")[..4], ["3", "3", "≤2", "2"]);
    let texts = svg_texts(&run("draw rules/minimax.star --view pruned --format svg").text());
    assert!(["MAX", "MIN", "α=3", "β=2"].iter().all(|text| texts.contains(&text.to_string())), "{texts:?}");
}
