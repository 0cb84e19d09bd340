//! Sentences that must fit the marks and the mover, and figures that must not tell more than is known.

use crate::support::{Desk, field, is_built_for, json, list, run, svg_texts};

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn mistakes_name_the_player_who_begins() {
    let game = "solve rules/second-starts.star opener=1,2 --players Ann,Bob";
    if is_built_for(game) {
        let text = one_line(&run(game).text());
        assert!(!text.contains("Bob can win"), "{text}");
        assert!(text.contains("Ann can win on move 1 if Bob errs"), "{text}");
    }
}

#[test]
fn the_sentences_of_the_steps_turn_with_the_marks() {
    let steps = |viewpoint: &str| {
        run(&format!("draw nim piles=1,2 --viewpoint {viewpoint} --lang nb --steps --format text")).text()
    };
    assert!(steps("mover").contains("en tapt stilling"));
    let lines =
        |text: String| text.lines().filter(|line| line.starts_with("Steg")).map(str::to_owned).collect();
    let [mover, previous, first]: [Vec<String>; 3] = ["mover", "previous", "first"].map(steps).map(lines);
    for step in 1..mover.len() {
        assert!(mover[step] != previous[step] && mover[step] != first[step], "{}", mover[step]);
    }
    assert!(mover.len() > 2);
}

#[test]
fn collapsing_a_vertex_takes_away_what_lies_only_below_it() {
    let desk = Desk::new();
    desk.write("g.edges", "a -> b\nb -> c\nc -> d\na -> e\ne -> d\n");
    let figure = desk.run("draw g.edges --collapse b --format json").json();
    let mut drawn = field(&figure["panels"][0]["nodes"], "position");
    drawn.sort();
    assert_eq!(drawn, ["a", "b", "d", "e"]);
}

#[test]
fn a_label_takes_the_place_of_a_leafs_number() {
    let texts = svg_texts(&run("draw [[3,12],[77,4]] --label C1=x -o -").text());
    assert!(texts.contains(&"x".to_owned()) && !texts.contains(&"77".to_owned()), "{texts:?}");
}

#[test]
fn every_node_of_a_strategy_can_be_the_end_of_a_line() {
    let game = "draw subtract n=14 take=1,3,4 --view strategy";
    for position in field(&json(game)["panels"][0]["nodes"], "position") {
        let texts = svg_texts(&run(&format!("{game} --line {position} -o -")).text());
        assert!(texts.contains(&position));
    }
}

#[test]
fn a_curve_says_where_its_last_number_is_from() {
    let texts = svg_texts(&run("count coin-split n=4..10 --format svg").text());
    assert!(texts.iter().any(|text| text.contains("29 at n = 10")), "{texts:?}");
}

#[test]
fn the_last_step_of_a_search_has_a_sentence_without_a_title() {
    let desk = Desk::new();
    desk.run("draw [[3,12],[2,4]] --view pruned --steps --hide title -o s.svg").ok();
    let last = desk.list("").into_iter().rfind(|name| name.ends_with(".svg")).unwrap();
    let step = svg_texts(&desk.read(&last)).into_iter().find(|text| text.starts_with("Step")).unwrap();
    assert!(step.ends_with('.'), "{step}");
}

#[test]
fn the_steps_of_a_strip_are_not_folded_at_its_period() {
    let first_row = |take: &str| {
        let text = run(&format!("draw subtract n=25 take={take} --view table --steps --format text")).text();
        one_line(text.lines().find(|line| line.starts_with("n ")).unwrap())
    };
    assert_eq!(first_row("1,3,6"), first_row("1,2"));
}

#[test]
fn an_input_is_not_overwritten_by_way_of_a_missing_folder() {
    let desk = Desk::new();
    desk.write("g.csv", "from,to\na,b\n");
    desk.run("solve g.csv -o G/../g.csv").fails(2, &["input"]);
    assert_eq!(desk.read("g.csv"), "from,to\na,b\n");
}

#[test]
fn the_vertices_of_a_graph_are_listed_once_and_counted_quickly() {
    let desk = Desk::new();
    let chain = |length: usize| (0..length).map(|at| format!("v{at} -> v{}\n", at + 1)).collect::<String>();
    desk.write("g.edges", chain(300));
    assert_eq!(desk.run("solve g.edges --all --format csv").text().lines().count(), 1 + 301);
    let results = desk.run("solve g.edges --all --format json").json();
    assert_eq!(list(&results["results"]).iter().map(|it| list(&it["positions"]).len()).sum::<usize>(), 301);

    desk.write("g.edges", chain(20_000));
    let counts = desk.run("count g.edges --format json").json();
    let first = list(&counts["results"]).iter().find(|result| result["position"] == "v0").unwrap();
    assert_eq!((&first["positions"], &first["moves"]), (&20_001.into(), &20_000.into()));
}

#[test]
fn the_sizes_of_many_starts_agree_with_those_of_each_alone() {
    let (desk, mut random) = (Desk::new(), fastrand::Rng::with_seed(7));
    let arrows = (0..260).map(|_| (random.usize(..150), random.usize(..150)));
    let text: String = arrows.map(|(a, b)| format!("v{a} -> v{b}\n")).collect();
    desk.write("g.edges", text);
    let all = desk.run("count g.edges --format json").json();
    for result in list(&all["results"]).iter().step_by(12) {
        let line = format!("count g.edges --from {} --format json", result["position"].as_str().unwrap());
        let alone = &desk.run(&line).json()["results"][0];
        assert_eq!((&result["positions"], &result["moves"]), (&alone["positions"], &alone["moves"]));
    }
}

#[test]
fn a_wide_tree_keeps_its_task_of_values() {
    let sheet = run("worksheet random-tree depth=4 ways=2 low=-20 high=20 --format html").text();
    let asked = run("worksheet random-tree depth=4 ways=2 low=-20 high=20 --tasks values,cuts --format html");
    assert_eq!(sheet, asked.text());
}

#[test]
fn a_themes_format_may_be_in_quotes() {
    let desk = Desk::new();
    desk.write("t.json", r#"{"format": "1"}"#);
    desk.run("draw nim --theme t.json -o -").ok();
    desk.write("t.json", r#"{"format": "2"}"#);
    desk.run("draw nim --theme t.json -o -").fails(2, &["newer"]);
}
