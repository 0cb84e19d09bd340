//! What `games`, `solve` and `count` say.

use serde_json::{Value, json};

use crate::support::{field, json, list, run};

#[test]
fn the_json_of_solve_and_count_is_as_documented() {
    let best = json!([{"names": ["10→3+7"], "to": "3,7"}, {"names": ["10→5+5"], "to": "5,5"}]);
    let result = json!({"params": {"n": 10, "min": 2}, "position": "10", "outcome": "win", "remoteness": 3,
        "grundy": 1, "value": null, "winner_move": 2, "can_blunder": false, "has_fatal_move": false,
        "can_allow_win": false, "exact": null, "payoffs": null, "tie": null, "estimate": null, "best_moves": best});
    assert_eq!(
        json("solve coin-split n=10"),
        json!({"format": 1, "game": "coin-split", "pattern": null, "grundy_pattern": null, "results": [result]})
    );
    let result = json!({"params": {"n": 10, "min": 2}, "positions": 12, "moves": 19, "tree_nodes": "29", "tree_leaves": "11"});
    assert_eq!(
        json("count coin-split n=10"),
        json!({"format": 1, "game": "coin-split", "results": [result]})
    );
}

#[test]
fn a_single_start_gets_sentences() {
    assert!(run("solve coin-split").text().contains("The first player wins by moving to (3, 7) or (5, 5)."));
    assert!(run("solve subtract --players Ada,Ben").text().contains("Ben wins, whatever Ada does."));
    assert!(
        run("solve tic-tac-toe --from XO./.../...")
            .text()
            .contains("first player wins by playing a2, b2 or a3.")
    );
    assert!(
        run("solve tic-tac-toe --from XX./OO./X.. ").text().contains("The second player wins by playing c2.")
    );
}

#[test]
fn an_answer_says_when_symmetry_has_turned_the_start() {
    assert!(run("solve queen x=3 y=4 --symmetry").text().contains("Up to symmetry, the start is (4, 3)."));
    assert!(!run("solve queen x=4 y=3 --symmetry").text().contains("the start is"));
}

#[test]
fn a_list_of_positions_never_claims_to_know_whose_turn_it_is() {
    let listed = |flags: &str| run(&format!("solve coin-split n=9 --all --marks plus-minus {flags}")).text();
    assert_eq!(listed("--viewpoint first"), listed(""));
}

#[test]
fn sweeps_ascend_and_combine() {
    assert_eq!(field(&json("solve coin-split n=10,9,9")["results"], "position"), ["9", "10"]);
    assert_eq!(field(&json("solve queen y=0..1 x=5,3")["results"], "position"), ["3,0", "3,1", "5,0", "5,1"]);
    let rules_and_starts = json("solve race n=0,1 goal=11..12");
    assert_eq!(field(&rules_and_starts["results"], "outcome"), ["loss", "win", "win", "loss"]);
}

#[test]
fn a_sweep_is_grouped_as_exams_ask() {
    let text = run("solve stones piles=7,1..69 moves=+1,*2 goal=77").text();
    assert!(text.contains("first player, on move 2: 31, 34 (2 starts)"), "{text}");
    assert!(text.contains("first player, on move 1: 35..69 (35 starts)"), "{text}");
    assert!(text.contains("the second player can win on move 1 if the first player errs: 18.."), "{text}");
}

#[test]
fn all_lists_each_position_with_its_moves() {
    let positions = &json("solve coin-split n=10 --all")["results"][0]["positions"];
    assert_eq!(list(positions).len(), 12);
    assert_eq!(list(positions).iter().map(|position| list(&position["moves"]).len()).sum::<usize>(), 19);
    assert_eq!(run("solve coin-split n=10 --all --format csv").text().lines().count(), 13);
}

#[test]
fn tic_tac_toe_has_its_published_sizes_depth_by_depth() {
    let text = run("count tic-tac-toe --format md").text();
    for row in [
        "| 5 | 15,120 | 1,440 | 1,260 |",
        "| 7 | 148,176 | 47,952 | 1,140 |",
        "| 9 | 127,872 | 127,872 | 78 |",
    ] {
        assert!(text.contains(row), "{text}");
    }
}

#[test]
fn counts_past_a_thousand_digits_are_rounded() {
    // The games are the compositions of n into ones and twos: F(20001) = 4.096e4179.
    assert_eq!(json("count subtract n=20000 take=1,2")["results"][0]["tree_leaves"], "4.1e4179");
}

