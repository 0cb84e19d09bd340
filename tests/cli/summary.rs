//! The summary of a sweep, against a search of every short play.

use serde_json::Value;

use crate::support::{field, is_built_for, json, list, run};

fn class(summary: &Value, name: &str) -> Value {
    let found = list(&summary["summary"]).iter().find(|class| class["class"] == name);
    found.map_or(Value::Array(Vec::new()), |class| class["starts"].clone())
}

#[test]
fn the_summary_stands_alone_and_fits_a_screen() {
    for language in ["en", "ru", "zh"] {
        let text = run(&format!("solve stones piles=1..76,1..76 goal=77 --summary --lang {language}")).text();
        let width = |line: &str| line.chars().map(|it| if it > '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
        assert!(text.lines().all(|line| width(line) < 80) && text.lines().count() < 400, "{text}");
    }
    let text = run("solve subtract n=1..21 --summary").text();
    assert!(
        text.contains("all losing starts: 5, 10, 15, 20 (4 starts)") && !text.contains("moves left"),
        "{text}"
    );
    assert!(run("solve subtract n=1..5000 --summary").text().contains("on move 20 or later"));
    run("solve subtract n=1..9 --summary --all").fails(2, &["--summary", "--all"]);
}

#[test]
fn two_swept_numbers_have_totals() {
    // The lost squares of Wythoff's game.
    let text =
        run("solve queen x=1..5 y=1..5 --summary").text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("(1, 2), (2, 1), (3, 5), (5, 3) (4 starts, total from 3 to 8)"), "{text}");
}

#[test]
fn a_fatal_move_is_not_one_that_allows_a_win() {
    let game = "solve rules/parity-decides.star s=8..9";
    if is_built_for(game) {
        let results = &json(game)["results"];
        assert_eq!(field(results, "can_blunder"), ["true", "true"]);
        assert_eq!(field(results, "has_fatal_move"), ["true", "true"]);
        assert_eq!(field(results, "can_allow_win"), ["false", "true"]);
        assert!(run(game).text().contains("if the first player errs: 9 (1 start)"));
    }
}

#[test]
fn mistakes_agree_with_a_search_of_every_short_play() {
    let moves = |pile: i64| [pile + 1, pile + 4, pile * 3];
    let goes_on = |pile: i64| moves(pile).into_iter().filter(|&after| after < 60);
    let can_win = |pile: i64| moves(pile).iter().any(|after| (60..=80).contains(after));
    let starts = |test: &dyn Fn(i64) -> bool| (1..60).filter(|&pile| test(pile)).collect::<Value>();
    let summary = json("solve stones piles=1..59 moves=+1,+4,x3 goal=60 limit=80 --summary");
    assert!(summary.get("results").is_none());
    assert_eq!(class(&summary, "has_fatal_move"), starts(&|pile| pile * 3 > 80));
    assert_eq!(class(&summary, "can_allow_win"), starts(&|pile| goes_on(pile).any(can_win)));
    assert_eq!(
        class(&summary, "wins_after_error"),
        starts(&|pile| goes_on(pile).flat_map(goes_on).any(can_win))
    );
}

#[test]
fn an_answer_writes_its_numbers_one_way() {
    let text = run("solve subtract n=5000").text();
    assert!(["5000 matches", "2000 moves", "1000 moves"].iter().all(|words| text.contains(words)), "{text}");
}
