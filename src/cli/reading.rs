//! Reads a request's files from the disk, and keeps its outputs from replacing them.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::paths;
use crate::base::error::{Error, Result};
use crate::base::files::{Disk, Files};
use crate::base::sentence::sentence;

#[derive(Default)]
pub struct Inputs(RefCell<Vec<PathBuf>>);

impl Files for Inputs {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let path = paths::on_disk(path);
        Disk.read(&path, most).inspect(|_| self.0.borrow_mut().push(path))
    }
}

impl Inputs {
    /// Refuses an output that is one of the files read, by whatever name. A front end may have read
    /// the `game` itself.
    pub fn protect(&self, output: &Path, game: Option<&Path>) -> Result<()> {
        let Some(target) = Some(paths::resolved(output)).filter(|target| target.is_file()) else {
            return Ok(());
        };
        let read = self.0.borrow();
        let mut inputs =
            read.iter().map(PathBuf::as_path).chain(game.filter(|game| game.extension().is_some()));
        if inputs.any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(Error::input(sentence!("reading.input-command-would", output = output.display()))
                .advise(sentence!("reading.give-another-name")));
        }
        Ok(())
    }
}
