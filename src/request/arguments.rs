//! The command line's grammar, made from the declared options.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint};

use super::command::{Command, Request};
use super::declaration::{Declaration, Takes};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};

const ABOUT: &str = "From the rules of a small two-player game to its solved tree and graph of positions";
const STATUS: &str =
    "Exit status: 0 done; 2 bad arguments or a faulty input file; 3 a limit was reached; 1 anything else.";
const EXAMPLES: [&str; 3] = ["games", "solve coin-split n=10", "draw coin-split n=10 --view compare"];

/// The options that most people need, which `-h` lists. `--help` has all.
fn usual_options(command: Command) -> &'static [&'static str] {
    match command {
        Command::Games => &["lang", "output", "format"],
        Command::Solve => &[
            "all",
            "equilibria",
            "misere",
            "horizon",
            "evaluate",
            "from",
            "playouts",
            "lang",
            "output",
            "format",
        ],
        Command::Count => &["pruned", "by-depth", "symmetry", "horizon", "lang", "page", "output", "format"],
        Command::Draw => &[
            "misere", "symmetry", "view", "depth", "steps", "blank", "hide", "lang", "title", "theme",
            "page", "output",
        ],
        Command::Worksheet => &[
            "tasks",
            "variants",
            "seed",
            "intro",
            "question",
            "online",
            "lang",
            "title",
            "text-size",
            "output",
        ],
    }
}

/// What a command does, and some uses of it.
fn help(command: Command) -> (&'static str, &'static [&'static str]) {
    match command {
        Command::Games => (
            "List the built-in games, or explain one game's rules and parameters",
            &["games", "games chomp --lang de"],
        ),
        Command::Solve => (
            "Say who wins, how soon, and by which moves",
            &[
                "solve nim piles=9,11,6",
                "solve nim piles=5 + kayles n=9",
                "solve subtract n=0..25 take=1,3,6",
                "solve stones piles=7,1..69 moves=+1,x2 goal=77 --format csv",
            ],
        ),
        Command::Count => (
            "Compare the size of the tree with that of the merged graph",
            &[
                "count tic-tac-toe --symmetry",
                "count coin-split n=4..20 --format md",
                "count coin-split n=4..40 -o growth.svg",
            ],
        ),
        Command::Draw => (
            "Draw a figure",
            &[
                "draw coin-split n=9 --view lesson -o lesson.pptx",
                "draw '[[3,12],[2,4]]' --view pruned --steps -o alpha-beta.pdf",
            ],
        ),
        Command::Worksheet => (
            "Make exercises and their key",
            &[
                "worksheet coin-split n=8..13 --variants 4 --seed 5 -o sheet.pdf",
                "worksheet subtract n=15..25 --tasks table,winner --lang nb -o sheet.html",
            ],
        ),
    }
}

pub fn examples(lines: &[&str]) -> String {
    lines.iter().fold("Examples:".to_owned(), |text, line| format!("{text}\n  gametree {line}"))
}

/// The commands that make a request.
pub fn grammar() -> clap::Command {
    clap::Command::new("gametree")
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .long_about(format!("{ABOUT}.\n\n{STATUS}"))
        .after_help(examples(&EXAMPLES))
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Command::NAMES.iter().map(|&(_, command)| subcommand(command)))
}

fn subcommand(command: Command) -> clap::Command {
    let game = Arg::new("game")
        .value_name("GAME")
        .value_hint(ValueHint::FilePath)
        .help("A built-in game, a tree such as '[[3,12],[2,4]]', or a file with a game");
    let parameters = Arg::new("parameters")
        .value_name("NAME=VALUE")
        .action(ArgAction::Append)
        .help("Parameters: n=10, take=1,3,6, or n=4..20 to sweep. A lone + adds another game");
    let positionals = match command {
        Command::Games => vec![game],
        _ => [game.required(true), parameters].map(|argument| argument.help_heading("Game")).into(),
    };
    let (about, uses) = help(command);
    clap::Command::new(command.name()).about(about).after_help(examples(uses)).args(positionals).args(
        command
            .options()
            .map(|declared| flag(declared).hide_short_help(!usual_options(command).contains(&declared.name))),
    )
}

fn flag(declared: &Declaration) -> Arg {
    let flag = Arg::new(declared.name)
        .long(declared.name)
        .short((declared.name == "output").then_some('o'))
        .help(
            declared.help() + &declared.default.map_or(String::new(), |value| format!(" [default: {value}]")),
        )
        .help_heading(declared.section.heading);
    let offering = |flag: Arg| flag.value_parser(Offered(declared.choices)).hide_possible_values(true);
    let flag = flag.action(if declared.repeats { ArgAction::Append } else { ArgAction::Set });
    match declared.takes {
        Takes::Nothing => flag.action(ArgAction::SetTrue),
        Takes::Number => flag.value_name("N").value_hint(ValueHint::Other).allow_negative_numbers(true),
        Takes::Decimal(word) => {
            flag.value_name(word).value_hint(ValueHint::Other).allow_negative_numbers(true)
        }
        Takes::List => offering(flag.value_name("X,Y")),
        Takes::File(word) => flag.value_name(word).value_hint(ValueHint::FilePath),
        // A position or a mark may begin with a minus.
        Takes::Text(word) => {
            let is_free =
                (declared.choices)().is_empty() && declared.name != "title" || declared.name == "marks";
            offering(flag.value_name(word).value_hint(ValueHint::Other).allow_hyphen_values(is_free))
        }
    }
}

/// Takes any text, as the option checks its own value, but tells a shell what to offer.
#[derive(Clone)]
struct Offered(fn() -> Vec<&'static str>);

impl TypedValueParser for Offered {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = Some(self.0()).filter(|choices| !choices.is_empty())?;
        Some(Box::new(choices.into_iter().map(PossibleValue::new)))
    }
}

impl Request {
    /// Reads a command line's arguments, without the program's name.
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let matches = grammar().no_binary_name(true).try_get_matches_from(arguments).map_err(|error| {
            let text = error.render().to_string();
            let mut lines = text.trim_start_matches("error: ").split("\n\n").map(str::trim);
            let error = Error::input(lines.next().unwrap_or(&text));
            lines.filter_map(|line| line.strip_prefix("tip: ")).fold(error, Error::hint)
        })?;
        Self::of_matches(&matches)
    }

    pub(crate) fn of_matches(matches: &ArgMatches) -> Result<Self> {
        let (name, matches) = matches.subcommand().unwrap_or(("", matches));
        let command = Command::named(name)?;
        let words = |id: &str| matches.try_get_many::<String>(id).into_iter().flatten().flatten().cloned();
        let mut options = Vec::new();
        for &Declaration { name, takes, .. } in command.options() {
            let values: Vec<Option<String>> = match takes {
                Takes::Nothing => matches.get_flag(name).then_some(None).into_iter().collect(),
                _ => words(name).map(Some).collect(),
            };
            let places = matches.indices_of(name).into_iter().flatten();
            options.extend(places.zip(values).map(|(place, value)| (place, (name.to_owned(), value))));
        }
        options.sort_by_key(|&(place, _)| place);
        let game = words("game").chain(words("parameters")).collect();
        Ok(Self { command, game, options: options.into_iter().map(|(_, option)| option).collect() })
    }
}
