//! Spots the rule behind the losing values of a sweep, and says whether it is proved.

use super::Analysis;
use crate::rules::Steps;
use crate::solve::{Outcome, Solution, repetition};

/// Without a proof, a period must fill this many repetitions, and this many values.
const REPETITIONS: usize = 3;
const FEWEST_VALUES: usize = 12;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Pattern {
    #[serde(flatten)]
    pub claim: Claim,
    pub from: i64,
    pub to: Option<i64>,
    pub proved: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Claim {
    Period { period: i64, losing: Vec<i64> },
    Formula { formula: &'static str },
}

type Formula = (&'static str, fn(u32) -> i128);

const FORMULAS: [Formula; 5] = [
    ("2^k-1", |k| (1 << k) - 1),
    ("2^k", |k| 1 << k),
    ("2^k+1", |k| (1 << k) + 1),
    ("3*2^k-1", |k| (3 << k) - 1),
    ("fibonacci(k)", |k| (0..k).fold((0, 1), |(a, b), _| (b, a + b)).0),
];

impl Analysis {
    /// The pattern of a sweep over one number.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        let axis = self.sweep.lone_number()?;
        let outcomes = axis.values.iter().copied().zip(self.results().map(|start| start.outcome()));
        // A proof needs the swept number to be the very number that the moves change.
        let is_position = |index: usize| {
            let start = self.start(index);
            start.graph().numbers(start.id) == Some(vec![axis.values[index]])
        };
        let is_one_game = self.solutions.len() == 1 && is_position(0) && is_position(self.len() - 1);
        Pattern::find(
            outcomes,
            self.facts[0].steps().filter(|_| is_one_game).map(|steps| (&self.solutions[0], steps)),
        )
        .map(|pattern| self.with_proof_by_parts(pattern))
    }
}

impl Pattern {
    /// The pattern in an unbroken range of numbers, all won or lost. If they are positions of
    /// the `solution` of a game of fixed steps, a proof is tried.
    pub fn find(
        outcomes: impl Iterator<Item = (i64, Option<Outcome>)>,
        solution: Option<(&Solution, &Steps)>,
    ) -> Option<Self> {
        let (mut first, mut lost) = (None, Vec::new());
        for (number, outcome) in outcomes {
            let follows = number == *first.get_or_insert(number) + lost.len() as i64;
            lost.push(outcome.filter(|outcome| follows && outcome.is_decisive())? == Outcome::Loss);
        }
        let first = first?;
        let proof = solution.and_then(|(solution, steps)| prove(solution, steps, first, &lost));
        proof.or_else(|| formula(first, &lost)).or_else(|| seen_period(first, &lost))
    }
}

/// A number's outcome follows from those within the largest step of it, so a window of that
/// length that comes round again repeats for ever, away from the end of the game.
fn prove(solution: &Solution, steps: &Steps, first: i64, lost: &[bool]) -> Option<Pattern> {
    let last = first + lost.len() as i64 - 1;
    let (near, far) = if steps.rising { (last, first) } else { (first, last) };
    let nearest = steps.distance(near).max(0);
    let is_lost = |distance: i64| lost[(steps.number_at(distance) - first) as usize];
    let outwards: Vec<bool> = (nearest..=steps.distance(far)).map(is_lost).collect();
    let (period, skipped) = repetition(&outwards, |_, repeated| repeated as i64 >= steps.largest())?;
    let mut begins = nearest + skipped as i64;
    let one_period = (begins..begins + period as i64).filter(|&distance| is_lost(distance));
    let (period, losing) = remainders(period, one_period.map(|distance| steps.number_at(distance)));
    if !steps.rising {
        let claim = Claim::Period { period, losing };
        return Some(Pattern { claim, from: steps.number_at(begins), to: None, proved: true });
    }
    // Between the sweep and the goal the window proves nothing, but the solver has been there.
    let agrees = |number: i64| {
        let outcome = || solution.start(solution.graph.find(&number.to_string()).ok()??).outcome();
        let expected = if losing.contains(&number.rem_euclid(period)) { Outcome::Loss } else { Outcome::Win };
        outcome() == Some(expected)
    };
    while begins > 0 && agrees(steps.number_at(begins - 1)) {
        begins -= 1;
    }
    let claim = Claim::Period { period, losing };
    Some(Pattern { claim, from: first, to: Some(steps.number_at(begins)), proved: true })
}

fn remainders(period: usize, numbers: impl Iterator<Item = i64>) -> (i64, Vec<i64>) {
    let mut remainders: Vec<i64> = numbers.map(|number| number.rem_euclid(period as i64)).collect();
    remainders.sort_unstable();
    (period as i64, remainders)
}

fn seen_period(first: i64, lost: &[bool]) -> Option<Pattern> {
    let convincing = |period: usize, repeated: usize| {
        let covered = period + repeated;
        period > 1 && covered >= FEWEST_VALUES.max(REPETITIONS * period) && 4 * covered >= 3 * lost.len()
    };
    // A game that counts upwards is irregular at the top of the range, not at the bottom.
    let backwards: Vec<bool> = lost.iter().rev().copied().collect();
    let (period, begin, end) = match repetition(lost, convincing) {
        Some((period, skipped)) => (period, skipped, lost.len()),
        None => {
            repetition(&backwards, convincing).map(|(period, skipped)| (period, 0, lost.len() - skipped))?
        }
    };
    let one_period = (begin..begin + period).filter(|&index| lost[index]);
    let (period, losing) = remainders(period, one_period.map(|index| first + index as i64));
    let is_mixed = !losing.is_empty() && (losing.len() as i64) < period;
    let (from, to) = (first + begin as i64, Some(first + end as i64 - 1));
    is_mixed.then_some(Pattern { claim: Claim::Period { period, losing }, from, to, proved: false })
}

fn formula(first: i64, lost: &[bool]) -> Option<Pattern> {
    let last = first + lost.len() as i64 - 1;
    let losing: Vec<i128> =
        (first..=last).zip(lost).filter(|(_, lost)| **lost).map(|(n, _)| n.into()).collect();
    if losing.len() < REPETITIONS || lost.len() < FEWEST_VALUES {
        return None;
    }
    let fits = |(_, term): &&Formula| {
        let mut terms: Vec<i128> =
            (0..96).map(term).filter(|&n| first as i128 <= n && n <= last as i128).collect();
        terms.dedup();
        terms == losing
    };
    let (formula, _) = FORMULAS.iter().find(fits)?;
    Some(Pattern { claim: Claim::Formula { formula }, from: first, to: Some(last), proved: false })
}
