//! Games as data: nested lists, outlines, arrows and Gambit's files.

#[path = "../support/mod.rs"]
mod support;

mod arrows;
mod gambit;
mod limits;
mod misreads;
mod notations;
mod properties;
mod released;
mod trees;

use serde_json::Value;
use support::{Desk, Run};

fn sample(name: &str) -> String {
    std::fs::read_to_string(support::project("tests/data/typed").join(name)).unwrap()
}

/// Runs `command` with a file of this name and text as its game.
fn run_on(name: &str, text: impl AsRef<[u8]>, command: &str) -> Run {
    let desk = Desk::new();
    desk.write(name, text);
    let (verb, flags) = command.split_once(' ').unwrap_or((command, ""));
    desk.run(&format!("{verb} {name} {flags}"))
}

#[track_caller]
fn results(name: &str, text: impl AsRef<[u8]>) -> Value {
    run_on(name, text, "solve --format json").json()["results"].take()
}

/// Checks that the file is refused on this line, with these words and a cure.
#[track_caller]
fn refused(name: &str, text: &str, line: usize, words: &str) {
    run_on(name, text, "solve").fails(2, &[&format!("{name}:{line}:"), words, "hint: "]);
}

/// Checks that the text gives the same results however an editor or a spreadsheet has saved it.
#[track_caller]
fn check_savings(name: &str, text: &str) {
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    let savings: [Vec<u8>; 8] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n\n").into(),
        text.replace("  ", "\t").into(),
        text.replace("-1", "−1").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let expected = results(name, text);
    for saved in savings {
        assert_eq!(results(&name.to_uppercase(), &saved), expected, "{}", String::from_utf8_lossy(&saved));
    }
}
