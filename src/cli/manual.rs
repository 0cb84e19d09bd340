//! The commands that describe the command itself: completions and the man page.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};
use clap_complete::Shell;

use super::files;
use crate::base::error::{Error, ErrorKind, Result};
use crate::request::arguments::{self, examples};

/// The requests' commands and these two.
pub fn grammar() -> Command {
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .required(true)
        .value_parser(clap::value_parser!(Shell))
        .help("The shell");
    let completions = Command::new("completions")
        .about("Print a completion script for your shell")
        .after_help(examples(&["completions bash > gametree.bash"]))
        .arg(shell);
    let man = Command::new("man").about("Print the man page").after_help(examples(&["man > gametree.1"]));
    arguments::grammar().subcommands([completions, man])
}

/// `None` if the command is neither of them.
pub fn print(matches: &ArgMatches) -> Option<Result<()>> {
    let text = match matches.subcommand()? {
        ("completions", matches) => {
            let mut script = Vec::new();
            clap_complete::generate(
                *matches.get_one::<Shell>("shell")?,
                &mut grammar(),
                "gametree",
                &mut script,
            );
            Ok(script)
        }
        ("man", _) => man_page().map_err(|cause| Error::new(ErrorKind::Other, cause.to_string())),
        _ => return None,
    };
    Some(text.and_then(|text| files::print(&text)))
}

/// One page, with a section for each command.
fn man_page() -> std::io::Result<Vec<u8>> {
    let (mut command, mut page) = (grammar().disable_help_subcommand(true), Vec::new());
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

/// The short help is one list, as headings would spread its few options over two screens.
pub fn grammar_for(arguments: &[String]) -> clap::Command {
    let flattened = |command: clap::Command| command.mut_args(|argument| argument.help_heading(None));
    if arguments.iter().any(|word| word == "-h") { grammar().mut_subcommands(flattened) } else { grammar() }
}
