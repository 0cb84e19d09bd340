//! Each example against a value that is known without gametree.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{best_targets, results, run};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples")
}

fn ask(command: &str, example: &str, arguments: &str) -> Vec<Value> {
    results(&run(command, &folder().join(format!("{example}.star")), arguments))
}

fn solve(example: &str, arguments: &str) -> Value {
    ask("solve", example, arguments).remove(0)
}

/// The values of the parameter for which the result passes the test.
fn those(example: &str, arguments: &str, parameter: &str, test: impl Fn(&Value) -> bool) -> Vec<i64> {
    let all = ask("solve", example, arguments);
    all.iter()
        .filter(|result| test(result))
        .map(|result| result["params"][parameter].as_i64().unwrap())
        .collect()
}

fn is_lost(result: &Value) -> bool {
    result["outcome"] == "loss"
}

#[test]
fn three_players_each_name_what_is_best_for_them() {
    assert_eq!(solve("three-players", "")["payoffs"], serde_json::json!(["6", "6", "2"]));
}

#[test]
fn every_example_has_its_rules_in_words_a_figure_and_a_test_here() {
    for entry in std::fs::read_dir(folder()).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "star") {
            assert!(std::fs::read_to_string(&path).unwrap().starts_with("# "), "{path:?}");
            assert!(
                include_str!("examples.rs").contains(&format!("{:?}", path.file_stem().unwrap())),
                "{path:?}"
            );
            let output = run("draw", &path, "--depth 2");
            assert!(output.status.success(), "{path:?}: {}", String::from_utf8_lossy(&output.stderr));
        }
    }
}

#[test]
fn subtract_a_square_loses_at_golombs_numbers() {
    assert_eq!(
        those("subtract-a-square", "n=0..44", "n", is_lost),
        [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44]
    );
}

#[test]
fn euclids_game_is_won_beyond_the_golden_ratio() {
    for result in ask("solve", "euclid", "a=1..25 b=1..25") {
        let [a, b] = ["a", "b"].map(|name| result["params"][name].as_i64().unwrap());
        let (small, large) = (a.min(b), a.max(b));
        assert_eq!(
            is_lost(&result),
            small < large && large * large < large * small + small * small,
            "{a} {b}"
        );
    }
}

#[test]
fn fibonacci_nim_loses_at_fibonacci_numbers() {
    assert_eq!(those("fibonacci-nim", "n=2..60", "n", is_lost), [2, 3, 5, 8, 13, 21, 34, 55]);
}

#[test]
fn the_exam_task_has_its_published_answer() {
    let wins_on_move_two = |result: &Value| result["outcome"] == "win" && result["remoteness"] == 3;
    for arguments in ["s=1..69", "s=1..69 --symmetry"] {
        assert_eq!(those("exam-piles", arguments, "s", wins_on_move_two), [31, 34]);
    }
}

#[test]
fn dawsons_chess_has_its_grundy_values() {
    let values: Vec<Value> =
        ask("solve", "dawson", "n=0..12").iter().map(|result| result["grundy"].clone()).collect();
    assert_eq!(values, [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2]);
}

#[test]
fn ghost_is_won_by_a_letter_that_leaves_only_words_of_even_length() {
    assert!(is_lost(&solve("ghost", "words=beast,bird,bison,cat,cow,crab")));
    assert_eq!(best_targets(&solve("ghost", "words=cat,duck,deer,ёж")), ["d", "ё"]);

    fn wins(letters: &str, words: &[&str]) -> bool {
        let longer = words.iter().filter(|word| word.starts_with(letters));
        words.contains(&letters) || longer.clone().any(|word| !wins(&word[..=letters.len()], words))
    }
    let result = solve("ghost", "");
    let words: Vec<&str> =
        result["params"]["words"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(is_lost(&result), !wins("", &words));
}

#[test]
fn notakto_is_won_only_from_the_centre() {
    for arguments in ["", "--symmetry"] {
        assert_eq!(best_targets(&solve("notakto", arguments)), [".../.X./..."]);
    }
}

#[test]
fn domineering_on_a_square_is_won_by_the_first_player_up_to_four() {
    for (arguments, lost) in [
        ("rows=2 cols=2", false),
        ("rows=3 cols=3", false),
        ("rows=4 cols=4", false),
        ("rows=4 cols=4 --symmetry", false),
        ("rows=1 cols=4", true),
        ("rows=4 cols=1", false),
        ("rows=2 cols=4", true),
    ] {
        assert_eq!(is_lost(&solve("domineering", arguments)), lost, "{arguments}");
    }
}

#[test]
fn hexapawn_is_won_by_the_second_player() {
    let result = solve("hexapawn", "");
    assert!(is_lost(&result));
    assert_eq!(result["remoteness"], 6);
}

#[test]
fn coins_in_a_row_agree_with_the_textbook_recurrence() {
    fn lead(coins: &[i64]) -> i64 {
        let [first, .., last] = coins else { return coins[0] };
        (first - lead(&coins[1..])).max(last - lead(&coins[..coins.len() - 1]))
    }
    assert_eq!(solve("coins-in-a-row", "")["value"], 22 - 11);
    for result in ask("solve", "coins-in-a-row", "coins=3,1..9,4,1,5,-2..2,6") {
        let coins: Vec<i64> =
            result["params"]["coins"].as_array().unwrap().iter().filter_map(Value::as_i64).collect();
        assert_eq!(result["value"], lead(&coins), "{coins:?}");
    }
}

#[test]
fn dots_and_boxes_on_four_boxes_ends_three_to_one() {
    assert_eq!(solve("dots-and-boxes", "rows=1 cols=1")["value"], -1);
    assert_eq!(solve("dots-and-boxes", "")["value"], 0);
    assert_eq!(solve("dots-and-boxes", "rows=2 cols=2")["value"], 3 - 1);
}

#[test]
fn take_or_roll_favours_the_player_who_knows_the_other_score() {
    // Behind by 0, 1 and 2, the second player holds the first to -1, -1/3 and 1/3.
    // So rolling first is worth -1/9, and taking -1/3.
    for (from, best) in [("0,1,False", "0,1,True"), ("0,2,False", "-1,3,False"), ("1,2,False", "1,2,True")] {
        assert_eq!(best_targets(&solve("take-or-roll", &format!("--from {from}"))), [best]);
    }
}

#[test]
fn pong_hau_ki_goes_on_for_ever() {
    assert_eq!(solve("pong-hau-ki", "")["outcome"], "draw");
    assert_eq!(ask("count", "pong-hau-ki", "")[0]["tree_nodes"], "infinite");
}

#[test]
fn cram_on_a_strip_is_lost_where_dawsons_kayles_has_its_zeros() {
    // OEIS A002187, shifted by one.
    assert_eq!(those("cram-strip", "n=0..25", "n", is_lost), [0, 1, 5, 9, 15, 21, 25]);
}
