//! Runs a command, and turns its result into messages and an exit status.

mod arguments;
mod files;
mod flags;
mod output;
mod progress;

use std::io::Write;
use std::process::ExitCode;

use arguments::{Cli, Command};
use clap::{CommandFactory, Parser};
use flags::GameFlags;
use gametree::{Analysis, Error, ErrorKind, Format, Result, Rules, Style, Worksheet};
use output::{Naming, Output};
use progress::Progress;

pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    let progress = Progress::start();
    let result = execute(command, &progress);
    progress.stop();
    let Err(error) = result else { return ExitCode::SUCCESS };
    tell(&format!("error: {error}"));
    ExitCode::from(match error.kind() {
        ErrorKind::Input => 2,
        ErrorKind::Limit => 3,
        _ => 1,
    })
}

/// Writes to standard error, which may be closed, and without control characters from users' text.
fn tell(message: &str) {
    let message =
        message.replace(|character: char| character.is_control() && !"\n\t".contains(character), "\u{fffd}");
    let _ = writeln!(std::io::stderr(), "{message}");
}

fn execute(command: Command, progress: &Progress) -> Result<()> {
    match command {
        Command::Games { game, lang, output } => {
            let (style, output) = (Style::default().lang(&lang)?, Output::new(output, None)?);
            match game.map(Rules::open).transpose()? {
                Some(rules) => output.write(&[rules.description(&style)], Naming::Numbered, progress),
                None => output.write(&[Rules::catalogue(&style)], Naming::Numbered, progress),
            }
        }
        Command::Solve { game, all, words, output } => {
            let (style, output) = (words.apply(Style::default())?, Output::new(output, None)?);
            let analysis = analyse(&game, progress)?;
            let answer = if all { analysis.full_answer(&style) } else { analysis.answer(&style) };
            output.write(&[answer], Naming::Numbered, progress)
        }
        Command::Count { game, words, look, output } => {
            let (style, output) = (look.apply(words.apply(Style::default())?)?, Output::new(output, None)?);
            output.write(&[analyse(&game, progress)?.sizes(&style)], Naming::Numbered, progress)
        }
        Command::Draw { game, figure, words, look, output } => {
            let style = look.apply(words.apply(figure.apply(Style::default())?)?)?;
            let output = Output::new(output, Some(Format::Svg))?;
            output.write(&analyse(&game, progress)?.figures(&style)?, Naming::Numbered, progress)
        }
        Command::Worksheet { game, tasks, variants, seed, words, look, output } => {
            let (style, output) =
                (look.apply(words.apply(Style::default())?)?, Output::new(output, Some(Format::Pdf))?);
            let worksheet = Worksheet::default().variants(variants).seed(seed);
            let worksheet = tasks.iter().try_fold(worksheet, |worksheet, task| worksheet.task(task))?;
            output.write(
                &analyse(&game, progress)?.worksheet(&worksheet, &style)?,
                Naming::SheetAndKey,
                progress,
            )
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gametree", &mut script);
            files::print(&script)
        }
        Command::Man => {
            files::print(&man_page().map_err(|cause| Error::new(ErrorKind::Other, cause.to_string()))?)
        }
    }
}

/// The analysis is never freed: the process is about to end, and a large graph takes long to drop.
fn analyse(game: &GameFlags, progress: &Progress) -> Result<&'static Analysis> {
    let parameters: Vec<&str> = game.parameters.iter().map(String::as_str).collect();
    let search = game.search().progress(progress.reporter());
    let analysis = Analysis::new(&Rules::open(&game.game)?, &parameters, &search)?;
    progress.say("solving and writing");
    Ok(Box::leak(Box::new(analysis)))
}

/// One page, with a section for each command.
fn man_page() -> std::io::Result<Vec<u8>> {
    let (mut command, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
    command.build();
    let main = clap_mangen::Man::new(command.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_extra_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (man, mut section) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        man.render_extra_section(&mut section)?;
        writeln!(page, ".SH \"GAMETREE {}\"", subcommand.get_name().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&section).replace(".SH ", ".SS ").bytes());
    }
    Ok(String::from_utf8_lossy(&page).replace(" EXTRA\n", " EXAMPLES\n").into_bytes())
}
