//! Exercises and their key. Each kind of exercise is a function from a start to an [`Exercise`].

mod by_parts;
mod choose;
mod complete;
mod deal;
mod exam;
mod exercise;
mod mark;
mod offer;
mod repeats;
mod search;
mod setting;
mod starts;
mod strategy;
mod table;
mod task;
mod trees;
mod variant;
mod warnings;
mod winner;

pub use choose::variants;
pub use exercise::{Exercise, Illustration};
pub use task::Task;
pub use variant::{Medium, Question, Variant};

use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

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
    /// Adds an exercise: `mark`, `winner`, `complete`, `repeats`, `table`, `strategy`, `exam`, `values`,
    /// `cuts`, `grundy` or `sum`. Without any, the worksheet has those that suit the game.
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

    /// Whether Grundy values answer every task. Without any tasks, a game of parts gets such ones.
    pub(crate) fn needs_only_parts(&self) -> bool {
        self.tasks.iter().all(|task| matches!(task, Task::Grundy | Task::Sum))
    }

    pub(crate) fn check(&self) -> Result<()> {
        match self.variants {
            0 => {
                return Err(Error::input(sentence!("exercises.worksheet-needs-variant"))
                    .advise(sentence!("exercises.give-variants-more")));
            }
            1..=MOST_VARIANTS => {}
            _ => {
                return Err(Error::limit(sentence!(
                    "exercises.variants-passes-limit",
                    most_variants = MOST_VARIANTS
                ))
                .advise(sentence!("exercises.make-several-worksheets")));
            }
        }
        Ok(())
    }
}
