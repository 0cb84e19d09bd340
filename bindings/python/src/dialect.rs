//! Messages name options as Python's keywords.

use gametree::unstable::{Choice, Command, Dialect, Takes};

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
}
