//! Options that have no effect, by what they declare that they need.

use super::command::Command;
use super::declaration::{Declaration, Need, Settings};
use super::style::Style;
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::message::Message;
use crate::base::option::option;
use crate::base::sentence::{Sentence, sentence};
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::render::export::Format;
use crate::solve::Solved;

pub fn note(name: &str, why: Sentence) -> Message {
    Message::new(sentence!("option.unused", option = option(name), why))
}

/// A command with its settings and the formats that it writes.
pub struct Occasion<'a> {
    pub command: Command,
    pub settings: &'a Settings,
    pub formats: &'a [Format],
}

impl Occasion<'_> {
    /// On all that can be told without the game.
    pub fn notes(&self) -> Vec<Message> {
        let Settings { style, format, .. } = self.settings;
        let given = self.command.options().filter(|declared| style.given.contains(&declared.name));
        let mut notes: Vec<Message> =
            given.filter_map(|declared| Some(note(declared.name, self.why_unused(declared)?))).collect();
        let is_overruled = format.is_some_and(|format| !self.formats.contains(&format));
        notes.extend(is_overruled.then(|| note("format", sentence!("unused.files-extension-picks"))));
        notes
    }

    pub fn why_unused(&self, declared: &Declaration) -> Option<Sentence> {
        let specs = || self.formats.iter().map(|format| format.spec());
        let is_written = |name: &str| specs().any(|format| format.has_use_for(name));
        let on_formats = || {
            let names: indexmap::IndexSet<&str> = specs().map(|format| format.name).collect();
            sentence!("unused.on-formats", formats = Vec::from_iter(names).join(" or "))
        };
        let is_answer = matches!(self.command, Command::Solve | Command::Count);
        declared.needs.iter().find_map(|need| match *need {
            Need::FormatOr(other) if self.settings.style.given.contains(&other) && is_written(other) => None,
            Need::Format | Need::FormatOr(_) => (!is_written(declared.name)).then(on_formats),
            Need::Reader => (is_answer && specs().all(|format| format.is_data())).then(on_formats),
            Need::NotIn(commands) => {
                commands.contains(&self.command).then(|| sentence!("unused.name", name = self.command.name()))
            }
            Need::That(holds, why) => (!holds(self.command, self.settings)).then(|| Sentence::of(why)),
            Need::View | Need::ViewOr(_) | Need::Game(_) => None,
        })
    }
}

pub fn is_unused_in_view(declared: &Declaration, style: &Style, subject: &Subject<'_>) -> bool {
    let uses = |name: &str| style.shown().iter().any(|view| view.spec().uses(name, subject));
    declared.needs.iter().any(|need| match *need {
        Need::ViewOr(other) if style.given.contains(&other) && uses(other) => false,
        Need::View | Need::ViewOr(_) => !uses(declared.name),
        _ => false,
    })
}

pub fn in_view(style: &Style, subject: &Subject<'_>) -> Vec<Message> {
    let unused = Command::Draw.options().filter(|declared| {
        style.given.contains(&declared.name) && is_unused_in_view(declared, style, subject)
    });
    unused
        .map(|declared| {
            note(declared.name, sentence!("unused.figure-view", name = style.view_names().join(",")))
        })
        .collect()
}

pub fn symmetry(analysis: &Analysis) -> Option<Message> {
    let why = sentence!("unused.no-position-image");
    (analysis.search.symmetry && !analysis.uses_symmetry()).then(|| note("symmetry", why))
}

/// The note where Grundy values are asked for, and there are none.
pub fn grundy(subject: &Subject<'_>) -> Option<Message> {
    let is_asked = [Part::Grundy, Part::Mex].iter().any(|&part| subject.options.shows(part, false));
    let has_values = |start: Solved<'_>| start.nimber().is_some();
    let has_any = || {
        has_values(subject.start) || !subject.has_one_start() && subject.analysis.results().any(has_values)
    };
    (is_asked && !has_any()).then(|| Message::new(sentence!("unused.game-no-grundy")))
}
