//! Messages name options as Python's keywords.

use gametree::unstable::{Change, Choice, Command, Dialect, Takes};

pub struct Keywords;

impl Dialect for Keywords {
    fn option(&self, name: &str, value: Option<&str>) -> String {
        let keyword = if name == "from" { "from_".to_owned() } else { name.replace('-', "_") };
        let declared = Command::NAMES.iter().find_map(|(_, command)| command.option(name).ok());
        match (name, declared.map(|declared| declared.takes), value) {
            ("output", _, Some(file)) => format!("save({file:?})"),
            ("output", ..) => "save(…)".to_owned(),
            (_, Some(Takes::Nothing), _) => format!("{keyword}=True"),
            (_, Some(Takes::Number), Some(number)) => format!("{keyword}={number}"),
            (.., Some(text)) => format!("{keyword}={text:?}"),
            (.., None) => format!("{keyword}=…"),
        }
    }

    fn advice(&self, changes: &[Change]) -> String {
        let step = |change: &Change| match change {
            Change::Set(name, value) => format!("use {}", self.option(name, Some(value))),
            Change::Add(name) => format!("use {}", self.option(name, None)),
            Change::Remove(name) => format!("leave out {}", self.option(name, None)),
            Change::Drop(name, value) => format!("leave out {}", self.option(name, Some(value))),
            // The first word names the game, which in Python may be any object.
            Change::Game(words) => format!("make the game with {}", words[1..].join(" ")),
        };
        changes.iter().map(step).collect::<Vec<String>>().join(" and ")
    }
}