#[test]
fn a_horizon_counts_only_what_it_sees() {
    let counts = &json("count choices --horizon 3")["results"][0];
    assert_eq!(
        [&counts["positions"], &counts["moves"], &counts["tree_nodes"]],
        [&json!(10), &json!(12), &json!("15")]
    );
}

#[test]
fn patterns_say_whether_they_are_proved() {
    let pattern = |args: &str| json(&format!("solve {args}"))["pattern"].clone();
    let period =
        json!({"kind": "period", "period": 9, "losing": [0, 2, 4], "from": 0, "to": null, "proved": true});
    assert_eq!(pattern("subtract n=0..25 take=1,3,6"), period);
    let race = json!({"kind": "period", "period": 11, "losing": [1], "from": 0, "to": 100, "proved": true});
    assert_eq!(
        [pattern("race n=0..100"), pattern("race n=0..40"), pattern("race n=0..130")],
        [race.clone(), race.clone(), race]
    );
    assert_eq!(
        pattern("take-half n=1..70"),
        json!({"kind": "formula", "formula": "2^k-1", "from": 1, "to": 70, "proved": false})
    );
    assert_eq!(pattern("split-all n=2..16")["formula"], "2^k-1");
    assert_eq!(pattern("race goal=1..60")["proved"], false);
    for too_little in [
        "subtract n=0..12 take=1,3,6",
        "take-half n=1..7",
        "coin-split n=4..30",
        "subtract n=0,5,10,15,20,25",
    ] {
        assert_eq!(pattern(too_little), Value::Null, "{too_little}");
    }
}

#[test]
fn every_proved_pattern_holds_far_beyond_its_sweep() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(4), 0);
    for case in 0..60 {
        let steps = (0..random.usize(1..4)).map(|_| random.u32(1..9).to_string()).collect::<Vec<_>>();
        let (game, name) = match case % 3 {
            0 => (format!("subtract take={}", steps.join(",")), "n"),
            1 => (format!("race goal=90 add={}", steps.join(",")), "n"),
            _ => (format!("stones down-to=5 moves=-{}", steps.join(",-")), "piles"),
        };
        let (game, first) = (game + if random.bool() { " --misere" } else { "" }, random.u32(..12));
        let pattern =
            json(&format!("solve {game} {name}={first}..{}", first + random.u32(10..70)))["pattern"].clone();
        if pattern["proved"] != true {
            continue;
        }
        proved += 1;
        let (from, to) = (pattern["from"].as_i64().unwrap(), pattern["to"].as_i64().unwrap_or(400));
        let outcomes = field(&json(&format!("solve {game} {name}={from}..{to}"))["results"], "outcome");
        for (n, outcome) in (from..).zip(outcomes) {
            let claimed = list(&pattern["losing"]).contains(&json!(n % pattern["period"].as_i64().unwrap()));
            assert_eq!(outcome == "loss", claimed, "{game} at {n}: {pattern}");
        }
    }
    assert!(proved > 40, "{proved}");
}

#[test]
fn each_row_of_a_sweep_equals_its_start_alone() {
    let sweeps = [
        ("stones moves=+1,x2 goal=24 limit=30 piles=3,", 1..9),
        ("subtract take=2,5 --misere n=", 6..15),
        ("coin-split --all-moves n=", 6..12),
        ("queen --symmetry x=3 y=", 0..6),
        ("rules/towards-42.star s=", 26..35),
    ];
    let mut random = fastrand::Rng::with_seed(5);
    for (game, range) in sweeps.into_iter().filter(|(game, _)| crate::support::is_built_for(game)) {
        for horizon in [
            String::new(),
            format!("--horizon {}", random.u32(..3)),
            format!("--horizon {}", random.u32(3..7)),
        ] {
            for command in ["solve --all", "count"] {
                let swept = json(&format!("{command} {game}{}..{} {horizon}", range.start, range.end - 1));
                for (row, value) in list(&swept["results"]).iter().zip(range.clone()) {
                    assert_eq!(
                        row,
                        &json(&format!("{command} {game}{value} {horizon}"))["results"][0],
                        "{game}{value} {horizon}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_game_explains_itself_in_every_language() {
    for game in field(&json("games")["games"], "name") {
        for language in ["en", "ru", "de", "zh", "nb"] {
            let text = run(&format!("games {game} --lang {language}")).text();
            assert!(
                text.chars().count() > 60 && !text.contains(['{', '}']) && !text.contains("game."),
                "{text}"
            );
        }
    }
}
