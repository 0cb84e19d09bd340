//! Gambit's `.efg`, in and out.

use serde_json::json;

use crate::support::{self, Desk, HOSTILE, is_built_for};
use crate::{check_savings, refused, results, run_on};

const HEAD: &str = "EFG 2 R \"\" { \"A\" \"B\" }\n";
const STAGES: &str = r#"EFG 2 R "A \"two-stage\" game_1" { "Ann" "Bob" "Cy" }
"A comment
of two lines"
c "same" 7 "coin" { "h" 0.25 "t" 3/4 "edge" 0 } 1 "fee" { -1, -1 0 }
  p "same" 3 1 "" { "l" "r" } 0
    t "" 2 "x" { 1.5,2,.5 }
    t "" 1
  c "" 7 2 "x" { 3/2 2 1/2 }
    t "" 0
    t "" 2
    t "" 1
  t "" 3 "" { 1e2, 100, 100, }
"#;

/// Games, each with the first player's value.
const WRITTEN: [(&str, &str); 10] = [
    ("coin-split n=10", "1"),
    ("coin-split n=10 --misere", "-1"),
    ("coin-split n=7 --all-moves --players Chance,Пётр", "-1"),
    ("nim piles=1,2", "1"),
    ("nim piles=0", "-1"),
    ("tic-tac-toe --from XOX/.O./.X.", "0"),
    ("[[3,12,8],[2,4,6],[14,5,2]]", "3"),
    ("[[-50,50],[1/3,3],[-5,0.5]] levels=max,chance", "5/3"),
    ("[[win,7],[loss,9]]", "7"),
    ("rules/minimax.star", "3"),
];

#[test]
fn all_of_the_specification_is_read() {
    // A quarter of (1/2, 1, 1/2), and three quarters of (13/8, 5/2, 7/8).
    assert_eq!(results("a.efg", STAGES)[0]["payoffs"], json!(["43/32", "17/8", "25/32"]));
    check_savings("a.efg", STAGES);
    let written = run_on("a.efg", STAGES, "draw --format efg -o -").text();
    assert!(written.starts_with(&STAGES[..STAGES.find("\nc ").unwrap()]), "{written}");
    assert!(written.contains("\"edge\" 0") && written.contains("\"same (2)\""), "{written}");
}

#[test]
fn one_player_has_payoffs_too() {
    let text =
        "EFG 2 R \"\" { \"Solo\" } p \"\" 1 1 \"\" { \"a\" \"b\" } 0 t \"\" 1 \"\" { 1 } t \"\" 2 \"\" { 2 }";
    assert_eq!(results("a.efg", text)[0]["payoffs"], json!(["2"]));
}

#[test]
fn hidden_information_is_drawn_and_written_but_not_solved() {
    support::run("solve examples/bluff.efg").fails(2, &["--equilibria"]);
    support::run("draw examples/bluff.efg").ok();
    let written = support::run("draw examples/bluff.efg --format efg -o -").text();
    assert_eq!(written.matches("p \"\" 2 1 ").count(), 2, "{written}");
}

#[test]
fn an_error_shows_the_line_the_cause_and_the_cure() {
    let choice = "p \"\" 1 1 \"\" { \"a\" \"b\" } 0\n";
    for (body, line, words) in [
        (format!("{choice}t \"\" 0"), 2, "after 1 of the 2 children"),
        (format!("{choice}t \"\" 1 \"\" {{ 1 2 }}\nt \"\" 1 \"\" {{ 1 3 }}"), 4, "description on line 3"),
        (format!("{choice}p \"\" 1 1 \"\" {{ \"a\" \"c\" }} 0"), 3, "description on line 2"),
        ("t \"\" 1".to_owned(), 2, "no payoffs yet"),
        ("p \"\" 1 1 0".to_owned(), 2, "no actions yet"),
        ("p \"\" 3 1 0".to_owned(), 2, "no player 3"),
        ("t \"\" 0 \"\" { 1 2 }".to_owned(), 2, "outcome 0"),
        ("t \"\" 1 \"\" { 1,5,2 }".to_owned(), 2, "decimal comma"),
        ("t \"\" 0\nt \"\" 0".to_owned(), 3, "goes on"),
        ("c \"\" 1 \"\" { \"a\" 1/2 \"b\" 1/3 } 0".to_owned(), 2, "sum to 5/6"),
        ("x".to_owned(), 2, "expected a node"),
    ] {
        refused("a.efg", &format!("{HEAD}{body}"), line, words);
    }
    refused("a.efg", "NFG 1 R", 1, "not an extensive game");
}

