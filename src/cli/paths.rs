//! A request is text, but a file's name need not be. Each stray byte travels as a private character.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The last 256 characters of Unicode's private planes but two.
#[cfg(unix)]
const STRAY_BYTES: u32 = 0x10_fe00;

#[cfg(unix)]
pub fn to_text(argument: OsString) -> String {
    let mut text = String::new();
    for chunk in argument.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(|&byte| char::from_u32(STRAY_BYTES + u32::from(byte))));
    }
    text
}

#[cfg(unix)]
pub fn on_disk(path: &Path) -> PathBuf {
    let mut bytes = Vec::new();
    for character in path.to_string_lossy().chars() {
        match u32::from(character).checked_sub(STRAY_BYTES).and_then(|byte| u8::try_from(byte).ok()) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    <OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
pub fn to_text(argument: OsString) -> String {
    argument.to_string_lossy().into_owned()
}

#[cfg(not(unix))]
pub fn on_disk(path: &Path) -> PathBuf {
    path.to_owned()
}

/// Where a path leads once its missing folders are made: through links, and back out of `new/..`.
pub fn resolved(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            Component::ParentDir => drop(whole.pop()),
            _ => whole.push(part),
        }
        if matches!(part, Component::Normal(_)) {
            whole = fs::canonicalize(&whole).unwrap_or(whole);
        }
    }
    whole
}
