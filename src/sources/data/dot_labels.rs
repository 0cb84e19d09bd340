//! The text that Graphviz shows for a label.

use std::rc::Rc;

use super::typing::tidy;

/// In characters. A node shows no more, and a default label is copied to every vertex.
pub const LONGEST_LABEL: usize = 400;

/// `names` are what escapes such as `\N` stand for.
pub fn shown(label: &Rc<str>, names: &[(char, &String)]) -> Rc<str> {
    if !label.contains(['\\', '&']) {
        return label.clone();
    }
    let (mut text, mut characters) = (String::new(), label.chars());
    while let Some(character) = characters.next() {
        match if character == '\\' { characters.next() } else { None } {
            Some('n' | 'l' | 'r') => text.push('\n'),
            Some(letter) if let Some((_, name)) = names.iter().find(|(known, _)| *known == letter) => {
                text.extend(name.chars().take(LONGEST_LABEL));
            }
            escaped => text.push(escaped.unwrap_or(character)),
        }
    }
    let text = html_escape::decode_html_entities(&text);
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<String>>().join("\n").into()
}

/// A record's fields without their ports, side by side, and in braces one above the other.
pub fn record(label: &str) -> Rc<str> {
    let (mut text, mut characters, mut is_turned) = (String::new(), label.chars(), false);
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(std::iter::once('\\').chain(characters.next())),
            '<' => drop(characters.find(|&next| next == '>')),
            '{' | '}' => is_turned = !is_turned,
            '|' => text.push_str(if is_turned { "\\n" } else { " " }),
            _ => text.push(character),
        }
    }
    tidy(&text).into()
}
