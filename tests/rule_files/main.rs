//! Rule files, through the command line.

#![cfg(feature = "rule-files")]

mod chance;
mod encodings;
mod errors;
mod examples;
mod features;
mod python;
mod runaways;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// Runs `gametree COMMAND FILE ARGUMENTS --format json`, with 2 GB of memory where that can be set.
fn run(command: &str, file: &Path, arguments: &str) -> Output {
    let binary = env!("CARGO_BIN_EXE_gametree");
    let mut process = Command::new(if cfg!(target_os = "linux") { "sh" } else { binary });
    if cfg!(target_os = "linux") {
        process.args(["-c", r#"ulimit -v 2000000 && exec "$0" "$@""#, binary]);
    }
    process.arg(command).arg(file).args(arguments.split_whitespace()).args(["--format", "json"]);
    process.env_remove("RUST_BACKTRACE").output().unwrap()
}

fn run_text(command: &str, text: impl AsRef<[u8]>, arguments: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("моя game.star");
    std::fs::write(&file, text).unwrap();
    run(command, &file, arguments)
}

#[track_caller]
fn results(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["results"].as_array().unwrap().clone()
}

#[track_caller]
fn solve(text: impl AsRef<[u8]>, arguments: &str) -> Value {
    results(&run_text("solve", text, arguments)).remove(0)
}

/// The message of a run that must end with this status, and say all of `words`.
#[track_caller]
fn refusal(text: impl AsRef<[u8]>, arguments: &str, status: i32, words: &[&str]) -> String {
    let output = run_text("solve", &text, arguments);
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    let file: String = String::from_utf8_lossy(text.as_ref()).chars().take(500).collect();
    assert_eq!(output.status.code(), Some(status), "{file}\n{message}");
    for word in words.iter().chain(&["hint: "]) {
        assert!(message.contains(word), "no `{word}` in the message for\n{file}\n{message}");
    }
    message
}

/// A game that starts at 5, with this body of `moves(n)` from line 5 on.
fn with_moves(body: &str) -> String {
    format!("def start(n = 5):\n    return n\n\ndef moves(n):\n    {}\n", body.replace('\n', "\n    "))
}

/// The same, counting down to 0, with more functions from line 6 on.
fn countdown(more: &str) -> String {
    with_moves("return [n - 1] if n > 0 else []") + more
}

fn best_targets(result: &Value) -> Vec<&str> {
    result["best_moves"].as_array().unwrap().iter().map(|best| best["to"].as_str().unwrap()).collect()
}
