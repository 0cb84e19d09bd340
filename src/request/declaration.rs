//! What there is to say about an option, and the settings that options fill in.

use std::str::FromStr;

use super::command::Command;
use super::style::Style;
use crate::base::error::{Error, Result};
use crate::base::files::Files;
use crate::base::option::option;
use crate::graph::Search;
use crate::present::exercises::Worksheet;
use crate::render::export::Format;

/// A request's options, read and checked.
#[derive(Clone, Default)]
pub struct Settings {
    pub search: Search,
    pub style: Style,
    pub worksheet: Worksheet,
    pub all: bool,
    pub outputs: Vec<String>,
    pub format: Option<Format>,
}

/// An option as it was given. A switch has no text.
pub struct Given<'a> {
    pub name: &'static str,
    pub text: &'a str,
    pub files: &'a dyn Files,
}

impl Given<'_> {
    pub fn number<T: FromStr>(&self) -> Result<T> {
        self.text.trim().parse().map_err(|_| {
            let is_large = !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit());
            let fault = if is_large { "is too large" } else { "is not a whole number of at least 0" };
            Error::input(format!("`{}` {fault} for {}", self.text, option(self.name)))
                .hint(format!("write it in plain digits, as in {}", option(format!("{} 4", self.name))))
        })
    }

    /// The members of a list with commas.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.text.split(',')
    }
}

/// What follows an option's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// It is a switch.
    Nothing,
    /// A whole number.
    Number,
    /// Any text, for which the help shows this word.
    Text(&'static str),
    /// Names with commas between them.
    List,
    /// A file's name, for which the help shows this word.
    File(&'static str),
}

impl Takes {
    /// Its kind in a word, for a front end that is not in Rust.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Number => "number",
            Self::Text(_) => "text",
            Self::List => "list",
            Self::File(_) => "file",
        }
    }
}

/// Options that share a heading in the help, and the commands that take them.
#[derive(Clone, Copy)]
pub struct Section {
    /// A command's own options have none.
    pub heading: Option<&'static str>,
    /// Which commands take these options.
    pub commands: &'static [Command],
}

type Apply = fn(&mut Settings, &Given<'_>) -> Result<()>;

/// An option. The command line, its help and completions, Python and the studio all follow from this.
#[derive(Clone, Copy)]
pub struct Declaration {
    /// As on the command line, without the dashes.
    pub name: &'static str,
    /// Where it belongs.
    pub section: Section,
    /// What follows its name.
    pub takes: Takes,
    /// One line.
    pub help: &'static str,
    /// The values to offer. There may be others, such as a file's name.
    pub choices: fn() -> Vec<&'static str>,
    /// Whether it may be given several times.
    pub repeats: bool,
    pub(super) apply: Apply,
    /// The formats on which it has an effect.
    pub(super) affects: fn(Format) -> bool,
}

impl Section {
    pub(super) const fn option(
        self,
        name: &'static str,
        takes: Takes,
        help: &'static str,
        apply: Apply,
    ) -> Declaration {
        let repeats = matches!(takes, Takes::List);
        Declaration { name, section: self, takes, help, choices: Vec::new, repeats, apply, affects: |_| true }
    }
}

impl Declaration {
    pub(super) const fn choices(self, choices: fn() -> Vec<&'static str>) -> Self {
        Self { choices, ..self }
    }

    pub(super) const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) const fn affects(self, affects: fn(Format) -> bool) -> Self {
        Self { affects, ..self }
    }

    pub(super) const fn only_for(self, commands: &'static [Command]) -> Self {
        Self { section: Section { commands, ..self.section }, ..self }
    }
}
