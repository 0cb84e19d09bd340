//! Variants that are equally hard and do not answer each other, and sheets for the young.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, field, list, run, svg_texts};

/// Each variant's exercises, and the notes.
fn key(args: &str) -> (Vec<Vec<Value>>, String) {
    let made = run(&format!("worksheet {args} --format json -o -")).ok();
    let notes = made.stderr.clone();
    (
        list(&made.json()["variants"]).iter().map(|variant| list(&variant["exercises"]).to_vec()).collect(),
        notes,
    )
}

fn assert_fair(args: &str) {
    let (variants, notes) = key(args);
    assert_eq!(notes, "", "{args}");
    let is_marked = |exercise: &&Value| ["mark", "table"].contains(&exercise["task"].as_str().unwrap());
    let rules = |exercise: &Value| exercise["params"]["take"].clone();
    let mut sizes = Vec::new();
    for (number, own) in variants.iter().enumerate() {
        assert!(own.iter().all(|exercise| rules(exercise) == rules(&own[0])), "{args}");
        for marked in own.iter().filter(is_marked) {
            let positions = field(&marked["answers"], "about");
            let others =
                variants.iter().enumerate().filter(|(other, _)| *other != number).flat_map(|(_, it)| it);
            for asked in others.filter(|asked| rules(asked) == rules(marked)) {
                assert!(
                    !positions.contains(&asked["position"].as_str().unwrap().to_owned()),
                    "{args}: {asked}"
                );
            }
            sizes.push(positions.len());
        }
    }
    assert!(2 * sizes.iter().max().unwrap() <= 3 * sizes.iter().min().unwrap(), "{args}: {sizes:?}");
    let answers = variants.iter().flatten().flat_map(|exercise| list(&exercise["answers"]));
    let winners =
        answers.filter(|answer| answer["about"] == "winner").map(|answer| answer["value"].to_string());
    assert_eq!(BTreeSet::from_iter(winners).len(), 2, "{args}");
}

#[test]
fn a_poor_range_draws_on_other_piles_and_none_is_chosen_round_the_start() {
    assert_fair("coin-split n=8..13 --variants 4");
    assert_fair("coin-split n=8..13 --variants 4 --seed 5");
    assert_fair("coin-split --variants 4");
}

#[test]
fn what_cannot_be_had_gets_one_note_with_a_request_that_works() {
    let (_, notes) = key("subtract n=18..30 take=1,3,6 --variants 4");
    assert_eq!(notes.lines().count(), 1, "{notes}");
    assert!(!notes.contains("take=1,3,5"), "with odd steps alone every move is as good: {notes}");
    assert_fair(&format!("subtract {}", notes.split_once("they are fair with ").unwrap().1.trim()));
}

/// The words of the sheet and of the key, and the sheet's pages.
fn printed(args: &str) -> (String, String, usize) {
    let desk = Desk::new();
    desk.run(&format!("worksheet {args} -o made/sheet.svg")).ok();
    let (key, sheet): (Vec<String>, Vec<String>) =
        desk.list("made").into_iter().partition(|name| name.contains("key"));
    let words = |names: &[String]| {
        Vec::from_iter(names.iter().flat_map(|name| svg_texts(&desk.read(&format!("made/{name}"))))).join(" ")
    };
    (words(&sheet), words(&key), sheet.len())
}

#[test]
fn a_variant_takes_one_page_and_boards_are_pictures() {
    assert_eq!(printed("coin-split n=8..13 --variants 4").2, 4);
    for game in ["coin-table rows=3..6 cols=3..6", "chomp rows=2 cols=3"] {
        let (sheet, key, _) = printed(game);
        assert!(
            !["./", "N1", "(3, "].iter().any(|spelt| sheet.contains(spelt) || key.contains(spelt)),
            "{key}"
        );
    }
}

#[test]
fn a_key_tells_moves_as_players_do_and_gives_the_strategy_and_the_reason() {
    let (_, key, _) = printed("subtract n=20 take=1..5 --tasks table,winner");
    for said in ["by taking 2", "make it up to 6", "depends only on the 5 before it"] {
        assert!(key.contains(said), "{said}: {key}");
    }
}

#[test]
fn young_pupils_get_large_type_an_example_and_blocks_without_grundy_values() {
    let (sheet, ..) = printed("subtract n=6..10 take=1,2 --show pictures --text-size 16");
    assert!(
        sheet.contains("Cross out the matches") && sheet.contains("An example with 4 matches"),
        "{sheet}"
    );
    assert!(
        run("worksheet subtract n=6 --text-size 16 --format html -o -").text().contains("font-size=\"16\"")
    );
    let (sheet, key, _) = printed("nim piles=3,4,6 --show pictures");
    assert!(sheet.contains("blocks") && !sheet.contains("Grundy") && key.contains("Take 1 from 3"), "{key}");
}

#[test]
fn the_sure_exam_needs_no_bad_move() {
    let first = |task: &str| {
        key(&format!("stones piles=1..19 moves=+1,x2 goal=20 --tasks {task}")).0[0][0]["answers"][0]["value"]
            .clone()
    };
    assert_eq!([first("exam"), first("exam-sure")], ["5", "9"]);
    let (variants, _) = key("stones piles=7,1..69 goal=77 --tasks exam");
    assert_eq!(variants[0][1]["answers"][0]["value"], serde_json::json!(["31", "34"]));
}
