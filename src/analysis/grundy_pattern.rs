//! The period of a row of Grundy values, and whether it is proved.

use super::Analysis;
use super::pattern::{Claim, Pattern};
use crate::rules::Steps;
use crate::solve::{Solved, repetition};

/// Without a proof, a period must fill this many repetitions, this many values, and half the row.
const REPETITIONS: usize = 3;
const FEWEST_VALUES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct GrundyPattern {
    pub period: usize,
    pub from: i64,
    /// Where it stops short of the goal, in a game that counts upwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<i64>,
    pub proved: bool,
}

impl Analysis {
    /// The period in a sweep over one number.
    pub(crate) fn grundy_pattern(&self) -> Option<GrundyPattern> {
        let axis = self.sweep.lone_number()?;
        let row: Vec<(i64, Solved<'_>)> = axis.values.iter().copied().zip(self.results()).collect();
        GrundyPattern::find(&row, self.facts[0].steps())
    }

    /// A pattern of losses that holds through a whole period of proved Grundy values is proved too.
    pub(super) fn with_proof_by_parts(&self, pattern: Pattern) -> Pattern {
        let values = self.first().graph().split().and_then(|_| self.grundy_pattern());
        let (Some(values), Claim::Period { period, .. }, Some(to)) = (values, &pattern.claim, pattern.to)
        else {
            return pattern;
        };
        let length = values.period as i64;
        let holds_throughout = length % period == 0 && to + 1 - pattern.from.max(values.from) >= length;
        if values.proved && values.to.is_none() && holds_throughout {
            return Pattern { to: None, proved: true, ..pattern };
        }
        pattern
    }
}

impl GrundyPattern {
    /// The period in an unbroken range of numbers. `steps` are those of the game, if it has fixed ones.
    pub fn find(row: &[(i64, Solved<'_>)], steps: Option<&Steps>) -> Option<Self> {
        let (&(first, low), &(last, high)) = (row.first()?, row.last()?);
        if last.abs_diff(first) != row.len() as u64 - 1 {
            return None;
        }
        let mut values: Vec<u64> = row.iter().map(|(_, at)| at.nimber()).collect::<Option<_>>()?;
        // A proof needs each number to be the very number that the moves change. No heap is the heap 0.
        let is_itself = |number: i64, at: Solved<'_>| {
            at.graph().numbers(at.id).map_or(number == 0 && at.is_finished(), |numbers| numbers == [number])
        };
        let is_one_game =
            std::ptr::eq(low.solution, high.solution) && is_itself(first, low) && is_itself(last, high);
        if is_one_game
            && let Some((period, from)) = low.graph().split().and_then(|split| split.proved_period())
        {
            return Some(Self { period, from: from as i64, to: None, proved: true });
        }

        let steps = steps.filter(|_| is_one_game);
        let is_rising = steps.is_some_and(|steps| steps.rising);
        if is_rising {
            values.reverse();
        }
        // A value follows from those within the largest step of it, so such a window that comes round
        // again repeats for ever. Numbers past the end of the game follow from nothing.
        let by_window = steps.and_then(|steps| {
            let past_end =
                usize::try_from(-steps.distance(if is_rising { last } else { first })).unwrap_or(0);
            let found = repetition(values.get(past_end..)?, |_, repeated| repeated as i64 >= steps.largest());
            found.map(|(period, skipped)| (period, past_end + skipped))
        });
        let is_convincing = |period: usize, repeated: usize| {
            let covered = period + repeated;
            covered >= FEWEST_VALUES.max(REPETITIONS * period) && 2 * covered >= values.len()
        };
        let (period, skipped) = by_window.or_else(|| repetition(&values, is_convincing))?;
        let (from, to) =
            if is_rising { (first, Some(last - skipped as i64)) } else { (first + skipped as i64, None) };
        Some(Self { period, from, to, proved: by_window.is_some() })
    }

    /// The places in the row whose values are not those that the period would give them.
    pub fn exceptions(&self, row: &[(i64, Solved<'_>)]) -> Vec<usize> {
        let (Some(&(first, _)), period) = (row.first(), self.period as i64) else { return Vec::new() };
        let settled = self.to.map_or(self.from, |to| to + 1 - period).max(first);
        let regular =
            |number: i64| row.get((settled + (number - settled).rem_euclid(period) - first) as usize);
        let differs = |&(number, at): &(i64, Solved<'_>)| {
            regular(number).is_some_and(|(_, other)| other.nimber() != at.nimber())
        };
        (0..row.len()).filter(|&place| differs(&row[place])).collect()
    }
}
