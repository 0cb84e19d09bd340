//! Published values: OEIS A002186, A002187, A002188 and A071464, and Ferguson's "Game Theory".

use serde_json::{Value, json};

use crate::support::{field, json, run};
use crate::{FERGUSON, first, values};

fn period(game: &str) -> Value {
    json(&format!("solve {game}"))["grundy_pattern"].take()
}

#[test]
fn kayles_dawsons_chess_and_grundys_game_have_their_published_values() {
    assert_eq!(values("solve octal code=0.77 n=0..11"), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]);
    assert_eq!(values("solve octal code=.137 n=0..16"), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]);
    assert_eq!(values("solve grundy n=1..13 --by-parts"), [0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
    assert_eq!(values("solve kayles n=0..20"), values("solve octal code=.770 n=0..20"));
}

#[test]
fn a_period_is_proved_from_the_very_heap_at_which_the_theorem_holds() {
    // Kayles needs the heaps below 2 · 71 + 2 · 12 + 2, and Dawson's chess those below 2 · 52 + 2 · 34 + 3.
    for (code, enough, length, from) in [(".77", 167, 12, 71), (".137", 174, 34, 52)] {
        let expected = |proved: bool| json!({"period": length, "from": from, "proved": proved});
        assert_eq!(period(&format!("octal code={code} n=0..{enough}")), expected(true));
        assert_eq!(period(&format!("octal code={code} n=0..{}", enough - 1)), expected(false));
        assert_eq!(period(&format!("octal code={code} n=100..300")), expected(true));
    }
    assert_eq!(period("grundy n=1..300 --by-parts"), Value::Null);
    assert_eq!(period("coin-split n=1..300 --by-parts")["proved"], false);
    assert_eq!(period("octal n=9"), Value::Null);
}

#[test]
fn fixed_steps_are_proved_by_their_window() {
    assert_eq!(period("subtract n=0..30 take=1,3,4"), json!({"period": 7, "from": 0, "proved": true}));
    assert_eq!(period("subtract n=0..40 take=2,4,7"), json!({"period": 3, "from": 8, "proved": true}));
    assert_eq!(
        period("race n=0..30 goal=20 add=1..3"),
        json!({"period": 4, "from": 0, "to": 20, "proved": true})
    );
    assert_eq!(period("subtract n=0..30 take=1,3,4 --misere"), Value::Null);
}

#[test]
fn the_period_of_0_127_sets_in_late() {
    let answer = run("solve octal code=.127 n=0..100000 --summary --format json").json();
    assert_eq!(answer["grundy_pattern"], json!({"period": 4, "from": 46578, "proved": true}));
}

#[test]
fn fergusons_sum_has_two_winning_moves() {
    let result = first(&format!("solve {FERGUSON}"));
    assert_eq!(
        (&result["grundy"], &result["outcome"], &result["remoteness"]),
        (&json!(3), &json!("win"), &Value::Null)
    );
    assert_eq!(field(&result["best_moves"], "to"), ["6 + 10 + 14", "9 + 10 + 13"]);
    assert_eq!(field(&result["best_moves"], "part"), ["1", "3"]);
    let text = run(&format!("solve {FERGUSON}")).text().replace('\n', " ");
    assert!(text.contains("1, 4 and 6") && text.contains("14 → 13 in part 3"), "{text}");
}

#[test]
fn nim_by_parts_takes_piles_of_any_size() {
    let result = first("solve nim piles=5,1000000000000000000 --by-parts");
    assert_eq!(result["grundy"], 1_000_000_000_000_000_005_u64);
    assert_eq!(field(&result["best_moves"], "to"), ["5,5"]);
}

#[test]
fn count_sets_parts_beside_positions_and_tree_nodes() {
    // 10 coins split into piles of 2 to 8.
    let counts = first("count coin-split n=10 --by-parts");
    assert_eq!(
        (&counts["tree_nodes"], &counts["positions"], &counts["parts"]),
        (&json!("29"), &json!(12), &json!(8))
    );
    let counts = first("count nim piles=3 + subtract n=4 take=1");
    assert_eq!((&counts["positions"], &counts["parts"]), (&json!(20), &json!(8)));
}

#[test]
fn an_octal_game_states_its_rules() {
    let text = run("games dawson").text().replace('\n', " ");
    for words in ["Dawson's chess", "take 1, if that is the whole pile", "take 2.", "take 3, and may split"] {
        assert!(text.contains(words), "{text}");
    }
    assert!(run("games").text().contains("Kayles"));
}
