//! How a message names an option. Each front end spells it in its own way: `--max-moves 5` on the
//! command line, and `max_moves=5` in Python.

use std::fmt::Display;

// Unicode keeps these two for a program's own use, so they are in nobody's text.
const OPEN: char = '\u{fdd0}';
const CLOSE: char = '\u{fdd1}';

/// Names an option inside a message. A value may follow the name after a space: `option("depth 2")`.
pub fn option(name_and_value: impl Display) -> String {
    format!("{OPEN}{name_and_value}{CLOSE}")
}

/// One difference between a request and the request that a hint advises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives the option this value.
    Set(&'static str, String),
    /// Turns a switch on.
    Add(&'static str),
    /// Leaves the option out.
    Remove(&'static str),
    /// Leaves out one value of an option that is given several times.
    Drop(&'static str, String),
    /// Puts these words in the place of the game and its parameters.
    Game(Vec<String>),
}

/// A front end's way of writing options.
pub trait Dialect {
    /// One option, with or without a value.
    fn option(&self, name: &str, value: Option<&str>) -> String;

    /// The end of a hint that advises these changes.
    fn advice(&self, changes: &[Change]) -> String {
        let step = |change: &Change| match change {
            Change::Set(name, value) => format!("use {}", self.option(name, Some(value))),
            Change::Add(name) => format!("use {}", self.option(name, None)),
            Change::Remove(name) => format!("leave out {}", self.option(name, None)),
            Change::Drop(name, value) => format!("leave out {}", self.option(name, Some(value))),
            Change::Game(words) => format!("use {}", words.join(" ")),
        };
        changes.iter().map(step).collect::<Vec<String>>().join(" and ")
    }

    /// The text with every option in it spelt out.
    fn spell(&self, text: &str) -> String {
        let (mut spelt, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once(OPEN)
            && let Some((named, after)) = after.split_once(CLOSE)
        {
            spelt.push_str(before);
            spelt.push_str(&match named.split_once(' ') {
                Some((name, value)) => self.option(name, Some(value)),
                None => self.option(named, None),
            });
            rest = after;
        }
        spelt + rest
    }
}

/// Options as the command line has them.
pub struct Flags;

impl Dialect for Flags {
    fn option(&self, name: &str, value: Option<&str>) -> String {
        let flag = if name == "output" { "-o".to_owned() } else { format!("--{name}") };
        value.map_or(flag.clone(), |value| format!("{flag} {value}"))
    }
}
