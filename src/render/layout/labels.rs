//! Staggers move labels along the edges that cross one gap between rows.
//!
//! Needs: all strands in the gap, and nothing else in it.
//! Ensures: each label is centred on its own strand, inside the gap and clear of the other labels.
//! The gap grows until that is possible, and further while that uncovers edges. Among its free
//! places a label takes the one that hides least of other edges (candidate positions with costs, as
//! in Kakoulis and Tollis, 1997).

use std::ops::Range;

use super::buckets::Buckets;
use super::strand::Strand;
use crate::base::geometry::Size;

/// Kept free at both ends of the gap, for arrowheads.
const MARGIN: f64 = 8.0;
/// Kept free between labels.
const PADDING: f64 = 2.0;
/// The height, in points, that it is worth to make one label plain.
const PRICE_OF_DOUBT: f64 = 12.0;
/// Among so few strands each label is read, and one that lies on a crossing counts as several doubtful ones.
const FEW_STRANDS: usize = 8;
const ON_CROSSING: f64 = 5.0;

/// How hard to try.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// Every place is compared, in several rounds and for several heights.
    Thorough,
    /// Each label compares a few free places.
    Quick,
    /// Each label takes the first free place.
    Blind,
}

impl Care {
    /// What a drawing of this many strands in all can afford.
    pub fn for_strands(count: usize) -> Self {
        match count {
            0..=400 => Self::Thorough,
            401..=10_000 => Self::Quick,
            _ => Self::Blind,
        }
    }
}

/// Why a gap may become higher.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// Only where the labels would not fit.
    ToFit,
    /// Also where that makes it clearer which edge a label belongs to.
    ForClarity,
}

#[derive(Default)]
pub struct Staggered {
    pub height: f64,
    /// How far down its strand each label is, as a fraction.
    pub fractions: Vec<f64>,
    /// How many labels, roughly, could be taken for another edge's.
    pub doubtful: f64,
}

/// Places `labels`, each with the index of its strand, in a gap that is at least `height` high.
pub fn stagger(
    strands: &[Strand],
    labels: &[(usize, Size)],
    height: f64,
    growth: Growth,
    care: Care,
) -> Staggered {
    let Some(tallest) = labels.iter().map(|label| label.1.height + PADDING).reduce(f64::max) else {
        return Staggered { height, ..Staggered::default() };
    };
    let per_label = if care == Care::Thorough { 5.0 } else { 1.0 };
    let strips_in = |height: f64| ((height - 2.0 * MARGIN) / tallest * per_label) as usize;
    let attempt = |height, strips| Gap::new(strands, labels, height, strips, care).fill();

    // The longer a label, the more of its edge has to show for the two ends to be seen as one.
    let mut height = height.max(1.2 * tallest + 2.0 * MARGIN + 2.0);
    // A high gap is cut finely only if it has to be.
    let mut most_strips = 12 * per_label as usize;
    let mut best = loop {
        let placed = match attempt(height, strips_in(height).min(most_strips)) {
            Ok(staggered) => break staggered,
            Err(placed) => placed,
        };
        let shortfall = labels.len() as f64 / (placed + 1) as f64;
        if strips_in(height) > most_strips {
            most_strips *= 2;
        } else if care == Care::Thorough {
            height *= shortfall.clamp(1.1, 1.2);
        } else {
            height *= shortfall.clamp(1.25, 2.0);
        }
    };
    if care == Care::Thorough && growth == Growth::ForClarity {
        let price = |staggered: &Staggered| staggered.height + PRICE_OF_DOUBT * staggered.doubtful;
        for roomier in [1.15, 1.3, 1.5, 1.8].map(|factor| height * factor) {
            if roomier < price(&best)
                && let Ok(other) = attempt(roomier, strips_in(roomier).min(most_strips))
                && price(&other) < price(&best)
            {
                best = other;
            }
        }
    }
    best
}

/// A slice of the gap, from side to side.
#[derive(Default)]
struct Strip {
    /// The sides of each label in the strip, from left to right, in sixteenths of a point.
    taken: Vec<Range<i64>>,
    /// The least and the greatest x of each strand in the strip. They are left out for `Care::Blind`.
    edges: Option<[Buckets; 2]>,
}

