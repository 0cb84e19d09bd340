//! Exercises and their key. Each kind of exercise is a function from a start to an [`Exercise`].

mod answer;
mod answers;
mod blocks;
mod by_parts;
mod choose;
mod class;
mod complete;
mod deal;
mod equilibria;
mod exam;
mod exercise;
mod fairness;
pub mod key;
mod mark;
mod offer;
mod own_words;
mod record;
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
mod young;

pub use answer::{Answer, Expected, Pick, Picking, Rule, Site, Usage};
pub use choose::ClassSet;
pub use exercise::{Exercise, Illustration};
pub use own_words::too_long;
pub use record::Record;
pub use task::Task;
pub use variant::{Medium, Question, Variant};

use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::present::options::Options;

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
    pub(crate) intro: Option<String>,
    questions: Vec<String>,
    pub(crate) is_online: bool,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { tasks: Vec::new(), variants: 1, seed: 0, intro: None, questions: Vec::new(), is_online: false }
    }
}

impl Worksheet {
    /// Adds an exercise: `mark`, `winner`, `complete`, `repeats`, `table`, `strategy`, `exam`, `values`,
    /// `cuts`, `grundy`, `sum`, `blocks`, `exam-sure`, `matrix` or `equilibria`. Without any,
    /// the worksheet has those that suit the game.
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

    /// Puts these words in place of the rules.
    pub fn intro(self, text: impl Into<String>) -> Self {
        Self { intro: Some(text.into()), ..self }
    }

    /// Adds an exercise of your own to each variant, with lines to write on.
    pub fn question(mut self, text: impl Into<String>) -> Self {
        self.questions.push(text.into());
        self
    }

    /// Makes its HTML one page that marks itself, in place of pages to print.
    pub fn online(self, is_online: bool) -> Self {
        Self { is_online, ..self }
    }

    /// Whether Grundy values answer every task. Without any tasks, a game of parts gets such ones.
    pub(crate) fn needs_only_parts(&self) -> bool {
        self.tasks.iter().all(|task| matches!(task, Task::Grundy | Task::Sum))
    }

    fn has_exam(&self) -> bool {
        self.tasks.iter().any(|task| task.is_exam())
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

/// The variants with the teacher's own words, and what the teacher should know about them.
pub fn variants<M: Medium>(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    medium: &M,
) -> Result<ClassSet<M::Body>> {
    let mut set = class::variants(analysis, worksheet, options, medium)?;
    if let Some(intro) = &worksheet.intro {
        set.messages.extend(own_words::introduce(&mut set.variants, intro, options.language));
    }
    worksheet.questions.iter().try_for_each(|text| own_words::ask(&mut set.variants, text, medium))?;
    Ok(set)
}
