//! The choices that a front end need not offer, as the declarations rule them out for this game.

use super::command::Command;
use super::declaration::{Declaration, Need, Settings, Takes};
use super::document::Document;
use super::parts;
use super::unused::{self, Occasion};
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::present::exercises::Task;
use crate::present::subject::Subject;
use crate::present::views::View;
use crate::sources::Rules;

/// Each is an option's name, or `view=NAME`, `tasks=NAME` or `format=NAME`.
pub fn unsupported(
    occasion: &Occasion<'_>,
    rules: &Rules,
    analysis: &Analysis,
    document: &Document<'_>,
) -> Vec<String> {
    let Occasion { command, settings, .. } = *occasion;
    let subject = &document.subject().unwrap_or_else(|| Subject::whole(analysis, &settings.style.options));
    let is_of_use = |declared: &Declaration| {
        let mut with_it = settings.clone();
        if declared.takes == Takes::Nothing {
            with_it.give(declared, "", &Vec::new())?;
        }
        with_it.check()?;
        check_game(declared, subject)?;
        let is_unused = declared.name == "by-parts"
            && (subject.start.nimber().is_none() || parts::plan(command, rules, &mut with_it)?.is_some())
            || command == Command::Draw && unused::is_unused_in_view(declared, &with_it.style, subject)
            || occasion.why_unused(declared).is_some();
        Result::Ok(!is_unused)
    };
    let unusable = command.options().filter(|declared| !is_of_use(declared).unwrap_or(false));
    let mut found: Vec<String> = unusable.map(|declared| declared.name.to_owned()).collect();
    found.extend(choices("format", |format| document.fits(format)));
    match command {
        Command::Draw => found.extend(choices("view", |view: View| view.spec().check(subject).is_ok())),
        Command::Worksheet => found.extend(choices("tasks", |task: Task| task.suits(subject))),
        _ => {}
    }
    found
}

fn choices<C: Choice>(option: &str, fits: impl Fn(C) -> bool) -> impl Iterator<Item = String> {
    C::NAMES.iter().filter(move |(_, choice)| !fits(*choice)).map(move |(name, _)| format!("{option}={name}"))
}

/// Refuses a game that one of the options does not suit.
pub fn check_options(command: Command, settings: &Settings, subject: &Subject<'_>) -> Result<()> {
    let mut given = command.options().filter(|declared| settings.style.given.contains(&declared.name));
    given.try_for_each(|declared| check_game(declared, subject))
}

fn check_game(declared: &Declaration, subject: &Subject<'_>) -> Result<()> {
    declared
        .needs
        .iter()
        .try_for_each(|need| if let Need::Game(check) = need { check(subject) } else { Ok(()) })
}
