//! The games of a sum, and each one's share of the sum's starts.

use indexmap::IndexSet;

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::sentence;
use crate::base::text::shortened;
use crate::graph::Batch;
use crate::rules::Sweep;
use crate::rules::spelling::{BETWEEN_PARTS, NOTHING, side_by_side};
use crate::sources::rules::Rules;

pub struct Summand {
    pub rules: Rules,
    pub sweep: Sweep,
}

pub struct Summands(pub Vec<Summand>);

impl Summands {
    /// Runs `work` on each game's own starts. With the results come, for each start of the sum, the
    /// places of its parts among those.
    pub fn each<T>(
        &self,
        batch: &mut Batch<'_, '_>,
        work: impl Fn(&Rules, Batch<'_, '_>) -> Result<T>,
    ) -> Result<(Vec<T>, Vec<Vec<usize>>)> {
        let whole_search = batch.budget.search;
        let from = whole_search.from.as_deref().map(|from| spellings(from, self.0.len())).transpose()?;
        let (mut results, mut places) = (Vec::new(), vec![Vec::new(); batch.starts.len()]);
        let mut stride = batch.sweep.len();
        for (index, Summand { rules, sweep }) in self.0.iter().enumerate() {
            stride /= sweep.len();
            let mut own = IndexSet::new();
            for (start, places) in batch.starts.iter().zip(&mut places) {
                places.push(own.insert_full(start / stride % sweep.len()).0);
            }
            let starts = Vec::from_iter(own);
            // Misère play is about the last move of all, not the last in each part.
            let mut search = whole_search.clone().misere(false).evaluate(false);
            search.from = from.as_ref().map(|from| from[index].to_owned());
            let result = batch.budget.lend(&search, |budget| {
                work(rules, Batch { sweep, starts: &starts, arguments: sweep.arguments(starts[0]), budget })
            });
            results.push(result.map_err(|error| blame(error, index, rules))?);
        }
        Ok((results, places))
    }
}

/// Says in which of the games a fault lies.
pub fn blame(error: Error, index: usize, rules: &Rules) -> Error {
    if error.kind() == ErrorKind::Other || error.message().place.is_some() {
        return error;
    }
    error.at(format!("in part {} of the sum, {}", index + 1, shortened(&rules.identity.typed, 60)))
}

pub fn spell(parts: impl Iterator<Item = String>) -> String {
    let in_brackets = |part: String| if part.contains(BETWEEN_PARTS) { format!("({part})") } else { part };
    parts.map(in_brackets).collect::<Vec<String>>().join(BETWEEN_PARTS)
}

/// The spelling of each part.
pub fn spellings(text: &str, count: usize) -> Result<Vec<&str>> {
    fn without_brackets(part: &str) -> &str {
        let inner = part.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        inner.filter(|inner| inner.contains(BETWEEN_PARTS)).unwrap_or(part)
    }
    let mut parts: Vec<&str> = side_by_side(text).into_iter().map(without_brackets).collect();
    if parts.len() == 1 {
        parts = text.split('+').map(str::trim).collect();
    }
    if parts.len() != count {
        return Err(Error::input(sentence!("summands.not-position-sum", text))
            .advise(sentence!("summands.give-position-games", count)));
    }
    Ok(parts)
}

/// The parts' names side by side, if they differ from the spellings. `- + 2` would be hard to read.
pub fn label(parts: Vec<(Option<String>, String)>) -> Option<String> {
    let has_label = parts.iter().any(|(label, spelling)| label.is_some() || spelling == NOTHING);
    let name = |(label, spelling): (Option<String>, String)| match label {
        Some(label) => label.replace('\n', " "),
        None if spelling == NOTHING => "∅".to_owned(),
        None => spelling,
    };
    has_label.then(|| spell(parts.into_iter().map(name)))
}
