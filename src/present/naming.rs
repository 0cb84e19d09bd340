//! What a position and a swept number are called in a sentence.

use super::brackets::{in_brackets, in_parts};
use super::subject::Subject;
use crate::analysis::Analysis;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::rules::Scope;
use crate::rules::spelling::{NOTHING, commas};
use crate::solve::Solved;

impl Subject<'_> {
    /// The position's label or its spelling, with several numbers as `(7, 31)`.
    pub fn in_words(&self, position: Solved<'_>) -> Result<String> {
        let label = position.graph().label(position.id)?;
        let is_telling = |label: &String| *label != position.position() && !label.trim().is_empty();
        Ok(label.filter(is_telling).map_or_else(|| self.spelt_in_words(position), |label| in_parts(&label)))
    }

    /// The same, whatever its label.
    pub fn spelt_in_words(&self, position: Solved<'_>) -> String {
        match position.position() {
            spelling if spelling == NOTHING => format!("({})", self.language.text("position.empty")),
            spelling if is_list(position, &spelling) => in_brackets(&spelling),
            spelling => in_parts(&spelling),
        }
    }

    /// What answers and figures call the swept numbers. The parameters' own names are English words.
    pub fn axis_names(&self) -> Vec<String> {
        if self.language.code == Language::english().code {
            self.analysis.sweep.axes.iter().map(|axis| axis.name.clone()).collect()
        } else {
            letters(self.analysis)
        }
    }

    /// The position's label or spelling as a node shows it. With a decimal comma, `7,31` would be one number.
    pub fn in_node(&self, position: Solved<'_>, text: String) -> String {
        if self.language.template("number.decimal", "") != Some(",") {
            text
        } else if is_list(position, &text) {
            text.replace(',', ", ")
        } else {
            in_parts(&text)
        }
    }
}

fn is_list(position: Solved<'_>, spelling: &str) -> bool {
    spelling.contains(',')
        && position.graph().numbers(position.id).is_some_and(|numbers| commas(numbers) == spelling)
}

/// A name for each swept number that belongs to no language: S for the start, and N for the rules.
/// A user's own parameters and those of one letter keep their names.
pub fn letters(analysis: &Analysis) -> Vec<String> {
    let axes = &analysis.sweep.axes;
    let (identity, games) = (&analysis.identity, &analysis.identity.summands);
    let is_built_in = identity.built_in || !games.is_empty() && games.iter().all(|(game, _)| game.built_in);
    // A sum numbers the parameters that its games share: n_1 and n_2.
    let is_kept = |name: &str| !is_built_in || name.split('_').next().is_some_and(|stem| stem.len() == 1);
    let letter = |index: usize| {
        let axis = &axes[index];
        let alike: Vec<usize> = (0..axes.len())
            .filter(|&other| axes[other].scope == axis.scope && !is_kept(&axes[other].name))
            .collect();
        let letter = if axis.scope == Scope::Start { "S" } else { "N" };
        match alike.iter().position(|&other| other == index) {
            None => axis.name.clone(),
            Some(_) if alike.len() == 1 => letter.to_owned(),
            Some(place) => format!("{letter}{}", place + 1),
        }
    };
    (0..axes.len()).map(letter).collect()
}
