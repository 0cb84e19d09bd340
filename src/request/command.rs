//! All that a command says, as plain data.

use crate::base::choice::Choice;
use crate::base::option::{Change, Dialect, Flags};

/// What is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The list of games, or one game's rules.
    Games,
    /// Who wins.
    Solve,
    /// The sizes of the tree and the graph.
    Count,
    /// A figure.
    Draw,
    /// Exercises and their key.
    Worksheet,
}

impl Choice for Command {
    const WHAT: &'static str = "command";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("games", Self::Games),
        ("solve", Self::Solve),
        ("count", Self::Count),
        ("draw", Self::Draw),
        ("worksheet", Self::Worksheet),
    ];
}

/// A command with its game and options. Nothing in it is checked until it is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// What is asked for.
    pub command: Command,
    /// The game's name or file, and then its parameters, such as `n=10`.
    pub game: Vec<String>,
    /// Each option's name and value, in order. A switch has no value.
    pub options: Vec<(String, Option<String>)>,
}

impl Request {
    /// The request that a hint advises.
    #[must_use]
    pub fn changed(&self, changes: &[Change]) -> Self {
        let mut request = self.clone();
        for change in changes {
            match change {
                Change::Game(words) => request.game.clone_from(words),
                Change::Remove(name) => request.options.retain(|(given, _)| given != name),
                Change::Drop(name, value) => {
                    request.options.retain(|(given, own)| given != name || own.as_ref() != Some(value))
                }
                Change::Add(name) => request.set(name, None),
                Change::Set(name, value) => request.set(name, Some(value.clone())),
            }
        }
        request
    }

    fn set(&mut self, name: &str, value: Option<String>) {
        match self.options.iter_mut().rfind(|(given, _)| given == name) {
            Some((_, old)) => *old = value,
            None => self.options.push((name.to_owned(), value)),
        }
    }

    /// The arguments that say this, without the program's name.
    pub fn arguments(&self) -> Vec<String> {
        let mut words = vec![self.command.name().to_owned()];
        words.extend(self.game.iter().cloned());
        for (name, value) in &self.options {
            match value {
                // On its own, such a value would be taken for a flag.
                Some(value) if value.starts_with('-') && value != "-" => {
                    words.push(format!("--{name}={value}"))
                }
                _ => words.extend([Flags.option(name, None)].into_iter().chain(value.clone())),
            }
        }
        words
    }

    /// The command to type.
    pub fn command_line(&self) -> String {
        let words = self.arguments().into_iter().map(quoted);
        std::iter::once("gametree".to_owned()).chain(words).collect::<Vec<String>>().join(" ")
    }
}

/// Double quotes suit POSIX shells, cmd.exe and PowerShell alike, but for a few signs.
fn quoted(word: String) -> String {
    let is_plain = |sign: char| sign.is_alphanumeric() || "=,.+-_/:".contains(sign);
    let is_read_by_posix =
        word.contains(['"', '$', '`', '!']) || word.contains(r"\\") || word.ends_with('\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else if is_read_by_posix && !cfg!(windows) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{}\"", word.replace('"', "\"\""))
    }
}

/// Options are flags, and advice is the whole command again.
impl Dialect for Request {
    fn option(&self, name: &str, value: Option<&str>) -> String {
        Flags.option(name, value)
    }

    fn advice(&self, changes: &[Change]) -> String {
        format!("run: {}", self.changed(changes).command_line())
    }
}
