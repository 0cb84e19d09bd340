//! Commands and files of each release, with the JSON that it gave. `"*"` stands
//! for geometry and sentences, which may improve. Nothing in `tests/data/released` may change.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, is_built_for, project};

fn desk() -> Desk {
    let desk = Desk::new();
    for file in fs::read_dir(project("tests/data/released")).unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    desk
}

fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (_, Value::String(text)) if text == "*" => {}
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let place = format!("{place}.{key}");
                assert_holds(now.get(key).unwrap_or_else(|| panic!("{place} is gone")), then, &place);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place))
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn released_commands_give_the_released_json() {
    let desk = desk();
    for release in ["answers.json", "answers-2.json"] {
        let answers: serde_json::Map<String, Value> = serde_json::from_str(&desk.read(release)).unwrap();
        assert!(answers.len() > 15);
        for (command, then) in answers.iter().filter(|(command, _)| is_built_for(command)) {
            assert_holds(&desk.run(&format!("{command} --format json")).json(), then, command);
        }
    }
}

#[test]
fn released_commands_write_the_released_files() {
    let desk = desk();
    let commands = [
        "draw nim piles=1,1 --steps --outline-text --output to/a.svg",
        "draw nim piles=1,1 --fragment -o to/b.tex -o to/b.html -o to/b.gv -o to/b.txt -o to/b.md -o to/b.csv",
        "draw nim piles=1,1 --dpi=48 --tile --page letter -o to/c.png -o to/c.pdf",
        "worksheet coin-split n=8..9 --tasks mark,winner --variants 2 --seed 1 -o to/d.pdf",
        "draw [[1,2],[3]] -o to/e.efg -o to/e.xlsx",
        "worksheet kayles n=6..7 --tasks grundy,sum -o to/f.html",
    ];
    if commands.iter().all(|command| is_built_for(command)) {
        commands.iter().for_each(|command| drop(desk.run(command).ok()));
        let files = "a-01.svg a-02.svg a-03.svg a-04.svg b.csv b.gv b.html b.md b.tex b.txt c.pdf c.png d-key.pdf d.pdf \
 e.efg e.xlsx f-key.html f.html";
        assert_eq!(desk.list("to").join(" "), files);
    }
    assert!(desk.run("man").text().contains(".TH") && desk.run("--version").text().starts_with("gametree "));
}
