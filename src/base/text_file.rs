//! Reads a user's text file, however their editor saved it.

use super::error::{Error, Result};
use super::source::Place;

/// The file's text with `\n` between its lines. `what` names the kind of file in errors.
pub fn decode(path: &str, bytes: &[u8], what: &str) -> Result<String> {
    let mut text = characters(bytes).map_err(|line| {
        Error::input(format!("the {what} {path} is not plain text in the UTF-8 or UTF-16 encoding"))
            .at(Place::on_line(path, line))
            .hint("save it again as plain text with the encoding UTF-8, not ANSI, Windows-1251 or GBK")
    })?;
    if text.starts_with("{\\rtf") {
        return Err(Error::input(format!(
            "the {what} {path} was saved as rich text (RTF), not as plain text"
        ))
        .hint("save it again as plain text: in TextEdit, choose Format > Make Plain Text first"));
    }
    // A typed tree can be large, so no more copies are held than need be.
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    for line_end in ["\r\n", "\r"] {
        if text.contains('\r') {
            text = text.replace(line_end, "\n");
        }
    }
    Ok(text)
}

/// The text, or the line on which it stops making sense.
fn characters(bytes: &[u8]) -> std::result::Result<String, usize> {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    // Without a byte-order mark, UTF-16 shows by the zero half of each Latin letter.
    let unit: Option<fn([u8; 2]) -> u16> = match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if !bytes.contains(&0) => None,
        _ if zeros_from(1) > bytes.len() / 16 => Some(u16::from_le_bytes),
        _ if zeros_from(0) > bytes.len() / 16 => Some(u16::from_be_bytes),
        _ => None,
    };
    let text = match (unit, bytes.as_chunks::<2>()) {
        (Some(unit), (pairs, [])) => {
            String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<u16>>()).map_err(|_| 1_usize)?
        }
        (Some(_), _) => return Err(1),
        (None, _) => std::str::from_utf8(bytes)
            .map_err(|error| 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count())?
            .to_owned(),
    };
    match text.find('\0') {
        Some(at) => Err(1 + text[..at].matches('\n').count()),
        None => Ok(text),
    }
}
