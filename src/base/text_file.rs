//! The one place where a user's bytes become text: UTF-8, or UTF-16 with a byte-order mark.

use super::error::{Error, Result};
use super::source::Place;

/// The file's text with `\n` between its lines. `what` names the kind of file in errors.
pub fn decode(path: &str, bytes: &[u8], what: &str) -> Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text holds a zero, but UTF-16 without its mark and binary files do.
    if let Some(at) = text.find(|character| character == '\0' || (is_malformed && character == '\u{fffd}')) {
        return Err(Error::input(format!(
            "the {what} {path} is not plain text in the UTF-8 or UTF-16 encoding"
        ))
        .at(Place::on_line(path, 1 + text[..at].matches('\n').count()))
        .hint("save it again as plain text with the encoding UTF-8, not ANSI, Windows-1251 or GBK"));
    }
    if text.starts_with("{\\rtf") {
        return Err(Error::input(format!(
            "the {what} {path} was saved as rich text (RTF), not as plain text"
        ))
        .hint("save it again as plain text: in TextEdit, choose Format > Make Plain Text first"));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    Ok(if text.contains('\r') { text.replace('\r', "\n") } else { text })
}
