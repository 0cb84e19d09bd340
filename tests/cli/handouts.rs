//! A worksheet's key as data, the teacher's own words, and Word.

use std::collections::BTreeMap;

use serde_json::{Value, json as value};

use crate::support::{Desk, field, json, list, run, svg_texts};

fn exercises(key: &Value) -> Vec<&Value> {
    list(&key["variants"]).iter().flat_map(|variant| list(&variant["exercises"])).collect()
}

fn answers(exercise: &Value) -> BTreeMap<&str, &Value> {
    list(&exercise["answers"])
        .iter()
        .map(|answer| (answer["about"].as_str().unwrap(), &answer["value"]))
        .collect()
}

/// The Grundy values of the game in which a move takes 1, 3 or 4.
fn subtraction_values() -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for n in 0..40_usize {
        let reached: Vec<usize> =
            [1, 3, 4].iter().filter_map(|&take| Some(values[n.checked_sub(take)?])).collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

#[test]
fn the_key_of_a_subtraction_game_agrees_with_a_naive_solver() {
    let key =
        json("worksheet subtract n=9..13 take=1,3,4 --tasks table,winner,grundy,sum,strategy --variants 2");
    let (values, mut tasks) = (subtraction_values(), Vec::new());
    let winning = |n: usize| -> Vec<String> {
        let next = [1, 3, 4].into_iter().filter_map(|take| n.checked_sub(take));
        next.filter(|&after| values[after] == 0).map(|after| after.to_string()).collect()
    };
    assert_eq!(key["format"], 1);
    for exercise in exercises(&key) {
        let (task, n) =
            (exercise["task"].as_str().unwrap(), exercise["params"]["n"].as_u64().unwrap() as usize);
        assert!(exercise["prompt"].as_str().unwrap().contains(&format!("from {n}.")));
        for (about, given) in answers(exercise) {
            let expected = match (task, about, about.parse::<usize>().unwrap_or(0)) {
                (_, "winner", _) => value!(if values[n] > 0 { "first" } else { "second" }),
                (_, "best_moves", _) => value!(winning(n)),
                (_, "grundy", _) => value!(values[n].to_string()),
                ("table", _, at) => value!(if values[at] > 0 { "win" } else { "loss" }),
                ("grundy", _, at) => value!(values[at].to_string()),
                (_, _, at) => value!(winning(at)),
            };
            let sorted = |value: &Value| {
                let mut members = value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
                members.sort_by_key(Value::to_string);
                members
            };
            assert_eq!(sorted(given), sorted(&expected), "{task} {about}");
        }
        assert!(answers(exercise).len() > if ["table", "grundy"].contains(&task) { n } else { 1 }, "{task}");
        tasks.push(task);
    }
    assert_eq!(tasks, ["table", "winner", "grundy", "sum", "strategy"].repeat(2));
}

/// The tree of Russell and Norvig's figure on alpha-beta.
#[test]
fn the_key_of_a_tree_has_its_values_and_the_leaves_that_are_not_read() {
    let key = json("worksheet [[3,12,8],[2,4,6],[14,5,2]]");
    let [values, cuts] = exercises(&key)[..] else { panic!("{key}") };
    assert_eq!(value!(answers(values)), value!({"A": "3", "B": "3", "C": "2", "D": "2"}));
    assert_eq!(value!(answers(cuts)), value!({"skipped": ["C2", "C3"]}));
}

#[test]
fn the_key_as_data_is_one_file_with_a_row_for_each_answer() {
    let desk = Desk::new();
    let made = desk
        .run("worksheet coin-split n=8..11 --tasks mark,winner --variants 2 -o to/k.json -o to/k.csv")
        .ok();
    assert_eq!(desk.list("to"), ["k.csv", "k.json"], "{}", made.stderr);
    let key: Value = serde_json::from_str(&desk.read("to/k.json")).unwrap();
    let abouts: Vec<String> = exercises(&key).iter().flat_map(|it| field(&it["answers"], "about")).collect();
    let mut table = csv::Reader::from_path(desk.path("to/k.csv")).unwrap();
    assert_eq!(
        table.headers().unwrap(),
        &["variant", "exercise", "task", "params", "position", "about", "value"][..]
    );
    assert_eq!(Vec::from_iter(table.records().map(|row| row.unwrap()[5].to_owned())), abouts);
    assert!(!run("worksheet coin-split n=8 --format json").ok().stderr.contains("sheet alone"));
}

#[test]
fn the_teachers_words_are_in_every_variant() {
    let desk = Desk::new();
    let own = "--intro 'Split piles.' --question 'Why?' --question 'How?'";
    desk.run(&format!("worksheet coin-split n=8..11 --tasks winner --variants 2 {own} -o s.svg")).ok();
    for page in ["s-01.svg", "s-02.svg"] {
        let texts = svg_texts(&desk.read(page));
        assert!(["Split piles.", "Why?", "How?", "3."].iter().all(|text| texts.iter().any(|it| it == text)));
        assert!(!texts.join(" ").contains("take turns"));
    }
    run("worksheet coin-split n=8 --question ' '").fails(2, &["--question", "no text"]);
    for name in ["--intro", "--question"] {
        run(&format!("worksheet coin-split n=8 {name} '{}'", "line\n".repeat(90)))
            .fails(3, &[name, "longer than a page"]);
    }
}

#[test]
fn an_introduction_does_not_hide_a_rule_that_differs() {
    let made =
        run("worksheet stones piles=7,1..69 goal=73..77 --tasks exam --variants 2 --intro Go. --format json");
    assert!(made.stderr.contains("a rule differs"), "{}", made.stderr);
    for variant in list(&made.json()["variants"]) {
        assert_eq!(variant["rules"], format!("Go. Here N = {}.", variant["exercises"][0]["params"]["goal"]));
    }
}

#[test]
fn only_a_worksheet_takes_its_formats() {
    for format in ["docx", "scorm", "moodle"] {
        run(&format!("draw coin-split --format {format}")).fails(2, &["formats that fit"]);
    }
    assert!(run("worksheet coin-split n=8 --online -o s.svg").ok().stderr.contains("--online has no effect"));
}

#[test]
#[cfg(feature = "render")]
fn word_has_paragraphs_numbers_and_a_page_for_each_variant() {
    let (desk, hostile) = (Desk::new(), crate::support::HOSTILE);
    let command = format!(
        "worksheet coin-split n=7..9 --tasks mark,winner --variants 2 --dpi 20 --question '{hostile}'"
    );
    desk.run(&format!("{command} -o a.docx -o b.docx")).ok();
    assert_eq!(desk.bytes("a.docx"), desk.bytes("b.docx"));
    let part = |file: &str| {
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(desk.bytes(file))).unwrap();
        std::io::read_to_string(archive.by_name("word/document.xml").unwrap()).unwrap()
    };
    let (sheet, key) = (part("a.docx"), part("a-key.docx"));
    let document = roxmltree::Document::parse(&sheet).unwrap();
    let named = |name: &'static str| document.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!(named("t").filter(|text| text.text() == Some(hostile)).count(), 2);
    let lists: String = named("numId").map(|list| list.attributes().next().unwrap().value()).collect();
    assert_eq!((&*lists, named("pageBreakBefore").count(), named("drawing").count()), ("111222", 1, 2));
    assert!(key.contains("player wins") && !sheet.contains("player wins"));
}
