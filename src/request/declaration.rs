//! What there is to say about an option, and the settings that options fill in.

use std::str::FromStr;

use super::command::Command;
use super::style::Style;
use crate::base::error::{Error, Result};
use crate::base::files::Files;
use crate::base::language::Language;
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::graph::Search;
use crate::present::exercises::Worksheet;
use crate::present::subject::Subject;
use crate::present::views;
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

impl Settings {
    pub fn give(&mut self, declared: &Declaration, text: &str, files: &dyn Files) -> Result<()> {
        self.style.given.push(declared.name);
        (declared.apply)(self, &Given { name: declared.name, text, files })
    }

    /// Refuses options that contradict each other.
    pub fn check(&self) -> Result<()> {
        if self.all && self.style.options.summary {
            return Err(Error::input(sentence!("declaration.all-lists-rows"))
                .advise(sentence!("declaration.leave-out-one")));
        }
        let options = &self.style.options;
        let answers = [("equilibria", options.equilibria), ("all", self.all), ("summary", options.summary)];
        let other = answers.iter().find(|(_, is_asked)| *is_asked).filter(|_| options.playouts.is_some());
        if let Some((name, _)) = other {
            return Err(Error::input(sentence!("declaration.playouts-solve-nothing", option = option(name)))
                .advise(sentence!("declaration.leave-out-one")));
        }
        views::check_options(self.style.shown(), &self.style.options)
    }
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
            let fault = if is_large {
                sentence!("declaration.too-large")
            } else {
                sentence!("declaration.not-whole-number")
            };
            Error::input(sentence!(
                "declaration.text-fault-option",
                text = self.text,
                fault,
                option = option(self.name)
            ))
            .advise(sentence!("declaration.write-plain-digits", option = option(format!("{} 4", self.name))))
        })
    }

    /// It may have a decimal comma, and `pt` after it.
    pub fn decimal(&self) -> Result<f64> {
        let number = self.text.trim().trim_end_matches("pt").trim_end().replace(',', ".").parse::<f64>();
        number.ok().filter(|number| number.is_finite() && *number >= 0.0).ok_or_else(|| {
            Error::input(sentence!("declaration.not-decimal", text = self.text, option = option(self.name)))
                .advise(sentence!("declaration.write-decimal"))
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
    /// A number that need not be whole, for which the help shows this word.
    Decimal(&'static str),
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
            Self::Decimal(_) => "decimal",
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
    /// One line, in which `{}` stands for the choices.
    help: &'static str,
    /// Its value if it is not given.
    pub default: Option<&'static str>,
    /// The values to offer. There may be others, such as a file's name.
    pub choices: fn() -> Vec<&'static str>,
    /// Whether it may be given several times.
    pub repeats: bool,
    pub(super) apply: Apply,
    pub(super) needs: &'static [Need],
}

/// What an option needs in order to have an effect.
#[derive(Clone, Copy)]
pub enum Need {
    /// A format that declares a use for it.
    Format,
    /// In `draw`, a view that does.
    View,
    /// One of those two, or else this other option in use.
    FormatOr(&'static str),
    ViewOr(&'static str),
    /// Output for a reader, and not an answer's plain data.
    Reader,
    NotIn(&'static [Command]),
    /// With the code of the reason to give where it does not hold.
    That(fn(Command, &Settings) -> bool, &'static str),
    /// A game that this does not refuse. Any other is an error.
    Game(fn(&Subject<'_>) -> Result<()>),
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
        Declaration {
            name,
            section: self,
            takes,
            help,
            choices: Vec::new,
            repeats,
            apply,
            default: None,
            needs: &[],
        }
    }
}

impl Declaration {
    pub(super) const fn choices(self, choices: fn() -> Vec<&'static str>) -> Self {
        Self { choices, ..self }
    }

    pub(super) const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) const fn needs(self, needs: &'static [Need]) -> Self {
        Self { needs, ..self }
    }

    pub(super) const fn default(self, value: &'static str) -> Self {
        Self { default: Some(value), ..self }
    }

    /// One line, with the choices but without the default.
    pub fn help(&self) -> String {
        self.help.replace("{}", &Language::english().list("list.or", (self.choices)()))
    }

    pub(super) const fn only_for(self, commands: &'static [Command]) -> Self {
        Self { section: Section { commands, ..self.section }, ..self }
    }
}
