//! Stubs, notes, labels and lines, and figures that say nothing untrue.

use serde_json::Value;

use crate::support::{Desk, HOSTILE, field, json, list, run, svg_texts};

const TREE: &str = "'[[3,[1,12],8],[2,4,6]]'";

fn texts(command: &str) -> Vec<String> {
    svg_texts(&run(&format!("{command} --format svg")).text())
}

fn positions(command: &str) -> Vec<String> {
    field(&json(command)["panels"][0]["nodes"], "position")
}

#[test]
fn a_stub_says_how_much_it_hides_and_keeps_its_value() {
    let figure = json(&format!("draw {TREE} --collapse B"));
    assert_eq!(field(&figure["panels"][0]["nodes"], "mark"), ["3", "3", "2", "2", "4", "6"]);
    assert!(texts(&format!("draw {TREE} --collapse a1")).contains(&"+5 nodes".to_owned()));
    // A spelling names every copy, and a path only one.
    let tree = "draw subtract n=4 take=1,2 --view tree";
    assert_eq!(positions(&format!("{tree} --collapse 2")).join(" "), "4 3 2 2 1 0");
    assert_eq!(positions(&format!("{tree} --collapse '-1 > -1' --collapse 1")).join(" "), "4 3 2 2 1 1 0");
    assert_eq!(positions("draw race --view tree --collapse 1 --collapse 2 --collapse 3 --collapse 4 --collapse 5 --collapse 6 --collapse 7 --collapse 8 --collapse 9 --collapse 10").len(), 11);
    run("draw coin-split --collapse 9,9").fails(2, &["--collapse", "2,8"]);
}

#[test]
fn notes_and_labels_are_text_in_every_picture_format() {
    let desk = Desk::new();
    for (game, node) in [
        (TREE, "a1 > b2"),
        ("coin-split", "3,7"),
        ("subtract n=9 --view table", "5"),
        ("tic-tac-toe --depth 1", "b2"),
    ] {
        desk.run(&format!(
            "draw {game} --note '{node}=look{HOSTILE}' --label '{node}=here' -o f.svg -o f.tex -o f.html"
        ))
        .ok();
        let texts = svg_texts(&desk.read("f.svg")).concat();
        assert!(texts.contains(&format!("look{HOSTILE}")) && texts.contains("here"), "{game}: {texts}");
        assert!(["f.tex", "f.html"].iter().all(|name| desk.read(name).contains("look")));
    }
    assert!(run("draw coin-split --note 3,7=look --format dot").text().contains("xlabel=\"3,7: look\""));
    assert!(run("draw coin-split --note 3,7=look --format text").text().contains("3,7: look"));
    run("draw coin-split --note look").fails(2, &["NODE=text"]);
    run("draw coin-split --depth 1 --note 2,2,6=deep").fails(2, &["not among those drawn"]);
}

#[test]
fn a_line_may_name_moves_or_a_node() {
    let svg = |game: &str, line: &str| run(&format!("draw {game} --line '{line}' --format svg")).text();
    assert_eq!(svg("coin-split", "10→2+8 > 8-2+6"), svg("coin-split", "2,8 > 2,2,6"));
    assert_eq!(svg(TREE, "a1 > b2 > d2"), svg(TREE, "D2"));
    assert_ne!(svg(TREE, "D1"), svg(TREE, "D2"));
    run("draw coin-split --line '2,8 -> 2,2,6'").fails(2, &["separator", "`>`", "2,8 > 2,2,6"]);
}

#[test]
fn the_players_names_stand_at_the_rows_of_max_and_min() {
    let texts = texts(&format!("draw {TREE} --players Ada,Ben --hide legend"));
    assert!(texts.contains(&"Ada (MAX)".to_owned()) && texts.contains(&"Ben (MIN)".to_owned()), "{texts:?}");
}

#[test]
fn a_tree_with_cycles_can_stop_at_repeats() {
    let desk = Desk::new();
    desk.write("g.edges", "a b\nb c\nb a\nc a\nc d\n");
    let figure = desk.run("draw g.edges --from a --view tree --stop-at-repeats --format json").json();
    assert_eq!(field(&figure["panels"][0]["nodes"], "position").concat(), "abcaad");
    let counted = desk.run("count g.edges --from a --stop-at-repeats --pruned --format json").json();
    assert_eq!(
        (&counted["results"][0]["tree_nodes"], &counted["results"][0]["tree_leaves"]),
        (&"6".into(), &"3".into())
    );
    desk.run("draw g.edges --from a --view tree").fails(3, &["infinite", "--stop-at-repeats"]);
}

