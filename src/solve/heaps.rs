//! The Grundy values of single heaps, where a move takes from one heap and may split it in two.

use super::repetition::repetition;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::graph::Budget;

/// Looking at a move here is this much cheaper than exploring one.
const STEPS_PER_MOVE: u64 = 400;
/// So much is done before the limit is looked at, as a period that shows early spares all the rest.
const FREE_STEPS: u64 = 2_000_000;
const SPLITS_AT_A_TIME: usize = 256;
const STEPS_BETWEEN_REPORTS: u64 = 4_000_000;

/// What a move may leave of a heap.
#[derive(Clone, Debug)]
pub struct HeapMoves {
    /// In ascending order of the amount.
    pub takes: Vec<Take>,
    /// The least that each of two heaps may have.
    pub least: u64,
    pub allows_equal_halves: bool,
    /// The theorem of Guy and Smith is applied, which needs splits of every size.
    pub is_octal: bool,
}

/// An amount that may be taken, and how many heaps that may leave.
#[derive(Clone, Copy, Debug)]
pub struct Take {
    pub amount: u64,
    pub leaves_none: bool,
    pub leaves_one: bool,
    pub leaves_two: bool,
}

impl HeapMoves {
    /// A move splits a heap into two of at least `least`, and takes nothing.
    pub fn splitting(least: u64) -> Self {
        let takes = vec![Take { amount: 0, leaves_none: false, leaves_one: false, leaves_two: true }];
        Self { takes, least, allows_equal_halves: true, is_octal: false }
    }

    /// The smaller and the larger heap that each move leaves, where 0 is no heap.
    #[inline]
    pub fn of(&self, heap: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
        self.rests(heap).flat_map(move |(take, rest)| {
            let unsplit = take.allows_unsplit(rest).then_some((0, rest));
            unsplit.into_iter().chain(self.smaller_halves(take, rest).map(move |small| (small, rest - small)))
        })
    }

    /// What it costs to look at all the moves from a heap.
    pub fn steps(&self, heap: u64) -> u64 {
        let splits = |(take, rest): (Take, u64)| {
            let halves = self.smaller_halves(take, rest);
            1 + halves.end.saturating_sub(halves.start)
        };
        self.rests(heap).map(splits).fold(1, u64::saturating_add)
    }

    #[inline]
    fn rests(&self, heap: u64) -> impl Iterator<Item = (Take, u64)> + '_ {
        self.takes.iter().map_while(move |&take| Some((take, heap.checked_sub(take.amount)?)))
    }

    #[inline]
    fn smaller_halves(&self, take: Take, rest: u64) -> std::ops::Range<u64> {
        let end = if self.allows_equal_halves { rest / 2 + 1 } else { rest.div_ceil(2) };
        self.least..if take.leaves_two { end } else { 0 }
    }
}

impl Take {
    #[inline]
    fn allows_unsplit(self, rest: u64) -> bool {
        if rest == 0 { self.leaves_none } else { self.leaves_one }
    }
}

pub struct HeapValues {
    /// From the empty heap up to the largest that was asked for, or until the period was proved.
    values: Vec<u32>,
    /// The least period and the least heap from which it holds, if the values prove it.
    pub period: Option<(usize, usize)>,
}

impl HeapValues {
    pub fn up_to(largest: u64, moves: &HeapMoves, budget: &mut Budget<'_>) -> Result<Self> {
        let (mut values, mut seen, mut rare) = (Vec::new(), vec![false; 2], RareHeaps::default());
        let (mut steps, mut next_report, mut next_proof, mut is_paid) = (0, 0, 16, false);
        for heap in 0..=largest {
            steps += moves.steps(heap);
            if !is_paid && (steps > FREE_STEPS || heap >= budget.search.max_positions as u64) {
                pay_for(largest, moves, budget)?;
                is_paid = true;
            }
            if steps >= next_report {
                budget.report(values.len(), usize::try_from(steps).unwrap_or(usize::MAX))?;
                next_report = steps + STEPS_BETWEEN_REPORTS;
            }
            let value = next_value(&values, moves, &rare, &mut seen);
            rare.add(values.len(), value);
            values.push(value);
            if value as usize >= seen.len() / 2 {
                seen.resize(2 * (value as usize + 1).next_power_of_two(), false);
            }
            if heap == next_proof || heap == largest {
                next_proof += next_proof / 16;
                rare = RareHeaps::among(&values, seen.len() / 2);
                if let Some(period) = proved_period(&values, moves) {
                    return Ok(Self { values, period: Some(period) });
                }
            }
        }
        if !is_paid {
            pay_for(largest, moves, budget)?;
        }
        Ok(Self { values, period: None })
    }

    #[inline]
    pub fn of(&self, heap: u64) -> u32 {
        let index = match self.period {
            Some((period, from)) if heap >= self.values.len() as u64 => {
                from + ((heap - from as u64) % period as u64) as usize
            }
            _ => heap as usize,
        };
        self.values[index]
    }
}

/// In most games a mask splits the values into common ones, which have an odd number of its bits, and
/// rare ones. A nim-sum is common only if one of the two heaps is rare, so those few heaps settle
/// which common values are options, and the rest are needed only until the smaller rare ones are seen.
#[derive(Default)]
struct RareHeaps {
    /// With 0, every move is looked at.
    mask: u32,
    heaps: Vec<usize>,
}

