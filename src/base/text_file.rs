//! The one place where a user's bytes become text: UTF-8, or UTF-16 with a byte-order mark.

use super::error::{Error, Result};
use super::source::Place;
use crate::base::sentence::sentence;

/// The file's text with `\n` between its lines. `what` names the kind of file in errors.
pub fn decode(path: &str, bytes: &[u8], what: &str) -> Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text holds a zero, but UTF-16 without its mark and binary files do.
    if let Some(at) = text.find(|character| character == '\0' || (is_malformed && character == '\u{fffd}')) {
        return Err(Error::input(sentence!("text-file.not-plain-text", what, path))
            .at(Place::on_line(path, 1 + text[..at].matches('\n').count()))
            .advise(sentence!("text-file.save-again-plain")));
    }
    if text.starts_with("{\\rtf") {
        return Err(Error::input(sentence!("text-file.saved-rich-text", what, path))
            .advise(sentence!("text-file.save-again-plain-text")));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    Ok(if text.contains('\r') { text.replace('\r', "\n") } else { text })
}