impl Strip {
    /// How many labels begin left of `x`.
    fn begun_before(&self, x: i64) -> usize {
        // Labels are mostly placed from left to right.
        if self.taken.last().is_none_or(|last| last.start < x) {
            return self.taken.len();
        }
        self.taken.partition_point(|label| label.start < x)
    }

    fn is_free(&self, sides: &Range<i64>) -> bool {
        self.taken[..self.begun_before(sides.end)].last().is_none_or(|label| label.end <= sides.start)
    }

    /// How many strands come within `reach` of `x`, besides the one that is there.
    fn others_within(&self, reach: f64, x: f64) -> usize {
        let Some([lefts, rights]) = &self.edges else { return 0 };
        lefts.count(x + reach, f64::le).saturating_sub(rights.count(x - reach, f64::lt) + 1)
    }
}

/// A place for a label.
#[derive(Clone)]
struct Spot {
    strips: Range<usize>,
    sides: Range<i64>,
    fraction: f64,
    /// How much of other edges the label would hide.
    hidden: f64,
    is_on_crossing: bool,
}

impl Spot {
    /// Other things being equal, labels line up a little past the middle, where siblings have parted.
    fn cost(&self) -> f64 {
        self.hidden
            + ON_CROSSING * f64::from(u8::from(self.is_on_crossing))
            + 0.5 * (self.fraction - 0.55).abs()
    }
}

struct Gap<'a> {
    strands: &'a [Strand],
    labels: &'a [(usize, Size)],
    height: f64,
    care: Care,
    /// The height of a strip.
    step: f64,
    strips: Vec<Strip>,
}

impl<'a> Gap<'a> {
    fn new(
        strands: &'a [Strand],
        labels: &'a [(usize, Size)],
        height: f64,
        count: usize,
        care: Care,
    ) -> Self {
        let care = if strands.len() * count > 200_000 { Care::Blind } else { care };
        let step = (height - 2.0 * MARGIN) / count as f64;
        let border = |index: usize| -> Vec<f64> {
            let fraction = (MARGIN + index as f64 * step) / height;
            strands.iter().map(|strand| strand.at(fraction)).collect()
        };
        let mut bottom = border(0);
        let strip = |index: usize| {
            if care == Care::Blind {
                return Strip::default();
            }
            let top = std::mem::replace(&mut bottom, border(index + 1));
            let span = top.iter().fold(f64::MAX..f64::MIN, |span, &x| span.start.min(x)..span.end.max(x));
            let ends = top.iter().zip(&bottom);
            let lefts = Buckets::new(ends.clone().map(|(a, b)| a.min(*b)), &span);
            let rights = Buckets::new(ends.map(|(a, b)| a.max(*b)), &span);
            Strip { taken: Vec::new(), edges: Some([lefts, rights]) }
        };
        Self { strands, labels, height, care, step, strips: (0..count).map(strip).collect() }
    }

    /// Places all labels, or says how many found a place.
    fn fill(mut self) -> Result<Staggered, usize> {
        let count = self.labels.len();
        let mut chosen = Vec::with_capacity(count);
        if self.care == Care::Thorough {
            chosen = self.negotiate()?;
        }
        for label in chosen.len()..count {
            let free = self.spots(label).filter(|spot| self.is_free(spot));
            let compared =
                free.take(if self.care == Care::Blind { 1 } else { 6 }).map(|spot| self.judged(label, spot));
            let spot = compared.min_by(|a, b| a.cost().total_cmp(&b.cost())).ok_or(label)?;
            self.take(&spot);
            chosen.push(spot);
        }
        Ok(Staggered {
            height: self.height,
            fractions: chosen.iter().map(|spot| spot.fraction).collect(),
            doubtful: chosen
                .iter()
                .map(|spot| if spot.is_on_crossing { ON_CROSSING } else { spot.hidden.min(1.5) })
                .sum(),
        })
    }

