//! More games of one kind, for the variants of a worksheet.

use super::Analysis;
use crate::base::error::Result;
use crate::rules::spelling::LARGEST_NUMBER;

/// A larger game fits no sheet.
const MOST_POSITIONS: usize = 150;
/// Enough to find a class set of games that are alike.
const GAMES: usize = 400;
const GAMES_FOR_A_VARIANT: usize = 10;

impl Analysis {
    /// The parameter that gives other games like this one, with its value at a start.
    pub(crate) fn variety(&self, index: usize) -> Option<(&'static str, i64)> {
        let name = self.facts(index).variety?;
        Some((name, self.sweep.arguments(index).optional_number(name).unwrap_or(0)))
    }

    /// The same with that parameter swept, unless the user has swept it or has named the one game wanted.
    pub(crate) fn varied(&self, variants: usize) -> Result<Option<Self>> {
        let Some((name, first)) = self.variety(0) else { return Ok(None) };
        let arguments = self.sweep.as_typed();
        let is_default = arguments.0.iter().any(|argument| argument.name == name && !argument.given);
        let is_fixed = self.search.from.is_some() || self.sweep.axes.iter().any(|axis| axis.name == name);
        let is_large = self.results().any(|start| start.graph().len() > MOST_POSITIONS);
        let count = (GAMES + GAMES_FOR_A_VARIANT * variants) / self.len();
        if is_fixed || is_large || count < 2 || variants == 1 && !is_default {
            return Ok(None);
        }
        self.with(&[format!("{name}={first}..{}", LARGEST_NUMBER.min(first + count as i64 - 1))]).map(Some)
    }

    /// The same game with these assignments in place of any that name the same parameters.
    fn with(&self, assignments: &[String]) -> Result<Self> {
        let words = self.words_with(assignments);
        Self::new(&self.rules, &words.iter().map(String::as_str).collect::<Vec<&str>>(), &self.search)
    }

    fn words_with(&self, assignments: &[String]) -> Vec<String> {
        let name = |word: &str| word.split('=').next().map(|name| name.trim().replace('_', "-"));
        let is_kept = |word: &&String| assignments.iter().all(|new| name(new) != name(word));
        self.sweep.assignments.iter().filter(is_kept).chain(assignments).cloned().collect()
    }
}
