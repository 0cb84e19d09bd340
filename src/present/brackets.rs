//! Several numbers in running text, where `3,4` could be read as one.

use crate::rules::spelling::BETWEEN_PARTS;

pub fn in_brackets(list: &str) -> String {
    format!("({})", list.replace(',', ", "))
}

/// A part as a sentence has it.
pub fn part_in_words(part: &str) -> String {
    let is_number = |text: &str| !text.is_empty() && text.chars().all(|sign| sign.is_ascii_digit());
    if part.contains(',') && part.split(',').all(is_number) { in_brackets(part) } else { part.to_owned() }
}

/// `(3, 4) + 9`. Text that is not of several parts stays as it is.
pub fn in_parts(text: &str) -> String {
    if !text.contains(BETWEEN_PARTS) {
        return text.to_owned();
    }
    text.split(BETWEEN_PARTS).map(part_in_words).collect::<Vec<String>>().join(BETWEEN_PARTS)
}