#[test]
fn what_is_written_reads_back_with_its_value() {
    for (game, value) in WRITTEN.into_iter().filter(|(game, _)| is_built_for(game)) {
        let desk = Desk::new();
        desk.run(&format!("draw {game} -o game.efg")).ok();
        assert_eq!(
            desk.run("solve game.efg --format json").json()["results"][0]["payoffs"][0],
            value,
            "{game}"
        );
    }
}

#[test]
fn only_a_whole_finite_tree_is_written() {
    support::run("draw examples/roundabout.edges --from a -o a.efg").fails(2, &["for ever"]);
    support::run("draw nim --horizon 1 -o a.efg").fails(2, &["horizon"]);
    support::run("draw subtract n=200 -o a.efg").fails(3, &["2,000,000 nodes"]);
    run_on("a.edges", "a -> c\nb -> c", "draw -o a.efg").fails(2, &["--from a"]);
    support::run("solve nim --format efg").fails(2, &["cannot be written as efg"]);
}

#[test]
#[ignore = "needs python3 with pygambit"]
fn gambit_reads_what_is_written_and_agrees_on_the_value() {
    let desk = Desk::new();
    let name = HOSTILE.replace('\\', "\\\\").replace('"', "\\\"");
    desk.write("names.tree", format!("MAX \"{name}\"\n \"a\\\\\": 1 \"{name}\"\n \"a\\\\\": 2 \"\u{1}\""));
    let others = [("names.tree", "2"), ("examples/bluff.efg", "1/3"), ("examples/market-entry.tree", "3/2")];
    let (mut files, mut values) = (String::new(), Vec::new());
    for (index, (game, value)) in WRITTEN.into_iter().chain(others).enumerate() {
        desk.run(&format!("draw {game} -o {index}.efg")).ok();
        files.push_str(&format!(" {index}.efg"));
        values.push(value);
    }
    desk.write("value.py", include_str!("value.py"));
    assert_eq!(
        desk.program("python3", &format!("value.py{files}")).text().lines().collect::<Vec<_>>(),
        values
    );
}

/// Gambit lists reduced strategies, so the outcomes are compared.
#[test]
#[ignore = "needs python3 with pygambit"]
fn gambit_finds_the_same_outcomes_of_pure_equilibria() {
    let (desk, mut random) = (Desk::new(), fastrand::Rng::with_seed(5));
    let (mut files, mut ours) = (String::new(), Vec::new());
    let outcomes = |all: Vec<&serde_json::Value>| {
        std::collections::BTreeSet::from_iter(all.iter().map(ToString::to_string))
    };
    for index in 0..40 {
        let mut leaf = || format!("({}, {})", random.u8(..4), random.u8(..4));
        let mut reply = |set: &str| format!("Lee \"{set}\"\n      c: {}\n      d: {}", leaf(), leaf());
        let mut side = |set: &str| format!("Kim\n    a: {}\n    b: {}", reply("x"), reply(set));
        let [left, right] = ["y", if index % 2 == 0 { "y" } else { "z" }].map(&mut side);
        desk.write("a.tree", format!("sets: x, y\nchance\n  h 1/3: {left}\n  t 2/3: {right}"));
        desk.run(&format!("draw a.tree -o {index}.efg")).ok();
        files.push_str(&format!(" {index}.efg"));
        let answer = desk.run("solve a.tree --equilibria --format json").json();
        ours.push(outcomes(
            support::list(&answer["results"][0]["equilibria"]).iter().map(|own| &own["payoffs"]).collect(),
        ));
    }
    desk.write("equilibria.py", include_str!("equilibria.py"));
    let printed = desk.program("python3", &format!("equilibria.py{files}")).text();
    let read = |line: &str| outcomes(support::list(&serde_json::from_str(line).unwrap()).iter().collect());
    assert_eq!(Vec::from_iter(printed.lines().map(read)), ours);
    assert!(ours.iter().any(|own| own.len() > 1));
}
