//! Makes users' text fit to show.

/// The text without what XML forbids and no font shows.
pub fn printable(text: &str) -> String {
    let is_unprintable =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unprintable, " ")
}

/// At most `most` characters, with an ellipsis for the rest.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// At most `most` items, and then an ellipsis if there are more.
pub fn abridged(items: impl IntoIterator<Item = String>, most: usize) -> Vec<String> {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown
}
