//! A list of views as one document, the rules, and whole lessons.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, field, json, list, run, svg_texts};

fn pages(words: &str) -> Vec<Value> {
    let made = run(&format!("draw {words} --format json")).ok();
    assert_eq!(made.stderr, "", "{words}");
    made.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn positions(page: &Value) -> Vec<String> {
    field(&page["panels"][0]["nodes"], "position")
}

fn has_answers(page: &Value) -> bool {
    let panel = &page["panels"][0];
    list(&panel["nodes"]).iter().any(|node| !node["outcome"].is_null() || node["mark"] != "")
        || list(&panel["edges"]).iter().any(|edge| edge["best"] == true)
}

#[test]
fn a_list_has_the_frames_of_its_views_in_order_and_steps_where_there_are_any() {
    let together = pages("coin-split n=8 --view rules,dag,merge --steps");
    let apart = ["rules", "dag --steps", "merge"]
        .map(|view| pages(&format!("coin-split n=8 --view {view}")))
        .concat();
    let said = |page: &Value| (page["text"].clone(), positions(page));
    assert_eq!(together.iter().map(said).collect::<Vec<_>>(), apart.iter().map(said).collect::<Vec<_>>());
    assert!(together.iter().all(|page| page["width"] == 960.0 && page["height"] == 540.0));
    run("draw nim --view rules,argument --steps").fails(2, &["--steps does not fit"]);
    run("draw nim --view rules,strategy --blank").fails(2, &["gives the answers away"]);
    run("draw nim --view rules,tre").fails(2, &["tree"]);
}

#[test]
fn a_list_is_one_document_with_one_size_of_text() {
    let desk = Desk::new();
    desk.run("draw coin-split n=10 --view tree,dag,strategy --note 4,6=here -o a.svg -o a.html -o a.md").ok();
    let size_of_root = |name: &str| {
        let svg = desk.read(name);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let root = document
            .descendants()
            .find(|node| node.has_tag_name("text") && node.text() == Some("10"))
            .unwrap();
        root.ancestors().find_map(|node| node.attribute("font-size")).unwrap().parse::<f64>().unwrap()
    };
    let sizes = ["a-01.svg", "a-02.svg", "a-03.svg"].map(size_of_root);
    assert!(sizes.iter().all(|size| (size - sizes[0]).abs() < 0.1 && *size >= 12.0), "{sizes:?}");
    assert_eq!(desk.read("a.md").matches("## Coin-split").count(), 3);
    assert!(desk.read("a.html").contains("\"opens_with_steps\":true"));
    desk.run("draw coin-split n=10 --view tree,dag --page beamer --fragment -o b.tex").ok();
    assert_eq!(desk.read("b.tex").matches("\\only<").count(), 2);

    let sheets = pages("coin-split n=11 --view rules,tree,strategy --page a4");
    assert_eq!(sheets.iter().map(|page| page["width"].to_string()).collect::<BTreeSet<_>>().len(), 1);
}

#[test]
fn the_rules_show_the_start_and_a_legal_move_and_no_answer() {
    for game in
        ["coin-split n=9", "race", "tic-tac-toe --horizon 1", "kayles n=6", "nim piles=2 + subtract n=4"]
    {
        let rules = json(&format!("draw {game} --view rules"));
        let moves = positions(&json(&format!("draw {game} --view tree --depth 1")));
        let [start, after] = &positions(&rules)[..] else { panic!("{game}") };
        assert!(*start == moves[0] && moves[1..].contains(after) && !has_answers(&rules), "{game}");
        assert!(rules["text"][0].as_str().unwrap().contains("take turns"), "{game}");
    }
    // Misère play turns the answers round, and changes nothing but the words.
    let [usual, misere] =
        ["", "--misere"].map(|flag| json(&format!("draw nim piles=1,2,2 --view rules {flag}")));
    assert!(positions(&usual) == positions(&misere) && usual["text"] != misere["text"]);
    let typed = svg_texts(&run("draw [[31,12],[25,47]] --view rules --format svg").text());
    assert_eq!(typed.iter().filter(|text| ["31", "12", "25", "47"].contains(&text.as_str())).count(), 4);
}

#[test]
fn coin_split_is_taught_from_its_rules_to_its_strategy() {
    let lesson = pages("coin-split n=9 --view lesson");
    let counts: Vec<usize> = lesson.iter().map(|page| positions(page).len()).collect();
    assert_eq!(counts, [2, 15, 15, 15, 13, 13, 9, 8, 8, 8, 8, 8, 8, 8, 5]);
    // Nothing is given away before working backwards has begun.
    assert_eq!(lesson.iter().position(has_answers), Some(10));
    assert!(lesson[..13].iter().all(|page| !page["text"].to_string().contains("wins by")));
}

#[test]
fn each_kind_of_game_has_its_own_lesson_which_is_legible_and_short() {
    let lessons = [
        ("subtract n=60 take=1,2", &["Step 1.", "And so on", "n mod 3 is 0"][..]),
        ("[[3,12,8],[2,4,6],[14,5,2]]", &["MAX takes the highest", "The search cuts"]),
        ("examples/market-entry.tree", &["By backward induction"]),
        ("nim piles=9,11,6", &["too large to draw", "blocks"]),
        ("tic-tac-toe --symmetry", &["too large to draw", "Near the end", "With best play"]),
        ("kayles n=9", &["Grundy value", "nim-sum"]),
        ("examples/bluff.efg", &["payoff"]),
    ];
    for (game, sentences) in lessons {
        let lesson = pages(&format!("{game} --view lesson"));
        let text: String = lesson.iter().map(|page| page["text"].to_string()).collect();
        let places: Vec<Option<usize>> = sentences.iter().map(|sentence| text.find(sentence)).collect();
        assert!(places[0].is_some() && places.is_sorted() && lesson.len() <= 30, "{game}: {text}");
        run(&format!("draw {game} --view lesson --format html")).ok();
    }
}
