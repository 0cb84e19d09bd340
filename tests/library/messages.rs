//! Every message is a code with fields, and `templates/messages/en.json` has its words.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports::modules;

fn english() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../../templates/messages/en.json")).unwrap()
}

fn slots(template: &str) -> BTreeSet<&str> {
    let names = template.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    names
        .filter(|name| {
            name.starts_with(char::is_lowercase)
                && name.chars().all(|sign| sign.is_alphanumeric() || sign == '_')
        })
        .collect()
}

/// The names of the fields in the arguments that follow a sentence's code.
fn fields(arguments: &str) -> BTreeSet<&str> {
    let (mut depth, mut in_quotes, mut names) = (0, false, BTreeSet::new());
    for (at, sign) in arguments.char_indices() {
        let is_plain = !arguments[..at].ends_with(['\\', '\''])
            || !arguments[at + sign.len_utf8()..].starts_with('\'') && sign != '"';
        match sign {
            '"' if is_plain => in_quotes = !in_quotes,
            _ if in_quotes || !is_plain => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                names.extend(arguments[at + 1..].trim_start().split([' ', ',', ')', '\n']).next())
            }
            _ => {}
        }
    }
    names.remove("");
    names
}

#[test]
fn each_sentence_fills_the_slots_of_its_words() {
    let (english, mut count) = (english(), 0);
    for (module, code) in modules() {
        for call in code.split("sentence!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')) {
            let (key, arguments) = call.split_once('"').unwrap();
            let template = english.get(key).unwrap_or_else(|| panic!("{module:?}: no message `{key}`"));
            assert!(fields(arguments).is_subset(&slots(template)), "{module:?}: `{key}` lacks a slot");
            // Braces also stand in examples of what to type.
            assert!(
                slots(template).is_subset(&fields(arguments)) || fields(arguments).is_empty(),
                "{module:?}: `{key}`"
            );
            count += 1;
        }
    }
    assert!(count > 100);
}

#[test]
fn every_message_is_in_use_and_names_only_options_that_exist() {
    use gametree::unstable::{Choice, Command};
    let code: String = modules().into_values().collect();
    for (key, template) in english() {
        assert!(code.contains(&format!("\"{key}\"")), "nothing says `{key}`");
        for named in template.split("{--").skip(1) {
            let name = named.split([' ', '}']).next().unwrap();
            assert!(Command::NAMES.iter().any(|(_, command)| command.option(name).is_ok()), "{key}: {name}");
        }
    }
}

#[test]
fn the_studio_words_only_known_messages_from_their_own_fields() {
    let (english, folder) = (english(), concat!(env!("CARGO_MANIFEST_DIR"), "/templates/messages/studio"));
    let read = |code: &str| -> BTreeMap<String, String> {
        serde_json::from_str(&std::fs::read_to_string(format!("{folder}/{code}.json")).unwrap()).unwrap()
    };
    let translated = Vec::from_iter(read("ru").into_keys());
    for code in ["en", "ru", "de", "nb", "zh"] {
        let wordings = read(code);
        assert!(code == "en" || wordings.keys().eq(&translated), "{code} words other messages than ru");
        for (key, template) in wordings.iter().filter(|(key, _)| !key.starts_with("what.")) {
            let own = english.get(key).unwrap_or_else(|| panic!("{code}: no message `{key}`"));
            assert!(translated.contains(key), "`{key}` is only in English");
            assert!(slots(&template.replace('|', "}")).is_subset(&slots(own)), "{code}: `{key}`");
        }
    }
}
