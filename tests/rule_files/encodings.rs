//! Files as people save them.

use crate::{best_targets, refusal, solve};

const CLEAN: &str = "# Возьмите 一 или två. It’s “easy”.

def start(n = 4):
    return (n, \"ход\t“\u{a0}”\")

def moves(p):
    found = []
    for take in (1, 2):
        if take <= p[0]:
            found.append((p[0] - take, p[1]))
    return found
";

#[test]
fn each_way_of_saving_gives_the_same_result() {
    let expected = solve(CLEAN, "");
    assert_eq!(best_targets(&expected), ["3,\"ход\\u{9}“\u{a0}”\""]);
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [Vec<u8>; 13] = [
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace("    ", "\t").into(),
        CLEAN.replace("    found = ", "\tfound\t=\t").into(),
        CLEAN.replace("        ", "\t").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.replace("    ", "\u{3000}\u{3000}").into(),
        CLEAN.replace("found", "\u{200b}fo\u{ad}und").into(),
        CLEAN.replace('\n', " \t\n").into(),
        CLEAN.trim_end().into(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(solve(variant, ""), expected, "variant {index}");
    }
}

#[test]
fn tabs_that_can_be_read_in_two_ways_are_not_guessed_at() {
    refusal(
        CLEAN.replace("    return found", "\treturn found"),
        "",
        2,
        &["both tabs and spaces", "game.star:11:"],
    );
}

#[test]
fn curly_quotes_and_other_encodings_are_named() {
    for string in ["“a”", "\"a”", "‘a’", "«a»"] {
        refusal(CLEAN.replace("p[1]", string), "", 2, &["straight quotes", "game.star:10:"]);
    }
    refusal(b"\n# \xc8\xe3\xf0\xe0\n", "", 2, &["UTF-8", "game.star:2"]);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked: Vec<u8> = "def start():\n    return 1\n".encode_utf16().flat_map(unit).collect();
        refusal(unmarked, "", 2, &["UTF-8", "game.star:1"]);
    }
}

#[test]
fn rich_text_is_named() {
    let text = "{\\rtf1\\ansi\\ansicpg1252\n\\f0\\fs24 def start():\\\n    return 1\\\n}";
    refusal(text, "", 2, &["RTF", "plain text"]);
}