impl RareHeaps {
    /// With the mask that leaves the fewest, if they are few. The values lie below `bound`, a power of two.
    fn among(values: &[u32], bound: usize) -> Self {
        // The Walsh-Hadamard transform turns the counts of values into each mask's surplus of rare heaps.
        let mut surplus = vec![0_i64; bound];
        values.iter().for_each(|&value| surplus[value as usize] += 1);
        for bit in (0..bound.ilog2()).map(|place| 1 << place) {
            for low in (0..bound).filter(|low| low & bit == 0) {
                let (without, with) = (surplus[low], surplus[low | bit]);
                (surplus[low], surplus[low | bit]) = (without + with, without - with);
            }
        }
        let mask = (0..bound).min_by_key(|&mask| surplus[mask]).unwrap_or(0) as u32;
        let mut rare = Self { mask, heaps: Vec::new() };
        values.iter().enumerate().for_each(|(heap, &value)| rare.add(heap, value));
        if 4 * rare.heaps.len() < values.len() { rare } else { Self::default() }
    }

    fn is_common(&self, value: u32) -> bool {
        (value & self.mask).count_ones() % 2 == 1
    }

    fn add(&mut self, heap: usize, value: u32) {
        if self.mask != 0 && !self.is_common(value) {
            self.heaps.push(heap);
        }
    }
}

/// The value of the heap after those of `values`. No nim-sum of two of them reaches the last of `seen`.
fn next_value(values: &[u32], moves: &HeapMoves, rare: &RareHeaps, seen: &mut [bool]) -> u32 {
    seen.fill(false);
    let splits = || {
        let all =
            moves.rests(values.len() as u64).map(|(take, rest)| (rest, moves.smaller_halves(take, rest)));
        all.filter(|(_, halves)| !halves.is_empty())
            .map(|(rest, halves)| (rest as usize, halves.start as usize..halves.end as usize))
    };
    for (_, rest) in moves.rests(values.len() as u64).filter(|&(take, rest)| take.allows_unsplit(rest)) {
        seen[values[rest as usize] as usize] = true;
    }
    for (rest, halves) in splits() {
        for &heap in rare.heaps.iter().take_while(|&&heap| heap < rest) {
            if halves.contains(&heap.min(rest - heap)) {
                seen[(values[heap] ^ values[rest - heap]) as usize] = true;
            }
        }
    }
    let mex_from =
        |least: usize, seen: &[bool]| least + seen[least..].iter().take_while(|&&is_seen| is_seen).count();
    let mut mex = mex_from(0, seen);
    for (rest, halves) in splits() {
        for first in halves.clone().step_by(SPLITS_AT_A_TIME) {
            if rare.is_common(mex as u32) {
                return mex as u32;
            }
            let end = halves.end.min(first + SPLITS_AT_A_TIME);
            mark_nim_sums(&values[first..end], &values[rest + 1 - end..=rest - first], seen);
            mex = mex_from(mex, seen);
        }
    }
    mex as u32
}

/// Pairs the first of `small` with the last of `large`, and so on.
fn mark_nim_sums(small: &[u32], large: &[u32], seen: &mut [bool]) {
    let ((small_eights, small_rest), (large_rest, large_eights)) =
        (small.as_chunks::<8>(), large.as_rchunks::<8>());
    for (small, large) in small_eights.iter().zip(large_eights.iter().rev()) {
        for place in 0..8 {
            seen[(small[place] ^ large[7 - place]) as usize] = true;
        }
    }
    for (small, large) in small_rest.iter().zip(large_rest.iter().rev()) {
        seen[(small ^ large) as usize] = true;
    }
}

/// Guy and Smith: if no move takes more than k, and g(n + p) = g(n) for all n from some f ≥ 1 up to
/// but not including 2f + p + k, then that holds for every n from f on.
fn proved_period(values: &[u32], moves: &HeapMoves) -> Option<(usize, usize)> {
    if !moves.is_octal {
        return None;
    }
    let most_taken = moves.takes.last().map_or(0, |take| take.amount as usize);
    repetition(values, |period, repeated| {
        let from = (values.len() - period - repeated).max(1);
        values.len() >= 2 * from + 2 * period + most_taken
    })
}

/// Charges all the work at once, so that too much of it is refused before it is done.
fn pay_for(largest: u64, moves: &HeapMoves, budget: &mut Budget<'_>) -> Result<()> {
    let refusal = |limit: String, raised_by: &str| {
        Error::limit(sentence!("heaps.values-heaps-up", largest = thousands(largest), limit))
            .advise(sentence!("heaps.try-smaller-heaps"))
            .advise(sentence!("heaps.enough-time-raise", option = option(raised_by)))
    };
    let search = budget.search;
    if largest >= search.max_positions as u64 {
        return Err(refusal(format!("{} positions", thousands(search.max_positions)), "max-positions"));
    }
    let steps_of = |take: &Take| {
        let rests = (largest + 1).saturating_sub(take.amount);
        let splits = rests.saturating_sub(2 * moves.least - 1).pow(2) / 4;
        rests + if take.leaves_two { splits } else { 0 }
    };
    let steps = moves.takes.iter().map(steps_of).fold(0, u64::saturating_add);
    let limit = search.max_effort() as u64 * STEPS_PER_MOVE;
    budget
        .add_effort(usize::try_from(steps / STEPS_PER_MOVE).unwrap_or(usize::MAX))
        .map_err(|_| refusal(format!("{} steps", thousands(limit)), "max-moves"))
}
