//! Typed files of each kind, with the JSON that 6426b76 gave. Nothing in `tests/data/released-typed` may change.

use std::fs;

use serde_json::{Map, Value};

use crate::run_on;
use crate::support::project;

/// Whether `now` has all that `then` had. It may have more keys.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn released_typed_files_give_the_released_json() {
    let read = |name: &str| fs::read_to_string(project("tests/data/released-typed").join(name)).unwrap();
    let answers: Map<String, Value> = serde_json::from_str(&read("answers.json")).unwrap();
    assert!(answers.len() > 15);
    for (command, then) in answers {
        let name = command.split(' ').nth(1).unwrap();
        let now =
            run_on(name, read(name), &format!("{} --format json", command.replacen(name, "", 1))).json();
        assert!(holds(&now, &then), "{command}\nnow:  {now}\nthen: {then}");
    }
}