    /// Labels choose in turn, and those that fared badly choose earlier in the next round (Joslin
    /// and Clements, 1999).
    fn negotiate(&mut self) -> Result<Vec<Spot>, usize> {
        let ranking = |label: usize| {
            let mut spots: Vec<_> = self.spots(label).map(|spot| self.judged(label, spot)).collect();
            spots.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
            spots
        };
        let rankings: Vec<_> = (0..self.labels.len()).map(ranking).collect();
        let mut turns: Vec<usize> = (0..rankings.len()).collect();
        let mut grievances = vec![0.0; rankings.len()];
        let mut best = Err(0);
        let mut least_regret = f64::MAX;
        for _ in 0..8 {
            self.strips.iter_mut().for_each(|strip| strip.taken.clear());
            let mut choices = vec![0; rankings.len()];
            let mut regret = 0.0;
            let unplaced = turns.iter().position(|&label| {
                let ranking = &rankings[label];
                let Some(choice) = ranking.iter().position(|spot| self.is_free(spot)) else {
                    grievances[label] += 3.0;
                    return true;
                };
                self.take(&ranking[choice]);
                choices[label] = choice;
                regret += ranking[choice].cost() - ranking[0].cost();
                grievances[label] += ranking[choice].cost() - ranking[0].cost();
                false
            });
            match unplaced {
                Some(placed) => best = best.map_err(|most| placed.max(most)),
                None if regret < least_regret => (best, least_regret) = (Ok(choices), regret),
                None => {}
            }
            if least_regret < 0.1 {
                break;
            }
            turns.sort_by(|&a, &b| f64::total_cmp(&grievances[b], &grievances[a]));
        }
        Ok(rankings.iter().zip(best?).map(|(ranking, choice)| ranking[choice].clone()).collect())
    }

    /// All places for a label, not yet judged. Each label starts at a different one.
    fn spots(&self, label: usize) -> impl Iterator<Item = Spot> {
        let (strand, size) = self.labels[label];
        let span = (((size.height + PADDING) / self.step).ceil() as usize).clamp(1, self.strips.len());
        let places = self.strips.len() - span + 1;
        let start = label * 7 % places;
        (0..places).map(move |index| {
            let first = if start + index < places { start + index } else { start + index - places };
            let fraction = (MARGIN + (first as f64 + span as f64 / 2.0) * self.step) / self.height;
            let (x, half) = (self.strands[strand].at(fraction), (size.width + PADDING) / 2.0);
            let sides = ((x - half) * 16.0) as i64..((x + half) * 16.0) as i64;
            Spot { strips: first..first + span, sides, fraction, hidden: 0.0, is_on_crossing: false }
        })
    }

    /// An edge through the middle of a label claims it. One under its rim is only hidden.
    fn judged(&self, label: usize, spot: Spot) -> Spot {
        let (strand, size) = self.labels[label];
        let (x, half) = (self.strands[strand].at(spot.fraction), (size.width + PADDING) / 2.0);
        let under = &self.strips[spot.strips.clone()];
        let touching = under.iter().map(|strip| strip.others_within(half, x));
        let (most, sum) = touching.fold((0, 0), |(most, sum), count| (count.max(most), sum + count));
        let rivals = if most == 0 { 0 } else { under[under.len() / 2].others_within(half / 2.0, x) };
        let ends = [-0.5, 0.5].map(|side| spot.fraction + side * size.height / self.height);
        let crosses = |other: &Strand| {
            ends.map(|end| other.at(end) - self.strands[strand].at(end)).iter().product::<f64>() < 0.0
        };
        Spot {
            is_on_crossing: self.strands.len() <= FEW_STRANDS && self.strands.iter().any(crosses),
            hidden: 0.25 * most as f64 + 0.4 * sum as f64 / under.len() as f64 + 0.6 * rivals as f64,
            ..spot
        }
    }

    fn is_free(&self, spot: &Spot) -> bool {
        self.strips[spot.strips.clone()].iter().all(|strip| strip.is_free(&spot.sides))
    }

    fn take(&mut self, spot: &Spot) {
        for strip in &mut self.strips[spot.strips.clone()] {
            strip.taken.insert(strip.begun_before(spot.sides.start), spot.sides.clone());
        }
    }
}
