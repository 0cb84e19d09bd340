//! A sweep as exams ask about it: which starts each player wins, on which of their own moves, and
//! what a mistake can do.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::analysis::Analysis;
use crate::base::fraction::Fraction;
use crate::rules::{Player, Scope};
use crate::solve::{Outcome, Solved, Value};

/// In the order in which they are listed. Up to `Unknown`, each start is in just one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum StartClass {
    Won {
        own_move: u32,
        by_second: bool,
        is_over: bool,
    },
    /// Nothing says on which move.
    WonByParts {
        by_second: bool,
    },
    Score(Fraction),
    Payoffs(Vec<Fraction>),
    Estimate(Fraction),
    Draw,
    Unknown,
    /// The player to move loses.
    Losing,
    /// What can go wrong at once.
    Mistake(Mistake),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// Some move ends the game and loses it.
    Fatal,
    /// Some move lets the opponent win with the next.
    AllowsWin,
    /// After some move and some reply, the player who began can win with one move.
    WinsAfterError,
}

/// Each group that has starts, with their numbers in ascending order.
pub fn groups(analysis: &Analysis) -> BTreeMap<StartClass, Vec<usize>> {
    let mut groups: BTreeMap<StartClass, Vec<usize>> = BTreeMap::new();
    // Starts share most of their successors, and without this each would try every pair of moves.
    let mut can_err = HashMap::default();
    for (index, start) in analysis.results().enumerate() {
        let wins_after_error = start.handovers().any(|after| {
            let key = (std::ptr::from_ref(after.solution), after.id);
            *can_err.entry(key).or_insert_with(|| after.can_allow_win() == Some(true))
        });
        let further = [
            (StartClass::Losing, start.outcome() == Some(Outcome::Loss)),
            (StartClass::Mistake(Mistake::Fatal), start.has_fatal_move() == Some(true)),
            (StartClass::Mistake(Mistake::AllowsWin), start.can_allow_win() == Some(true)),
            (StartClass::Mistake(Mistake::WinsAfterError), wins_after_error),
        ];
        let further = further.into_iter().filter_map(|(group, is_in)| is_in.then_some(group));
        for group in std::iter::once(by_result(start)).chain(further) {
            groups.entry(group).or_default().push(index);
        }
    }
    groups
}

fn by_result(start: Solved<'_>) -> StartClass {
    match start.valuation() {
        Value::Decided { outcome, .. } => StartClass::Won {
            own_move: start.winner_move().unwrap_or(0),
            by_second: (outcome == Outcome::Win) == (start.first_mover() == Player::Second),
            is_over: start.is_finished(),
        },
        Value::ByParts(outcome) => StartClass::WonByParts { by_second: outcome == Outcome::Loss },
        Value::Score(score) => StartClass::Score(score),
        Value::Payoffs(payoffs) => StartClass::Payoffs(payoffs.to_vec()),
        Value::Estimate(estimate) => StartClass::Estimate(estimate),
        Value::Drawn => StartClass::Draw,
        Value::Unknown => StartClass::Unknown,
    }
}

/// The least and the greatest sum of the swept numbers, if several numbers of the start sweep.
pub fn totals(analysis: &Analysis, starts: &[usize]) -> Option<(i128, i128)> {
    let sweep = &analysis.sweep;
    if sweep.axes.len() < 2 || sweep.axes.iter().any(|axis| axis.scope == Scope::Rules || !axis.is_numeric())
    {
        return None;
    }
    let total = |&start: &usize| (0..sweep.axes.len()).map(|axis| i128::from(sweep.value(axis, start))).sum();
    starts.iter().map(total).min().zip(starts.iter().map(total).max())
}

/// `31, 34..40`. With several swept numbers, `(2, 1..5)`: only the last one forms ranges. Starts that
/// no number sweeps go by their positions.
pub fn compact(analysis: &Analysis, starts: &[usize]) -> String {
    let sweep = &analysis.sweep;
    let Some(last) = sweep.axes.len().checked_sub(1) else {
        return starts
            .iter()
            .map(|&start| analysis.start(start).position())
            .collect::<Vec<String>>()
            .join(", ");
    };
    let follows = |&a: &usize, &b: &usize| {
        sweep.axes[last].is_numeric() && b == a + 1 && sweep.value(last, b) == sweep.value(last, a) + 1
    };
    // A list's own commas must not run into those between the starts.
    let typed = |axis: usize, start: usize| match sweep.typed_value(axis, start) {
        list if list.contains(',') => format!("[{list}]"),
        value => value,
    };
    let mut parts = Vec::new();
    for run in starts.chunk_by(follows) {
        let leading: String = (0..last).map(|axis| format!("{}, ", typed(axis, run[0]))).collect();
        let value = |start: &usize| typed(last, *start);
        let ranges: Vec<String> = match run {
            [first, _, .., end] => vec![format!("{}..{}", value(first), value(end))],
            _ => run.iter().map(value).collect(),
        };
        parts.extend(
            ranges.into_iter().map(|range| if last == 0 { range } else { format!("({leading}{range})") }),
        );
    }
    parts.join(", ")
}
