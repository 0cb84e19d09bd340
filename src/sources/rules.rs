//! Finds a game by its name or its file.

use std::path::Path;

use super::builtin::{BUILT_IN, Entry};
#[cfg(feature = "rule-files")]
use super::starlark::RuleFile;
use crate::base::error::{Error, Result};
use crate::base::files::{Disk, Files, LARGEST_TEXT};
use crate::graph::Batch;
use crate::graph::Explored;
use crate::rules::Parameter;

/// A built-in game or a rule file, before its parameters are chosen.
///
/// ```
/// use gametree::Rules;
///
/// assert_eq!(Rules::open("nim")?.name(), "nim");
/// assert!(Rules::built_in().any(|rules| rules.name() == "chomp"));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) identity: Identity,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(&'static Entry),
    #[cfg(feature = "rule-files")]
    File(std::rc::Rc<RuleFile>),
}

/// What titles, rules in words and file names are made from.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    /// The name or path to type in a command.
    pub typed: String,
    pub built_in: bool,
    /// A rule file's opening comment.
    pub comment: String,
}

impl Rules {
    /// The built-in game of this name, or the rule file at this path if it ends in `.star`.
    pub fn open(game: impl AsRef<Path>) -> Result<Self> {
        let path = game.as_ref();
        if let Some(rules) = Self::built_in().find(|rules| path.as_os_str() == rules.name()) {
            return Ok(rules);
        }
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("star")) {
            return Self::from_file(path);
        }
        let error = Error::unknown("game", &path.to_string_lossy(), BUILT_IN.iter().map(|entry| entry.name));
        Err(error.hint("a game of your own is a file whose name ends in .star"))
    }

    /// All the built-in games.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|entry| {
            let name = entry.name.to_owned();
            let identity = Identity { typed: name.clone(), name, built_in: true, ..Identity::default() };
            Self { identity, source: Source::BuiltIn(entry) }
        })
    }

    /// The game's name. For a rule file, that is the file's name without its folder and `.star`.
    pub fn name(&self) -> &str {
        &self.identity.name
    }

    #[cfg(feature = "rule-files")]
    fn from_file(path: &Path) -> Result<Self> {
        let file = RuleFile::new(
            &path.display().to_string(),
            &<dyn Files>::text(&Disk, path, "rule file", LARGEST_TEXT)?,
        )?;
        let identity = Identity {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            typed: path.display().to_string(),
            built_in: false,
            comment: file.comment().to_owned(),
        };
        Ok(Self { identity, source: Source::File(file.into()) })
    }

    #[cfg(not(feature = "rule-files"))]
    fn from_file(path: &Path) -> Result<Self> {
        Err(Error::input(format!("this build cannot read rule files such as {}", path.display()))
            .hint("install gametree with its default features, or with `--features rule-files`"))
    }

    pub(crate) fn parameters(&self) -> Vec<Parameter> {
        match &self.source {
            Source::BuiltIn(entry) => (entry.parameters)(),
            #[cfg(feature = "rule-files")]
            Source::File(file) => file.parameters().to_vec(),
        }
    }

    pub(crate) fn explore(&self, batch: Batch<'_, '_>) -> Result<Explored> {
        match &self.source {
            Source::BuiltIn(entry) => (entry.explore)(batch),
            #[cfg(feature = "rule-files")]
            Source::File(file) => file.explore(batch),
        }
    }
}
