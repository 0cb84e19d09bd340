//! The terminal, files and exit status, around a request.

mod files;
mod manual;
mod paths;
mod progress;
mod reading;
mod watchdog;

use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ContextValue};

use self::progress::Progress;
use self::reading::Inputs;
pub use self::watchdog::watchdog;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::base::option::{Dialect, Flags};
use crate::request::{self, Host, OwnGames, Request, Response, typos};

/// Runs the command with these arguments, without the program's name, and returns its exit status.
/// The process is expected to end after it.
pub fn command(arguments: impl IntoIterator<Item = OsString>, games: OwnGames<'_>) -> u8 {
    let arguments: Vec<String> = arguments.into_iter().map(paths::to_text).collect();
    let inputs = Inputs::default();
    let host = Host { games, monitor: Some(watchdog()), is_last_request: true, ..Host::new(&inputs) };
    let words = std::iter::once("gametree").chain(arguments.iter().map(String::as_str));
    let matches = match manual::grammar_for(&arguments).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => return refuse_arguments(&error, &arguments, &host),
    };
    if let Some(printed) = manual::print(&matches) {
        return status(printed, &Flags);
    }
    match Request::of_matches(&matches) {
        Ok(request) => status(execute(&request, host, &inputs), &request),
        Err(error) => status(Err(error), &Flags),
    }
}

/// It also prints the help and the version, which reach here as errors.
fn refuse_arguments(error: &clap::Error, arguments: &[String], host: &Host<'_>) -> u8 {
    if let (clap::error::ErrorKind::UnknownArgument, Some(ContextValue::String(flag))) =
        (error.kind(), error.get(ContextKind::InvalidArg))
        && let Some(typo) = typos::parameter_as_flag(flag, arguments, |name| host.rules(name))
            .or_else(|| typos::one_hyphen(arguments))
    {
        return status(Err(typo), &Flags);
    }
    // There is nowhere left to say that this has failed.
    let _ = error.print();
    if error.use_stderr() { 2 } else { 0 }
}

fn status(result: Result<()>, dialect: &dyn Dialect) -> u8 {
    let Err(error) = result else { return 0 };
    tell(&format!("error: {}", Error::message(&error).formatted(dialect)));
    match error.kind() {
        ErrorKind::Input => 2,
        ErrorKind::Limit => 3,
        ErrorKind::Other => 1,
    }
}

/// Writes to standard error, which may be closed, and without control characters from users' text.
fn tell(message: &str) {
    let message =
        message.replace(|character: char| character.is_control() && !"\n\t".contains(character), "\u{fffd}");
    let _ = writeln!(std::io::stderr(), "{message}");
}

fn execute(request: &Request, host: Host<'_>, inputs: &Inputs) -> Result<()> {
    let progress = Progress::start();
    let Response { outputs, mut notes, .. } =
        request::run(request, &Host { watcher: Some(progress.watcher()), ..host })?;
    let (mut written, mut printed) = (Vec::new(), Vec::new());
    for output in outputs {
        match output.path {
            Some(path) => written.push((paths::on_disk(&path), output.bytes)),
            None => printed.push(output.bytes),
        }
    }
    let game = request.game.first().map(|name| paths::on_disk(name.as_ref()));
    written.iter().try_for_each(|(path, _)| inputs.protect(path, game.as_deref()))?;
    files::replace_all(&written)?;
    drop(progress);

    let paths: Vec<&std::path::Path> = written.iter().map(|(path, _)| path.as_path()).collect();
    let named = request
        .options
        .iter()
        .filter(|(name, value)| name == "output" && value.as_deref() != Some("-"))
        .count();
    if named == 0 {
        printed.extend(paths.iter().map(|path| format!("{}\n", path.display()).into_bytes()));
    }
    printed.iter().try_for_each(|bytes| files::print(bytes))?;
    if paths.len() > named.max(1) {
        notes.extend(files::left_over(&paths).map(Message::new));
    }
    notes.iter().for_each(|note| tell(&format!("note: {}", note.formatted(request))));
    // The user has not typed these names, so they need telling.
    if named > 0 && paths.len() > named {
        paths.iter().for_each(|path| tell(&format!("wrote {}", path.display())));
    }
    Ok(())
}
