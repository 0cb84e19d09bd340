//! Writes files so that an error or Ctrl-C leaves the old ones as they were.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::{Sentence, sentence};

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
    let mut replaced = Vec::new();
    for (draft, path) in ready {
        match swap_in(draft, &path) {
            Ok(old) => replaced.push((old, path)),
            Err(cause) => return Err(put_back(replaced, unwritable(path.display(), &cause))),
        }
    }
    Ok(())
}

/// Moves a draft into its place, and returns a copy of the file that was there.
fn swap_in(draft: TempPath, path: &Path) -> io::Result<Option<TempPath>> {
    // A second name costs nothing, but not every disk has those.
    let keep = |copy: &Path| fs::hard_link(path, copy).or_else(|_| fs::copy(path, copy).map(drop));
    let copy = || tempfile::Builder::new().prefix(".gametree-").make_in(folder_of(path), keep);
    let old = path.is_file().then(copy).transpose()?;
    draft.persist(path)?;
    Ok(old.map(tempfile::NamedTempFile::into_temp_path))
}

/// Undoes the replacements. A file that cannot be put back is kept, and the error says where.
fn put_back(replaced: Vec<(Option<TempPath>, PathBuf)>, mut error: Error) -> Error {
    for (old, path) in replaced.into_iter().rev() {
        match old.map(|old| old.persist(&path)) {
            Some(Ok(())) => {}
            Some(Err(mut failure)) => {
                failure.path.disable_cleanup(true);
                error = error.advise(sentence!(
                    "files.old-kept",
                    path = path.display(),
                    other_path = failure.path.display()
                ));
            }
            None if fs::remove_file(&path).is_ok() => {}
            None => error = error.advise(sentence!("files.been-written", path = path.display())),
        }
    }
    error
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A note on files that are numbered like the `written` ones, and so come from an earlier, longer run.
pub fn left_over(written: &[&Path]) -> Option<Sentence> {
    const MOST_NAMED: usize = 5;
    let series = |path: &Path| {
        let (stem, number) = path.file_stem()?.to_str()?.rsplit_once('-')?;
        let is_numbered = number.len() > 1 && number.bytes().all(|byte| byte.is_ascii_digit());
        is_numbered.then(|| (path.with_file_name(stem), path.extension().map(ToOwned::to_owned)))
    };
    let (own, written): (BTreeSet<_>, BTreeSet<_>) =
        (written.iter().filter_map(|path| series(path)).collect(), written.iter().copied().collect());
    let mut stale = BTreeSet::new();
    for (stem, _) in &own {
        // A folder that cannot be listed has nothing to tell.
        let beside = fs::read_dir(folder_of(stem))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| stem.with_file_name(entry.file_name()));
        stale.extend(beside.filter(|path| {
            !written.contains(path.as_path()) && series(path).is_some_and(|series| own.contains(&series))
        }));
    }
    let names: Vec<String> = stale.iter().take(MOST_NAMED).map(|path| path.display().to_string()).collect();
    let more = if stale.len() > MOST_NAMED {
        format!(" and {} more", stale.len() - MOST_NAMED)
    } else {
        String::new()
    };
    (!names.is_empty()).then(|| sentence!("files.left-earlier-run", names = names.join(", "), more))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = super::paths::resolved(path);
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe has no contents to lose, and must not be swapped for a file.
        Some(old) if !old.is_file() => return fs::write(&path, bytes),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = folder_of(&path).to_owned();
    fs::create_dir_all(&folder)?;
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
            sentence!("files.free-some-space")
        }
        io::ErrorKind::InvalidFilename => sentence!("files.give-shorter-plainer"),
        _ => sentence!("files.close-viewer-open"),
    };
    Error::of(ErrorKind::Other, sentence!("files.cannot-write", target, cause)).advise(hint)
}
