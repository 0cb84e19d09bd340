//! Notes on options that have had no effect.

use super::command::{Command, Request};
use super::declaration::Settings;
use super::outputs::Target;
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::message::Message;
use crate::base::option::option;
use crate::present::options::Part;
use crate::render::export::Format;

fn idle(name: &str, why: impl std::fmt::Display) -> Message {
    Message::new(format!("{} has no effect {why}", option(name)))
}

/// What can be told from the request alone.
pub fn notes(request: &Request, settings: &Settings, targets: &[(Target, Format)]) -> Vec<Message> {
    let formats = || targets.iter().map(|&(_, format)| format);
    let written = formats().map(Format::name).collect::<indexmap::IndexSet<&str>>();
    let on_formats = format!("on {}", Vec::from_iter(written).join(" or "));
    let in_command = format!("in `{}`", request.command.name());
    let (command, style) = (request.command, &settings.style);
    let is_data = matches!(command, Command::Solve | Command::Count)
        && formats().all(|format| matches!(format, Format::Json | Format::Csv | Format::Xlsx));

    let given =
        command.options().filter(|declared| request.options.iter().any(|(name, _)| name == declared.name));
    let mut notes: Vec<Message> = given
        .filter_map(|declared| {
            let why = match declared.name {
                _ if !formats().any(declared.affects) => &on_formats,
                "lang" | "marks" | "viewpoint" | "players" | "title" | "show" | "hide" if is_data => {
                    &on_formats
                }
                "page" | "direction" if is_data => &on_formats,
                "order" | "strict-cuts" if command == Command::Count && !style.options.pruned => {
                    "where no search is counted"
                }
                "all-moves" if command == Command::Solve => &in_command,
                "count-fatal-move" if matches!(command, Command::Count | Command::Draw) => &in_command,
                "marks" | "viewpoint" | "players" if command == Command::Count => &in_command,
                "title" if command == Command::Draw && !style.options.shows(Part::Title, true) => {
                    "where the title is hidden"
                }
                "font"
                    if !style.outline_text
                        && !formats().any(|format| matches!(format, Format::Png | Format::Pdf)) =>
                {
                    &on_formats
                }
                "format" if !formats().any(|format| Some(format) == settings.format) => {
                    "here, as a file's extension picks its format"
                }
                _ => return None,
            };
            Some(idle(declared.name, why))
        })
        .collect();
    if command == Command::Worksheet && targets.iter().all(|(target, _)| *target == Target::Standard) {
        notes.push(Message::new(format!(
            "this is the sheet alone; with {} the key is written too",
            option("output FILE")
        )));
    }
    notes
}

pub fn symmetry(analysis: &Analysis) -> Option<Message> {
    let why = "here: no position is an image of another, or the game does not say which are";
    (analysis.search.symmetry && !analysis.uses_symmetry()).then(|| idle("symmetry", why))
}
