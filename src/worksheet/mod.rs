//! Exercises and their key. Each kind of exercise is a function from a start to an [`Exercise`].

mod choose;
mod complete;
mod deal;
mod exercise;
mod mark;
mod pages;
mod repeats;
mod strategy;
mod table;
mod winner;

use exercise::Task;

use crate::choice::Choice;
use crate::draw::{Look, Painter, Paper, Scene};
use crate::error::{Error, Result};
use crate::solve::Analysis;
use crate::view::Options;

const MOST_VARIANTS: usize = 200;

/// Which exercises a worksheet has, and in how many variants.
///
/// ```
/// use gametree::{Analysis, Format, Rules, Search, Style, Worksheet};
///
/// let analysis = Analysis::new(&Rules::open("coin-split")?, &["n=8..11"], &Search::default())?;
/// let worksheet = Worksheet::default().variants(2).seed(5).task("mark")?;
/// let [sheet, key] = analysis.worksheet(&worksheet, &Style::default())?;
/// assert_ne!(sheet.export(Format::Html)?, key.export(Format::Html)?);
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Worksheet {
    tasks: Vec<Task>,
    variants: usize,
    seed: u64,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { tasks: Vec::new(), variants: 1, seed: 0 }
    }
}

impl Worksheet {
    /// Adds an exercise: `mark`, `winner`, `complete`, `repeats`, `table` or `strategy`. Without
    /// any, the worksheet has those that suit the game.
    pub fn task(mut self, name: &str) -> Result<Self> {
        self.tasks.push(Task::named(name)?);
        Ok(self)
    }

    /// Makes this many variants, with different starts of like difficulty.
    pub fn variants(self, variants: usize) -> Self {
        Self { variants, ..self }
    }

    /// The same seed gives the same worksheet.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// The sheet and the key, and what the teacher should know about them.
pub(crate) fn make(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    look: &Look,
) -> Result<([Scene; 2], Vec<String>)> {
    match worksheet.variants {
        0 => return Err(Error::input("a worksheet needs a variant").hint("give --variants 1 or more")),
        1..=MOST_VARIANTS => {}
        _ => {
            return Err(Error::limit(format!("--variants passes the limit of {MOST_VARIANTS}"))
                .hint("make several worksheets, each with its own --seed"));
        }
    }
    let paper = look.paper.unwrap_or(Paper::A4);
    if paper == Paper::Slide {
        return Err(Error::input("a worksheet is printed on paper").hint("use --page a4 or --page letter"));
    }
    let theme = look.theme_or("print");
    let press = pages::Press {
        painter: Painter::new(&theme),
        paper,
        direction: look.direction,
        language: options.language,
        keeps_order: !worksheet.tasks.is_empty(),
    };
    let (variants, messages) = choose::variants(analysis, worksheet, options, &press)?;
    Ok((press.scenes(analysis, options, variants), messages))
}
