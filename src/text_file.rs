//! Reads a user's text file, however their editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result};

const LARGEST_FILE: u64 = 4 << 20;

/// The file's text with `\n` between its lines. `what` names the kind of file in errors.
pub fn read(path: &Path, what: &str) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|cause| unreadable(path, what, &cause))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Error::input(format!("{} is over 4 MB, too large for a {what}", path.display()))
            .hint("check that it is the right file"));
    }
    let text = decode(&bytes).map_err(|line| {
        Error::input(format!(
            "the {what} {} is not plain text in the UTF-8 or UTF-16 encoding",
            path.display()
        ))
        .at(format!("  --> {}:{line}", path.display()))
        .hint("save it again as plain text with the encoding UTF-8, not ANSI, Windows-1251 or GBK")
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn unreadable(path: &Path, what: &str, cause: &io::Error) -> Error {
    Error::input(format!("cannot read the {what} {}: {cause}", path.display()))
        .hint("check the path; a relative one starts in the current folder")
}

/// The text, or the line on which it stops making sense.
fn decode(bytes: &[u8]) -> std::result::Result<String, usize> {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    // Without a byte-order mark, UTF-16 shows by the zero half of each Latin letter.
    let unit: Option<fn([u8; 2]) -> u16> = match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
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
