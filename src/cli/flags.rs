//! The flags that commands share, and the library's options that they stand for.

use std::path::PathBuf;

use clap::Args;
use gametree::{Error, ErrorKind, Result, Search, Style};

/// Sets an option only if its flag is given.
fn given<T, V>(options: T, value: Option<V>, set: impl FnOnce(T, V) -> T) -> T {
    match value {
        Some(value) => set(options, value),
        None => options,
    }
}

#[derive(Args)]
#[command(next_help_heading = "Game")]
pub struct GameFlags {
    /// A built-in game, or a .star rule file
    pub game: PathBuf,
    /// Parameters: n=10, take=1,3,6, or n=4..20 to sweep
    #[arg(value_name = "NAME=VALUE")]
    pub parameters: Vec<String>,
    /// Swap the winner and the loser at every finished position
    #[arg(long)]
    misere: bool,
    /// Also merge rotations, mirror images and reorderings
    #[arg(long)]
    symmetry: bool,
    /// In the tree, keep two moves with the same result as two branches
    #[arg(long)]
    all_moves: bool,
    /// Look only N moves ahead; what is not settled is unknown
    #[arg(long, value_name = "N")]
    horizon: Option<u32>,
    /// When the loser's own move ends the game, count one more move of the winner
    #[arg(long)]
    count_fatal_move: bool,
    /// Begin at this position
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,
    /// Explore at most N positions [default: 2000000]
    #[arg(long, value_name = "N")]
    max_positions: Option<usize>,
    /// Explore at most N moves [default: 30000000]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
}

impl GameFlags {
    pub fn search(&self) -> Search {
        let mut search = Search::default().misere(self.misere).symmetry(self.symmetry);
        search = search.all_moves(self.all_moves).count_fatal_move(self.count_fatal_move);
        search = given(search, self.horizon, Search::horizon);
        search = given(search, self.from.as_deref(), Search::from);
        search = given(search, self.max_positions, Search::max_positions);
        given(search, self.max_moves, Search::max_moves)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Figure")]
pub struct FigureFlags {
    /// dag, tree, compare, strategy, table, pruned or argument
    #[arg(long, value_name = "V", default_value = "dag")]
    view: String,
    /// Show the first N moves; the marks still come from the whole game
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Draw the strategy as a tree
    #[arg(long)]
    unfold: bool,
    /// Highlight a play, such as '2,8 > 2,2,6'; in a strategy, also fix the winner's choices
    #[arg(long, value_name = "PLAY", allow_hyphen_values = true)]
    line: Option<String>,
    /// Fold a strip after N cells
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// One frame for each round of working backwards from the end
    #[arg(long)]
    steps: bool,
    /// The figure as an exercise, without its answers
    #[arg(long)]
    blank: bool,
    /// Draw at most N nodes [default: 10000]
    #[arg(long, value_name = "N")]
    max_nodes: Option<usize>,
    /// Draw at most N edges [default: 50000]
    #[arg(long, value_name = "N")]
    max_edges: Option<usize>,
}

impl FigureFlags {
    pub fn apply(self, style: Style) -> Result<Style> {
        let mut style =
            style.view(self.view.parse()?).unfold(self.unfold).steps(self.steps).blank(self.blank);
        style = given(style, self.depth, Style::depth);
        style = given(style, self.line, Style::line);
        style = given(style, self.columns.map(|cells| cells as usize), Style::columns);
        style = given(style, self.max_nodes, Style::max_nodes);
        Ok(given(style, self.max_edges, Style::max_edges))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Words and marks")]
pub struct WordFlags {
    /// Show moves, pictures, grundy, remoteness, copies, turns, legend or title
    #[arg(long, value_name = "X,Y", value_delimiter = ',')]
    show: Vec<String>,
    /// Hide any of the same
    #[arg(long, value_name = "X,Y", value_delimiter = ',')]
    hide: Vec<String>,
    /// wl, np, plus-minus, or your own, such as В,П
    #[arg(long, value_name = "M", default_value = "wl", allow_hyphen_values = true)]
    marks: String,
    /// Whom "win" speaks of: mover, previous or first
    #[arg(long, value_name = "V", default_value = "mover")]
    viewpoint: String,
    /// en, ru, de, zh or nb
    #[arg(long, value_name = "L", default_value = "en")]
    lang: String,
    /// The players' names
    #[arg(long, value_name = "A,B")]
    players: Option<String>,
    /// The heading
    #[arg(long, value_name = "T")]
    title: Option<String>,
}

impl WordFlags {
    pub fn apply(self, style: Style) -> Result<Style> {
        let mut style = style.marks(&self.marks)?.viewpoint(&self.viewpoint)?.lang(&self.lang)?;
        style = self.show.iter().try_fold(style, |style, part| style.show(part))?;
        style = self.hide.iter().try_fold(style, |style, part| style.hide(part))?;
        if let Some(names) = self.players {
            style = match names.split([',', '，']).map(str::trim).collect::<Vec<&str>>()[..] {
                [first, second] if !first.is_empty() && !second.is_empty() && first != second => {
                    style.players(first, second)
                }
                _ => {
                    return Err(Error::new(
                        ErrorKind::Input,
                        format!("--players `{names}` is not two different names"),
                    )
                    .hint("put one comma between them, as in --players Ada,Ben"));
                }
            };
        }
        Ok(given(style, self.title, Style::title))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct LookFlags {
    /// light, dark, print, or a JSON file
    #[arg(long, value_name = "T")]
    theme: Option<PathBuf>,
    /// auto, down or right
    #[arg(long, value_name = "D", default_value = "auto")]
    direction: String,
    /// Fit to a page: a4, letter or 16:9
    #[arg(long, value_name = "P")]
    page: Option<String>,
    /// Spread a figure that is too large for its page over several
    #[arg(long)]
    tile: bool,
    /// A PNG's pixels per inch [default: 192]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
    /// A font for the characters that the embedded one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Turn an SVG's text into paths
    #[arg(long)]
    outline_text: bool,
    /// Write TikZ for \input, not a whole document
    #[arg(long)]
    fragment: bool,
}

impl LookFlags {
    pub fn apply(self, style: Style) -> Result<Style> {
        let mut style = style
            .direction(&self.direction)?
            .tile(self.tile)
            .outline_text(self.outline_text)
            .fragment(self.fragment);
        style = self.theme.into_iter().try_fold(style, Style::theme)?;
        style = self.page.as_deref().into_iter().try_fold(style, Style::page)?;
        style = self.dpi.into_iter().try_fold(style, Style::dpi)?;
        self.font.into_iter().try_fold(style, Style::font)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Write this file, in the format of its extension; may be repeated
    #[arg(short, long, value_name = "FILE")]
    pub output: Vec<PathBuf>,
    /// Write to standard output: svg, png, pdf, tex, html, dot, json, text, csv or md
    #[arg(long, value_name = "F")]
    pub format: Option<String>,
}
