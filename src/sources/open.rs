//! Finds a game by its name or its file.

use std::path::Path;

use super::builtin;
use super::data::{self, Reader};
use super::rules::Rules;
use crate::base::error::{Error, Result};
use crate::base::files::{Disk, Files};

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
        return Err(Error::input(format!(
            "the file is called {saved}: an editor has added .txt to its name"
        ))
        .hint(format!("rename it to {meant}; in Notepad, save it with the type \"All files\"")));
    }
    Ok(())
}

fn needs_python(path: &Path) -> Error {
    Error::input(format!("this build of gametree cannot run Python files such as {}", path.display()))
        .hint("gametree's Python package has this command too, and runs them: `pip install .` in gametree's folder")
        .hint(format!(
            "or rename the file to {}, if it keeps to Starlark, a small dialect of Python",
            path.with_extension("star").display()
        ))
}

fn unknown_extension(path: &Path) -> Error {
    let cause = match path.extension() {
        Some(extension) => format!("the unknown extension .{}", extension.display()),
        None => "no extension".to_owned(),
    };
    Error::input(format!("the file {} has {cause}, so it is not clear what it holds", path.display()))
        .hint("rename it: a tree ends in .tree, .txt, .json or .efg, a graph in .edges, .csv or .dot, and rules in .star")
        .hint("from a word processor or a spreadsheet, save it as plain text or CSV")
}

fn unknown(path: &Path) -> Error {
    Error::unknown("game", &path.to_string_lossy(), builtin::names())
        .hint("a game of your own is a file whose name ends in .star, or with the Python package in .py")
.hint("a tree is '[[3,12],[2,4]]' or a .tree, .json or .efg file, and a graph an .edges, .csv or .dot file")
}

#[cfg(feature = "rule-files")]
fn rule_file(path: &Path, files: &dyn Files) -> Result<Rules> {
    let text = files.text(path, "rule file", crate::base::files::LARGEST_TEXT)?;
    Ok(Rules::of(super::starlark::RuleFile::new(&path.display().to_string(), &text)?))
}

#[cfg(not(feature = "rule-files"))]
fn rule_file(path: &Path, _: &dyn Files) -> Result<Rules> {
    Err(Error::input(format!("this build cannot read rule files such as {}", path.display()))
        .hint("install gametree with its default features, or with `--features rule-files`"))
}
