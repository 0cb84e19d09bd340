//! The spellings that several games share: numbers, lists of numbers, and boards.

use std::fmt::{Display, Write};

use crate::base::error::{Error, Result};
use crate::base::sentence::{Sentence, sentence};

/// Leaves room to add any two numbers.
pub const LARGEST_NUMBER: i64 = 1_000_000_000_000_000_000;
pub const NOTHING: &str = "-";
pub const BETWEEN_PARTS: &str = " + ";

/// `3,7`, or `-` for nothing.
pub fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    for item in items {
        let comma = if text.is_empty() { "" } else { "," };
        // Writing to a string cannot fail.
        let _ = write!(text, "{comma}{item}");
    }
    if text.is_empty() { NOTHING.to_owned() } else { text }
}

/// The text between the signs that join parts, where those stand outside quotes and brackets.
pub fn side_by_side(text: &str) -> Vec<&str> {
    let (mut parts, mut begin, mut depth, mut is_quoted) = (Vec::new(), 0, 0_usize, false);
    for (at, sign) in text.char_indices() {
        match sign {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted || at < begin => {}
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if depth == 0 && text[at..].starts_with(BETWEEN_PARTS) => {
                parts.push(text[begin..at].trim());
                begin = at + BETWEEN_PARTS.len();
            }
            _ => {}
        }
    }
    parts.push(text[begin..].trim());
    parts
}

pub fn not_a_position(text: &str, expected: &str) -> Error {
    Error::input(sentence!("spelling.not-position-game", text))
        .advise(sentence!("spelling.position", expected))
}

pub fn number(text: &str, least: i64) -> std::result::Result<i64, Sentence> {
    use std::num::IntErrorKind::{Empty, NegOverflow, PosOverflow};
    let too_large = || sentence!("spelling.too-large", text);
    match text.trim().parse::<i64>() {
        Ok(number) if number < least => Err(sentence!("spelling.too-small", number, least)),
        Ok(number) if number.unsigned_abs() > LARGEST_NUMBER as u64 => Err(too_large()),
        Ok(number) => Ok(number),
        Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Err(too_large()),
        Err(error) if *error.kind() == Empty => Err(sentence!("spelling.number-missing")),
        Err(_) => Err(sentence!("spelling.not-whole", text)),
    }
}

/// Numbers of at least 0, with commas between them.
pub fn numbers(text: &str, expected: &str) -> Result<Vec<u64>> {
    if text.trim() == NOTHING {
        return Ok(Vec::new());
    }
    let read = |part: &str| number(part, 0).map(i64::unsigned_abs);
    // Sentences put brackets round them.
    let bare = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    bare.split(',').map(|part| read(part).map_err(|_| not_a_position(text, expected))).collect()
}

pub fn exactly<const N: usize>(text: &str, expected: &str) -> Result<[u64; N]> {
    numbers(text, expected)?.try_into().map_err(|_| not_a_position(text, expected))
}

pub fn one_number(text: &str) -> Result<Option<u64>> {
    exactly(text, "one number of at least 0, such as 12").map(|[number]| Some(number))
}

/// A board's rows from the top, with `/` between them.
pub fn board(rows: usize, columns: usize, square: impl Fn(usize, usize) -> char) -> String {
    let row = |row: usize| (0..columns).map(|column| square(row, column)).collect::<String>();
    (0..rows).map(row).collect::<Vec<String>>().join("/")
}

/// The squares of a board of this size, in capitals, if they are all among `allowed`.
pub fn squares(text: &str, rows: usize, columns: usize, allowed: &str) -> Option<Vec<char>> {
    let text = text.trim().to_uppercase();
    let fits = |row: &str| row.len() == columns && row.chars().all(|square| allowed.contains(square));
    (text.split('/').count() == rows && text.split('/').all(fits))
        .then(|| text.replace('/', "").chars().collect())
}

/// `A` to `Z`, then `AA`, as in a spreadsheet.
pub fn letters(index: u64) -> String {
    let mut letters = Vec::new();
    let mut rest = index + 1;
    while rest > 0 {
        letters.push(char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters.into_iter().rev().collect()
}

/// `b3` is the second column from the left in the third row from the top.
pub fn square_name(row: u64, column: u64) -> String {
    format!("{}{}", letters(column).to_lowercase(), row + 1)
}
