//! The commands, with their help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::flags::{FigureFlags, GameFlags, LookFlags, OutputFlags, WordFlags};

/// From the rules of a small two-player game to its solved tree and graph of positions.
///
/// Exit status: 0 done; 2 bad arguments or a faulty input file; 3 a limit was reached; 1 anything else.
#[derive(Parser)]
#[command(
    name = "gametree",
    version,
    max_term_width = 110,
    after_help = "Examples:
  gametree games
  gametree solve coin-split n=10
  gametree draw coin-split n=10 --view compare"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in games, or explain one game's rules and parameters
    #[command(after_help = "Examples:
  gametree games
  gametree games chomp --lang de")]
    Games {
        /// A built-in game, or a .star rule file
        game: Option<PathBuf>,
        /// The language: en, ru, de, zh or nb
        #[arg(long, value_name = "L", default_value = "en")]
        lang: String,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Say who wins, how soon, and by which moves
    #[command(after_help = "Examples:
  gametree solve nim piles=9,11,6
  gametree solve subtract n=0..25 take=1,3,6
  gametree solve stones piles=7,1..69 moves=+1,x2 goal=77 --format csv")]
    Solve {
        /// List every position with its outcome and moves
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        game: GameFlags,
        #[command(flatten)]
        words: WordFlags,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Compare the size of the tree with that of the merged graph
    #[command(after_help = "Examples:
  gametree count tic-tac-toe --symmetry
  gametree count coin-split n=4..20 --format md
  gametree count coin-split n=4..40 -o growth.svg")]
    Count {
        #[command(flatten)]
        game: GameFlags,
        #[command(flatten)]
        words: WordFlags,
        #[command(flatten)]
        look: LookFlags,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Draw a figure
    #[command(after_help = "Examples:
  gametree draw coin-split n=9 --view compare --page 16:9 -o slide.svg
  gametree draw race --view table --steps -o race.tex
  gametree draw tic-tac-toe --symmetry --depth 2 -o play.html")]
    Draw {
        #[command(flatten)]
        game: GameFlags,
        #[command(flatten)]
        figure: FigureFlags,
        #[command(flatten)]
        words: WordFlags,
        #[command(flatten)]
        look: LookFlags,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Make exercises and their key
    #[command(after_help = "Examples:
  gametree worksheet coin-split n=8..13 --variants 4 --seed 5 -o sheet.pdf
  gametree worksheet subtract n=15..25 --tasks table,winner --lang nb -o sheet.html")]
    Worksheet {
        /// The exercises: mark, winner, complete, repeats, table, strategy [default: those that suit the game]
        #[arg(long, value_name = "X,Y", value_delimiter = ',')]
        tasks: Vec<String>,
        /// How many variants, each with starts of its own
        #[arg(long, value_name = "N", default_value_t = 1)]
        variants: usize,
        /// The same seed gives the same worksheet
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        game: GameFlags,
        #[command(flatten)]
        words: WordFlags,
        #[command(flatten)]
        look: LookFlags,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Print a completion script for your shell
    #[command(after_help = "Examples:
  gametree completions bash > gametree.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Examples:
  gametree man > gametree.1")]
    Man,
}
