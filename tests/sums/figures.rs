//! The pictures of sums, periods and the mex, and their exercises.

use crate::FERGUSON;
use crate::support::{Desk, run, svg_texts};

fn texts(line: &str) -> Vec<String> {
    svg_texts(&run(&format!("{line} --format svg")).text())
}

#[test]
fn kayles_folds_at_twelve_with_its_fourteen_exceptions_in_bold() {
    for game in ["kayles n=0..95", "kayles n=95", "kayles n=0..200"] {
        let svg = run(&format!("draw {game} --view table --format svg")).text();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let bold = document.descendants().filter(|node| node.attribute("font-weight") == Some("bold"));
        let bold: Vec<u32> = bold.filter_map(|node| node.text()?.parse().ok()).collect();
        // At 0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57 and 70, as in Winning Ways.
        assert_eq!(bold, [0, 3, 3, 4, 6, 7, 3, 4, 6, 5, 6, 3, 4, 6], "{game}");
        let texts = svg_texts(&svg);
        assert!(texts.contains(&"+11".to_owned()) && !texts.contains(&"+12".to_owned()));
    }
}

#[test]
fn the_argument_shows_the_values_their_nim_sum_and_the_move() {
    let words = texts(&format!("draw {FERGUSON} --view argument")).join(" ");
    for expected in ["Nim-sum 3 =", "Nim-sum 0 =", "After 14 → 13 in part 3", "6 ⊕ 3 = 5"] {
        assert!(words.contains(expected), "{expected} in {words}");
    }
    assert!(texts("draw grundy piles=5,8 --view argument").join(" ").contains("0 already"));
}

#[test]
fn the_mex_shows_in_graphs_tables_and_the_step_that_finds_it() {
    let mex = "mex{0, 1, 3} = 2".to_owned();
    for view in ["dag", "table"] {
        assert!(
            texts(&format!("draw subtract n=8 take=1,3,4 --view {view} --show mex")).contains(&mex),
            "{view}"
        );
    }
    assert!(texts("draw kayles n=0..8 --view table --show mex").contains(&"mex{0, 1, 2, 3} = 4".to_owned()));

    let desk = Desk::new();
    desk.run("draw subtract n=6 take=1,3,4 --show grundy --steps -o steps/s.svg").ok();
    let found = |name: &String| {
        svg_texts(&desk.read(&format!("steps/{name}"))).iter().filter(|text| text.starts_with("mex{")).count()
    };
    // Each number needs the one below it.
    assert_eq!(desk.list("steps").iter().map(found).collect::<Vec<usize>>(), [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_small_sum_has_its_graph() {
    assert!(texts("draw nim piles=1 + subtract n=2 take=1,2").contains(&"∅ + 1".to_owned()));
}

#[test]
fn worksheets_ask_for_values_and_winning_moves_and_only_the_key_tells() {
    let pages = |line: &str| {
        let desk = Desk::new();
        desk.run(&format!("worksheet {line} -o made/s.html")).ok();
        [desk.read("made/s.html"), desk.read("made/s-key.html")]
    };
    let fours = |page: &String| page.matches(">4<").count();
    for line in [
        "kayles n=10 --tasks grundy",
        "kayles n=10 --tasks grundy,winner,strategy",
        "subtract n=10 --tasks table --show grundy",
    ] {
        let [sheet, key] = pages(line);
        assert!(sheet.contains("Grundy value") && fours(&key) >= fours(&sheet) + 2, "{line}");
    }
    let [sheet, key] = pages(FERGUSON);
    assert!(sheet.contains("nim-sum") && !sheet.contains("→") && key.contains("14 → 13"));
}

#[test]
fn a_part_of_several_numbers_does_not_read_as_a_decimal() {
    let answer = run("solve nim piles=3,4 + kayles n=9 --lang de").text();
    assert!(answer.contains("(3, 4) → 4") && answer.contains("9 → (3, 5)"), "{answer}");
    assert!(texts("draw nim piles=1,2 + nim piles=1 --lang ru").contains(&"(1, 2) + 1".to_owned()));
    assert!(run("draw nim piles=1,2 + nim piles=1 --lang ru --format csv").text().contains("1,2 + 1"));
}
