//! Nested lists and outlines.

use serde_json::json;

use crate::support::{self, HOSTILE, field, svg_texts};
use crate::{check_savings, refused, results, run_on};

const TEXTBOOK: &str = "'[[3,12,8],[2,4,6],[14,5,2]]'";
const MARKET: &str = include_str!("../../examples/market-entry.tree");

#[test]
fn the_tree_of_russell_and_norvig_is_worth_3() {
    let value =
        |from: &str| support::json(&format!("solve {TEXTBOOK} --from {from}"))["results"][0]["value"].take();
    assert_eq!(["A", "B", "C", "D", "D1"].map(value), [3, 3, 2, 2, 14]);
    support::run(&format!("solve {TEXTBOOK} --from E")).fails(2, &["no node `E`", "A, B"]);
}

#[test]
fn chance_in_the_place_of_min_changes_the_best_move() {
    for (levels, value, best) in
        [("", "1", "C"), ("levels=max,chance", "5", "D"), ("levels=min,max", "3", "C")]
    {
        let result = &support::json(&format!("solve '[[-50,50],[1,3],[-5,15]]' {levels}"))["results"][0];
        assert_eq!(result["exact"], value);
        assert_eq!(field(&result["best_moves"], "to"), [best]);
    }
    support::run("solve [1,2] levels=max,chanse").fails(2, &["did you mean `chance`"]);
}

