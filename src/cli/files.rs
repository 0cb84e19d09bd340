//! Writes files so that an error or Ctrl-C leaves the old ones as they were.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gametree::{Error, ErrorKind, Result};
use tempfile::TempPath;

const INTERRUPTED: i32 = 130;

/// Finished and unfinished drafts, each with the file that it is to replace. Dropping one deletes it.
static DRAFTS: Mutex<Vec<(TempPath, PathBuf)>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<(TempPath, PathBuf)>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A reader that has had enough, such as `head`, is no error.
pub fn print(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(unwritable("standard output", &cause)),
        _ => Ok(()),
    }
}

/// Writes every file beside its place first, and moves them in only when all are complete.
pub fn replace_all(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    // Without a handler, an interrupt would leave a draft behind but still harm no file.
    let _ = ctrlc::set_handler(|| {
        let mut drafts = drafts();
        drafts.clear();
        std::process::exit(INTERRUPTED);
    });
    let drafted = files
        .iter()
        .try_for_each(|(path, bytes)| draft(path, bytes).map_err(|cause| unwritable(path.display(), &cause)));
    // Holding the lock makes an interrupt wait until all are in place.
    let mut drafts = drafts();
    let ready = std::mem::take(&mut *drafts);
    drafted?;
    ready.into_iter().try_for_each(|(draft, path)| {
        draft.persist(&path).map_err(|failure| unwritable(path.display(), &failure.error))
    })
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe has no contents to lose, and must not be swapped for a file.
        Some(old) if !old.is_file() => return fs::write(&path, bytes),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = {
        let mut drafts = drafts();
        // Opening it here gives the permissions of an ordinary file, not those of a secret.
        let draft = tempfile::Builder::new()
            .prefix(".gametree-")
            .make_in(folder, |name| fs::File::create_new(name))?;
        let (file, name) = draft.into_parts();
        drafts.push((name, path));
        file
    };
    old.into_iter().try_for_each(|old| file.set_permissions(old.permissions()))?;
    file.write_all(bytes)
}

fn unwritable(target: impl std::fmt::Display, cause: &io::Error) -> Error {
    let hint = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space on that disk, or write to another with -o"
        }
        _ => "choose a file in a folder that you may write to, with -o",
    };
    Error::new(ErrorKind::Other, format!("cannot write {target}: {cause}")).hint(hint)
}
