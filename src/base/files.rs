//! Files as names and bytes, so that nothing else needs a disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::text_file;
use crate::base::sentence::sentence;

/// The size in bytes of the largest rule file or theme.
pub const LARGEST_TEXT: usize = 4 << 20;

/// Where the files that a request names come from.
pub trait Files {
    /// The file's bytes. It may stop after `most` and one more.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;
}

/// Files in memory, each with its name.
impl Files for Vec<(PathBuf, Vec<u8>)> {
    fn read(&self, path: &Path, _most: usize) -> io::Result<Vec<u8>> {
        let file = self.iter().find(|(name, _)| name == path);
        file.map(|(_, bytes)| bytes.clone()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// The computer's own files.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl dyn Files + '_ {
    /// A file of at most `most` bytes. `what` names the kind of file in errors.
    pub fn bytes(&self, path: &Path, what: &str, most: usize) -> Result<Vec<u8>> {
        let name = path.display();
        let bytes = self.read(path, most).map_err(|cause| {
            Error::input(sentence!("files.cannot-read", what, name, cause))
                .advise(sentence!("files.check-path-relative"))
        })?;
        if bytes.len() > most {
            return Err(Error::input(sentence!("files.over-mb-too", name, most = most >> 20, what))
                .advise(sentence!("files.check-right-file")));
        }
        Ok(bytes)
    }

    /// The same as text, with `\n` between its lines.
    pub fn text(&self, path: &Path, what: &str, most: usize) -> Result<String> {
        text_file::decode(&path.display().to_string(), &self.bytes(path, what, most)?, what)
    }
}