#[test]
fn the_entrant_goes_in_and_the_incumbent_shares() {
    let result = &results("market.tree", MARKET)[0];
    assert_eq!(result["payoffs"], json!(["3/2", "3/2"]));
    assert_eq!(field(&result["best_moves"], "names"), [r#"["in"]"#]);
    let later = run_on("market.tree", MARKET, "solve --from B --format json").json();
    assert_eq!(field(&later["results"][0]["best_moves"], "names"), [r#"["share"]"#]);
}

#[test]
fn equal_siblings_stay_apart() {
    let figure = support::json("draw [[1,1],[1,1]] --view dag");
    assert_eq!(field(&figure["panels"][0]["nodes"], "position"), ["A", "B", "C", "B1", "B2", "C1", "C2"]);
}

#[test]
fn three_players_move_in_turn() {
    // Figure 5.4 of Russell and Norvig's third edition.
    let tree = "[[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]],[[(5,1,1),(1,5,2)],[(7,7,1),(5,4,5)]]]";
    assert_eq!(results("three.txt", tree)[0]["payoffs"], json!(["1", "2", "6"]));
}

#[test]
fn a_value_is_that_of_max_whoever_begins() {
    assert_eq!(results("a.tree", "MIN\n 4\n MAX\n  1\n  2")[0]["exact"], "2");
    assert_eq!(results("a.tree", "players: A, B\nB\n (1, 5)\n (9, 2)")[0]["payoffs"], json!(["1", "5"]));
    assert_eq!(results("a.tree", "Bob\n 4\n MAX\n  1\n  2")[0]["exact"], "2");
    assert_eq!(results("a.tree", "MIN\n win\n loss")[0]["outcome"], "win");
    assert_eq!(results("a.tree", "chance\n 1/4: loss\n 1/4: draw\n 1/2: win")[0]["exact"], "1/4");
}

#[test]
fn trees_read_the_same_however_they_are_saved() {
    check_savings("market.tree", MARKET);
    check_savings("lists.json", "[\n  [3, -1.5],\n  [2, 4, [-1, 1/3]]\n]\n");
}

#[test]
fn habits_of_typing_are_understood() {
    for text in [
        "[[2.5, 3,], [-1, 9],],",
        "[[2,5; 3]; [−1; 9]]",
        "# A title\ntree = [[5/2, 3], # why\n [-1, 9]];",
        "［［２.５，3］，［－1，9］］",
        "[[\"5/2\", 3e0], [-1, +9]]",
        "max:\n  left: min:\n    2,5\n    3;\n  \"at 12:30\": -1 “late” # why",
        "MAX\n    MIN\n\t\t2.5\n        3\n\t-1",
        "chance\n  a 50 %: 2\n  b (0,25): 3\n  c 1 / 4: 3",
        "chance\n  0.333: 1.5\n  0.333: 3\n  0.333: 3",
    ] {
        assert_eq!(results("a.tree", text)[0]["exact"], "5/2", "{text}");
    }
}

#[test]
fn an_error_shows_the_line_the_cause_and_the_cure() {
    for (text, line, words) in [
        ("[[1,2],\n [3,4]", 1, "never closed"),
        ("[[1,2),\n [3,4]]", 1, "a `)` comes first"),
        ("[[1,2],\n [3,4]]]", 2, "goes on"),
        ("[[1,2]\n [3,4]]", 2, "comma is missing"),
        ("[1 2]", 1, "comma is missing"),
        ("[1,,2]", 1, "missing"),
        ("[1,\n[]]", 2, "empty"),
        ("[1, six]", 1, "`six` is not a leaf"),
        ("[1/0]", 1, "divides by zero"),
        ("[1,5, 2,5]", 1, "decimal comma"),
        ("[1,05]", 1, "decimal comma"),
        ("[[1;2],\n[3,5]]", 2, "decimal comma"),
        ("[(1,2),\n(1,5,2)]", 2, "3 payoffs"),
        ("[(1,2), 3]", 1, "2 payoffs"),
        ("Ann\n  out: 0,2", 2, "decimal comma"),
        ("MAX\n  1\n    2", 2, "has lines under it"),
        ("MIN = 3\n  1", 1, "MIN \"A\""),
        ("MAX\n  chanse\n    a 1: 2", 2, "did you mean `chance`"),
        ("MAX\n  MIN\n  2", 2, "has no moves"),
        ("MAX\n    1\n  2", 3, "indent"),
        ("MAX\n  1\nMIN\n  2", 3, "one root"),
        ("MAX\n  a: 1 \"open", 2, "never closed"),
        ("chance\n  a 1/2: 1\n  tails: 2", 3, "no probability"),
        ("chance\n  a 0.5: 1\n  b 0.4: 2", 1, "sum to 0.9"),
        ("chance\n  a 0.25: 1\n  b 0.74: 2", 1, "sum to 0.99"),
        ("chance\n  a 3/2: 1\n  b -1/2: 2", 2, "between 0 and 1"),
        ("chance\n  a 1/2: 1\n  b 1/2: win", 3, "cannot mix"),
        ("players: Ann, Bob\nAnne\n  (1, 2)", 2, "did you mean `Ann`"),
        ("A\n  B\n    C\n      (1, 2)", 4, "2 payoffs"),
    ] {
        refused("a.tree", text, line, words);
    }
    refused("a.json", "MAX\n  1", 1, "begins with `[`");
    run_on("a.tree", "# Nothing yet\n", "solve").fails(2, &["no tree"]);
}

#[test]
fn spellings_are_unique_whatever_the_names() {
    let text = "MAX\n MIN \"A\"\n  1\n  2 \"A1\"\n MIN \"twice\"\n  3 \"twice\"\n MIN \"a > b\"\n  4";
    let figure = run_on("a.tree", text, "draw --format json").json();
    let mut spellings = field(&figure["panels"][0]["nodes"], "position");
    spellings.sort();
    assert_eq!(spellings, ["A", "A1", "A1'", "B", "C", "C1", "D", "D1"]);
}

#[test]
fn names_stay_text() {
    let name = HOSTILE.replace('\\', "\\\\").replace('"', "\\\"");
    let svg = run_on("a.tree", format!("MAX \"{name}\"\n  1\n  2"), "draw --format svg -o -").text();
    assert!(svg_texts(&svg).iter().any(|text| text == HOSTILE), "{svg}");
}

#[test]
fn rounded_probabilities_are_those_meant_and_slips_are_refused() {
    let tree = |chances: [&str; 3]| {
        format!("chance\n  {}: 6\n  {}: 12\n  {}: 3", chances[0], chances[1], chances[2])
    };
    for sixths in [["0.167", "0.167", "0.667"], ["0.17", "0.17", "0.67"], ["16.6%", "1/6", "66.6%"]] {
        assert_eq!(results("a.tree", tree(sixths))[0]["exact"], "5");
    }
    for slip in [["0.15", "0.35", "0.51"], ["25%", "25%", "51%"]] {
        refused("a.tree", &tree(slip), 1, "sum to 1.01");
    }
}

#[test]
fn every_player_can_be_named() {
    let three = "'[[[(1,2,6),(4,2,3)]]]'";
    assert!(support::run(&format!("solve {three} --players X,Y,Z")).text().contains("Z gets 6"));
    support::run(&format!("solve {TEXTBOOK} --players X,Y,Z")).fails(2, &["3 names", "2 players"]);
}

#[test]
fn the_text_of_an_outline_has_its_moves_and_probabilities() {
    let text = run_on("market.tree", MARKET, "draw --format text").text();
    assert!(["(boom: 1/4)", "(slump: 3/4)", "(share)"].iter().all(|words| text.contains(words)), "{text}");
}
