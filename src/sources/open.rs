//! Finds a game by its name or its file.

use std::path::Path;

use super::builtin;
use super::data::{self, Reader};
use super::rules::Rules;
use crate::base::error::{Error, Result};
use crate::base::files::{Disk, Files};
use crate::base::sentence::sentence;

impl Rules {
    /// The built-in game of this name, a tree such as `[[3,12],[2,4]]`, or the file at this path:
    /// rules, a tree or a graph, as its extension says.
    pub fn open(game: impl AsRef<Path>) -> Result<Self> {
        Self::find(game.as_ref(), &Disk)
    }

    /// All the built-in games.
    pub fn built_in() -> impl Iterator<Item = Self> {
        builtin::all().into_iter()
    }

    pub(crate) fn find(path: &Path, files: &dyn Files) -> Result<Self> {
        if let Some(rules) = path.to_str().and_then(builtin::named) {
            return Ok(rules);
        }
        let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        check_hidden_extension(path, files)?;
        let mut rules = match extension.as_deref() {
            Some("star") => rule_file(path, files)?,
            Some("py") => return Err(needs_python(path)),
            Some(extension) if let Some(reader) = Reader::for_extension(extension) => {
                reader.open(path, files)?
            }
            _ => match data::typed_tree(&path.to_string_lossy()) {
                Some(Ok(rules)) => rules,
                _ if files.read(path, 0).is_ok() => return Err(unknown_extension(path)),
                typed => typed.ok_or_else(|| unknown(path))??,
            },
        };
        rules.identity.typed = path.display().to_string();
        Ok(rules)
    }
}

/// An editor may have saved `game.star` as `game.star.txt`, and Windows then hides the `.txt`.
fn check_hidden_extension(path: &Path, files: &dyn Files) -> Result<()> {
    let name = path.to_string_lossy();
    let meant = name
        .len()
        .checked_sub(4)
        .and_then(|end| name.split_at_checked(end))
        .filter(|(_, end)| end.eq_ignore_ascii_case(".txt"));
    let (meant, saved) =
        meant.map_or_else(|| (&*name, format!("{name}.txt")), |(meant, _)| (meant, name.to_string()));
    let extension = Path::new(meant).extension().map(|extension| extension.to_string_lossy().to_lowercase());
    let is_code = matches!(extension.as_deref(), Some("star" | "py"));
    let is_hidden = meant == name && extension.is_some();
    if (is_hidden || is_code && saved == name)
        && files.read(Path::new(&saved), 0).is_ok()
        && (saved == name || files.read(path, 0).is_err())
    {
        return Err(Error::input(sentence!("open.file-called-editor", saved))
            .advise(sentence!("open.rename-notepad-save", meant)));
    }
    Ok(())
}

fn needs_python(path: &Path) -> Error {
    Error::input(sentence!("open.build-gametree-cannot", path = path.display()))
        .advise(sentence!("open.gametrees-python-package"))
        .advise(sentence!("open.rename-file-keeps", with_extension = path.with_extension("star").display()))
}

fn unknown_extension(path: &Path) -> Error {
    let cause = match path.extension() {
        Some(extension) => format!("the unknown extension .{}", extension.display()),
        None => "no extension".to_owned(),
    };
    Error::input(sentence!("open.file-not-clear", path = path.display(), cause))
        .advise(sentence!("open.rename-tree-ends"))
        .advise(sentence!("open.word-processor-spreadsheet"))
}

fn unknown(path: &Path) -> Error {
    Error::unknown("game", &path.to_string_lossy(), builtin::names())
        .advise(sentence!("open.game-own-file"))
        .advise(sentence!("open.tree-tree-json"))
}

#[cfg(feature = "rule-files")]
fn rule_file(path: &Path, files: &dyn Files) -> Result<Rules> {
    let text = files.text(path, "rule file", crate::base::files::LARGEST_TEXT)?;
    Ok(Rules::of(super::starlark::RuleFile::new(&path.display().to_string(), &text)?))
}

#[cfg(not(feature = "rule-files"))]
fn rule_file(path: &Path, _: &dyn Files) -> Result<Rules> {
    Err(Error::input(sentence!("open.build-cannot-read", path = path.display()))
        .advise(sentence!("open.install-gametree-default")))
}
