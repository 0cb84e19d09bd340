//! The expected values of `tests/data/cases.json`, which come from another solver and from exams.

use serde_json::{Value, json};

use crate::support::{self, is_built_for, list};

fn cases(section: &str) -> Vec<(String, serde_json::Map<String, Value>)> {
    let all: Value = serde_json::from_str(include_str!("../data/cases.json")).unwrap();
    let split = |case: &Value| {
        let mut expected = case.as_object().unwrap().clone();
        (expected.shift_remove("args").unwrap().as_str().unwrap().to_owned(), expected)
    };
    list(&all[section]).iter().map(split).filter(|(args, _)| is_built_for(args)).collect()
}

#[test]
fn starts_and_conventions() {
    for (args, expected) in [cases("starts"), cases("conventions")].concat() {
        let (solved, counted) =
            (support::json(&format!("solve {args}")), support::json(&format!("count {args}")));
        let (solved, counted) = (&solved["results"][0], &counted["results"][0]);
        for (key, value) in &expected {
            match key.as_str() {
                "best_moves" => assert_eq!(&json!(list(&solved[key]).len()), value, "{args} {key}"),
                _ => assert_eq!(counted.get(key).unwrap_or(&solved[key]), value, "{args} {key}"),
            }
        }
        if expected.contains_key("positions") && !expected.contains_key("grundy") {
            assert_eq!(solved["grundy"], Value::Null, "{args}");
        }
    }
}

#[test]
fn losing_starts() {
    for (args, expected) in cases("losing") {
        let answer = support::json(&format!("solve {args}"));
        let lost = list(&answer["results"]).iter().filter(|result| result["outcome"] == "loss");
        assert_eq!(
            lost.map(|result| result["params"]["n"].clone()).collect::<Value>(),
            expected["n"],
            "{args}"
        );
    }
}

#[test]
fn exam_questions() {
    for (args, expected) in cases("exam") {
        let answer = support::json(&format!("solve {args}"));
        for (question, value) in &expected {
            let fits = |result: &&Value| match question.rsplit_once(" wins on move ") {
                Some((player, own_move)) => {
                    result["outcome"] == if player.ends_with("first") { "win" } else { "loss" }
                        && result["winner_move"] == own_move.parse::<u64>().unwrap()
                }
                None => result["can_blunder"] == true,
            };
            let swept = |result: &Value| match result["params"].get("piles") {
                Some(piles) => list(piles).last().unwrap().clone(),
                None => result["params"]["s"].clone(),
            };
            let values: Vec<Value> = list(&answer["results"]).iter().filter(fits).map(swept).collect();
            let found = match question.split(" S").next().unwrap() {
                "least" => values[0].clone(),
                "two least" => json!(values[..2]),
                "how many" => json!(values.len()),
                "least and greatest" => json!([values[0], values[values.len() - 1]]),
                _ => json!(values),
            };
            assert_eq!(&found, value, "{args}: {question}");
        }
    }
}