/// Whether each node that shows all its moves is marked as the rule says.
fn obeys_the_rule(panel: &Value) -> bool {
    let outcomes = field(&panel["nodes"], "outcome");
    outcomes.iter().enumerate().all(|(id, outcome)| {
        let edges = list(&panel["edges"]).iter().filter(|edge| edge["from"] == id);
        let below: Vec<&str> = edges.map(|edge| &*outcomes[edge["to"].as_u64().unwrap() as usize]).collect();
        below.is_empty()
            || (outcome == "win") == below.contains(&"loss")
                && (outcome == "loss") == below.iter().all(|&after| after == "win")
    })
}

#[test]
fn under_a_horizon_the_marks_obey_the_rule_and_the_verdict_is_that_of_solve() {
    let (desk, mut explained) = (Desk::new(), 0);
    for (n, horizon, take) in
        (3..9).flat_map(|n| (1..5).map(move |horizon| (n, horizon, ["1,2", "1,3,4"][n % 2])))
    {
        let game = format!("subtract take={take} --horizon {horizon}");
        let figure = desk.run(&format!("draw {game} n={n} --view compare --format json")).json();
        assert!(list(&figure["panels"]).iter().all(obeys_the_rule), "{game} n={n}");
        let answer = desk.run(&format!("solve {game} n={n} --format json")).json();
        let (outcome, text) = (&answer["results"][0]["outcome"], figure["text"].to_string());
        assert_eq!(&figure["panels"][0]["nodes"][0]["outcome"], outcome);
        assert_eq!(text.contains("the outcome is unknown"), outcome == "unknown");
        if &figure["panels"][1]["nodes"][0]["outcome"] != outcome {
            assert!(text.contains("settles more than the horizon"));
            explained += 1;
        }
        let swept = desk.run(&format!("draw {game} n={},{n} --view compare --format json", n - 2)).text();
        assert_eq!(serde_json::from_str::<Value>(swept.lines().last().unwrap()).unwrap(), figure);
    }
    assert!(explained > 0);
}

#[test]
fn captions_titles_and_steps_say_only_what_is_so() {
    assert_eq!(
        json("draw coin-split --view tree --depth 1 --horizon 3")["panels"][0]["caption"],
        "Tree: 5 nodes of 25"
    );
    let unmerged = run("draw subtract n=5 --symmetry --format text").ok();
    assert!(
        unmerged.stderr.contains("--symmetry has no effect") && !unmerged.text().contains("up to symmetry")
    );
    assert!(run("draw queen x=2 y=2 --symmetry --format text").text().contains("up to symmetry"));
    assert!(
        run("draw tic-tac-toe --depth 1 --marks np --format text")
            .text()
            .contains("for the player to move only")
    );
    assert!(!run("draw coin-split --depth 1 --blank --format text").text().contains("from the end"));

    // The Grundy value of n needs those of all smaller piles here.
    let frames = run("draw subtract n=6 take=1,2 --view table --show grundy --steps --format json").text();
    for frame in frames.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert!(
            field(&frame["panels"][0]["cells"], "mark").iter().map(String::is_empty).is_sorted(),
            "{frame}"
        );
    }
}

#[test]
#[cfg(feature = "rule-files")]
fn words_of_digits_are_no_numbers_and_the_largest_score_is_exact() {
    let table = json("draw examples/ghost.star words=10,11 --from 1 --view table");
    let mut cells = field(&table["panels"][0]["cells"], "position");
    cells.sort();
    assert_eq!(cells, ["1", "10", "11"]);
    let answer = &json("solve rules/huge-score.star")["results"][0];
    assert_eq!(
        (answer["value"].as_i64(), field(&answer["best_moves"], "to")),
        (Some(i64::MAX), vec!["1".to_owned()])
    );
}

#[test]
fn a_graph_without_a_start_has_plays_from_any_vertex() {
    let desk = crate::support::Desk::new();
    desk.write("g.edges", "b -> c\na -> b\nx -> y -> c\n");
    let graph = desk.run("draw g.edges --line 'x > y' --format text -o -").text();
    assert!(graph.contains("5 positions, 4 moves"), "{graph}");
    let tree = desk.run("draw g.edges --view tree --format text -o -").text();
    assert!(tree.lines().next().is_some_and(|title| title.ends_with("from a")), "{tree}");
}

#[test]
fn dot_says_whose_triangle_is_whose() {
    assert!(run("draw [[1,2],[3,4]] --players Ann,Bob --format dot").text().contains("▽ Bob"));
}
